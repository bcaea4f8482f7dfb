### How a list of squares, pieces or moves is joined. $earlier holds the items so far.

list-comma = { $earlier }, { $next }
list-and = { $earlier } and { $last }
list-or = { $earlier } or { $last }

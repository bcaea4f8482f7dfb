### How a list of squares, pieces or moves is joined. $earlier holds the items so far.

list-comma = { $earlier }, { $next }
list-and = { $earlier } and { $next }
list-or = { $earlier } or { $next }

# Clauses inside one sentence, and whole sentences.
list-clauses = { $earlier }; { $next }
list-sentences = { $earlier } { $next }

# The signs in a number such as 1,250.5.
number-point = { "." }
number-thousands = ,

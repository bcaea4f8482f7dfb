### German, written by a language model. The files of ../en say what each variable holds.
### The player is addressed as du.

list-comma = { $earlier }, { $next }
list-and = { $earlier } und { $next }
list-or = { $earlier } oder { $next }
list-clauses = { $earlier }; { $next }
list-sentences = { $earlier } { $next }
number-point = ,
number-thousands = { "." }

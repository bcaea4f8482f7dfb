### Spanish, written by a language model. The files of ../en say what each variable holds.
### The player is addressed as tú.

list-comma = { $earlier }, { $next }
list-and = { $earlier } y { $next }
list-or = { $earlier } o { $next }
list-clauses = { $earlier }; { $next }
list-sentences = { $earlier } { $next }
number-point = ,
number-thousands = { "\u00A0" }

### Openings, and a game's story. An opening's $family and $variation are its names, in this language.

book-opening = { $variation ->
    [none] the { $family }
   *[other] the { $family } ({ $variation })
}
book-label = Book move
book-move = { $move } is a book move in { book-opening }.
book-left = { $move } leaves the book, which was { book-opening }.

## The story. $prospects are White's, and $from and $to are those of the side that moves.

story-move = { $color ->
   *[White] { $number }. { $move }
    [Black] { $number }... { $move }
}
story-opening = The opening was { book-opening }, and { coach-side } left the book with { story-move }.
story-all-book = The opening was { book-opening }, and the game never left the book.
story-standing = { $prospects ->
    [winning] White was winning
    [better] White was better
   *[level] the chances were even
    [worse] Black was better
    [lost] Black was winning
}
story-start = The game began outside the book, in a position where { story-standing }.
story-from = { $from ->
    [winning] a winning position
    [better] a better position
   *[level] an even game
    [worse] a worse position
    [lost] a lost position
}
story-to = { $to ->
    [better] a merely better one
   *[level] an even one
    [worse] a worse one
    [lost] a lost one
}
story-turn = { $swung ->
   *[false] The game turned on { story-move }, which took { coach-side } from { story-from } to { story-to }.
    [true] { coach-side } had been on top, but the game turned on { story-move }, which led from { story-from } to { story-to }.
}
story-slip = The costliest move was { story-move }, which { coach-side } played in { story-from }.
story-steady = No single move turned the game, and at the end { story-standing }.
story-great-move = The move to remember is { story-move }, the only good one in its position.
story-no-lesson = There is no mistake to learn from, so play it through for its plans.
# $count is how many of that side's faults had this $cause.
story-lesson = { $count ->
    [1] The lesson for { coach-side }, from { story-move }: { cause-advice }.
   *[other] The lesson for { coach-side }, from { story-move } and { story-others } like it: { cause-advice }.
}
story-others = { $count ->
    [2] another move
   *[other] other moves
}

### Openings, and a game's story. An opening's $family and $variation are its English names.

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
    [true] { coach-side } had been on top, but the game turned on { story-move }, from { story-from } to { story-to }.
}
story-slip = The costliest move was { story-move }, which { coach-side } played in { story-from }.
story-steady = No single move turned the game, and at the end { story-standing }.
story-great-move = The move to remember is { story-move }, the only good one in its position.
story-no-lesson = There is no mistake to learn from, so play it through for its plans.
# $count is how many of that side's faults had this $cause.
story-lesson = { $count ->
    [1] The lesson for { coach-side }, from { story-move }: { story-advice }.
   *[other] The lesson for { coach-side }, from { story-move } and { story-others } like it: { story-advice }.
}
story-others = { $count ->
    [2] another move
   *[other] other moves
}
story-advice = { $cause ->
    [allowed-mate] before you move, look at every check that your opponent will have
    [missed-mate] when the enemy king is short of squares, look at every check first
    [mate-threat] count the attackers and defenders of the squares beside your king
    [allowed-attack] keep a defender near your king while enemy pieces aim at it
    [missed-attack] when more pieces attack the king than defend it, look for a way in
    [stalemate] when one side is running out of moves, check each move for stalemate
    [repetition] watch for perpetual check and repetition, which can save any lost game
    [hanging-piece] before you let go of a piece, check whether it can simply be taken
    [ignored-threat] after each of your opponent's moves, ask what it threatens
    [moved-defender] before you move a piece, ask what it was guarding
    [bad-capture] count all the captures on a square before you make the first
    [unsound-sacrifice] before you give up material, be sure of what you get for it
    [allowed-fork] keep your pieces guarded, and look for the square that attacks two of them
    [allowed-pin] do not line up your king and queen with other pieces on an open line
    [allowed-discovery] look through your opponent's pieces to the ones behind them
    [trapped-piece] make sure that each of your pieces has a way back
    [allowed-tactic] before you move, look at the checks, captures and threats that you allow
    [missed-capture] on every move, look at what you can take
    [missed-tactic] look at your checks, captures and threats before you play a quiet move
    [move-order] when you see a good sequence, try its moves in another order too
    [bad-trade] before a trade, ask whose remaining pieces will be better
    [missed-trade] trade off the piece that does most for your opponent
    [released-tension] keep the tension until releasing it gains something
    [missed-pawn-break] look for the pawn move that opens lines for your pieces
    [allowed-pawn-break] ask which pawn break your opponent wants, and prepare for it
    [lost-castling] castle before the centre opens
    [weakened-king] think twice before you move a pawn in front of your king
    [lost-time] make every move count, and do not put a piece where it is chased at once
    [development] bring all your pieces out before you start anything
    [lost-centre] hold your share of the centre
    [bad-bishop] keep your pawns off the colour of your bishop
    [offside-piece] keep your pieces where they can join the play
    [piece-activity] find your worst piece, and give it a better job
    [weak-square] pawns cannot go back, so ask which squares each push gives up
    [weak-pawn] before you change the pawns, ask which of them will need guarding
    [passed-pawn] push your passed pawns, and stop your opponent's early
    [wrong-ending] work out the ending before you trade into it
    [king-activity] in the ending, bring your king into play
    [opposition] in a pawn ending, work out who gets the opposition
    [key-squares] in a pawn ending, the king goes first, to the pawn's key squares
    [rule-of-the-square] use the rule of the square to see whether a king catches a pawn
    [zugzwang] in a blocked ending, count who runs out of moves first
    [breakthrough] where pawns face each other far from the kings, look for a breakthrough
    [wrong-bishop] a rook's pawn needs the bishop that controls its promotion square
    [cut-off-king] in a rook ending, cut the enemy king off and keep your own free
    [rook-behind-pawn] rooks belong behind passed pawns
    [lucena] learn Lucena's position, where the rook builds a bridge for its king
    [philidor] learn Philidor's defence: hold the third rank, then check from behind
    [basic-mate] practise the basic mates until they are routine
    [endgame-technique] slow down in the ending, where one move changes the result
   *[unexplained] compare it with the better line, move by move, until you see the difference
}

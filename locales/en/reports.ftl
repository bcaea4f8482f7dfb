### The command line's reports for a player, and the labels around the coach's sentences in them.
### The keys of $color are White and Black. A $cause comes from the rules or from the system.

output-error = error:
output-warning = warning:
output-article = FIDE article { $article }
progress-searching = Searching
progress-moves = { $done } of { $all } moves, { $time } left
progress-bytes = { $done } of { $all }, { $time } left

## kibitzer position

position-to-move = { $color } to move
position-in-check = { $color } to move, in check
position-fen = FEN
position-opening = Opening
position-moves = Moves
position-legal = Legal
position-not-a-move = That is a position, not a move. Give it as --fen "FEN".

## kibitzer analyse

analyse-over = The game is over. { $outcome }.
analyse-effort = depth { $depth }, { $nodes } nodes

## kibitzer pgn. $shown is $count with its separators.

tally = { $games } read, with { $plies }; { $refused } refused
tally-games = { $count ->
    [one] { $shown } game
   *[other] { $shown } games
}
tally-plies = { $count ->
    [one] { $shown } half-move
   *[other] { $shown } half-moves
}
file-unreadable = { $file }: The file cannot be read: { $cause }.
file-empty = { $file }: There are no games: it is empty, or only comments.

## kibitzer explain

explain-why = Why this move?
explain-why-not = Why not?
explain-weakens = What does it weaken?
explain-threat = What was threatened?
explain-people = What do people play?
explain-plan = What is the plan?
explain-candidates = How did you decide?
# Each heading stands over its column, so the spaces count.
explain-columns = move    forcing         priority  depth   eval
explain-forcing = { $kind ->
   *[check] check
    [capture] capture
    [threat] threat
    [promotion] promotion
}

## kibitzer predict

predict-no-move = There is no legal move.
predict-others = { $count ->
    [one] One other move has { $percent }%.
   *[other] { $count } other moves share { $percent }%.
}

## kibitzer castling

report-right = Right:
report-legality = Legality:
report-execution = Execution:
report-assessment = Assessment:
report-state = { $state ->
    [retained] retained
    [lost] lost
    [legal] legal
    [illegal] illegal
    [undetermined] undetermined
    [proposed] proposed
    [completed] completed
    [rejected] rejected
    [favourable] favourable
    [neutral] neutral
    [unfavourable] unfavourable
    [unresolved] unresolved
   *[unknown] unknown
}
report-right-as-above = The right, as above.
report-journey = { $role ->
   *[king] king { $from } to { $to }
    [rook] rook { $from } to { $to }
}

## kibitzer review

reviewing-unreadable = { $file } cannot be read
reviewing-empty = { $file } has no games: it is empty, or only comments
reviewing-left-out = { $file }: a game is written without its review: { $cause }

## kibitzer review --html

html-language = en
html-title = Kibitzer review
html-game-count = { $count } games
html-games = Games
html-side = { $color }
html-no-moves = This game has no moves.
html-accuracy = Accuracy
html-inaccuracies = Inaccuracies
html-mistakes = Mistakes
html-blunders = Blunders
html-graph = White’s winning chances after each move
html-diagram = The position before { $move }: { $fen }
html-avoidable = { $count ->
    [one] Start with this, which a somewhat stronger player would have avoided:
   *[other] Start with these, which a somewhat stronger player would have avoided:
}
html-turning-point = turning point
html-every-move = Every move

### The headings and labels around the coach's sentences, on the command line and in a review's HTML.

## kibitzer explain

explain-why = Why this move?
explain-why-not = Why not?
explain-weakens = What does it weaken?
explain-threat = What was threatened?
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

## kibitzer review --html

html-language = en
html-title = Kibitzer review
html-game-count = { $count } games
html-games = Games
html-no-moves = This game has no moves.
html-accuracy = Accuracy
html-inaccuracies = Inaccuracies
html-mistakes = Mistakes
html-blunders = Blunders
html-graph = White’s winning chances after each move
html-diagram = The position before { $move }: { $fen }
html-turning-point = turning point
html-every-move = Every move

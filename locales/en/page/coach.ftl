### The coach’s panel, around the sentences of ../coach-*.ftl.

## The panel.

coach-invitation = Ask about the position, or about the last move.
coach-no-move = There is no such move yet.
coach-not-your-turn = The coach answers that when it is your turn.
coach-failed = The coach cannot answer: { $cause }
coach-logic = As logic
coach-line = Its line: the arrow keys play through it
coach-pass = (pass)

## Under a verdict. Each result is the mover’s, with best play.

label-result = { $result ->
    [win] A forced win for { side }
   *[draw] A draw with best play
    [loss] Lost for { side } against best play
}
label-result-changed = { $before ->
   *[win] { $after ->
       *[draw] Turns a win into a draw
        [loss] Turns a win into a loss
    }
    [draw] Turns a draw into a loss
}

## The answers. $move is in SAN.

answer-quiet = { $move } is a quiet move.
answer-forcing = { $move } is a forcing move.
answer-weakens-nothing = The coach finds nothing that { $move } weakens.
answer-best = The search finds no better move.
answer-cost = { side }’s winning chances go from { $from }% to { $to }%.
answer-no-cost = It costs next to nothing.
answer-no-threat = The coach sees no threat from { side }.
answer-people = What people play
answer-pitfalls = Natural moves that fail
answer-position = The position
answer-replies = Likely replies
answer-hint-piece = Press Hint again for the piece.
answer-hint-move = Press Hint again for the move.

## The candidates. $kinds and $features are lists of the two messages after them.

candidates-method = Forcing moves are looked at first. The search has the last word.
candidate = { $move } { $score } · { $kinds }
candidate-best = { candidate } · best
candidate-glance = Searched to depth { $depth }. Priority { $priority }: { $features }.
candidate-kind = { $kind ->
    [check] check
    [capture] capture
    [threat] threat
    [promotion] promotion
   *[quiet] quiet
}
candidate-feature = { $feature ->
    [kingSafetyDelta] king safety { $value }
    [material] material { $value }
    [threatSeverity] threats { $value }
    [tempo] tempo { $value }
    [activity] activity { $value }
    [centre] centre { $value }
    [pawnStructure] pawns { $value }
    [risk] risk { $value }
   *[badExchange] bad exchange { $value }
}
candidate-no-feature = nothing of note

## Castling.

castle-wisdom = Wisdom: { castle-state }
castle-right = Right: { castle-state }
castle-legality = Legality: { castle-state }
castle-execution = Execution: { castle-state }
castle-state = { $state ->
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
castle-journeys = { $move }: king { $king }, rook { $rook }.
castle-journey = { $from } to { $to }

## The warning before a blunder.

warning-better-move = There is a much better move than { $move }.
warning-failed = The coach could not check that move: { $cause }

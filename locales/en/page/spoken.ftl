### What a screen reader is told as the game goes on.

## A move in words, as Nxe5+ would be spelled out letter by letter.

spoken-move = { $kind ->
    [pass] { side } passes.
    [kingside] { side } castles kingside{ spoken-ending }
    [queenside] { side } castles queenside{ spoken-ending }
    [en-passant] { side } pawn { $from } takes en passant on { $to }{ spoken-ending }
    [capture] { piece-title } { $from } takes { spoken-captured } on { $to }{ spoken-promotion }{ spoken-ending }
   *[move] { piece-title } { $from } to { $to }{ spoken-promotion }{ spoken-ending }
}
spoken-captured = { $captured ->
    [n] knight
    [b] bishop
    [r] rook
    [q] queen
   *[p] pawn
}
spoken-promotion = { $promotion ->
    [n] , promotes to knight
    [b] , promotes to bishop
    [r] , promotes to rook
    [q] , promotes to queen
   *[none] { "" }
}
spoken-ending = { $gives ->
    [check] , check.
    [checkmate] , checkmate.
   *[none] { "." }
}
spoken-start = The starting position.

## Events. $move is one of the two above.

spoken-undone = Taken back. The last move is now: { $move }
spoken-undone-to-start = Taken back. The starting position.
spoken-edited = The moves were changed. { $move }
spoken-premove = Premove from { $from } to { $to }. Escape cancels it.
spoken-draw-offer = { side } offers a draw.
spoken-flipped = { side } is at the bottom.
spoken-two-players = A game for two players.
spoken-game = A game: { $white } as White, { $black } as Black.
spoken-analysis-of = Analysis of { $white } against { $black }.
spoken-analysis = An analysis board.
spoken-low-time = { $count ->
    [one] { $count } second left.
   *[other] { $count } seconds left.
}

## Picking up a piece. $moves is a list of spoken-target.

spoken-selected = { piece-title } on { $square } selected.
spoken-no-moves = { $selected } No moves.
spoken-moves = { $selected } Moves: { $moves }.
spoken-premoves = { $selected } Premoves: { $moves }.
spoken-target = { $kind ->
    [capture] capture on { $to }
    [castle] castle on { $to }
   *[move] { $to }
}
spoken-deselected = Selection cancelled.
spoken-promotion-cancelled = Promotion cancelled.

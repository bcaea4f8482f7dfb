spoken-move = { $kind ->
    [pass] Las { side-small } pasan.
    [kingside] Las { side-small } hacen el enroque corto{ spoken-ending }
    [queenside] Las { side-small } hacen el enroque largo{ spoken-ending }
    [en-passant] El peón de las { side-small } de { $from } captura al paso en { $to }{ spoken-ending }
    [capture] { piece-title } de { $from } captura { spoken-captured } en { $to }{ spoken-promotion }{ spoken-ending }
   *[move] { piece-title } de { $from } a { $to }{ spoken-promotion }{ spoken-ending }
}
spoken-captured = { $captured ->
    [n] caballo
    [b] alfil
    [r] torre
    [q] dama
   *[p] peón
}
spoken-promotion = { $promotion ->
    [n] , corona caballo
    [b] , corona alfil
    [r] , corona torre
    [q] , corona dama
   *[none] { "" }
}
spoken-ending = { $gives ->
    [check] , jaque.
    [checkmate] , jaque mate.
   *[none] { "." }
}
spoken-start = La posición inicial.

spoken-undone = Jugada deshecha. Ahora la última es: { $move }
spoken-undone-to-start = Jugada deshecha. La posición inicial.
spoken-edited = Las jugadas han cambiado. { $move }
spoken-premove = Jugada anticipada de { $from } a { $to }. Escape la cancela.
spoken-draw-offer = Las { side-small } ofrecen tablas.
spoken-flipped = Las { side-small } están abajo.
spoken-two-players = Una partida para dos jugadores.
spoken-game = Una partida: { $white } con blancas, { $black } con negras.
spoken-analysis-of = Análisis de { $white } contra { $black }.
spoken-analysis = Un tablero de análisis.
spoken-low-time = { $count ->
    [one] Queda { $count } segundo.
   *[other] Quedan { $count } segundos.
}

spoken-selected = { piece-title } de { $square } seleccionad{ role-ending }.
spoken-no-moves = { $selected } No tiene jugadas.
spoken-moves = { $selected } Jugadas: { $moves }.
spoken-premoves = { $selected } Jugadas anticipadas: { $moves }.
spoken-target = { $kind ->
    [capture] captura en { $to }
    [castle] enroque en { $to }
   *[move] { $to }
}
spoken-deselected = Selección cancelada.
spoken-promotion-cancelled = Coronación cancelada.

outcome-win = { $reason ->
    [checkmate] Ganan las { rules-color } por jaque mate
    [resignation] Ganan las { rules-color } por abandono
    [timeout] Ganan las { rules-color } por tiempo
    [forfeit] Ganan las { rules-color } por descalificación
    [adjudication] Ganan las { rules-color } por adjudicación
   *[other] Ganan las { rules-color }
}
outcome-draw = { $reason ->
    [stalemate] Tablas por ahogado
    [threefold-repetition] Tablas por triple repetición
    [fifty-moves] Tablas por la regla de las cincuenta jugadas
    [insufficient-material] Tablas por material insuficiente
    [agreement] Tablas de mutuo acuerdo
    [timeout-vs-insufficient-material] Tablas por tiempo frente a material insuficiente
    [timeout-vs-no-mate] Tablas por tiempo, pues no había mate posible
    [adjudication] Tablas por adjudicación
   *[other] Tablas
}

refusal-game-over = La partida ha terminado. { $outcome }.
refusal-not-your-turn = No es tu turno: juegan las { rules-color }.
refusal-no-draw-offer = Las { rules-color } no han ofrecido tablas.
refusal-not-legal-there = La jugada { $uci } no es legal ahí.
refusal-not-a-square = una casilla es una letra de la a a la h y una cifra del 1 al 8

opening-chess960 = Ajedrez 960, posición { $number }

refusal-saved-version = No se puede leer la partida guardada: su formato es la versión { $found }, no la { $known }.
refusal-saved-move = No se puede leer la partida guardada: media jugada { $ply }: { $refusal }
refusal-saved-result = No se puede leer la partida guardada: su resultado no se deduce de sus jugadas.

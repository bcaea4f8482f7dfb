right-never-moved = Las jugadas de la partida muestran que el rey de { $king } y la torre de { $rook } nunca se han movido.
right-given = El FEN da el derecho al rey de { $king } y a la torre de { $rook }, y ninguno se ha movido desde entonces.
right-denied = El FEN dice que el rey de { $king } y la torre de { $rook } han perdido el derecho.
right-unknown = El FEN no tiene campo de enroque, así que no se sabe si el rey de { $king } y la torre de { $rook } se han movido.
right-impossible = El derecho se ha perdido: en el FEN, { right-lack }.
right-misclaimed = El FEN declara este derecho, pero { right-lack }.
right-lack = { $lack ->
   *[king-on-square] el rey no está en { $square }
    [king-on-first-rank] el rey no está en su primera fila
    [rook-on-side] no hay torre en el { coach-wing } de su primera fila
    [rook-on-square] las { coach-side } no tienen torre en { $square }
}
right-without-rook = El FEN declara un derecho en el { coach-wing }, pero sin ninguna torre que pueda enrocar.
right-lost = { $cause ->
   *[castled] El derecho terminó cuando las { coach-side } enrocaron, con { right-numbered-move }.
    [rook-captured] El derecho se perdió cuando { right-numbered-move } capturó la torre de { $square }.
    [king-moved] El derecho se perdió cuando el rey salió de { $square }, con { right-numbered-move }.
    [rook-moved] El derecho se perdió cuando la torre salió de { $square }, con { right-numbered-move }.
}
right-lost-for-good = { right-lost } Volver a esa casilla no lo devuelve.
right-numbered-move = { $color ->
   *[White] { $number }. { $move }
    [Black] { $number }... { $move }
}

condition-game-over = La partida ha terminado.
condition-turn = Juegan las { coach-side }.
condition-check = { $count ->
    [0] El rey no está en jaque.
   *[other] El rey está en jaque por { $pieces }.
}
condition-king-away = El rey no está en su casilla inicial, así que no hay camino que examinar.
condition-rook-missing = No hay torre, así que no hay camino que examinar.
condition-way-clear = { $count ->
    [0] El rey y la torre no necesitan otras casillas.
   *[other] El camino está libre en { $squares }.
}
condition-way-blocked = { $count ->
    [one] { $pieces } está en medio.
   *[other] { $pieces } están en medio.
}
condition-walk-safe = { $count ->
    [0] El rey no cruza ninguna casilla.
   *[other] { $lands ->
       *[false] El rey pasaría por { $squares }, que ninguna pieza rival ataca.
        [true] El rey acabaría en { $squares }, que ninguna pieza rival ataca.
    }
}
condition-walk-attacked = { $lands ->
   *[false] El rey pasaría por { $attacks }.
    [true] El rey acabaría en { $attacks }.
}
condition-attack = { $square }, casilla atacada por { $pieces }
condition-attacks = { $earlier }, y { $next }

castle-testing-reply = La respuesta que lo pone a prueba es { $move }, calculada a profundidad { $depth }.
castle-comparison = { $castles ->
    [true] Enrocar al otro lado con { $move } se evalúa en { $eval } frente a { $against }
   *[false] La mejor alternativa, { $move }, se evalúa en { $eval } frente a { $against }
}
castle-alternative = { castle-comparison }.
castle-effect = Antes y después: { $shelter-before } y { $shelter-after } peones delante del rey, { $lines-before } y { $lines-after } líneas contra él, { $scope-before } y { $scope-after } casillas para la torre.
castle-summary = { $state ->
    [done] Las { coach-side } han hecho el enroque { coach-wing.castling }.
    [repeated] Las { coach-side } ya han enrocado, y no pueden volver a hacerlo.
    [played] Las { coach-side } hacen el enroque { coach-wing.castling }, y { castle-verdict }.
    [by-hand] El rey y la torre de las { coach-side } llegaron al { coach-wing } con jugadas normales: eso es un enroque artificial, no un enroque.
    [lost] Las { coach-side } ya no pueden hacer el enroque { coach-wing.castling }.
    [barred] Las { coach-side } no pueden hacer ahora el enroque { coach-wing.castling }.
    [undetermined] Las { coach-side } solo pueden hacer el enroque { coach-wing.castling } si el rey y la torre nunca se han movido, y en ese caso { castle-verdict }.
   *[legal] Las { coach-side } pueden hacer el enroque { coach-wing.castling }, y { castle-verdict }.
}
castle-verdict = { $verdict ->
    [favourable] es buena idea
    [neutral] es jugable
    [unfavourable] no es aconsejable
   *[unresolved] el cálculo no es lo bastante profundo para decir si conviene
}

threat-mate = Las { coach-side } amenazan { $move }.
threat-check = Las { coach-side } están en jaque por { $pieces }.
threat-answer = { $comparison ->
   *[best] { answer-way } es lo mejor
    [as-good] { answer-way } es casi igual de bueno
    [worse] { answer-way } es peor
    [much-worse] { answer-way } es mucho peor
}
answer-way = { $defence ->
    [defend] Defender con { $move }
    [move-away] Apartarse con { $move }
    [exchange] Capturar al atacante con { $move }
    [counterattack] Contraatacar con { $move }
   *[other] Jugar { $move }
}
answer-holds = { threat-answer }.
answer-allows-mate = { threat-answer }, y permite { $reply }.

survey-material-lead = Las { coach-side } tienen { coach-points } más de material.
survey-kings-alike = Ningún rey está mucho más expuesto que el otro.
survey-exposed-king = El rey de las { coach-side } es el más expuesto: { $signs }.
survey-shelter = { $count ->
    [0] no tiene peones delante
   *[other] tiene { coach-pawns } delante
}
survey-files-at-king = { $count ->
    [one] hay una columna abierta hacia él
   *[other] hay { coach-count } columnas abiertas hacia él
}
survey-attackers = { $count ->
    [one] una pieza apunta a su lado
   *[other] { coach-count } piezas apuntan a su lado
}
survey-undeveloped = { $count ->
    [4] Las { coach-side } no han desarrollado ningún caballo ni alfil.
   *[other] Las { coach-side } aún tienen que desarrollar { $pieces }.
}
survey-passed-pawn = Las { coach-side } tienen un peón pasado en { $square }.
survey-listed-file = { $file }
survey-open-files = { $open-count ->
    [0] Para las { coach-side }, { half-open-files }.
   *[other] { $half-count ->
        [0] { open-files }.
       *[other] { open-files } y, para las { coach-side }, { half-open-files }.
    }
}
open-files = { $open-count ->
    [one] La columna { $open } está abierta
   *[other] Las columnas { $open } están abiertas
}
half-open-files = { $half-count ->
    [one] la columna { $half } está semiabierta
   *[other] las columnas { $half } están semiabiertas
}
survey-worst-piece = { $count ->
    [0] La pieza peor situada de las { coach-side } es { coach-piece }, que no alcanza ninguna casilla.
    [one] La pieza peor situada de las { coach-side } es { coach-piece }, que alcanza una sola casilla.
   *[other] La pieza peor situada de las { coach-side } es { coach-piece }, que alcanza { coach-count } casillas.
}

plan = El plan de las { coach-side } es { $stages }.
plan-after-reply = Si las { coach-side } responden a { $move } con { $reply }, toca { $stages }.
plan-stage = { plan-goal } con { $moves }
plan-stages = { $earlier }, y luego { $next }
plan-goal = { $goal ->
    [mate] forzar el mate
    [win-material] ganar material
    [draw] mantener las tablas
    [develop] desarrollarse
    [castle] poner el rey a salvo
    [centre] luchar por el centro
    [attack] atacar al rey
    [passed-pawn] jugar con el peón pasado
    [pawn-play] ganar terreno
    [activate] activar las piezas
    [harass] crear amenazas
    [king-walk] poner el rey en juego
    [trade] resolver las capturas
    [consolidate] defenderse
    [minority-attack] realizar el ataque de minorías
    [pawn-break] hacer una ruptura
    [weak-pawn] asediar el peón débil
    [blockade] frenar el peón pasado
    [open-file] aprovechar la columna abierta
    [simplify] cambiar piezas
   *[manoeuvre] maniobrar
}
plan-kept = { $count ->
    [0] El plan de { plan-goal } sigue en pie: ahora viene { $move }.
   *[other] El plan de { plan-goal } sigue en pie: ahora viene { $move }, y después { $moves }.
}
plan-postponed = El plan de { plan-goal } sigue en pie, pero antes va { $move }.
plan-unfounded = El plan cambia, porque la posición ya no lo pide.
plan-done = El plan anterior se ha cumplido.
plan-waits = El plan espera, por el jaque.
plan-outdated = El plan cambia, porque su siguiente jugada ya no está entre las mejores.
plan-yields-to-tactic = El plan cambia, porque ahora hay un golpe táctico.
plan-yields-to-mate = El plan cambia, porque las { coach-side } amenazan { $move }.
plan-yields-to-event = { $event ->
   *[castling] El plan cambia, porque las { coach-side } han enrocado.
    [pawn-trade] El plan cambia, porque las { coach-side } han alterado la estructura de peones.
    [queen-capture] El plan cambia, porque las { coach-side } han capturado la dama.
    [pawn-break] El plan cambia, porque las { coach-side } han hecho una ruptura en { $square }.
    [outpost] El plan cambia, porque las { coach-side } han ocupado el puesto avanzado de { $square }.
}

hint-mate = Hay mate en { $moves }.
hint-material = Se puede ganar material.
hint-motif = { $motif ->
    [fork] Busca una horquilla.
    [pin] Busca una clavada que aprovechar.
    [skewer] Busca una enfilada.
    [discovered-attack] Busca un ataque a la descubierta.
    [hanging-piece] Hay algo sin defender.
    [trapped-piece] A una pieza rival le faltan casillas.
    [deflection] Desvía a un defensor.
    [overloading] Una pieza rival tiene demasiado que defender.
    [removing-defender] Elimina a un defensor.
    [interference] Córtale la línea a un defensor.
    [attraction] Atrae una pieza a una mala casilla.
    [intermezzo] La recaptura puede esperar.
    [double-check] Busca un jaque doble.
    [second-target] Busca dos amenazas a la vez.
    [last-retreat] Una pieza rival solo tiene una retirada.
    [promotion] Un peón puede coronar.
   *[other] { hint-material }
}
hint-check = Encuentra la mejor forma de salir del jaque.
hint-threat = Mira qué amenaza tu rival.
hint-quiet = { $topic ->
    [trade] Mira las capturas y los cambios.
    [draw] Busca las tablas.
    [centre] Piensa en el centro.
    [development] Piensa en el desarrollo.
    [king-safety] Piensa en la seguridad de tu rey.
    [attack] Apunta hacia el rey rival.
    [tempo] Busca una jugada que exija respuesta.
    [outpost] Busca una casilla que ningún peón rival pueda atacar.
    [pawn-structure] Piensa en los peones.
    [defence] Haz más sólida tu posición.
   *[other] Mejora tu posición con calma.
}
hint-piece = Fíjate en { coach-piece }.

retry = { $grade ->
    [best] Sí, { $move } es la mejor jugada.
    [right] Sí, { $move } es una buena jugada.
    [better] { $move } es mejor que { $mistake }, pero hay una jugada más fuerte.
   *[wrong] No, { $move } no mejora realmente { $mistake }.
    [same] { $move } es la jugada de la partida. Busca otra.
}
retry-holds-out = Sí, { $move } resiste más, aunque la partida está perdida.
review-other-game = Esta revisión es de otra partida.
review-other-parts = Esas no son las partes de la revisión de esta partida.

mark-verdict = { coach-judgement }.
mark-turning-point = { coach-judgement }, y un punto de inflexión.
mark-line = Variante de Kibitzer.
mark-story = Relato de Kibitzer: «{ $story }»
mark-opening = Jugada teórica ({ $opening }).
mark-book = Jugada teórica.
mark-left-book = Fuera de la teoría.
mark-earlier = Marcada con { $sign } antes de la revisión.

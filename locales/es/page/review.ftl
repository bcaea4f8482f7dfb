review-progress = Progreso de la revisión
review-empty = No hay jugadas que revisar.
review-empty-advice = Juega algunas, o importa una partida.
review-running = Revisando la partida…
review-method = El entrenador compara cada jugada con la mejor.
review-stopped = La revisión se ha detenido.
review-failed = El entrenador no puede pensar: { $cause }
review-ready = La revisión está lista.

summary-row = { $judgement ->
    [great] Grandes jugadas
    [inaccuracy] Impreci{ "\u00AD" }siones
    [mistake] Errores
   *[blunder] Errores graves
}
summary-next = { $judgement ->
    [great] Ir a la siguiente gran jugada de las { side-small }
    [inaccuracy] Ir a la siguiente imprecisión de las { side-small }
    [mistake] Ir al siguiente error de las { side-small }
   *[blunder] Ir al siguiente error grave de las { side-small }
}
summary-no-moments = { $color ->
    [both] Ninguna jugada necesita un segundo vistazo.
   *[other] Ninguna jugada de las { side-small } necesita un segundo vistazo.
}
summary-walk = { $count ->
    [one] Repasar { $count } momento clave
   *[other] Repasar { $count } momentos clave
}
summary-avoidable = { $count ->
    [one] Empieza por esta, que un jugador algo más fuerte habría evitado:
   *[other] Empieza por estas, que un jugador algo más fuerte habría evitado:
}
summary-story = El relato de la partida
summary-both = Ambos
summary-whose = Momentos clave de qué bando
summary-moves = Jugadas
graph-no-move = Ninguna jugada

walk-summary = Resumen
walk-previous = Momento clave anterior
walk-next = Seguir
walk-finish = Fin
walk-title = Momentos clave
walk-place = N.º { $rank } de { $count }
walk-off-the-game = Esta posición no es de la partida. «Seguir» lleva a un momento clave.
walk-start = La partida empieza aquí.

moment-missed = Con { $move }, las { side-small } dejan escapar una jugada más fuerte.
moment-missed-mate = Con { $move }, las { side-small } dejan escapar un mate forzado.
moment-only-move = Cualquier otra jugada habría sido un error grave.
moment-swing = Las opciones de victoria de las { side-small } caen del { $before } % al { $after } %.
moment-retry = Buscar una mejor
moment-reveal = Muéstramela
moment-more = Más detalles

retry-task = Encuentra para las { side-small } una jugada mejor que { $move }.
retry-hinted = Fíjate en la pieza de { $square }.
retry-kept = Mantiene las opciones de victoria de las { side-small } en el { $percent } %.
retry-best = La mejor jugada era { $move }.
retry-how = Hazla en el tablero. La partida queda como estaba.
retry-hint = Pista
retry-reveal = Ver la jugada
retry-back = Volver
retry-judging = Examinando tu jugada…

coach-invitation = Pregunta por la posición, o por la última jugada.
coach-no-move = Todavía no existe esa jugada.
coach-not-your-turn = El entrenador responde a eso cuando te toca jugar.
coach-failed = El entrenador no puede responder: { $cause }
coach-logic = Como fórmula
coach-line = Su variante: recórrela con las flechas del teclado
coach-pass = (pasa)

label-result = { $result ->
    [win] Victoria forzada de las { side-small }
   *[draw] Tablas con el mejor juego
    [loss] Perdida para las { side-small } contra el mejor juego
}
label-result-changed = { $before ->
   *[win] { $after ->
       *[draw] Convierte una victoria en tablas
        [loss] Convierte una victoria en derrota
    }
    [draw] Convierte unas tablas en derrota
}

answer-quiet = { $move } es una jugada tranquila.
answer-forcing = { $move } es una jugada forzante.
answer-weakens-nothing = El entrenador no ve que { $move } debilite nada.
answer-best = El motor no encuentra ninguna jugada mejor.
answer-cost = Las opciones de victoria de las { side-small } pasan del { $from } % al { $to } %.
answer-no-cost = No cuesta casi nada.
answer-no-threat = El entrenador no ve ninguna amenaza de las { side-small }.
answer-people = Lo que juega la gente
answer-pitfalls = Jugadas naturales que fallan
answer-position = La posición
answer-replies = Respuestas probables
answer-hint-piece = Pulsa Pista otra vez para ver la pieza.
answer-hint-move = Pulsa Pista otra vez para ver la jugada.

candidates-method = Primero se miran las jugadas forzantes. El cálculo tiene la última palabra.
candidate = { $move } { $score } · { $kinds }
candidate-best = { candidate } · la mejor
candidate-glance = Calculada a profundidad { $depth }. Prioridad { $priority }: { $features }.
candidate-kind = { $kind ->
    [check] jaque
    [capture] captura
    [threat] amenaza
    [promotion] coronación
   *[quiet] tranquila
}
candidate-feature = { $feature ->
    [kingSafetyDelta] seguridad del rey { $value }
    [material] material { $value }
    [threatSeverity] amenazas { $value }
    [tempo] tiempo { $value }
    [activity] actividad { $value }
    [centre] centro { $value }
    [pawnStructure] peones { $value }
    [risk] riesgo { $value }
   *[badExchange] mal cambio { $value }
}
candidate-no-feature = nada destacable

castle-wisdom = Conveniencia: { castle-state }
castle-right = Derecho: { castle-state }
castle-legality = Legalidad: { castle-state }
castle-execution = Ejecución: { castle-state }
castle-state = { $state ->
    [retained] conservado
    [lost] perdido
    [legal] legal
    [illegal] ilegal
    [undetermined] sin determinar
    [proposed] propuesta
    [completed] completada
    [rejected] rechazada
    [favourable] favorable
    [neutral] neutral
    [unfavourable] desfavorable
    [unresolved] sin resolver
   *[unknown] no se sabe
}
castle-journeys = { $move }: rey { $king }, torre { $rook }.
castle-journey = de { $from } a { $to }

warning-better-move = Hay una jugada mucho mejor que { $move }.
warning-failed = El entrenador no ha podido comprobar esa jugada: { $cause }

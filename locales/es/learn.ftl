learn-percent = { $percent } %
learn-date = { $day } { $month ->
    [1] ene
    [2] feb
    [3] mar
    [4] abr
    [5] may
    [6] jun
    [7] jul
    [8] ago
    [9] sept
    [10] oct
    [11] nov
   *[12] dic
} { $year }
learn-game-against-on = De tu partida contra { $opponent } del { $date }.
learn-game-against = De tu partida contra { $opponent }.
learn-game-on = De tu partida del { $date }.
learn-no-moves = Esta partida no tiene jugadas que revisar.

learn-too-few = Aún no hay suficientes: hacen falta { $needed } partidas para distinguir un punto débil de la mala suerte, y tienes { $games }.
learn-section-too-few = Aún no hay suficientes partidas para esto.
learn-summary = { $faults ->
    [0] No cometiste ningún error en { $games } partidas.
    [one] Cometiste un solo error en { $games } partidas.
   *[other] Cometiste { $faults } errores, contando los graves, en { $games } partidas.
}
learn-peers = Tu Elo es { $rating }. Cada partida se compara con las de jugadores de lichess de tu Elo, al mismo ritmo.
learn-peers-converted = El Elo de chess.com es más bajo que el de lichess, así que se te compara con jugadores de lichess de unos { $rating }, al mismo ritmo.
learn-peers-unrated = Las partidas no indican ningún Elo, así que no se te compara con otros jugadores.
learn-peers-shallow = El cálculo fue demasiado breve para compararte con otros jugadores.
learn-peers-too-few = Aún no hay suficientes partidas con Elo para compararte con otros jugadores.
learn-provisional = Son los primeros resultados, y su orden puede cambiar con más partidas.
learn-no-habit = Ningún tipo de error se ha repetido lo bastante para llamarlo un punto débil.

learn-in-games = en { $count } de { $games } partidas
learn-weakness = { $cause ->
    [allowed-mate] Permitiste un mate forzado { learn-in-games }.
    [missed-mate] Se te escapó un mate forzado { learn-in-games }.
    [mate-threat] Permitiste una amenaza de mate que te costó cara { learn-in-games }.
    [allowed-attack] Dejaste que tu rival atacara a tu rey { learn-in-games }.
    [missed-attack] Se te escapó un ataque al rey rival { learn-in-games }.
    [stalemate] No viste un ahogado { learn-in-games }.
    [repetition] No viste un jaque perpetuo o una repetición { learn-in-games }.
    [hanging-piece] Dejaste colgada una pieza o un peón { learn-in-games }.
    [ignored-threat] No viste la amenaza de tu rival { learn-in-games }.
    [moved-defender] Dejaste sin defensa una pieza o un peón, al mover a su defensor, { learn-in-games }.
    [bad-capture] Calculaste mal una serie de capturas { learn-in-games }.
    [unsound-sacrifice] Entregaste material a cambio de muy poco { learn-in-games }.
    [allowed-fork] Permitiste una horquilla u otro ataque doble { learn-in-games }.
    [allowed-pin] Perdiste material por una clavada o una enfilada { learn-in-games }.
    [allowed-discovery] Permitiste un ataque a la descubierta { learn-in-games }.
    [trapped-piece] Te dejaste atrapar una pieza { learn-in-games }.
    [allowed-tactic] Permitiste una combinación que gana material { learn-in-games }.
    [missed-capture] Se te escapó una captura que gana material { learn-in-games }.
    [missed-tactic] Se te escapó una combinación que gana material { learn-in-games }.
    [allowed-threat] Permitiste una amenaza difícil de parar { learn-in-games }.
    [missed-threat] Se te escapó una fuerte amenaza propia { learn-in-games }.
    [move-order] Hiciste las jugadas correctas en el orden equivocado { learn-in-games }.
    [bad-trade] Hiciste o permitiste un mal cambio { learn-in-games }.
    [missed-trade] Evitaste un cambio que te convenía { learn-in-games }.
    [released-tension] Liberaste la tensión demasiado pronto { learn-in-games }.
    [missed-pawn-break] Se te escapó una ruptura { learn-in-games }.
    [allowed-pawn-break] Permitiste una ruptura { learn-in-games }.
    [lost-castling] Dejaste tu rey demasiado tiempo en el centro { learn-in-games }.
    [weakened-king] Debilitaste el refugio de tu rey { learn-in-games }.
    [lost-time] Perdiste un tiempo con una jugada { learn-in-games }.
    [passivity] Jugaste con lentitud cuando podías tomar la iniciativa { learn-in-games }.
    [development] Descuidaste el desarrollo { learn-in-games }.
    [lost-centre] Cediste el centro o espacio { learn-in-games }.
    [bad-bishop] Encerraste tu propio alfil { learn-in-games }.
    [offside-piece] Dejaste una pieza fuera de juego { learn-in-games }.
    [piece-activity] Dejaste que las piezas de tu rival fueran más activas que las tuyas { learn-in-games }.
    [weak-square] Cediste una casilla importante { learn-in-games }.
    [weak-pawn] Te quedaste con un peón débil { learn-in-games }.
    [passed-pawn] Valoraste mal un peón pasado { learn-in-games }.
    [wrong-ending] Simplificaste a un final peor { learn-in-games }.
    [king-activity] Dejaste pasivo a tu rey en el final { learn-in-games }.
    [opposition] Cediste la oposición { learn-in-games }.
    [key-squares] Perdiste la lucha por las casillas clave de un peón { learn-in-games }.
    [rule-of-the-square] Calculaste mal si un rey alcanza a un peón { learn-in-games }.
    [zugzwang] No viste un zugzwang { learn-in-games }.
    [breakthrough] No viste una ruptura de peones { learn-in-games }.
    [wrong-bishop] No viste las tablas con el alfil de color equivocado { learn-in-games }.
    [cut-off-king] No viste que se podía cortar a un rey { learn-in-games }.
    [rook-behind-pawn] No pusiste tu torre detrás del peón pasado { learn-in-games }.
    [lucena] Te equivocaste en la posición de Lucena { learn-in-games }.
    [philidor] Te equivocaste en la posición de Philidor { learn-in-games }.
    [basic-mate] Te perdiste en un mate básico { learn-in-games }.
    [endgame-technique] Estropeaste un final { learn-in-games }.
   *[unexplained] Te equivocaste sin un motivo claro { learn-in-games }.
}
learn-times = { $times ->
    [2] Te pasa el doble que a los jugadores de tu Elo.
   *[other] Te pasa { $times } veces más que a los jugadores de tu Elo.
}
learn-more-often = Te pasa un { $percent } % más que a los jugadores de tu Elo.
learn-less-often = Te pasa un { $percent } % menos que a los jugadores de tu Elo.
learn-as-often = Te pasa más o menos igual que a los jugadores de tu Elo.
learn-unsure = Los números no muestran una diferencia clara con los jugadores de tu Elo.
learn-cost = Te costó unos { $points } puntos.
learn-weaknesses-chart = Proporción de partidas con cada punto débil

learn-change = Aparecía en el { $earlier } de tus partidas anteriores, y en el { $later } de las últimas { $games }.
learn-change-since-practice = Aparecía en el { $earlier } de tus partidas antes de que empezaras a practicar, y en el { $later } de las { $games } posteriores.
learn-verdict = { $verdict ->
    [shrinking] Este punto débil va a menos.
    [growing] Este punto débil va a más.
   *[steady] No es un cambio claro.
}

learn-strength-cause = { $name }: te pasó en { $count } de { $games } partidas, frente a unas { $expected } de los jugadores de tu Elo.
learn-strength-overall = Cometes menos errores que los jugadores de tu Elo: { $own } cada 100 jugadas, frente a sus { $peers }.
learn-strength-phase = { $phase ->
    [opening] Juegas bien la apertura: { $own } errores cada 100 jugadas, frente a { $peers } de los jugadores de tu Elo.
    [middlegame] Juegas bien el medio juego: { $own } errores cada 100 jugadas, frente a { $peers } de los jugadores de tu Elo.
   *[endgame] Juegas bien el final: { $own } errores cada 100 jugadas, frente a { $peers } de los jugadores de tu Elo.
}
learn-strength-conversion = Sabes rematar: ganaste { $count } de las { $games } partidas en las que tuviste una posición ganada.
learn-strength-soundest = { $phase ->
    [opening] La apertura es tu fase más sólida, con { $own } errores cada 100 jugadas.
    [middlegame] El medio juego es tu fase más sólida, con { $own } errores cada 100 jugadas.
   *[endgame] El final es tu fase más sólida, con { $own } errores cada 100 jugadas.
}
learn-strength-clean = Jugaste { $count } de { $games } partidas sin ningún error.

learn-chart = { $title }. { $values }.
learn-chart-value = { $label }: { $value }
learn-chart-compared = { $label }: { $value }, frente a { $peers } de los jugadores de tu Elo
learn-chart-own = Tú
learn-chart-peers = Jugadores de tu Elo

learn-example = Jugaste { $played }, cuando era mejor { $best }.
learn-example-last-won = Todavía estabas ganando cuando jugaste { $played }.

learn-phases = Por fase
learn-phases-chart = Errores cada 100 jugadas, por fase
learn-phase = { $phase ->
    [opening] Apertura
    [middlegame] Medio juego
   *[endgame] Final
}
learn-no-faults = No cometiste errores en ninguna fase.
learn-phase-most = { $phase ->
    [opening] Donde más te equivocas es en la apertura, con { $count } de tus { $all } errores.
    [middlegame] Donde más te equivocas es en el medio juego, con { $count } de tus { $all } errores.
   *[endgame] Donde más te equivocas es en el final, con { $count } de tus { $all } errores.
}
learn-phase-worse = { $phase ->
    [opening] En la apertura cometes { $own } errores cada 100 jugadas, frente a { $peers } de los jugadores de tu Elo.
    [middlegame] En el medio juego cometes { $own } errores cada 100 jugadas, frente a { $peers } de los jugadores de tu Elo.
   *[endgame] En el final cometes { $own } errores cada 100 jugadas, frente a { $peers } de los jugadores de tu Elo.
}

learn-clock = Según el reloj
learn-clock-chart = Errores cada 100 jugadas tras la apertura, según el reloj
learn-pace = { $pace ->
    [quick] Jugando deprisa
    [considered] Tras pensar
   *[trouble] En apuros de tiempo
}
learn-clock-flagged = { $count ->
    [0] No perdiste ninguna partida por tiempo.
    [one] Perdiste una partida por tiempo.
   *[other] { $count } de tus { $losses } derrotas fueron por tiempo.
}
learn-clock-unknown = Estas partidas no registran el reloj, así que no pueden mostrar apuros de tiempo ni jugadas precipitadas.
learn-clock-trouble = { $count ->
    [0] Nunca estuviste en apuros de tiempo.
   *[other] Estuviste en apuros de tiempo en { $count } de las { $games } partidas que registran el reloj.
}
learn-clock-trouble-costs = En apuros de tiempo cometes { $own } errores cada 100 jugadas, frente a { $usual } cuando puedes pensar.
learn-clock-quick = Cometiste { $count } de tus { $all } errores posteriores a la apertura jugando deprisa, con tiempo de sobra.
learn-clock-quick-costs = Ve más despacio: tus jugadas rápidas tienen { $own } errores de cada 100, frente a { $usual } cuando piensas.

learn-conversion = Posiciones ganadas
learn-conversion-chart = Proporción de posiciones ganadas que no se ganaron
learn-conversion-label = Tablas o derrota
learn-conversion-none = En ninguna de estas partidas tuviste una posición claramente ganada.
learn-conversion-count = { $count ->
    [0] Ganaste todas las partidas en las que tuviste una posición ganada.
   *[other] No ganaste { $count } de las { $games } partidas en las que tuviste una posición ganada.
}
learn-conversion-on-time = { $count ->
    [one] Perdiste una de ellas por tiempo.
   *[other] Perdiste { $count } de ellas por tiempo.
}

learn-openings = Por apertura y color
learn-openings-chart = Tu puntuación con { rules-color }, por apertura
learn-color-score = { $games ->
    [one] Con { rules-color } hiciste el { $score } de los puntos en una partida.
   *[other] Con { rules-color } hiciste el { $score } de los puntos en { $games } partidas.
}
learn-opening-score = { $opening }, con { rules-color }: hiciste el { $score } de los puntos en { $games } partidas.
learn-book-exits = { $count ->
    [0] Tu rival siempre se salió antes de la teoría.
    [one] Te saliste antes de la teoría en una de ellas, en la jugada { $number }.
   *[other] Te saliste antes de la teoría en { $count } de ellas, de media en la jugada { $number }.
}
learn-book-usual = Lo más habitual fue que te salieras con { $played }, en { $count } partidas.
learn-repeat-in = { $opening }: jugaste { $played } en la misma posición en { $count } partidas, cuando es mejor { $best }.
learn-repeat = Jugaste { $played } en la misma posición en { $count } partidas, cuando es mejor { $best }.
learn-repeat-none = No has repetido ningún error de apertura.

learn-trend = Con el tiempo
learn-trend-chart = Errores cada 100 jugadas, de tus partidas más antiguas a las más recientes
learn-trend-games = Partidas { $first }–{ $last }
learn-trend-too-early = Aún no hay suficientes partidas para mostrar una tendencia: hacen falta { $games }.
learn-trend-halves = Cometiste { $earlier } errores cada 100 jugadas en tus partidas anteriores, y { $later } en las últimas { $games }.
learn-trend-since-practice = Cometías { $earlier } errores cada 100 jugadas antes de empezar a practicar, y { $later } en las { $games } partidas posteriores.
learn-trend-verdict = { $verdict ->
    [shrinking] Cometes menos errores que antes.
    [growing] Cometes más errores que antes.
   *[steady] No es un cambio claro, teniendo en cuenta el azar y el ritmo de las partidas.
}

learn-title-puzzle = Problema
learn-title-own = { $kind ->
    [refute] Tu error, desde el otro lado
    [win] Un final que se te escapó
   *[find] Una segunda oportunidad
}
learn-ending = { $ending ->
    [two-rooks] Mate con dos torres
    [queen] Mate con la dama
    [square] La regla del cuadrado
    [rook] Mate con una torre
    [key-squares] Rey y peón: las casillas clave
    [opposition] Rey contra peón: la oposición
    [wrong-bishop] El alfil de color equivocado
    [breakthrough] La ruptura de peones
    [queen-against-pawn] Dama contra peón
    [two-bishops] Mate con dos alfiles
    [philidor] La defensa de Philidor
    [lucena] La posición de Lucena
   *[other] Un final básico
}
learn-task-find = Juegan las { rules-color }. Encuentra la mejor jugada.
learn-task-improve = Juegan las { rules-color }. En la partida jugaste { $played }. Encuentra una jugada mejor.
learn-task-refute = Juegan las { rules-color }. Acabas de jugar { $played }. Ponte en el lugar de tu rival, y castígala.
learn-task-win = Juegan las { rules-color } y ganan. Sigue hasta dar mate o coronar un peón sin peligro.
learn-task-draw = Juegan las { rules-color } y hacen tablas. Mantén la posición durante { $count } jugadas.
learn-printed-win = Juegan las { rules-color } y ganan. ¿Cómo empiezas?
learn-printed-draw = Juegan las { rules-color } y hacen tablas. ¿Cómo empiezas?

learn-solved = Sí, { $played } es la solución.
learn-as-good = Sí, { $played } es igual de buena.
learn-go-on = Sí, { $played } es correcta. Tu rival responde { $reply }. ¿Y ahora?
learn-wrong = No, { $played } no funciona.
learn-not-best = Hay algo más fuerte que { $played }.
learn-same-move = { $played } es la jugada de la partida. Busca una mejor.
learn-goal-missed = { $goal ->
    [win] { $played } deja escapar la victoria. Prueba otra jugada.
   *[draw] { $played } pierde. Prueba otra jugada.
}
learn-goal-kept = { $goal ->
    [win] { $played } conserva la victoria. Tu rival responde { $reply }.
   *[draw] { $played } aguanta. Tu rival responde { $reply }.
}
learn-goal-reached = { $goal ->
    [win] Muy bien, eso gana.
   *[draw] Muy bien, has mantenido las tablas.
}
learn-off-the-line = Esas jugadas no son el comienzo de la solución de este ejercicio.

learn-solution = La solución es { $line }.
learn-solution-begins = Una forma de empezar es { $line }.
learn-solution-others = { $count ->
    [one] { $moves } es igual de buena.
   *[other] { $moves } son igual de buenas.
}
learn-theme = { $theme ->
    [fork] Horquilla
    [pin] Clavada
    [skewer] Enfilada
    [discovered-attack] Ataque a la descubierta
    [hanging-piece] Pieza colgada
    [trapped-piece] Pieza atrapada
    [deflection] Desviación
    [back-rank-mate] Mate del pasillo
    [promotion] Coronación
    [mate] Mate
    [second-target] Ataque doble
    [double-check] Jaque doble
    [overloading] Sobrecarga
    [removing-defender] Eliminación del defensor
    [interference] Interferencia
    [attraction] Atracción
    [intermezzo] Jugada intermedia
    [zugzwang] Zugzwang
    [smothered-mate] Mate de la coz
    [defence] Defensa
    [endgame] Final
   *[other] { "" }
}

learn-set-left = { $count ->
    [one] Hoy queda un ejercicio.
   *[other] Hoy quedan { $count } ejercicios.
}
learn-set-done = { $count ->
    [0] Eso es todo por hoy. Mañana habrá ejercicios nuevos.
    [one] Eso es todo por hoy. Mañana toca repasar un ejercicio.
   *[other] Eso es todo por hoy. Mañana toca repasar { $count } ejercicios.
}
learn-focus = Estás practicando un punto débil: { $name }.
learn-focus-empty = Hoy no hay más ejercicios de este punto débil: { $name }.

learn-import-line = Línea { $line }: { $reason }
learn-import-entry = Entrada { $number }: { $reason }
learn-import-short = Un problema necesita la jugada del rival, y después al menos una jugada de la solución.
learn-import-rating = { $text } no es un Elo.
learn-import-game = Esto es una partida completa, y no una posición con su solución.
learn-import-unsolved = Esta posición no tiene solución. Indica sus jugadas, o su mejor jugada con «bm».

learn-site-bad-name = { $name } no es un nombre de usuario de { $site }. Un nombre solo lleva letras, cifras, guiones y guiones bajos.
learn-site-unknown-name = No hay ningún jugador llamado { $name } en { $site }. Comprueba cómo se escribe.
learn-site-rest = Esperando { $seconds } segundos, porque { $site } ha pedido una pausa.
learn-site-busy = Ha habido demasiadas peticiones a { $site }. Las partidas recibidas se conservan; vuelve a intentarlo en unos minutos.
learn-site-failed = La petición a { $site } ha fallado con el estado { $code }. Las partidas recibidas se conservan; vuelve a intentarlo más tarde.
learn-site-unreadable = No se ha podido leer la respuesta de { $site }. Las partidas recibidas se conservan; vuelve a intentarlo más tarde.
learn-site-outage = La conexión con { $site } ha fallado. Las partidas recibidas se conservan; comprueba tu conexión y vuelve a intentarlo.

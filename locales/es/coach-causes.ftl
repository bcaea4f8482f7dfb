cause-name = { $cause ->
    [allowed-mate] Mate permitido
    [missed-mate] Mate no visto
    [mate-threat] Amenaza de mate
    [allowed-attack] Ataque permitido
    [missed-attack] Ataque no visto
    [stalemate] Ahogado
    [repetition] Repetición
    [hanging-piece] Material colgado
    [ignored-threat] Amenaza ignorada
    [moved-defender] Defensor apartado
    [bad-capture] Captura mal calculada
    [unsound-sacrifice] Sacrificio incorrecto
    [allowed-fork] Ataque doble
    [allowed-pin] Clavada o enfilada
    [allowed-discovery] Ataque a la descubierta
    [trapped-piece] Pieza atrapada
    [allowed-tactic] Táctica permitida
    [missed-capture] Captura no vista
    [missed-tactic] Táctica no vista
    [allowed-threat] Amenaza permitida
    [missed-threat] Amenaza desaprovechada
    [move-order] Orden de jugadas
    [bad-trade] Mal cambio
    [missed-trade] Cambio desaprovechado
    [released-tension] Tensión liberada
    [missed-pawn-break] Ruptura desaprovechada
    [allowed-pawn-break] Ruptura permitida
    [lost-castling] Rey en el centro
    [weakened-king] Rey debilitado
    [lost-time] Pérdida de tiempos
    [passivity] Demasiado lenta
    [development] Desarrollo
    [lost-centre] Centro y espacio
    [bad-bishop] Alfil malo
    [offside-piece] Pieza fuera de juego
    [piece-activity] Actividad de las piezas
    [weak-square] Casilla débil
    [weak-pawn] Peón débil
    [passed-pawn] Peón pasado
    [wrong-ending] Final equivocado
    [king-activity] Actividad del rey
    [opposition] Oposición
    [key-squares] Casillas clave
    [rule-of-the-square] Regla del cuadrado
    [zugzwang] Zugzwang
    [breakthrough] Ruptura de peones
    [wrong-bishop] Alfil de color equivocado
    [cut-off-king] Rey cortado
    [rook-behind-pawn] Torre detrás del peón
    [lucena] Posición de Lucena
    [philidor] Defensa de Philidor
    [basic-mate] Mate básico
    [endgame-technique] Técnica de finales
   *[unexplained] Sin motivo claro
}
cause-lesson = La lección: { cause-advice }.
cause-advice = { $cause ->
    [allowed-mate] antes de mover, mira todos los jaques que tendrá tu rival
    [missed-mate] cuando al rey rival le falten casillas, mira primero todos los jaques
    [mate-threat] cuenta los atacantes y los defensores de las casillas que rodean a tu rey
    [allowed-attack] deja un defensor cerca de tu rey mientras haya piezas rivales apuntándole
    [missed-attack] cuando al rey lo ataquen más piezas de las que lo defienden, busca por dónde entrar
    [stalemate] cuando a un bando se le acaben las jugadas, comprueba en cada una si hay ahogado
    [repetition] vigila el jaque perpetuo y la repetición, que pueden salvar cualquier partida perdida
    [hanging-piece] antes de soltar una pieza, comprueba si te la pueden capturar sin más
    [ignored-threat] después de cada jugada de tu rival, pregúntate qué amenaza
    [moved-defender] antes de mover una pieza, pregúntate qué estaba defendiendo
    [bad-capture] cuenta todas las capturas en una casilla antes de hacer la primera
    [unsound-sacrifice] antes de entregar material, asegúrate de lo que recibes a cambio
    [allowed-fork] mantén tus piezas defendidas y busca la casilla desde la que se atacan dos de ellas
    [allowed-pin] si dos de tus piezas están en la misma línea, cuidado con la clavada y la enfilada
    [allowed-discovery] fíjate en qué piezas tiene tu rival detrás de las que están delante
    [trapped-piece] asegúrate de que cada una de tus piezas tiene retirada
    [allowed-tactic] antes de mover, mira los jaques, las capturas y las amenazas que permites
    [missed-capture] en cada jugada, mira qué puedes capturar
    [missed-tactic] mira tus jaques, capturas y amenazas antes de hacer una jugada tranquila
    [allowed-threat] pregúntate cuál sería la respuesta más molesta de tu rival
    [missed-threat] busca la jugada que obligue a tu rival a responderte
    [move-order] cuando veas una buena secuencia, prueba también sus jugadas en otro orden
    [bad-trade] antes de un cambio, pregúntate a quién le quedarán mejores piezas
    [missed-trade] cambia la pieza que más le sirve a tu rival
    [released-tension] mantén la tensión hasta que ganes algo al liberarla
    [missed-pawn-break] busca la jugada de peón que abre líneas para tus piezas
    [allowed-pawn-break] pregúntate qué ruptura busca tu rival, y prepárate para ella
    [lost-castling] enroca antes de que se abra el centro
    [weakened-king] piénsalo dos veces antes de mover un peón que cubre a tu rey
    [lost-time] haz que cada jugada cuente, y no pongas una pieza donde la echen enseguida
    [passivity] cuando puedas tomar la iniciativa, no gastes una jugada en algo lento
    [development] saca todas tus piezas antes de empezar nada
    [lost-centre] conserva tu parte del centro
    [bad-bishop] no pongas tus peones en casillas del color de tu alfil
    [offside-piece] mantén tus piezas donde puedan entrar en juego
    [piece-activity] busca tu peor pieza y dale una tarea mejor
    [weak-square] los peones no retroceden, así que pregúntate qué casillas cede cada avance
    [weak-pawn] antes de cambiar la estructura, pregúntate qué peones necesitarán defensa
    [passed-pawn] avanza tus peones pasados y frena pronto los de tu rival
    [wrong-ending] calcula el final antes de hacer los cambios que llevan a él
    [king-activity] en el final, pon tu rey en juego
    [opposition] en un final de peones, calcula quién gana la oposición
    [key-squares] en un final de peones, el rey va delante, hacia las casillas clave del peón
    [rule-of-the-square] usa la regla del cuadrado para ver si un rey alcanza a un peón
    [zugzwang] en un final bloqueado, cuenta quién se queda antes sin jugadas
    [breakthrough] donde los peones estén frente a frente y lejos de los reyes, busca una ruptura
    [wrong-bishop] un peón de torre necesita el alfil que controla su casilla de coronación
    [cut-off-king] en un final de torres, corta al rey rival y mantén libre el tuyo
    [rook-behind-pawn] las torres van detrás de los peones pasados
    [lucena] aprende la posición de Lucena, en la que la torre construye un puente para su rey
    [philidor] aprende la defensa de Philidor: mantén la tercera fila y luego da jaques por detrás
    [basic-mate] practica los mates básicos hasta que te salgan solos
    [endgame-technique] no te precipites en el final, donde una sola jugada cambia el resultado
   *[unexplained] compárala con la variante mejor, jugada a jugada, hasta que veas la diferencia
}

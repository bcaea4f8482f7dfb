ending-changes-result = { $from ->
   *[win] { $to ->
       *[draw] { $move } convierte una victoria en tablas.
        [loss] { $move } convierte una victoria en derrota.
    }
    [draw] { $move } convierte unas tablas en derrota.
}
ending-keeps-result = { $to ->
   *[win] { $only ->
        [true] { subject } es la única que gana.
       *[false] { subject } conserva la victoria.
    }
    [draw] { $only ->
        [true] { subject } es la única que mantiene las tablas.
       *[false] { subject } mantiene las tablas.
    }
}
ending-too-slow = { subject } es demasiado lenta, pues ahora la regla de las cincuenta jugadas acaba antes la partida.
ending-trades-down = { $to ->
   *[win] { subject } cambia las últimas piezas y entra en un final de peones ganado.
    [draw] { subject } cambia las últimas piezas y entra en un final de peones de tablas.
    [loss] { subject } cambia las últimas piezas y entra en un final de peones perdido.
}
ending-converts = { $promotes ->
   *[false] { subject } gana por fuerza: con el mejor juego, { coach-piece } acaba cayendo.
    [true] { subject } gana por fuerza: con el mejor juego, { coach-piece } acaba coronando.
}

ending-outruns = { subject } deja { coach-other-piece.al } fuera del cuadrado { coach-piece.del }, así que no puede alcanzarlo.
ending-wins-race = { subject } gana la carrera: { coach-piece } corona antes que { coach-other-piece }, y ningún rey llega a tiempo.
ending-keeps-pace = { subject } mantiene { coach-piece.al } en la carrera con { coach-other-piece }.
ending-queens = { subject } corona una dama de inmediato.
ending-underpromotes = { subject } corona { coach-role.un }, cuando hacía falta una dama.
ending-enters-square = { subject } entra en el cuadrado { coach-piece.del }, justo a tiempo para alcanzarlo.
ending-outside-square = { subject } deja al rey fuera del cuadrado { coach-piece.del }, así que no puede alcanzarlo.
ending-two-aims = { subject } persigue dos objetivos a la vez: alcanzar { coach-piece } o apoyar { coach-other-piece }.
ending-catches-pawn = { $count ->
    [1] { subject } va a por { $pieces }, que no tiene salvación.
   *[other] { subject } va a por { $pieces }, y uno de ellos tiene que caer.
}
ending-breakthrough = { subject } inicia una ruptura: se entrega un peón para que { coach-piece } pueda pasar y coronar.

ending-takes-opposition = { $tempo ->
   *[false] { subject } toma { ending-opposition }, así que { coach-piece } tiene que ceder el paso.
    [true] { subject } gasta un tiempo de peón para ganar { ending-opposition } frente { coach-piece.al }.
}
ending-opposition = { $kind ->
   *[direct] la oposición
    [diagonal] la oposición diagonal
    [distant] la oposición distante
}
ending-awaits-opposition = { subject } prepara { $answer } como respuesta a { $threat }, para tomar la oposición.
ending-in-zugzwang = { $mutual ->
   *[false] Las { coach-side } están en zugzwang: si pudieran pasar, aguantarían, pero { $move } pierde, como cualquier otra jugada.
    [true] Las { coach-side } están en un zugzwang mutuo: pierde quien tiene que mover, y { $move } no es una excepción.
}
ending-reaches-key-square = { subject } alcanza { $other-square }, una casilla clave { coach-piece.del }, desde donde el rey lo escolta hasta coronar.
ending-heads-for-key-squares = { subject } se dirige a { $squares }, las casillas clave { coach-piece.del }, y nada puede impedirlo.
ending-leads-pawn = { subject } mantiene al rey por delante { coach-piece.del }, donde le abre camino.
ending-guards-key-squares = { subject } impide que el otro rey llegue a { $squares }, las casillas clave { coach-piece.del }.
ending-pushes-early = { subject } avanza el peón demasiado pronto: sus casillas clave son ahora { $squares }, y el rey no puede alcanzarlas.
ending-shuts-out = { subject } le cierra { coach-piece.al } el camino a { $other-square }, donde corona el peón.

ending-holds-corner = { $there ->
   *[true] { subject } mantiene la esquina de { $square }, y { ending-corner-is-safe }.
    [false] { subject } llega a tiempo a la esquina de { $square }, y { ending-corner-is-safe }.
}
ending-corner-is-safe = { $bishop ->
   *[false] contra un peón de torre no se puede echar de ahí al rey
    [true] el alfil, que es del color equivocado y no controla esa casilla, no puede echar al rey
}
ending-opposite-bishops = { subject } simplifica a un final de alfiles de distinto color, donde la ventaja de peones de las { coach-side } apenas basta para ganar.
ending-fortress = Tras { $move }, la fortaleza resiste: un peón defiende { coach-piece }, que no deja entrar al otro rey, y la dama sola no puede ganar.
ending-wrong-bishop = { $new ->
   *[true] { subject } deja a las { coach-side } con un peón de torre y el alfil de color equivocado: no controla { $square }, así que no se puede echar al rey de esa esquina.
    [false] Tras { $move }, las { coach-side } siguen con el alfil de color equivocado para el peón de torre: no controla { $square }, así que no se puede echar al rey de esa esquina.
}
ending-seventh-rank-draw = { subject } hace tablas con { coach-piece }: contra un peón de torre o de alfil en séptima, el ahogado impide que la dama gane tiempos para su rey.
ending-stops-pawn = { subject } controla { $other-square }, a tiempo para detener { coach-piece }.
ending-king-returns = { subject } trae el rey de vuelta a tiempo para ayudar contra { coach-piece }.
ending-supports-pawn = { subject } mantiene juntos { coach-piece } y su rey, y { coach-other-piece } llega tarde para ayudar a la torre a ganarlo.
ending-parts-knight = { subject } separa { coach-piece } de su rey, y contra una torre los dos deben seguir juntos.
ending-hunts-knight = { subject } mantiene { coach-piece } separado de su rey, y gana dándole caza.

ending-barrier = { $barrier ->
   *[file] la columna { $file }
    [rank] { $rank ->
        [2] la segunda fila
        [3] la tercera fila
        [4] la cuarta fila
        [5] la quinta fila
        [6] la sexta fila
       *[7] la séptima fila
    }
}
ending-cuts-off = { subject } corta { coach-piece.al } por { ending-barrier }, lejos { coach-other-piece.del }.
ending-lets-king-back = { subject } abandona { ending-barrier }, donde la torre tenía cortado { coach-piece.al }.
ending-rook-behind-pawn = { subject } coloca la torre detrás del peón pasado de { $square }, donde gana espacio con cada paso del peón.
ending-lucena = { $stage ->
   *[reached] { subject } alcanza la posición de Lucena: el otro rey está cortado, y la torre construirá un puente para proteger al suyo de los jaques.
    [check] { subject } aleja al rey una columna más, que es el primer paso en la posición de Lucena, antes del puente.
    [bridge] { subject } construye el puente de Lucena: el rey saldrá, y la torre lo cubrirá de los jaques.
    [shield] { subject } completa el puente de Lucena: la torre tapa los jaques, y el peón coronará.
}
ending-philidor = { $stage ->
   *[third-rank] { subject } plantea la defensa de Philidor: el rey se queda delante del peón, y la torre impide que el otro rey pise su tercera fila.
    [from-behind] { subject } sigue la defensa de Philidor: ahora que el peón ha avanzado, su rey no tiene refugio contra los jaques por detrás.
}

ending-shrinks-box = { $count ->
    [one] { subject } encierra al rey en una sola casilla.
   *[other] { subject } reduce la jaula del rey a { coach-count } casillas.
}
ending-method = { $ending ->
   *[queen] Para dar mate con la dama, reduce la jaula del rey hasta llevarlo al borde, déjale una jugada para no ahogarlo y acerca tu propio rey.
    [rook] Para dar mate con la torre, encierra al rey y acerca el tuyo. Cuando los reyes quedan frente a frente, un jaque lo hace retroceder, y en el borde es mate.
    [ladder] Para dar mate con dos torres o damas, corta al rey con una mientras la otra da jaque, y llévalo al borde línea a línea.
    [two-bishops] Para dar mate con dos alfiles, ponlos juntos como una barrera y lleva al rey a cualquier esquina con la ayuda del tuyo.
    [bishop-and-knight] Alfil y caballo solo fuerzan el mate en las esquinas del color del alfil, que aquí son { $squares }. Lleva al rey al borde, y luego por él hasta una de ellas.
    [two-knights] Dos caballos no pueden forzar el mate contra un rey solo: queda ahogado una jugada antes de que llegue el segundo caballo.
    [queen-against-rook] Para ganar con dama contra torre, lleva al rey al borde hasta que el zugzwang separe de él la torre, y entonces haz un ataque doble.
}

hint-ending = { $cause ->
    [opposition] Piensa en la oposición.
    [key-squares] Piensa en las casillas a las que deben llegar los reyes.
    [rule-of-the-square] Cuenta si el rey puede alcanzar al peón.
    [breakthrough] Busca una ruptura.
    [wrong-bishop] Fíjate en el color de la casilla de coronación.
    [wrong-ending] Piensa en qué final quedaría tras un cambio.
    [cut-off-king] Mantén alejado al otro rey.
    [lucena] El rey necesitará refugio contra los jaques.
    [philidor] Piensa en dónde defiende mejor la torre.
    [basic-mate] Quítale espacio al rey.
    [king-activity] Usa tu rey.
   *[other] Piensa en qué decide este final.
}

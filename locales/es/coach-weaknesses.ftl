weakness-loose-piece = { $move } deja sin defensa { coach-piece }.
weakness-shut-in-bishop = { $move } encierra { coach-piece }.
weakness-bad-bishop = { $move } deja un alfil malo en { $square }, detrás de { coach-pawns } en casillas de su color.
weakness-offside-piece = { $role ->
    [knight] { $move } lleva el caballo a la banda, donde hace poco.
   *[other] { $move } deja { coach-role.el } fuera de juego, en el borde del tablero.
}
weakness-passive-piece = { $role ->
    [bishop] { $move } deja al alfil con poco que hacer en sus nuevas diagonales.
    [knight] { $move } lleva el caballo a una casilla pasiva.
   *[other] { $move } es demasiado pasiva: { coach-role.el } tiene poco que hacer ahí.
}
weakness-leaves-file = { $move } cede la columna abierta { $file }.
weakness-lifts-pin = { $move } libera de la clavada { coach-piece.al }.
weakness-lifts-blockade = { $move } aleja { coach-role.el } del peón pasado de { $square }, que queda libre para avanzar.

weakness-overextended-pawn = { $move } avanza tanto el peón que ningún otro puede apoyarlo en { $square }.
weakness-weak-pawns = { $move } deja a las { coach-side } con { coach-flaw }.
weakness-hole = { $move } crea un agujero en { $post } para { coach-piece }: ningún peón podrá volver a defender esa casilla.
weakness-closes-position = { $move } libera la tensión y quita la presión sobre { coach-piece }.
weakness-releases-tension = { $move } libera la tensión demasiado pronto, al cambiar en { $square }.
weakness-gives-up-centre = { $move } cede el centro a los peones de las { coach-side }.
weakness-gives-passed-pawn = { $move } concede a las { coach-side } un peón pasado en { $square }.

weakness-weak-shelter = { $move } debilita los peones que rodean { coach-piece.al }.
weakness-exposes-king = { $move } abre una línea hacia { coach-piece }.
weakness-weak-back-rank = { $move } deja la primera fila sin torre ni dama, y { coach-piece } no tiene por dónde salir de ella.
weakness-lost-castling = { $move } renuncia al derecho a enrocar.
weakness-king-in-centre = { $move } deja { coach-piece.al } demasiado tiempo en el centro.
weakness-opens-centre = { $move } abre el centro con el rey todavía allí, y con menos piezas desarrolladas.
weakness-castles-into-danger = { $move } enroca hacia el peligro: en ese flanco es fácil llegar al rey.
weakness-deserts-king = { $move } aleja { coach-role.el } de la defensa del rey de { $square }.

weakness-early-queen = { $move } saca la dama demasiado pronto, con { pieces-at-home }.
weakness-neglects-development = { $way ->
   *[wing-pawn] { $move } gasta un tiempo en una jugada de peón, con { pieces-at-home }.
    [same-piece] { $move } vuelve a mover { coach-role.el }, con { pieces-at-home }.
    [pawn-grab] { $move } va a por un peón, con { pieces-at-home }.
    [heavy-piece] { $move } gasta un tiempo en mover { coach-role.el }, con { pieces-at-home }.
}
pieces-at-home = { $count ->
    [one] una pieza menor aún sin desarrollar
   *[other] { coach-count } piezas menores aún sin desarrollar
}
weakness-undevelops = { $move } pierde tiempos: { coach-role.el } vuelve a su casilla inicial.
weakness-chases-piece = { $move } solo empuja { coach-piece.al } a una casilla mejor, con { $reply }.
weakness-idle-check = { $move } es un jaque que no lleva a nada tras { $reply }.

weakness-trades-attacker = { $move } da un respiro al rey rival, al cambiar { coach-piece }, que participaba en el ataque.
weakness-trades-defender = { $move } entrega { coach-piece }, cuya falta debilita las casillas que rodean al rey.
weakness-trades-active-piece = { $move } cambia { coach-role.el } fuerte de { $square } por { coach-other-piece }, menos útil.
weakness-trades-behind = { $move } cambia { coach-piece }, y los cambios favorecen al bando con más material.
weakness-trades-into-ending = { $move } cambia { coach-piece }, y el final que queda favorece al rival.
weakness-lost-bishop-pair = { $move } cede la pareja de alfiles.
weakness-weak-colour = { $shade ->
   *[light] { $move } entrega el alfil bueno y deja débiles las casillas blancas.
    [dark] { $move } entrega el alfil bueno y deja débiles las casillas negras.
}
weakness-helps-recapture = { $move } ayuda al rival: { $reply } recaptura y pone en juego { coach-role.el }.
weakness-opens-file = { $move } ayuda al rival: { $reply } recaptura y abre la columna { $file } para la torre.

care-guard = { $remedy } daría la defensa que falta.
care-air = { $remedy } le daría aire.
care-weak-pawns = Las piezas tendrán que ocuparse de esa debilidad.
care-weak-shelter = Deja una pieza en casa para cubrir al rey.
care-hole = Vigila { coach-role.el }, o cámbial{ coach-role.o }.
care-lost-castling = El rey tendrá que ponerse a salvo a pie.
care-shut-in-bishop = Necesitará otra salida.
care-early-queen = Lo siguiente es completar el desarrollo.
care-lost-bishop-pair = Mantén cerrada la posición.

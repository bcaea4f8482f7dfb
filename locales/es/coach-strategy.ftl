strategy-pawn-storm = Los reyes están en flancos opuestos, así que cuenta la velocidad: el plan de las { coach-side } es lanzar los peones contra { coach-piece } y abrir una columna hacia él.
strategy-minority-attack = El plan de las { coach-side } es el ataque de minorías: llevar el peón b a { $lever } y cambiarlo en { $square }, lo que deja un peón débil que asediar.
strategy-meet-minority = El rival atacará en el flanco de dama, así que el plan de las { coach-side } es aprovechar { $post } y dirigir las piezas contra el rey.
strategy-own-isolani = El peón aislado de { $square } da espacio a las { coach-side }, pero es débil en un final: el plan es conservar las piezas, aprovechar { $post } y atacar o avanzar el peón.
strategy-against-isolani = El plan de las { coach-side } es jugar contra el peón aislado de { $square }: bloquearlo en { $post }, cambiar piezas y luego asediarlo.
strategy-chain = El centro está cerrado, así que el plan de las { coach-side } es atacar la cadena de peones por su base en { $square }, con un peón en { $lever }.
strategy-central-king = El rey de { $square } ya no puede enrocar, así que el plan de las { coach-side } es abrir el centro y llevar allí las torres.
strategy-passed-pawn = El plan de las { coach-side } es avanzar el peón pasado de { $square }, con las piezas abriéndole camino.
strategy-blockade = El plan de las { coach-side } es frenar el peón pasado de { $square }: primero dominar { $post } y luego rodear el peón.
strategy-majority = Las { coach-side } tienen mayoría de peones en el { coach-wing }, y el plan es avanzarlos hasta crear un peón pasado.
strategy-weak-pawn = Ningún peón puede defender el de { $square }, así que el plan de las { coach-side } es presionarlo por la columna semiabierta.
strategy-open-file = La columna { $file } es la única abierta, así que el plan de las { coach-side } es ocuparla con las torres y entrar por ella.
strategy-simplify = Las { coach-side } llevan { coach-points } de ventaja, así que el plan es cambiar piezas, conservar los peones y ganar el final.
strategy-develop = { $castle ->
   *[true] El plan de las { coach-side } es completar el desarrollo y enrocar, para que participen todas las piezas.
    [false] El plan de las { coach-side } es completar el desarrollo y conectar las torres, para que participen todas las piezas.
}
strategy-break = El plan de las { coach-side } es la ruptura en { $lever }, que golpea el peón de { $square } y abre líneas a las piezas.
strategy-outpost = Ningún peón rival puede atacar { $post }, así que el plan de las { coach-side } es llevar allí un caballo.
strategy-king-walk = En el final el rey es una pieza de combate, así que el plan de las { coach-side } es acercarlo al centro.
strategy-improve = El plan de las { coach-side } es encontrar una casilla mejor para { coach-piece }, su pieza menos activa.

strategy-step = { $ready ->
   *[true] El siguiente paso es { $move }.
    [false] Pero antes va { $move }.
}

edit-impossible = Esta posición no es posible: { $cause }.
edit-diagram = Este diagrama no se puede jugar: { $cause }.
edit-other-start = Las dos partidas empiezan en posiciones distintas.
edit-recorded-result = Una partida registrada conserva su resultado. Edita una copia para cambiarlo.
edit-recorded-move = Esa jugada forma parte de la partida registrada. Edita una copia para borrarla.
edit-recorded-without-moves = Esta partida se decidió sin ninguna jugada. Edita una copia para probar algunas.
edit-no-move = Aquí no hay ninguna jugada.

read-no-game = No hay ninguna partida en ese texto.
read-warning = Línea { $line }: { $warning }
read-more-warnings = Y { $count } más.
read-damaged-save = No se puede leer la partida guardada: { $cause }.
read-wrong-result = El resultado de la arena no se deduce de sus jugadas.
read-wrong-openings = Esa no es la lista de aperturas.

asked-no-start = No existe esa posición inicial.
asked-no-level = No existe ese nivel.
asked-no-move = No existe esa jugada.
asked-no-legal-move = No hay ninguna jugada legal.

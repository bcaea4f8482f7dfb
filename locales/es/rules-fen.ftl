fen-error = FEN incorrecto, en { $field }: { $cause }.
fen-field-placement = la colocación de las piezas
fen-field-side-to-move = el bando que juega
fen-field-castling = los derechos de enroque
fen-field-en-passant = la casilla de captura al paso
fen-field-halfmove-clock = el contador de medias jugadas
fen-field-move-number = el número de jugada

fen-empty = el texto está vacío
fen-several-positions = el texto tiene varias posiciones; indica una
fen-rank-count = necesita 8 filas separadas por /, y tiene { $count }
fen-unknown-letter = la fila { $rank } tiene «{ $letter }», que no es ni una pieza (en inglés) ni un número del 1 al 8
fen-rank-width = la fila { $rank } («{ $text }») tiene { $count ->
    [one] { $count } casilla
   *[other] { $count } casillas
}, no 8
fen-adjacent-digits = la fila { $rank } («{ $text }») tiene dos cifras seguidas; escribe su suma
fen-no-turn = falta; añade w o b tras la colocación
fen-bad-turn = «{ $text }» no es w ni b
fen-bad-castling = «{ $text }» no es -, ni letras de KQkq, ni las columnas de las torres
fen-repeated-right = «{ $text }» tiene { $letter } dos veces
fen-two-rights = «{ $text }» da a las { rules-color } dos derechos en el { rules-wing }
fen-bad-en-passant = «{ $text }» no es una casilla ni -
fen-bad-counter = «{ $text }» no es un número entero de 0 a { $limit }
fen-extra-field = es el último campo, pero le sigue «{ $text }»

fen-no-king = las { rules-color } no tienen rey
fen-several-kings = las { rules-color } tienen { $count } reyes, y solo pueden tener uno
fen-pawn-on-last-rank = las { rules-color } tienen un peón en { $square }, y ningún peón puede estar en la primera ni en la octava fila
fen-too-many-pawns = las { rules-color } tienen { $count } peones, y empiezan con 8
fen-too-many-pieces = las { rules-color } tienen demasiadas piezas: sus peones ({ $pawns }) y sus piezas coronadas ({ $promoted }) suman más de 8
fen-kings-adjacent = los reyes están juntos
fen-wrong-side-in-check = las { rules-color } reciben jaque desde { $squares }, pero juegan las { $mover ->
   *[White] blancas
    [Black] negras
}
fen-impossible-check = las { rules-color } reciben jaque desde { $squares }, y ninguna jugada da esos jaques a la vez
fen-check-before-double-step = la casilla de captura al paso indica que la última jugada fue { $from }-{ $to }, pero antes las { rules-color } ya recibían jaque desde { $square }

fen-no-castling-field = El FEN no tiene campo de enroque, así que nadie puede enrocar.
fen-right-dropped = Se ha descartado el derecho de enroque { $letter }: { $reason }.
fen-chess960-right-dropped = { fen-right-dropped } Sería válido en Ajedrez 960.
fen-en-passant-dropped = Se ha descartado la casilla de captura al paso { $square }: ningún peón de las { rules-color } puede acabar de pasar por ella.

fen-king-off-square = el rey de las { rules-color } no está en { $square }
fen-king-off-rank = el rey de las { rules-color } no está en la fila { $rank }
fen-no-rook-on-side = las { rules-color } no tienen torre en el { rules-wing }
fen-no-rook-on-square = las { rules-color } no tienen torre en { $square }
fen-rook-off-corner = la torre de { $square } no está en una esquina

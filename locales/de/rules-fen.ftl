### A cause follows a colon, and is a whole sentence, so it starts with a capital.

fen-error = Ungültige FEN ({ $field }): { $cause }.
fen-field-placement = Figurenstellung
fen-field-side-to-move = Zugrecht
fen-field-castling = Rochaderechte
fen-field-en-passant = En-passant-Feld
fen-field-halfmove-clock = Halbzugzähler
fen-field-move-number = Zugnummer

fen-empty = Der Text ist leer
fen-several-positions = Der Text enthält mehrere Stellungen; gib eine an
fen-rank-count = Nötig sind 8 Reihen mit / dazwischen, nicht { $count }
fen-unknown-letter = Reihe { $rank } enthält „{ $letter }“, was weder eine Figur (auf Englisch) noch eine Zahl von 1 bis 8 ist
fen-rank-width = Reihe { $rank } („{ $text }“) hat { $count ->
    [one] { $count } Feld
   *[other] { $count } Felder
}, nicht 8
fen-adjacent-digits = Reihe { $rank } („{ $text }“) hat zwei Ziffern hintereinander; schreibe ihre Summe
fen-no-turn = Es fehlt; ergänze w oder b nach der Figurenstellung
fen-bad-turn = „{ $text }“ ist weder w noch b
fen-bad-castling = „{ $text }“ ist weder -, noch besteht es aus KQkq oder den Linien von Türmen
fen-repeated-right = „{ $text }“ enthält { $letter } zweimal
fen-two-rights = „{ $text }“ gibt { rules-color } zwei Rechte am { rules-wing }
fen-bad-en-passant = „{ $text }“ ist weder ein Feld noch -
fen-bad-counter = „{ $text }“ ist keine ganze Zahl von 0 bis { $limit }
fen-extra-field = Sie ist die letzte Angabe, aber danach folgt „{ $text }“

fen-no-king = { rules-color } hat keinen König
fen-several-kings = { rules-color } hat { $count } Könige und darf nur einen haben
fen-pawn-on-last-rank = { rules-color } hat einen Bauern auf { $square }, und kein Bauer kann auf der ersten oder achten Reihe stehen
fen-too-many-pawns = { rules-color } hat { $count } Bauern und beginnt mit 8
fen-too-many-pieces = { rules-color } hat zu viele Figuren: Bauern ({ $pawns }) und umgewandelte Figuren ({ $promoted }) ergeben mehr als 8
fen-kings-adjacent = Die Könige stehen nebeneinander
fen-wrong-side-in-check = { rules-color } steht von { $squares } aus im Schach, aber am Zug ist { $mover ->
   *[White] Weiß
    [Black] Schwarz
}
fen-impossible-check = { rules-color } steht von { $squares } aus im Schach, und kein Zug gibt diese Schachs zugleich
fen-check-before-double-step = Laut En-passant-Feld war der letzte Zug { $from }-{ $to }, aber { rules-color } stand schon davor von { $square } aus im Schach

fen-no-castling-field = Die FEN hat keine Angabe zur Rochade, also darf niemand rochieren.
fen-right-dropped = Das Rochaderecht { $letter } wurde gestrichen: { $reason }.
fen-chess960-right-dropped = { fen-right-dropped } In Schach960 würde es gelten.
fen-en-passant-dropped = Das En-passant-Feld { $square } wurde gestrichen: Kein Bauer von { rules-color } kann es gerade überquert haben.

fen-king-off-square = Der König von { rules-color } steht nicht auf { $square }
fen-king-off-rank = Der König von { rules-color } steht nicht auf der { $rank }. Reihe
fen-no-rook-on-side = { rules-color } hat keinen Turm am { rules-wing }
fen-no-rook-on-square = { rules-color } hat keinen Turm auf { $square }
fen-rook-off-corner = Der Turm auf { $square } steht nicht in einer Ecke

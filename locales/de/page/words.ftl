role-title = { role }
game-count = { $count ->
    [one] { $count } Partie
   *[other] { $count } Partien
}
move-count = { $count ->
    [one] { $count } Zug
   *[other] { $count } Züge
}
dismiss = Schließen
reload = Neu laden
undo = Rückgängig
try-again = Noch einmal
show-more = Mehr zeigen
download = Herunterladen
none = Ohne
accuracy = Präzision
thinking = Denkt nach…
chess960 = Schach960
game-over = Die Partie ist zu Ende.
clock-speed = { $speed ->
    [bullet] Bullet
    [blitz] Blitz
    [rapid] Schnell
   *[classical] Klassisch
}

copied = { copied-thing } wurde kopiert.
not-copied = Der Browser hat das Kopieren verweigert. { copied-thing } ist markiert, sodass du selbst kopieren kannst.
copied-thing = { $what ->
    [fen] Die FEN
    [pgn] Das PGN
    [invitation] Die Einladung
   *[link] Der Link
}

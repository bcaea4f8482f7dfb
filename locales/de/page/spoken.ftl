spoken-move = { $kind ->
    [pass] { side } setzt aus.
    [kingside] { side } rochiert kurz{ spoken-ending }
    [queenside] { side } rochiert lang{ spoken-ending }
    [en-passant] { side }er Bauer { $from } schlägt en passant auf { $to }{ spoken-ending }
    [capture] { piece-title } { $from } schlägt { spoken-captured } auf { $to }{ spoken-promotion }{ spoken-ending }
   *[move] { piece-title } { $from } nach { $to }{ spoken-promotion }{ spoken-ending }
}
spoken-captured = { $captured ->
    [n] den Springer
    [b] den Läufer
    [r] den Turm
    [q] die Dame
   *[p] den Bauern
}
spoken-promotion = { $promotion ->
    [n] , wird zum Springer
    [b] , wird zum Läufer
    [r] , wird zum Turm
    [q] , wird zur Dame
   *[none] { "" }
}
spoken-ending = { $gives ->
    [check] , Schach.
    [checkmate] , Schachmatt.
   *[none] { "." }
}
spoken-start = Die Ausgangsstellung.

spoken-undone = Zurückgenommen. Der letzte Zug ist jetzt: { $move }
spoken-undone-to-start = Zurückgenommen. Die Ausgangsstellung.
spoken-edited = Die Züge wurden geändert. { $move }
spoken-premove = Vorauszug von { $from } nach { $to }. Escape bricht ihn ab.
spoken-draw-offer = { side } bietet Remis an.
spoken-flipped = { side } ist unten.
spoken-two-players = Eine Partie für zwei Spieler.
spoken-game = Eine Partie: { $white } mit Weiß, { $black } mit Schwarz.
spoken-analysis-of = Analyse von { $white } gegen { $black }.
spoken-analysis = Ein Analysebrett.
spoken-low-time = { $count ->
    [one] Noch { $count } Sekunde.
   *[other] Noch { $count } Sekunden.
}

spoken-selected = { piece-title } auf { $square } ausgewählt.
spoken-no-moves = { $selected } Keine Züge.
spoken-moves = { $selected } Züge: { $moves }.
spoken-premoves = { $selected } Vorauszüge: { $moves }.
spoken-target = { $kind ->
    [capture] schlagen auf { $to }
    [castle] rochieren auf { $to }
   *[move] { $to }
}
spoken-deselected = Auswahl aufgehoben.
spoken-promotion-cancelled = Umwandlung abgebrochen.

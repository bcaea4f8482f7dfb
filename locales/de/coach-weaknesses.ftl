weakness-loose-piece = { $move } lässt { coach-piece.den } ungedeckt.
weakness-shut-in-bishop = { $move } sperrt { coach-piece.den } ein.
weakness-bad-bishop = { $move } lässt auf { $square } einen schlechten Läufer zurück, hinter { coach-pawns } auf seiner eigenen Farbe.
weakness-offside-piece = { $role ->
    [knight] { $move } stellt den Springer an den Rand, wo er wenig leistet.
   *[other] { $move } stellt { coach-role.den } ins Abseits, an den Brettrand.
}
weakness-passive-piece = { $role ->
    [bishop] { $move } lässt dem Läufer auf seinen neuen Diagonalen wenig zu tun.
    [knight] { $move } schickt den Springer auf ein passives Feld.
   *[other] { $move } ist zu passiv, denn { coach-role.der } hat dort wenig zu tun.
}
weakness-leaves-file = { $move } gibt die offene { $file }-Linie her.
weakness-lifts-pin = { $move } entlässt { coach-piece.den } aus der Fesselung.
weakness-lifts-blockade = { $move } zieht { coach-role.den } vom Freibauern auf { $square } ab, der nun vorrücken kann.

weakness-overextended-pawn = { $move } schiebt den Bauern so weit vor, dass ihn auf { $square } kein anderer Bauer stützen kann.
weakness-weak-pawns = { $move } beschert { coach-side } { coach-flaw }.
weakness-hole = { $move } schafft auf { $post } ein Loch für { coach-piece.den }: Kein Bauer kann dieses Feld je wieder decken.
weakness-closes-position = { $move } löst die Spannung auf und nimmt den Druck von { coach-piece.dem }.
weakness-releases-tension = { $move } löst die Spannung durch den Abtausch auf { $square } zu früh auf.
weakness-gives-up-centre = { $move } überlässt das Zentrum den Bauern von { coach-side }.
weakness-gives-passed-pawn = { $move } gibt { coach-side } einen Freibauern auf { $square }.

weakness-weak-shelter = { $move } lockert die Bauern um { coach-piece.den }.
weakness-exposes-king = { $move } öffnet eine Linie gegen { coach-piece.den }.
weakness-weak-back-rank = { $move } lässt die Grundreihe ohne Turm oder Dame, und { coach-piece } hat kein Luftloch.
weakness-lost-castling = { $move } gibt das Rochaderecht auf.
weakness-king-in-centre = { $move } lässt { coach-piece.den } zu lange in der Mitte.
weakness-opens-centre = { $move } öffnet das Zentrum, obwohl der König noch dort steht und weniger Figuren entwickelt sind.
weakness-castles-into-danger = { $move } rochiert in die Gefahr hinein: Auf diesem Flügel ist der König leicht anzugreifen.
weakness-deserts-king = { $move } zieht { coach-role.den } von der Verteidigung des Königs auf { $square } ab.

weakness-early-queen = { $move } bringt die Dame früh heraus, obwohl { pieces-at-home }.
weakness-neglects-development = { $way ->
   *[wing-pawn] { $move } verwendet Zeit auf einen Bauernzug, obwohl { pieces-at-home }.
    [same-piece] { $move } zieht { coach-role.den } noch einmal, obwohl { pieces-at-home }.
    [pawn-grab] { $move } geht auf Bauernjagd, obwohl { pieces-at-home }.
    [heavy-piece] { $move } verwendet einen Zug auf { coach-role.den }, obwohl { pieces-at-home }.
}
pieces-at-home = { $count ->
    [one] noch eine Leichtfigur unentwickelt ist
   *[other] noch { coach-count } Leichtfiguren unentwickelt sind
}
weakness-undevelops = { $move } verliert Zeit, denn { coach-role.der } steht wieder auf dem Ausgangsfeld.
weakness-chases-piece = { $move } treibt { coach-piece.den } nur auf ein besseres Feld, mit { $reply }.
weakness-idle-check = { $move } ist ein Schach, das nach { $reply } zu nichts führt.

weakness-trades-attacker = { $move } entlastet den gegnerischen König, weil { coach-piece } durch den Abtausch aus dem Angriff verschwindet.
weakness-trades-defender = { $move } gibt { coach-piece.den } her, und ohne { coach-role.ihn } sind die Felder um den König schwach.
weakness-trades-active-piece = { $move } tauscht { $role ->
    [queen] die starke Dame
   *[other] den starken { coach-role.object }
} auf { $square } gegen { $other-role ->
    [queen] die weniger nützliche Dame
   *[other] den weniger nützlichen { coach-other-role.object }
} auf { $other-square }.
weakness-trades-behind = { $move } tauscht { coach-piece.den } ab, und Abtausch nützt der Seite mit Materialvorteil.
weakness-trades-into-ending = { $move } tauscht { coach-piece.den } ab, und das verbleibende Endspiel begünstigt den Gegner.
weakness-lost-bishop-pair = { $move } gibt das Läuferpaar auf.
weakness-weak-colour = { $shade ->
   *[light] { $move } gibt den guten Läufer her und schwächt die weißen Felder.
    [dark] { $move } gibt den guten Läufer her und schwächt die schwarzen Felder.
}
weakness-helps-recapture = { $move } hilft dem Gegner: { $reply } schlägt zurück und bringt { coach-role.den } ins Spiel.
weakness-opens-file = { $move } hilft dem Gegner: { $reply } schlägt zurück und öffnet dem Turm die { $file }-Linie.

care-guard = { $remedy } würde für Deckung sorgen.
care-air = { $remedy } würde ihm Luft verschaffen.
care-weak-pawns = Darum werden sich die Figuren kümmern müssen.
care-weak-shelter = Lass eine Figur zum Schutz des Königs zu Hause.
care-hole = Behalte { coach-role.den } im Auge, oder tausche { coach-role.ihn } ab.
care-lost-castling = Der König muss sich zu Fuß in Sicherheit bringen.
care-shut-in-bishop = Er wird einen anderen Ausweg brauchen.
care-early-queen = Hole als Nächstes die Entwicklung nach.
care-lost-bishop-pair = Halte die Stellung geschlossen.

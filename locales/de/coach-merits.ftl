merit-draws = { $reason ->
    [stalemate] { subject } setzt patt{ stop }
    [fifty-moves] { subject } macht remis nach der 50-Züge-Regel{ stop }
    [threefold-repetition] { subject } macht remis durch Stellungswiederholung{ stop }
   *[insufficient-material] { subject } lässt zu wenig Material zum Mattsetzen übrig{ stop }
}
merit-perpetual-check = { subject } hält remis durch Dauerschach{ stop }
merit-threatens = { subject } droht, mit { $threat } { $material } zu gewinnen.
merit-threatens-promotion = { subject } droht, mit { $threat } umzuwandeln.
merit-threatens-long-mate = { subject } droht Matt in { $moves }, beginnend mit { $threat }.
merit-threatens-mate = { subject } droht { $threat }{ stop }
merit-parries = { subject } pariert die Drohung { $threat }{ stop }
merit-recaptures = { subject } schlägt auf { $square } zurück{ stop }
merit-trades-like = { $ahead ->
   *[false] { subject } tauscht { merit-traded-pair }{ stop }
    [true] { subject } tauscht bei Materialvorteil { merit-traded-pair }{ stop }
}
merit-traded-pair = { $role ->
    [queen] die Damen
   *[other] ein Paar { coach-role.plural }
}
merit-trades = { $ahead ->
   *[false] { subject } tauscht { coach-role.den } gegen { coach-other-role.einen }{ stop }
    [true] { subject } tauscht bei Materialvorteil { coach-role.den } gegen { coach-other-role.einen }{ stop }
}
merit-takes = { subject } schlägt { coach-piece.den }{ stop }
merit-offers-trade = { subject } bietet den Abtausch der { coach-role.plural } an{ stop }
merit-blocks-check = { subject } blockt das Schach { coach-piece.des } ab{ stop }
merit-leaves-check = { subject } geht aus dem Schach{ stop }
merit-checks = { subject } gibt Schach{ stop }
merit-escapes = { subject } bringt { coach-role.den } vor { coach-other-piece.dem } in Sicherheit{ stop }
merit-defends = { subject } deckt { coach-piece.den }{ stop }
merit-attacks = { $role ->
    [pawn] { subject } greift { coach-piece.den } an{ stop }
   *[other] { subject } greift { coach-piece.den } mit Tempo an{ stop }
}
merit-presses = { subject } setzt { coach-piece.den } unter Druck{ stop }
merit-unpins = { subject } entfesselt { coach-piece.den }{ stop }
merit-sidesteps = { subject } zieht { coach-role.den } aus der Linie { coach-other-piece.des }{ stop }
merit-protects = { subject } schützt { coach-piece.den }{ stop }
merit-prevents = { subject } verhindert { $reply }{ stop }
merit-restrains = { subject } bewacht das Feld vor dem Freibauern auf { $square }{ stop }
merit-tucks = { subject } bringt den König in der Ecke in Sicherheit{ stop }

merit-good-trade = { $gain ->
    [attacker] { subject } entlastet die Verteidigung durch den Abtausch { coach-piece.des }{ stop }
    [defender] { subject } tauscht { coach-piece.den } ab, den besten Verteidiger des Königs{ stop }
   *[active-piece] { $role ->
        [queen] { subject } tauscht die starke Dame auf { $square } ab{ stop }
       *[other] { subject } tauscht den starken { coach-role.object } auf { $square } ab{ stop }
    }
    [bishop-pair] { subject } sichert durch den Abtausch { coach-piece.des } das Läuferpaar{ stop }
    [ending] { subject } tauscht { coach-piece.den } ab, um ein besseres Endspiel zu erreichen{ stop }
    [lead] { subject } tauscht { coach-piece.den } ab, wie es die Seite mit Vorteil tun sollte{ stop }
}
merit-good-knight = { subject } stellt einen guten Springer gegen den schlechten Läufer auf { $square }, den seine eigenen Bauern einsperren{ stop }
merit-avoids-trade = { subject } behält { coach-role.den }{ stop }

merit-drives-back = { subject } drängt { coach-piece.den } zurück{ stop }
merit-pins = { subject } fesselt { coach-piece.den } an { coach-other-piece.den }{ stop }
merit-piles-on = { $role ->
    [queen] { subject } verstärkt den Druck auf die gefesselte Dame auf { $square }{ stop }
   *[other] { subject } verstärkt den Druck auf den gefesselten { coach-role.object } auf { $square }{ stop }
}
merit-stops-castling = { $forced ->
   *[true] { subject } zwingt { coach-piece.den } zu ziehen, sodass er nie mehr rochieren kann{ stop }
    [false] { subject } gibt { coach-piece.dem } Schach, dessen beste Verteidigung die Rochade aufgibt{ stop }
}
merit-holds-king = { subject } beherrscht { $post }, sodass { coach-piece } nicht rochieren kann{ stop }
merit-hunts-king = { subject } treibt { coach-piece.den } weiter ins Freie{ stop }
merit-opens-king = { subject } reißt die Bauern vor { coach-piece.dem } auf{ stop }
merit-starts-attack = { subject } geht auf den König los, gefolgt von { $moves }{ stop }

merit-castles = { $count ->
    [0] { subject } bringt mit der Rochade den Turm ins Spiel{ stop }
    [1] { subject } bringt mit der Rochade den Turm ins Spiel{ stop }
   *[other] { subject } bringt den König hinter { coach-pawns } in Sicherheit{ stop }
}
merit-prepares-castling = { subject } macht den Weg für die { coach-wing.castling }e Rochade frei{ stop }
merit-develops = { subject } entwickelt { coach-role.den }{ stop }
merit-frees = { subject } öffnet eine Linie für { $pieces }{ stop }
merit-connects-rooks = { subject } verbindet die Türme{ stop }
merit-controls = { subject } kontrolliert { $squares } im Zentrum{ stop }
merit-besieges = { subject } führt { coach-role.den } in den Angriff auf { coach-other-piece.den }{ stop }
merit-guards-king = { subject } holt { coach-role.den } zur Verteidigung { coach-other-piece.des } heran{ stop }
merit-invades = { subject } dringt mit { coach-role.dem } in die gegnerische Stellung ein{ stop }
merit-outpost = { subject } stellt { coach-role.den } auf einen Vorposten, von dem { coach-role.ihn } kein Bauer vertreiben kann{ stop }
merit-blockades = { subject } blockiert den Freibauern auf { $square }{ stop }
merit-open-file = { subject } besetzt die offene { $file }-Linie{ stop }
merit-half-open-file = { subject } besetzt die halboffene { $file }-Linie{ stop }
merit-doubles-rooks = { subject } verdoppelt die Türme auf der { $file }-Linie{ stop }
merit-seventh-rank = { $color ->
   *[White] { subject } dringt auf der siebten Reihe ein{ stop }
    [Black] { subject } dringt auf der zweiten Reihe ein{ stop }
}
merit-backs-passed-pawn = { subject } stellt den Turm hinter den Freibauern auf { $square }{ stop }
merit-activates = { $idle ->
    [true] { $role ->
        [queen] { subject } bringt die untätige Dame ins Spiel{ stop }
       *[other] { subject } bringt den untätigen { coach-role.object } ins Spiel{ stop }
    }
   *[false] { subject } stellt { coach-role.den } auf ein aktiveres Feld{ stop }
}
merit-centralises = { subject } führt den König zum Zentrum{ stop }
merit-approaches = { subject } bringt den König näher an den Freibauern auf { $square }{ stop }
merit-prepares = { subject } bereitet { $next } vor{ stop }
merit-reroutes = { subject } schickt { coach-role.den } auf den Weg zum starken Feld { $square }{ stop }

merit-occupies-centre = { subject } stellt einen Bauern ins Zentrum{ stop }
merit-challenges = { $aim ->
    [castled-king] { subject } hebelt gegen { coach-piece.den }, um Linien gegen den König zu öffnen{ stop }
    [central-king] { subject } hebelt gegen { coach-piece.den }, um das Zentrum zu öffnen, solange der gegnerische König noch dort steht{ stop }
    [minority] { subject } führt den Minoritätsangriff gegen { coach-piece.den } durch, damit ein schwacher Bauer zurückbleibt{ stop }
    [chain] { subject } greift { coach-piece.den } an, um die Bauernkette zu untergraben{ stop }
    [centre] { subject } stößt im Zentrum gegen { coach-piece.den } vor{ stop }
    [passed-pawn] { subject } hebelt gegen { coach-piece.den }, um einen Freibauern zu bilden{ stop }
    [cramp] { subject } greift den einengenden Bauern auf { $square } an{ stop }
   *[lines] { subject } hebelt gegen { coach-piece.den }, um den Figuren Linien zu öffnen{ stop }
}
merit-keeps-tension = { subject } hält die Spannung aufrecht{ stop }
merit-makes-passed-pawn = { subject } bildet einen Freibauern{ stop }
merit-pushes-passed-pawn = { $count ->
    [one] { subject } schiebt den Freibauern vor, dem noch ein Schritt zur Umwandlung fehlt{ stop }
   *[other] { subject } schiebt den Freibauern vor, dem noch { coach-count } Schritte zur Umwandlung fehlen{ stop }
}
merit-spoils-pawns = { subject } beschert { coach-side } { coach-flaw }{ stop }
merit-luft = { subject } schafft dem König ein Luftloch auf { $square }{ stop }
merit-denies = { subject } verwehrt { coach-piece.dem } das Feld { $post }{ stop }
merit-storms = { subject } beginnt einen Bauernsturm gegen { coach-piece.den }{ stop }
merit-gains-space = { $wing ->
    [queenside] { subject } gewinnt Raum am Damenflügel{ stop }
   *[centre] { subject } gewinnt Raum im Zentrum{ stop }
    [kingside] { subject } gewinnt Raum am Königsflügel{ stop }
}

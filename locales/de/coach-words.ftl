### The attributes are a piece with each article that it takes, named after the masculine one.
### Only the queen is feminine, and Bauer becomes Bauern outside the nominative.

coach-side = { $color ->
   *[White] Weiß
    [Black] Schwarz
}
coach-role = { $role ->
   *[pawn] Bauer
    [knight] Springer
    [bishop] Läufer
    [rook] Turm
    [queen] Dame
    [king] König
}
    .object = { $role ->
        [pawn] Bauern
       *[other] { coach-role }
    }
    .plural = { $role ->
       *[pawn] Bauern
        [knight] Springer
        [bishop] Läufer
        [rook] Türme
        [queen] Damen
        [king] Könige
    }
    .der = { $role ->
        [queen] die Dame
       *[other] der { coach-role }
    }
    .den = { $role ->
        [queen] die Dame
       *[other] den { coach-role.object }
    }
    .dem = { $role ->
        [queen] der Dame
       *[other] dem { coach-role.object }
    }
    .des = { $role ->
        [queen] der Dame
        [pawn] des Bauern
       *[other] des { coach-role }s
    }
    .einen = { $role ->
        [queen] eine Dame
       *[other] einen { coach-role.object }
    }
    .er = { $role ->
        [queen] sie
       *[other] er
    }
    .ihn = { $role ->
        [queen] sie
       *[other] ihn
    }
coach-other-role = { $other-role ->
   *[pawn] Bauer
    [knight] Springer
    [bishop] Läufer
    [rook] Turm
    [queen] Dame
    [king] König
}
    .object = { $other-role ->
        [pawn] Bauern
       *[other] { coach-other-role }
    }
    .der = { $other-role ->
        [queen] die Dame
       *[other] der { coach-other-role }
    }
    .den = { $other-role ->
        [queen] die Dame
       *[other] den { coach-other-role.object }
    }
    .dem = { $other-role ->
        [queen] der Dame
       *[other] dem { coach-other-role.object }
    }
    .des = { $other-role ->
        [queen] der Dame
        [pawn] des Bauern
       *[other] des { coach-other-role }s
    }
    .einen = { $other-role ->
        [queen] eine Dame
       *[other] einen { coach-other-role.object }
    }
coach-wing = { $side ->
   *[kingside] Königsflügel
    [queenside] Damenflügel
}
    .castling = { $side ->
       *[kingside] kurz
        [queenside] lang
    }
coach-count = { $count ->
    [0] keine
    [1] ein
    [2] zwei
    [3] drei
    [4] vier
    [5] fünf
    [6] sechs
    [7] sieben
    [8] acht
    [9] neun
   *[other] { $count }
}
# In the dative.
coach-pawns = { $count ->
    [0] keinem Bauern
    [one] einem Bauern
   *[other] { coach-count } Bauern
}
# In the accusative.
coach-points = { $count ->
    [one] einen Punkt
   *[other] { coach-count } Punkte
}
coach-piece = { coach-role.der } auf { $square }
    .den = { coach-role.den } auf { $square }
    .dem = { coach-role.dem } auf { $square }
    .des = { coach-role.des } auf { $square }
coach-other-piece = { coach-other-role.der } auf { $other-square }
    .den = { coach-other-role.den } auf { $other-square }
    .dem = { coach-other-role.dem } auf { $other-square }
    .des = { coach-other-role.des } auf { $other-square }
# Every list of pieces stands in the accusative, as flaws and material do.
coach-listed-piece = { coach-piece.den }
coach-flaw = { $flaw ->
   *[doubled] einen Doppelbauern auf der { $file }-Linie
    [isolated] einen isolierten Bauern auf { $square }
    [backward] einen rückständigen Bauern auf { $square }
}

material-points = { coach-points } an Material
material-traded = { $won } für { $given }
material-exchange = die Qualität
material-item = { $count ->
    [1] { $role ->
        [queen] die Dame
       *[other] { coach-role.einen }
    }
   *[other] { coach-count } { coach-role.plural }
}

coach-judgement = { $judgement ->
    [forced] Erzwungen
    [great] Starker Zug
    [best] Bester Zug
   *[good] Guter Zug
    [inaccuracy] Ungenauigkeit
    [mistake] Fehler
    [blunder] Grober Fehler
}

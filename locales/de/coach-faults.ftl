# In the dative.
fault-target = { $occupied ->
    [true] { coach-other-piece.dem }
   *[false] dem Feld { $other-square }
}

oversight-hangs-piece = { $cover ->
   *[undefended] { $wording ->
       *[0] { $move } stellt { coach-role.den } dorthin, wo { coach-other-piece } { coach-role.ihn } einfach schlagen kann.
        [1] { $move } stellt { coach-role.den } ein, denn { coach-other-piece } greift { coach-role.ihn } an, und nichts deckt { coach-role.ihn }.
    }
    [outnumbered] { $move } stellt { coach-role.den } nach { $square }, wo { coach-role.er } mehr Angreifer als Verteidiger hat.
    [defended] { $move } stellt { coach-role.den } in die Reichweite { coach-other-piece.des }.
}
oversight-takes-guarded = { $move } schlägt { coach-piece.den }, aber { coach-other-piece } deckt dieses Feld.
oversight-leaves-attacked = { $wording ->
   *[0] { $move } lässt { coach-piece.den } im Angriff { coach-other-piece.des } stehen.
    [1] { $move } übersieht den Angriff { coach-other-piece.des } gegen { coach-piece.den }.
}
oversight-ignores-threat = { $wording ->
   *[0] { $move } pariert die Drohung { $threat } nicht.
    [1] { $move } tut nichts gegen die Drohung { $threat }.
}
oversight-unguards = { $occupied ->
    [true] { $last ->
        [true] { $move } zieht den einzigen Verteidiger { coach-other-piece.des } weg.
       *[false] { $move } nimmt { coach-other-piece.dem } einen Verteidiger.
    }
   *[false] Nach { $move } deckt { coach-role.der } das Feld { $other-square } nicht mehr.
}
oversight-blocks-guard = { $move } schneidet { coach-piece.den } von { fault-target } ab.
oversight-opens-line = { $move } öffnet die Linie zwischen { coach-piece.dem } und { fault-target }.
oversight-walks-into = { $motif ->
    [fork] { $move } läuft in eine Gabel.
    [pin] { $move } läuft in eine Fesselung.
    [skewer] { $move } läuft in einen Spieß.
    [discovered-attack] { $move } läuft in einen Abzugsangriff.
   *[other] { $move } macht { coach-role.den } auf { $square } zum Angriffsziel.
}

pressure-threatens-mate = { $moves ->
    [1] { subject } droht Matt durch { $threat }{ stop }
   *[other] { subject } droht Matt in { $moves }, beginnend mit { $threat }{ stop }
}
pressure-attacks-both = { subject } greift { $pieces } zugleich an{ stop }
pressure-chases-king = { subject } beginnt eine Serie von Schachgeboten, die mit { $moves } weitergeht{ stop }
pressure-takes-with-check = { subject } schlägt { coach-piece.den } mit Schach{ stop }

remedy-rescues = { $attacked ->
   *[true] { subject } bringt { coach-role.den } in Sicherheit{ stop }
    [false] { subject } zieht { coach-role.den } rechtzeitig weg{ stop }
}
remedy-escapes-with-check = { subject } rettet { coach-role.den } mit Schach, also mit Tempo{ stop }
remedy-trades-off = { subject } tauscht { coach-role.den } rechtzeitig gegen { coach-other-piece.den }{ stop }
remedy-removes-attacker = { $role ->
    [queen] { subject } schlägt die gefährliche Dame auf { $square }{ stop }
   *[other] { subject } schlägt den gefährlichen { coach-role.object } auf { $square }{ stop }
}
remedy-guards = { $occupied ->
    [true] { subject } deckt { coach-other-piece.den }{ stop }
   *[false] { subject } deckt das Feld { $other-square }{ stop }
}
remedy-keeps-guard = { subject } lässt { coach-piece.den } weiter { $other-square } decken{ stop }
remedy-shields = { subject } versperrt { coach-piece.dem } den Weg nach { $other-square }{ stop }
remedy-answers = { subject } hält gegen { $threat } die Antwort { $answer } bereit{ stop }
remedy-disarms = { $wording ->
   *[0] { subject } entschärft { $threat }{ stop }
    [1] { subject } lässt { $threat } ins Leere laufen{ stop }
}
remedy-stops-mate = { subject } verhindert das Matt{ stop }
remedy-comes-first = Die Reihenfolge zählt: erst { $move }, und dann { $played }.

fault-unexplained = { $partly ->
   *[false] Der Trainer findet keinen einfachen Grund, warum { $move } schlechter ist, und erwartet als Antwort { $line }.
    [true] Das ist nur ein Teil des Grundes, und für den Rest findet der Trainer keine einfache Erklärung.
}
fault-unexplained-ending = Der Trainer findet keinen einfachen Grund, warum { $move } schlechter ist.

threat-mate = { coach-side } droht { $move }.
threat-check = { coach-side } steht im Schach durch { $pieces }.
threat-answer = { $comparison ->
   *[best] { answer-way } ist am besten
    [as-good] { answer-way } ist etwa gleich gut
    [worse] { answer-way } ist schlechter
    [much-worse] { answer-way } ist viel schlechter
}
answer-way = { $defence ->
    [defend] Die Verteidigung mit { $move }
    [move-away] Das Ausweichen mit { $move }
    [exchange] Das Schlagen des Angreifers mit { $move }
    [counterattack] Der Gegenangriff mit { $move }
   *[other] Der Zug { $move }
}
answer-holds = { threat-answer }.
answer-allows-mate = { threat-answer } und erlaubt { $reply }.

survey-material-lead = { coach-side } hat { coach-points } mehr an Material.
survey-kings-alike = Kein König steht viel offener als der andere.
survey-exposed-king = Der König von { coach-side } steht offener, mit { $signs }.
survey-shelter = { coach-pawns } vor sich
survey-files-at-king = { $count ->
    [one] einer offenen Linie gegen sich
   *[other] { coach-count } offenen Linien gegen sich
}
survey-attackers = { $count ->
    [one] einem Angreifer auf seine Nachbarfelder
   *[other] { coach-count } Angreifern auf seine Nachbarfelder
}
survey-undeveloped = { $count ->
    [4] { coach-side } hat noch keinen Springer und keinen Läufer entwickelt.
   *[other] { coach-side } muss noch { $pieces } entwickeln.
}
survey-passed-pawn = { coach-side } hat einen Freibauern auf { $square }.
survey-listed-file = { $file }-
survey-open-files = { $open-count ->
    [0] Die { half-open-files }.
   *[other] { $half-count ->
        [0] Die { open-files }.
       *[other] Die { open-files }, und die { half-open-files }.
    }
}
open-files = { $open-count ->
    [one] { $open }Linie ist offen
   *[other] { $open }Linie sind offen
}
half-open-files = { $half-count ->
    [one] { $half }Linie ist für { coach-side } halboffen
   *[other] { $half }Linie sind für { coach-side } halboffen
}
survey-worst-piece = { $count ->
    [0] Am schlechtesten steht bei { coach-side } { coach-piece }, denn { coach-role.er } erreicht kein einziges Feld.
    [one] Am schlechtesten steht bei { coach-side } { coach-piece }, denn { coach-role.er } erreicht nur ein Feld.
   *[other] Am schlechtesten steht bei { coach-side } { coach-piece }, denn { coach-role.er } erreicht nur { coach-count } Felder.
}

plan = Der Plan von { coach-side }: { $stages }.
plan-after-reply = Wenn { coach-side } auf { $move } mit { $reply } antwortet: { $stages }.
plan-stage = mit { $moves } { plan-goal }
plan-stages = { $earlier }, dann { $next }
plan-goal = { $goal ->
    [mate] das Matt erzwingen
    [win-material] Material gewinnen
    [draw] das Remis halten
    [develop] die Figuren entwickeln
    [castle] den König in Sicherheit bringen
    [centre] um das Zentrum kämpfen
    [attack] den König angreifen
    [passed-pawn] auf den Freibauern spielen
    [pawn-play] Raum gewinnen
    [activate] die Figuren aktivieren
    [harass] Drohungen aufstellen
    [king-walk] den König ins Spiel bringen
    [trade] den Schlagabtausch klären
    [consolidate] die Stellung verteidigen
    [minority-attack] den Minoritätsangriff durchführen
    [pawn-break] einen Bauernhebel ansetzen
    [weak-pawn] den schwachen Bauern belagern
    [blockade] den Freibauern stoppen
    [open-file] die offene Linie nutzen
    [simplify] Figuren tauschen
   *[manoeuvre] lavieren
}
plan-kept = { $count ->
    [0] Der Plan bleibt: { plan-goal }. Als Nächstes kommt { $move }.
   *[other] Der Plan bleibt: { plan-goal }. Als Nächstes kommt { $move }, gefolgt von { $moves }.
}
plan-postponed = Der Plan bleibt: { plan-goal }. Aber zuerst kommt { $move }.
plan-unfounded = Der Plan ändert sich, weil die Stellung ihn nicht mehr verlangt.
plan-done = Der bisherige Plan ist ausgeführt.
plan-waits = Der Plan muss wegen des Schachs warten.
plan-outdated = Der Plan ändert sich, weil sein nächster Zug nicht mehr zu den besten gehört.
plan-yields-to-tactic = Der Plan ändert sich, weil es jetzt eine Taktik gibt.
plan-yields-to-mate = Der Plan ändert sich, denn { coach-side } droht { $move }.
plan-yields-to-event = { $event ->
   *[castling] Der Plan ändert sich, weil { coach-side } rochiert hat.
    [pawn-trade] Der Plan ändert sich, weil { coach-side } die Bauernstruktur verändert hat.
    [queen-capture] Der Plan ändert sich, weil { coach-side } die Dame geschlagen hat.
    [pawn-break] Der Plan ändert sich, weil { coach-side } auf { $square } einen Bauernhebel angesetzt hat.
    [outpost] Der Plan ändert sich, weil { coach-side } den Vorposten auf { $square } besetzt hat.
}

hint-mate = Es gibt ein Matt in { $moves }.
hint-material = Es gibt Material zu gewinnen.
hint-motif = { $motif ->
    [fork] Suche eine Gabel.
    [pin] Suche eine Fesselung, die du ausnutzen kannst.
    [skewer] Suche einen Spieß.
    [discovered-attack] Suche einen Abzugsangriff.
    [hanging-piece] Etwas ist ungedeckt.
    [trapped-piece] Einer gegnerischen Figur gehen die Felder aus.
    [deflection] Lenke einen Verteidiger ab.
    [overloading] Eine gegnerische Figur hat zu viel zu decken.
    [removing-defender] Beseitige einen Verteidiger.
    [interference] Verstelle einem Verteidiger die Linie.
    [attraction] Lenke eine Figur auf ein schlechtes Feld.
    [intermezzo] Das Zurückschlagen kann warten.
    [double-check] Suche ein Doppelschach.
    [second-target] Suche zwei Drohungen auf einmal.
    [last-retreat] Eine gegnerische Figur hat nur ein Rückzugsfeld.
    [promotion] Ein Bauer kann sich umwandeln.
   *[other] { hint-material }
}
hint-check = Finde den besten Weg aus dem Schach.
hint-threat = Schau, was dein Gegner droht.
hint-quiet = { $topic ->
    [trade] Sieh dir die Schlagzüge und Abtausche an.
    [draw] Suche ein Remis.
    [centre] Denk an das Zentrum.
    [development] Denk an die Entwicklung.
    [king-safety] Denk an die Sicherheit deines Königs.
    [attack] Wende dich dem gegnerischen König zu.
    [tempo] Finde einen Zug, der eine Antwort verlangt.
    [outpost] Finde ein Feld, das kein gegnerischer Bauer angreifen kann.
    [pawn-structure] Denk an die Bauern.
    [defence] Mach deine Stellung sicherer.
   *[other] Verbessere deine Stellung in Ruhe.
}
hint-piece = Sieh dir { coach-piece.den } an.

retry = { $grade ->
    [best] Ja, { $move } ist der beste Zug.
    [right] Ja, { $move } ist ein guter Zug.
    [better] { $move } ist besser als { $mistake }, aber es gibt einen stärkeren Zug.
   *[wrong] Nein, { $move } ist nicht wirklich besser als { $mistake }.
    [same] { $move } ist der Partiezug. Suche einen anderen.
}
retry-holds-out = Ja, { $move } hält länger stand, auch wenn die Partie verloren ist.
review-other-game = Diese Auswertung gehört zu einer anderen Partie.
review-other-parts = Das sind nicht die Teile der Auswertung dieser Partie.

mark-verdict = { coach-judgement }.
mark-turning-point = { coach-judgement }, und ein Wendepunkt.
mark-line = Kibitzers Variante.
mark-story = Kibitzers Bericht: „{ $story }“
mark-opening = Theoriezug ({ $opening }).
mark-book = Theoriezug.
mark-left-book = Ende der Theorie.
mark-earlier = Vor der Auswertung mit { $sign } markiert.

right-never-moved = Die Züge der Partie zeigen, dass der König auf { $king } und der Turm auf { $rook } nie gezogen haben.
right-given = Die FEN gibt dem König auf { $king } und dem Turm auf { $rook } das Recht, und keiner von beiden hat seither gezogen.
right-denied = Laut FEN haben der König auf { $king } und der Turm auf { $rook } das Recht verloren.
right-unknown = Die FEN hat keine Angabe zur Rochade, daher ist unbekannt, ob der König auf { $king } und der Turm auf { $rook } gezogen haben.
right-impossible = Das Recht ist verloren, wie die FEN zeigt, denn { right-lack }.
right-misclaimed = Die FEN behauptet dieses Recht, aber { right-lack }.
right-lack = { $lack ->
   *[king-on-square] der König steht nicht auf { $square }
    [king-on-first-rank] der König steht nicht auf seiner Grundreihe
    [rook-on-side] am { coach-wing } steht kein Turm auf der Grundreihe
    [rook-on-square] { coach-side } hat keinen Turm auf { $square }
}
right-without-rook = Die FEN behauptet ein Recht am { coach-wing }, aber für keinen Turm, der rochieren kann.
right-lost = { $cause ->
   *[castled] Das Recht endete, als { coach-side } mit { right-numbered-move } rochierte.
    [rook-captured] Das Recht ging verloren, als { right-numbered-move } den Turm auf { $square } schlug.
    [king-moved] Das Recht ging verloren, als der König mit { right-numbered-move } das Feld { $square } verließ.
    [rook-moved] Das Recht ging verloren, als der Turm mit { right-numbered-move } das Feld { $square } verließ.
}
right-lost-for-good = { right-lost } Die Rückkehr dorthin stellt es nicht wieder her.
right-numbered-move = { $color ->
   *[White] { $number }. { $move }
    [Black] { $number }... { $move }
}

condition-game-over = Die Partie ist zu Ende.
condition-turn = { coach-side } ist am Zug.
condition-check = { $count ->
    [0] Der König steht nicht im Schach.
   *[other] Der König steht im Schach durch { $pieces }.
}
condition-king-away = Der König steht nicht auf seinem Ausgangsfeld, also gibt es keinen Weg zu prüfen.
condition-rook-missing = Es gibt keinen Turm, also gibt es keinen Weg zu prüfen.
condition-way-clear = { $count ->
    [0] König und Turm brauchen keine anderen Felder.
   *[other] Der Weg über { $squares } ist frei.
}
condition-way-blocked = Der Weg ist durch { $pieces } versperrt.
condition-walk-safe = { $count ->
    [0] Der König überquert kein Feld.
   *[other] { $lands ->
       *[false] Der König würde { $squares } überqueren, wo keine gegnerische Figur angreift.
        [true] Der König würde auf { $squares } landen, wo keine gegnerische Figur angreift.
    }
}
condition-walk-attacked = { $lands ->
   *[false] Der König müsste über { $attacks }.
    [true] Der König käme nach { $attacks }.
}
condition-attack = { $square }, das durch { $pieces } angegriffen ist
condition-attacks = { $earlier }, und { $next }

castle-testing-reply = Die kritische Antwort ist { $move }, berechnet bis Tiefe { $depth }.
castle-comparison = { $castles ->
    [true] Die andere Rochade, { $move }, kommt auf { $eval } gegenüber { $against }
   *[false] Der beste andere Zug, { $move }, kommt auf { $eval } gegenüber { $against }
}
castle-alternative = { castle-comparison }.
castle-effect = Vorher und nachher: { $shelter-before } und { $shelter-after } Bauern vor dem König, { $lines-before } und { $lines-after } Linien gegen ihn, { $scope-before } und { $scope-after } Felder für den Turm.
castle-summary = { $state ->
    [done] { coach-side } hat { coach-wing.castling } rochiert.
    [repeated] { coach-side } hat schon rochiert und kann es nicht noch einmal.
    [played] { coach-side } rochiert { coach-wing.castling }, und { castle-verdict }.
    [by-hand] König und Turm von { coach-side } sind mit gewöhnlichen Zügen an den { coach-wing } gelangt: Das ist eine künstliche Rochade, keine echte.
    [lost] { coach-side } kann nicht mehr { coach-wing.castling } rochieren.
    [barred] { coach-side } kann jetzt nicht { coach-wing.castling } rochieren.
    [undetermined] { coach-side } kann nur { coach-wing.castling } rochieren, wenn König und Turm nie gezogen haben, und { castle-verdict }.
   *[legal] { coach-side } kann { coach-wing.castling } rochieren, und { castle-verdict }.
}
castle-verdict = { $verdict ->
    [favourable] das ist eine gute Idee
    [neutral] das ist spielbar
    [unfavourable] das ist nicht ratsam
   *[unresolved] die Berechnung ist nicht tief genug, um zu sagen, ob das ratsam ist
}

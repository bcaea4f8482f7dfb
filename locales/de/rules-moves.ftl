### The words for a $role, a $color and a $side, which English prints as they come. The attributes
### are named after the masculine article.

rules-role = { $role ->
   *[pawn] Bauer
    [knight] Springer
    [bishop] Läufer
    [rook] Turm
    [queen] Dame
    [king] König
}
    .object = { $role ->
        [pawn] Bauern
       *[other] { rules-role }
    }
    .plural = { $role ->
       *[pawn] Bauern
        [knight] Springer
        [bishop] Läufer
        [rook] Türme
        [queen] Damen
        [king] Könige
    }
    .ein = { $role ->
        [queen] eine Dame
       *[other] ein { rules-role }
    }
    .einen = { $role ->
        [queen] eine Dame
       *[other] einen { rules-role.object }
    }
    .kein = k{ rules-role.ein }
    .keinen = k{ rules-role.einen }
    .Dein = D{ rules-role.ein }
    .deinen = d{ rules-role.einen }
rules-color = { $color ->
   *[White] Weiß
    [Black] Schwarz
}
rules-wing = { $side ->
   *[kingside] Königsflügel
    [queenside] Damenflügel
}

# Every list of pieces stands in the accusative, after durch.
piece-own = { rules-role.deinen } auf { $square }
piece-enemy = { $role ->
    [queen] die Dame
   *[other] den { rules-role.object }
} auf { $square }

refusal-no-move = Es wurde kein Zug angegeben.
refusal-not-a-move = „{ $text }“ ist kein Zug.
refusal-foreign-letter = { refusal-letter-meaning }.
refusal-letter-meaning = { $letter ->
    [A] A ist der Läufer auf Spanisch und Italienisch
    [C] C ist der Springer auf Spanisch, Französisch, Italienisch und Portugiesisch
    [D] D ist die Dame auf Deutsch, Spanisch, Französisch und in anderen Sprachen
    [E] E ist der Läufer auf Irisch und Walisisch
    [F] F ist der Läufer auf Französisch, Ungarisch und Türkisch
    [G] G ist der Läufer auf Polnisch und Indonesisch
    [H] H ist der Springer auf Ungarisch und die Dame auf Polnisch
    [J] J ist der Springer auf Tschechisch
    [L] L ist der Läufer auf Deutsch, Niederländisch und in den nordischen Sprachen
    [P] P ist der Springer auf Niederländisch
    [S] S ist der Springer auf Deutsch und Polnisch und der Läufer auf Tschechisch
    [T] T ist der Turm auf Deutsch, Spanisch, Französisch und in anderen Sprachen
    [V] V ist der Turm auf Tschechisch und die Dame auf Ungarisch
   *[W] W ist der Turm auf Polnisch
}

refusal-enemy-piece = Auf { $from } steht { rules-role.ein } von { $owner ->
   *[White] Weiß
    [Black] Schwarz
}, und am Zug ist { rules-color }.
refusal-other-piece = Deine Figur auf { $from } ist { $found ->
   *[pawn] ein Bauer
    [knight] ein Springer
    [bishop] ein Läufer
    [rook] ein Turm
    [queen] eine Dame
    [king] ein König
}, { rules-role.kein }.
refusal-empty-square = Auf { $from } steht keine Figur.
refusal-none-on-square = Auf { $from } steht { rules-role.kein }.
refusal-none-on-file = Du hast { rules-role.keinen } auf der { $file }-Linie.
refusal-none-on-rank = Du hast { rules-role.keinen } auf der { $rank }. Reihe.
refusal-no-capturing-pawn = Du hast keinen Bauern, der auf { $to } schlagen könnte.
refusal-none-left = Du hast { rules-role.keinen }.
refusal-ambiguous = Das ist nicht eindeutig: Mehr als { rules-role.ein } kann nach { $to } ziehen. Schreibe { $moves }.

refusal-none-can-go = Du kannst { rules-role.keinen } nach { $to } ziehen.
refusal-already-there = { rules-role.Dein } steht schon auf { $to }.
refusal-wrong-shape = { rules-role.Dein } auf { $from } kann nicht nach { $to } ziehen: { refusal-how-it-moves }.
refusal-wrong-shape-for-all = Deine { rules-role.plural } auf { $squares } können nicht nach { $to } ziehen: { refusal-how-it-moves }.
refusal-how-it-moves = { $role ->
   *[pawn] Ein Bauer zieht ein Feld geradeaus, im ersten Zug auch zwei, und schlägt ein Feld schräg nach vorn
    [knight] Ein Springer zieht in L-Form, zwei Felder in eine Richtung und eines zur Seite
    [bishop] Ein Läufer zieht nur auf Diagonalen
    [rook] Ein Turm zieht nur auf Reihen und Linien
    [queen] Eine Dame zieht nur auf Reihen, Linien und Diagonalen
    [king] Ein König zieht immer nur ein Feld
}
refusal-pawn-backwards = Dein Bauer auf { $from } kann nicht nach { $to } ziehen: Ein Bauer zieht nie rückwärts.
refusal-pawn-sideways = Dein Bauer auf { $from } kann nicht nach { $to } ziehen: Ein Bauer zieht nie seitwärts.
refusal-pawn-late-double-step = Dein Bauer auf { $from } kann nicht nach { $to } ziehen: Den Doppelschritt hat ein Bauer nur in seinem ersten Zug.
refusal-blocked = { $role ->
    [pawn] Dein Bauer auf { $from } ist durch { $blocker } blockiert: Ein Bauer kann nicht springen.
   *[other] { rules-role.Dein } auf { $from } ist durch { $blocker } blockiert: Nur Springer überspringen Figuren.
}
refusal-pawn-faces-enemy = Dein Bauer auf { $from } ist durch { $blocker } blockiert: Ein Bauer kann nicht geradeaus schlagen.
refusal-pawn-faces-own = Dein Bauer auf { $from } ist durch { $blocker } blockiert: Ein Bauer rückt nur auf ein leeres Feld vor.
refusal-own-piece = { rules-role.Dein } auf { $from } kann nicht nach { $to } ziehen: Dort steht { $occupant ->
   *[pawn] dein eigener Bauer
    [knight] dein eigener Springer
    [bishop] dein eigener Läufer
    [rook] dein eigener Turm
    [queen] deine eigene Dame
    [king] dein eigener König
}.
refusal-late-en-passant = Du kannst den Bauern auf { $square } nicht en passant schlagen: Das geht nur im Zug direkt nach seinem Doppelschritt.
refusal-nothing-to-capture = Auf { $to } gibt es nichts zu schlagen: Ein Bauer zieht nur schräg, um zu schlagen.

refusal-kings-adjacent = Dein König kann nicht nach { $to } ziehen: Die beiden Könige dürfen nie nebeneinander stehen.
refusal-king-into-check = Dein König kann nicht nach { $to } ziehen: Er stünde im Schach durch { $attackers }.
refusal-double-check = Dein König steht im Doppelschach durch { $attackers }, also muss er ziehen.
refusal-still-in-check = Dein König steht im Schach durch { $attackers }, und dieser Zug wehrt es nicht ab.
refusal-en-passant-exposes-king = Das Schlagen en passant entfernt auch den Bauern auf { $square }, und dein König stünde im Schach durch { $attackers }.
refusal-pinned = { rules-role.Dein } auf { $from } ist durch { $attackers } an deinen König gefesselt.

refusal-promotion-missing = Gib an, in welche Figur sich dein Bauer auf { $from } umwandelt: { $moves }.
refusal-promotion-wrong = Ein Bauer wandelt sich in Dame, Turm, Läufer oder Springer um, nie in { rules-role.einen }: { $moves }.
refusal-promotion-needless = Dieser Zug wandelt nicht um: Das tut nur ein Bauer, der die letzte Reihe erreicht.

refusal-castling = Du kannst nicht { $side ->
   *[kingside] kurz
    [queenside] lang
} rochieren, denn { $reasons }.
castling-barred-other-rook = das Rochaderecht gehört deinem Turm auf { $rook }
castling-barred-king-moved = dein König hat schon gezogen, also ist das Recht verloren
castling-barred-no-rook = du hast auf dieser Seite keinen Turm, also ist das Recht verloren
castling-barred-rook-gone = du hast keinen Turm auf { $rook }, also ist das Recht verloren
castling-barred-either-moved = das Recht ist verloren, sobald dein König oder der Turm auf { $rook } gezogen hat
castling-barred-in-check = dein König steht im Schach durch { $attackers }
castling-barred-blocked = der Weg ist durch { $pieces } versperrt
castling-barred-crosses-attack = dein König müsste über { $square }, das durch { $attackers } angegriffen ist
castling-barred-lands-on-attack = dein König käme nach { $square }, das durch { $attackers } angegriffen ist

refusal-hint-notation = Schreibe Züge wie e4, { $san }, O-O oder e2e4.
refusal-hint-letters = { $notation ->
   *[es] Züge werden auf Spanisch gelesen: R ist der König, D die Dame, T der Turm, A der Läufer und C der Springer.
    [de] Züge werden auf Deutsch gelesen: K ist der König, D die Dame, T der Turm, L der Läufer und S der Springer.
}
refusal-hint-foreign-letter = { refusal-letter-meaning }, gelesen werden aber die englischen Buchstaben K, Q, R, B und N.
refusal-hint-english-letters = Verwende die englischen Buchstaben K, Q, R, B und N.
refusal-hint-in-english = Gelesen werden die englischen Buchstaben: Schreibe { $moves }.
refusal-hint-castle = Um zu rochieren, spiele { $san } oder ziehe den König auf seinen Turm auf { $rook }.
refusal-hint-en-passant = Um en passant zu schlagen, ziehe nach { $to }: { $san }.
refusal-hint-capture = Um zu schlagen, schreibe { $moves }.

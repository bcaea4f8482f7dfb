motif-fork = { subject } nimmt { $pieces } in die Gabel{ stop }
motif-double-attack = { $role ->
    [king] { subject } gibt { coach-piece.dem } Schach und greift zugleich { coach-other-piece.den } an{ stop }
   *[other] { subject } ist ein Doppelangriff auf { coach-piece.den } und { coach-other-piece.den }{ stop }
}
motif-second-target = { subject } nimmt { coach-piece.den } als zweites Ziel ins Visier, während { coach-other-piece } noch angegriffen ist{ stop }
motif-mate-and-target = { subject } droht { $threat } und greift zugleich { coach-piece.den } an{ stop }
motif-pin = { subject } fesselt { coach-piece.den } an { coach-other-piece.den }{ stop }
motif-standing-pin = { subject } nutzt die Fesselung { coach-piece.des } an { coach-other-piece.den } aus{ stop }
motif-skewer = { subject } ist ein Spieß gegen { coach-piece.den } und { coach-other-piece.den }{ stop }
motif-discovered-attack = { $other-role ->
    [king] { subject } ist ein Abzugsschach durch { coach-piece.den }{ stop }
   *[other] { subject } ist ein Abzugsangriff { coach-piece.des } gegen { coach-other-piece.den }{ stop }
}
motif-double-check = { subject } ist ein Doppelschach durch { $pieces }{ stop }
motif-hanging-piece = { $role ->
    [queen] { subject } schlägt die ungedeckte Dame auf { $square }{ stop }
   *[other] { subject } schlägt den ungedeckten { coach-role.object } auf { $square }{ stop }
}
motif-trapped-piece = { subject } fängt { coach-piece.den }{ stop }
motif-last-retreat = { subject } nimmt { coach-piece.dem } das letzte Rückzugsfeld { $post }{ stop }
motif-deflection = { subject } lenkt { coach-piece.den } von der Deckung von { $post } ab{ stop }
motif-overloading = { subject } überlastet { coach-piece.den }, denn { coach-role.er } kann nicht zugleich { $first } und { $second } decken{ stop }
motif-removing-defender = { subject } beseitigt { coach-piece.den } als Verteidiger von { $post }{ stop }
motif-interference = { subject } verstellt { coach-piece.dem } die Linie nach { $post }{ stop }
motif-attraction = { subject } lenkt { coach-role.den } von { $square } nach { $post } hin{ stop }
motif-intermezzo = { subject } ist ein Zwischenzug vor dem Zurückschlagen auf { $square }{ stop }
motif-zugzwang = { subject } bringt { coach-side } in Zugzwang, sodass jeder Zug schadet{ stop }
motif-promotion = { subject } wandelt den Bauern in { coach-role.einen } um{ stop }

motif-mate = { subject } setzt matt{ stop }
motif-back-rank-mate = { subject } ist ein Grundreihenmatt{ stop }
motif-smothered-mate = { subject } ist ein ersticktes Matt{ stop }
motif-named-mate = { $pattern ->
    [anastasia] { subject } ist Anastasias Matt{ stop }
    [arabian] { subject } ist das Arabische Matt{ stop }
    [blind-swine] { subject } ist das Matt der blinden Schweine, mit zwei Türmen nebeneinander{ stop }
    [boden] { subject } ist das Boden-Matt, mit zwei Läufern über Kreuz{ stop }
    [corner] { subject } ist das Eckmatt{ stop }
    [damiano] { subject } ist Damianos Matt{ stop }
    [double-bishop] { subject } ist das Zweiläufermatt{ stop }
    [dovetail] { subject } ist Cozios Matt{ stop }
    [vukovic] { subject } ist das Vuković-Matt{ stop }
    [epaulette] { subject } ist ein Epaulettenmatt{ stop }
    [fools] { subject } ist ein Narrenmatt{ stop }
    [greco] { subject } ist Grecos Matt{ stop }
    [hook] { subject } ist ein Hakenmatt{ stop }
    [kill-box] { subject } ist ein Kastenmatt{ stop }
   *[ladder] { subject } ist ein Treppenmatt{ stop }
    [legal] { subject } ist das Seekadettenmatt{ stop }
    [lolli] { subject } ist Lollis Matt{ stop }
    [morphy] { subject } ist Morphys Matt{ stop }
    [opera] { subject } ist das Opernmatt{ stop }
    [pillsbury] { subject } ist Pillsburys Matt{ stop }
    [scholars] { subject } ist das Schäfermatt{ stop }
    [swallows-tail] { subject } ist ein Schwalbenschwanzmatt{ stop }
}

sacrifice-offer = { $exchange ->
    [true] die Qualität
   *[false] { $role ->
        [queen] die Dame
       *[other] { coach-role.einen }
    }
}
sacrifice-mate = { $accepted ->
   *[true] { $move } opfert { sacrifice-offer }, um das Matt zu erzwingen.
    [false] { $move } bietet { sacrifice-offer } als Opfer an, und die Annahme führt zum Matt.
}
sacrifice-material = { $move } ist ein Opfer: Es gibt { sacrifice-offer } her und bringt mehr zurück.
sacrifice-promotion = { $move } opfert { sacrifice-offer }, damit sich ein Bauer umwandeln kann.
sacrifice-perpetual-check = { $accepted ->
   *[true] { $move } opfert { sacrifice-offer } für ein Remis durch Dauerschach.
    [false] { $move } bietet { sacrifice-offer } als Opfer an, und die Annahme erlaubt Dauerschach.
}
sacrifice-stalemate = { $accepted ->
   *[true] { $move } opfert { sacrifice-offer } für ein Remis durch Patt.
    [false] { $move } bietet { sacrifice-offer } als Opfer an, und die Annahme führt zum Patt.
}
sacrifice-open-king = { $move } opfert { sacrifice-offer }, um { coach-other-piece.den } freizulegen.
sacrifice-blockade = { $move } opfert { sacrifice-offer }, um den Bauern auf { $square } zu blockieren.
sacrifice-passed-pawn = { $move } opfert { sacrifice-offer } für einen Freibauern auf { $square }.
sacrifice-weak-pawns = { $move } opfert { sacrifice-offer }, um die gegnerische Bauernstruktur zu zerstören.
sacrifice-development = { $accepted ->
   *[true] { $move } opfert { sacrifice-offer } für offene Linien und schnelle Entwicklung.
    [false] { $move } bietet { sacrifice-offer } für offene Linien und schnelle Entwicklung an.
}
sacrifice-attack = { $move } opfert { sacrifice-offer } für einen Königsangriff.
sacrifice-activity = { $move } opfert { sacrifice-offer } für aktives Spiel.
sacrifice-unsound = { $move } opfert { sacrifice-offer }, um an den König heranzukommen, aber der Angriff ist das nicht wert.

sacrifice-greek-gift = { $lapse ->
   *[none] { $move } ist das klassische Läuferopfer: Es lockt den König heraus, und dann folgen { $knight } und { $queen }.
    [allows] { $played } erlaubt das klassische Läuferopfer { $move }: Schlägt der König, so folgen { $knight } und { $queen }.
    [misses] { $played } verpasst das klassische Läuferopfer { $move }: Schlägt der König, so folgen { $knight } und { $queen }.
}
draw-stalemate-offer = { $lapse ->
   *[none] { $move } bietet { coach-role.den } an, denn wer { coach-role.ihn } schlägt, setzt patt.
    [allows] { $played } erlaubt den Trick { $move }: Wer { coach-role.den } schlägt, setzt patt.
    [misses] { $played } verpasst den Trick { $move }: Wer { coach-role.den } schlägt, setzt patt.
}
draw-desperado = { $lapse ->
   *[none] { $move } spielt auf Patt: Nur { coach-role.der } kann ziehen und sich daher immer wieder mit Schach anbieten.
    [allows] { $played } erlaubt { $move }, mit Spiel auf Patt: Nur { coach-role.der } kann ziehen und sich daher immer wieder mit Schach anbieten.
    [misses] { $played } verpasst { $move }, mit Spiel auf Patt: Nur { coach-role.der } kann ziehen und sich daher immer wieder mit Schach anbieten.
}
draw-way = { $way ->
    [perpetual-check] Dauerschach
   *[repetition] Stellungswiederholung
    [stalemate] Patt
}
draw-forced = { $lapse ->
   *[none] { $move } rettet ein Remis durch { draw-way }.
    [allows] { $played } lässt den Gegner mit { $move } in ein Remis durch { draw-way } entkommen.
    [misses] { $played } verpasst { $move }, was ein Remis durch { draw-way } rettet.
}
draw-repeats = { $move } wiederholt die Stellung und steuert auf ein Remis durch Stellungswiederholung zu.

trap-closes-retreat = { $move } nimmt { coach-piece.dem } das letzte Rückzugsfeld.
trap-entered = { $move } lässt { coach-piece.dem } keinen Rückweg.

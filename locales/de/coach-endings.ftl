ending-changes-result = { $from ->
   *[win] { $to ->
       *[draw] { $move } macht aus einem Gewinn ein Remis.
        [loss] { $move } macht aus einem Gewinn einen Verlust.
    }
    [draw] { $move } macht aus einem Remis einen Verlust.
}
ending-keeps-result = { $to ->
   *[win] { $only ->
        [true] { subject } ist der einzige Weg zum Gewinn.
       *[false] { subject } hält den Gewinn fest.
    }
    [draw] { $only ->
        [true] { subject } ist der einzige Weg zum Remis.
       *[false] { subject } hält das Remis.
    }
}
ending-too-slow = { subject } ist zu langsam, denn nun beendet die 50-Züge-Regel die Partie vorher.
ending-trades-down = { $to ->
   *[win] { subject } tauscht die letzten Figuren und wickelt in ein gewonnenes Bauernendspiel ab.
    [draw] { subject } tauscht die letzten Figuren und wickelt in ein Bauernendspiel ab, das remis ist.
    [loss] { subject } tauscht die letzten Figuren und wickelt in ein verlorenes Bauernendspiel ab.
}
ending-converts = { $promotes ->
   *[false] { subject } gewinnt zwingend: Bei bestem Spiel fällt am Ende { coach-piece }.
    [true] { subject } gewinnt zwingend: Bei bestem Spiel wandelt sich am Ende { coach-piece } um.
}

ending-outruns = { subject } lässt { coach-other-piece.den } außerhalb des Quadrats { coach-piece.des }, sodass er den Bauern nicht einholt.
ending-wins-race = { subject } gewinnt das Wettrennen, denn { coach-piece } zieht vor { coach-other-piece.dem } ein, und kein König kommt rechtzeitig.
ending-keeps-pace = { subject } hält { coach-piece.den } im Wettrennen mit { coach-other-piece.dem }.
ending-queens = { subject } holt sofort eine Dame.
ending-underpromotes = { subject } wandelt den Bauern in { coach-role.einen } um, wo eine Dame nötig war.
ending-enters-square = { subject } betritt das Quadrat { coach-piece.des }, gerade rechtzeitig, um ihn einzuholen.
ending-outside-square = { subject } lässt den König außerhalb des Quadrats { coach-piece.des }, sodass er den Bauern nicht einholt.
ending-two-aims = { subject } verfolgt zwei Ziele zugleich: { coach-piece.den } zu jagen oder { coach-other-piece.den } zu unterstützen.
ending-catches-pawn = { $count ->
    [1] { subject } macht Jagd auf { $pieces }, der nicht zu retten ist.
   *[other] { subject } macht Jagd auf { $pieces }, und einer von ihnen muss fallen.
}
ending-breakthrough = { subject } beginnt einen Durchbruch: Ein Bauer wird geopfert, damit { coach-piece } zur Dame durchlaufen kann.

ending-takes-opposition = { $tempo ->
   *[false] { subject } nimmt { ending-opposition } ein, sodass { coach-piece } ausweichen muss.
    [true] { subject } nutzt ein Bauerntempo, um { ending-opposition } gegen { coach-piece.den } zu gewinnen.
}
ending-opposition = { $kind ->
   *[direct] die Opposition
    [diagonal] die Diagonalopposition
    [distant] die Fernopposition
}
ending-awaits-opposition = { subject } bereitet vor, { $threat } mit { $answer } zu beantworten und so die Opposition einzunehmen.
ending-in-zugzwang = { $mutual ->
   *[false] { coach-side } ist im Zugzwang: Aussetzen würde halten, aber { $move } verliert, wie jeder andere Zug.
    [true] { coach-side } ist in einem gegenseitigen Zugzwang: Wer ziehen muss, verliert, und { $move } ist keine Ausnahme.
}
ending-reaches-key-square = { subject } erreicht { $other-square }, ein Schlüsselfeld { coach-piece.des }, von dem aus der König ihn zur Umwandlung geleitet.
ending-heads-for-key-squares = { subject } steuert unaufhaltsam auf { $squares } zu, die Schlüsselfelder { coach-piece.des }.
ending-leads-pawn = { subject } hält den König vor { coach-piece.dem }, wo er den Weg frei macht.
ending-guards-key-squares = { subject } verwehrt dem anderen König { $squares }, die Schlüsselfelder { coach-piece.des }.
ending-pushes-early = { subject } zieht den Bauern zu früh vor: Seine Schlüsselfelder sind nun { $squares }, und der König erreicht sie nicht.
ending-shuts-out = { subject } versperrt { coach-piece.dem } den Weg nach { $other-square }, wo der Bauer einzieht.

ending-holds-corner = { $there ->
   *[true] { subject } hält die Ecke { $square }, und { ending-corner-is-safe }.
    [false] { subject } erreicht rechtzeitig die Ecke { $square }, und { ending-corner-is-safe }.
}
ending-corner-is-safe = { $bishop ->
   *[false] gegen einen Randbauern ist der König von dort nicht zu vertreiben
    [true] der falsche Läufer, der dieses Feld nicht beherrscht, kann den König nicht vertreiben
}
ending-opposite-bishops = { subject } wickelt zu ungleichfarbigen Läufern ab, bei denen das Bauernplus von { coach-side } kaum zum Gewinn reicht.
ending-fortress = Nach { $move } steht die Festung: Ein Bauer deckt { coach-piece.den }, der den anderen König fernhält, und allein kann die Dame nicht gewinnen.
ending-wrong-bishop = { $new ->
   *[true] { subject } lässt { coach-side } einen Randbauern und den falschen Läufer: Er beherrscht { $square } nicht, daher ist der König aus dieser Ecke nicht zu vertreiben.
    [false] Nach { $move } hat { coach-side } immer noch den falschen Läufer für den Randbauern: Er beherrscht { $square } nicht, daher ist der König aus dieser Ecke nicht zu vertreiben.
}
ending-seventh-rank-draw = { subject } hält mit { coach-piece.dem } remis: Gegen einen Rand- oder Läuferbauern auf der vorletzten Reihe hindert das Patt die Dame daran, Zeit für ihren König zu gewinnen.
ending-stops-pawn = { subject } deckt { $other-square }, rechtzeitig, um { coach-piece.den } aufzuhalten.
ending-king-returns = { subject } holt den König rechtzeitig zurück, um gegen { coach-piece.den } zu helfen.
ending-supports-pawn = { subject } hält { coach-piece.den } und seinen König zusammen, und { coach-other-piece } kommt zu spät, um dem Turm bei der Eroberung zu helfen.
ending-parts-knight = { subject } trennt { coach-piece.den } von seinem König, doch gegen einen Turm müssen beide zusammenbleiben.
ending-hunts-knight = { subject } hält { coach-piece.den } von seinem König fern und gewinnt durch die Jagd auf ihn.

ending-barrier = { $barrier ->
   *[file] die { $file }-Linie
    [rank] { $rank ->
        [2] die zweite Reihe
        [3] die dritte Reihe
        [4] die vierte Reihe
        [5] die fünfte Reihe
        [6] die sechste Reihe
       *[7] die siebte Reihe
    }
}
ending-cuts-off = { subject } sperrt { ending-barrier } und schneidet so { coach-piece.den } von { coach-other-piece.dem } ab.
ending-lets-king-back = { subject } gibt { ending-barrier } auf, wo der Turm { coach-piece.den } abgeschnitten hatte.
ending-rook-behind-pawn = { subject } stellt den Turm hinter den Freibauern auf { $square }, wo er mit jedem Schritt des Bauern Raum gewinnt.
ending-lucena = { $stage ->
   *[reached] { subject } erreicht die Lucena-Stellung: Der andere König ist abgeschnitten, und der Turm wird eine Brücke bauen, die den eigenen vor Schachs schützt.
    [check] { subject } drängt den König eine Linie weiter ab, was in der Lucena-Stellung der erste Schritt vor dem Brückenbau ist.
    [bridge] { subject } beginnt Lucenas Brückenbau: Der König wird heraustreten, und der Turm wird ihn vor den Schachs abschirmen.
    [shield] { subject } vollendet Lucenas Brückenbau: Der Turm blockt die Schachs, und der Bauer zieht ein.
}
ending-philidor = { $stage ->
   *[third-rank] { subject } baut die Philidor-Stellung auf: Der König steht vor dem Bauern, und der Turm hält den anderen König von seiner dritten Reihe fern.
    [from-behind] { subject } folgt Philidors Methode: Da der Bauer vorgerückt ist, hat sein König keinen Schutz vor Schachs von hinten.
}

ending-shrinks-box = { $count ->
    [one] { subject } sperrt den König auf einem Feld ein.
   *[other] { subject } verkleinert den Käfig des Königs auf { coach-count } Felder.
}
ending-method = { $ending ->
   *[queen] Um mit der Dame mattzusetzen, verkleinere den Käfig des Königs, bis er am Rand steht, lass ihm einen Zug, damit er nicht patt ist, und führe deinen eigenen König heran.
    [rook] Um mit dem Turm mattzusetzen, sperre den König ein und führe deinen eigenen heran. Stehen sich die Könige gegenüber, drängt ihn ein Schach zurück, und am Rand ist das Matt.
    [ladder] Um mit zwei Türmen oder Damen mattzusetzen, schneide den König mit der einen Figur ab, gib mit der anderen Schach, und treibe ihn Reihe für Reihe an den Rand.
    [two-bishops] Um mit zwei Läufern mattzusetzen, stelle sie als Mauer nebeneinander, und treibe den König mit Hilfe deines eigenen in eine beliebige Ecke.
    [bishop-and-knight] Läufer und Springer erzwingen das Matt nur in den Ecken der Läuferfarbe, hier also { $squares }. Treibe den König an den Rand und dann daran entlang in eine davon.
    [two-knights] Zwei Springer können gegen den blanken König kein Matt erzwingen: Er ist patt, einen Zug bevor der zweite Springer ankommt.
    [queen-against-rook] Um mit Dame gegen Turm zu gewinnen, treibe den König an den Rand, bis der Zugzwang den Turm von ihm trennt, und nimm dann beide in die Gabel.
}

hint-ending = { $cause ->
    [opposition] Denk an die Opposition.
    [key-squares] Denk an die Felder, die die Könige erreichen müssen.
    [rule-of-the-square] Zähle, ob der König den Bauern einholen kann.
    [breakthrough] Suche einen Durchbruch.
    [wrong-bishop] Achte auf die Farbe des Umwandlungsfeldes.
    [wrong-ending] Überlege, welches Endspiel nach einem Abtausch bliebe.
    [cut-off-king] Halte den anderen König fern.
    [lucena] Der König wird Schutz vor Schachs brauchen.
    [philidor] Überlege, wo der Turm am besten verteidigt.
    [basic-mate] Nimm dem König Raum.
    [king-activity] Setze deinen König ein.
   *[other] Überlege, was dieses Endspiel entscheidet.
}

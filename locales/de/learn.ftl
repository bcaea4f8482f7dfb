learn-percent = { $percent } %
learn-date = { $day }. { $month ->
    [1] Jan.
    [2] Feb.
    [3] März
    [4] Apr.
    [5] Mai
    [6] Juni
    [7] Juli
    [8] Aug.
    [9] Sept.
    [10] Okt.
    [11] Nov.
   *[12] Dez.
} { $year }
learn-game-against-on = Aus deiner Partie gegen { $opponent } vom { $date }.
learn-game-against = Aus deiner Partie gegen { $opponent }.
learn-game-on = Aus deiner Partie vom { $date }.
learn-no-moves = Diese Partie hat keine Züge zum Auswerten.

learn-too-few = Noch nicht genug: Um eine Schwäche von Pech zu unterscheiden, braucht es { $needed } Partien, und du hast { $games }.
learn-section-too-few = Dafür gibt es noch nicht genug Partien.
learn-summary = { $faults ->
    [0] Du hast in { $games } Partien keinen Fehler gemacht.
    [one] Du hast in { $games } Partien nur einen Fehler gemacht.
   *[other] Du hast in { $games } Partien { $faults } Fehler gemacht, die groben mitgezählt.
}
learn-peers = Deine Wertung ist { $rating }. Jede Partie wird mit denen von lichess-Spielern deiner Wertung verglichen, bei gleicher Bedenkzeit.
learn-peers-converted = Wertungen auf chess.com liegen niedriger als auf lichess, daher wirst du mit lichess-Spielern um { $rating } verglichen, bei gleicher Bedenkzeit.
learn-peers-unrated = Die Partien nennen keine Wertung, daher wirst du nicht mit anderen verglichen.
learn-peers-shallow = Die Berechnung war zu kurz, um dich mit anderen zu vergleichen.
learn-peers-too-few = Es gibt noch nicht genug gewertete Partien, um dich mit anderen zu vergleichen.
learn-provisional = Das sind erste Befunde, und ihre Reihenfolge kann sich mit weiteren Partien ändern.
learn-no-habit = Keine Art von Fehler kam oft genug vor, um sie eine Schwäche zu nennen.

learn-in-games = In { $count } von { $games } Partien
learn-weakness = { $cause ->
    [allowed-mate] { learn-in-games } hast du ein erzwungenes Matt zugelassen.
    [missed-mate] { learn-in-games } hast du ein erzwungenes Matt verpasst.
    [mate-threat] { learn-in-games } hast du eine teure Mattdrohung zugelassen.
    [allowed-attack] { learn-in-games } hast du einen Angriff auf deinen König zugelassen.
    [missed-attack] { learn-in-games } hast du einen Angriff auf den gegnerischen König verpasst.
    [stalemate] { learn-in-games } hast du ein Patt übersehen.
    [repetition] { learn-in-games } hast du ein Dauerschach oder eine Stellungswiederholung übersehen.
    [hanging-piece] { learn-in-games } hast du eine Figur oder einen Bauern eingestellt.
    [ignored-threat] { learn-in-games } hast du die Drohung deines Gegners übersehen.
    [moved-defender] { learn-in-games } hast du einer Figur oder einem Bauern die Deckung weggezogen.
    [bad-capture] { learn-in-games } hast du dich bei einem Schlagabtausch verzählt.
    [unsound-sacrifice] { learn-in-games } hast du Material für zu wenig hergegeben.
    [allowed-fork] { learn-in-games } hast du eine Gabel oder einen anderen Doppelangriff zugelassen.
    [allowed-pin] { learn-in-games } hast du durch eine Fesselung oder einen Spieß Material verloren.
    [allowed-discovery] { learn-in-games } hast du einen Abzugsangriff zugelassen.
    [trapped-piece] { learn-in-games } hast du eine Figur fangen lassen.
    [allowed-tactic] { learn-in-games } hast du eine Kombination zugelassen, die Material gewinnt.
    [missed-capture] { learn-in-games } hast du einen Schlagzug verpasst, der Material gewinnt.
    [missed-tactic] { learn-in-games } hast du eine Kombination verpasst, die Material gewinnt.
    [allowed-threat] { learn-in-games } hast du eine Drohung zugelassen, die schwer zu parieren war.
    [missed-threat] { learn-in-games } hast du eine starke eigene Drohung verpasst.
    [move-order] { learn-in-games } hast du die richtigen Züge in der falschen Reihenfolge gespielt.
    [bad-trade] { learn-in-games } hast du einen schlechten Abtausch gemacht oder zugelassen.
    [missed-trade] { learn-in-games } hast du einen Abtausch vermieden, der dir geholfen hätte.
    [released-tension] { learn-in-games } hast du die Spannung zu früh aufgelöst.
    [missed-pawn-break] { learn-in-games } hast du einen Bauernhebel verpasst.
    [allowed-pawn-break] { learn-in-games } hast du einen Bauernhebel zugelassen.
    [lost-castling] { learn-in-games } hast du deinen König zu lange in der Mitte gelassen.
    [weakened-king] { learn-in-games } hast du den Schutz deines Königs geschwächt.
    [lost-time] { learn-in-games } hast du ein Tempo verloren.
    [passivity] { learn-in-games } hast du langsam gespielt, als du die Initiative ergreifen konntest.
    [development] { learn-in-games } hast du deine Entwicklung vernachlässigt.
    [lost-centre] { learn-in-games } hast du das Zentrum oder Raum aufgegeben.
    [bad-bishop] { learn-in-games } hast du deinen eigenen Läufer eingesperrt.
    [offside-piece] { learn-in-games } hast du eine Figur ins Abseits gestellt.
    [piece-activity] { learn-in-games } hast du die Figuren deines Gegners aktiver werden lassen als deine.
    [weak-square] { learn-in-games } hast du ein wichtiges Feld aufgegeben.
    [weak-pawn] { learn-in-games } hast du dir einen schwachen Bauern eingehandelt.
    [passed-pawn] { learn-in-games } hast du einen Freibauern falsch eingeschätzt.
    [wrong-ending] { learn-in-games } hast du in ein schlechteres Endspiel abgewickelt.
    [king-activity] { learn-in-games } hast du deinen König im Endspiel passiv gelassen.
    [opposition] { learn-in-games } hast du die Opposition aufgegeben.
    [key-squares] { learn-in-games } hast du den Kampf um die Schlüsselfelder eines Bauern verloren.
    [rule-of-the-square] { learn-in-games } hast du falsch eingeschätzt, ob ein König einen Bauern einholt.
    [zugzwang] { learn-in-games } hast du einen Zugzwang übersehen.
    [breakthrough] { learn-in-games } hast du einen Bauerndurchbruch übersehen.
    [wrong-bishop] { learn-in-games } hast du das Remis mit dem falschen Läufer übersehen.
    [cut-off-king] { learn-in-games } hast du übersehen, dass ein König abgeschnitten werden konnte.
    [rook-behind-pawn] { learn-in-games } hast du deinen Turm nicht hinter den Freibauern gestellt.
    [lucena] { learn-in-games } hast du in der Lucena-Stellung fehlgegriffen.
    [philidor] { learn-in-games } hast du in der Philidor-Stellung fehlgegriffen.
    [basic-mate] { learn-in-games } hast du dich bei einer elementaren Mattführung verirrt.
    [endgame-technique] { learn-in-games } hast du ein Endspiel verdorben.
   *[unexplained] { learn-in-games } hast du ohne klaren Grund fehlgegriffen.
}
learn-times = { $times ->
    [2] Das ist doppelt so oft wie bei Spielern deiner Wertung.
   *[other] Das ist { $times }-mal so oft wie bei Spielern deiner Wertung.
}
learn-more-often = Das ist { $percent } % öfter als bei Spielern deiner Wertung.
learn-less-often = Das ist { $percent } % seltener als bei Spielern deiner Wertung.
learn-as-often = Das ist etwa so oft wie bei Spielern deiner Wertung.
learn-unsure = Die Zahlen zeigen keinen klaren Unterschied zu Spielern deiner Wertung.
learn-cost = Das hat dich etwa { $points } Punkte gekostet.
learn-weaknesses-chart = Anteil der Partien mit der jeweiligen Schwäche

learn-change = Das kam in { $earlier } deiner früheren Partien vor und in { $later } der letzten { $games }.
learn-change-since-practice = Das kam in { $earlier } deiner Partien vor, ehe du zu üben begannst, und in { $later } der { $games } seither.
learn-verdict = { $verdict ->
    [shrinking] Diese Schwäche nimmt ab.
    [growing] Diese Schwäche nimmt zu.
   *[steady] Das ist keine klare Veränderung.
}

learn-strength-cause = { $name }: Das ist dir in { $count } von { $games } Partien passiert, Spielern deiner Wertung in etwa { $expected }.
learn-strength-overall = Du machst weniger Fehler als Spieler deiner Wertung: { $own } in 100 Zügen, gegenüber { $peers }.
learn-strength-phase = { $phase ->
    [opening] Du spielst die Eröffnung gut: { $own } Fehler in 100 Zügen, gegenüber { $peers } bei Spielern deiner Wertung.
    [middlegame] Du spielst das Mittelspiel gut: { $own } Fehler in 100 Zügen, gegenüber { $peers } bei Spielern deiner Wertung.
   *[endgame] Du spielst das Endspiel gut: { $own } Fehler in 100 Zügen, gegenüber { $peers } bei Spielern deiner Wertung.
}
learn-strength-conversion = Du verwertest gut: Von den { $games } Partien, in denen du auf Gewinn standest, hast du { $count } gewonnen.
learn-strength-soundest = { $phase ->
    [opening] Die Eröffnung ist deine solideste Phase, mit { $own } Fehlern in 100 Zügen.
    [middlegame] Das Mittelspiel ist deine solideste Phase, mit { $own } Fehlern in 100 Zügen.
   *[endgame] Das Endspiel ist deine solideste Phase, mit { $own } Fehlern in 100 Zügen.
}
learn-strength-clean = Du hast { $count } von { $games } Partien ohne Fehler gespielt.

learn-chart = { $title }. { $values }.
learn-chart-value = { $label }: { $value }
learn-chart-compared = { $label }: { $value }, gegenüber { $peers } bei Spielern deiner Wertung
learn-chart-own = Du
learn-chart-peers = Spieler deiner Wertung

learn-example = Du hast { $played } gespielt, besser war { $best }.
learn-example-last-won = Du standest noch auf Gewinn, als du { $played } gespielt hast.

learn-phases = Nach Partiephase
learn-phases-chart = Fehler in 100 Zügen, nach Partiephase
learn-phase = { $phase ->
    [opening] Eröffnung
    [middlegame] Mittelspiel
   *[endgame] Endspiel
}
learn-no-faults = Du hast in keiner Phase einen Fehler gemacht.
learn-phase-most = { $phase ->
    [opening] Am häufigsten greifst du in der Eröffnung fehl, mit { $count } deiner { $all } Fehler.
    [middlegame] Am häufigsten greifst du im Mittelspiel fehl, mit { $count } deiner { $all } Fehler.
   *[endgame] Am häufigsten greifst du im Endspiel fehl, mit { $count } deiner { $all } Fehler.
}
learn-phase-worse = { $phase ->
    [opening] In der Eröffnung machst du { $own } Fehler in 100 Zügen, gegenüber { $peers } bei Spielern deiner Wertung.
    [middlegame] Im Mittelspiel machst du { $own } Fehler in 100 Zügen, gegenüber { $peers } bei Spielern deiner Wertung.
   *[endgame] Im Endspiel machst du { $own } Fehler in 100 Zügen, gegenüber { $peers } bei Spielern deiner Wertung.
}

learn-clock = Nach Bedenkzeit
learn-clock-chart = Fehler in 100 Zügen nach der Eröffnung, nach Bedenkzeit
learn-pace = { $pace ->
    [quick] Schnell gezogen
    [considered] Mit Nachdenken
   *[trouble] In Zeitnot
}
learn-clock-flagged = { $count ->
    [0] Du hast keine Partie auf Zeit verloren.
    [one] Du hast eine Partie auf Zeit verloren.
   *[other] { $count } deiner { $losses } Niederlagen waren Zeitüberschreitungen.
}
learn-clock-unknown = Diese Partien enthalten keine Zeiten, daher zeigen sie weder Zeitnot noch hastige Züge.
learn-clock-trouble = { $count ->
    [0] Du warst nie in Zeitnot.
   *[other] Du warst in { $count } der { $games } Partien mit Zeitangaben in Zeitnot.
}
learn-clock-trouble-costs = In Zeitnot machst du { $own } Fehler in 100 Zügen, gegenüber { $usual }, wenn du nachdenken kannst.
learn-clock-quick = Bei { $count } deiner { $all } Fehler nach der Eröffnung hast du schnell gezogen, obwohl du reichlich Zeit hattest.
learn-clock-quick-costs = Lass dir Zeit: Auf 100 schnelle Züge kommen bei dir { $own } Fehler, gegenüber { $usual }, wenn du nachdenkst.

learn-conversion = Gewinnstellungen
learn-conversion-chart = Anteil der Gewinnstellungen, die nicht gewonnen wurden
learn-conversion-label = Remis oder verloren
learn-conversion-none = In keiner dieser Partien standest du klar auf Gewinn.
learn-conversion-count = { $count ->
    [0] Du hast jede Partie gewonnen, in der du auf Gewinn standest.
   *[other] Von den { $games } Partien, in denen du auf Gewinn standest, hast du { $count } nicht gewonnen.
}
learn-conversion-on-time = { $count ->
    [one] Eine davon hast du auf Zeit verloren.
   *[other] { $count } davon hast du auf Zeit verloren.
}

learn-openings = Nach Eröffnung und Farbe
learn-openings-chart = Deine Punktausbeute mit { rules-color }, nach Eröffnung
learn-color-score = { $games ->
    [one] Mit { rules-color } hast du in einer Partie { $score } der Punkte geholt.
   *[other] Mit { rules-color } hast du in { $games } Partien { $score } der Punkte geholt.
}
learn-opening-score = { $opening }, mit { rules-color }: Du hast in { $games } Partien { $score } der Punkte geholt.
learn-book-exits = { $count ->
    [0] Dein Gegner hat die Theorie immer zuerst verlassen.
    [one] In einer davon hast du die Theorie zuerst verlassen, bei Zug { $number }.
   *[other] In { $count } davon hast du die Theorie zuerst verlassen, im Schnitt bei Zug { $number }.
}
learn-book-usual = Am häufigsten hast du sie mit { $played } verlassen, in { $count } Partien.
learn-repeat-in = { $opening }: Du hast in { $count } Partien in derselben Stellung { $played } gespielt, besser ist { $best }.
learn-repeat = Du hast in { $count } Partien in derselben Stellung { $played } gespielt, besser ist { $best }.
learn-repeat-none = Du hast keinen Eröffnungsfehler zweimal gemacht.

learn-trend = Im Lauf der Zeit
learn-trend-chart = Fehler in 100 Zügen, von deinen ältesten bis zu deinen neuesten Partien
learn-trend-games = Partien { $first }–{ $last }
learn-trend-too-early = Für einen Trend gibt es noch nicht genug Partien: Nötig sind { $games }.
learn-trend-halves = In deinen früheren Partien hast du { $earlier } Fehler in 100 Zügen gemacht, in den letzten { $games } waren es { $later }.
learn-trend-since-practice = Ehe du zu üben begannst, hast du { $earlier } Fehler in 100 Zügen gemacht, in den { $games } Partien seither waren es { $later }.
learn-trend-verdict = { $verdict ->
    [shrinking] Du machst weniger Fehler als früher.
    [growing] Du machst mehr Fehler als früher.
   *[steady] Das ist keine klare Veränderung, wenn man den Zufall und die Bedenkzeit der Partien berücksichtigt.
}

learn-title-puzzle = Aufgabe
learn-title-own = { $kind ->
    [refute] Dein Fehler, von der anderen Seite
    [win] Ein Endspiel, das dir entglitten ist
   *[find] Eine zweite Chance
}
learn-ending = { $ending ->
    [two-rooks] Matt mit zwei Türmen
    [queen] Matt mit der Dame
    [square] Die Quadratregel
    [rook] Matt mit einem Turm
    [key-squares] König und Bauer: die Schlüsselfelder
    [opposition] König gegen Bauer: die Opposition
    [wrong-bishop] Der falsche Läufer
    [breakthrough] Der Bauerndurchbruch
    [queen-against-pawn] Dame gegen Bauer
    [two-bishops] Matt mit zwei Läufern
    [philidor] Die Philidor-Stellung
    [lucena] Die Lucena-Stellung
   *[other] Ein elementares Endspiel
}
learn-task-find = { rules-color } am Zug. Finde den besten Zug.
learn-task-improve = { rules-color } am Zug. In der Partie hast du { $played } gespielt. Finde einen besseren Zug.
learn-task-refute = { rules-color } am Zug. Du hast gerade { $played } gespielt. Übernimm die Seite deines Gegners, und bestrafe den Zug.
learn-task-win = { rules-color } zieht und gewinnt. Spiele weiter, bis du mattsetzt oder sicher einen Bauern umwandelst.
learn-task-draw = { rules-color } zieht und hält remis. Halte die Stellung { $count } Züge lang.
learn-printed-win = { rules-color } zieht und gewinnt. Wie beginnst du?
learn-printed-draw = { rules-color } zieht und hält remis. Wie beginnst du?

learn-solved = Ja, { $played } ist die Lösung.
learn-as-good = Ja, { $played } ist genauso gut.
learn-go-on = Ja, { $played } ist richtig. Dein Gegner antwortet { $reply }. Und jetzt?
learn-wrong = Nein, { $played } funktioniert nicht.
learn-not-best = Es gibt etwas Stärkeres als { $played }.
learn-same-move = { $played } ist der Partiezug. Suche einen besseren.
learn-goal-missed = { $goal ->
    [win] { $played } vergibt den Gewinn. Versuche einen anderen Zug.
   *[draw] { $played } verliert. Versuche einen anderen Zug.
}
learn-goal-kept = { $goal ->
    [win] { $played } hält den Gewinn fest. Dein Gegner antwortet { $reply }.
   *[draw] { $played } hält. Dein Gegner antwortet { $reply }.
}
learn-goal-reached = { $goal ->
    [win] Gut gemacht, das gewinnt.
   *[draw] Gut gemacht, du hast das Remis gehalten.
}
learn-off-the-line = Diese Züge sind nicht der Anfang der Lösung dieser Übung.

learn-solution = Die Lösung ist { $line }.
learn-solution-begins = Ein Weg beginnt mit { $line }.
learn-solution-others = { $count ->
    [one] { $moves } ist genauso gut.
   *[other] { $moves } sind genauso gut.
}
learn-theme = { $theme ->
    [fork] Gabel
    [pin] Fesselung
    [skewer] Spieß
    [discovered-attack] Abzugsangriff
    [hanging-piece] Hängende Figur
    [trapped-piece] Gefangene Figur
    [deflection] Ablenkung
    [back-rank-mate] Grundreihenmatt
    [promotion] Umwandlung
    [mate] Matt
    [second-target] Doppelangriff
    [double-check] Doppelschach
    [overloading] Überlastung
    [removing-defender] Beseitigung des Verteidigers
    [interference] Unterbrechung
    [attraction] Hinlenkung
    [intermezzo] Zwischenzug
    [zugzwang] Zugzwang
    [smothered-mate] Ersticktes Matt
    [defence] Verteidigung
    [endgame] Endspiel
   *[other] { "" }
}

learn-set-left = { $count ->
    [one] Heute bleibt noch eine Übung.
   *[other] Heute bleiben noch { $count } Übungen.
}
learn-set-done = { $count ->
    [0] Das war alles für heute. Morgen gibt es neue Übungen.
    [one] Das war alles für heute. Morgen ist eine Übung wieder fällig.
   *[other] Das war alles für heute. Morgen sind { $count } Übungen wieder fällig.
}
learn-focus = Du übst gezielt eine Schwäche: { $name }.
learn-focus-empty = Zu dieser Schwäche gibt es heute keine Übungen mehr: { $name }.

learn-import-line = Zeile { $line }: { $reason }
learn-import-entry = Eintrag { $number }: { $reason }
learn-import-short = Eine Aufgabe braucht den Zug des Gegners und danach mindestens einen Zug der Lösung.
learn-import-rating = { $text } ist keine Wertung.
learn-import-game = Das ist eine ganze Partie und keine Stellung mit Lösung.
learn-import-unsolved = Diese Stellung hat keine Lösung. Gib ihre Züge an, oder ihren besten Zug mit „bm“.

learn-site-bad-name = { $name } ist kein Benutzername auf { $site }. Ein Name enthält nur Buchstaben, Ziffern, Bindestriche und Unterstriche.
learn-site-unknown-name = Auf { $site } gibt es niemanden namens { $name }. Prüfe die Schreibweise.
learn-site-rest = { $seconds } Sekunden Wartezeit, weil { $site } um eine Pause gebeten hat.
learn-site-busy = Es gab zu viele Anfragen an { $site }. Deine bisherigen Partien bleiben erhalten; versuch es in ein paar Minuten noch einmal.
learn-site-failed = Die Anfrage an { $site } ist mit Status { $code } fehlgeschlagen. Deine bisherigen Partien bleiben erhalten; versuch es später noch einmal.
learn-site-unreadable = Die Antwort von { $site } war nicht lesbar. Deine bisherigen Partien bleiben erhalten; versuch es später noch einmal.
learn-site-outage = Die Verbindung zu { $site } ist fehlgeschlagen. Deine bisherigen Partien bleiben erhalten; prüfe deine Verbindung, und versuch es noch einmal.

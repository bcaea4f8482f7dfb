output-error = Fehler:
output-warning = Warnung:
output-article = FIDE-Artikel { $article }
progress-searching = Berechnung läuft
progress-moves = { $done } von { $all } Zügen, noch { $time }
progress-bytes = { $done } von { $all }, noch { $time }

notation-as-read = Mit --notation { $notation } heißt das { $moves }.
notation-other = Oder ergänze --notation { $notation }.

position-to-move = { rules-color } am Zug
position-in-check = { rules-color } am Zug, im Schach
position-fen = FEN
position-opening = Eröffnung
position-moves = Züge
position-legal = Legal
position-at-move = Zug { $number } { $text }
position-not-a-move = Das ist eine Stellung, kein Zug. Gib sie als --fen "FEN" an.

analyse-over = Die Partie ist zu Ende. { $outcome }.
analyse-effort = Tiefe { $depth }, { $nodes } Knoten

tally = { $games } gelesen, mit { $plies }; { $refused } abgelehnt
tally-games = { $count ->
    [one] { $shown } Partie
   *[other] { $shown } Partien
}
tally-plies = { $count ->
    [one] { $shown } Halbzug
   *[other] { $shown } Halbzügen
}
file-unreadable = { $file }: Die Datei ist nicht lesbar: { $cause }.
file-empty = { $file }: Es gibt keine Partien: Die Datei ist leer oder enthält nur Kommentare.

explain-why = Warum dieser Zug?
explain-why-not = Warum nicht?
explain-weakens = Was schwächt er?
explain-threat = Was drohte?
explain-people = Was spielen andere?
explain-plan = Was ist der Plan?
explain-candidates = Wie hast du entschieden?
# Each heading stands over its column, so the spaces count.
explain-columns = Zug     forcierend     Priorität  Tiefe   Wert
explain-forcing = { $kind ->
   *[check] Schach
    [capture] Schlag
    [threat] Drohung
    [promotion] Umwandlung
}

predict-no-move = Es gibt keinen legalen Zug.
predict-others = { $count ->
    [one] Ein weiterer Zug hat { $percent } %.
   *[other] { $count } weitere Züge teilen sich { $percent } %.
}

report-right = Recht:
report-legality = Zulässigkeit:
report-execution = Ausführung:
report-assessment = Bewertung:
report-state = { $state ->
    [retained] erhalten
    [lost] verloren
    [legal] legal
    [illegal] illegal
    [undetermined] unbestimmt
    [proposed] vorgeschlagen
    [completed] ausgeführt
    [rejected] abgelehnt
    [favourable] günstig
    [neutral] neutral
    [unfavourable] ungünstig
    [unresolved] ungeklärt
   *[unknown] unbekannt
}
report-right-as-above = Das Recht, wie oben.
report-journey = { $role ->
   *[king] König von { $from } nach { $to }
    [rook] Turm von { $from } nach { $to }
}

reviewing-unreadable = { $file } ist nicht lesbar
reviewing-empty = { $file } enthält keine Partien: Die Datei ist leer oder enthält nur Kommentare
reviewing-left-out = { $file }: Eine Partie wird ohne ihre Auswertung geschrieben: { $cause }

html-language = de
html-title = Kibitzer-Auswertung
html-game-count = { $count } Partien
html-games = Partien
html-side = { rules-color }
html-no-moves = Diese Partie hat keine Züge.
html-accuracy = Präzision
html-inaccuracies = Ungenauig{ "\u00AD" }keiten
html-mistakes = Fehler
html-blunders = Grobe Fehler
html-graph = Die Gewinnchancen von Weiß nach jedem Zug
html-diagram = Die Stellung vor { $move }: { $fen }
html-avoidable = { $count ->
    [one] Beginne mit diesem Zug, den ein etwas stärkerer Spieler vermieden hätte:
   *[other] Beginne mit diesen Zügen, die ein etwas stärkerer Spieler vermieden hätte:
}
html-turning-point = Wendepunkt
html-every-move = Alle Züge

file-undecoded = { $file }: Einige Bytes sind kein Text in { $encoding } und wurden als � gelesen. Nenne die Kodierung der Datei mit --encoding, etwa latin1 oder windows-1251.
file-cause = { $kind ->
    [missing] Die Datei oder der Ordner existiert nicht
    [forbidden] Die Berechtigung fehlt
    [folder] Das ist ein Ordner
   *[other] { $cause }
}
archive-unsupported = Das ist ein { $kind ->
    [xz] xz
    [sevenzip] 7z
    [rar] RAR
   *[tar] tar
}-Archiv; entpacke es zuerst, oder verwende .gz, .zst, .bz2 oder .zip
archive-damaged = Die { $format }-Daten sind beschädigt oder unvollständig ({ $cause })
archive-checksum = Die Prüfsumme ist falsch
archive-no-games = Das zip-Archiv enthält keine Datei mit .pgn, .epd oder .fen
archive-unreadable = { $reason ->
    [password] Das zip-Archiv braucht ein Passwort; entpacke es zuerst
    [settings] Einstellungen
    [method] Das zip-Archiv ist nicht mit Deflate komprimiert; entpacke es zuerst
   *[members] Das zip-Archiv überschreitet die Grenze von { $limit } Dateien; entpacke es zuerst
}
archive-window = Das Zstandard-Fenster überschreitet die Grenze von { $mebibytes } MiB; leite die Datei so ein: zstd --long=31 -dc DATEI | kibitzer BEFEHL -
write-failed = { $file } kann nicht geschrieben werden: { $cause }
write-disk = Das ist ein Laufwerk
write-link-loop = Das ist eine Schleife symbolischer Links
write-over-input = Das würde die Datei { $file } überschreiben, die gelesen wird
write-into-input = Die Ausgabe geht in die Datei { $file }, die gelesen wird. Nenne eine andere Datei
write-other-kind = Die Datei dort ist von anderer Art (erwartet: { $kind }) und bleibt, wie sie ist. Nenne eine andere, oder lösche sie zuerst

standings-column = { $column ->
    [rating] Wertung
    [interval] 95-%-Intervall
    [games] Partien
    [won] Siege
    [drawn] Remis
    [lost] Niederlagen
   *[accuracy] Präzision
}
standings-unaided = Ohne Hilfe
standings-aided = Mit { $aids }
standings-aid = { $aid ->
    [legal-moves] Anzeige der legalen Züge
    [retries] weiteren Versuchen
   *[coach] dem Trainer
}
standings-anchor = Referenz
standings-interval = { $low } bis { $high }
standings-unanchored = { "*" } Um 1500, nur im Vergleich mit seinen Gegnern. Füge eine eingebaute Stufe als Referenz hinzu.
standings-total = Partien: { $games }. Referenz: die Stufen der Skala { $ladder }.
standings-swept = { $bound ->
   *[higher] Alle Partien gingen gleich aus, daher kann die Wertung weit höher liegen.
    [lower] Alle Partien gingen gleich aus, daher kann die Wertung weit niedriger liegen.
}
standings-repeated = Wiederholte Partien, die das Intervall nicht verengen: { $count }
standings-forfeits = Disqualifikationen: { $count }
standings-illegal = Illegal: { $codes }
standings-unmarked = Antworten ohne markierten Zug: { $count }
standings-replies = Antworten: { $replies }, je { $ms } ms. Tokens: { $read } gelesen, { $written } geschrieben
standings-unrated = { $cause ->
   *[terms] Nicht gewertete Partien, aus einer gewählten FEN oder gegen den eigenen Namen: { $count }
    [no-move] Nicht gewertete Partien, weil eine Seite nie zog: { $count }
    [unfair-start] Nicht gewertete Partien, weil die Eröffnung einseitig oder ein Endspiel ist: { $count }
}
standings-cost = Kosten: { $cost }
standings-solved = Gelöst: { $solved } von { $attempted } Aufgaben ({ $rate } %). Aufgaben-Wertung: { $rating }, mit einem 95-%-Intervall von { $low } bis { $high }
standings-none-attempted = Es wurde noch keine Aufgabe versucht.
standings-estimated = Aufgaben, deren Wertung unsere Schätzung ist: { $count }
standings-themes = Die häufigsten Themen: { $themes }
standings-spent = Die Anfragen haben insgesamt { $cost } gekostet.
standings-match = { $first } gegen { $second }: { $elo } Elo, mit einem 95-%-Intervall von { $low } bis { $high }. Partiepaare: { $pairs }.
standings-pairs = Paare, in denen { $first } 0, ½, 1, 1½ und 2 Punkte erzielte: { $counts }.
standings-sprt = { $verdict ->
    [passed] SPRT [{ $elo0 }, { $elo1 }]: bestanden.
    [failed] SPRT [{ $elo0 }, { $elo1 }]: nicht bestanden.
    [repeating] SPRT [{ $elo0 }, { $elo1 }]: offen, weil sich die Partien nur wiederholen. Gib ihm mehr Eröffnungen.
   *[undecided] SPRT [{ $elo0 }, { $elo1 }]: offen.
}
standings-llr = Das logarithmierte Likelihood-Verhältnis ist { $llr }, und die Grenzen sind { $lower } und { $upper }.
standings-ending = { $ending ->
    [illegal_moves] Illegale Züge
    [no_move] Keinen Zug angegeben
    [timeout] Zeit überschritten
    [resignation] Zu früh aufgegeben
    [not_reviewed] Nicht ausgewertet
   *[other] Kein einzelner Fehler
}

tournament-games = Gespielte Partien: { $count }.
tournament-endings = So endeten die Partien:
tournament-swept = { $bound ->
   *[higher] Jede Aufgabe wurde gelöst, die Wertung kann also weit höher sein.
    [lower] Keine Aufgabe wurde gelöst, die Wertung kann also weit niedriger sein.
}
tournament-unfinished = Dieses Turnier ist nicht beendet. Ausstehende Partien oder Aufgaben: { $count }.
tournament-heading = { $part ->
   *[ratings] Wertungen
    [cross] Kreuztabelle
    [puzzles] Aufgaben
    [themes] Lösungsquote nach Thema
    [cost] Kosten und Wertung
    [conduct] Formatfehler und illegale Züge
    [settings] Einstellungen
    [method] Methode
}
tournament-column = { $column ->
   *[player] Spieler
    [score] Siege–Remis–Niederlagen
    [solved] Gelöst
    [puzzle-rating] Aufgaben-Wertung
    [theme] Thema
    [replies] Antworten
    [read] Gelesene Tokens
    [written] Geschriebene Tokens
    [reasoning] Davon zum Nachdenken
    [latency] Sekunden pro Antwort
    [cost] Kosten
    [per-game] Kosten pro Partie
    [per-puzzle] Kosten pro Aufgabe
    [unread] Antworten ohne Zug
    [illegal] Illegale Züge
    [forfeits] Disqualifikationen
    [cause] Ursache
    [games] Verlorene Partien
    [puzzles] Nicht gelöste Aufgaben
    [faults] Fehler
    [chances] Verlorene Chancen in 100 Zügen
}
tournament-cross = Jede Zelle nennt die Punkte des Spielers der Zeile aus den Partien gegen den der Spalte.
tournament-no-cost = Es sind keine Kosten bekannt. Der Anbieter des Modells kann sie melden, oder seine Preise stehen in der Turnierdatei.
tournament-faultless = Jede Antwort enthielt einen legalen Zug.
tournament-why = { $of ->
   *[games] Warum { $player } verliert
    [puzzles] Warum { $player } Aufgaben nicht löst
}
tournament-lost = { $of ->
   *[games] Verloren: { $lost } von { $played }. Jede Niederlage zählt unter der einen Ursache, die sie entschied. Fehler sind die Ungenauigkeiten, Fehler und Patzer aller Partien.
    [puzzles] Nicht gelöst: { $lost } von { $played }. Jede zählt unter der Ursache ihres falschen Zuges.
}
tournament-game = Partie { $game }, gegen { $opponent }
tournament-puzzle = Aufgabe { $puzzle }
tournament-arrows = Der rote Pfeil zeigt den gespielten Zug, der grüne den besten.
tournament-method-ratings = Die Wertungen sind die wahrscheinlichsten nach Elos Modell, wobei die eingebauten Gegner der Skala { $ladder } fest bleiben. Die Intervalle decken nur den Zufall ab. Spieler mit anderen Hilfen sind nicht vergleichbar.
tournament-method-review = Die Ursachen stammen von Kibitzers Trainer, Version { $version }, bei { $nodes } Knoten pro Stellung. Chancen sind Gewinnchancen, in Punkten von 100.
tournament-unreviewed = Die Partien wurden nicht ausgewertet, daher gibt es keine Fehlerursachen.

progress-games = { $done } von { $all } Partien, noch { $time }
progress-fetching = Neue Partien von { $site }: { $count }
learning-no-games = Es gibt keine Partien, aus denen sich lernen ließe.
learning-no-site-games = { $name } hat auf { $site } keine beendeten Partien.
learning-no-such-player = In keiner Partie spielt jemand namens { $name }. Die häufigsten Namen sind { $names }.
learning-no-names = In keiner Partie spielt jemand namens { $name }. Die Partien nennen keine Spieler.
learning-nameless = Die Partien nennen keine Spieler, daher giltst du als Weiß.
learning-tied = Mehrere Namen kommen in gleich vielen Partien vor, daher giltst du als { $name }. Nenne einen anderen mit --player.
learning-others = { $count ->
    [one] Eine Partie wird ausgelassen, weil { $name } darin nicht gespielt hat.
   *[other] { $count } Partien werden ausgelassen, weil { $name } darin nicht gespielt hat.
}
learning-doubles = { $count ->
    [one] Eine Partie wird ausgelassen, weil sie doppelt vorkommt.
   *[other] { $count } Partien werden ausgelassen, weil sie doppelt vorkommen.
}
learning-empty = { $count ->
    [one] Eine Partie wird ausgelassen, weil sie keine Züge hat.
   *[other] { $count } Partien werden ausgelassen, weil sie keine Züge haben.
}
learning-entry = { $file }: Eintrag { $number }:
learning-store = In { $file } können keine Partien und Auswertungen gespeichert werden
learning-store-newer = Ein neuerer Kibitzer hat die Datei geschrieben
learning-store-foreign = Das ist eine andere Art von Datenbank
learning-not-kept = Von diesem Lauf wird nichts gespeichert: { $cause }
insights-title = Erkenntnisse für { $player }
insights-weaknesses = Was dich am meisten kostet
insights-strengths = Was du gut machst
insights-chart-text = Dieses Diagramm als Text
insights-diagram = Eine Schachstellung: { $fen }
insights-practise = Um diese Stellungen zu üben, übergib dieselben Partien an: kibitzer exercises
insights-puzzles = Eine Liste von Aufgaben enthält keine Partien, aus denen sich lernen ließe. Übergib sie an: kibitzer exercises
exercises-none = Kein Fehler in diesen Partien hat eine Lösung, die für eine Übung klar genug ist.
exercises-none-chosen = Von { $count } Übungen hat keine dieses Thema und diese Wertung.
worksheet-title = Schachübungen
worksheet-name = Name:
worksheet-answers = Lösungen
worksheet-rating = Wertung { $rating }

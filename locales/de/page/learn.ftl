learn-tabs = Anzeigen
learn-tab = { $tab ->
    [practice] Training
    [games] Partien
   *[insights] Erkenntnisse
}
learn-failed = Das hat nicht geklappt. { $cause }
learn-restored = Deine ausgewerteten Partien und dein Training stehen wieder unter „Lernen“.

welcome-question = Was machst du immer wieder falsch?
welcome-step = { $step ->
    [bring] Hol deine Partien.
    [see] Sieh, was dich am meisten kostet.
   *[practise] Übe genau das.
}
welcome-step-text = { $step ->
    [bring] Der Trainer wertet sie auf diesem Gerät aus, die neuesten zuerst.
    [see] Er zählt die Ursachen deiner Fehler und vergleicht dich mit Spielern deiner Wertung.
   *[practise] Aus deinen eigenen Fehlern werden ein paar Übungen am Tag, und spätere Partien zeigen, ob sie helfen.
}
welcome-bring = Hol deine Partien
welcome-no-games = Noch keine Partien? Auch die, die du gegen Kibitzer zu Ende spielst, zählen.
welcome-puzzles = Mit Aufgaben beginnen

site = { $site ->
    [chesscom] chess.com
   *[lichess] lichess.org
}
import-learn = Aus diesen Partien lernen
bring-site = Wo du spielst
bring-name = Dein Benutzername
bring-size = Neueste Partien
bring-fetch = Meine Partien holen
bring-new = Neue Partien holen
bring-file = PGN-Datei wählen
bring-drop = Oder lege eine auf dieser Seite ab.
bring-private = Nichts wird abgerufen, bevor du es verlangst, und nur dein Benutzername wird gesendet. Die Ergebnisse bleiben in diesem Browser.
bring-fetching = Die Partien von { $name } werden von { site } geholt…
bring-waiting = { site } hat um eine Pause gebeten. Der Abruf geht von selbst weiter.
bring-seconds = { $count } s
bring-stop = Anhalten
bring-stopped = Der Abruf ist angehalten.
bring-kept = { $count ->
    [one] Die Partie, die schon da war, bleibt erhalten.
   *[other] Die { $count } Partien, die schon da waren, bleiben erhalten.
}
bring-added = { $count ->
    [0] Es gibt keine neuen Partien von { $name }.
    [one] { $count } Partie von { $name } hinzugefügt.
   *[other] { $count } Partien von { $name } hinzugefügt.
}
bring-old = { $count ->
    [one] Eine weitere war schon hier.
   *[other] { $count } weitere waren schon hier.
}
bring-others = { $count ->
    [one] Eine Partie haben andere gespielt.
   *[other] { $count } Partien haben andere gespielt.
}
bring-refused = { $count ->
    [one] Eine Partie wurde ausgelassen. { $cause }
   *[other] { $count } Partien wurden ausgelassen. Das ist der Grund bei der ersten: { $cause }
}
bring-cut = Aus einer Datei werden nur die neuesten { $count } übernommen.
bring-none = Diese Datei enthält keine Partie mit dem Namen eines Spielers. { $cause }
bring-whose = Wer davon bist du?

source-name = { $kind ->
    [lichess] { $name } auf lichess.org
    [chesscom] { $name } auf chess.com
    [file] { $name }, aus Dateien
    [levels] Gegen Kibitzer
   *[puzzles] { $name }
}
source-size = { game-count } · Stand: { $date }
source-remove = Entfernen
source-keep = Behalten
source-question = { $count ->
    [one] Diese Partie samt Auswertung und Übungen entfernen?
   *[other] Diese { $count } Partien samt Auswertungen und Übungen entfernen?
}
sources-title = Deine Partien
sources-none = Es gibt noch keine.
sources-levels = Partien, die du gegen Kibitzer zu Ende spielst, kommen von selbst hinzu. Die Sicherung im Archiv enthält all das und dein Training.
sources-more = Mehr holen

reviewing-games = { $state ->
    [paused] Pausiert: { $done } von { $count } Partien ausgewertet.
   *[running] Deine Partien werden ausgewertet: { $done } von { $count }
}
reviewing-exercises = { $state ->
    [paused] Pausiert: Übungen aus { $done } von { $count } Partien erstellt.
   *[running] Aus deinen Partien entstehen Übungen: { $done } von { $count }
}
reviewing-button = { $state ->
    [paused] Weiter
   *[running] Pause
}
reviewing-failed = Einige Partien warten noch auf ihre Auswertung. { $cause }
reviewing-no-storage = Der Speicher des Browsers ist voll oder gesperrt, daher können deine Partien und dein Training nicht gespeichert werden. { $cause }

insights-soon = Der Trainer liest deine neuesten Partien. Die ersten Ergebnisse kommen in wenigen Sekunden.
insights-counting = Deine Partien werden zusammengezählt…
insights-bring-more = Mehr Partien holen
insights-source = Partien
insights-all-games = Alle
insights-weaknesses = Was dich am meisten kostet
insights-strengths = Was du gut machst
insights-costs = Wo die Punkte bleiben
weakness-cost = { $points ->
    [one] { $points } Punkt verloren
   *[other] { $points } Punkte verloren
}
weakness-practise = Üben
weakness-practise-named = Üben: { $name }
chart-in-words = In Worten
example-better = Besser: { $move }
example-gone = Diese Partie ist nicht mehr hier.
diagram = Diagramm: { $pieces }

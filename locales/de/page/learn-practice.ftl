practice-today = Heutiges Training
practice-more = Mehr Training
practice-choosing = Deine Übungen werden ausgewählt…
practice-start = { $done ->
    [0] Starten
   *[other] Weiter
}
practice-done = { $done } von { $count } erledigt
practice-figure = { $figure ->
    [streak] Tage in Folge
    [due] Morgen fällig
   *[rating] Taktik{ "\u00AD" }wertung
}
practice-not-stored = Diese Übung konnte nicht gespeichert werden. { $cause }

change-title = Wird es besser?
change-verdict = { $verdict ->
    [shrinking] Nimmt ab
    [growing] Nimmt zu
    [steady] Kein klarer Trend
   *[too_early] Noch zu früh
}
change-none = { $count ->
    [0] Hol deine Partien, dann entstehen die Übungen aus deinen eigenen Fehlern. Jede Schwäche wird dann hier verfolgt.
   *[other] Noch sticht keine Schwäche heraus. Sobald eine es tut, wird sie hier verfolgt.
}

endings-title = Elementare Endspiele
endings-about = Spiele jedes gegen den Computer zu Ende.
endings-solved = Geschafft

solving-back = Zurück zum Training
solving-type = Zug eingeben
solving-move = Ziehen
solving-hint = { $count ->
    [0] Tipp
   *[other] Noch ein Tipp
}
solving-reveal = Lösung zeigen
solving-next = Weiter
solving-open-game = Partie öffnen
solving-finished = { $count ->
    [0] Hier gibt es vorerst nichts mehr.
    [one] Du hast { $count } Übung gemacht.
   *[other] Du hast { $count } Übungen gemacht.
}

puzzle-count = { $count ->
    [one] { $count } Aufgabe
   *[other] { $count } Aufgaben
}
puzzles-title = Deine eigenen Aufgaben
puzzles-about = Importiere die Aufgaben-CSV von lichess oder Stellungen mit ihren Lösungen als EPD oder PGN.
puzzles-choose = Datei wählen
puzzles-rating = Die Aufgaben werden gelesen und eingestuft…
puzzles-added = { puzzle-count } aus { $name } hinzugefügt.
puzzles-cut = Der Rest der Datei wurde nicht gelesen.
puzzles-refused = { $count ->
    [one] Eine war nicht lesbar. { $cause }
   *[other] { $count } waren nicht lesbar. Das ist die erste: { $cause }
}
puzzles-none = { $name } enthält keine lesbare Aufgabe. { $cause }

worksheet-offer = Ein Arbeitsblatt zum Drucken
worksheet-about = Es hat sechs Diagramme pro Seite und die Lösungen mit Begründung auf einer eigenen Seite.
worksheet-make = Arbeitsblatt erstellen
worksheet-making = Die Lösungen werden berechnet…
worksheet-deck = Übungen
worksheet-own = Aus deinen Partien
worksheet-puzzles = Gemischte Aufgaben
worksheet-size = Anzahl
worksheet-up-to = Bis zu { $count }
worksheet-print = Drucken
worksheet-name = Name
worksheet-answers = Lösungen: { $title }

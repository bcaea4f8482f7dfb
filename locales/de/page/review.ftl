review-progress = Fortschritt der Auswertung
review-empty = Es gibt keine Züge zum Auswerten.
review-empty-advice = Spiele einige, oder importiere eine Partie.
review-running = Die Partie wird ausgewertet…
review-method = Der Trainer misst jeden Zug am besten Zug.
review-stopped = Die Auswertung wurde abgebrochen.
review-failed = Der Trainer kann nicht rechnen: { $cause }
review-ready = Die Auswertung ist fertig.

summary-row = { $judgement ->
    [great] Starke Züge
    [inaccuracy] Ungenauig{ "\u00AD" }keiten
    [mistake] Fehler
   *[blunder] Grobe Fehler
}
summary-next = { $judgement ->
    [great] Zum nächsten starken Zug von { side }
    [inaccuracy] Zur nächsten Ungenauigkeit von { side }
    [mistake] Zum nächsten Fehler von { side }
   *[blunder] Zum nächsten groben Fehler von { side }
}
summary-no-moments = { $color ->
    [both] Kein Zug braucht einen zweiten Blick.
   *[other] Kein Zug von { side } braucht einen zweiten Blick.
}
summary-walk = { $count ->
    [one] { $count } Schlüsselmoment durchgehen
   *[other] { $count } Schlüsselmomente durchgehen
}
summary-avoidable = { $count ->
    [one] Beginne mit diesem Zug, den ein etwas stärkerer Spieler vermieden hätte:
   *[other] Beginne mit diesen Zügen, die ein etwas stärkerer Spieler vermieden hätte:
}
summary-story = Der Verlauf der Partie
summary-both = Beide
summary-whose = Wessen Schlüsselmomente
summary-moves = Züge
graph-no-move = Kein Zug

walk-summary = Überblick
walk-previous = Voriger Schlüsselmoment
walk-next = Weiter
walk-finish = Fertig
walk-title = Schlüsselmomente
walk-place = Nr. { $rank } von { $count }
walk-off-the-game = Diese Stellung stammt nicht aus der Partie. „Weiter“ führt zu einem Schlüsselmoment.
walk-start = Hier beginnt die Partie.

moment-missed = Mit { $move } verpasst { side } einen stärkeren Zug.
moment-missed-mate = Mit { $move } verpasst { side } ein erzwungenes Matt.
moment-only-move = Jeder andere Zug wäre ein grober Fehler gewesen.
moment-swing = Die Gewinnchancen von { side } fallen von { $before } % auf { $after } %.
moment-retry = Besseren Zug finden
moment-reveal = Zeig ihn mir
moment-more = Mehr dazu

retry-task = Finde für { side } einen besseren Zug als { $move }.
retry-hinted = Sieh dir die Figur auf { $square } an.
retry-kept = Er hält die Gewinnchancen von { side } bei { $percent } %.
retry-best = Der beste Zug war { $move }.
retry-how = Spiele ihn auf dem Brett. Die Partie bleibt, wie sie war.
retry-hint = Tipp
retry-reveal = Zug zeigen
retry-back = Zurück
retry-judging = Dein Zug wird geprüft…

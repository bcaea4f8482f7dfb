coach-invitation = Frag nach der Stellung oder nach dem letzten Zug.
coach-no-move = Diesen Zug gibt es noch nicht.
coach-not-your-turn = Das beantwortet der Trainer, wenn du am Zug bist.
coach-failed = Der Trainer kann nicht antworten: { $cause }
coach-logic = Als Formel
coach-line = Die Variante dazu: Die Pfeiltasten spielen sie nach
coach-pass = (setzt aus)

label-result = { $result ->
    [win] Ein erzwungener Gewinn für { side }
   *[draw] Remis bei bestem Spiel
    [loss] Bei bestem Spiel für { side } verloren
}
label-result-changed = { $before ->
   *[win] { $after ->
       *[draw] Macht aus einem Gewinn ein Remis
        [loss] Macht aus einem Gewinn einen Verlust
    }
    [draw] Macht aus einem Remis einen Verlust
}

answer-quiet = { $move } ist ein ruhiger Zug.
answer-forcing = { $move } ist ein forcierender Zug.
answer-weakens-nothing = Der Trainer findet nichts, was { $move } schwächt.
answer-best = Die Engine findet keinen besseren Zug.
answer-cost = Die Gewinnchancen von { side } gehen von { $from } % auf { $to } %.
answer-no-cost = Das kostet so gut wie nichts.
answer-no-threat = Der Trainer sieht keine Drohung von { side }.
answer-people = Was andere spielen
answer-pitfalls = Natürliche Züge, die scheitern
answer-position = Die Stellung
answer-replies = Wahrscheinliche Antworten
answer-hint-piece = Drücke noch einmal auf Tipp, um die Figur zu sehen.
answer-hint-move = Drücke noch einmal auf Tipp, um den Zug zu sehen.

candidates-method = Forcierende Züge werden zuerst geprüft. Das letzte Wort hat die Berechnung.
candidate = { $move } { $score } · { $kinds }
candidate-best = { candidate } · bester Zug
candidate-glance = Berechnet bis Tiefe { $depth }. Priorität { $priority }: { $features }.
candidate-kind = { $kind ->
    [check] Schach
    [capture] Schlagzug
    [threat] Drohung
    [promotion] Umwandlung
   *[quiet] ruhig
}
candidate-feature = { $feature ->
    [kingSafetyDelta] Königssicherheit { $value }
    [material] Material { $value }
    [threatSeverity] Drohungen { $value }
    [tempo] Tempo { $value }
    [activity] Aktivität { $value }
    [centre] Zentrum { $value }
    [pawnStructure] Bauern { $value }
    [risk] Risiko { $value }
   *[badExchange] schlechter Abtausch { $value }
}
candidate-no-feature = nichts Besonderes

castle-wisdom = Einschätzung: { castle-state }
castle-right = Recht: { castle-state }
castle-legality = Zulässigkeit: { castle-state }
castle-execution = Ausführung: { castle-state }
castle-state = { $state ->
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
castle-journeys = { $move }: König { $king }, Turm { $rook }.
castle-journey = von { $from } nach { $to }

warning-better-move = Es gibt einen viel besseren Zug als { $move }.
warning-failed = Der Trainer konnte diesen Zug nicht prüfen: { $cause }

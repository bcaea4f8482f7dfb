outcome-win = { $reason ->
    [checkmate] { rules-color } gewinnt durch Schachmatt
    [resignation] { rules-color } gewinnt durch Aufgabe
    [timeout] { rules-color } gewinnt auf Zeit
    [forfeit] { rules-color } gewinnt durch Disqualifikation
    [adjudication] { rules-color } gewinnt durch Abschätzung
   *[other] { rules-color } gewinnt
}
outcome-draw = { $reason ->
    [stalemate] Remis durch Patt
    [threefold-repetition] Remis durch dreifache Stellungswiederholung
    [fifty-moves] Remis nach der 50-Züge-Regel
    [insufficient-material] Remis wegen ungenügenden Materials
    [agreement] Remis durch Einigung
    [timeout-vs-insufficient-material] Remis durch Zeitüberschreitung gegen ungenügendes Material
    [timeout-vs-no-mate] Remis durch Zeitüberschreitung, da kein Matt möglich war
    [adjudication] Remis durch Abschätzung
   *[other] Remis
}

refusal-game-over = Die Partie ist zu Ende. { $outcome }.
refusal-not-your-turn = Du bist nicht dran: { rules-color } ist am Zug.
refusal-no-draw-offer = { rules-color } hat kein Remis angeboten.
refusal-not-legal-there = Der Zug { $uci } ist dort nicht legal.
refusal-not-a-square = ein Feld besteht aus einem Buchstaben von a bis h und einer Ziffer von 1 bis 8

opening-chess960 = Schach960, Startstellung { $number }

refusal-saved-version = Die gespeicherte Partie ist nicht lesbar: Ihr Format hat Version { $found }, nicht { $known }.
refusal-saved-move = Die gespeicherte Partie ist nicht lesbar: Halbzug { $ply }: { $refusal }
refusal-saved-result = Die gespeicherte Partie ist nicht lesbar: Ihr Ergebnis folgt nicht aus ihren Zügen.

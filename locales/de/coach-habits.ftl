habit-level = { $own ->
    [true] deiner Spielstärke
   *[false] mit Wertung { $rating }
}
habit-of = { $of ->
    [2] zwei
    [3] drei
    [4] vier
    [5] fünf
    [7] sieben
    [10] zehn
    [20] zwanzig
    [50] fünfzig
   *[100] hundert
}
habit-players = { $extreme ->
    [few] Kaum ein Spieler { habit-level }
    [all] Fast jeder Spieler { habit-level }
   *[no] { $count ->
        [one] Etwa einer von { habit-of } Spielern { habit-level }
       *[other] Etwa { coach-count } von { habit-of } Spielern { habit-level }
    }
}
habit-plays = { $count ->
    [one] { habit-players } zieht hier { $move }.
   *[other] { habit-players } ziehen hier { $move }.
}
habit-finds = { $count ->
    [one] { habit-players } findet { $move }.
   *[other] { habit-players } finden { $move }.
}
habit-plays-this = { $count ->
    [one] { habit-players } wählt diesen Zug.
   *[other] { habit-players } wählen diesen Zug.
}
habit-finds-this = { $count ->
    [one] { habit-players } findet diesen Zug.
   *[other] { habit-players } finden diesen Zug.
}
habit-avoids = { $count ->
    [one] { habit-players } vermeidet einen Fehler dieser Größe.
   *[other] { habit-players } vermeiden einen Fehler dieser Größe.
}
habit-easier = { $count ->
    [one] { $move } ist etwa so gut wie { $best } und leichter zu finden. { habit-players } zieht so.
   *[other] { $move } ist etwa so gut wie { $best } und leichter zu finden. { habit-players } ziehen so.
}
habit-capture = { $count ->
    [one] { $move } ist verlockend, funktioniert aber nicht. { habit-players } zieht so.
   *[other] { $move } ist verlockend, funktioniert aber nicht. { habit-players } ziehen so.
}
habit-rare-capture = { $move } scheint Material zu gewinnen, funktioniert aber nicht.
habit-trap = { $count ->
    [one] { $move } sieht natürlich aus, läuft aber in eine Falle. { habit-players } tappt hinein.
   *[other] { $move } sieht natürlich aus, läuft aber in eine Falle. { habit-players } tappen hinein.
}

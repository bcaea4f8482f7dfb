side = { $color ->
    [w] Weiß
   *[b] Schwarz
}
side-adjective = { $color ->
    [w] weiß{ role-ending }
   *[b] schwarz{ role-ending }
}
role = { $role ->
    [p] Bauer
    [n] Springer
    [b] Läufer
    [r] Turm
    [q] Dame
   *[k] König
}
role-ending = { $role ->
    [q] e
   *[other] er
}
piece = { side-adjective } { role }
piece-title = { side }{ role-ending } { role }

board-label = Schachbrett, { side } unten
square-empty = leer
square-selected = ausgewählt
square-target = { $kind ->
    [premove] möglicher Vorauszug
    [capture] schlagen
    [castle] rochieren
   *[move] legaler Zug
}
square-premove = Vorauszug
square-check = im Schach
square-last-move = letzter Zug
square-mentioned = vom Trainer genannt
square-blamed = verhindert den Zug
square-circle = { square-ink } Kreis
square-arrow = { square-ink } Pfeil nach { $to }
square-ink = { $ink ->
    [red] roter
    [yellow] gelber
    [blue] blauer
   *[green] grüner
}

status-to-move = { side } am Zug
status-in-check = { side } am Zug, im Schach
status-earlier = Das ist eine frühere Stellung. Geh zum letzten Zug, um zu spielen.
status-earlier-watched = Das ist eine frühere Stellung. Geh zum letzten Zug, um zuzusehen.
status-analysis = Analyse: Probiere jeden Zug aus
status-analysis-of = Analyse: { $event }
status-declined = Das Remis wurde abgelehnt. { $situation }
status-warned = Die Partie wartet auf deine Antwort
status-diagram = Ein Diagramm
status-end = Ende der Partie
status-article = FIDE-Artikel { $article }
status-over = Die Partie ist zu Ende
status-won = Du hast gewonnen. Gut gespielt!
status-lost = Kibitzer hat gewonnen
status-other-tab = Läuft in einem anderen Tab
status-two-players = Zwei Spieler an einem Brett
status-engine-down = Die Partie wartet auf Kibitzers Engine
status-considering = Kibitzer prüft dein Angebot…
status-thinking = Kibitzer denkt nach…
status-your-turn = Du bist dran
status-your-first-turn = Du bist dran: Zieh eine Figur
draw-offered = { $name } bietet Remis an.
page-title = { $view ->
    [analysis] Analyse · Kibitzer
    [review] Auswertung · Kibitzer
    [editor] Aufbau · Kibitzer
    [library] Archiv · Kibitzer
    [learn] Lernen · Kibitzer
    [arena] Arena · Kibitzer
   *[board] Kibitzer
}

player-you = Du
player-level = { level-name }, Stufe { $level }
player-rating = Wertung { $rating }
player-depth = Tiefe { $depth }
level-name = { $key ->
    [level-1] Neuling
    [level-2] Anfänger
    [level-3] Aufsteiger
    [level-4] Hobbyspieler
    [level-5] Vereinsspieler
    [level-6] Starker Vereinsspieler
    [level-7] Experte
    [level-8] Meisteranwärter
    [level-9] Meister
    [level-10] Volle Stärke
   *[other] { $name }
}
player-clock = Uhr von { side }
player-captured = Geschlagen: { $pieces }.
player-captured-nothing = Geschlagen: nichts.
player-ahead = { $captured } Vorsprung: { $points }.

own-tag = { $tag ->
    [casual] Freie Partie
    [arena] Arena-Partie
    [level] Kibitzer (Stufe { $number })
    [rating] Kibitzer (Wertung { $number })
    [depth] Kibitzer (Tiefe { $number })
    [seat] Stufe { $number }
   *[player] Spieler
}

type-a-move = Dein Zug, etwa { $move }
language-name = { $tag ->
    [de] Deutsch
    [es] Español
   *[en] English
}
board-theme = { $theme ->
    [slate] Schiefer
   *[wood] Holz
}

habit-level = { $own ->
    [true] de tu nivel
   *[false] con { $rating } de Elo
}
habit-of = { $of ->
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
    [7] siete
    [10] diez
    [20] veinte
    [50] cincuenta
   *[100] cien
}
habit-players = { $extreme ->
    [few] Casi ningún jugador { habit-level }
    [all] Casi cualquier jugador { habit-level }
   *[no] Aproximadamente { coach-count } de cada { habit-of } jugadores { habit-level }
}
habit-plays = { $count ->
    [one] { habit-players } juega aquí { $move }.
   *[other] { habit-players } juegan aquí { $move }.
}
habit-finds = { $count ->
    [one] { habit-players } encuentra { $move }.
   *[other] { habit-players } encuentran { $move }.
}
habit-plays-this = { $count ->
    [one] { habit-players } la elige.
   *[other] { habit-players } la eligen.
}
habit-finds-this = { $count ->
    [one] { habit-players } la encuentra.
   *[other] { habit-players } la encuentran.
}
habit-avoids = { $count ->
    [one] { habit-players } evita un error de este calibre.
   *[other] { habit-players } evitan un error de este calibre.
}
habit-easier = { $count ->
    [one] { $move } es casi tan buena como { $best }, y más fácil de encontrar. { habit-players } la juega.
   *[other] { $move } es casi tan buena como { $best }, y más fácil de encontrar. { habit-players } la juegan.
}
habit-capture = { $count ->
    [one] { $move } es tentadora, pero no funciona. { habit-players } la juega.
   *[other] { $move } es tentadora, pero no funciona. { habit-players } la juegan.
}
habit-rare-capture = { $move } parece ganar material, pero no funciona.
habit-trap = { $count ->
    [one] { $move } parece natural, pero cae en una trampa. { habit-players } la juega.
   *[other] { $move } parece natural, pero cae en una trampa. { habit-players } la juegan.
}

role-title = { role-capital }
game-count = { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
}
move-count = { $count ->
    [one] { $count } jugada
   *[other] { $count } jugadas
}
dismiss = Cerrar
reload = Recargar
undo = Deshacer
try-again = Reintentar
show-more = Mostrar más
download = Descargar
none = No
accuracy = Precisión
thinking = Pensando…
chess960 = Ajedrez 960
game-over = La partida ha terminado.
clock-speed = { $speed ->
    [bullet] Bala
    [blitz] Blitz
    [rapid] Rápida
   *[classical] Clásica
}

copied = Se ha copiado { copied-thing }.
not-copied = El navegador no ha podido copiar. Se ha seleccionado { copied-thing } para que hagas tú la copia.
copied-thing = { $what ->
    [fen] el FEN
    [pgn] el PGN
    [invitation] la invitación
   *[link] el enlace
}

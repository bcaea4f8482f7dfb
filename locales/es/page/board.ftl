### A side is plural, and its article stands in the sentence: las blancas.

side = { $color ->
    [w] Blancas
   *[b] Negras
}
side-small = { $color ->
    [w] blancas
   *[b] negras
}
side-adjective = { $color ->
    [w] blanc{ role-ending }
   *[b] negr{ role-ending }
}
role = { $role ->
    [p] peón
    [n] caballo
    [b] alfil
    [r] torre
    [q] dama
   *[k] rey
}
role-capital = { $role ->
    [p] Peón
    [n] Caballo
    [b] Alfil
    [r] Torre
    [q] Dama
   *[k] Rey
}
role-ending = { $role ->
    [r] a
    [q] a
   *[other] o
}
piece = { role } { side-adjective }
piece-title = { role-capital } { side-adjective }

board-label = Tablero de ajedrez, con las { side-small } abajo
square-empty = vacía
square-selected = seleccionada
square-target = { $kind ->
    [premove] posible jugada anticipada
    [capture] captura
    [castle] enroque
   *[move] jugada legal
}
square-premove = jugada anticipada
square-check = en jaque
square-last-move = última jugada
square-mentioned = citada por el entrenador
square-blamed = impide la jugada
square-circle = círculo { square-ink }
square-arrow = flecha de color { square-ink } a { $to }
square-ink = { $ink ->
    [red] rojo
    [yellow] amarillo
    [blue] azul
   *[green] verde
}

status-to-move = Juegan las { side-small }
status-in-check = Juegan las { side-small }, en jaque
status-earlier = Esta es una posición anterior. Ve a la última jugada para jugar.
status-earlier-watched = Esta es una posición anterior. Ve a la última jugada para seguir la partida.
status-analysis = Análisis: prueba cualquier jugada
status-analysis-of = Análisis: { $event }
status-declined = Tablas rechazadas. { $situation }
status-warned = La partida espera tu respuesta
status-diagram = Un diagrama
status-end = Fin de la partida
status-article = Artículo { $article } de la FIDE
status-over = La partida ha terminado
status-won = Has ganado. ¡Bien jugado!
status-lost = Ha ganado Kibitzer
status-other-tab = Se juega en otra pestaña
status-two-players = Dos jugadores en un tablero
status-engine-down = La partida espera al motor de Kibitzer
status-considering = Kibitzer está pensando tu oferta…
status-thinking = Kibitzer está pensando…
status-your-turn = Te toca
status-your-first-turn = Te toca: mueve una pieza
draw-offered = Oferta de tablas: { $name }.
page-title = { $view ->
    [analysis] Análisis · Kibitzer
    [review] Revisión · Kibitzer
    [editor] Editor · Kibitzer
    [library] Biblioteca · Kibitzer
    [learn] Aprender · Kibitzer
    [arena] Arena · Kibitzer
   *[board] Kibitzer
}

player-you = Tú
player-level = { level-name }, nivel { $level }
player-rating = Elo { $rating }
player-depth = profundidad { $depth }
level-name = { $key ->
    [level-1] Novato
    [level-2] Principiante
    [level-3] Aprendiz
    [level-4] Aficionado
    [level-5] Jugador de club
    [level-6] Jugador de club fuerte
    [level-7] Experto
    [level-8] Candidato a maestro
    [level-9] Maestro
    [level-10] Máxima fuerza
   *[other] { $name }
}
player-clock = Reloj de las { side-small }
player-captured = Capturas: { $pieces }.
player-captured-nothing = Capturas: ninguna.
player-ahead = { $captured } Ventaja de { $points }.

own-tag = { $tag ->
    [casual] Partida amistosa
    [arena] Partida de la arena
    [level] Kibitzer (nivel { $number })
    [rating] Kibitzer (Elo { $number })
    [depth] Kibitzer (profundidad { $number })
    [seat] Nivel { $number }
   *[player] Jugador
}

type-a-move = Tu jugada, como { $move }
language-name = { $tag ->
    [de] Deutsch
    [es] Español
   *[en] English
}
board-theme = { $theme ->
    [slate] Pizarra
   *[wood] Madera
}

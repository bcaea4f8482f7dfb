arena-watching-tournament = Viendo { $tournament }
arena-waiting = Esperando a { $name }…
arena-illegal-moves = { $count ->
    [one] { $count } jugada ilegal
   *[other] { $count } jugadas ilegales
}
arena-watching = Viendo en directo
arena-unrated = No puntúa
arena-disconnected = Se ha perdido la conexión. Reintentando…
arena-draw-offered = Has ofrecido tablas
arena-you = tú
arena-no-draw-offer = Las { side-small } no han ofrecido tablas.
arena-cancelled = La partida se ha cancelado
arena-only-watching = Estás viendo esta partida. Con Analizar puedes probar jugadas.
arena-cancel = Cancelar partida
arena-cancel-hint = Anula la partida, sin que puntúe. Es posible hasta que hayan movido los dos bandos.
arena-away-draw-offer = Hay una oferta de tablas
arena-away = Tu partida de la arena: { $situation }
arena-reminder = Tu partida de la arena contra { $opponent } continúa.
arena-return = Volver a ella
forfeit-illegal = { $count ->
    [one] Las { side-small } intentaron una jugada ilegal, y se les dijo: { $refusal }
   *[other] Las { side-small } intentaron { $count } jugadas ilegales, y lo último que se les dijo fue: { $refusal }
}
forfeit-no-move = El programa de las { side-small } se detuvo, o no dio ninguna jugada a tiempo.

arena-unreachable = No se puede contactar con la arena. ¿Está Kibitzer en marcha?
arena-not-sent = Eso aún no ha llegado a la arena. { $cause }
arena-refused = La arena no lo ha aceptado. { $cause }
arena-refusal = { $code ->
    [not_found] No existe la partida { $game }.
    [unauthorized] Ese enlace no es de ningún asiento de la partida { $game }.
    [stale_ply] Entretanto, la partida ha avanzado.
    [not_your_turn] No es tu turno.
    [game_over] La partida ya ha terminado.
    [no_draw_offer] No hay ninguna oferta de tablas.
    [too_late] Ya han movido los dos bandos. Abandona, u ofrece tablas.
    [damaged] El registro de la partida { $game } en la arena está dañado.
    [name_length] Un nombre tiene como máximo { $limit } caracteres.
    [name_characters] Un nombre no puede estar en blanco, ni tener saltos de línea u otros caracteres de control.
    [name_of_level] Ese es el nombre de un nivel integrado. Elige otro.
    [live_games] En esta arena caben { $limit } partidas a la vez. Termina o abandona antes alguna.
    [connections] En esta arena caben { $limit } conexiones a la vez. Vuelve a intentarlo en un momento.
    [request_rate] Esta arena te admite { $limit } peticiones por segundo. Vuelve a intentarlo en un momento.
    [illegal_moves] Tu asiento ha agotado sus { $limit } jugadas ilegales. Las legales siguen valiendo.
    [draw_offers] Tu asiento ha agotado sus { $limit } ofertas de tablas. Las jugadas siguen valiendo.
    [tournament_game] Una partida de torneo no se puede cancelar.
    [too_many] La arena está ocupada. Vuelve a intentarlo en un momento.
    [too_large] Eso es más de lo que la arena admite de una vez.
    [too_slow] La petición ha tardado demasiado en llegar. Vuelve a intentarlo.
    [forbidden] La arena no responde en esta dirección. Detrás de un proxy, su servidor necesita --public-url.
    [storage] La base de datos de la arena ha fallado, así que no se ha cambiado nada. Puede que su disco esté lleno.
    [unavailable] La arena no está disponible ahora. Inténtalo de nuevo cuando vuelva.
   *[other] La arena lo ha rechazado ({ $code }).
}
arena-not-opened = No se ha podido abrir esa partida de la arena. { $cause }
arena-forgotten = La arena ya no conoce tu partida, así que esto es una copia. { $cause }
arena-still-trying = { $failure } La página sigue intentándolo.

arena-section = { $status ->
    [live] En juego
   *[finished] Terminadas: elige una para revisarla
}
arena-your-game = Tu partida
arena-game = Partida { $id }
arena-seconds = { $seconds } s
arena-reason = { $reason ->
    [aborted] cancelada
    [checkmate] jaque mate
    [stalemate] ahogado
    [threefold_repetition] triple repetición
    [fifty_moves] cincuenta jugadas
    [insufficient_material] material insuficiente
    [resignation] abandono
    [agreement] mutuo acuerdo
    [timeout] por tiempo
    [timeout_vs_insufficient_material] por tiempo frente a material insuficiente
    [timeout_vs_no_mate] por tiempo, sin mate posible
    [forfeit] descalificación
    [adjudication] adjudicación
   *[other] { $reason }
}

invitation-for-friend = Envía este enlace a tu amigo. Quien lo tenga juega en ese asiento.
invitation-only-here = { invitation-for-friend } Esta dirección solo funciona en este ordenador; para acceder desde otro, ejecuta kibitzer serve --host 0.0.0.0.
invitation-for-agent = Dale esto a tu agente. Por MCP, solo necesita el id y el token.
invitation-cancelled = La invitación se ha cancelado, y la partida no puntúa.
invitation-needs-admin = Este servidor solo inicia partidas con su token de administración, que mostró al arrancar. Escríbelo abajo.
invitation-host = Anfitrión
invitation-agent = Agente
invitation-friend = Amigo

leaderboard-method = El Elo toma como referencia los niveles integrados, con intervalos del 95 %. Quienes tuvieron ayuda se clasifican aparte.
leaderboard-unanchored = { "*" } Valorado solo entre sus rivales, hasta que uno de ellos juegue contra un nivel.
leaderboard-more = { $count ->
    [one] No se muestra { $count } jugador con menos partidas.
   *[other] No se muestran { $count } jugadores con menos partidas.
}
leaderboard-empty = Nadie ha terminado todavía una partida.
leaderboard-player = Jugador
leaderboard-rating = Elo
leaderboard-results = G–T–P
leaderboard-anchor = referencia
leaderboard-unrated = sin Elo
leaderboard-illegal = Ilegales: { $kinds }
leaderboard-illegal-kind = { $code ->
    [unreadable] { $count } por ilegible
    [no_such_piece] { $count } por pieza inexistente
    [ambiguous] { $count } por ambigua
    [castling] { $count } por enroque
    [cannot_move_that_way] { $count } por movimiento imposible
    [path_blocked] { $count } por camino bloqueado
    [own_piece_on_target] { $count } por pieza propia en el destino
    [en_passant_unavailable] { $count } por captura al paso no permitida
    [nothing_to_capture] { $count } por no haber qué capturar
    [king_into_check] { $count } por poner al rey en jaque
    [still_in_check] { $count } por seguir en jaque
    [pinned] { $count } por clavada
    [promotion_piece] { $count } por la pieza de coronación
   *[other] { $count } { $code }
}
leaderboard-unaided = Sin ayuda
leaderboard-aided = Con { $aids }
leaderboard-aid = { $aid ->
    [legalMoves] las jugadas legales a la vista
    [retries] reintentos
   *[coach] el entrenador
}

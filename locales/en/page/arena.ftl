### Games that the server referees.

## A game.

arena-watching-tournament = Watching { $tournament }
arena-waiting = Waiting for { $name }…
arena-illegal-moves = { $count ->
    [one] { $count } illegal move
   *[other] { $count } illegal moves
}
arena-watching = Watching live
arena-unrated = It is not rated
arena-disconnected = The connection is lost. Trying again…
arena-draw-offered = You have offered a draw
arena-you = you
arena-no-draw-offer = { side } has not offered a draw.
arena-cancelled = The game was cancelled
arena-only-watching = You are watching this game. Analyse lets you try moves.
arena-cancel = Cancel game
arena-cancel-hint = Call the game off, unrated. This is possible until both sides have moved.
arena-away-draw-offer = A draw is offered
arena-away = Your arena game: { $situation }
arena-reminder = Your arena game against { $opponent } goes on.
arena-return = Return to it
# $refusal is one or more sentences, which speak to that side.
forfeit-illegal = { $count ->
    [one] { side } tried an illegal move, and was told: { $refusal }
   *[other] { side } tried { $count } illegal moves, and was last told: { $refusal }
}
forfeit-no-move = { side }’s program stopped, or gave no move in time.

## The connection.

arena-unreachable = The arena cannot be reached. Is Kibitzer running?
arena-not-sent = That has not reached the arena yet. { $cause }
arena-refused = The arena did not take that. { $cause }
# $code is the refusal's rule, or else its code.
arena-refusal = { $code ->
    [not_found] There is no game { $game }.
    [unauthorized] That link is for no seat of game { $game }.
    [stale_ply] The game has moved on in the meantime.
    [not_your_turn] It is not your turn.
    [game_over] The game is already over.
    [no_draw_offer] No draw is on offer.
    [too_late] Both sides have moved. Resign, or offer a draw.
    [damaged] The arena’s record of game { $game } is damaged.
    [name_length] A name has at most { $limit } characters.
    [name_characters] A name cannot be blank, or have line breaks or other control characters.
    [name_of_level] That is the name of a built-in level. Choose another.
    [live_games] This arena has room for { $limit } games at once. Finish or resign some first.
    [connections] This arena has room for { $limit } connections at once. Try again in a moment.
    [request_rate] This arena takes { $limit } requests a second from you. Try again in a moment.
    [illegal_moves] Your seat has used up its { $limit } illegal moves. Legal moves still count.
    [draw_offers] Your seat has used up its { $limit } draw offers. Moves still count.
    [tournament_game] A tournament’s game cannot be cancelled.
    [too_many] The arena is busy. Try again in a moment.
    [too_large] That is more than the arena takes at once.
    [too_slow] The request took too long to arrive. Try again.
    [forbidden] The arena does not answer at this address. Behind a proxy, its server needs --public-url.
    [storage] The arena’s database failed, so nothing was changed. Its disk may be full.
    [unavailable] The arena is not available now. Try again once it is back.
   *[other] The arena refused that ({ $code }).
}
arena-not-opened = That arena game could not be opened. { $cause }
arena-forgotten = The arena no longer knows your game, so this is a copy. { $cause }
arena-still-trying = { $failure } The page goes on trying.

## The lists of games.

arena-section = { $status ->
    [live] Being played
   *[finished] Finished: choose one to review it
}
arena-your-game = Your game
arena-game = Game { $id }
arena-seconds = { $seconds }s
arena-reason = { $reason ->
    [aborted] cancelled
    [checkmate] checkmate
    [stalemate] stalemate
    [threefold_repetition] threefold repetition
    [fifty_moves] fifty moves
    [insufficient_material] insufficient material
    [resignation] resignation
    [agreement] agreement
    [timeout] timeout
    [timeout_vs_insufficient_material] timeout vs insufficient material
    [timeout_vs_no_mate] timeout vs no mate
    [forfeit] forfeit
    [adjudication] adjudication
   *[other] { $reason }
}

## An invitation.

invitation-for-friend = Send this link to your friend. Whoever has it plays that seat.
invitation-only-here = { invitation-for-friend } This address works on this computer only; to be reached from another, run kibitzer serve --host 0.0.0.0.
invitation-for-agent = Give this to your agent. Over MCP, it needs only the id and the token.
invitation-cancelled = The invitation is cancelled, and the game is not rated.
invitation-needs-admin = This server starts games only with its admin token, which it printed. Enter it below.
invitation-host = Host
invitation-agent = Agent
invitation-friend = Friend

## The leaderboard.

leaderboard-method = Ratings are anchored to the built-in levels, with 95% intervals. Players who had help are rated apart.
leaderboard-unanchored = * Rated only among its opponents, until one of them plays a level.
leaderboard-more = { $count ->
    [one] Not shown: { $count } player with fewer games.
   *[other] Not shown: { $count } players with fewer games.
}
leaderboard-empty = Nobody has finished a game yet.
leaderboard-player = Player
leaderboard-rating = Rating
leaderboard-results = W–D–L
leaderboard-anchor = anchor
leaderboard-unrated = unrated
leaderboard-illegal = Illegal: { $kinds }
leaderboard-illegal-kind = { $code ->
    [unreadable] { $count } unreadable
    [no_such_piece] { $count } no such piece
    [ambiguous] { $count } ambiguous
    [castling] { $count } castling
    [cannot_move_that_way] { $count } cannot move that way
    [path_blocked] { $count } path blocked
    [own_piece_on_target] { $count } own piece on target
    [en_passant_unavailable] { $count } en passant unavailable
    [nothing_to_capture] { $count } nothing to capture
    [king_into_check] { $count } king into check
    [still_in_check] { $count } still in check
    [pinned] { $count } pinned
    [promotion_piece] { $count } promotion piece
   *[other] { $count } { $code }
}
leaderboard-unaided = Unaided
leaderboard-aided = With { $aids }
leaderboard-aid = { $aid ->
    [legalMoves] legal moves shown
    [retries] retries
   *[coach] the coach
}

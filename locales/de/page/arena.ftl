arena-watching-tournament = Du siehst { $tournament }
arena-waiting = Warten auf { $name }…
arena-illegal-moves = { $count ->
    [one] { $count } illegaler Zug
   *[other] { $count } illegale Züge
}
arena-watching = Du siehst live zu
arena-unrated = Sie wird nicht gewertet
arena-disconnected = Die Verbindung ist unterbrochen. Neuer Versuch…
arena-draw-offered = Du hast Remis angeboten
arena-you = du
arena-no-draw-offer = { side } hat kein Remis angeboten.
arena-cancelled = Die Partie wurde abgebrochen
arena-only-watching = Du siehst dieser Partie zu. Unter „Analyse“ kannst du Züge ausprobieren.
arena-cancel = Partie abbrechen
arena-cancel-hint = Bricht die Partie ohne Wertung ab. Das geht, bis beide Seiten gezogen haben.
arena-away-draw-offer = Remis ist angeboten
arena-away = Deine Arena-Partie: { $situation }
arena-reminder = Deine Arena-Partie gegen { $opponent } läuft weiter.
arena-return = Zurück zur Partie
forfeit-illegal = { $count ->
    [one] { side } versuchte einen illegalen Zug und bekam zur Antwort: { $refusal }
   *[other] { side } versuchte { $count } illegale Züge und bekam zuletzt zur Antwort: { $refusal }
}
forfeit-no-move = Das Programm von { side } hat sich beendet oder nicht rechtzeitig gezogen.

arena-unreachable = Die Arena ist nicht erreichbar. Läuft Kibitzer?
arena-not-sent = Das ist noch nicht bei der Arena angekommen. { $cause }
arena-refused = Die Arena hat das nicht angenommen. { $cause }
arena-refusal = { $code ->
    [not_found] Es gibt keine Partie { $game }.
    [unauthorized] Dieser Link gehört zu keinem Platz der Partie { $game }.
    [stale_ply] Die Partie ist inzwischen weitergegangen.
    [not_your_turn] Du bist nicht am Zug.
    [game_over] Die Partie ist schon zu Ende.
    [no_draw_offer] Es liegt kein Remisangebot vor.
    [too_late] Beide Seiten haben gezogen. Gib auf, oder biete Remis an.
    [damaged] Die Aufzeichnung der Partie { $game } in der Arena ist beschädigt.
    [name_length] Ein Name hat höchstens { $limit } Zeichen.
    [name_characters] Ein Name darf nicht leer sein und keine Zeilenumbrüche oder anderen Steuerzeichen enthalten.
    [name_of_level] So heißt eine eingebaute Stufe. Wähle einen anderen Namen.
    [live_games] Diese Arena hat Platz für { $limit } Partien zugleich. Beende zuerst einige, oder gib sie auf.
    [connections] Diese Arena hat Platz für { $limit } Verbindungen zugleich. Versuch es gleich noch einmal.
    [request_rate] Diese Arena nimmt von dir { $limit } Anfragen pro Sekunde an. Versuch es gleich noch einmal.
    [illegal_moves] Dein Platz hat seine { $limit } illegalen Züge aufgebraucht. Legale Züge zählen weiter.
    [draw_offers] Dein Platz hat seine { $limit } Remisangebote aufgebraucht. Züge zählen weiter.
    [tournament_game] Eine Turnierpartie kann nicht abgebrochen werden.
    [too_many] Die Arena ist ausgelastet. Versuch es gleich noch einmal.
    [too_large] Das ist mehr, als die Arena auf einmal annimmt.
    [too_slow] Die Anfrage war zu lange unterwegs. Versuch es noch einmal.
    [forbidden] Die Arena antwortet unter dieser Adresse nicht. Hinter einem Proxy braucht ihr Server --public-url.
    [storage] Die Datenbank der Arena ist ausgefallen, daher wurde nichts geändert. Vielleicht ist ihre Festplatte voll.
    [unavailable] Die Arena ist gerade nicht verfügbar. Versuch es noch einmal, wenn sie wieder da ist.
   *[other] Die Arena hat das abgelehnt ({ $code }).
}
arena-not-opened = Diese Arena-Partie konnte nicht geöffnet werden. { $cause }
arena-forgotten = Die Arena kennt deine Partie nicht mehr, daher ist dies eine Kopie. { $cause }
arena-still-trying = { $failure } Die Seite versucht es weiter.

arena-section = { $status ->
    [live] Laufend
   *[finished] Beendet: Wähle eine, um sie auszuwerten
}
arena-your-game = Deine Partie
arena-game = Partie { $id }
arena-seconds = { $seconds } s
arena-reason = { $reason ->
    [aborted] abgebrochen
    [checkmate] Schachmatt
    [stalemate] Patt
    [threefold_repetition] dreifache Stellungswiederholung
    [fifty_moves] 50-Züge-Regel
    [insufficient_material] ungenügendes Material
    [resignation] Aufgabe
    [agreement] Einigung
    [timeout] Zeitüberschreitung
    [timeout_vs_insufficient_material] Zeitüberschreitung gegen ungenügendes Material
    [timeout_vs_no_mate] Zeitüberschreitung, kein Matt möglich
    [forfeit] Disqualifikation
    [adjudication] Abschätzung
   *[other] { $reason }
}

invitation-for-friend = Schick diesen Link deinem Freund. Wer ihn hat, spielt auf diesem Platz.
invitation-only-here = { invitation-for-friend } Diese Adresse funktioniert nur auf diesem Computer; für den Zugriff von einem anderen führe kibitzer serve --host 0.0.0.0 aus.
invitation-for-agent = Gib das deinem Agenten. Über MCP braucht er nur die ID und das Token.
invitation-cancelled = Die Einladung ist zurückgezogen, und die Partie wird nicht gewertet.
invitation-needs-admin = Dieser Server startet Partien nur mit seinem Admin-Token, das er beim Start ausgegeben hat. Gib es unten ein.
invitation-host = Gastgeber
invitation-agent = Agent
invitation-friend = Freund

leaderboard-method = Die Wertungen sind an den eingebauten Stufen geeicht, mit 95-%-Intervallen. Wer Hilfe hatte, wird getrennt gewertet.
leaderboard-unanchored = { "*" } Nur im Vergleich mit den eigenen Gegnern gewertet, bis einer von ihnen gegen eine Stufe spielt.
leaderboard-more = Nicht gezeigt: { $count } Spieler mit weniger Partien.
leaderboard-empty = Noch niemand hat eine Partie beendet.
leaderboard-player = Spieler
leaderboard-rating = Wertung
leaderboard-results = S–R–N
leaderboard-anchor = Referenz
leaderboard-unrated = ungewertet
leaderboard-illegal = Illegal: { $kinds }
leaderboard-illegal-kind = { $code ->
    [unreadable] { $count }× unlesbar
    [no_such_piece] { $count }× keine solche Figur
    [ambiguous] { $count }× mehrdeutig
    [castling] { $count }× Rochade
    [cannot_move_that_way] { $count }× falsche Gangart
    [path_blocked] { $count }× Weg versperrt
    [own_piece_on_target] { $count }× eigene Figur auf dem Zielfeld
    [en_passant_unavailable] { $count }× en passant nicht möglich
    [nothing_to_capture] { $count }× nichts zu schlagen
    [king_into_check] { $count }× König ins Schach
    [still_in_check] { $count }× weiter im Schach
    [pinned] { $count }× gefesselt
    [promotion_piece] { $count }× Umwandlungsfigur
   *[other] { $count }× { $code }
}
leaderboard-unaided = Ohne Hilfe
leaderboard-aided = Mit { $aids }
leaderboard-aid = { $aid ->
    [legalMoves] Anzeige der legalen Züge
    [retries] weiteren Versuchen
   *[coach] dem Trainer
}

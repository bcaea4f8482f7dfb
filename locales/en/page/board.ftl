### What the first board says. This file alone is parsed before it is drawn, so keep it small.
###
### Throughout this folder, $color is w or b, and $role is p, n, b, r, q or k. $cause is a message
### of its own, or the browser's. A message that refers to another shares its arguments with it.

## Sides and pieces. Add an attribute, such as .dative, for each further form that a language needs.

side = { $color ->
    [w] White
   *[b] Black
}
side-adjective = { $color ->
    [w] white
   *[b] black
}
role = { $role ->
    [p] pawn
    [n] knight
    [b] bishop
    [r] rook
    [q] queen
   *[k] king
}
piece = { side-adjective } { role }
# Where it stands alone, or starts a sentence.
piece-title = { side } { role }

## The board for a screen reader. A square is read as a list: its name, its piece, and its marks.

board-label = Chess board, { side-adjective } at the bottom
square-empty = empty
square-selected = selected
square-target = { $kind ->
    [premove] possible premove
    [capture] capture
    [castle] castle
   *[move] legal move
}
square-premove = premove
square-check = in check
square-last-move = last move
square-mentioned = named by the coach
square-blamed = prevents the move
square-circle = { square-ink } circle
square-arrow = { square-ink } arrow to { $to }
square-ink = { $ink ->
    [red] red
    [yellow] yellow
    [blue] blue
   *[green] green
}

## The status.

status-to-move = { side } to move
status-in-check = { side } to move, in check
status-earlier = This is an earlier position. Go to the last move to play.
status-earlier-watched = This is an earlier position. Go to the last move to watch.
status-analysis = Analysis: try any move
status-analysis-of = Analysis: { $event }
# $situation is one of the lines below.
status-declined = The draw was declined. { $situation }
status-warned = The game waits for your answer
status-diagram = A diagram
status-end = End of the game
status-article = FIDE article { $article }
status-over = The game is over
status-won = You won. Well played!
status-lost = Kibitzer won
status-other-tab = Played in another tab
status-two-players = Two players at one board
status-engine-down = The game waits for Kibitzer’s engine
status-considering = Kibitzer is considering your offer…
status-thinking = Kibitzer is thinking…
status-your-turn = Your turn
status-your-first-turn = Your turn: move a piece
draw-offered = { $name } offers a draw.
page-title = { $view ->
    [analysis] Analysis · Kibitzer
    [review] Review · Kibitzer
    [editor] Set up · Kibitzer
    [learn] Learn · Kibitzer
    [library] Library · Kibitzer
    [arena] Arena · Kibitzer
   *[board] Kibitzer
}

## The players.

player-you = You
player-level = { level-name }, level { $level }
player-rating = rated { $rating }
player-depth = depth { $depth }
# $name is the level's English name. Another language gives its own for each $key, such as level-3.
level-name = { $key ->
   *[other] { $name }
}
player-clock = { side }’s clock
player-captured = Captured: { $pieces }.
player-captured-nothing = Captured: nothing.
player-ahead = { $captured } Ahead by { $points }.

## The tags that Kibitzer writes into PGN, where they are in English.

own-tag = { $tag ->
    [casual] Casual game
    [arena] Arena game
    [level] Kibitzer (level { $number })
    [rating] Kibitzer (rating { $number })
    [depth] Kibitzer (depth { $number })
    [seat] Level { $number }
   *[player] Player
}

## The settings.

type-a-move = Type a move, like { $move }
# Each language is named in its own words.
language-name = { $tag ->
    [de] Deutsch
    [es] Español
   *[en] English
}
board-theme = { $theme ->
    [slate] Slate
   *[wood] Wood
}

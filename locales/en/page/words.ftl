### Words and buttons that several parts of the page share.

role-title = { $role ->
    [p] Pawn
    [n] Knight
    [b] Bishop
    [r] Rook
    [q] Queen
   *[k] King
}
game-count = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
move-count = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
dismiss = Dismiss
reload = Reload
undo = Undo
try-again = Try again
show-more = Show more
download = Download it
none = None
accuracy = Accuracy
thinking = Thinking…
chess960 = Chess960
game-over = The game is over.
clock-speed = { $speed ->
    [bullet] Bullet
    [blitz] Blitz
    [rapid] Rapid
   *[classical] Classical
}

## Copying $what to the clipboard.

copied = Copied the { copied-thing }.
not-copied = The browser would not copy. The { copied-thing } is selected for you to copy.
copied-thing = { $what ->
    [fen] FEN
    [pgn] PGN
    [invitation] invitation
   *[link] link
}

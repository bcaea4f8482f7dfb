### What a $move gives up. $role is that of the piece that moves, unless it comes with a $square.
### $reply is the opponent's answer.

## The pieces.

weakness-loose-piece = { $move } leaves { coach-piece } undefended.
weakness-shut-in-bishop = { $move } shuts in { coach-piece }.
weakness-bad-bishop = { $move } leaves a bad bishop on { $square }, behind { coach-pawns } on its own colour.
weakness-offside-piece = { $role ->
    [knight] { $move } puts the knight on the rim, where it does little.
   *[other] { $move } puts the { coach-role } offside, at the edge of the board.
}
weakness-passive-piece = { $role ->
    [bishop] { $move } leaves the bishop with little to do on its new diagonals.
    [knight] { $move } sends the knight to a passive square.
   *[other] { $move } is too passive: the { coach-role } has little to do there.
}
weakness-leaves-file = { $move } hands over the open { $file }-file.
weakness-lifts-pin = { $move } lets { coach-piece } out of the pin.
weakness-lifts-blockade = { $move } takes the { coach-role } away from the passed pawn on { $square }, which is free to advance.

## The pawns.

weakness-overextended-pawn = { $move } pushes the pawn too far for any other pawn to support it on { $square }.
weakness-weak-pawns = { $move } leaves { coach-side } with { coach-flaw }.
weakness-hole = { $move } makes a hole on { $post } for { coach-piece }: no pawn can guard that square again.
weakness-closes-position = { $move } releases the tension, and takes the pressure off { coach-piece }.
weakness-releases-tension = { $move } releases the tension too early, by trading on { $square }.
weakness-opens-centre = { $move } opens the centre with the king still there, and with fewer pieces developed.
weakness-gives-up-centre = { $move } gives up the centre to { coach-side }'s pawns.
weakness-gives-passed-pawn = { $move } gives { coach-side } a passed pawn on { $square }.

## The king.

weakness-weak-shelter = { $move } loosens the pawns around { coach-piece }.
weakness-exposes-king = { $move } opens a line to { coach-piece }.
weakness-weak-back-rank = { $move } leaves the back rank without a rook or queen, and { coach-piece } has no way off it.
weakness-lost-castling = { $move } gives up the right to castle.
weakness-king-in-centre = { $move } leaves { coach-piece } in the centre for too long.
weakness-castles-into-danger = { $move } castles into danger: the king is easy to get at on that wing.
weakness-deserts-king = { $move } takes the { coach-role } away from the defence of the king on { $square }.

## Time. $count is the number of knights and bishops that have not come out.

weakness-early-queen = { $move } brings the queen out early, with { pieces-at-home }.
weakness-neglects-development = { $way ->
   *[wing-pawn] { $move } spends time on a pawn move, with { pieces-at-home }.
    [same-piece] { $move } moves the { coach-role } again, with { pieces-at-home }.
    [pawn-grab] { $move } goes after a pawn, with { pieces-at-home }.
    [heavy-piece] { $move } spends a move on the { coach-role }, with { pieces-at-home }.
}
pieces-at-home = { $count ->
    [one] a minor piece still at home
   *[other] { coach-count } minor pieces still at home
}
weakness-undevelops = { $move } loses time: the { coach-role } is back where it started.
weakness-chases-piece = { $move } only chases { coach-piece } to a better square, with { $reply }.
weakness-idle-check = { $move } is a check that leads nowhere after { $reply }.

## Trades. The piece is the one that is given, and the other piece is the one that is taken.

weakness-trades-attacker = { $move } lets the enemy king off, by trading { coach-piece } out of the attack.
weakness-trades-defender = { $move } gives up { coach-piece }, and the squares around the king are weak without it.
weakness-trades-active-piece = { $move } trades the strong { coach-role } on { $square } for the less useful { coach-other-role } on { $other-square }.
weakness-trades-behind = { $move } trades off { coach-piece }, and trades suit the side that is ahead in material.
weakness-trades-into-ending = { $move } trades off { coach-piece }, and the ending that is left favours the opponent.
weakness-lost-bishop-pair = { $move } gives up the bishop pair.
weakness-weak-colour = { $shade ->
   *[light] { $move } gives up the good bishop, and leaves the light squares weak.
    [dark] { $move } gives up the good bishop, and leaves the dark squares weak.
}
weakness-helps-recapture = { $move } helps the opponent: { $reply } takes back and brings the { coach-role } into play.
weakness-opens-file = { $move } helps the opponent: { $reply } takes back and opens the { $file }-file for the rook.

## How to look after what a sound move gives up. Each follows one of the sentences above.

care-guard = { $remedy } would guard it.
care-air = { $remedy } would give it air.
care-weak-pawns = The pieces will have to look after that.
care-weak-shelter = Keep a piece at home to cover the king.
care-hole = Watch the { coach-role }, or trade it.
care-lost-castling = The king will have to walk to safety.
care-shut-in-bishop = It will need another way out.
care-early-queen = Develop them next.
care-lost-bishop-pair = Keep the position closed.

### The plans that follow from the pawn structure. $color is the side whose plan it is.

strategy-pawn-storm = The kings are on opposite wings, so speed counts: { coach-side }'s plan is to throw the pawns at { coach-piece }, and open a file against it.
strategy-minority-attack = { coach-side }'s plan is the minority attack: push the b-pawn to { $lever } and trade it on { $square }, which leaves a weak pawn to besiege.
strategy-meet-minority = The opponent will attack on the queenside, so { coach-side }'s plan is to use { $post } and turn the pieces against the king.
strategy-own-isolani = The isolated pawn on { $square } gives { coach-side } room, and is weak in an ending: the plan is to keep the pieces on, use { $post }, and attack or push the pawn.
strategy-against-isolani = { coach-side }'s plan is to play against the isolated pawn on { $square }: blockade it on { $post }, trade pieces, and then besiege it.
strategy-chain = The centre is locked, so { coach-side }'s plan is to attack the pawn chain at its base on { $square }, with a pawn on { $lever }.
strategy-central-king = The king on { $square } can no longer castle, so { coach-side }'s plan is to open the centre and bring the rooks to it.
strategy-passed-pawn = { coach-side }'s plan is to push the passed pawn on { $square }, with the pieces clearing its way.
strategy-blockade = { coach-side }'s plan is to stop the passed pawn on { $square }: hold { $post } first, and then surround the pawn.
strategy-majority = { coach-side } has more pawns on the { coach-wing }, and the plan is to advance them until one is passed.
strategy-weak-pawn = No pawn can defend the pawn on { $square }, so { coach-side }'s plan is to pile up on it along the half-open file.
strategy-open-file = The { $file }-file is the only open one, so { coach-side }'s plan is to take it with the rooks, and enter along it.
strategy-simplify = { coach-side } is { coach-points } ahead, so the plan is to trade pieces, keep the pawns, and win the ending.
strategy-develop = { $castle ->
   *[true] { coach-side }'s plan is to finish developing and castle, so that every piece takes part.
    [false] { coach-side }'s plan is to finish developing and connect the rooks, so that every piece takes part.
}
strategy-break = { coach-side }'s plan is the pawn break on { $lever }, which challenges the pawn on { $square } and opens lines for the pieces.
strategy-outpost = No enemy pawn can attack { $post }, so { coach-side }'s plan is to bring a knight there.
strategy-king-walk = In the ending the king is a fighting piece, so { coach-side }'s plan is to bring it towards the centre.
strategy-improve = { coach-side }'s plan is to find a better post for { coach-piece }, which has the least to do.

## One of these follows. $move is a step of the plan if it is $ready, and else what has to come first.

strategy-step = { $ready ->
   *[true] The next step is { $move }.
    [false] But { $move } comes first.
}

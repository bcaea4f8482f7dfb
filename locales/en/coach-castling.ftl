### The coach's report on castling.

## The right to castle. $king and $rook are their squares.

right-never-moved = The game's moves show that the king on { $king } and the rook on { $rook } have never moved.
right-given = The FEN gives the right to the king on { $king } and the rook on { $rook }, and neither has moved since.
right-denied = The FEN says that the king on { $king } and the rook on { $rook } have lost the right.
right-unknown = The FEN has no castling field, so the king on { $king } and the rook on { $rook } may or may not have moved.
right-impossible = The right is lost: in the FEN, { right-lack }.
right-misclaimed = The FEN claims this right, but { right-lack }.
right-lack = { $lack ->
   *[king-on-square] the king is not on { $square }
    [king-on-first-rank] the king is not on its first rank
    [rook-on-side] there is no rook on the { coach-wing } of its first rank
    [rook-on-square] { coach-side } has no rook on { $square }
}
right-without-rook = The FEN claims a right on the { coach-wing }, but for no rook that can castle.
right-lost = { $cause ->
   *[castled] The right ended when { coach-side } castled, with { right-numbered-move }.
    [rook-captured] The right was lost when { right-numbered-move } captured the rook on { $square }.
    [king-moved] The right was lost when the king left { $square }, with { right-numbered-move }.
    [rook-moved] The right was lost when the rook left { $square }, with { right-numbered-move }.
}
right-lost-for-good = { right-lost } Standing there again does not restore it.
right-numbered-move = { $color ->
   *[White] { $number }. { $move }
    [Black] { $number }... { $move }
}

## The other conditions.

condition-game-over = The game is over.
condition-turn = It is { coach-side }'s move.
condition-check = { $count ->
    [0] The king is not in check.
   *[other] The king is in check from { $pieces }.
}
condition-king-away = The king is not at home, so there is no way to look at.
condition-rook-missing = There is no rook, so there is no way to look at.
condition-way-clear = { $count ->
    [0] The king and rook need no other squares.
   *[other] The way is clear on { $squares }.
}
# Its first letter is made a capital.
condition-way-blocked = { $count ->
    [one] { $pieces } is in the way.
   *[other] { $pieces } are in the way.
}
condition-walk-safe = { $count ->
    [0] The king crosses no square.
   *[other] { $lands ->
       *[false] The king would cross { $squares }, which no enemy piece attacks.
        [true] The king would land on { $squares }, which no enemy piece attacks.
    }
}
# $attacks is a condition-attack, or several of them joined by condition-attacks.
condition-walk-attacked = { $lands ->
   *[false] The king would cross { $attacks }.
    [true] The king would land on { $attacks }.
}
condition-attack = { $square }, which is attacked by { $pieces }
condition-attacks = { $earlier }, and { $next }

## Whether it is wise.

castle-testing-reply = The reply that tests it is { $move }, searched to depth { $depth }.
castle-comparison = { $castles ->
    [true] Castling the other way with { $move } scores { $eval } against { $against }
   *[false] The best other move, { $move }, scores { $eval } against { $against }
}
castle-alternative = { castle-comparison }.
castle-effect = Before and after: { $shelter-before } and { $shelter-after } pawns in front of the king, { $lines-before } and { $lines-after } lines against it, { $scope-before } and { $scope-after } squares for the rook.
castle-summary = { $state ->
    [done] { coach-side } has castled { coach-wing }.
    [repeated] { coach-side } has castled already, and cannot again.
    [played] { coach-side } castles { coach-wing }, and { castle-verdict }.
    [by-hand] { coach-side }'s king and rook reached the { coach-wing } by ordinary moves: that is castling by hand, not castling.
    [lost] { coach-side } can no longer castle { coach-wing }.
    [barred] { coach-side } cannot castle { coach-wing } now.
    [undetermined] { coach-side } can castle { coach-wing } only if the king and rook have never moved, and then { castle-verdict }.
   *[legal] { coach-side } can castle { coach-wing }, and { castle-verdict }.
}
castle-verdict = { $verdict ->
    [favourable] it is a good idea
    [neutral] it is playable
    [unfavourable] it is unwise
   *[unresolved] the search is too shallow to say whether it should
}

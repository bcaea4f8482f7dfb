### The coach's words for pieces, sides and amounts. A message that refers to one of these shares its
### arguments with it. Add an attribute, such as .dative, for each further form that a language needs.

coach-side = { $color ->
   *[White] White
    [Black] Black
}
coach-role = { $role ->
   *[pawn] pawn
    [knight] knight
    [bishop] bishop
    [rook] rook
    [queen] queen
    [king] king
}
    .plural = { $role ->
       *[pawn] pawns
        [knight] knights
        [bishop] bishops
        [rook] rooks
        [queen] queens
        [king] kings
    }
coach-other-role = { $other-role ->
   *[pawn] pawn
    [knight] knight
    [bishop] bishop
    [rook] rook
    [queen] queen
    [king] king
}
coach-wing = { $side ->
   *[kingside] kingside
    [queenside] queenside
}
coach-count = { $count ->
    [0] no
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
   *[other] { $count }
}
coach-pawns = { $count ->
    [one] one pawn
   *[other] { coach-count } pawns
}
coach-points = { $count ->
    [one] one point
   *[other] { coach-count } points
}
coach-piece = the { coach-role } on { $square }
coach-other-piece = the { coach-other-role } on { $other-square }
# One item of a list of $pieces. $message is the id of the message that holds the list.
coach-listed-piece = { coach-piece }
coach-flaw = { $flaw ->
   *[doubled] doubled pawns on the { $file }-file
    [isolated] an isolated pawn on { $square }
    [backward] a backward pawn on { $square }
}

## The $material that changes hands. $won and $given are lists of the items that follow.

material-points = { coach-points } of material
material-traded = { $won } for { $given }
material-exchange = the exchange
material-item = { $count ->
    [1] { $role ->
        [queen] the queen
       *[other] a { coach-role }
    }
   *[other] { coach-count } { coach-role.plural }
}

## The name of a judgement.

coach-judgement = { $judgement ->
    [forced] Forced
    [great] Great move
    [best] Best move
   *[good] Good move
    [inaccuracy] Inaccuracy
    [mistake] Mistake
    [blunder] Blunder
}

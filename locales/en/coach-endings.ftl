### Endings. See coach-moves.ftl for { subject }. $from and $to are the mover's results.

ending-changes-result = { $from ->
   *[win] { $to ->
       *[draw] { $move } turns a win into a draw.
        [loss] { $move } turns a win into a loss.
    }
    [draw] { $move } turns a draw into a loss.
}
ending-keeps-result = { $to ->
   *[win] { $only ->
        [true] { subject } is the only move that wins.
       *[false] { subject } keeps the win.
    }
    [draw] { $only ->
        [true] { subject } is the only move that holds the draw.
       *[false] { subject } holds the draw.
    }
}
ending-too-slow = { subject } is too slow, as the fifty-move rule now ends the game first.
ending-trades-down = { $to ->
   *[win] { subject } trades the last pieces, and goes into a won pawn ending.
    [draw] { subject } trades the last pieces, and goes into a drawn pawn ending.
    [loss] { subject } trades the last pieces, and goes into a lost pawn ending.
}
ending-converts = { $promotes ->
   *[false] { subject } wins by force: with best play, { coach-piece } falls in the end.
    [true] { subject } wins by force: with best play, { coach-piece } promotes in the end.
}

## Pawns against kings.

ending-outruns = { subject } leaves { coach-other-piece } outside the square of { coach-piece }, so it cannot catch the pawn.
ending-wins-race = { subject } wins the race: { coach-piece } queens before { coach-other-piece }, and neither king is in time.
ending-keeps-pace = { subject } keeps { coach-piece } in the race with { coach-other-piece }.
ending-queens = { subject } makes a queen at once.
ending-underpromotes = { subject } promotes to a { coach-role }, where a queen was needed.
ending-enters-square = { subject } steps into the square of { coach-piece }, just in time to catch it.
ending-outside-square = { subject } leaves the king outside the square of { coach-piece }, so it cannot catch the pawn.
ending-two-aims = { subject } has two aims at once: to chase { coach-piece }, or else to support { coach-other-piece }.
ending-catches-pawn = { $count ->
    [1] { subject } goes after { $pieces }, which cannot be saved.
   *[other] { subject } goes after { $pieces }, and one of them must fall.
}
ending-breakthrough = { subject } starts a breakthrough: a pawn is offered, so that { coach-piece } can get through to queen.

## King against king.

ending-takes-opposition = { $tempo ->
   *[false] { subject } takes { ending-opposition }, so { coach-piece } has to give way.
    [true] { subject } spends a pawn's move to gain { ending-opposition } against { coach-piece }.
}
ending-opposition = { $kind ->
   *[direct] the opposition
    [diagonal] the diagonal opposition
    [distant] the distant opposition
}
ending-awaits-opposition = { subject } is ready to answer { $threat } with { $answer }, taking the opposition.
ending-in-zugzwang = { $mutual ->
   *[false] { coach-side } is in zugzwang: a pass would hold, but { $move } loses, like every other move.
    [true] { coach-side } is in a mutual zugzwang: whoever has to move loses, and { $move } is no exception.
}
ending-reaches-key-square = { subject } reaches { $other-square }, a key square of { coach-piece }, from where the king escorts it home.
ending-heads-for-key-squares = { subject } heads for { $squares }, the key squares of { coach-piece }, and cannot be kept from them.
ending-leads-pawn = { subject } keeps the king ahead of { coach-piece }, where it clears the way.
ending-guards-key-squares = { subject } keeps the other king from { $squares }, the key squares of { coach-piece }.
ending-pushes-early = { subject } pushes the pawn too soon: its key squares are now { $squares }, and the king cannot reach them.
ending-shuts-out = { subject } bars the way of { coach-piece } to { $other-square }, where the pawn queens.

## A piece with a pawn, or against one.

ending-holds-corner = { $there ->
   *[true] { subject } holds the corner at { $square }, and { ending-corner-is-safe }.
    [false] { subject } is in time to reach the corner at { $square }, and { ending-corner-is-safe }.
}
ending-corner-is-safe = { $bishop ->
   *[false] against a rook's pawn the king cannot be driven from there
    [true] the wrong bishop, which does not control that square, cannot drive the king out
}
ending-opposite-bishops = { subject } trades down to bishops of opposite colours, where { coach-side }'s lead in pawns is hardly enough to win.
ending-fortress = After { $move }, the fortress stands: a pawn guards { coach-piece }, which keeps the other king out, and the queen cannot win alone.
ending-wrong-bishop = { $new ->
   *[true] { subject } leaves { coach-side } with a rook's pawn and the wrong bishop: it does not control { $square }, so the king cannot be driven from that corner.
    [false] After { $move }, { coach-side } still has the wrong bishop for the rook's pawn: it does not control { $square }, so the king cannot be driven from that corner.
}
ending-seventh-rank-draw = { subject } draws with { coach-piece }: against a rook's or bishop's pawn on the seventh rank, stalemate keeps the queen from gaining time for its king.
ending-stops-pawn = { subject } covers { $other-square }, in time to stop { coach-piece }.
ending-king-returns = { subject } brings the king back in time to help against { coach-piece }.
ending-supports-pawn = { subject } keeps { coach-piece } and its king together, and { coach-other-piece } is too late to help the rook win it.
ending-parts-knight = { subject } parts { coach-piece } from its king, and against a rook the two must stay together.
ending-hunts-knight = { subject } keeps { coach-piece } apart from its king, and wins by hunting it down.

## Rooks.

ending-barrier = { $barrier ->
   *[file] the { $file }-file
    [rank] { $rank ->
        [2] the second rank
        [3] the third rank
        [4] the fourth rank
        [5] the fifth rank
        [6] the sixth rank
       *[7] the seventh rank
    }
}
ending-cuts-off = { subject } cuts { coach-piece } off along { ending-barrier }, away from { coach-other-piece }.
ending-lets-king-back = { subject } gives up { ending-barrier }, where the rook had { coach-piece } cut off.
ending-rook-behind-pawn = { subject } puts the rook behind the passed pawn on { $square }, where it gains room with each step that the pawn takes.
ending-lucena = { $stage ->
   *[reached] { subject } reaches Lucena's position: the other king is cut off, and the rook will build a bridge to shelter its own from checks.
    [check] { subject } drives the king a file further away, which is the first step in Lucena's position, before the bridge.
    [bridge] { subject } builds Lucena's bridge: the king will step out, and the rook will shield it from the checks.
    [shield] { subject } completes Lucena's bridge: the rook blocks the checks, and the pawn will queen.
}
ending-philidor = { $stage ->
   *[third-rank] { subject } sets up Philidor's defence: the king stands in front of the pawn, and the rook keeps the other king off its third rank.
    [from-behind] { subject } follows Philidor's defence: now that the pawn has advanced, its king has no shelter from checks from behind.
}

## The basic mates.

ending-shrinks-box = { $count ->
    [one] { subject } shuts the king in on one square.
   *[other] { subject } shrinks the king's box to { coach-count } squares.
}
ending-method = { $ending ->
   *[queen] To mate with the queen, shrink the king's box until it is on the edge, leave it a move so that it is not stalemated, and bring up your own king.
    [rook] To mate with the rook, fence the king in and bring up your own. When the kings face each other, a check drives it back, and on the edge that is mate.
    [ladder] To mate with two rooks or queens, let one cut the king off while the other checks, and drive it to the edge line by line.
    [two-bishops] To mate with two bishops, put them side by side as a wall, and drive the king into any corner with the help of your own.
    [bishop-and-knight] Bishop and knight force mate only at the corners of the bishop's colour, which here are { $squares }. Drive the king to the edge, and then along it to one of them.
    [two-knights] Two knights cannot force mate against a bare king: it is stalemated a move before the second knight arrives.
    [queen-against-rook] To win with queen against rook, drive the king to the edge until zugzwang parts the rook from it, and then fork the two.
}

## A hint, which names no square.

hint-ending = { $cause ->
    [opposition] Think about the opposition.
    [key-squares] Think about the squares that the kings must reach.
    [rule-of-the-square] Count whether the king can catch the pawn.
    [breakthrough] Look for a breakthrough.
    [wrong-bishop] Look at the colour of the queening square.
    [wrong-ending] Think about which ending a trade would leave.
    [cut-off-king] Keep the other king away.
    [lucena] The king will need shelter from checks.
    [philidor] Think about where the rook defends best.
    [basic-mate] Take room from the king.
    [king-activity] Use your king.
   *[other] Think about what decides this ending.
}

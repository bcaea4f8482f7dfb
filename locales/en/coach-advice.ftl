### What the coach says of a position.

## Threats, and the answers to them.

threat-mate = { coach-side } threatens { $move }.
threat-check = { coach-side } is in check from { $pieces }.
threat-answer = { $comparison ->
   *[best] { answer-way } is best
    [as-good] { answer-way } is about as good
    [worse] { answer-way } is worse
    [much-worse] { answer-way } is much worse
}
answer-way = { $defence ->
    [defend] Defending with { $move }
    [move-away] Moving away with { $move }
    [exchange] Taking the attacker with { $move }
    [counterattack] Counterattacking with { $move }
   *[other] Playing { $move }
}
answer-holds = { threat-answer }.
answer-allows-mate = { threat-answer }, and allows { $reply }.

## The features of the position.

survey-material-lead = { coach-side } has { coach-points } more material.
survey-kings-alike = Neither king is much more exposed than the other.
# $signs is a list of the three messages that follow.
survey-exposed-king = { coach-side }'s king is the more exposed, with { $signs }.
survey-shelter = { coach-pawns } in front of it
survey-files-at-king = { $count ->
    [one] one file open at it
   *[other] { coach-count } files open at it
}
survey-attackers = { $count ->
    [one] one piece aimed next to it
   *[other] { coach-count } pieces aimed next to it
}
survey-undeveloped = { $count ->
    [4] { coach-side } has not developed a knight or bishop.
   *[other] { coach-side } has yet to develop { $pieces }.
}
survey-passed-pawn = { coach-side } has a passed pawn on { $square }.
# One item of the lists $open and $half.
survey-listed-file = { $file }-
survey-open-files = { $open-count ->
    [0] The { half-open-files }.
   *[other] { $half-count ->
        [0] The { open-files }.
       *[other] The { open-files }, and the { half-open-files }.
    }
}
open-files = { $open-count ->
    [one] { $open }file is open
   *[other] { $open }files are open
}
half-open-files = { $half-count ->
    [one] { $half }file is half-open for { coach-side }
   *[other] { $half }files are half-open for { coach-side }
}
survey-worst-piece = { $count ->
    [one] { coach-side }'s worst-placed piece is { coach-piece }, which reaches one square.
   *[other] { coach-side }'s worst-placed piece is { coach-piece }, which reaches { coach-count } squares.
}

## Plans. $stages is a plan-stage, or several of them joined by plan-stages.

plan = { coach-side }'s plan is to { $stages }.
plan-after-reply = If { coach-side } answers { $move } with { $reply }, { $stages }.
plan-stage = { plan-goal } with { $moves }
plan-stages = { $earlier }, then { $next }
plan-goal = { $goal ->
    [mate] force mate
    [win-material] win material
    [draw] hold the draw
    [develop] develop
    [castle] get the king safe
    [centre] fight for the centre
    [attack] attack the king
    [passed-pawn] play for the passed pawn
    [pawn-play] gain ground
    [activate] activate the pieces
    [harass] make threats
    [king-walk] bring the king into play
    [trade] settle the captures
    [consolidate] defend
    [minority-attack] carry out the minority attack
    [pawn-break] make a pawn break
    [weak-pawn] besiege the weak pawn
    [blockade] stop the passed pawn
    [open-file] use the open file
    [simplify] trade pieces
   *[manoeuvre] manoeuvre
}
plan-kept = { $count ->
    [0] The plan to { plan-goal } stands: next comes { $move }.
   *[other] The plan to { plan-goal } stands: next comes { $move }, with { $moves } to follow.
}
plan-postponed = The plan to { plan-goal } stands, but { $move } comes first.
plan-unfounded = The plan changes, because the position no longer calls for it.
plan-done = The earlier plan is carried out.
plan-waits = The plan waits, because of the check.
plan-outdated = The plan changes, because its next move is no longer among the best.
plan-yields-to-tactic = The plan changes, because there is a tactic now.
plan-yields-to-mate = The plan changes, because { coach-side } threatens { $move }.
plan-yields-to-event = { $event ->
   *[castling] The plan changes, because { coach-side } has castled.
    [pawn-trade] The plan changes, because { coach-side } has changed the pawn structure.
    [queen-capture] The plan changes, because { coach-side } has taken the queen.
    [pawn-break] The plan changes, because { coach-side } has made a pawn break on { $square }.
    [outpost] The plan changes, because { coach-side } has taken the outpost on { $square }.
}

## Hints.

hint-mate = There is a mate in { $moves }.
hint-material = There is material to win.
hint-motif = { $motif ->
    [fork] Look for a fork.
    [pin] Look for a pin to use.
    [skewer] Look for a skewer.
    [discovered-attack] Look for a discovered attack.
    [hanging-piece] Something is undefended.
    [trapped-piece] An enemy piece is short of squares.
    [deflection] Draw a defender away.
    [overloading] An enemy piece has too much to guard.
    [removing-defender] Get rid of a defender.
    [interference] Cut a defender off.
    [attraction] Lure a piece to a bad square.
    [intermezzo] Taking back can wait.
    [double-check] Look for a double check.
    [second-target] Look for two threats at once.
    [last-retreat] An enemy piece has only one retreat.
    [promotion] A pawn can promote.
   *[other] { hint-material }
}
hint-check = Find the best way out of check.
hint-threat = See what your opponent threatens.
hint-quiet = { $topic ->
    [trade] Look at the captures and trades.
    [draw] Look for a draw.
    [centre] Think about the centre.
    [development] Think about development.
    [king-safety] Think about your king's safety.
    [attack] Turn towards the enemy king.
    [tempo] Find a move that needs an answer.
    [outpost] Find a square that no enemy pawn can attack.
    [pawn-structure] Think about the pawns.
    [defence] Make your position more secure.
   *[other] Improve your position quietly.
}
hint-piece = Look at { coach-piece }.

## Reviews. $move is a second try at the $mistake of the game.

retry = { $grade ->
    [best] Yes, { $move } is the best move.
    [right] Yes, { $move } is a good move.
    [better] { $move } is better than { $mistake }, but there is a stronger move.
   *[wrong] No, { $move } is no real improvement on { $mistake }.
    [same] { $move } is the move from the game. Look for another.
}
retry-holds-out = Yes, { $move } holds out longer, though the game is lost.
review-other-game = This review is of another game.
review-other-parts = Those are not the parts of this game's review.

## A review in PGN. A later review takes these out of the file again, so each must be unlike what a person writes.

mark-verdict = { coach-judgement }.
mark-turning-point = { coach-judgement }, and a turning point.
mark-line = Kibitzer's line.
mark-story = Kibitzer's story: "{ $story }"
mark-opening = Book move ({ $opening }).
mark-book = Book move.
mark-left-book = Out of the book.
mark-earlier = Marked { $sign } before the review.

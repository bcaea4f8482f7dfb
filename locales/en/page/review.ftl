### The review of a game. $move is in SAN.

## While it is made.

review-progress = The review’s progress
review-empty = There are no moves to review.
review-empty-advice = Play some, or import a game.
review-running = Reviewing the game…
review-method = The coach weighs every move against the best one.
review-stopped = The review stopped.
review-failed = The coach cannot think: { $cause }
review-ready = The review is ready.

## The summary.

summary-row = { $judgement ->
    [great] Great moves
    [inaccuracy] Inaccuracies
    [mistake] Mistakes
   *[blunder] Blunders
}
summary-next = { $judgement ->
    [great] Go to { side }’s next great move
    [inaccuracy] Go to { side }’s next inaccuracy
    [mistake] Go to { side }’s next mistake
   *[blunder] Go to { side }’s next blunder
}
summary-no-moments = { $color ->
    [both] No move needs a second look.
   *[other] No move by { side } needs a second look.
}
summary-walk = { $count ->
    [one] Walk through { $count } key moment
   *[other] Walk through { $count } key moments
}
# The moves follow, as buttons.
summary-avoidable = { $count ->
    [one] Start with this, which a somewhat stronger player would have avoided:
   *[other] Start with these, which a somewhat stronger player would have avoided:
}
summary-story = The game’s story
summary-both = Both sides
summary-whose = Whose key moments
summary-moves = Moves
graph-no-move = No move

## The walk through the key moments.

walk-summary = Summary
walk-previous = Previous key moment
walk-next = Next
walk-finish = Finish
walk-title = Key moments
walk-place = Moment { $rank } of { $count }
walk-off-the-game = This position is not from the game. Next goes on to a key moment.
walk-start = The game starts here.

## One move.

moment-missed = { $move } misses a stronger move for { side }.
moment-missed-mate = { $move } misses a forced mate for { side }.
moment-only-move = Any other move would have been a blunder.
moment-swing = { side }’s winning chances fall from { $before }% to { $after }%.
moment-retry = Find a better move
moment-reveal = Show me
moment-more = More about it

## Trying a move again.

retry-task = Find a better move for { side } than { $move }.
retry-hinted = Look at the piece on { $square }.
retry-kept = It keeps { side }’s winning chances at { $percent }%.
retry-best = The best move was { $move }.
retry-how = Play it on the board. The game stays as it was.
retry-hint = Hint
retry-reveal = Show the move
retry-back = Back
retry-judging = Looking at your move…

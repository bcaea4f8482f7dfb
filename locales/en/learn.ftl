### Learning from a player's games. A "mistake" here is a mistake or a blunder.
### "Players of your rating" are lichess's, at the same speed.

## Numbers, and the game that a position comes from.

learn-percent = { $percent }%
learn-date = { $day } { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
} { $year }
learn-game-against-on = From your game against { $opponent } on { $date }.
learn-game-against = From your game against { $opponent }.
learn-game-on = From your game on { $date }.
learn-no-moves = This game has no moves to review.

## The summary. $games is 10 or more, except in the first message.

learn-too-few = Not enough yet: it takes { $needed } games to tell a weakness from bad luck, and you have { $games }.
learn-section-too-few = There are not enough games for this yet.
learn-summary = { $faults ->
    [0] You made no mistake or blunder in { $games } games.
    [one] You made one mistake or blunder in { $games } games.
   *[other] You made { $faults } mistakes and blunders in { $games } games.
}
learn-peers = Your rating is { $rating }. Each game is compared with those of lichess players of your rating, at the same speed.
learn-peers-converted = Ratings on chess.com run lower than on lichess, so you are compared with lichess players rated about { $rating }, at the same speed.
learn-peers-unrated = The games give no rating, so you are not compared with other players.
learn-peers-shallow = The search was too small to compare you with other players.
learn-peers-too-few = There are not enough rated games yet to compare you with other players.
learn-provisional = These are first findings, and their order may change with more games.
learn-no-habit = No kind of mistake has come up often enough to call it a weakness.

## A weakness. Its $cause was in $count games, which is 3 or more. The later sentences follow it.

learn-weakness = { $cause ->
    [allowed-mate] You allowed a forced mate in { $count } of { $games } games.
    [missed-mate] You missed a forced mate in { $count } of { $games } games.
    [mate-threat] You allowed a costly threat of mate in { $count } of { $games } games.
    [allowed-attack] You let your opponent attack your king in { $count } of { $games } games.
    [missed-attack] You missed an attack on the enemy king in { $count } of { $games } games.
    [stalemate] You overlooked a stalemate in { $count } of { $games } games.
    [repetition] You overlooked a perpetual check or a repetition in { $count } of { $games } games.
    [hanging-piece] You put a piece or a pawn where it could be taken in { $count } of { $games } games.
    [ignored-threat] You overlooked your opponent's threat in { $count } of { $games } games.
    [moved-defender] You left a piece or a pawn undefended by moving its guard in { $count } of { $games } games.
    [bad-capture] You miscounted a series of captures in { $count } of { $games } games.
    [unsound-sacrifice] You gave up material for too little in { $count } of { $games } games.
    [allowed-fork] You allowed a fork or another double attack in { $count } of { $games } games.
    [allowed-pin] You lost material to a pin or a skewer in { $count } of { $games } games.
    [allowed-discovery] You allowed a discovered attack in { $count } of { $games } games.
    [trapped-piece] You let a piece be trapped in { $count } of { $games } games.
    [allowed-tactic] You allowed a combination that wins material in { $count } of { $games } games.
    [missed-capture] You missed a capture that wins material in { $count } of { $games } games.
    [missed-tactic] You missed a combination that wins material in { $count } of { $games } games.
    [allowed-threat] You allowed a threat that was hard to meet in { $count } of { $games } games.
    [missed-threat] You missed a strong threat of your own in { $count } of { $games } games.
    [move-order] You played the right moves in the wrong order in { $count } of { $games } games.
    [bad-trade] You made or allowed a bad trade in { $count } of { $games } games.
    [missed-trade] You avoided a trade that would have helped you in { $count } of { $games } games.
    [released-tension] You released the tension too early in { $count } of { $games } games.
    [missed-pawn-break] You missed a pawn break in { $count } of { $games } games.
    [allowed-pawn-break] You allowed a pawn break in { $count } of { $games } games.
    [lost-castling] You left your king in the centre too long in { $count } of { $games } games.
    [weakened-king] You weakened your king's cover in { $count } of { $games } games.
    [lost-time] You lost time with a move in { $count } of { $games } games.
    [passivity] You played slowly when you could have taken the initiative in { $count } of { $games } games.
    [development] You neglected your development in { $count } of { $games } games.
    [lost-centre] You gave up the centre or space in { $count } of { $games } games.
    [bad-bishop] You shut in your own bishop in { $count } of { $games } games.
    [offside-piece] You put a piece out of play in { $count } of { $games } games.
    [piece-activity] You let your opponent's pieces become more active than yours in { $count } of { $games } games.
    [weak-square] You gave up an important square in { $count } of { $games } games.
    [weak-pawn] You left yourself with a weak pawn in { $count } of { $games } games.
    [passed-pawn] You misjudged a passed pawn in { $count } of { $games } games.
    [wrong-ending] You traded into a worse ending in { $count } of { $games } games.
    [king-activity] You kept your king passive in the ending in { $count } of { $games } games.
    [opposition] You gave up the opposition in { $count } of { $games } games.
    [key-squares] You lost the fight for a pawn's key squares in { $count } of { $games } games.
    [rule-of-the-square] You misjudged whether a king catches a pawn in { $count } of { $games } games.
    [zugzwang] You overlooked a zugzwang in { $count } of { $games } games.
    [breakthrough] You overlooked a pawn breakthrough in { $count } of { $games } games.
    [wrong-bishop] You overlooked the draw with the wrong bishop in { $count } of { $games } games.
    [cut-off-king] You overlooked that a king could be cut off in { $count } of { $games } games.
    [rook-behind-pawn] You did not put your rook behind the passed pawn in { $count } of { $games } games.
    [lucena] You went wrong in Lucena's position in { $count } of { $games } games.
    [philidor] You went wrong in Philidor's position in { $count } of { $games } games.
    [basic-mate] You went astray in a basic mate in { $count } of { $games } games.
    [endgame-technique] You spoiled an ending in { $count } of { $games } games.
   *[unexplained] You went wrong for no clear reason in { $count } of { $games } games.
}
learn-times = { $times ->
    [2] That is twice as often as players of your rating.
   *[other] That is { $times } times as often as players of your rating.
}
learn-more-often = That is { $percent }% more often than players of your rating.
learn-less-often = That is { $percent }% less often than players of your rating.
learn-as-often = That is about as often as players of your rating.
learn-unsure = The numbers do not show a clear difference from players of your rating.
# A won game is one point. $points has a decimal place.
learn-cost = It cost you about { $points } points.
learn-weaknesses-chart = Share of games with each weakness

## Whether a weakness is shrinking. $earlier and $later are percentages, with their sign.

learn-change = It was in { $earlier } of your earlier games, and in { $later } of the last { $games }.
learn-change-since-practice = It was in { $earlier } of your games before you began to practise, and in { $later } of the { $games } since.
learn-verdict = { $verdict ->
    [shrinking] This weakness is shrinking.
    [growing] This weakness is growing.
   *[steady] That is no clear change.
}

## Strengths. $own and $peers have a decimal place. $name is a cause's.

learn-strength-cause = { $name }: this happened to you in { $count } of { $games } games, against about { $expected } for players of your rating.
learn-strength-overall = You make fewer mistakes than players of your rating: { $own } in 100 moves, against their { $peers }.
learn-strength-phase = { $phase ->
    [opening] You play the opening well: { $own } mistakes in 100 moves, against { $peers } for players of your rating.
    [middlegame] You play the middlegame well: { $own } mistakes in 100 moves, against { $peers } for players of your rating.
   *[endgame] You play the endgame well: { $own } mistakes in 100 moves, against { $peers } for players of your rating.
}
learn-strength-conversion = You finish the job: you won { $count } of the { $games } games in which you had a won position.
learn-strength-soundest = { $phase ->
    [opening] The opening is your soundest phase, with { $own } mistakes in 100 moves.
    [middlegame] The middlegame is your soundest phase, with { $own } mistakes in 100 moves.
   *[endgame] The endgame is your soundest phase, with { $own } mistakes in 100 moves.
}
learn-strength-clean = You played { $count } of { $games } games without a mistake or a blunder.

## A chart as text. $values is a list of the next two messages.

learn-chart = { $title }. { $values }.
learn-chart-value = { $label }: { $value }
learn-chart-compared = { $label }: { $value }, against { $peers } for players of your rating
learn-chart-own = You
learn-chart-peers = Players of your rating

## The caption of a position. $played has its move number.

learn-example = You played { $played }, where { $best } was better.
learn-example-last-won = You were still winning when you played { $played }.

## By phase.

learn-phases = By phase
learn-phases-chart = Mistakes in 100 moves, by phase
learn-phase = { $phase ->
    [opening] Opening
    [middlegame] Middlegame
   *[endgame] Endgame
}
learn-no-faults = You made no mistake in any phase.
learn-phase-most = { $phase ->
    [opening] You go wrong most in the opening, which has { $count } of your { $all } mistakes.
    [middlegame] You go wrong most in the middlegame, which has { $count } of your { $all } mistakes.
   *[endgame] You go wrong most in the endgame, which has { $count } of your { $all } mistakes.
}
learn-phase-worse = { $phase ->
    [opening] In the opening you make { $own } mistakes in 100 moves, against { $peers } for players of your rating.
    [middlegame] In the middlegame you make { $own } mistakes in 100 moves, against { $peers } for players of your rating.
   *[endgame] In the endgame you make { $own } mistakes in 100 moves, against { $peers } for players of your rating.
}

## By the clock. $own and $usual have a decimal place.

learn-clock = By the clock
learn-clock-chart = Mistakes in 100 moves after the opening, by the clock
learn-pace = { $pace ->
    [quick] Played quickly
    [considered] After some thought
   *[trouble] In time trouble
}
learn-clock-flagged = { $count ->
    [0] You lost no game on time.
    [one] You lost one game on time.
   *[other] { $count } of your { $losses } losses were on time.
}
learn-clock-unknown = These games do not record the clock, so they cannot show time trouble or hasty moves.
learn-clock-trouble = { $count ->
    [0] You were never in time trouble.
   *[other] You were in time trouble in { $count } of the { $games } games that record the clock.
}
learn-clock-trouble-costs = In time trouble you make { $own } mistakes in 100 moves, against { $usual } when you can think.
learn-clock-quick = After the opening, { $count } of { $all } mistakes were played quickly, with plenty of time left.
learn-clock-quick-costs = Slow down: your quick moves have { $own } mistakes in 100, against { $usual } when you think.

## Won positions that were not won.

learn-conversion = Won positions
learn-conversion-chart = Share of won positions that were not won
learn-conversion-label = Drawn or lost
learn-conversion-none = None of these games had a clearly won position for you.
learn-conversion-count = { $count ->
    [0] You won every game in which you had a won position.
   *[other] You failed to win { $count } of the { $games } games in which you had a won position.
}
learn-conversion-on-time = { $count ->
    [one] You lost one of them on time.
   *[other] You lost { $count } of them on time.
}

## By opening and colour. $score is a percentage with its sign, and $opening an English name.

learn-openings = By opening and colour
learn-openings-chart = Your score as { $color }, by opening
learn-color-score = { $games ->
    [one] As { $color } you scored { $score } in one game.
   *[other] As { $color } you scored { $score } in { $games } games.
}
learn-opening-score = { $opening }, as { $color }: you scored { $score } in { $games } games.
learn-book-exits = { $count ->
    [0] Your opponent always left the book first.
    [one] You left the book first in one of them, at move { $number }.
   *[other] You left the book first in { $count } of them, on average at move { $number }.
}
# $count is 2 or more in these three.
learn-book-usual = Most often you left it with { $played }, in { $count } games.
learn-repeat-in = { $opening }: you played { $played } in the same position in { $count } games, where { $best } is better.
learn-repeat = You played { $played } in the same position in { $count } games, where { $best } is better.
learn-repeat-none = You have not made the same opening mistake twice.

## Over time. $earlier and $later have a decimal place.

learn-trend = Over time
learn-trend-chart = Mistakes in 100 moves, from your oldest games to your newest
learn-trend-games = Games { $first }–{ $last }
learn-trend-too-early = There are not enough games yet to show a trend, which takes { $games }.
learn-trend-halves = You made { $earlier } mistakes in 100 moves in your earlier games, and { $later } in the last { $games }.
learn-trend-since-practice = You made { $earlier } mistakes in 100 moves before you began to practise, and { $later } in the { $games } games since.
learn-trend-verdict = { $verdict ->
    [shrinking] You are making fewer mistakes than before.
    [growing] You are making more mistakes than before.
   *[steady] That is no clear change, allowing for chance and for the speed of the games.
}

## An exercise's heading and task. $color is the solver's. $played has its move number.

learn-title-puzzle = Puzzle
learn-title-own = { $kind ->
    [refute] Your mistake, from the other side
    [win] An ending that you let slip
   *[find] A second chance
}
learn-ending = { $ending ->
    [two-rooks] Mate with two rooks
    [queen] Mate with the queen
    [square] The rule of the square
    [rook] Mate with a rook
    [key-squares] King and pawn: the key squares
    [opposition] King against pawn: the opposition
    [wrong-bishop] The wrong bishop
    [breakthrough] The pawn breakthrough
    [queen-against-pawn] Queen against pawn
    [two-bishops] Mate with two bishops
    [philidor] Philidor's defence
    [lucena] Lucena's position
   *[other] A basic ending
}
learn-task-find = { $color } to move. Find the best move.
learn-task-improve = { $color } to move. In the game you played { $played }. Find a better move.
learn-task-refute = { $color } to move. You have just played { $played }. Take your opponent's side, and punish it.
learn-task-win = { $color } to move and win. Play it out until you mate or safely promote a pawn.
learn-task-draw = { $color } to move and draw. Hold the position for { $count } moves.
# On paper.
learn-printed-win = { $color } to move and win. How do you begin?
learn-printed-draw = { $color } to move and draw. How do you begin?

## The ruling on a move. The $goal of an ending is win or draw.

learn-solved = Yes, { $played } solves it.
learn-as-good = Yes, { $played } is just as good.
learn-go-on = Yes, { $played } is right. Your opponent answers { $reply }. What now?
learn-wrong = No, { $played } does not work.
learn-not-best = There is something stronger than { $played }.
learn-same-move = { $played } is the move from the game. Look for a better one.
learn-goal-missed = { $goal ->
    [win] { $played } lets the win slip. Try another move.
   *[draw] { $played } loses. Try another move.
}
learn-goal-kept = { $goal ->
    [win] { $played } keeps the win. Your opponent answers { $reply }.
   *[draw] { $played } holds. Your opponent answers { $reply }.
}
learn-goal-reached = { $goal ->
    [win] Well done, that wins.
   *[draw] Well done, you have held the draw.
}
learn-off-the-line = Those moves are not the beginning of this exercise's solution.

## A solution, and the names of its themes. A theme without a name is not shown.

learn-solution = The solution is { $line }.
learn-solution-begins = One way begins { $line }.
learn-solution-others = { $count ->
    [one] { $moves } is just as good.
   *[other] { $moves } are just as good.
}
learn-theme = { $theme ->
    [fork] Fork
    [pin] Pin
    [skewer] Skewer
    [discovered-attack] Discovered attack
    [hanging-piece] Hanging piece
    [trapped-piece] Trapped piece
    [deflection] Deflection
    [back-rank-mate] Back rank mate
    [promotion] Promotion
    [mate] Mate
    [second-target] Double attack
    [double-check] Double check
    [overloading] Overloading
    [removing-defender] Removing the defender
    [interference] Interference
    [attraction] Attraction
    [intermezzo] In-between move
    [zugzwang] Zugzwang
    [smothered-mate] Smothered mate
    [defence] Defence
    [endgame] Endgame
   *[other] { "" }
}

## The day's practice. $name is a cause's.

learn-set-left = { $count ->
    [one] One exercise is left today.
   *[other] { $count } exercises are left today.
}
learn-set-done = { $count ->
    [0] That is all for today. Tomorrow brings new exercises.
    [one] That is all for today. One exercise is due again tomorrow.
   *[other] That is all for today. { $count } exercises are due again tomorrow.
}
learn-focus = You are practising one weakness: { $name }.
learn-focus-empty = There are no more exercises today for this weakness: { $name }.

## Importing exercises. $reason is a sentence.

learn-import-line = Line { $line }: { $reason }
learn-import-entry = Entry { $number }: { $reason }
learn-import-short = A puzzle needs the opponent's move, and then at least one move of the solution.
learn-import-rating = { $text } is not a rating.
learn-import-game = This is a whole game, and not a position with a solution.
learn-import-unsolved = This position has no solution. Give its moves, or its best move with "bm".

## Fetching games. $site is lichess or chess.com.

learn-site-bad-name = { $name } is not a user name on { $site }. A name has only letters, digits, hyphens and underscores.
learn-site-unknown-name = There is no player named { $name } on { $site }. Check the spelling.
learn-site-rest = Waiting { $seconds } seconds, because { $site } has asked for a pause.
learn-site-busy = There have been too many requests to { $site }. Your games so far are kept; try again in a few minutes.
learn-site-failed = The request to { $site } failed with status { $code }. Your games so far are kept; try again later.
learn-site-unreadable = The answer from { $site } could not be read. Your games so far are kept; try again later.
learn-site-outage = The connection to { $site } failed. Your games so far are kept; check your connection and try again.

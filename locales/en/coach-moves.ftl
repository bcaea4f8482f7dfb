### What the coach says of a move.
###
### A message about what a move does is a whole sentence, from { subject } to { stop }. The subject
### names the move and its part in the answer. A language that cannot go on with a relative clause
### ends a sentence there, and begins the next with a pronoun.

# $move is the move that the sentence is about, and $played is the move of the game. $before is the
# line that leads up to $move, and $threatener is the side that threatens it.
subject = { $subject ->
   *[move] { $move }
    [also] { $move } also
    [it] It
    [later] Later in the line, { $move }
    [after] After { $before }, { $move }
    [if] If { $before }, { $move }
    [then] Then { $move }
    [even-so] Even so, { $move }
    [allowed] { $played } allows { $move }, which
    [missed] { $played } misses { $move }, which
    [better] { $move } was better: it
    [preferred] The search prefers { $move }: it
    [hinted] Play { $move }: it
    [alternative] { castle-comparison }: it
    [threatened] { $threatener } threatens { $move }, which
    [new-threat] The plan changes, because { $threatener } threatens { $move }, which
}
# What comes of it, if anything.
stop = { $result ->
   *[none] { "." }
    [won] , and wins { $material }.
    [won-in-the-end] , and in the end wins { $material }.
    [regained] , and wins back { $material }.
    [net] , and nets { $material } from the trade.
    [mate] , and forces mate in { $mate }.
    [no-mate] , and so avoids the mate.
}

## What the search makes of a move.

move-allowed-mate = { $played } allows { $move }.
move-missed-mate = { $played } misses { $move }.
move-better-unexplained = { $move } was better.
move-preferred-unexplained = The search prefers { $move }.
move-hinted-unexplained = Play { $move }.
move-concedes = With best play after it, { coach-side } still wins { $material }.
move-standing = { $only ->
   *[no] After { $move }, { standing }.
    [legal] { $move } is the only legal move, and { standing }.
    [good] { $move } is the only good move, and { standing }.
}
standing = { $state ->
   *[level] the position is about level
    [drawn] the position is a draw with best play
    [better] { coach-side } is better
    [winning] { coach-side } is winning
    [mating] { coach-side } has a forced mate
}

## What a move wins.

win-material = { $result ->
   *[won] { subject } wins { $material }.
    [regained] { subject } wins back { $material }.
    [net] { subject } nets { $material } from the trade.
}
win-mate = { $mate ->
    [1] { subject } is checkmate.
   *[other] { subject } forces mate in { $mate }.
}

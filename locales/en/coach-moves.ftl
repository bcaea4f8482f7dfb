### What the coach says of a move.
###
### Each win-, motif-, merit- and weakness- message is a sentence without its full stop, so that it
### can also stand as a clause in one of the move- sentences. $subject tells where it stands: a
### language that orders a relative clause differently selects on it.

subject = { $subject ->
   *[move] { $move }
    [also] { $move } also
    [opening-pronoun] It
    [pronoun] it
    [relative] which
    [same] and
}

## The sentences. $move is the move that $clause is about, and $played is the move of the game.

move-plain = { $clause }.
move-later = Later in the line, { $clause }.
move-allowed = { $played } allows { $move }, { $clause }.
move-allowed-after-trade = { $played } takes back, but then { $clause }.
move-allowed-mate = { $played } allows { $move }.
move-met-by = { $played } is met by { $move }, { $clause }.
move-missed = { $played } misses { $move }, { $clause }.
move-missed-mate = { $played } misses { $move }.
move-better = { $move } was better: { $clause }.
move-better-unexplained = { $move } was better.
move-preferred = The search prefers { $move }: { $clause }.
move-preferred-unexplained = The search prefers { $move }.
move-hinted = Play { $move }: { $clause }.
move-hinted-unexplained = Play { $move }.
# Two things that one move does. The $length is long if either has a list or a comma of its own.
move-two-merits = { $length ->
   *[short] { $first } { $second }.
    [long] { $first }, { $second }.
}
move-sacrifice = { $move } sacrifices { $material }, and the search finds enough play for it.
move-concedes = With best play after it, { coach-side } still wins { $material }.
move-standing = { $only ->
   *[no] After { $move }, { standing }.
    [legal] { $move } is the only legal move, and { standing }.
    [good] { $move } is the only good move, and { standing }.
}
standing = { $state ->
   *[level] the position is about level
    [better] { coach-side } is better
    [winning] { coach-side } is winning
    [mating] { coach-side } has a forced mate
}

## What a move wins.

win-material = { $tally ->
   *[won] { subject } wins { $material }
    [regained] { subject } wins back { $material }
    [net] { subject } nets { $material } from the trade
}
win-mate = { $moves ->
    [1] { subject } is checkmate
   *[other] { subject } forces mate in { $moves }
}
# $means is a motif or a merit, and $result is one of the two above, with the same subject.
win-by-means = { $means }, { $result }

## Tactical motifs.

motif-fork = { subject } forks { $pieces }
motif-pin = { subject } pins { coach-piece } to { coach-other-piece }
motif-standing-pin = { subject } exploits the pin of { coach-piece } to { coach-other-piece }
motif-skewer = { subject } skewers { coach-piece } and { coach-other-piece }
motif-discovered-attack = { $other-role ->
    [king] { subject } uncovers check from { coach-piece }
   *[other] { subject } uncovers an attack by { coach-piece } against { coach-other-piece }
}
motif-hanging-piece = { subject } takes the undefended { coach-role } on { $square }
motif-trapped-piece = { subject } traps { coach-piece }
motif-deflection = { subject } deflects { coach-piece } from guarding { $post }
motif-back-rank-mate = { subject } mates on the back rank
motif-promotion = { subject } promotes to a { coach-role }
motif-mate = { subject } is checkmate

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

## Draws, threats, trades and defence.

merit-draws = { $reason ->
    [stalemate] { subject } is stalemate
    [fifty-moves] { subject } draws by the fifty-move rule
    [threefold-repetition] { subject } draws by repetition
   *[insufficient-material] { subject } leaves too little to mate with
}
merit-perpetual-check = { subject } holds a draw by checks that repeat the position
merit-threatens = { subject } threatens { $threat }, { $clause }
merit-threatens-mate = { subject } threatens { $threat }
merit-parries = { subject } meets the threat of { $threat }
merit-recaptures = { subject } takes back on { $square }
merit-trades-like = { $ahead ->
   *[false] { subject } trades { coach-role.plural }
    [true] { subject } trades { coach-role.plural } while ahead in material
}
merit-trades = { $ahead ->
   *[false] { subject } trades the { coach-role } for a { coach-other-role }
    [true] { subject } trades the { coach-role } for a { coach-other-role } while ahead in material
}
merit-takes = { subject } takes { coach-piece }
merit-offers-trade = { subject } offers a trade of { coach-role.plural }
merit-blocks-check = { subject } blocks the check from { coach-piece }
merit-leaves-check = { subject } steps out of check
merit-checks = { subject } gives check
merit-escapes = { subject } gets the { coach-role } away from { coach-other-piece }
merit-defends = { subject } defends { coach-piece }
merit-attacks = { $role ->
    [pawn] { subject } attacks { coach-piece }
   *[other] { subject } gains time by attacking { coach-piece }
}
merit-presses = { subject } puts pressure on { coach-piece }
merit-unpins = { subject } unpins { coach-piece }
merit-sidesteps = { subject } steps out of reach of { coach-piece }
merit-protects = { subject } protects { coach-piece }
merit-eyes = { subject } takes aim at { coach-piece }
merit-restrains = { subject } watches the square in front of the passed pawn on { $square }
merit-tucks = { subject } tucks the king further from the centre

## What a piece does on its new square.

merit-castles = { $count ->
    [0] { subject } castles and brings the rook into play
    [1] { subject } castles and brings the rook into play
   *[other] { subject } shelters the king behind { coach-pawns }
}
merit-prepares-castling = { subject } clears the way to castle { coach-wing }
merit-develops = { subject } develops the { coach-role }
merit-frees = { subject } opens a line for { $pieces }
merit-connects-rooks = { subject } connects the rooks
merit-controls = { subject } controls { $squares } in the centre
merit-besieges = { subject } aims at { $squares }, next to the enemy king
merit-outpost = { subject } puts the { coach-role } on an outpost, where no pawn can chase it
merit-blockades = { subject } blockades the passed pawn on { $square }
merit-open-file = { subject } takes the open { $file }-file
merit-half-open-file = { subject } takes the half-open { $file }-file
merit-doubles-rooks = { subject } doubles the rooks on the { $file }-file
merit-seventh-rank = { $color ->
   *[White] { subject } invades the seventh rank
    [Black] { subject } invades the second rank
}
merit-backs-passed-pawn = { subject } puts the rook behind the passed pawn on { $square }
merit-mobilises = { subject } widens the { coach-role }'s scope from { $before } to { $after } squares
merit-centralises = { subject } brings the king towards the centre
merit-approaches = { subject } brings the king closer to the passed pawn on { $square }
merit-opposition = { subject } takes the opposition
merit-prepares = { subject } prepares { $next }
merit-reroutes = { subject } sends the { coach-role } towards { $square }

## What a pawn move does.

merit-occupies-centre = { subject } puts a pawn in the centre
merit-challenges = { subject } challenges { coach-piece }
merit-makes-passed-pawn = { subject } makes a passed pawn
merit-pushes-passed-pawn = { $count ->
    [one] { subject } pushes the passed pawn, one step from promoting
   *[other] { subject } pushes the passed pawn, { coach-count } steps from promoting
}
merit-spoils-pawns = { subject } leaves { coach-side } with { coach-flaw }
merit-luft = { subject } gives the king a flight square on { $square }
merit-denies = { subject } keeps { coach-piece } out of { $post }
merit-storms = { subject } advances a pawn on { coach-piece }
merit-gains-space = { $wing ->
    [queenside] { subject } gains space on the queenside
   *[centre] { subject } gains space in the centre
    [kingside] { subject } gains space on the kingside
}

## What a move gives up. $remedy is a move that would mend it, or none.

weakness-loose-piece = { $remedy ->
    [none] { subject } leaves { coach-piece } undefended
   *[other] { subject } leaves { coach-piece } undefended; { $remedy } would guard it
}
weakness-overextended-pawn = { $remedy ->
    [none] { subject } takes the pawn on { $square } beyond the support of other pawns
   *[other] { subject } takes the pawn on { $square } beyond the support of other pawns; { $remedy } would guard it
}
weakness-weak-pawns = { subject } leaves { coach-side } with { coach-flaw }, which pieces will have to look after
weakness-weak-shelter = { subject } loosens the pawns in front of { coach-piece }; keep a piece at home to cover it
weakness-weak-back-rank = { $remedy ->
    [none] { subject } leaves the back rank without a rook or queen, and { coach-piece } has no way off it
   *[other] { subject } leaves the back rank without a rook or queen, and { coach-piece } has no way off it; { $remedy } would give it air
}
weakness-hole = { subject } gives up { $post }, which no pawn can guard again; watch { coach-piece }, or trade it
weakness-lost-castling = { subject } gives up castling; the king will have to walk to safety
weakness-shut-in-bishop = { subject } shuts in { coach-piece }; it will need another way out
weakness-early-queen = { subject } brings the queen out with { coach-count } minor pieces still at home; develop them next
weakness-lost-bishop-pair = { subject } gives up the bishop pair; keep the position closed

### What a move does well.

## Draws, threats, trades and defence.

merit-draws = { $reason ->
    [stalemate] { subject } is stalemate{ stop }
    [fifty-moves] { subject } draws by the fifty-move rule{ stop }
    [threefold-repetition] { subject } draws by repetition{ stop }
   *[insufficient-material] { subject } leaves too little to mate with{ stop }
}
merit-perpetual-check = { subject } holds a draw by perpetual check{ stop }
merit-threatens = { subject } threatens to win { $material } with { $threat }.
merit-threatens-promotion = { subject } threatens to promote with { $threat }.
merit-threatens-long-mate = { subject } threatens mate in { $moves }, starting with { $threat }.
merit-threatens-mate = { subject } threatens { $threat }{ stop }
merit-parries = { subject } meets the threat of { $threat }{ stop }
merit-recaptures = { subject } takes back on { $square }{ stop }
merit-trades-like = { $ahead ->
   *[false] { subject } trades { coach-role.plural }{ stop }
    [true] { subject } trades { coach-role.plural } while ahead in material{ stop }
}
merit-trades = { $ahead ->
   *[false] { subject } trades the { coach-role } for a { coach-other-role }{ stop }
    [true] { subject } trades the { coach-role } for a { coach-other-role } while ahead in material{ stop }
}
merit-takes = { subject } takes { coach-piece }{ stop }
merit-offers-trade = { subject } offers a trade of { coach-role.plural }{ stop }
merit-blocks-check = { subject } blocks the check from { coach-piece }{ stop }
merit-leaves-check = { subject } steps out of check{ stop }
merit-checks = { subject } gives check{ stop }
merit-escapes = { subject } gets the { coach-role } away from { coach-other-piece }{ stop }
merit-defends = { subject } defends { coach-piece }{ stop }
merit-attacks = { $role ->
    [pawn] { subject } attacks { coach-piece }{ stop }
   *[other] { subject } gains time by attacking { coach-piece }{ stop }
}
merit-presses = { subject } puts pressure on { coach-piece }{ stop }
merit-unpins = { subject } unpins { coach-piece }{ stop }
merit-sidesteps = { subject } takes the { coach-role } off the line of { coach-other-piece }{ stop }
merit-protects = { subject } protects { coach-piece }{ stop }
merit-prevents = { subject } rules out { $reply }{ stop }
merit-restrains = { subject } watches the square in front of the passed pawn on { $square }{ stop }
merit-tucks = { subject } tucks the king away in the corner{ stop }

## Trades that are worth making. The piece is the enemy's.

merit-good-trade = { $gain ->
    [attacker] { subject } eases the defence, by trading off { coach-piece }{ stop }
    [defender] { subject } trades off { coach-piece }, the king's best defender{ stop }
   *[active-piece] { subject } trades off the strong { coach-role } on { $square }{ stop }
    [bishop-pair] { subject } wins the bishop pair, by trading off { coach-piece }{ stop }
    [ending] { subject } trades off { coach-piece }, for a better ending{ stop }
    [lead] { subject } trades off { coach-piece }, as the side that is ahead should{ stop }
}
merit-avoids-trade = { subject } keeps the { coach-role }{ stop }

## Play against the enemy's pieces and king.

merit-drives-back = { subject } drives back { coach-piece }{ stop }
merit-pins = { subject } pins { coach-piece } to { coach-other-piece }{ stop }
merit-piles-on = { subject } piles up on the pinned { coach-role } on { $square }{ stop }
merit-stops-castling = { $forced ->
   *[true] { subject } forces { coach-piece } to move, so that it can never castle{ stop }
    [false] { subject } checks { coach-piece }, and the best defence gives up castling{ stop }
}
merit-holds-king = { subject } covers { $post }, so that { coach-piece } cannot castle{ stop }
merit-hunts-king = { subject } drives { coach-piece } further into the open{ stop }
merit-opens-king = { subject } breaks up the pawns in front of { coach-piece }{ stop }
merit-starts-attack = { subject } goes for the king, with { $moves } to follow{ stop }

## What a piece does on its new square.

merit-castles = { $count ->
    [0] { subject } castles and brings the rook into play{ stop }
    [1] { subject } castles and brings the rook into play{ stop }
   *[other] { subject } shelters the king behind { coach-pawns }{ stop }
}
merit-prepares-castling = { subject } clears the way to castle { coach-wing }{ stop }
merit-develops = { subject } develops the { coach-role }{ stop }
merit-frees = { subject } opens a line for { $pieces }{ stop }
merit-connects-rooks = { subject } connects the rooks{ stop }
merit-controls = { subject } controls { $squares } in the centre{ stop }
merit-besieges = { subject } brings the { coach-role } into the attack on { coach-other-piece }{ stop }
merit-guards-king = { subject } brings the { coach-role } to the defence of { coach-other-piece }{ stop }
merit-invades = { subject } breaks into the enemy position with the { coach-role }{ stop }
merit-outpost = { subject } puts the { coach-role } on an outpost, where no pawn can chase it{ stop }
merit-good-knight = { subject } sets a good knight against the bad bishop on { $square }, which its own pawns shut in{ stop }
merit-blockades = { subject } blockades the passed pawn on { $square }{ stop }
merit-open-file = { subject } takes the open { $file }-file{ stop }
merit-half-open-file = { subject } takes the half-open { $file }-file{ stop }
merit-doubles-rooks = { subject } doubles the rooks on the { $file }-file{ stop }
merit-seventh-rank = { $color ->
   *[White] { subject } invades the seventh rank{ stop }
    [Black] { subject } invades the second rank{ stop }
}
merit-backs-passed-pawn = { subject } puts the rook behind the passed pawn on { $square }{ stop }
merit-activates = { $idle ->
    [true] { subject } brings the idle { coach-role } into play{ stop }
   *[false] { subject } finds the { coach-role } a more active post{ stop }
}
merit-centralises = { subject } brings the king towards the centre{ stop }
merit-approaches = { subject } brings the king closer to the passed pawn on { $square }{ stop }
merit-prepares = { subject } prepares { $next }{ stop }
merit-reroutes = { subject } sends the { coach-role } towards a strong post on { $square }{ stop }

## What a pawn move does.

merit-occupies-centre = { subject } puts a pawn in the centre{ stop }
merit-challenges = { $aim ->
    [castled-king] { subject } challenges { coach-piece }, to open lines against the king{ stop }
    [central-king] { subject } challenges { coach-piece }, to open the centre while the enemy king is still there{ stop }
    [minority] { subject } carries out the minority attack against { coach-piece }, to leave a weak pawn behind{ stop }
    [chain] { subject } strikes at { coach-piece }, to undermine the pawn chain{ stop }
    [centre] { subject } strikes in the centre at { coach-piece }{ stop }
    [passed-pawn] { subject } challenges { coach-piece }, to make a passed pawn{ stop }
    [cramp] { subject } strikes at the cramping pawn on { $square }{ stop }
   *[lines] { subject } challenges { coach-piece }, to open lines for the pieces{ stop }
}
merit-keeps-tension = { subject } keeps the tension{ stop }
merit-makes-passed-pawn = { subject } makes a passed pawn{ stop }
merit-pushes-passed-pawn = { $count ->
    [one] { subject } pushes the passed pawn, one step from promoting{ stop }
   *[other] { subject } pushes the passed pawn, { coach-count } steps from promoting{ stop }
}
merit-spoils-pawns = { subject } leaves { coach-side } with { coach-flaw }{ stop }
merit-luft = { subject } gives the king a flight square on { $square }{ stop }
merit-denies = { subject } keeps { coach-piece } out of { $post }{ stop }
merit-storms = { subject } starts a pawn storm against { coach-piece }{ stop }
merit-gains-space = { $wing ->
    [queenside] { subject } gains space on the queenside{ stop }
   *[centre] { subject } gains space in the centre{ stop }
    [kingside] { subject } gains space on the kingside{ stop }
}

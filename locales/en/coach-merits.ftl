### What a move does well.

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

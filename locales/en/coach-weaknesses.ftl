### What a move gives up. $remedy is a move that would mend it, or none.

weakness-loose-piece = { $remedy ->
    [none] { subject } leaves { coach-piece } undefended.
   *[other] { subject } leaves { coach-piece } undefended; { $remedy } would guard it.
}
weakness-overextended-pawn = { $remedy ->
    [none] { subject } takes the pawn on { $square } beyond the support of other pawns.
   *[other] { subject } takes the pawn on { $square } beyond the support of other pawns; { $remedy } would guard it.
}
weakness-weak-pawns = { subject } leaves { coach-side } with { coach-flaw }, which pieces will have to look after.
weakness-weak-shelter = { subject } loosens the pawns in front of { coach-piece }; keep a piece at home to cover it.
weakness-weak-back-rank = { $remedy ->
    [none] { subject } leaves the back rank without a rook or queen, and { coach-piece } has no way off it.
   *[other] { subject } leaves the back rank without a rook or queen, and { coach-piece } has no way off it; { $remedy } would give it air.
}
weakness-hole = { subject } gives up { $post }, which no pawn can guard again; watch { coach-piece }, or trade it.
weakness-lost-castling = { subject } gives up castling; the king will have to walk to safety.
weakness-shut-in-bishop = { subject } shuts in { coach-piece }; it will need another way out.
weakness-early-queen = { subject } brings the queen out with { coach-count } minor pieces still at home; develop them next.
weakness-lost-bishop-pair = { subject } gives up the bishop pair; keep the position closed.

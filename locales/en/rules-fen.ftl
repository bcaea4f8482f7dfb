### Why a FEN is refused, and what was dropped from one. The keys of $color are White and Black,
### and those of $side are kingside and queenside.

# $cause is one of the clauses of the next two groups.
fen-error = Bad FEN, in the { $field }: { $cause }.
fen-field-placement = piece placement
fen-field-side-to-move = side to move
fen-field-castling = castling rights
fen-field-en-passant = en passant square
fen-field-halfmove-clock = halfmove clock
fen-field-move-number = fullmove number

## A field is malformed.

fen-empty = the text is empty
fen-several-positions = the text has several positions; give one
fen-rank-count = it needs 8 ranks with / between them, and has { $count }
fen-unknown-letter = rank { $rank } has "{ $letter }", which is neither a piece nor a count from 1 to 8
fen-rank-width = rank { $rank } ("{ $text }") has { $count } squares, not 8
fen-adjacent-digits = rank { $rank } ("{ $text }") has two digits in a row; write their sum
fen-no-turn = it is missing; add w or b after the placement
fen-bad-turn = "{ $text }" is not w or b
fen-bad-castling = "{ $text }" is not -, letters from KQkq, or the files of rooks
fen-repeated-right = "{ $text }" has { $letter } twice
fen-two-rights = "{ $text }" gives { $color } two rights on the { $side }
fen-bad-en-passant = "{ $text }" is neither a square nor -
fen-bad-counter = "{ $text }" is not a whole number from 0 to { $limit }
fen-extra-field = it is the last field, but "{ $text }" follows it

## No game reaches the position. These also say why a diagram cannot be played.

fen-no-king = { $color } has no king
fen-several-kings = { $color } has { $count } kings, and may have only one
fen-pawn-on-last-rank = { $color } has a pawn on { $square }, and no pawn can stand on the first or eighth rank
fen-too-many-pawns = { $color } has { $count } pawns, and starts with 8
fen-too-many-pieces = { $color } has too many pieces: its pawns ({ $pawns }) and promoted pieces ({ $promoted }) come to more than 8
fen-kings-adjacent = the kings stand next to each other
fen-wrong-side-in-check = { $color } is in check from { $squares }, but it is { $mover }'s turn
fen-impossible-check = { $color } is in check from { $squares }, and no move gives those checks at once
fen-check-before-double-step = the en-passant square says that the last move was { $from }-{ $to }, but { $color } was in check from { $square } before it

## Warnings. $reason is one of the clauses of the last group.

fen-no-castling-field = The FEN has no castling field, so nobody may castle.
fen-right-dropped = The castling right { $letter } was dropped: { $reason }.
fen-chess960-right-dropped = { fen-right-dropped } It would hold in Chess960.
fen-en-passant-dropped = The en passant square { $square } was dropped: no pawn of { $color }'s can just have passed it.

## Why a castling right does not hold.

fen-king-off-square = { $color }'s king is not on { $square }
fen-king-off-rank = { $color }'s king is not on rank { $rank }
fen-no-rook-on-side = { $color } has no rook on the { $side }
fen-no-rook-on-square = { $color } has no rook on { $square }
fen-rook-off-corner = the rook on { $square } is not in a corner

### Why a move is refused.
###
### Some variables are keys, which English happens to print as they are. Another language selects
### its own words with them: $role (pawn, knight, bishop, rook, queen, king), $color (White, Black)
### and $side (kingside, queenside).

## Pieces in a list, as the side to move hears them.

piece-own = your { $role } on { $square }
piece-enemy = the { $role } on { $square }

## The text is no move.

refusal-no-move = No move was given.
refusal-not-a-move = "{ $text }" is not a move.
refusal-foreign-letter = { refusal-letter-meaning }.
refusal-letter-meaning = { $letter ->
    [A] A is the bishop in Spanish and Italian
    [C] C is the knight in Spanish, French, Italian and Portuguese
    [D] D is the queen in German, Spanish, French and other languages
    [E] E is the bishop in Irish and Welsh
    [F] F is the bishop in French, Hungarian and Turkish
    [G] G is the bishop in Polish and Indonesian
    [H] H is the knight in Hungarian and the queen in Polish
    [J] J is the knight in Czech
    [L] L is the bishop in German, Dutch and the Nordic languages
    [P] P is the knight in Dutch
    [S] S is the knight in German and Polish, and the bishop in Czech
    [T] T is the rook in German, Spanish, French and other languages
    [V] V is the rook in Czech and the queen in Hungarian
   *[W] W is the rook in Polish
}

## The move names no piece, or several.

refusal-enemy-piece = The { $role } on { $from } is { $owner }'s, and it is { $color }'s turn.
refusal-other-piece = Your piece on { $from } is a { $found }, not a { $role }.
refusal-empty-square = There is no piece on { $from }.
refusal-none-on-square = There is no { $role } on { $from }.
refusal-none-on-file = You have no { $role } on the { $file }-file.
refusal-none-on-rank = You have no { $role } on rank { $rank }.
refusal-no-capturing-pawn = You have no pawn that could capture on { $to }.
refusal-none-left = You have no { $role }.
refusal-ambiguous = That is ambiguous: more than one { $role } can go to { $to }. Write { $moves }.

## The piece cannot get there.

refusal-none-can-go = No { $role } of yours can go to { $to }.
refusal-already-there = Your { $role } is already on { $to }.
refusal-wrong-shape = Your { $role } on { $from } cannot go to { $to }: { refusal-how-it-moves }.
refusal-wrong-shape-for-all = Your { $role }s on { $squares } cannot go to { $to }: { refusal-how-it-moves }.
refusal-how-it-moves = { $role ->
   *[pawn] a pawn goes one square straight ahead, or two on its first move, and captures one square diagonally ahead
    [knight] a knight moves in an L, two squares one way and one to the side
    [bishop] a bishop moves only along diagonals
    [rook] a rook moves only along ranks and files
    [queen] a queen moves only along ranks, files and diagonals
    [king] a king moves one square at a time
}
refusal-pawn-backwards = Your pawn on { $from } cannot go to { $to }: a pawn never moves backwards.
refusal-pawn-sideways = Your pawn on { $from } cannot go to { $to }: a pawn never moves sideways.
refusal-pawn-late-double-step = Your pawn on { $from } cannot go to { $to }: a pawn advances two squares only on its first move.
refusal-blocked = { $role ->
    [pawn] Your pawn on { $from } is blocked by { $blocker }: a pawn cannot jump.
   *[other] Your { $role } on { $from } is blocked by { $blocker }: only knights jump over pieces.
}
refusal-pawn-faces-enemy = Your pawn on { $from } is blocked by { $blocker }: a pawn cannot capture straight ahead.
refusal-pawn-faces-own = Your pawn on { $from } is blocked by { $blocker }: a pawn advances only onto an empty square.
refusal-own-piece = Your { $role } on { $from } cannot go to { $to }: your own { $occupant } stands there.
refusal-late-en-passant = You cannot take the pawn on { $square } en passant: that is allowed only on the move right after it advances two squares.
refusal-nothing-to-capture = There is nothing to capture on { $to }: a pawn goes diagonally only to take a piece.

## The move leaves the king attacked. $attackers is a list of pieces.

refusal-kings-adjacent = Your king cannot go to { $to }: the two kings may never stand next to each other.
refusal-king-into-check = Your king cannot go to { $to }: it would be in check from { $attackers }.
refusal-double-check = Your king is in double check from { $attackers }, so it must move.
refusal-still-in-check = Your king is in check from { $attackers }, and that move does not stop it.
refusal-en-passant-exposes-king = Taking en passant removes the pawn on { $square } too, and would expose your king to { $attackers }.
refusal-pinned = Your { $role } on { $from } is pinned to your king by { $attackers }.

## Promotion. $moves is a list of the moves that could be meant.

refusal-promotion-missing = Say which piece your pawn on { $from } promotes to: { $moves }.
refusal-promotion-wrong = A pawn promotes to a queen, rook, bishop or knight, never to a { $role }: { $moves }.
refusal-promotion-needless = That move does not promote: only a pawn that reaches the last rank does.

## Castling. $reasons is a list of the clauses below, one for each condition that fails.

refusal-castling = You cannot castle { $side }: { $reasons }.
castling-barred-other-rook = the right to castle belongs to your rook on { $rook }
castling-barred-king-moved = your king has moved, so the right is lost
castling-barred-no-rook = you have no rook on that side, so the right is lost
castling-barred-rook-gone = you have no rook on { $rook }, so the right is lost
castling-barred-either-moved = the right is lost once your king or the rook on { $rook } has moved
castling-barred-in-check = your king is in check from { $attackers }
castling-barred-blocked = { $count ->
    [one] { $pieces } is in the way
   *[other] { $pieces } are in the way
}
castling-barred-crosses-attack = your king would cross { $square }, which is attacked by { $attackers }
castling-barred-lands-on-attack = your king would land on { $square }, which is attacked by { $attackers }

## Advice that follows a refusal.

refusal-hint-notation = Write moves like e4, { $san }, O-O or e2e4.
# $notation is the language whose letters are being read.
refusal-hint-letters = { $notation ->
   *[es] Moves are read in Spanish: R is the king, D the queen, T the rook, A the bishop and C the knight.
    [de] Moves are read in German: K is the king, D the queen, T the rook, L the bishop and S the knight.
}
refusal-hint-foreign-letter = { refusal-letter-meaning }; use the English letters K, Q, R, B and N.
refusal-hint-english-letters = Use the English letters K, Q, R, B and N.
refusal-hint-in-english = Write it in English, as { $moves }.
refusal-hint-castle = To castle, play { $san } or move the king onto its rook on { $rook }.
refusal-hint-en-passant = To take en passant, go to { $to }: { $san }.
refusal-hint-capture = To capture, write { $moves }.

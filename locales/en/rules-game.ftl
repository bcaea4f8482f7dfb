### How a game ends, and what cannot be done in it. The keys of $color are White and Black.

outcome-win = { $reason ->
    [checkmate] { $color } wins by checkmate
    [resignation] { $color } wins by resignation
    [timeout] { $color } wins on time
    [forfeit] { $color } wins by forfeit
    [adjudication] { $color } wins by adjudication
   *[other] { $color } wins
}
outcome-draw = { $reason ->
    [stalemate] Draw by stalemate
    [threefold-repetition] Draw by threefold repetition
    [fifty-moves] Draw by the fifty-move rule
    [insufficient-material] Draw by insufficient material
    [agreement] Draw by agreement
    [timeout-vs-insufficient-material] Draw by timeout against insufficient material
    [timeout-vs-no-mate] Draw by timeout, as no mate was possible
    [adjudication] Draw by adjudication
   *[other] Draw
}

refusal-game-over = The game is over. { $outcome }.
refusal-not-your-turn = It is not your turn: { $color } is to move.
refusal-no-draw-offer = { $color } has not offered a draw.
refusal-not-legal-there = The move { $uci } is not legal there.
refusal-not-a-square = a square is a letter from a to h and a digit from 1 to 8

opening-chess960 = Chess960, start { $number }

## A stored game. $refusal is one or more sentences.

refusal-saved-version = The saved game cannot be read: its format is version { $found }, not { $known }.
refusal-saved-move = The saved game cannot be read: half-move { $ply }: { $refusal }
refusal-saved-result = The saved game cannot be read: its result does not follow from its moves.

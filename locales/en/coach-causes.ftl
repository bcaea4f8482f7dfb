### The name of each $cause of a fault, and what to learn from it.

cause-name = { $cause ->
    [allowed-mate] Allowed mate
    [missed-mate] Missed mate
    [mate-threat] Mate threat
    [allowed-attack] Allowed attack
    [missed-attack] Missed attack
    [stalemate] Stalemate
    [repetition] Repetition
    [hanging-piece] Hanging material
    [ignored-threat] Ignored threat
    [moved-defender] Moved defender
    [bad-capture] Miscounted capture
    [unsound-sacrifice] Unsound sacrifice
    [allowed-fork] Double attack
    [allowed-pin] Pin or skewer
    [allowed-discovery] Discovered attack
    [trapped-piece] Trapped piece
    [allowed-tactic] Allowed tactic
    [missed-capture] Missed capture
    [missed-tactic] Missed tactic
    [allowed-threat] Allowed threat
    [missed-threat] Missed threat
    [move-order] Move order
    [bad-trade] Bad trade
    [missed-trade] Missed trade
    [released-tension] Released tension
    [missed-pawn-break] Missed pawn break
    [allowed-pawn-break] Allowed pawn break
    [lost-castling] King in the centre
    [weakened-king] Weakened king
    [lost-time] Lost time
    [passivity] Too slow
    [development] Development
    [lost-centre] Centre and space
    [bad-bishop] Bad bishop
    [offside-piece] Offside piece
    [piece-activity] Piece activity
    [weak-square] Weak square
    [weak-pawn] Weak pawn
    [passed-pawn] Passed pawn
    [wrong-ending] Wrong ending
    [king-activity] King activity
    [opposition] Opposition
    [key-squares] Key squares
    [rule-of-the-square] Rule of the square
    [zugzwang] Zugzwang
    [breakthrough] Breakthrough
    [wrong-bishop] Wrong bishop
    [cut-off-king] King cut off
    [rook-behind-pawn] Rook behind the pawn
    [lucena] Lucena's position
    [philidor] Philidor's defence
    [basic-mate] Basic mate
    [endgame-technique] Endgame technique
   *[unexplained] No clear reason
}
cause-lesson = The lesson: { cause-advice }.
cause-advice = { $cause ->
    [allowed-mate] before you move, look at every check that your opponent will have
    [missed-mate] when the enemy king is short of squares, look at every check first
    [mate-threat] count the attackers and defenders of the squares beside your king
    [allowed-attack] keep a defender near your king while enemy pieces aim at it
    [missed-attack] when more pieces attack the king than defend it, look for a way in
    [stalemate] when one side is running out of moves, check each move for stalemate
    [repetition] watch for perpetual check and repetition, which can save any lost game
    [hanging-piece] before you let go of a piece, check whether it can simply be taken
    [ignored-threat] after each of your opponent's moves, ask what it threatens
    [moved-defender] before you move a piece, ask what it was guarding
    [bad-capture] count all the captures on a square before you make the first
    [unsound-sacrifice] before you give up material, be sure of what you get for it
    [allowed-fork] keep your pieces guarded, and look for the square that attacks two of them
    [allowed-pin] where two of your pieces stand on one line, look out for a pin or a skewer
    [allowed-discovery] look through your opponent's pieces to the ones behind them
    [trapped-piece] make sure that each of your pieces has a way back
    [allowed-tactic] before you move, look at the checks, captures and threats that you allow
    [missed-capture] on every move, look at what you can take
    [missed-tactic] look at your checks, captures and threats before you play a quiet move
    [allowed-threat] ask what your opponent's most annoying reply would be
    [missed-threat] look for the move that makes your opponent answer you
    [move-order] when you see a good sequence, try its moves in another order too
    [bad-trade] before a trade, ask whose remaining pieces will be better
    [missed-trade] trade off the piece that does most for your opponent
    [released-tension] keep the tension until releasing it gains something
    [missed-pawn-break] look for the pawn move that opens lines for your pieces
    [allowed-pawn-break] ask which pawn break your opponent wants, and prepare for it
    [lost-castling] castle before the centre opens
    [weakened-king] think twice before you move a pawn in front of your king
    [lost-time] make every move count, and do not put a piece where it is chased at once
    [passivity] when you can take the initiative, do not spend a move on something slow
    [development] bring all your pieces out before you start anything
    [lost-centre] hold your share of the centre
    [bad-bishop] keep your pawns off the colour of your bishop
    [offside-piece] keep your pieces where they can join the play
    [piece-activity] find your worst piece, and give it a better job
    [weak-square] pawns cannot go back, so ask which squares each push gives up
    [weak-pawn] before you change the pawns, ask which of them will need guarding
    [passed-pawn] push your passed pawns, and stop your opponent's early
    [wrong-ending] work out the ending before you trade into it
    [king-activity] in the ending, bring your king into play
    [opposition] in a pawn ending, work out who gets the opposition
    [key-squares] in a pawn ending, the king goes first, to the pawn's key squares
    [rule-of-the-square] use the rule of the square to see whether a king catches a pawn
    [zugzwang] in a blocked ending, count who runs out of moves first
    [breakthrough] where pawns face each other far from the kings, look for a breakthrough
    [wrong-bishop] a rook's pawn needs the bishop that controls its promotion square
    [cut-off-king] in a rook ending, cut the enemy king off and keep your own free
    [rook-behind-pawn] rooks belong behind passed pawns
    [lucena] learn Lucena's position, where the rook builds a bridge for its king
    [philidor] learn Philidor's defence: hold the third rank, then check from behind
    [basic-mate] practise the basic mates until they are routine
    [endgame-technique] slow down in the ending, where one move changes the result
   *[unexplained] compare it with the better line, move by move, until you see the difference
}

//! The kinds of pattern, in the order of their rows. New ones go at the end, so that older files still load.

/// The patterns of one kind, which differ in `N` small numbers.
#[derive(Clone, Copy)]
pub struct Kind<const N: usize> {
    pub first: usize,
    /// How many values each number has. Greater ones count as the last.
    pub sizes: [usize; N],
}

impl<const N: usize> Kind<N> {
    pub const fn end(self) -> usize {
        let (mut count, mut at) = (1, 0);
        while at < N {
            count *= self.sizes[at];
            at += 1;
        }
        self.first + count
    }

    const fn then<const M: usize>(self, sizes: [usize; M]) -> Kind<M> {
        Kind { first: self.end(), sizes }
    }
}

/// By mobility, and whether no pawn can ever attack it.
pub const KNIGHT: Kind<2> = Kind { first: 0, sizes: [7, 2] };
/// By mobility, and its side's pawns on its colour.
pub const BISHOP: Kind<2> = KNIGHT.then([8, 6]);
/// By mobility, and whether its file is closed, half open or open.
pub const ROOK: Kind<2> = BISHOP.then([8, 3]);
/// By mobility.
pub const QUEEN: Kind<1> = ROOK.then([8]);
/// An attacked piece: by its role, its least attacker, and its defence.
pub const ATTACKED: Kind<3> = QUEEN.then([5, 4, 4]);
/// The one piece between a slider and the enemy king: by its role, whether it is the slider's own,
/// and whether the line is straight.
pub const BLOCKER: Kind<3> = ATTACKED.then([6, 2, 2]);
/// By the set of roles that attack a square beside the enemy king.
pub const KING_ATTACKERS: Kind<1> = BLOCKER.then([32]);
/// By the set of roles that have a safe check.
pub const SAFE_CHECKS: Kind<1> = KING_ATTACKERS.then([16]);
/// Beside the enemy king: by its flight squares, and the attacked squares that it alone defends.
pub const KING_RING: Kind<2> = SAFE_CHECKS.then([5, 5]);
/// A passed pawn: by its rank, and the steps of its own king to the square before it.
pub const PASSED_OWN_KING: Kind<2> = KING_RING.then([6, 8]);
/// The same for the enemy king.
pub const PASSED_ENEMY_KING: Kind<2> = PASSED_OWN_KING.then([6, 8]);
/// By its rank, and what stands in its way.
pub const PASSED_PATH: Kind<2> = PASSED_ENEMY_KING.then([6, 5]);
/// By the number of pawns, and of isolated or doubled ones.
pub const PAWNS: Kind<2> = PASSED_PATH.then([9, 4]);
/// By knights, bishops, rooks and queens. A lone bishop may be opposite to the enemy's.
pub const MATERIAL: Kind<4> = PAWNS.then([3, 4, 3, 2]);
/// For the side with more points of pieces, or else more pawns: by those points, and by its lead
/// in pawns plus four.
pub const IMBALANCE: Kind<2> = MATERIAL.then([11, 9]);
/// For the side that is ahead: by its lead beyond a pawn, its pawns, and the pieces on the board.
pub const LEAD: Kind<3> = IMBALANCE.then([6, 6, 3]);
/// By the pieces and the pawns that a safe step of a pawn would attack, and the number of such steps.
pub const PAWN_PUSHES: Kind<3> = LEAD.then([3, 3, 6]);
/// By whether a knight has a safe fork, and whether a knight or a slider can safely attack the queen.
pub const NEXT_THREATS: Kind<3> = PAWN_PUSHES.then([2, 2, 2]);
/// All passed pawns: by whether two are on neighbouring files, whether a pawn guards one, the files
/// between the outer two, and the rank of the furthest.
pub const PASSERS: Kind<4> = NEXT_THREATS.then([2, 2, 6, 6]);
/// A passed pawn with a rook or queen behind it: by its rank, and whether that is the enemy's.
pub const PASSED_ROOK: Kind<2> = PASSERS.then([6, 2]);
/// A passed pawn against no pieces: by its rank, and how late the enemy king is for it.
pub const PASSED_RACE: Kind<2> = PASSED_ROOK.then([6, 5]);
/// A pawn from the fourth rank on that another guards or stands beside: by its rank, which of the
/// two it is, and whether an enemy pawn is on its file.
pub const CONNECTED: Kind<3> = PASSED_RACE.then([4, 3, 2]);
/// Against few pieces: by the king's steps to the nearest own pawn, and to the nearest weak enemy one.
pub const KING_TO_PAWNS: Kind<2> = CONNECTED.then([5, 5]);

/// How many patterns there are.
pub const PATTERNS: usize = KING_TO_PAWNS.end();
/// How many a network of version 3 has.
pub const VERSION_3_PATTERNS: usize = MATERIAL.end();

//! Every evaluation weight. `kibitzer-train tune` rewrites each middlegame and endgame pair in place.
//!
//! They are centipawns, or where marked units of danger to a king. "By piece" means knight, bishop,
//! rook, queen.

use super::Term;
use super::ledger::{Group, groups};
use super::tapered::Tapered;

/// The phase at the start: 1 for each minor piece, 2 for each rook and 4 for each queen.
pub const OPENING_PHASE: i32 = 24;
/// The scale of an ending that is not drawish.
pub const FULL_SCALE: i32 = 128;
/// A unit of danger costs this and the total of units, over [`DANGER_DIVISOR`].
pub const DANGER_FLOOR: i32 = 128;
pub const DANGER_DIVISOR: i32 = 1024;

pub const COUNT: usize = ALL[ALL.len() - 1].first + ALL[ALL.len() - 1].values.len();

/// These are set by judgement, not tuned.
pub mod endings {
    /// Scales: no pawn and at most a minor piece ahead, and two knights alone.
    pub const PAWNLESS: i32 = 16;
    pub const TWO_KNIGHTS: i32 = 4;
    /// A scale, and what each of the leader's pawns adds to it.
    pub const BISHOPS_ALONE: [i32; 2] = [24, 12];
    pub const OPPOSITE_BISHOPS: [i32; 2] = [68, 10];
    pub const ONE_WING: [i32; 2] = [56, 14];
    pub const BOTH_WINGS: [i32; 2] = [84, 11];

    /// Centipawns against a bare king: at once, then for each step.
    pub const BARE_KING: i32 = 600;
    pub const CORNERED_KING: i32 = 40;
    pub const RIGHT_CORNER: i32 = 80;
    pub const DISTANT_KING: i32 = 24;
}

const fn s(middlegame: i32, endgame: i32) -> Tapered {
    Tapered::new(middlegame, endgame)
}

groups! {
    /// Pawn, knight, bishop, rook, queen.
    MATERIAL: Material = [
        s(  74, 125), s( 318, 394), s( 342, 404), s( 446, 684), s(1038,1241),
    ];
    /// By piece, for each pawn of its side above five.
    WITH_EACH_PAWN: Material = [s(   5,   6), s(   5,  -3), s(   4,  -5), s( -17,  30)];
    BISHOP_PAIR: Material = [s(  20,  61)];

    /// Squares go from the a- to the d-file, and up the ranks. A pawn's begin on the second.
    PAWN_SQUARE: Placement = [
        s(  -8,   2), s(  -3,  -1), s( -11,   6), s(  -2,   4),
        s(  -9,   4), s(  -8,  -3), s(  -8,  -4), s(  -4,  -1),
        s( -11,  -2), s(  -6,   4), s(   8, -12), s(   5, -10),
        s(  -4,   6), s(   5,   6), s(   4, -10), s(   7,   3),
        s(   7,  20), s(   9,  23), s(  22,  23), s(  14,  24),
        s(  26,  39), s(  26,  45), s(  32,  48), s(  34,  45),
    ];
    KNIGHT_SQUARE: Placement = [
        s( -18, -26), s( -15, -19), s( -17, -11), s(   0,  -7),
        s( -21, -19), s( -11, -11), s(  -6,   1), s(  -6,   1),
        s( -11, -19), s(   4,  -5), s(  -5,   5), s(   5,  14),
        s(  -4,  -5), s(   3,   7), s(  11,  10), s(   8,  10),
        s(  15,   3), s(   1,   6), s(   7,  15), s(  16,  18),
        s(  -3,  -8), s(   9,  -2), s(  23,   8), s(  20,  10),
        s( -13, -21), s(  -8,  -7), s(   6,   1), s(   7,   8),
        s( -56, -28), s( -43, -17), s( -37,  -9), s( -33,  -5),
    ];
    BISHOP_SQUARE: Placement = [
        s( -22, -11), s(   5,  -6), s( -10,  -3), s(   4,   0),
        s(  -2, -10), s(   7, -10), s(   9,   0), s(   3,   0),
        s(   0,   0), s(  15,  -2), s(   0,  -2), s(   8,   8),
        s(   5,   2), s(   7,  10), s(   1,  13), s(   9,   2),
        s(  -1,   4), s(  -3,   3), s(   4,   2), s(   6,   8),
        s(   3,  -1), s(  -2,  -1), s(   2,   1), s(   3,  11),
        s( -10,  -4), s(  -5,  -3), s(  -7,   4), s(  -8,   6),
        s( -23,  -2), s( -18,  -5), s( -20,   1), s( -22,   0),
    ];
    ROOK_SQUARE: Placement = [
        s( -10, -13), s(  -7,  -7), s(   2,  -5), s(  10, -13),
        s( -20, -13), s( -11,  -5), s(  -5,  -8), s(  -1,  -7),
        s( -12,  -2), s( -10,  -5), s(  -2,  -3), s( -12,  -8),
        s( -11,   3), s( -12,   7), s(  -5,   3), s(  -3,  -3),
        s(  -6,  10), s(   2,   9), s(   8,  10), s(   6,   6),
        s(   1,   3), s(  10,  10), s(   8,   7), s(  16,  -2),
        s(  17,   9), s(   4,  13), s(  19,  16), s(  20,   6),
        s(   5,  12), s(   8,  15), s(  11,  13), s(  13,   5),
    ];
    QUEEN_SQUARE: Placement = [
        s(   2, -32), s(   7, -21), s(   2, -17), s(  10, -16),
        s(  -5, -23), s(   6, -16), s(  12,  -8), s(  11,  -7),
        s(  -2,  -8), s(   6,  -1), s(  -4,   9), s(   5,   3),
        s(   0,   3), s(  -4,   7), s(   0,  12), s(  -9,  15),
        s(   0,   5), s(  -4,  12), s(  -8,  14), s(  -7,  20),
        s( -13,   3), s(  -3,  10), s(   2,  16), s(  -4,  17),
        s(  -6,   3), s(  -4,   9), s(  -5,  15), s(  -7,  18),
        s(  -8,  -8), s(  -4,  -4), s(  -4,   5), s(  -6,   6),
    ];
    KING_SQUARE: Placement = [
        s(  30, -58), s(  33, -27), s(   4, -19), s( -12, -22),
        s(  15, -33), s(  27, -16), s(   4,  -4), s( -16,  -2),
        s(  -8, -27), s(  11,  -3), s( -18,   9), s( -41,   5),
        s( -20, -12), s(  -8,   3), s( -35,  19), s( -55,  20),
        s( -30,  -2), s( -17,  19), s( -45,  28), s( -66,  29),
        s( -35,  -2), s( -21,  27), s( -50,  33), s( -70,  34),
        s( -36, -23), s( -21,   8), s( -49,  17), s( -70,  20),
        s( -36, -53), s( -21, -28), s( -50, -17), s( -70, -14),
    ];
    /// By piece, for each step beyond four.
    FROM_OWN_KING: Placement = [s(  -3,  -3), s(  -1,  -2), s(   1,   0), s(   1,   6)];
    FROM_ENEMY_KING: Placement = [s(  -3,  -1), s(  -2,  -1), s(  -2,   2), s(  -3, -11)];
    MINOR_BEHIND_PAWN: Placement = [s(   4,   3)];
    /// For each pawn of its side on a bishop's colour, and again if that pawn is blocked.
    BISHOP_PAWN: Placement = [s(  -2,  -3)];
    BISHOP_STUCK_PAWN: Placement = [s(  -4,  -9)];
    /// For each step beyond the first between a king and the nearest pawn.
    KING_FROM_PAWNS: Placement = [s(   6, -19)];

    /// By the number of safe squares that the piece reaches.
    KNIGHT_MOVES: Mobility = [
        s( -30, -52), s( -15, -30), s( -14, -22), s(  -8,  -6), s(   0,   6), s(   6,  12), s(   6,  16),
        s(  14,  25), s(  14,  21),
    ];
    BISHOP_MOVES: Mobility = [
        s( -25, -67), s( -17, -47), s( -12, -29), s(  -7, -16), s(  -7,  -2), s(  -1,   8), s(  -4,  11),
        s(   3,  15), s(   6,  16), s(   7,  22), s(  10,  19), s(  13,  24), s(  23,  37), s(  26,  40),
    ];
    ROOK_MOVES: Mobility = [
        s( -30, -67), s( -20, -46), s( -12, -34), s(  -8, -29), s(  -3, -19), s(  -1,  -8), s(   2,   4),
        s(   2,   4), s(   6,  11), s(   4,  19), s(   6,  22), s(   6,  31), s(  14,  28), s(  12,  32),
        s(  11,  28),
    ];
    QUEEN_MOVES: Mobility = [
        s( -27, -83), s( -20, -68), s( -17, -57), s( -12, -48), s(  -7, -41), s(  -9, -36), s(  -8, -28),
        s(  -6, -22), s(  -5, -15), s(  -3, -12), s(   0,  -2), s(   0,   2), s(   0,   5), s(   1,   5),
        s(   4,  12), s(  -2,  17), s(   1,  19), s(   3,  23), s(   7,  24), s(  11,  30), s(   9,  30),
        s(  11,  33), s(  13,  38), s(  13,  40), s(  15,  44), s(  16,  47), s(  17,  51), s(  18,  53),
    ];
    /// For each square that enemy pieces reach but cannot use.
    RESTRICTED: Mobility = [s(   3,   0)];
    SAFE_PUSH: Mobility = [s(   0,   4)];

    CENTRE_PAWN: Centre = [s(   8,  -7)];
    CENTRE_ATTACK: Centre = [s(   1,   1)];
    /// A centre square that one side alone attacks twice.
    CENTRE_HELD: Centre = [s(   2,   0)];
    /// A bishop that sees two centre squares past everything but pawns.
    LONG_DIAGONAL: Centre = [s(  10,   7)];
    /// A square behind the central pawns that the enemy does not attack.
    SPACE: Centre = [s(   1,   3)];

    /// By file, from the edge.
    ISOLATED: PawnStructure = [s(  -4,  -2), s(  -7,  -8), s(  -3,  -5), s( -11,  -3)];
    DOUBLED: PawnStructure = [s( -15, -16)];
    BACKWARD: PawnStructure = [s(  -2,  -8)];
    WEAK_ON_OPEN_FILE: PawnStructure = [s(  -5, -13)];
    /// By rank, from the third.
    GUARDED_PAWN: PawnStructure = [
        s(  10,   5), s(  10,  11), s(  13,  10), s(  28,  30), s(  50,  39),
    ];
    /// By rank, from the second.
    PAWNS_ABREAST: PawnStructure = [
        s(   3,   1), s(   5,   1), s(   8,   4), s(  16,  22), s(  38,  55), s(  60,  90),
    ];

    /// By rank, from the second: a pawn with at least as many helpers as sentries.
    CANDIDATE: PassedPawns = [
        s(   1,  -1), s(  -1,  -7), s(  -7,  14), s(   3,  28), s(  17,  45), s(   0,   0),
    ];
    PASSED: PassedPawns = [
        s(   0,   7), s(  -8,   8), s( -11,  25), s(  13,  60), s(  33,  92), s(  75, 145),
    ];
    PASSED_GUARDED: PassedPawns = [
        s(   0,   0), s(   3,   0), s(   3,   3), s(  17,   7), s(  14,  16), s(  20,  19),
    ];
    /// By rank, for each step beyond three between that king and the square in front.
    PASSED_OWN_KING: PassedPawns = [
        s(  -6,  -3), s(   6,  -6), s(   8,  -9), s(  -7, -13), s( -10, -16), s(   0, -28),
    ];
    PASSED_ENEMY_KING: PassedPawns = [
        s(   2,  -5), s(  -4,   1), s(  -7,  13), s(   0,  28), s(  13,  39), s(   1,  46),
    ];
    /// By file, from the edge.
    PASSED_FILE: PassedPawns = [s(  11,  15), s( -10,  19), s(   0,   0), s(  -6,   3)];
    /// By rank, from the fourth.
    PASSED_BLOCKED: PassedPawns = [s(  -3,  -2), s(  -4,  -3), s( -10, -11), s(  -7, -24)];
    PASSED_SAFE_STEP: PassedPawns = [s(  -1,   5), s(  -1,   9), s(  12,  29), s(  15,  52)];
    PASSED_FREE_PATH: PassedPawns = [s(  -2,  10), s(  -2,  24), s(   2,  44), s(  10,  52)];
    PASSED_ESCORTED: PassedPawns = [s(   0,  10), s(   3,  12), s(  13,  24), s(  23,  51)];
    ROOK_BEHIND_PASSED: PassedPawns = [s(  12,  20)];
    ROOK_CHASES_PASSED: PassedPawns = [s(  -6, -29)];
    /// The enemy has no piece, and its king is outside the pawn's square.
    UNSTOPPABLE: PassedPawns = [s(   0, 198)];

    /// A row for each file from the edge. In it: no pawn, then the pawn's rank from the second.
    SHELTER: PawnShelter = [
        s( -13,   6), s(   2, -12), s(   2,  -4), s(   1,  -1), s(   4,   4), s(   1,   5), s(   2,   1),
        s( -18,   5), s(  12,   1), s(  11,  -3), s(   0,  -2), s(  -8,   0), s(   5,   5), s(   0,   4),
        s( -13,   3), s(  16,   0), s(   1,  -1), s(  -6,  -2), s(  -5,  -2), s(   8,  -2), s(   2,   4),
        s(  -8,   3), s(   4,   0), s(   8,  -5), s(   6,  -2), s(  -1,  -5), s(  -6,  -1), s(   0,   2),
    ];
    /// The same for enemy pawns, with ranks as the king counts them.
    STORM: PawnShelter = [
        s(   4,  -1), s(   8,   8), s( -19,  -4), s(  -6,  -2), s(  -2,  -2), s(   0,   8), s(   3,   3),
        s( -12,   3), s(  11,  11), s( -19,   5), s(  -1,   5), s(   1,   2), s(   2,   0), s(  -3,  -8),
        s(  -2,  -2), s(  10,  10), s( -23,   8), s(  -8,  -1), s(   7,  -6), s(   1,  -1), s(  -3,   4),
        s(  -7,   7), s(  10,  12), s( -17,   0), s(  -7,   1), s(   2,  -5), s(   1,  -1), s(  -7,   4),
    ];
    /// By rank, from the third: an enemy pawn that a sheltering one has stopped.
    BLOCKED_STORM: PawnShelter = [
        s( -20,  -9), s(  -3,  -8), s(   4, -11), s(   4,  -5), s(   6,   3),
    ];
    /// For one right, and for both.
    CASTLING_RIGHTS: PawnShelter = [s(  19,  -3), s(  31,   2)];
    /// For each of the three files: no pawn, then one on the second, third or a further rank.
    SHELTER_DANGER: PawnShelter danger = [s(  14,   4), s( -28,  26), s(   2,  13), s(  15,   2)];

    /// The king's file lacks a pawn of its own side, of the other, or of both.
    KING_FILE: OpenLines = [s(  -9,  -1), s(  -4,   6), s( -29,  -6)];
    /// For each square from which the enemy's queen would see the king.
    OPEN_LINE_SQUARE: OpenLines danger = [s(  -1,   6)];
    PINNED_TO_KING: OpenLines danger = [s(  36,  20)];

    /// By piece: once if it attacks the king's zone, and again for each square.
    ZONE_ATTACKER: KingAttackers danger = [s(  28,  18), s( -10,  -1), s(  22, -10), s(  -5,  17)];
    ZONE_ATTACK: KingAttackers danger = [s(  19,   9), s(  20,  23), s(   6,  13), s(   8,  -4)];
    /// By the number of attackers, up to four. The first row is for an enemy without a queen.
    ZONE_ATTACKERS: KingAttackers danger = [
        s(-151,  19), s(-162,   0), s(-146, -17), s(-139,   7), s(-149,   1),
        s( -26,   4), s( -29,  -9), s( -10,  10), s(  13,   3), s(  52,  -2),
    ];
    /// An attacked square of the zone that at most the king or the queen defends.
    WEAK_ZONE_SQUARE: KingAttackers danger = [s(  25, -10)];
    ZONE_PAWN_ATTACK: KingAttackers danger = [s(  27, -11)];
    ZONE_MINOR_GUARD: KingAttackers danger = [s(  -8,   0)];
    /// The flank is the king's three files, up to the fifth rank.
    FLANK_ATTACK: KingAttackers danger = [s(  13,  -3)];
    FLANK_DOUBLE_ATTACK: KingAttackers danger = [s(   6,  -3)];
    FLANK_GUARD: KingAttackers danger = [s(  -7,   7)];

    /// By piece, for each of up to two squares.
    SAFE_CHECK: SafeChecks danger = [s( 125,   6), s(  57,  46), s( 132,  26), s(  77,  45)];
    UNSAFE_CHECK: SafeChecks danger = [s(   9,  11), s(  29,  16), s(  25,   0), s(  21,  18)];

    /// By victim, from pawn to queen.
    PAWN_THREAT: Threats = [
        s(   0,   0), s(  54,  34), s(  49,  44), s(  70,  21), s(  48,   9),
    ];
    KNIGHT_THREAT: Threats = [
        s(   1,  18), s(   0,   0), s(  33,  26), s(  53,  21), s(  36,   0),
    ];
    BISHOP_THREAT: Threats = [
        s(   7,  12), s(  15,  36), s(   0,   0), s(  45,  26), s(  42,  40),
    ];
    ROOK_THREAT: Threats = [
        s(   6,  19), s(  22,  23), s(  13,  29), s(   0,   0), s(  52,  14),
    ];
    KING_THREAT: Threats = [s(  14,  21)];
    HANGING_PAWN: Threats = [s(  16,  26)];
    HANGING_PIECE: Threats = [s(  19,  12)];
    /// A defended piece that is attacked twice, and held by no pawn.
    OVERLOADED: Threats = [s(   8,  15)];
    /// An undefended enemy piece that is not attacked yet.
    LOOSE_PIECE: Threats = [s(   1,   2)];
    /// For each attack that one safe move would make.
    PUSH_THREAT: Threats = [s(  13,  11)];
    KNIGHT_EYES_QUEEN: Threats = [s(   4,  -1)];
    SLIDER_EYES_QUEEN: Threats = [s(   9,   9)];
    /// A bishop or rook with one piece between it and the enemy's queen.
    QUEEN_X_RAYED: Threats = [s(  19,   0)];

    KNIGHT_OUTPOST: Outposts = [s(  18,  15)];
    BISHOP_OUTPOST: Outposts = [s(  21,   7)];
    OUTPOST_IN_REACH: Outposts = [s(  17,   7)];

    ROOK_OPEN_FILE: RookFiles = [s(  25,   4)];
    ROOK_HALF_OPEN_FILE: RookFiles = [s(   8,   4)];
    /// Behind a blocked pawn of its own side.
    ROOK_CLOSED_FILE: RookFiles = [s(  -5,  -3)];

    TEMPO: Tempo = [s(  20,  15)];
}

//! Every evaluation weight. `kibitzer-train tune` rewrites each middlegame and endgame pair in place.
//!
//! They are centipawns, or where marked units of danger to a king. "By piece" means knight, bishop,
//! rook, queen.

use super::group::{Group, groups};
use super::tapered::Tapered;
use super::term::Term;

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
        s(  57, 127), s( 311, 432), s( 330, 442), s( 429, 757), s(1087,1337),
    ];
    /// By piece, for each pawn of its side above five.
    WITH_EACH_PAWN: Material = [s(   9,   5), s(   9,  -3), s(   9,   0), s( -25,  48)];
    BISHOP_PAIR: Material = [s(  25,  61)];

    /// Squares go from the a- to the d-file, and up the ranks. A pawn's begin on the second.
    PAWN_SQUARE: Placement = [
        s(  -9,   1), s(   4,  -4), s( -10,   6), s(  -7,   8),
        s( -10,   7), s(  -3,  -3), s(  -7,  -4), s(  -6,  -1),
        s( -11,  -3), s(  -7,   9), s(   6, -14), s(   5,  -7),
        s(  -5,  11), s(   8,   0), s(   4, -16), s(   3,  -4),
        s(   3,  19), s(   8,  20), s(  18,  21), s(   6,  25),
        s(  29,  30), s(  24,  53), s(  33,  55), s(  36,  51),
    ];
    KNIGHT_SQUARE: Placement = [
        s( -15, -26), s( -17, -20), s( -17, -13), s(   0,  -6),
        s( -21, -22), s( -15,  -7), s(  -9,   0), s(  -7,   0),
        s( -10, -16), s(   4,  -8), s(  -5,   3), s(   0,  18),
        s(   6,  -1), s(   8,   1), s(  11,   6), s(   8,   9),
        s(   7,   0), s(   5,   5), s(  12,  13), s(  12,  20),
        s(  -7,  -6), s(   4,  -5), s(  26,   6), s(  20,   9),
        s( -16, -22), s( -11,  -1), s(  10,   4), s(  16,  12),
        s( -67, -32), s( -41, -13), s( -37,  -5), s( -31,  -4),
    ];
    BISHOP_SQUARE: Placement = [
        s( -18, -10), s(  10,  -5), s(  -9,  -4), s(   1,  -4),
        s(   3, -11), s(   2, -14), s(   9,   1), s(   3,  -1),
        s(  -5,   6), s(  12,  -1), s(  -4,  -5), s(  11,  14),
        s(   3,   4), s(   7,   8), s(   1,  16), s(  13,   4),
        s(  -7,   0), s(  -5,   2), s(   8,   6), s(   6,  12),
        s(   6,  -2), s(  -4,  -1), s(   7,  -3), s(   9,  11),
        s( -11,  -5), s( -14,  -2), s(  -5,   5), s(  -7,  12),
        s( -26,  -3), s( -20,  -8), s( -21,  -1), s( -24,   1),
    ];
    ROOK_SQUARE: Placement = [
        s( -12, -23), s(  -8, -15), s(   2, -14), s(   7, -24),
        s( -22, -15), s( -14,  -1), s(   1, -12), s(  -1, -11),
        s( -23,  -4), s( -10,  -6), s( -10,  -2), s( -17,  -6),
        s( -13,   7), s( -16,  12), s(  -3,   5), s(  -3,  -2),
        s( -10,  15), s(   1,  11), s(   8,  11), s(   4,   8),
        s(  -1,   7), s(  16,  11), s(  13,   8), s(  21,   1),
        s(  21,   7), s(   2,  14), s(  28,  15), s(  23,   7),
        s(   8,  18), s(   8,  19), s(  15,  16), s(  12,   9),
    ];
    QUEEN_SQUARE: Placement = [
        s(   0, -38), s(   5, -17), s(   6, -17), s(  10, -17),
        s(  -9, -24), s(   3, -18), s(  12, -12), s(   9,   2),
        s(  -5,  -6), s(   3,  -3), s(  -5,  11), s(   6,  -5),
        s(   9,   4), s(  -6,   2), s(  -3,  15), s( -10,  13),
        s(  -1,   5), s(  -3,  16), s(  -7,  13), s(  -8,  21),
        s( -11,   3), s(  -6,   8), s(   8,  13), s(  -4,  17),
        s(  -6,  -1), s(  -1,   9), s(  -8,  17), s( -11,  19),
        s(  -5,  -4), s(  -4,  -3), s(   1,  10), s(  -4,   9),
    ];
    KING_SQUARE: Placement = [
        s(  27, -60), s(  31, -27), s(   3, -21), s( -17, -25),
        s(  13, -33), s(  17, -13), s(   3,  -8), s( -18,  -4),
        s(  -9, -24), s(  18,  -5), s( -10,   8), s( -42,   5),
        s( -19, -13), s(  -8,   5), s( -34,  17), s( -52,  15),
        s( -30,  -4), s( -17,  18), s( -44,  33), s( -67,  24),
        s( -36,  -5), s( -21,  33), s( -49,  41), s( -70,  33),
        s( -37, -30), s( -19,  15), s( -47,  23), s( -69,  23),
        s( -38, -62), s( -21, -27), s( -49, -14), s( -69, -10),
    ];
    /// By piece, for each step beyond four.
    FROM_OWN_KING: Placement = [s(  -4,  -3), s(   0,  -2), s(   0,   1), s(  -1,  12)];
    FROM_ENEMY_KING: Placement = [s(  -2,  -4), s(  -3,   1), s(  -1,   2), s(  -4, -13)];
    MINOR_BEHIND_PAWN: Placement = [s(   2,   6)];
    /// For each pawn of its side on a bishop's colour, and again if that pawn is blocked.
    BISHOP_PAWN: Placement = [s(  -2,  -4)];
    BISHOP_STUCK_PAWN: Placement = [s(  -1, -12)];
    /// For each step beyond the first between a king and the nearest pawn.
    KING_FROM_PAWNS: Placement = [s(   3, -17)];

    /// By the number of safe squares that the piece reaches.
    KNIGHT_MOVES: Mobility = [
        s( -26, -54), s( -20, -31), s(  -9, -20), s(  -8,  -3), s(  -1,  10), s(   3,  15), s(   6,  17),
        s(  11,  25), s(  12,  16),
    ];
    BISHOP_MOVES: Mobility = [
        s( -21, -80), s( -15, -42), s( -10, -29), s(  -7,  -8), s(  -5,   4), s(  -1,  15), s(  -2,  19),
        s(   1,  21), s(   4,  19), s(   3,  21), s(  12,  13), s(   5,  18), s(  22,  34), s(  24,  32),
    ];
    ROOK_MOVES: Mobility = [
        s( -43, -75), s( -18, -52), s( -11, -33), s(  -7, -29), s(  -4, -18), s(  -2,  -4), s(   1,   8),
        s(   1,   8), s(   4,  16), s(   3,  21), s(   8,  23), s(   8,  30), s(  18,  26), s(  12,  31),
        s(  15,  27),
    ];
    QUEEN_MOVES: Mobility = [
        s( -25, -83), s( -16, -70), s( -10, -58), s( -11, -49), s(  -5, -45), s(  -8, -40), s(  -7, -29),
        s(  -5, -24), s(  -4, -11), s(  -3, -13), s(  -2,   7), s(   0,   5), s(  -1,  10), s(   0,  10),
        s(   2,  16), s(   1,  21), s(   2,  25), s(  -1,  24), s(   3,  26), s(   6,  29), s(   9,  27),
        s(  12,  30), s(  12,  36), s(  10,  34), s(  13,  40), s(  14,  42), s(  17,  50), s(  17,  51),
    ];
    /// For each square that enemy pieces reach but cannot use.
    RESTRICTED: Mobility = [s(   3,   1)];
    SAFE_PUSH: Mobility = [s(   1,   6)];

    CENTRE_PAWN: Centre = [s(   4, -12)];
    CENTRE_ATTACK: Centre = [s(   1,   1)];
    /// A centre square that one side alone attacks twice.
    CENTRE_HELD: Centre = [s(   2,   2)];
    /// A bishop that sees two centre squares past everything but pawns.
    LONG_DIAGONAL: Centre = [s(  14,  12)];
    /// A square behind the central pawns that the enemy does not attack.
    SPACE: Centre = [s(   1,   5)];

    /// By file, from the edge.
    ISOLATED: PawnStructure = [s(  -1,  -5), s(  -8,  -8), s(  -4,  -4), s(  -8,  -2)];
    DOUBLED: PawnStructure = [s( -14, -14)];
    BACKWARD: PawnStructure = [s(  -2,  -8)];
    WEAK_ON_OPEN_FILE: PawnStructure = [s(  -6, -14)];
    /// By rank, from the third.
    GUARDED_PAWN: PawnStructure = [
        s(  10,   7), s(   9,  11), s(  16,  18), s(  34,  31), s(  51,  34),
    ];
    /// By rank, from the second.
    PAWNS_ABREAST: PawnStructure = [
        s(   2,   3), s(   5,   0), s(   7,   6), s(  17,  21), s(  36,  50), s(  60,  90),
    ];

    /// By rank, from the second: a pawn with at least as many helpers as sentries.
    CANDIDATE: PassedPawns = [
        s(  -2,  -3), s(   1,  -6), s(  -5,   9), s(   0,  23), s(  11,  45), s(   0,   0),
    ];
    PASSED: PassedPawns = [
        s(  -5,   5), s(  -9,  -1), s( -21,  26), s(  11,  64), s(  42,  99), s(  78, 157),
    ];
    PASSED_GUARDED: PassedPawns = [
        s(   0,   0), s(   8,  -4), s(   5,   5), s(  25,   2), s(  10,  16), s(  21,  14),
    ];
    /// By rank, for each step beyond three between that king and the square in front.
    PASSED_OWN_KING: PassedPawns = [
        s(  -9,  -2), s(   8,  -8), s(  13, -14), s(  -5, -14), s( -15, -19), s(  -8, -27),
    ];
    PASSED_ENEMY_KING: PassedPawns = [
        s(   3,  -5), s(  -8,   3), s( -12,  14), s(   0,  25), s(   5,  41), s(   0,  56),
    ];
    /// By file, from the edge.
    PASSED_FILE: PassedPawns = [s(  10,  16), s( -10,  26), s(  -4,   5), s(  -7,   3)];
    /// By rank, from the fourth.
    PASSED_BLOCKED: PassedPawns = [s(   0,  -2), s(  -6,   0), s(  -6,  -5), s( -11, -28)];
    PASSED_SAFE_STEP: PassedPawns = [s(  -4,   5), s(  -1,  13), s(  16,  33), s(  16,  54)];
    PASSED_FREE_PATH: PassedPawns = [s(  -9,  19), s(  -8,  27), s(   3,  43), s(  11,  54)];
    PASSED_ESCORTED: PassedPawns = [s(   4,  11), s(   3,  13), s(  21,  29), s(  29,  66)];
    ROOK_BEHIND_PASSED: PassedPawns = [s(  11,  30)];
    ROOK_CHASES_PASSED: PassedPawns = [s(  -9, -40)];
    /// The enemy has no piece, and its king is outside the pawn's square.
    UNSTOPPABLE: PassedPawns = [s(   0, 196)];

    /// A row for each file from the edge. In it: no pawn, then the pawn's rank from the second.
    SHELTER: PawnShelter = [
        s( -14,  10), s(   2, -18), s(   1, -10), s(   4,  -6), s(   2,   3), s( -13,  10), s(   6,   7),
        s( -20,  13), s(  14,   0), s(  12,  -9), s(  -1,  -6), s( -10,   2), s(   9,  12), s(   2,   7),
        s( -11,   5), s(  12,  -5), s(  -4,  -2), s(  -4,  -4), s( -12,  -1), s(  19,  -3), s(   4,  10),
        s(  -6,   2), s(   4,  -4), s(   9,  -4), s(   4,  -3), s(   4,  -4), s(  -8,  -4), s(   2,   4),
    ];
    /// The same for enemy pawns, with ranks as the king counts them.
    STORM: PawnShelter = [
        s(   2,  -3), s(   4,   2), s( -19,  -1), s(  -4,  -1), s(   2,   2), s(  -3,   8), s(   2,   4),
        s( -11,  -5), s(  14,  13), s( -19,  15), s(   0,   7), s(  -7,   5), s(  -2,  -8), s(  -7,  -4),
        s(   3,  -4), s(   8,  13), s( -23,  13), s( -10,  -1), s(   5,  -1), s(   1,  -1), s(  -2,   0),
        s(  -3,   8), s(   9,  10), s( -15,  -3), s(  -7,  -4), s(  -2,  -1), s(   3,   4), s(  -8,   6),
    ];
    /// By rank, from the third: an enemy pawn that a sheltering one has stopped.
    BLOCKED_STORM: PawnShelter = [
        s(  -9, -13), s(   3, -10), s(   3, -17), s(   6,  -9), s(   0,   4),
    ];
    /// For one right, and for both.
    CASTLING_RIGHTS: PawnShelter = [s(  15,  -3), s(  29,   6)];
    /// For each of the three files: no pawn, then one on the second, third or a further rank.
    SHELTER_DANGER: PawnShelter danger = [s(  25,  28), s( -18,  40), s(   7,  20), s(  32,   5)];

    /// The king's file lacks a pawn of its own side, of the other, or of both.
    KING_FILE: OpenLines = [s(  -7,  -5), s(  -3,   2), s( -36,  -4)];
    /// For each square from which the enemy's queen would see the king.
    OPEN_LINE_SQUARE: OpenLines danger = [s(  -1,   3)];
    PINNED_TO_KING: OpenLines danger = [s(  38,  34)];

    /// By piece: once if it attacks the king's zone, and again for each square.
    ZONE_ATTACKER: KingAttackers danger = [s(  38,  26), s( -10,   0), s(  25, -17), s(  -7,  11)];
    ZONE_ATTACK: KingAttackers danger = [s(  17,  -4), s(  14,  30), s(  -7,  21), s(   9,  -5)];
    /// By the number of attackers, up to four. The first row is for an enemy without a queen.
    ZONE_ATTACKERS: KingAttackers danger = [
        s(-153,  44), s(-172,  10), s(-119, -27), s(-118,  10), s(-150,   0),
        s( -17,  -1), s( -29, -17), s( -21,  12), s(  10,   5), s(  37,  -2),
    ];
    /// An attacked square of the zone that at most the king or the queen defends.
    WEAK_ZONE_SQUARE: KingAttackers danger = [s(  26,  -9)];
    ZONE_PAWN_ATTACK: KingAttackers danger = [s(  33, -27)];
    ZONE_MINOR_GUARD: KingAttackers danger = [s( -12,   4)];
    /// The flank is the king's three files, up to the fifth rank.
    FLANK_ATTACK: KingAttackers danger = [s(  12,  -8)];
    FLANK_DOUBLE_ATTACK: KingAttackers danger = [s(  11, -10)];
    FLANK_GUARD: KingAttackers danger = [s(  -9,   4)];

    /// By piece, for each of up to two squares.
    SAFE_CHECK: SafeChecks danger = [s( 106,   0), s(  49,  50), s( 126,  24), s(  76,  55)];
    UNSAFE_CHECK: SafeChecks danger = [s(  10,  10), s(  24,  16), s(  35,   2), s(  24,  20)];

    /// By victim, from pawn to queen.
    PAWN_THREAT: Threats = [
        s(   0,   0), s(  54,  41), s(  50,  48), s(  71,  23), s(  43,   9),
    ];
    KNIGHT_THREAT: Threats = [
        s(  -1,  24), s(   1,   0), s(  33,  26), s(  56,  21), s(  37,   0),
    ];
    BISHOP_THREAT: Threats = [
        s(   7,  14), s(  14,  44), s(  -2,  -1), s(  43,  32), s(  41,  41),
    ];
    ROOK_THREAT: Threats = [
        s(   9,  16), s(  21,  22), s(  14,  35), s(   5,   3), s(  47,  15),
    ];
    KING_THREAT: Threats = [s(  20,  16)];
    HANGING_PAWN: Threats = [s(  18,  27)];
    HANGING_PIECE: Threats = [s(  15,  15)];
    /// A defended piece that is attacked twice, and held by no pawn.
    OVERLOADED: Threats = [s(  12,  26)];
    /// An undefended enemy piece that is not attacked yet.
    LOOSE_PIECE: Threats = [s(   1,   3)];
    /// For each attack that one safe move would make.
    PUSH_THREAT: Threats = [s(  13,  10)];
    KNIGHT_EYES_QUEEN: Threats = [s(   3,   1)];
    SLIDER_EYES_QUEEN: Threats = [s(   8,  14)];
    /// A bishop or rook with one piece between it and the enemy's queen.
    QUEEN_X_RAYED: Threats = [s(  15,  -1)];

    KNIGHT_OUTPOST: Outposts = [s(  20,  14)];
    BISHOP_OUTPOST: Outposts = [s(  22,   7)];
    OUTPOST_IN_REACH: Outposts = [s(  15,  10)];

    ROOK_OPEN_FILE: RookFiles = [s(  23,   5)];
    ROOK_HALF_OPEN_FILE: RookFiles = [s(   9,   6)];
    /// Behind a blocked pawn of its own side.
    ROOK_CLOSED_FILE: RookFiles = [s(  -5,   0)];

    TEMPO: Tempo = [s(  20,  16)];
}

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
        s(  75, 110), s( 320, 350), s( 330, 370), s( 450, 620), s( 950,1150),
    ];
    /// By piece, for each pawn of its side above five.
    WITH_EACH_PAWN: Material = [s(   2,   6), s(   0,   3), s(  -2,   2), s(   0,   3)];
    BISHOP_PAIR: Material = [s(  22,  60)];

    /// Squares go from the a- to the d-file, and up the ranks. A pawn's begin on the second.
    PAWN_SQUARE: Placement = [
        s( -12,   2), s(  -6,   2), s(  -4,   0), s(   0,  -2),
        s( -12,  -1), s(  -6,  -1), s(  -4,  -3), s(   0,  -5),
        s(  -8,   0), s(  -2,   0), s(   0,  -2), s(   4,  -4),
        s(  -4,   8), s(   2,   8), s(   4,   6), s(   8,   4),
        s(   7,  22), s(  13,  22), s(  15,  20), s(  19,  18),
        s(  22,  42), s(  28,  42), s(  30,  40), s(  34,  38),
    ];
    KNIGHT_SQUARE: Placement = [
        s( -28, -28), s( -18, -19), s( -11, -11), s(  -8,  -6),
        s( -19, -20), s(  -9, -11), s(  -2,  -3), s(   1,   2),
        s( -12, -12), s(  -2,  -3), s(   5,   5), s(   8,  10),
        s(  -6,  -4), s(   4,   5), s(  11,  13), s(  14,  18),
        s(  -2,  -2), s(   8,   7), s(  15,  15), s(  18,  20),
        s(  -2, -10), s(   8,  -1), s(  15,   7), s(  18,  12),
        s( -14, -19), s(  -4, -10), s(   3,  -2), s(   6,   3),
        s( -54, -28), s( -44, -19), s( -37, -11), s( -34,  -6),
    ];
    BISHOP_SQUARE: Placement = [
        s(  -9, -10), s(  -3,  -7), s(  -6,  -5), s(  -6,  -2),
        s(   1,  -8), s(   7,  -5), s(   4,  -3), s(   4,   0),
        s(   3,  -3), s(   9,   0), s(   6,   2), s(   6,   5),
        s(   1,  -1), s(   7,   2), s(   4,   4), s(   4,   7),
        s(  -1,   1), s(   5,   4), s(   2,   6), s(   2,   9),
        s(   0,  -1), s(   6,   2), s(   3,   4), s(   3,   7),
        s( -11,  -4), s(  -5,  -1), s(  -8,   1), s(  -8,   4),
        s( -23,  -4), s( -17,  -1), s( -20,   1), s( -20,   4),
    ];
    ROOK_SQUARE: Placement = [
        s(  -4,  -6), s(  -3,  -6), s(   2,  -6), s(   6,  -8),
        s( -14,  -6), s( -13,  -6), s(  -8,  -6), s(  -4,  -8),
        s( -12,  -4), s( -11,  -4), s(  -6,  -4), s(  -2,  -6),
        s( -10,   2), s(  -9,   2), s(  -4,   2), s(   0,   0),
        s(  -2,   6), s(  -1,   6), s(   4,   6), s(   8,   4),
        s(   4,   6), s(   5,   6), s(  10,   6), s(  14,   4),
        s(   8,  12), s(   9,  12), s(  14,  12), s(  18,  10),
        s(   4,   8), s(   5,   8), s(  10,   8), s(  14,   6),
    ];
    QUEEN_SQUARE: Placement = [
        s(   2, -28), s(   4, -23), s(   4, -17), s(   4, -13),
        s(   4, -22), s(   6, -17), s(   6, -11), s(   6,  -7),
        s(   0,  -8), s(   2,  -3), s(   2,   3), s(   2,   7),
        s(  -5,   2), s(  -3,   7), s(  -3,  13), s(  -3,  17),
        s(  -6,   6), s(  -4,  11), s(  -4,  17), s(  -4,  21),
        s(  -4,   4), s(  -2,   9), s(  -2,  15), s(  -2,  19),
        s(  -8,   2), s(  -6,   7), s(  -6,  13), s(  -6,  17),
        s(  -7,  -8), s(  -5,  -3), s(  -5,   3), s(  -5,   7),
    ];
    KING_SQUARE: Placement = [
        s(  25, -54), s(  38, -34), s(  10, -23), s( -10, -20),
        s(  15, -32), s(  28, -12), s(   0,  -1), s( -20,   2),
        s(  -5, -22), s(   8,  -2), s( -20,   9), s( -40,  12),
        s( -20, -13), s(  -7,   7), s( -35,  18), s( -55,  21),
        s( -30,  -4), s( -17,  16), s( -45,  27), s( -65,  30),
        s( -35,  -2), s( -22,  18), s( -50,  29), s( -70,  32),
        s( -35, -16), s( -22,   4), s( -50,  15), s( -70,  18),
        s( -35, -50), s( -22, -30), s( -50, -19), s( -70, -16),
    ];
    /// By piece, for each step beyond four.
    FROM_OWN_KING: Placement = [s(  -4,   0), s(  -3,   0), s(   0,   0), s(   0,   0)];
    FROM_ENEMY_KING: Placement = [s(  -2,   0), s(   0,   0), s(  -2,   0), s(  -2,  -3)];
    MINOR_BEHIND_PAWN: Placement = [s(   6,   8)];
    /// For each pawn of its side on a bishop's colour, and again if that pawn is blocked.
    BISHOP_PAWN: Placement = [s(  -2,  -4)];
    BISHOP_STUCK_PAWN: Placement = [s(  -2,  -6)];
    /// For each step beyond the first between a king and the nearest pawn.
    KING_FROM_PAWNS: Placement = [s(   0, -10)];

    /// By the number of safe squares that the piece reaches.
    KNIGHT_MOVES: Mobility = [
        s( -37, -51), s( -23, -32), s( -14, -19), s(  -7,  -9), s(   0,   0), s(   6,   8), s(  11,  15),
        s(  16,  22), s(  21,  29),
    ];
    BISHOP_MOVES: Mobility = [
        s( -38, -63), s( -27, -44), s( -19, -31), s( -13, -21), s(  -7, -12), s(  -2,  -4), s(   2,   4),
        s(   6,  10), s(  10,  17), s(  14,  23), s(  17,  28), s(  21,  34), s(  24,  39), s(  27,  44),
    ];
    ROOK_MOVES: Mobility = [
        s( -23, -62), s( -17, -45), s( -13, -34), s(  -9, -25), s(  -6, -17), s(  -4, -10), s(  -1,  -3),
        s(   1,   3), s(   3,   9), s(   5,  14), s(   7,  19), s(   9,  24), s(  11,  28), s(  12,  33),
        s(  14,  37),
    ];
    QUEEN_MOVES: Mobility = [
        s( -28, -83), s( -22, -67), s( -19, -56), s( -16, -48), s( -13, -40), s( -11, -34), s(  -9, -27),
        s(  -7, -22), s(  -5, -16), s(  -4, -11), s(  -2,  -7), s(  -1,  -2), s(   1,   2), s(   2,   6),
        s(   3,  10), s(   5,  14), s(   6,  18), s(   7,  22), s(   8,  25), s(  10,  29), s(  11,  32),
        s(  12,  35), s(  13,  38), s(  14,  42), s(  15,  45), s(  16,  48), s(  17,  51), s(  18,  53),
    ];
    /// For each square that enemy pieces reach but cannot use.
    RESTRICTED: Mobility = [s(   3,   1)];
    SAFE_PUSH: Mobility = [s(   3,   3)];

    CENTRE_PAWN: Centre = [s(   8,   0)];
    CENTRE_ATTACK: Centre = [s(   2,   0)];
    /// A centre square that one side alone attacks twice.
    CENTRE_HELD: Centre = [s(   2,   0)];
    /// A bishop that sees two centre squares past everything but pawns.
    LONG_DIAGONAL: Centre = [s(  12,   4)];
    /// A square behind the central pawns that the enemy does not attack.
    SPACE: Centre = [s(   3,   0)];

    /// By file, from the edge.
    ISOLATED: PawnStructure = [s(  -2,  -6), s(  -4, -10), s(  -7, -10), s(  -9, -12)];
    DOUBLED: PawnStructure = [s(  -6, -20)];
    BACKWARD: PawnStructure = [s(  -3,  -8)];
    WEAK_ON_OPEN_FILE: PawnStructure = [s(  -8,  -6)];
    /// By rank, from the third.
    GUARDED_PAWN: PawnStructure = [
        s(  12,   8), s(  10,   7), s(  13,  13), s(  28,  30), s(  50,  40),
    ];
    /// By rank, from the second.
    PAWNS_ABREAST: PawnStructure = [
        s(   2,   0), s(   5,   2), s(   8,   6), s(  18,  20), s(  40,  55), s(  60,  90),
    ];

    /// By rank, from the second: a pawn with at least as many helpers as sentries.
    CANDIDATE: PassedPawns = [
        s(   0,   2), s(   0,   5), s(   4,  12), s(  10,  25), s(  20,  45), s(   0,   0),
    ];
    PASSED: PassedPawns = [
        s(  -4,   6), s(  -6,  10), s(  -4,  25), s(  12,  48), s(  35,  85), s(  70, 130),
    ];
    PASSED_GUARDED: PassedPawns = [
        s(   0,   0), s(   0,   0), s(   4,   2), s(   8,   6), s(  14,  12), s(  20,  20),
    ];
    /// By rank, for each step beyond three between that king and the square in front.
    PASSED_OWN_KING: PassedPawns = [
        s(   0,   0), s(   0,  -3), s(   0,  -8), s(   0, -13), s(   0, -18), s(   0, -18),
    ];
    PASSED_ENEMY_KING: PassedPawns = [
        s(   0,   0), s(   0,   2), s(   0,  10), s(   0,  22), s(   0,  34), s(   0,  40),
    ];
    /// By file, from the edge.
    PASSED_FILE: PassedPawns = [s(   2,   8), s(   0,   5), s(  -2,  -2), s(  -4,  -6)];
    /// By rank, from the fourth.
    PASSED_BLOCKED: PassedPawns = [s(  -2,  -4), s(  -3,  -8), s(  -5, -16), s( -10, -30)];
    PASSED_SAFE_STEP: PassedPawns = [s(   0,   5), s(   2,  10), s(   6,  25), s(  15,  50)];
    PASSED_FREE_PATH: PassedPawns = [s(   0,   8), s(   0,  20), s(   0,  45), s(  10,  50)];
    PASSED_ESCORTED: PassedPawns = [s(   2,   3), s(   5,   8), s(  10,  20), s(  20,  40)];
    ROOK_BEHIND_PASSED: PassedPawns = [s(   8,  15)];
    ROOK_CHASES_PASSED: PassedPawns = [s(   0, -20)];
    /// The enemy has no piece, and its king is outside the pawn's square.
    UNSTOPPABLE: PassedPawns = [s(   0, 200)];

    /// A row for each file from the edge. In it: no pawn, then the pawn's rank from the second.
    SHELTER: PawnShelter = [
        s( -14,   0), s(  14,   0), s(   9,   0), s(  -3,   0), s(  -5,   0), s(   0,   0), s(   0,   0),
        s( -14,   0), s(  14,   0), s(   9,   0), s(  -3,   0), s(  -5,   0), s(   0,   0), s(   0,   0),
        s( -14,   0), s(  14,   0), s(   9,   0), s(  -3,   0), s(  -5,   0), s(   0,   0), s(   0,   0),
        s( -14,   0), s(  14,   0), s(   9,   0), s(  -3,   0), s(  -5,   0), s(   0,   0), s(   0,   0),
    ];
    /// The same for enemy pawns, with ranks as the king counts them.
    STORM: PawnShelter = [
        s(  -3,   0), s(  10,  10), s( -22,   0), s(  -9,   0), s(   0,   0), s(   3,   0), s(   4,   0),
        s(  -3,   0), s(  10,  10), s( -22,   0), s(  -9,   0), s(   0,   0), s(   3,   0), s(   4,   0),
        s(  -3,   0), s(  10,  10), s( -22,   0), s(  -9,   0), s(   0,   0), s(   3,   0), s(   4,   0),
        s(  -3,   0), s(  10,  10), s( -22,   0), s(  -9,   0), s(   0,   0), s(   3,   0), s(   4,   0),
    ];
    /// By rank, from the third: an enemy pawn that a sheltering one has stopped.
    BLOCKED_STORM: PawnShelter = [
        s( -18, -10), s(   0,   0), s(   0,   0), s(   0,   0), s(   0,   0),
    ];
    /// For one right, and for both.
    CASTLING_RIGHTS: PawnShelter = [s(  25,   0), s(  35,   0)];
    /// For each of the three files: no pawn, then one on the second, third or a further rank.
    SHELTER_DANGER: PawnShelter danger = [s(  15,   0), s( -15,   0), s(  -8,   0), s(   5,   0)];

    /// The king's file lacks a pawn of its own side, of the other, or of both.
    KING_FILE: OpenLines = [s(  -6,   4), s(  -4,   4), s( -18,  -4)];
    /// For each square from which the enemy's queen would see the king.
    OPEN_LINE_SQUARE: OpenLines danger = [s(   8,   2)];
    PINNED_TO_KING: OpenLines danger = [s(  35,  20)];

    /// By piece: once if it attacks the king's zone, and again for each square.
    ZONE_ATTACKER: KingAttackers danger = [s(  25,   0), s(  20,   0), s(  20,   0), s(  10,  20)];
    ZONE_ATTACK: KingAttackers danger = [s(  14,   0), s(  14,   0), s(  14,   2), s(  14,   8)];
    /// By the number of attackers, up to four. The first row is for an enemy without a queen.
    ZONE_ATTACKERS: KingAttackers danger = [
        s(-150,   0), s(-150,   0), s(-150,   0), s(-150,   0), s(-150,   0),
        s( -40,   0), s( -40,   0), s( -10,   0), s(  30,   0), s(  60,   0),
    ];
    /// An attacked square of the zone that at most the king or the queen defends.
    WEAK_ZONE_SQUARE: KingAttackers danger = [s(  32,   4)];
    ZONE_PAWN_ATTACK: KingAttackers danger = [s(  15,   0)];
    ZONE_MINOR_GUARD: KingAttackers danger = [s(  -8,   0)];
    /// The flank is the king's three files, up to the fifth rank.
    FLANK_ATTACK: KingAttackers danger = [s(   7,   0)];
    FLANK_DOUBLE_ATTACK: KingAttackers danger = [s(   7,   0)];
    FLANK_GUARD: KingAttackers danger = [s(  -5,   0)];

    /// By piece, for each of up to two squares.
    SAFE_CHECK: SafeChecks danger = [s( 150,  15), s(  80,  40), s( 140,  20), s(  80,  40)];
    UNSAFE_CHECK: SafeChecks danger = [s(  22,   0), s(  35,  10), s(  35,   0), s(  10,   5)];

    /// By victim, from pawn to queen.
    PAWN_THREAT: Threats = [
        s(   0,   0), s(  55,  30), s(  55,  45), s(  70,  20), s(  55,  10),
    ];
    KNIGHT_THREAT: Threats = [
        s(   3,  12), s(   0,   0), s(  26,  30), s(  50,  20), s(  35,   0),
    ];
    BISHOP_THREAT: Threats = [
        s(   3,  12), s(  18,  26), s(   0,   0), s(  40,  22), s(  45,  40),
    ];
    ROOK_THREAT: Threats = [
        s(   0,  16), s(  14,  20), s(  16,  20), s(   0,   0), s(  55,  15),
    ];
    KING_THREAT: Threats = [s(  10,  28)];
    HANGING_PAWN: Threats = [s(   4,  14)];
    HANGING_PIECE: Threats = [s(  22,  14)];
    /// A defended piece that is attacked twice, and held by no pawn.
    OVERLOADED: Threats = [s(  10,   8)];
    /// An undefended enemy piece that is not attacked yet.
    LOOSE_PIECE: Threats = [s(   3,   3)];
    /// For each attack that one safe move would make.
    PUSH_THREAT: Threats = [s(  15,  12)];
    KNIGHT_EYES_QUEEN: Threats = [s(   8,   2)];
    SLIDER_EYES_QUEEN: Threats = [s(  14,   6)];
    /// A bishop or rook with one piece between it and the enemy's queen.
    QUEEN_X_RAYED: Threats = [s(  15,   5)];

    KNIGHT_OUTPOST: Outposts = [s(  24,  18)];
    BISHOP_OUTPOST: Outposts = [s(  22,   6)];
    OUTPOST_IN_REACH: Outposts = [s(  10,   8)];

    ROOK_OPEN_FILE: RookFiles = [s(  24,   6)];
    ROOK_HALF_OPEN_FILE: RookFiles = [s(   9,   6)];
    /// Behind a blocked pawn of its own side.
    ROOK_CLOSED_FILE: RookFiles = [s(  -4,  -3)];

    TEMPO: Tempo = [s(  18,  14)];
}

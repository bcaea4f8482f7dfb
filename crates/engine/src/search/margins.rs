//! The search's fixed margins; `tuned.rs` has those that the tuner fits.
//! Scores are centipawns, depths are plies, and reductions 1024ths of a ply.

/// The root is searched in a narrow window round its last score, which widens on each miss.
pub mod aspiration {
    pub const FROM_DEPTH: i32 = 4;
    pub const SCORE_PER_WIDTH: i32 = 24;
    /// Each score above the window is checked a ply less deep, down to this many.
    pub const MAX_SHORTFALL: i32 = 3;
}

/// A position far above beta is not searched.
pub mod reverse_futility {
    pub const MAX_DEPTH: i32 = 11;
    /// Each ply's margin grows by this for each ply beyond `EVEN_DEPTH`, and shrinks before it.
    pub const PER_PLY_SQUARED: i32 = 5;
    pub const EVEN_DEPTH: i32 = 4;
}

/// A position that stays above beta even after a null move is not searched.
pub mod null_move {
    pub const FROM_DEPTH: i32 = 3;
    pub const REDUCTION: i32 = 5;
    pub const DEPTH_PER_PLY: i32 = 4;
    pub const LEAD_PER_PLY: i32 = 160;
    pub const MAX_LEAD_PLIES: i32 = 3;
    /// From here on the score is checked without a null move, in case of zugzwang.
    pub const VERIFY_FROM_DEPTH: i32 = 13;
}

/// A capture that beats beta by far in a shallow search is trusted.
pub mod probcut {
    pub const FROM_DEPTH: i32 = 5;
    pub const REDUCTION: i32 = 4;
    /// So is a score in the TT that is as shallow, and beats beta by this much.
    pub const STORED_MARGIN: i32 = 220;
}

/// Internal iterative reduction: a node without a TT move is searched a ply less, from this depth.
pub const IIR_FROM_DEPTH: i32 = 3;

/// Which late moves are not searched at all.
pub mod pruning {
    /// Quiet moves are dropped after this many moves, and so many eighths of the depth squared.
    pub const MOVE_COUNT: i32 = 4;
    pub const EIGHTHS_PER_PLY_SQUARED: i32 = 10;
    pub const FUTILITY_MAX_DEPTH: i32 = 7;
    pub const HISTORY_MAX_DEPTH: i32 = 4;
    pub const HISTORY_PER_PLY: i32 = -3600;
}

/// A TT move is searched deeper when every other falls short of it by a margin.
pub mod singular {
    pub const FROM_DEPTH: i32 = 5;
    pub const MAX_DEPTH_DEFICIT: i32 = 3;
    pub const MARGIN_PER_PLY: i32 = 2;
    pub const MAX_DOUBLES: u8 = 8;
    /// At lesser depths, a move is taken as singular if it cut off from this far below alpha.
    pub const SHALLOW_MARGIN: i32 = 25;
}

/// Late moves are searched less deeply first.
pub mod reduction {
    pub const PLY: i32 = 1024;
    pub const BASE: i32 = 950;
    /// Times the base-2 logarithms of the depth and of the move's number.
    pub const SLOPE: i32 = 228;
    pub const NOISY: i32 = -750;
    pub const ON_PV: i32 = -900;
    /// For the root's quiet moves, which may be sacrifices.
    pub const QUIET_AT_ROOT: i32 = -2000;
    pub const EXPECTED_CUT: i32 = 1400;
    pub const NOT_IMPROVING: i32 = 700;
    pub const CHECK: i32 = -1000;
    pub const NOISY_ALTERNATIVE: i32 = 900;
    /// When more than a few replies at the next ply have just been refuted.
    pub const EASY_REPLIES: i32 = 900;
    pub const FEW_CUTOFFS: u8 = 3;
    pub const HISTORY_PER_PLY: i32 = 8000;
}

pub mod quiescence {
    /// A capture is skipped if the exchange that it begins loses more than this.
    pub const LOSING_MARGIN: i32 = 30;
    /// After this many plies only recaptures are tried, or a board full of queens would never rest.
    pub const FREE_PLIES: i32 = 5;
    /// Off the best line, captures beyond this many are skipped, but for recaptures.
    pub const MOVE_COUNT: i32 = 3;
}

pub mod history {
    pub const MAX: i32 = 16_384;
    pub const BONUS_PER_PLY: i32 = 330;
    pub const BONUS_BASE: i32 = -160;
    pub const MAX_BONUS: i32 = 2200;
    /// A quiet move that failed loses this many eighths of the bonus.
    pub const MALUS_EIGHTHS: i32 = 10;
    /// For moving out of an attack by a lesser piece; as much is lost by moving into one.
    pub const ESCAPE: i32 = 9000;
    pub const SAFE_CHECK: i32 = 9000;
    pub const VICTIM_WEIGHT: i32 = 16;
    /// An exchange that loses no more than this counts as even.
    pub const EVEN_EXCHANGE: i32 = 20;
    /// A capture that has often worked may lose a centipawn for each of this, and still come early.
    pub const CAPTURE_CREDIT: i32 = 64;
}

/// A quiet move's history also learns from how the move changed the static evaluation.
pub mod eval_history {
    /// What the turn is worth to the two sides together, which every move gives away.
    pub const TEMPO: i32 = 30;
    pub const PER_CENTIPAWN: i32 = 8;
    pub const MIN_BONUS: i32 = -600;
    pub const MAX_BONUS: i32 = 900;
}

/// The static evaluation is corrected by how far searches of like positions strayed from it.
pub mod correction {
    pub const MAX_STEP: i32 = 4096;
    pub const PER_CENTIPAWN: i32 = 300;
}

/// The evaluation fades to nothing over this many plies without a capture or a pawn move.
pub const FADING_PLIES: i32 = 220;

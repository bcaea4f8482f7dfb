//! Every search margin.

use crate::score::Score;

/// In quiescence, a capture is skipped if its victim and this much more still fall short.
pub const HOPELESS_CAPTURE_MARGIN_CP: Score = 200;
/// A capture is skipped in quiescence if the exchange that it begins loses more than this.
pub const LOSING_CAPTURE_MARGIN_CP: Score = 60;
/// After this many plies of quiescence only recaptures are tried, or a board full of queens would
/// never come to rest.
pub const FREE_QUIESCENCE_PLIES: u8 = 4;

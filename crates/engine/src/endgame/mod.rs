//! What the engine knows of endings: its own tables, Syzygy's, and the standard draws.
//!
//! A root that our tables hold is answered without a search. Inside a search, a draw in a table ends
//! the line, but a win only raises the evaluation, so that the search still finds the quickest mate.

mod allowance;
mod answer;
mod draws;
mod five_men;
mod prober;
mod root;
mod root_moves;
#[cfg(test)]
mod samples;
mod symmetry;
mod syzygy;
mod tablebase;
mod tables;
mod verdict;

pub(crate) use self::draws::faces_only_rooks_pawns;
pub use self::five_men::FiveMen;
pub(crate) use self::prober::{Prober, Sources};
pub(crate) use self::root::{Ending, exact_result};
pub use self::syzygy::{Syzygy, SyzygyError};
pub use self::tablebase::Tablebase;
pub(crate) use self::tablebase::drawn_halfmove_clock;
#[cfg(feature = "tuning")]
pub use self::tables::keep_all_tables;

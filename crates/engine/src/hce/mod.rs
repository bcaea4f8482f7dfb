//! The hand-crafted evaluation (HCE): a sum of named terms, blended by game phase.

mod breakdown;
mod endings;
mod evaluate;
mod group;
mod pawns;
mod pieces;
mod tapered;
mod term;
mod threats;
mod trace;
#[cfg(feature = "tuning")]
pub mod tuning;
mod weights;

pub use self::breakdown::Breakdown;
pub(crate) use self::evaluate::evaluate;
pub(crate) use self::pawns::PawnCache;
pub use self::term::Term;

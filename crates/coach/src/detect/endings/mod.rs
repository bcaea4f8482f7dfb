//! The ideas of endings. Each is a pattern on the board, and is said only where the tables, or
//! beyond them the search, give the result that it promises.

mod kings;
mod mates;
mod patterns;
mod pieces;
mod proof;
mod races;
mod results;
mod rooks;
mod scene;
mod technique;
#[cfg(test)]
mod tests;

pub use self::kings::zugzwang;
pub use self::mates::method;
pub use self::patterns::{DECISIVE_WEIGHT, TELLING_WEIGHT, errors, ideas};
pub use self::pieces::converts;
pub use self::results::{changed_result, keeps_result, results};
pub use self::scene::{Scene, is_pawn_ending, men};
pub use self::technique::{Technique, hinted, lesson};

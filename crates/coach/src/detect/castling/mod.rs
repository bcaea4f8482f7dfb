//! The right to castle, the conditions of castling now, and how it compares with other moves.

mod assessment;
mod conditions;
mod right;

pub use self::assessment::{Options, Weighing};
pub use self::conditions::{Check, ConditionCode, checks};
pub use self::right::{Evidence, Past, RightFindings, RightStatus};

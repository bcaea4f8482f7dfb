//! What can be read from a game without searching it.

mod clock;
mod head;
mod names;
mod phase;

pub use self::clock::{Pace, Speed, paces};
pub use self::head::{GameHead, PlayerResult};
pub use self::names::Names;
pub use self::phase::Phase;

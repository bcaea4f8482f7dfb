//! The second stage: which facts answer a question, and in which order. It goes by their types and
//! weights. It searches nothing, and neither makes nor reads a sentence.

mod book;
pub mod castling;
pub mod endings;
mod fault;
pub mod habits;
pub mod hint;
mod likeness;
mod merits;
mod objections;
pub mod plan;
mod point;
mod reasons;
mod tactics;
pub mod threat;

pub use self::point::{Frame, Point};
pub use self::reasons::Reasons;

//! The first stage: from boards and searches to facts. Nothing here makes or reads a sentence.

pub mod analysis;
pub mod best_defence;
pub mod book;
pub mod castling;
pub mod combination;
pub mod contrast;
pub mod course;
pub mod defences;
pub mod direct_line;
pub mod draws;
pub mod endings;
pub mod every_move;
pub mod faults;
mod findings;
pub mod gist;
pub mod grounds;
pub mod habits;
pub mod hint;
pub mod ideas;
pub mod merits;
pub mod motifs;
pub mod move_facts;
pub mod payoff;
pub mod plan;
pub mod pressure;
pub mod prober;
pub mod reason;
pub mod sacrifice;
pub mod survey;
pub mod threat;
pub mod weaknesses;

pub use self::findings::Findings;
pub use self::threat::Threat;

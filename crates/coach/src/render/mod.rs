//! The last stage: sentences, marks on the board and the line of logic, from the chosen facts.
//! Every word comes from the catalogue in `locales/`.

mod advice;
mod castling;
mod causes;
mod clauses;
mod endings;
mod faults;
mod habits;
mod logic;
mod marks;
mod merits;
mod message;
mod motifs;
mod moves;
mod narrative;
mod statement;
mod strategy;
#[cfg(test)]
mod tests;
mod themes;
mod weaknesses;

pub use self::advice::{idea, ruling};
pub use self::castling::castling;
pub use self::logic::logic;
pub use self::marks::{Arrow, LineMotif};
pub use self::moves::summary;
pub use self::narrative::{book_label, narrative};
pub use self::statement::Statement;

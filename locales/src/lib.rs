//! Every sentence that Kibitzer says to a player, in [Project Fluent](https://projectfluent.org)'s
//! format. Each language has a folder beside this crate's `src`. The messages in its subfolder
//! `page` are formatted by the page's JavaScript, and the others by this crate.
//!
//! ```
//! use kibitzer_locales::{LISTS, message, one_of};
//!
//! assert_eq!(message!(LISTS, "list-and", earlier = "e4", next = "d4"), "e4 and d4");
//! assert_eq!(one_of(["Nbd2", "Nfd2"]), "Nbd2 or Nfd2");
//! ```
//!
//! English is built in. [`set_language`] puts another language in front of it.
#![deny(missing_docs)]

mod argument;
mod bundle;
mod catalogue;
mod language;
mod lists;
mod numbers;

pub use argument::Arg;
pub use bundle::Bundle;
pub use catalogue::Catalogue;
pub use language::{LanguageError, is_translated, set_language, translation};
pub use lists::{LISTS, all_of, clauses, one_of, sentences};
pub use numbers::number;

/// What the rules say: refusals, outcomes, and errors and warnings about FEN and PGN.
pub static RULES: Catalogue = Catalogue::new(&[
    include_str!("../en/rules-fen.ftl"),
    include_str!("../en/rules-game.ftl"),
    include_str!("../en/rules-moves.ftl"),
    include_str!("../en/rules-pgn.ftl"),
]);

/// What the coach says.
pub static COACH: Catalogue = Catalogue::new(&[
    include_str!("../en/coach-words.ftl"),
    include_str!("../en/coach-moves.ftl"),
    include_str!("../en/coach-tactics.ftl"),
    include_str!("../en/coach-story.ftl"),
    include_str!("../en/coach-causes.ftl"),
    include_str!("../en/coach-merits.ftl"),
    include_str!("../en/coach-weaknesses.ftl"),
    include_str!("../en/coach-faults.ftl"),
    include_str!("../en/coach-endings.ftl"),
    include_str!("../en/coach-advice.ftl"),
    include_str!("../en/coach-strategy.ftl"),
    include_str!("../en/coach-castling.ftl"),
    include_str!("../en/coach-habits.ftl"),
]);

/// What is said about a player's games and exercises.
pub static LEARN: Catalogue = Catalogue::new(&[include_str!("../en/learn.ftl")]);

/// What the page's WebAssembly says besides the rules and the coach.
pub static BINDINGS: Catalogue = Catalogue::new(&[include_str!("../en/bindings.ftl")]);

/// The command line's reports for a player, and the labels around what the coach says there.
pub static REPORTS: Catalogue = Catalogue::new(&[include_str!("../en/reports.ftl")]);

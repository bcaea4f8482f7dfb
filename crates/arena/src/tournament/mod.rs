//! Tournaments. Each game is stored under a key of all that shapes it, so a later run finds what
//! has been played, and a changed file replays only the games that it changes.

mod adjudication;
mod book;
mod budget;
mod claim;
mod config;
mod entrant;
pub(crate) mod environment;
mod openings;
mod pairs;
mod pauses;
mod play;
mod player;
pub(crate) mod players;
mod progress;
mod puzzles;
mod results;
mod run;
mod schedule;
mod settings;
pub(crate) mod source;
mod values;
mod version;

pub use self::progress::Progress;
pub use self::results::{Results, Stop};
pub use self::settings::Tournament;

#[cfg(test)]
mod tests;

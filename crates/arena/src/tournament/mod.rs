//! Tournaments. Each game is stored under a key of all that shapes it, so a later run finds what
//! has been played, and a changed file replays only the games that it changes.

mod book;
mod claim;
mod config;
mod entrant;
pub(crate) mod environment;
mod openings;
mod pauses;
mod play;
mod player;
pub(crate) mod players;
mod progress;
mod results;
mod run;
mod schedule;
mod settings;
pub(crate) mod source;
mod version;

pub use self::progress::Progress;
pub use self::results::Results;
pub use self::settings::Tournament;

#[cfg(test)]
mod tests;

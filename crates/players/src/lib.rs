//! What chooses a move in Kibitzer.
//!
//! ```
//! use kibitzer_engine::{Engine, Limits};
//! use kibitzer_players::{Level, Player};
//! use kibitzer_rules::Game;
//!
//! let game = Game::default();
//! let players: [Box<dyn Player>; 2] =
//!     [Box::new(Engine::default()), Level::WEAKEST.player(Engine::default())];
//! for mut player in players {
//!     let decision = player.decide(&game, Limits::default().depth(3), 7).unwrap();
//!     assert!(game.position().legal_moves().contains(&decision.mv));
//! }
//! ```
//!
//! A [`Player`] is the engine at full strength or a [`Level`], and [`uci`] lets a GUI use either.
//! The levels draw their moves from the model in [`human`].
//! The crate opens no file and reads no clock, so it compiles to WebAssembly unchanged.
#![deny(missing_docs)]

mod chances;
pub mod human;
mod level;
mod player;
pub mod uci;

pub use chances::{DECISIVE_CP, winning_chances};
pub use level::{HumanPlayer, Level, Style};
pub use player::{Decision, Player};

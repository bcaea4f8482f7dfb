//! What is settled when a game is created.

use kibitzer_players::Level;
use kibitzer_rules::{ByColor, Start, TimeControl};
use serde::{Deserialize, Serialize};

use super::TokenHash;

/// The kind of process that runs a game. Its clock stands still while no such process does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Host {
    /// `kibitzer serve`
    Server,
    /// `kibitzer mcp`
    Mcp,
    /// `kibitzer tournament`, which times each move itself and charges for nothing else.
    Tournament,
}

#[derive(Clone, Debug)]
pub struct Terms {
    pub host: Host,
    pub slot: Option<Slot>,
    pub start: Start,
    /// The half-moves that a tournament's opening made for the players.
    pub book_plies: usize,
    /// Whether the players take over a position like those from which the levels were rated.
    pub has_fair_start: bool,
    pub clock: Option<TimeControl>,
    /// The clock starts once both sides have moved.
    pub clock_waits: bool,
    pub is_rated: bool,
    pub seats: ByColor<Seat>,
}

/// A game in which a side never chose a move says nothing of that side's chess.
pub fn have_both_moved(plies: usize, book_plies: usize) -> bool {
    plies >= book_plies + 2
}

/// A game's place in a tournament.
#[derive(Clone, Debug)]
pub struct Slot {
    pub tournament: String,
    pub round: u32,
    /// A hash of all that shapes the game, by which a later run finds it.
    pub key: String,
}

#[derive(Clone, Debug)]
pub struct Seat {
    pub name: String,
    /// A hash of a tournament player's settings and files. With another, it is another player.
    pub version: Option<String>,
    pub anchor: Option<Anchor>,
    pub token: Option<TokenHash>,
    pub sees_legal_moves: bool,
    pub max_illegal: Option<u32>,
}

/// A built-in level as it was when the game was played, so that a new ladder moves no old rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Anchor {
    pub level: u8,
    pub ladder: u32,
    pub rating: u16,
}

impl Seat {
    /// A player without aids or a token.
    pub fn named(name: &str) -> Self {
        Self {
            name: name.into(),
            version: None,
            anchor: None,
            token: None,
            sees_legal_moves: false,
            max_illegal: Some(0),
        }
    }

    pub fn of_level(level: Level) -> Self {
        let (number, rating) = (level.number(), level.rating());
        let anchor = Some(Anchor { level: number, ladder: Level::LADDER_VERSION, rating });
        Self { anchor, ..Self::named(&format!("Level {number}")) }
    }

    pub fn level(&self) -> Option<Level> {
        Level::new(self.anchor?.level)
    }
}

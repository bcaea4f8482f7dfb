//! What is settled when a game is created.

use std::ops::RangeInclusive;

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
    /// The half-moves that an opening made for the players.
    pub book_plies: usize,
    /// Whether the players take over a position like those from which the levels were rated.
    pub has_fair_start: bool,
    pub clock: Option<TimeControl>,
    /// The clock starts once both sides have moved.
    pub clock_waits: bool,
    pub is_rated: bool,
    /// What the built-in opponents leave to chance follows from it.
    pub seed: Option<u64>,
    pub puzzle: Option<PuzzleLabel>,
    pub seats: ByColor<Seat>,
}

/// What is known of the puzzle that a game is a try at. Its solution is not stored.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PuzzleLabel {
    pub id: String,
    pub rating: u16,
    pub themes: Vec<String>,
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
    pub is_random: bool,
    pub token: Option<TokenHash>,
    pub sees_legal_moves: bool,
    pub max_illegal: Option<u32>,
}

/// A built-in opponent as it was when the game was played, so that a new ladder moves no old rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Anchor {
    /// None for an opponent by rating.
    pub level: Option<u8>,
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
            is_random: false,
            token: None,
            sees_legal_moves: false,
            max_illegal: Some(0),
        }
    }

    pub fn of_bot(bot: Bot) -> Self {
        let anchored = |name: String, level, rating| Self {
            anchor: Some(Anchor { level, ladder: Level::LADDER_VERSION, rating }),
            ..Self::named(&name)
        };
        match bot {
            Bot::Level(level) => {
                anchored(format!("Level {}", level.number()), Some(level.number()), level.rating())
            }
            Bot::Rating(rating) => anchored(format!("Rating {rating}"), None, rating),
            Bot::Random => Self { is_random: true, ..Self::named("Random") },
        }
    }

    pub fn bot(&self) -> Option<Bot> {
        match self.anchor {
            Some(Anchor { level: Some(level), .. }) => Level::new(level).map(Bot::Level),
            Some(Anchor { rating, .. }) => Some(Bot::Rating(rating)),
            None => self.is_random.then_some(Bot::Random),
        }
    }
}

/// A built-in opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    Level(Level),
    /// It plays as people with this rating on lichess do.
    Rating(u16),
    Random,
}

impl Bot {
    /// The last is full strength.
    fn ratings() -> RangeInclusive<u16> {
        Level::WEAKEST.rating()..=Level::TOP.rating()
    }

    /// The error is the rule that the number breaks.
    pub fn of_level(number: u64) -> Result<Self, String> {
        let level = number.try_into().ok().and_then(Level::new);
        level.map(Self::Level).ok_or_else(|| "levels go from 1 to 10".into())
    }

    /// The error is the rule that the number breaks.
    pub fn of_rating(number: u64) -> Result<Self, String> {
        let (least, most) = Self::ratings().into_inner();
        let rating = number.try_into().ok().filter(|rating| Self::ratings().contains(rating));
        rating.map(Self::Rating).ok_or_else(|| format!("ratings go from {least} to {most}"))
    }
}

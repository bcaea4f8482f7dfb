//! Ten playing levels, from someone who has just learned the moves up to full strength.

mod human_player;
mod resignation;
mod style;

use std::ops::RangeInclusive;

use kibitzer_engine::{Engine, Progress, Query};

pub use self::human_player::HumanPlayer;
pub use self::style::Style;
use crate::Player;

/// The most that the top level takes for a move.
const TOP_MOVETIME_MS: u64 = 1000;

/// Each level's name and rating. A change to how they play needs a new ladder version.
const LADDER: [(&str, u16); 10] = [
    ("Newcomer", 600),
    ("Beginner", 900),
    ("Improver", 1150),
    ("Casual player", 1400),
    ("Club player", 1650),
    ("Strong club player", 1800),
    ("Expert", 2000),
    ("Candidate master", 2200),
    ("Master", 2400),
    ("Full strength", 2800),
];

/// A playing level. Each of those below the top is a [`HumanPlayer`].
///
/// ```
/// use kibitzer_engine::{Engine, Limits};
/// use kibitzer_players::Level;
/// use kibitzer_rules::Game;
///
/// let mut player = Level::new(3).unwrap().player(Engine::default());
/// let decision = player.decide(&Game::default(), Limits::default(), 7).unwrap();
/// assert!(Game::default().position().legal_moves().contains(&decision.mv));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// Level 1.
    pub const WEAKEST: Self = Self(1);
    /// Level 10, which is bounded by time alone.
    pub const TOP: Self = Self(LADDER.len() as u8);
    /// Changes whenever the levels' strength does. Ratings of different versions do not compare.
    pub const LADDER_VERSION: u32 = 3;
    /// The ratings from the weakest level to the strongest that plays as people do.
    pub const HUMAN_RATINGS: RangeInclusive<u16> = LADDER[0].1..=LADDER[LADDER.len() - 2].1;

    /// The level with this number, from 1 to 10.
    pub fn new(number: u8) -> Option<Self> {
        (Self::WEAKEST.0..=Self::TOP.0).contains(&number).then_some(Self(number))
    }

    /// Every level, the weakest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (Self::WEAKEST.0..=Self::TOP.0).map(Self)
    }

    /// From 1 to 10.
    pub fn number(self) -> u8 {
        self.0
    }

    /// Such as "Club player".
    pub fn name(self) -> &'static str {
        LADDER[usize::from(self.0 - 1)].0
    }

    /// The rating on lichess of the people that it plays like. The top level's is an estimate from
    /// games between engines.
    pub fn rating(self) -> u16 {
        LADDER[usize::from(self.0 - 1)].1
    }

    /// The player of this level. It needs no limits, but keeps to any that it is given. The top
    /// level searches with `engine`, and the others use only its clock.
    pub fn player(self, engine: Engine) -> Box<dyn Player + Send> {
        match self {
            Self::TOP => Box::new(TopLevel(engine)),
            _ => Box::new(HumanPlayer::new(Style::of(self.rating()), &engine)),
        }
    }
}

struct TopLevel(Engine);

impl Player for TopLevel {
    fn think(&mut self, mut query: Query, _: u64, report: &mut dyn FnMut(&Progress)) -> Progress {
        query.limits = query.limits.movetime_ms(TOP_MOVETIME_MS);
        self.0.search(query, report)
    }
}

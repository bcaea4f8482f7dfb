//! Ten playing levels, from someone who has just learned the moves up to full strength.

mod handicap;

use kibitzer_engine::{Engine, Progress, Query};

pub(crate) use self::handicap::{Handicap, Handicapped};
use crate::Player;

/// The most that the top level takes for a move.
const TOP_MOVETIME_MS: u64 = 1000;

struct Definition {
    name: &'static str,
    rating: u16,
    handicap: Handicap,
}

const fn definition(
    name: &'static str,
    rating: u16,
    [nodes, oversight, misjudgement]: [u32; 3],
) -> Definition {
    Definition { name, rating, handicap: Handicap { nodes: nodes as u64, oversight, misjudgement } }
}

/// A change to these, or to the search or evaluation, needs new ratings and a new ladder version.
/// The top level has no handicap: its numbers only give the ratings below it something to approach.
const LADDER: [Definition; 10] = [
    definition("Newcomer", 600, [1, 1800, 125]),
    definition("Beginner", 900, [1, 1050, 88]),
    definition("Improver", 1150, [105, 550, 63]),
    definition("Casual player", 1400, [410, 290, 48]),
    definition("Club player", 1650, [1150, 160, 41]),
    definition("Strong club player", 1800, [2800, 82, 33]),
    definition("Expert", 1950, [6500, 40, 25]),
    definition("Candidate master", 2150, [17_000, 15, 17]),
    definition("Master", 2350, [50_000, 0, 8]),
    definition("Full strength", 2800, [2_400_000, 0, 0]),
];

/// A playing level. Those below the top are bounded by nodes, so they play alike on any device.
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
    pub const LADDER_VERSION: u32 = 2;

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
        self.definition().name
    }

    /// An estimate from games between engines, on the scale of Stockfish 15.1's `UCI_Elo`.
    pub fn rating(self) -> u16 {
        self.definition().rating
    }

    /// The player of this level. It needs no limits, but keeps to any that it is given. The top
    /// level searches with `engine`, and the others use only its clock.
    pub fn player(self, engine: Engine) -> Box<dyn Player + Send> {
        match self.handicap() {
            Some(handicap) => Box::new(Handicapped::new(handicap, &engine)),
            None => Box::new(TopLevel(engine)),
        }
    }

    fn definition(self) -> &'static Definition {
        &LADDER[usize::from(self.0 - 1)]
    }

    pub(crate) fn handicap(self) -> Option<Handicap> {
        (self != Self::TOP).then_some(self.definition().handicap)
    }
}

struct TopLevel(Engine);

impl Player for TopLevel {
    fn think(&mut self, mut query: Query, _: u64, report: &mut dyn FnMut(&Progress)) -> Progress {
        query.limits = query.limits.movetime_ms(TOP_MOVETIME_MS);
        self.0.search(query, report)
    }
}

/// A handicap between those of the two nearest levels; `None` from the top one's rating up.
pub(crate) fn handicap_for_rating(rating: u16) -> Option<Handicap> {
    let [below, above] = LADDER.array_windows().find(|[_, above]| rating < above.rating)?;
    let part =
        f64::from(rating.saturating_sub(below.rating)) / f64::from(above.rating - below.rating);
    Some(below.handicap.towards(above.handicap, part))
}

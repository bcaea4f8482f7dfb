//! Ten playing levels, from someone who has just learned the moves up to full strength.

mod mind;

pub(crate) use self::mind::{Handicap, Mind};

struct Rung {
    name: &'static str,
    rating: u16,
    handicap: Handicap,
}

const fn rung(name: &'static str, rating: u16, [nodes, oversight, misjudgement]: [u32; 3]) -> Rung {
    Rung { name, rating, handicap: Handicap { nodes: nodes as u64, oversight, misjudgement } }
}

/// A change to these, or to the search or evaluation, needs new ratings and a new ladder version.
/// The top level has no handicap: its numbers only give the ratings below it something to approach.
const LADDER: [Rung; 10] = [
    rung("Newcomer", 600, [1, 1800, 125]),
    rung("Beginner", 900, [1, 1050, 88]),
    rung("Improver", 1150, [105, 550, 63]),
    rung("Casual player", 1400, [410, 290, 48]),
    rung("Club player", 1650, [1150, 160, 41]),
    rung("Strong club player", 1800, [2800, 82, 33]),
    rung("Expert", 1950, [6500, 40, 25]),
    rung("Candidate master", 2150, [17_000, 15, 17]),
    rung("Master", 2350, [50_000, 0, 8]),
    rung("Full strength", 2800, [2_400_000, 0, 0]),
];

/// A playing level. Those below the top are bounded by nodes, so they play alike on any device.
///
/// ```
/// use kibitzer_engine::{Engine, Level, Limits};
/// use kibitzer_rules::Game;
///
/// let limits = Limits::default().level(Level::new(3).unwrap());
/// let decision = Engine::default().decide(&Game::default(), limits, 7).unwrap();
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
    pub(crate) const TOP_MOVETIME_MS: u64 = 1000;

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
        self.rung().name
    }

    /// An estimate from games between engines, on the scale of Stockfish 15.1's `UCI_Elo`.
    pub fn rating(self) -> u16 {
        self.rung().rating
    }

    fn rung(self) -> &'static Rung {
        &LADDER[usize::from(self.0 - 1)]
    }

    pub(crate) fn handicap(self) -> Option<Handicap> {
        (self != Self::TOP).then_some(self.rung().handicap)
    }
}

/// A handicap between those of the two nearest levels; `None` from the top one's rating up.
pub(crate) fn handicap_for_rating(rating: u16) -> Option<Handicap> {
    let [below, above] = LADDER.array_windows().find(|[_, above]| rating < above.rating)?;
    let part =
        f64::from(rating.saturating_sub(below.rating)) / f64::from(above.rating - below.rating);
    Some(below.handicap.towards(above.handicap, part))
}

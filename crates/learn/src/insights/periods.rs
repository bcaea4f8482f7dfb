//! Counts for runs of games, which grow longer as games are added, so that their number is bounded.

use std::collections::{BTreeMap, BTreeSet};

use kibitzer_coach::Cause;

use super::rates::Rate;
use crate::digest::Digest;
use crate::games::Speed;
use crate::peers::{Measure, Peers};

const SHORTEST_GAMES: u32 = 5;
const MOST_PERIODS: usize = 12;
/// Each side of a comparison over time has at least this many games.
pub const FEWEST_GAMES_A_SIDE: u32 = 15;

#[derive(Clone, Debug, Default)]
pub struct Period {
    pub games: u32,
    pub faults: Rate,
    /// When its oldest game began.
    pub began: Option<i64>,
    games_with: BTreeMap<Cause, u32>,
    /// The sum over its games of how many more mistakes their speed brings than blitz.
    haste: f64,
}

impl Period {
    fn of(digest: &Digest) -> Self {
        let rate = |speed| Peers::of(Measure::Faults).map_or(1.0, |it| it.rate(1500, speed));
        let (count, of) = Measure::Faults.count(digest);
        let causes = BTreeSet::from_iter(digest.faults.iter().map(|it| it.cause));
        Self {
            games: 1,
            faults: Rate { count, of },
            began: digest.when,
            games_with: causes.into_iter().map(|cause| (cause, 1)).collect(),
            haste: rate(digest.speed) / rate(Speed::Blitz),
        }
    }

    fn absorb(&mut self, older: &Self) {
        self.games += older.games;
        self.faults.add((older.faults.count, older.faults.of));
        self.began = older.began.or(self.began);
        self.haste += older.haste;
        for (&cause, games) in &older.games_with {
            *self.games_with.entry(cause).or_default() += games;
        }
    }

    fn joined(periods: &[Self]) -> Self {
        let mut all = Self::default();
        periods.iter().for_each(|it| all.absorb(it));
        all
    }

    pub fn games_with(&self, cause: Cause) -> Rate {
        Rate { count: self.games_with.get(&cause).copied().unwrap_or(0), of: self.games }
    }

    /// What a rate of this period would be in blitz.
    pub fn as_in_blitz(&self, rate: Rate) -> Rate {
        let count = f64::from(rate.count) * f64::from(self.games) / self.haste;
        Rate { count: (count.round() as u32).min(rate.of), ..rate }
    }
}

/// The earlier games and the later ones.
pub struct Halves {
    pub earlier: Period,
    pub later: Period,
    /// Whether the player began to practise between them.
    pub is_by_practice: bool,
}

#[derive(Clone, Debug)]
pub struct Periods {
    /// The newest first.
    periods: Vec<Period>,
    games_each: u32,
    practised_since: Option<i64>,
    before_practice: Period,
    since_practice: Period,
}

impl Periods {
    pub fn new(practised_since: Option<i64>) -> Self {
        Self {
            periods: Vec::new(),
            games_each: SHORTEST_GAMES,
            practised_since,
            before_practice: Period::default(),
            since_practice: Period::default(),
        }
    }

    pub fn add_older(&mut self, digest: &Digest) {
        let game = Period::of(digest);
        match digest.when.zip(self.practised_since) {
            Some((when, since)) if when >= since => self.since_practice.absorb(&game),
            _ => self.before_practice.absorb(&game),
        }
        if let Some(open) = self.periods.last_mut().filter(|it| it.games < self.games_each) {
            return open.absorb(&game);
        }
        if self.periods.len() == MOST_PERIODS {
            self.periods = self.periods.chunks(2).map(Period::joined).collect();
            self.games_each *= 2;
        }
        self.periods.push(game);
    }

    /// The oldest first. A short period at the start is joined to the next.
    pub fn in_order(&self) -> Vec<Period> {
        let mut periods = self.periods.clone();
        if let [.., next, oldest] = &mut periods[..]
            && 2 * oldest.games < self.games_each
        {
            next.absorb(oldest);
            periods.pop();
        }
        periods.reverse();
        periods
    }

    pub fn halves(&self) -> Option<Halves> {
        let (later, earlier) = self.periods.split_at(self.periods.len() / 2);
        let by_practice = (self.before_practice.clone(), self.since_practice.clone(), true);
        let by_count = (Period::joined(earlier), Period::joined(later), false);
        let (earlier, later, is_by_practice) = [by_practice, by_count]
            .into_iter()
            .find(|(earlier, later, _)| earlier.games.min(later.games) >= FEWEST_GAMES_A_SIDE)?;
        Some(Halves { earlier, later, is_by_practice })
    }
}

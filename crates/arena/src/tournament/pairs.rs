//! The games of two players, put together into pairs in the order of the rounds.
//!
//! Short games end first, so a test that took pairs as they end would lean towards them. In this
//! order it also comes to the same verdict, at the same pair, whenever it is worked out again.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use kibitzer_rules::Color;

use super::schedule::{Pairing, Stored};
use super::settings::Tournament;
use crate::error::{ApiError, ArenaCode};
use crate::game::ArenaGame;
use crate::ratings::{MatchResult, Pentanomial, Sprt};
use crate::store::Store;

/// A game's course, and the first player's half-points.
type Played = (u64, usize);

pub struct Pairs {
    players: [String; 2],
    sprt: Option<Sprt>,
    counted: Pentanomial,
    next_round: u32,
    /// By round, and by whether the first player has White. A game that cannot be played is `None`.
    waiting: HashMap<(u32, bool), Option<Played>>,
}

impl Pairs {
    /// With the games that are over. None unless two players play games.
    pub fn stored(
        tournament: &Tournament,
        schedule: &[Pairing],
        stored: &[Option<Stored>],
        store: &Store,
    ) -> Result<Option<Self>, ApiError> {
        let Some(mut pairs) = Self::new(tournament) else { return Ok(None) };
        for (pairing, stored) in Stored::beside(schedule, stored).filter(|(_, it)| it.is_over) {
            match store.load_game(stored.id) {
                Err(error) if !error.is(ArenaCode::Damaged) => return Err(error),
                game => pairs.add(pairing, game.ok().as_ref()),
            };
        }
        Ok(Some(pairs))
    }

    pub fn new(tournament: &Tournament) -> Option<Self> {
        let [first, second] = &tournament.entrants[..] else { return None };
        (tournament.rounds > 0).then(|| Self {
            players: [first, second].map(|it| it.seat.name.clone()),
            sprt: tournament.sprt,
            counted: Pentanomial::default(),
            next_round: 1,
            waiting: HashMap::new(),
        })
    }

    /// Without a finished game, the round is passed over. Returns whether a pair was counted.
    pub fn add(&mut self, pairing: &Pairing, game: Option<&ArenaGame>) -> bool {
        let (Some(white), None) = (pairing.entrants.white, pairing.puzzle) else { return false };
        let has_white = white.seat.name == self.players[0];
        let played = game.and_then(|game| played(game, has_white));
        self.waiting.insert((pairing.slot.round, has_white), played);
        let before = self.counted.pairs();
        while !self.is_decided() {
            let games = [true, false].map(|it| self.waiting.get(&(self.next_round, it)).copied());
            let [Some(first), Some(second)] = games else { break };
            if let Some(((course, points), (other_course, other_points))) = first.zip(second) {
                self.counted.add([course, other_course], points + other_points);
            }
            self.next_round += 1;
        }
        self.counted.pairs() > before
    }

    /// Whether there is a sequential test that needs no more games.
    pub fn is_decided(&self) -> bool {
        self.sprt.is_some_and(|sprt| sprt.test(&self.counted).is_over())
    }

    /// None before the first pair.
    pub fn result(&self) -> Option<MatchResult> {
        MatchResult::new(self.players.clone(), &self.counted, self.sprt)
    }
}

fn played(game: &ArenaGame, has_white: bool) -> Option<Played> {
    let winner = game.chess.outcome()?.result.winner();
    let half_points = winner.map_or(1, |it| 2 * usize::from((it == Color::White) == has_white));
    let positions = Vec::from_iter(game.chess.positions().iter().map(|it| it.key()));
    Some((BuildHasherDefault::<DefaultHasher>::new().hash_one(positions), half_points))
}

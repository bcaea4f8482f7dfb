//! A tournament's games and puzzles, each with the key by which a later run finds it.

use kibitzer_rules::{ByColor, Color};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::entrant::{Entrant, Kind};
use super::openings::Opening;
use super::puzzles::Puzzle;
use super::settings::Tournament;
use crate::game::{GameId, Seat, Slot};
use crate::store::Adoption;

/// A game of the schedule, or one player's try at a puzzle.
pub struct Pairing<'a> {
    pub slot: Slot,
    pub opening: &'a Opening,
    /// A puzzle's other side has none.
    pub entrants: ByColor<Option<&'a Entrant>>,
    pub puzzle: Option<&'a Puzzle>,
}

/// A pairing's game in the database.
#[derive(Clone, Copy, Debug)]
pub struct Stored {
    pub id: GameId,
    pub is_over: bool,
}

impl Stored {
    /// The pairings that have a game. `stored` has an entry for each of the schedule.
    pub fn beside<'a>(
        schedule: &'a [Pairing<'a>],
        stored: &'a [Option<Self>],
    ) -> impl Iterator<Item = (&'a Pairing<'a>, Self)> {
        schedule.iter().zip(stored).filter_map(|(pairing, stored)| Some((pairing, (*stored)?)))
    }
}

impl<'a> Pairing<'a> {
    pub fn players(&self) -> impl Iterator<Item = (Color, &'a Entrant)> {
        Color::ALL.into_iter().filter_map(|color| Some((color, self.entrants[color]?)))
    }

    pub fn seat(&self, color: Color) -> Seat {
        self.entrants[color].map_or_else(|| Seat::named("Puzzle"), |it| it.seat.clone())
    }

    pub fn title(&self) -> String {
        let names = Vec::from_iter(self.players().map(|(_, it)| &*it.seat.name)).join(" – ");
        match self.puzzle {
            Some(puzzle) => format!("{names} on puzzle {}", puzzle.exercise.id.escape_debug()),
            None => format!("{names} in round {}", self.slot.round),
        }
    }
}

impl Tournament {
    /// Every player has a puzzle before any has the next, so a run that stops early is still fair.
    pub(super) fn schedule(&self) -> Vec<Pairing<'_>> {
        let slot = |round, key| Slot { tournament: self.name.clone(), round, key };
        let identities = Vec::from_iter(self.entrants.iter().map(|it| it.version.identity()));
        let mut schedule = Vec::new();
        for (number, puzzle) in (1..).zip(&self.puzzles) {
            let Puzzle { opening, exercise, solver, .. } = puzzle;
            for (entrant, identity) in self.entrants.iter().zip(&identities) {
                let task = json!([exercise.id, exercise.solution, exercise.accepted, identity]);
                schedule.push(Pairing {
                    slot: slot(number, self.key(0, opening, task)),
                    opening,
                    entrants: ByColor::from_fn(|color| (color == *solver).then_some(entrant)),
                    puzzle: Some(puzzle),
                });
            }
        }
        let pairings = self.format.pairings(self.entrants.len());
        for (round, opening) in (1..=self.rounds).zip(self.openings.iter().cycle()) {
            for places in pairings.iter().flat_map(|&[a, b]| [[a, b], [b, a]]) {
                let mut players = Vec::from(places.map(|place| identities[place].clone()));
                // Without such rules, a game keeps the key that it had before there were any.
                let rules = self.early_end;
                if rules.max_moves.is_some() || rules.adjudication.is_some() {
                    players.push(json!(rules));
                }
                let [white, black] = places.map(|place| Some(&self.entrants[place]));
                schedule.push(Pairing {
                    slot: slot(round, self.key(round, opening, players.into())),
                    opening,
                    entrants: ByColor { white, black },
                    puzzle: None,
                });
            }
        }
        schedule
    }

    /// The keys that a run with a budget or a sequential test holds throughout, in one order.
    pub(super) fn exclusive_keys(&self) -> Vec<String> {
        let is_watched = |it: &&Entrant| {
            self.sprt.is_some() || self.budget.is_some() && matches!(it.kind, Kind::Model(_))
        };
        let identities = self.entrants.iter().filter(is_watched).map(|it| it.version.identity());
        let mut held = match self.sprt {
            Some(_) => vec![Value::from_iter(identities)],
            None => identities.collect(),
        };
        held.extend(self.budget.map(|_| json!(self.name)));
        let mut keys =
            Vec::from_iter(held.into_iter().map(|it| self.key(0, &Opening::default(), it)));
        keys.sort();
        keys
    }

    /// How to find this game in a database of version 1, if that can have it.
    pub(super) fn adoption(&self, pairing: &Pairing) -> Option<Adoption> {
        let Pairing { slot, opening, entrants, .. } = pairing;
        let (white, black) = (&entrants.white?.version, &entrants.black?.version);
        let is_played_out =
            self.early_end.max_moves.is_none() && self.early_end.adjudication.is_none();
        is_played_out.then(|| Adoption {
            former_key: self.key(slot.round, opening, json!([white.settings, black.settings])),
            key: slot.key.clone(),
            changed_at: white.changed_at().max(black.changed_at()),
            book_plies: opening.moves.len(),
            versions: ByColor::from_fn(|color| pairing.seat(color).version),
        })
    }

    fn key(&self, round: u32, opening: &Opening, players: Value) -> String {
        let start = opening.start.position();
        let start = (start.fen(), start.is_chess960(), &opening.moves);
        let name = self.is_named.then_some(&self.name);
        let shape = json!([name, self.seed, self.clock, round, start, players]);
        hex::encode(&Sha256::digest(shape.to_string())[..16])
    }
}

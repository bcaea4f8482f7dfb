//! A tournament's games, each with the key by which a later run finds it.

use kibitzer_rules::ByColor;
use serde::Deserialize;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::Tournament;
use super::entrant::Entrant;
use super::openings::Opening;
use crate::store::migrations::Adoption;
use crate::table::Fixture;

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    #[default]
    #[serde(alias = "round_robin", alias = "round robin")]
    RoundRobin,
    /// The first player meets each of the others.
    Gauntlet,
}

/// A game of the schedule.
pub struct Pairing<'a> {
    pub fixture: Fixture,
    pub opening: &'a Opening,
    pub entrants: ByColor<&'a Entrant>,
}

impl Format {
    pub fn pairings(self, players: usize) -> Vec<[usize; 2]> {
        let firsts = if let Self::Gauntlet = self { 0..1 } else { 0..players };
        firsts.flat_map(|first| (first + 1..players).map(move |second| [first, second])).collect()
    }
}

impl Tournament {
    pub(super) fn schedule(&self) -> Vec<Pairing<'_>> {
        let pairings = self.format.pairings(self.entrants.len());
        let both_ways =
            || pairings.iter().flat_map(|&[first, second]| [[first, second], [second, first]]);
        let rounds =
            (1..=self.rounds).zip(self.openings.iter().cycle()).flat_map(|(round, opening)| {
                both_ways().map(move |places| {
                    let [white, black] = places.map(|place| &self.entrants[place]);
                    let key =
                        self.key(round, opening, [white, black].map(|it| it.version.identity()));
                    let fixture = Fixture { tournament: self.name.clone(), round, key };
                    Pairing { fixture, opening, entrants: ByColor { white, black } }
                })
            });
        rounds.collect()
    }

    /// How to find this game in a database of version 1.
    pub(super) fn adoption(&self, Pairing { fixture, opening, entrants }: &Pairing) -> Adoption {
        let [white, black] = [entrants.white, entrants.black].map(|it| &it.version);
        Adoption {
            former_key: self.key(
                fixture.round,
                opening,
                [white, black].map(|it| it.settings.clone()),
            ),
            key: fixture.key.clone(),
            changed_at: white.changed_at().max(black.changed_at()),
            book_plies: opening.moves.len(),
            versions: ByColor::from_fn(|color| entrants[color].seat.version.clone()),
        }
    }

    fn key(&self, round: u32, opening: &Opening, players: [Value; 2]) -> String {
        let start = opening.start.position();
        let start = (start.fen(), start.is_chess960(), &opening.moves);
        let name = self.is_named.then_some(&self.name);
        let shape = json!([name, self.seed, self.clock, round, start, players]);
        hex::encode(&Sha256::digest(shape.to_string())[..16])
    }
}

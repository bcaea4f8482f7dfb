//! A tournament's games, each with the key by which a later run finds it.

use kibitzer_rules::ByColor;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::entrant::Entrant;
use super::openings::Opening;
use super::settings::Tournament;
use crate::game::Slot;
use crate::store::Adoption;

/// A game of the schedule.
pub struct Pairing<'a> {
    pub slot: Slot,
    pub opening: &'a Opening,
    pub entrants: ByColor<&'a Entrant>,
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
                    let slot = Slot { tournament: self.name.clone(), round, key };
                    Pairing { slot, opening, entrants: ByColor { white, black } }
                })
            });
        rounds.collect()
    }

    /// How to find this game in a database of version 1.
    pub(super) fn adoption(&self, Pairing { slot, opening, entrants }: &Pairing) -> Adoption {
        let [white, black] = [entrants.white, entrants.black].map(|it| &it.version);
        Adoption {
            former_key: self.key(slot.round, opening, [white, black].map(|it| it.settings.clone())),
            key: slot.key.clone(),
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

//! The players and games that must wait for a later run.

use std::collections::{BTreeMap, HashMap};

use super::schedule::Pairing;
use crate::limits;

#[derive(Default)]
pub struct Pauses {
    /// By a player's name or a game's title.
    pub causes: BTreeMap<String, String>,
    false_starts: HashMap<String, u32>,
}

impl Pauses {
    pub fn hold_up(&self, pairing: &Pairing) -> bool {
        pairing.players().any(|(_, it)| self.causes.contains_key(&it.seat.name))
    }

    pub fn of_player(&mut self, player: String, cause: String) {
        self.causes.insert(player, cause);
    }

    pub fn of_game(&mut self, pairing: &Pairing, cause: String) {
        self.causes.insert(pairing.title(), cause);
    }

    /// A position on which a player fails holds up only its own game.
    pub fn of_position(&mut self, game: &Pairing, player: String, cause: String, is_first: bool) {
        let false_starts = self.false_starts.entry(player.clone()).or_default();
        *false_starts += u32::from(is_first);
        match *false_starts >= limits::FALSE_STARTS {
            true => self.of_player(player, cause),
            false => self.of_game(game, cause),
        }
    }
}

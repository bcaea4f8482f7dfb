//! Replaying every stored game, to see that its record holds.

use std::fmt;
use std::path::Path;

use anyhow::{Context, ensure};
use serde::Serialize;

use crate::error::ApiError;
use crate::game::GameId;
use crate::store::{self, Ending, Store};

/// What [`verify`] found: `{games, faults: [{game, message}]}`, or lines of text.
#[derive(Debug, Serialize)]
pub struct Verification {
    games: usize,
    faults: Vec<Finding>,
}

#[derive(Debug, Serialize)]
struct Finding {
    /// None for damage to the file itself.
    game: Option<GameId>,
    message: String,
}

impl Verification {
    /// Whether nothing is wrong.
    pub fn holds(&self) -> bool {
        self.faults.is_empty()
    }
}

impl fmt::Display for Verification {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.faults.iter().try_for_each(|fault| writeln!(f, "{}", fault.message))?;
        write!(f, "Games replayed: {}. Faults: {}.", self.games, self.faults.len())
    }
}

/// Checks the file, which it does not change. `report` hears of the games done, and of how many.
pub fn verify(path: &Path, mut report: impl FnMut(usize, usize)) -> anyhow::Result<Verification> {
    let mut checked = || {
        ensure!(path.is_file(), "there is no such file");
        let (store, damage) = Store::inspect(path)?;
        let mut faults =
            Vec::from_iter(damage.into_iter().map(|message| Finding { game: None, message }));
        let ids = store.game_ids()?;
        for (done, &id) in (1..).zip(&ids) {
            let fault = store.snapshot(|| replay(&store, id))?.err();
            faults.extend(fault.map(|fault| Finding { game: Some(id), message: fault.message }));
            report(done, ids.len());
        }
        Ok(Verification { games: ids.len(), faults })
    };
    checked().with_context(|| format!("cannot read the arena's database {}", path.display()))
}

fn replay(store: &Store, id: GameId) -> Result<(), ApiError> {
    let (replayed, stored) = (Ending::of(&store.load_game(id)?), Ending::stored(store, id)?);
    if replayed == stored {
        return Ok(());
    }
    let [replayed, stored] = [replayed, stored].map(|ending| match ending {
        Some(Ending { conclusion, plies, fen }) => format!("{conclusion} at ply {plies} in {fen}"),
        None => "no result".into(),
    });
    Err(store::damaged(id, format!("It states: {stored}. Its events give: {replayed}.")))
}

//! Replaying every stored game, to see that its record holds.

use std::fmt;
use std::path::Path;

use anyhow::{Context, ensure};
use rusqlite::Connection;
use serde::Serialize;

use crate::fault::Fault;
use crate::store::games::Ending;
use crate::store::{self, games};
use crate::table::GameId;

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
        let db = store::reader(path)?;
        if store::migrations::version(&db)? == 0 {
            return Ok(Verification { games: 0, faults: Vec::new() });
        }
        let damage = store::damage(&db).unwrap_or_else(|error| vec![error.to_string()]);
        let mut faults =
            Vec::from_iter(damage.into_iter().map(|message| Finding { game: None, message }));
        let db = store::migrations::upgraded_copy(db)?;
        let ids = games::all(&db)?;
        for (done, &id) in (1..).zip(&ids) {
            let fault = replay(&db, id).err();
            faults.extend(fault.map(|fault| Finding { game: Some(id), message: fault.message }));
            report(done, ids.len());
        }
        Ok(Verification { games: ids.len(), faults })
    };
    checked().with_context(|| format!("cannot read the arena's database {}", path.display()))
}

fn replay(db: &Connection, id: GameId) -> Result<(), Fault> {
    // The game may be going on in another process.
    let _snapshot = db.unchecked_transaction()?;
    let (replayed, stored) = (Ending::of(&games::load(db, id)?), Ending::stored(db, id)?);
    if replayed == stored {
        return Ok(());
    }
    let [replayed, stored] = [replayed, stored].map(|ending| match ending {
        Some(Ending { conclusion, plies, fen }) => format!("{conclusion} at ply {plies} in {fen}"),
        None => "no result".into(),
    });
    Err(games::damaged(id, format!("It states: {stored}. Its events give: {replayed}.")))
}

//! Ronald de Man's Syzygy tables. Every read is checked, so a damaged file gives an error.

mod checksum;
mod directory;
mod file;
mod index;
mod material;
#[cfg(test)]
mod noise;
mod pairs;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Mutex, PoisonError};

use kibitzer_rules::{Position, Role};

use self::directory::Entry;
pub use self::directory::SyzygyError;
use self::file::{Kind, Stored};
use self::material::Material;
use super::tablebase::Tablebase;
use crate::ExactResult;

/// A result as the files have it, from -2 for a loss. At -1 and 1 the fifty-move rule draws.
type Wdl = i8;

/// Syzygy tables of up to seven men, for [`Engine::set_tablebase`](crate::Engine::set_tablebase).
///
/// ```no_run
/// # use std::sync::Arc;
/// # use kibitzer_engine::{Engine, Syzygy};
/// let tables = Arc::new(Syzygy::open("syzygy".as_ref())?);
/// tables.take_errors().iter().for_each(|error| eprintln!("{error}"));
/// Engine::default().set_tablebase(Some(tables));
/// # Ok::<(), kibitzer_engine::SyzygyError>(())
/// ```
pub struct Syzygy {
    files: BTreeMap<(Material, Kind), Entry>,
    max_men: u32,
    errors: Mutex<Vec<SyzygyError>>,
}

impl Syzygy {
    /// Finds the tables in some folders, which are separated as in the variable `PATH`. It is an
    /// error if there are none. Files that cannot be used are [left out](Self::take_errors).
    pub fn open(folders: &std::ffi::OsStr) -> Result<Self, SyzygyError> {
        let (files, errors) = directory::scan(folders)?;
        let max_men = files.keys().map(|(material, _)| material.men()).max().unwrap_or(0);
        Ok(Self { files, max_men, errors: errors.into() })
    }

    /// How many files it has.
    pub fn files(&self) -> usize {
        self.files.len()
    }

    /// What has been found missing or damaged since the last call. A large file is read only as
    /// searches need it, so its damage may show late. From then on it is not used.
    pub fn take_errors(&self) -> Vec<SyzygyError> {
        std::mem::take(&mut self.errors.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn read(&self, position: &Position, kind: Kind) -> Option<Stored> {
        let material = Material::of(position.board());
        let named = self.files.get(&(material, kind)).map(|entry| (entry, false));
        let (entry, is_swapped) =
            named.or_else(|| Some((self.files.get(&(material.swapped(), kind))?, true)))?;
        let report = |error| self.errors.lock().unwrap_or_else(PoisonError::into_inner).push(error);
        entry.read(position, is_swapped).map_err(|error| error.map(report)).ok()
    }

    /// A file may hold anything where a capture does as well, and knows nothing of en passant.
    fn wdl(&self, position: &Position) -> Option<Wdl> {
        if position.is_insufficient_material() {
            return Some(0);
        }
        let (moves, mut best, mut captures) = (position.legal_moves(), -2, 0);
        for &mv in moves.iter().filter(|&&mv| position.captured(mv).is_some()) {
            (best, captures) = (best.max(-self.wdl(&position.after(mv))?), captures + 1);
            if best == 2 {
                return Some(best);
            }
        }
        if captures > 0 && captures == moves.len() {
            return Some(best);
        }
        match self.read(position, Kind::Wdl)? {
            Stored::Wdl(stored) => Some(best.max(stored)),
            _ => None,
        }
    }

    /// A file has one side to move. For the other it looks a move ahead, if it `may_look_ahead`.
    fn dtz(&self, position: &Position, is_won: bool, may_look_ahead: bool) -> Option<u32> {
        let is_zeroing = |mv: &kibitzer_rules::Move| {
            position.captured(*mv).is_some()
                || position.board().role_at(mv.from()) == Some(Role::Pawn)
        };
        let (zeroing, quiet): (Vec<_>, Vec<_>) =
            position.legal_moves().into_iter().partition(is_zeroing);
        let wins = |mv| Some(self.wdl(&position.after(mv))? == -2);
        for &mv in zeroing.iter().filter(|_| is_won) {
            if wins(mv)? {
                return Some(1);
            }
        }
        if quiet.is_empty() {
            return Some(zeroing.len().min(1) as u32);
        }
        if let Stored::Dtz { if_won, if_lost } = self.read(position, Kind::Dtz)? {
            return if is_won { if_won } else { if_lost };
        }
        let mut distances = Vec::new();
        for mv in quiet.into_iter().filter(|_| may_look_ahead) {
            if !is_won || wins(mv)? {
                distances.push(1 + self.dtz(&position.after(mv), !is_won, false)?);
            }
        }
        if is_won { distances.into_iter().min() } else { distances.into_iter().max() }
    }
}

impl Tablebase for Syzygy {
    fn max_men(&self) -> u32 {
        self.max_men
    }

    fn result(&self, position: &Position) -> Option<ExactResult> {
        if position.board().occupied().len() > self.max_men {
            return None;
        }
        Some(match self.wdl(position)? {
            2 => ExactResult::Win,
            -2 => ExactResult::Loss,
            _ => ExactResult::Draw,
        })
    }

    fn distance_to_zeroing(&self, position: &Position) -> Option<u32> {
        let result = self.result(position).filter(|&result| result != ExactResult::Draw)?;
        self.dtz(position, result == ExactResult::Win, true)
    }
}

impl fmt::Debug for Syzygy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Syzygy").field("files", &self.files()).finish_non_exhaustive()
    }
}

//! The tables of this process, finished and not. They only save work: no answer depends on them.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, PoisonError, RwLock};

use super::key::Key;
use super::solver::Solver;
use super::table::Table;

/// It is more than any one search needs, so that a game computes nothing twice in one ending.
const MAX_BYTES: usize = 96 << 20;

static KEEPS_ALL: AtomicBool = AtomicBool::new(false);
static FINISHED: RwLock<BTreeMap<u64, Arc<Table>>> = RwLock::new(BTreeMap::new());
/// Each waits for the one after it. One thread solves at a time.
static UNFINISHED: Mutex<Vec<Solver>> = Mutex::new(Vec::new());

pub fn finished(key: &Key) -> Option<Arc<Table>> {
    FINISHED.read().unwrap_or_else(PoisonError::into_inner).get(&key.id()).cloned()
}

/// Works on a table until it is finished, or `goes_on` says no. The next call takes the work up
/// again. With `may_block`, it waits for any other thread that is solving.
pub fn solve(key: &Key, may_block: bool, mut goes_on: impl FnMut() -> bool) -> Option<Arc<Table>> {
    let mut unfinished = match may_block {
        true => UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner),
        false => UNFINISHED.try_lock().ok()?,
    };
    if let Some(table) = finished(key) {
        return Some(table);
    }
    let (mut earlier, mut stack) = (std::mem::take(&mut *unfinished), Vec::new());
    let mut begin = |key: Key| match earlier.iter().position(|solver| solver.key == key) {
        Some(at) => earlier.swap_remove(at),
        None => Solver::new(key),
    };
    let (mut wanted, mut last) = (Some(key.clone()), None);
    while (wanted.is_some() || !stack.is_empty()) && goes_on() {
        stack.extend(wanted.take().map(&mut begin));
        let solver: &mut Solver = stack.last_mut()?;
        match solver.step(&mut finished) {
            Ok(None) => {}
            Ok(Some(table)) => {
                let table = last.insert(Arc::new(table));
                let mut tables = FINISHED.write().unwrap_or_else(PoisonError::into_inner);
                tables.insert(solver.key.id(), Arc::clone(table));
                stack.pop();
            }
            Err(needed) => wanted = Some(needed),
        }
    }
    if wanted.is_none() && stack.is_empty() {
        return last;
    }
    // Of earlier work, the largest part is kept: a pawn that moves on still needs its promotions.
    stack.extend(
        earlier
            .into_iter()
            .filter(|solver| solver.key.men.iter().all(|man| !man.is_pawn()))
            .take(1),
    );
    *unfinished = stack;
    None
}

/// For the start of a search.
pub fn make_room() {
    if !KEEPS_ALL.load(Relaxed) && bytes() > MAX_BYTES {
        forget();
    }
}

/// From now on, this process forgets no endgame table. Self-play meets every ending again and
/// again, and would spend most of its time on computing them.
#[cfg(feature = "tuning")]
pub fn keep_all_tables() {
    KEEPS_ALL.store(true, Relaxed);
}

/// Tables of five men are never forgotten, and are not counted.
pub fn bytes() -> usize {
    let tables = FINISHED.read().unwrap_or_else(PoisonError::into_inner);
    tables.range(..Key::FIVE_MEN).map(|(_, table)| table.bytes()).sum()
}

pub fn forget() {
    FINISHED.write().unwrap_or_else(PoisonError::into_inner).retain(|&id, _| id >= Key::FIVE_MEN);
}

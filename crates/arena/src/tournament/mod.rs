//! Tournaments. Each game is stored under a key of all that shapes it, so a later run finds what
//! has been played, and a changed file replays only the games that it changes.

mod book;
mod config;
mod entrant;
mod game;
pub(crate) mod machine;
mod openings;
mod pauses;
pub(crate) mod players;
mod results;
pub(crate) mod source;

use std::cell::RefCell;
use std::collections::HashSet;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use futures_util::{StreamExt, TryStreamExt, stream};
use kibitzer_rules::{ByColor, TimeControl};
use serde::Deserialize;
use serde_json::json;
use sha2::{Digest, Sha256};

use self::entrant::Entrant;
use self::game::Ended;
use self::openings::Opening;
use self::pauses::Pauses;
use self::players::Launch;
pub use self::results::Results;
use crate::fault::{ArenaCode, Fault};
use crate::referee::Work;
use crate::store::games;
use crate::table::{Fixture, GameId, Host, Table};
use crate::{Arena, Capacity, Standings};

/// Who plays whom, and how.
#[derive(Debug)]
pub struct Tournament {
    name: String,
    /// Otherwise it is called after its file, which may be renamed between runs.
    is_named: bool,
    format: Format,
    rounds: u32,
    concurrency: usize,
    clock: Option<TimeControl>,
    /// The rounds take them in turn.
    openings: Vec<Opening>,
    seed: u64,
    accuracy_nodes: u64,
    entrants: Vec<Entrant>,
    files: Vec<PathBuf>,
    warnings: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Format {
    #[default]
    #[serde(alias = "round_robin", alias = "round robin")]
    RoundRobin,
    /// The first player meets each of the others.
    Gauntlet,
}

/// A game of the schedule.
struct Pairing<'a> {
    fixture: Fixture,
    opening: &'a Opening,
    entrants: ByColor<&'a Entrant>,
}

/// What a running tournament has to tell.
#[derive(Debug)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Progress {
    /// Of `all` games, earlier runs have `played` some.
    Playing { played: usize, all: usize },
    /// The games' accuracy is being measured.
    Reviewing { all: usize },
    /// One more game has been played or reviewed.
    Advanced,
    /// A result, or what a player is waiting for.
    Note(String),
}

impl Format {
    fn pairings(self, players: usize) -> Vec<[usize; 2]> {
        let firsts = if let Self::Gauntlet = self { 0..1 } else { 0..players };
        firsts.flat_map(|first| (first + 1..players).map(move |second| [first, second])).collect()
    }
}

impl Tournament {
    /// What was skipped or mended in its book.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The files that it may need: its own, its book, and those that its players' commands name.
    pub fn files(&self) -> Vec<PathBuf> {
        let named = self.entrants.iter().filter_map(Entrant::launch).flat_map(Launch::files);
        self.files.iter().cloned().chain(named).collect()
    }

    /// Plays the games that `database` does not yet have in full. Dropping the future stops every
    /// player, and loses no move.
    pub async fn run(&self, database: &Path, report: &dyn Fn(Progress)) -> anyhow::Result<Results> {
        // Its paused games must not keep the others from being played.
        let capacity = Capacity { live_games: NonZeroU32::MAX, ..Capacity::default() };
        let opened = Arena::open(database, Host::Tournament, capacity)?;
        let arena = &opened.arena;
        let schedule = self.schedule();
        let before = finished(arena, &schedule).await?;
        report(Progress::Playing { played: before.iter().flatten().count(), all: schedule.len() });

        let pauses = RefCell::new(Pauses::default());
        let play = async |pairing: &Pairing| {
            if pauses.borrow().hold_up(pairing) {
                return Ok(());
            }
            match game::play(arena, pairing, self.clock, report).await {
                Ok(Ended::Finished(table)) => {
                    report(Progress::Note(result_line(&table)));
                    report(Progress::Advanced);
                }
                Ok(Ended::Paused { player, cause }) => pauses.borrow_mut().of_player(player, cause),
                Ok(Ended::Postponed { player, cause, is_first_turn }) => {
                    pauses.borrow_mut().of_position(pairing, player, cause, is_first_turn);
                }
                Err(fault) if fault.is(ArenaCode::Damaged) => {
                    pauses.borrow_mut().of_game(pairing, fault.message);
                }
                Err(fault) => return Err(fault),
            }
            Ok(())
        };
        let open = schedule.iter().zip(before).filter(|(_, id)| id.is_none());
        let open = stream::iter(open).map(|(pairing, _)| Ok(pairing));
        open.try_for_each_concurrent(self.concurrency, play).await?;

        let finished = Vec::from_iter(finished(arena, &schedule).await?.into_iter().flatten());
        self.review(arena, &finished, report).await?;
        let counted = HashSet::<_>::from_iter(finished.clone());
        let standings = move |db: &_| Standings::of(db, |id| counted.contains(&id), usize::MAX);
        Ok(Results {
            name: self.name.clone(),
            standings: arena.query(Work::Ratings, standings).await?,
            unfinished: schedule.len() - finished.len(),
            paused: pauses.take().causes,
            finished,
            database: database.into(),
        })
    }

    fn schedule(&self) -> Vec<Pairing<'_>> {
        let pairings = self.format.pairings(self.entrants.len());
        let both_ways =
            || pairings.iter().flat_map(|&[first, second]| [[first, second], [second, first]]);
        let rounds =
            (1..=self.rounds).zip(self.openings.iter().cycle()).flat_map(|(round, opening)| {
                both_ways().map(move |places| {
                    let [white, black] = places.map(|place| &self.entrants[place]);
                    let (start, players) =
                        (opening.start.position(), [&white.identity, &black.identity]);
                    let start = (start.fen(), start.is_chess960(), &opening.moves);
                    let name = self.is_named.then_some(&self.name);
                    let shape = json!([name, self.seed, self.clock, round, start, players]);
                    let key = hex::encode(&Sha256::digest(shape.to_string())[..16]);
                    let fixture = Fixture { tournament: self.name.clone(), round, key };
                    Pairing { fixture, opening, entrants: ByColor { white, black } }
                })
            });
        rounds.collect()
    }

    /// After the games, so that it takes no time from a player.
    async fn review(
        &self,
        arena: &Arena,
        ids: &[GameId],
        report: &dyn Fn(Progress),
    ) -> Result<(), Fault> {
        if self.accuracy_nodes == 0 {
            return Ok(());
        }
        report(Progress::Reviewing { all: ids.len() });
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let review = |&id| async move {
            arena
                .measure_accuracy(id, self.accuracy_nodes)
                .await
                .map(|()| report(Progress::Advanced))
        };
        stream::iter(ids).map(Ok).try_for_each_concurrent(cores, review).await
    }
}

/// For each pairing, its game if that is over.
async fn finished(arena: &Arena, schedule: &[Pairing<'_>]) -> Result<Vec<Option<GameId>>, Fault> {
    let keys = Vec::from_iter(schedule.iter().map(|pairing| pairing.fixture.key.clone()));
    let over = |(id, is_over): (_, bool)| is_over.then_some(id);
    let find = move |db: &_| {
        keys.iter().map(|key| Ok(games::by_fixture(db, key)?.and_then(over))).collect()
    };
    arena.query(Work::Listing, find).await
}

fn result_line(Table { id, terms, game, remark, .. }: &Table) -> String {
    let ending = game.outcome().map(|outcome| outcome.to_string()).unwrap_or_default();
    let remark = remark.as_ref().map(|remark| format!(" {remark}")).unwrap_or_default();
    format!("Game {id}: {} – {}. {ending}.{remark}", terms.seats.white.name, terms.seats.black.name)
}

#[cfg(test)]
mod tests;

//! Tournaments. Each game is stored under a key of all that shapes it, so a later run finds what
//! has been played, and a changed file replays only the games that it changes.

mod config;
mod entrant;
mod game;
mod openings;
mod pauses;
mod players;
mod source;

use std::cell::RefCell;
use std::collections::{BTreeMap, HashSet};
use std::{fmt, io};

use futures_util::{StreamExt, TryStreamExt, stream};
use kibitzer_rules::{ByColor, TimeControl};
use serde::{Deserialize, Serialize};
use serde_json::json;
use sha2::{Digest, Sha256};

use self::entrant::Entrant;
use self::game::Ended;
use self::openings::Opening;
use self::pauses::Pauses;
use crate::fault::{ArenaCode, Fault};
use crate::protocol::GameId;
use crate::referee::Work;
use crate::store::games;
use crate::table::{Fixture, Table};
use crate::{Arena, Standings};

/// Who plays whom, and how.
#[derive(Debug)]
pub struct Tournament {
    name: String,
    format: Format,
    concurrency: usize,
    clock: Option<TimeControl>,
    /// One for each round.
    openings: Vec<Opening>,
    seed: u64,
    accuracy_nodes: u64,
    entrants: Vec<Entrant>,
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

/// A tournament as far as it has been played. It prints and serialises as its standings.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Results {
    name: String,
    #[serde(flatten)]
    standings: Standings,
    unfinished: usize,
    /// Why each of these players or games cannot go on.
    paused: BTreeMap<String, String>,
    #[serde(skip)]
    finished: Vec<GameId>,
}

impl Format {
    fn pairings(self, players: usize) -> Vec<[usize; 2]> {
        let firsts = if let Self::Gauntlet = self { 0..1 } else { 0..players };
        firsts.flat_map(|first| (first + 1..players).map(move |second| [first, second])).collect()
    }
}

impl Tournament {
    /// Plays the games that are not yet finished. Dropping the future stops every player, and
    /// loses no move.
    pub async fn run(&self, arena: &Arena, report: &dyn Fn(Progress)) -> anyhow::Result<Results> {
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
        })
    }

    fn schedule(&self) -> Vec<Pairing<'_>> {
        let pairings = self.format.pairings(self.entrants.len());
        let both_ways =
            || pairings.iter().flat_map(|&[first, second]| [[first, second], [second, first]]);
        let rounds = (1..).zip(&self.openings).flat_map(|(round, opening)| {
            both_ways().map(move |places| {
                let [white, black] = places.map(|place| &self.entrants[place]);
                let (start, players) =
                    (opening.start.position(), [&white.identity, &black.identity]);
                let start = (start.fen(), start.is_chess960(), &opening.moves);
                let shape = json!([self.name, self.seed, self.clock, round, start, players]);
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

impl Results {
    /// Each player or game that waits for a later run, with the cause.
    pub fn pauses(&self) -> impl Iterator<Item = (&str, &str)> {
        self.paused.iter().map(|(player, cause)| (player.as_str(), cause.as_str()))
    }

    /// Writes the standings, a row for each player.
    pub fn write_csv(&self, file: impl io::Write) -> anyhow::Result<()> {
        Ok(self.standings.write_csv(file)?)
    }

    /// Writes the finished games, in the order of the schedule.
    pub async fn write_pgn(&self, arena: &Arena, mut file: impl io::Write) -> anyhow::Result<()> {
        for &id in &self.finished {
            write!(file, "{}", arena.table(id).await?.to_record()?)?;
        }
        Ok(file.flush()?)
    }
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n\n{}", self.name, self.standings)
    }
}

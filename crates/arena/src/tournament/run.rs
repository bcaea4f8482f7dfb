//! One run of a tournament: the games that are still to be played, and then the standings.

use std::cell::RefCell;
use std::collections::HashSet;
use std::num::NonZeroU32;
use std::path::Path;
use std::time::Duration;

use anyhow::Context;
use futures_util::{StreamExt, TryStreamExt, stream};

use super::claim::Claims;
use super::entrant::{Entrant, Kind};
use super::pauses::Pauses;
use super::play::{self, Ended};
use super::players::timed;
use super::progress::Progress;
use super::results::Results;
use super::schedule::Pairing;
use super::settings::Tournament;
use crate::error::{ApiError, ArenaCode};
use crate::game::{ArenaGame, GameId, Host};
use crate::referee::Work;
use crate::store::Store;
use crate::{Arena, Capacity, Standings};

/// How often the games that another run has are looked at.
const WAIT_FOR_OTHER_RUN: Duration = Duration::from_millis(200);

struct Run<'a> {
    tournament: &'a Tournament,
    arena: &'a Arena,
    claims: Claims,
    pauses: RefCell<Pauses>,
    report: &'a dyn Fn(Progress),
}

impl Tournament {
    /// Plays the games that `database` does not yet have in full. Runs that overlap share them
    /// out. Dropping the future stops every player, and loses no move.
    pub async fn run(&self, database: &Path, report: &dyn Fn(Progress)) -> anyhow::Result<Results> {
        // Its paused games must not keep the others from being played.
        let capacity = Capacity { live_games: NonZeroU32::MAX, ..Capacity::default() };
        let opened = Arena::open(database, Host::Tournament, capacity)?;
        let (arena, claims) = (&opened.arena, Claims::beside(database)?);
        let run = Run { tournament: self, arena, claims, pauses: RefCell::default(), report };
        let schedule = self.schedule();
        run.adopt(&schedule).await?;

        let before = run.finished(&schedule).await?;
        report(Progress::Playing { played: before.iter().flatten().count(), all: schedule.len() });
        let open = schedule.iter().zip(before).filter(|(_, id)| id.is_none());
        run.play_all(open.map(|(pairing, _)| pairing).collect()).await?;

        let finished = Vec::from_iter(run.finished(&schedule).await?.into_iter().flatten());
        run.review(&finished).await?;
        let counted = HashSet::<_>::from_iter(finished.clone());
        let standings =
            move |store: &Store| Standings::of(store, |id| counted.contains(&id), usize::MAX);
        Ok(Results {
            name: self.name.clone(),
            standings: arena.query(Work::Ratings, standings).await?,
            unfinished: schedule.len() - finished.len(),
            paused: run.pauses.take().causes,
            finished,
            database: database.into(),
        })
    }
}

impl Run<'_> {
    async fn adopt(&self, schedule: &[Pairing<'_>]) -> Result<(), ApiError> {
        if !self.arena.query(Work::Listing, Store::has_former_keys).await? {
            return Ok(());
        }
        // Version 1 let an engine play with options that it ignored.
        let mut misfits = HashSet::new();
        for Entrant { kind, timeout, seat, .. } in &self.tournament.entrants {
            if let Kind::Uci(engine) = kind
                && !matches!(timed(*timeout, engine.start(false)).await.0, Some(Ok(_)))
            {
                misfits.insert(&seat.name);
            }
        }
        let fits = |it: &&Pairing| {
            [it.entrants.white, it.entrants.black].iter().all(|it| !misfits.contains(&it.seat.name))
        };
        let games =
            Vec::from_iter(schedule.iter().filter(fits).map(|it| self.tournament.adoption(it)));
        let adopted = self
            .arena
            .write(move |writer| Ok(games.iter().try_for_each(|game| writer.store.adopt(game))?));
        adopted.await
    }

    /// For each pairing, its game if that is over.
    async fn finished(&self, schedule: &[Pairing<'_>]) -> Result<Vec<Option<GameId>>, ApiError> {
        let keys = Vec::from_iter(schedule.iter().map(|pairing| pairing.slot.key.clone()));
        let over = |(id, is_over): (_, bool)| is_over.then_some(id);
        let find = move |store: &Store| {
            keys.iter().map(|key| Ok(store.game_in_slot(key)?.and_then(over))).collect()
        };
        self.arena.query(Work::Listing, find).await
    }

    /// Waits for the games that another run has, and takes up those that it leaves unfinished.
    async fn play_all(&self, open: Vec<&Pairing<'_>>) -> anyhow::Result<()> {
        let mut held = self.play_unclaimed(open).await?;
        if !held.is_empty() {
            let note =
                format!("Waiting for another run, which is playing {} of the games.", held.len());
            (self.report)(Progress::Note(note));
        }
        while !held.is_empty() {
            tokio::time::sleep(WAIT_FOR_OTHER_RUN).await;
            held = self.play_unclaimed(held).await?;
        }
        Ok(())
    }

    /// Returns the games that another run has.
    async fn play_unclaimed<'a>(
        &self,
        open: Vec<&'a Pairing<'a>>,
    ) -> anyhow::Result<Vec<&'a Pairing<'a>>> {
        let held = RefCell::new(Vec::new());
        let play = async |pairing: &'a Pairing<'a>| {
            if self.pauses.borrow().hold_up(pairing) {
                return Ok(());
            }
            let claim = self.claims.take(&pairing.slot.key);
            match claim.context("cannot lock a game, in a folder beside the database")? {
                Some(claim) if self.play(pairing).await? => claim.finish(),
                Some(_) => {}
                None => held.borrow_mut().push(pairing),
            }
            anyhow::Ok(())
        };
        stream::iter(open)
            .map(Ok)
            .try_for_each_concurrent(self.tournament.concurrency, play)
            .await?;
        Ok(held.take())
    }

    /// Whether the game came to its end.
    async fn play(&self, pairing: &Pairing<'_>) -> Result<bool, ApiError> {
        let ended = play::game(self.arena, pairing, self.tournament.clock, self.report).await;
        let mut pauses = self.pauses.borrow_mut();
        match ended {
            Ok(Ended::Finished(game)) => {
                (self.report)(Progress::Note(result_line(&game)));
                (self.report)(Progress::Finished(Box::new(game.to_record()?)));
                (self.report)(Progress::Advanced);
                return Ok(true);
            }
            Ok(Ended::Paused { player, cause }) => pauses.of_player(player, cause),
            Ok(Ended::Postponed { player, cause, is_first_turn }) => {
                pauses.of_position(pairing, player, cause, is_first_turn);
            }
            Err(error) if error.is(ArenaCode::Damaged) => pauses.of_game(pairing, error.message),
            Err(error) => return Err(error),
        }
        Ok(false)
    }

    /// After the games, so that it takes no time from a player.
    async fn review(&self, ids: &[GameId]) -> Result<(), ApiError> {
        let nodes = self.tournament.accuracy_nodes;
        if nodes == 0 {
            return Ok(());
        }
        (self.report)(Progress::Reviewing { all: ids.len() });
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let review = |&id| async move {
            self.arena.measure_accuracy(id, nodes).await.map(|()| (self.report)(Progress::Advanced))
        };
        stream::iter(ids).map(Ok).try_for_each_concurrent(cores, review).await
    }
}

fn result_line(ArenaGame { id, terms, chess, remark, .. }: &ArenaGame) -> String {
    let ending = chess.outcome().map(|outcome| outcome.to_string()).unwrap_or_default();
    let remark = remark.as_ref().map(|remark| format!(" {remark}")).unwrap_or_default();
    format!("Game {id}: {} – {}. {ending}.{remark}", terms.seats.white.name, terms.seats.black.name)
}

//! One run of a tournament: the games that are still to be played, and then the results.

use std::cell::RefCell;
use std::collections::HashSet;
use std::future::pending;
use std::num::NonZeroU32;
use std::path::Path;
use std::time::Duration;

use anyhow::Context;
use futures_util::{StreamExt, TryStreamExt, stream};
use tokio_util::sync::CancellationToken;

use super::budget::Spending;
use super::claim::{Claim, Claims};
use super::entrant::{Entrant, Kind};
use super::pairs::Pairs;
use super::pauses::Pauses;
use super::play::{self, Ended};
use super::players::{Venue, timed};
use super::progress::Progress;
use super::results::{Results, Stop};
use super::schedule::{Pairing, Stored};
use super::settings::Tournament;
use crate::error::{ApiError, ArenaCode};
use crate::game::{ArenaGame, Host};
use crate::ratings::dollars;
use crate::referee::{Work, Writer};
use crate::store::{Charge, Store};
use crate::{Arena, Capacity};

/// How often the games that another run has are looked at.
const WAIT_FOR_OTHER_RUN: Duration = Duration::from_millis(200);

struct Run<'a> {
    tournament: &'a Tournament,
    database: &'a Path,
    schedule: &'a [Pairing<'a>],
    venue: Venue<'a>,
    claims: Claims,
    pauses: RefCell<Pauses>,
    /// While a sequential test goes on.
    pairs: RefCell<Option<Pairs>>,
}

impl Tournament {
    /// Plays the games that `database` does not yet have in full. Runs that overlap share them
    /// out. Dropping the future stops every player, and loses no move.
    pub async fn run(&self, database: &Path, report: &dyn Fn(Progress)) -> anyhow::Result<Results> {
        self.run_until(database, report, pending()).await
    }

    /// The same until `stop` is ready. The run then waits only for the replies that models are
    /// writing, since those are paid for, and returns the results so far.
    pub async fn run_until(
        &self,
        database: &Path,
        report: &dyn Fn(Progress),
        stop: impl Future<Output = ()>,
    ) -> anyhow::Result<Results> {
        // Its paused games must not keep the others from being played.
        let capacity = Capacity { live_games: NonZeroU32::MAX, ..Capacity::default() };
        let opened = Arena::open(database, Host::Tournament, capacity)?;
        let (arena, spending) = (&opened.arena, Spending::new(self.budget));
        let run = Run {
            tournament: self,
            database,
            schedule: &self.schedule(),
            venue: Venue { arena, spending, stop: CancellationToken::new(), report },
            claims: Claims::beside(database)?,
            pauses: RefCell::default(),
            pairs: RefCell::default(),
        };
        let stopping = async {
            stop.await;
            run.venue.stop.cancel();
            report(Progress::Stopping { replies: run.venue.spending.under_way() });
            pending().await
        };
        tokio::select! {
            biased;
            never = stopping => never,
            results = run.whole() => results,
        }
    }
}

impl Run<'_> {
    async fn whole(&self) -> anyhow::Result<Results> {
        let Self { tournament, schedule, venue: Venue { stop, spending, report, .. }, .. } = self;
        let _alone = stop.run_until_cancelled(self.wait_until_alone()).await.transpose()?;
        stop.run_until_cancelled(self.adopt()).await.transpose()?;
        let stored = self.stored().await?;
        self.count_spending(&stored).await?;
        if tournament.sprt.is_some() {
            let pairs =
                Pairs::stored(tournament, schedule, &stored, &Store::reader(self.database)?);
            self.pairs.replace(pairs?);
        }
        let open = schedule.iter().zip(&stored).filter(|(_, it)| !it.is_some_and(|it| it.is_over));
        let mut open = Vec::from_iter(open.map(|(pairing, _)| pairing));
        let played = schedule.len() - open.len();
        open.retain(|pairing| !self.is_needless(pairing));
        report(Progress::Playing { played, all: played + open.len() });
        self.play_all(open).await?;

        report(Progress::Played);
        let stored = self.stored().await?;
        stop.run_until_cancelled(self.review(&stored)).await.transpose()?;
        let stop = match spending.shortfall().zip(tournament.budget) {
            _ if stop.is_cancelled() => Some(Stop::Interrupted),
            stop => stop.map(|(next_request, budget)| Stop::Budget {
                budget,
                spent: spending.spent(),
                next_request,
            }),
        };
        let paused = self.pauses.take().causes;
        Results::gather(tournament, (schedule, &stored), self.database, paused, stop)
    }

    /// A budget and a sequential test have to see every game, so such runs take turns.
    async fn wait_until_alone(&self) -> anyhow::Result<Vec<Claim>> {
        let (mut claims, mut has_said) = (Vec::new(), false);
        for key in self.tournament.exclusive_keys() {
            claims.push(loop {
                if let Some(claim) = self.claim(&key)? {
                    break claim;
                }
                if !std::mem::replace(&mut has_said, true) {
                    self.note("Waiting for another run, which has the same budget or SPRT.".into());
                }
                tokio::time::sleep(WAIT_FOR_OTHER_RUN).await;
            });
        }
        Ok(claims)
    }

    async fn adopt(&self) -> Result<(), ApiError> {
        let arena = self.venue.arena;
        if !arena.query(Work::Listing, Store::has_former_keys).await? {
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
        let fits = |it: &&Pairing| it.players().all(|(_, it)| !misfits.contains(&it.seat.name));
        let games = self.schedule.iter().filter(fits).filter_map(|it| self.tournament.adoption(it));
        let games = Vec::from_iter(games);
        let adopt = move |writer: &mut Writer| {
            Ok(games.iter().try_for_each(|game| writer.store.adopt(game))?)
        };
        arena.write(adopt).await
    }

    /// For each pairing, its game if that has begun.
    async fn stored(&self) -> Result<Vec<Option<Stored>>, ApiError> {
        let keys = Vec::from_iter(self.schedule.iter().map(|pairing| pairing.slot.key.clone()));
        let stored = |(id, is_over)| Stored { id, is_over };
        let find = move |store: &Store| {
            keys.iter().map(|key| Ok(store.game_in_slot(key)?.map(stored))).collect()
        };
        self.venue.arena.query(Work::Listing, find).await
    }

    /// What earlier runs have spent, by today's prices where no provider stated it.
    async fn count_spending(&self, stored: &[Option<Stored>]) -> Result<(), ApiError> {
        let (Venue { arena, spending, .. }, mut seats) = (&self.venue, Vec::new());
        for (pairing, Stored { id, .. }) in Stored::beside(self.schedule, stored) {
            for (color, Entrant { seat, kind, .. }) in pairing.players() {
                if let Kind::Model(model) = kind {
                    seats.push((seat.name.clone(), (id, color), model.prices));
                }
            }
        }
        let reprice = move |writer: &mut Writer| {
            let mut all = Vec::new();
            for (name, seat, prices) in seats {
                all.push((name, writer.store.reprice(seat, |tokens| prices?.cost(tokens))?));
            }
            Ok(all)
        };
        for (name, charges) in arena.write(reprice).await? {
            charges.into_iter().for_each(|charge| spending.add(&name, charge));
        }

        // An edit of the file must not begin the budget anew.
        let name = self.tournament.name.clone();
        let mut earlier = arena.query(Work::Listing, move |store| store.spending_of(&name)).await?;
        let scheduled: HashSet<_> = stored.iter().flatten().map(|it| it.id).collect();
        earlier.retain(|(id, ..)| !scheduled.contains(id));
        let (requests, cost) =
            earlier.iter().fold((0, 0.0), |sums, it| (sums.0 + it.1, sums.1 + it.2));
        spending.add("", Charge::AtMost(cost));
        if requests > 0 {
            let counted = self.tournament.budget.map(|_| {
                format!(
                    " Their {} counts against the budget, unless you set another `name`.",
                    dollars(cost)
                )
            });
            self.note(format!(
                "Requests that this tournament made with other settings: {requests}. They stay in the \
                 database, and are not in these results.{}",
                counted.unwrap_or_default()
            ));
        }
        Ok(())
    }

    /// Waits for the games that another run has, and takes up those that it leaves unfinished.
    async fn play_all(&self, open: Vec<&Pairing<'_>>) -> anyhow::Result<()> {
        let mut held = self.play_unclaimed(open).await?;
        if !held.is_empty() {
            let count = held.len();
            self.note(format!("Waiting for another run, which is playing {count} of the games."));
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
            if !self.may_begin(pairing) {
                return Ok(());
            }
            match self.claim(&pairing.slot.key)? {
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

    /// Whether it is a game of a sequential test that has its verdict.
    fn is_needless(&self, pairing: &Pairing) -> bool {
        pairing.puzzle.is_none() && self.pairs.borrow().as_ref().is_some_and(Pairs::is_decided)
    }

    fn may_begin(&self, pairing: &Pairing) -> bool {
        let Venue { stop, spending, .. } = &self.venue;
        let is_denied = |(_, it): (_, &Entrant)| spending.has_denied(&it.seat.name);
        !(stop.is_cancelled()
            || self.is_needless(pairing)
            || pairing.players().any(is_denied)
            || self.pauses.borrow().hold_up(pairing))
    }

    /// Whether the game came to its end.
    async fn play(&self, pairing: &Pairing<'_>) -> Result<bool, ApiError> {
        let ended = play::game(&self.venue, self.tournament, pairing).await;
        let (mut pauses, report) = (self.pauses.borrow_mut(), self.venue.report);
        match ended {
            Ok(Ended::Finished(game)) => {
                self.note(result_line(pairing, &game));
                report(Progress::Finished(Box::new(game.to_record()?)));
                report(Progress::Advanced);
                self.count_in_test(pairing, Some(&game));
                return Ok(true);
            }
            Ok(Ended::Stopped) => return Ok(false),
            Ok(Ended::Paused { player, cause }) => pauses.of_player(player, cause),
            Ok(Ended::Postponed { player, cause, is_first_turn }) => {
                pauses.of_position(pairing, player, cause, is_first_turn);
            }
            Err(error) if error.is(ArenaCode::Damaged) => pauses.of_game(pairing, error.message),
            Err(error) => return Err(error),
        }
        self.count_in_test(pairing, None);
        Ok(false)
    }

    /// Without a game, its round is passed over.
    fn count_in_test(&self, pairing: &Pairing, game: Option<&ArenaGame>) {
        if let Some(pairs) = &mut *self.pairs.borrow_mut()
            && pairs.add(pairing, game)
        {
            pairs.result().into_iter().for_each(|it| (self.venue.report)(Progress::Paired(it)));
        }
    }

    /// After the games, so that it takes no time from a player.
    async fn review(&self, stored: &[Option<Stored>]) -> anyhow::Result<()> {
        let (nodes, Venue { arena, report, .. }) = (self.tournament.accuracy_nodes, &self.venue);
        if nodes == 0 {
            return Ok(());
        }
        let (store, mut ids) = (Store::reader(self.database)?, Vec::new());
        for (pairing, Stored { id, is_over }) in Stored::beside(self.schedule, stored) {
            // A solved puzzle teaches nothing, but each of a model's moves gets its verdict.
            let is_solved =
                |it: &ArenaGame| pairing.puzzle.is_some_and(|puzzle| puzzle.is_solved(it));
            match store.load_game(id) {
                Ok(game) if is_over && !is_solved(&game) || store.has_requests(id)? => ids.push(id),
                Err(error) if !error.is(ArenaCode::Damaged) => return Err(error.into()),
                _ => {}
            }
        }
        report(Progress::Reviewing { all: ids.len() });
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let review = async |id| arena.review(id, nodes).await.map(|()| report(Progress::Advanced));
        Ok(stream::iter(ids).map(Ok).try_for_each_concurrent(cores, review).await?)
    }

    fn claim(&self, key: &str) -> anyhow::Result<Option<Claim>> {
        self.claims.take(key).context("cannot lock a game, in a folder beside the database")
    }

    fn note(&self, text: String) {
        (self.venue.report)(Progress::Note(text));
    }
}

fn result_line(pairing: &Pairing, game: &ArenaGame) -> String {
    let ArenaGame { id, terms, chess, remark, .. } = game;
    let remark = remark.as_ref().map(|remark| format!(" {remark}")).unwrap_or_default();
    match pairing.puzzle {
        Some(puzzle) if puzzle.is_solved(game) => format!("{}: solved.", pairing.title()),
        Some(_) => format!("{}: failed.{remark}", pairing.title()),
        None => {
            let ending = chess.outcome().map(|outcome| outcome.to_string()).unwrap_or_default();
            let (white, black) = (&terms.seats.white.name, &terms.seats.black.name);
            format!("Game {id}: {white} – {black}. {ending}.{remark}")
        }
    }
}

//! The kinds of player, each for the length of one game.

mod endpoint;
#[cfg(unix)]
mod group;
mod model;
mod outage;
mod process;
mod program;
mod prompts;
mod proxy;
pub mod reply;
mod stopwatch;
mod uci;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;
use std::time::Duration;

use kibitzer_rules::Color;

pub use self::endpoint::Endpoint;
use self::model::Conversation;
pub use self::model::Model;
pub use self::process::Launch;
use self::process::Process;
pub use self::prompts::Prompts;
use self::stopwatch::timed;
pub use self::uci::UciEngine;
use super::Progress;
use super::entrant::{Entrant, Kind};
use crate::Arena;
use crate::fault::Fault;
use crate::protocol::View;
use crate::table::{Action, Table};

/// What a player is asked.
pub struct Turn<'a> {
    pub arena: &'a Arena,
    pub table: &'a Arc<Table>,
    pub color: Color,
    /// Of its last answer in this turn.
    pub refusal: Option<&'a Fault>,
    pub report: &'a dyn Fn(Progress),
}

#[derive(Debug)]
pub enum Answer {
    Actions(Vec<Action>),
    /// A program's line that is no action, which counts as an illegal move.
    Babble {
        text: String,
        why: String,
    },
    /// Why a model's reply gives no action. It is asked again.
    FormatFailure(String),
}

#[derive(Debug)]
pub enum Trouble {
    /// The player's own, as what it did: "exited with status 1".
    Loses(String),
    /// An outage, or a mistake in its settings.
    Pauses(String),
    /// An outage that may come of this position alone, such as a content filter's.
    Postpones(String),
    Arena(Fault),
}

pub struct Player<'a> {
    entrant: &'a Entrant,
    /// Started for its first turn.
    process: Option<Process>,
    conversation: Conversation,
}

impl<'a> Player<'a> {
    pub fn new(entrant: &'a Entrant) -> Self {
        Self { entrant, process: None, conversation: Conversation::default() }
    }

    /// Its answer, and the milliseconds that its clock is charged.
    pub async fn answer(&mut self, turn: &Turn<'_>) -> (Result<Answer, Trouble>, u64) {
        if let Kind::Model(model) = &self.entrant.kind {
            return self.conversation.answer(model, turn).await;
        }
        if let Err(trouble) = self.start(turn).await {
            return (Err(trouble), 0);
        }
        let left = turn.table.game.time_left(turn.table.time).map(|left| left[turn.color]);
        let allowed = left.map_or(self.entrant.timeout, Duration::from_millis);
        match timed(allowed, self.think(turn)).await {
            (Some(answer), spent) => (answer, spent.as_millis() as u64),
            // With a clock, its flag falls first.
            (None, _) => {
                let deed = format!(
                    "gave no answer in {allowed:?} (an answer is a whole line, and flushed)"
                );
                (Err(Trouble::Loses(deed)), left.unwrap_or(0))
            }
        }
    }

    /// Tells a process that the game is over, and gives it a moment to end by itself.
    pub async fn leave(self, view: View) {
        let is_engine = matches!(self.entrant.kind, Kind::Uci(_));
        if let Some(process) = self.process {
            process.end(&if is_engine { "quit".into() } else { program::line(&view, None) }).await;
        }
    }

    async fn start(&mut self, turn: &Turn<'_>) -> Result<(), Trouble> {
        let Entrant { kind, timeout, version, .. } = self.entrant;
        if self.process.is_some() {
            return Ok(());
        }
        version.ensure_unchanged().map_err(Trouble::Pauses)?;
        match kind {
            Kind::Program(launch) => self.process = Some(launch.start()?),
            Kind::Uci(engine) => {
                let started = engine.start(turn.table.game.position().is_chess960());
                let silent = || Trouble::Loses(format!("let {timeout:?} pass"));
                let (started, _) = timed(*timeout, started).await;
                // It has seen no position yet, so no other game would fare better.
                let unstarted = |trouble| match trouble {
                    Trouble::Loses(deed) => {
                        Trouble::Pauses(format!("it did not start as a UCI engine, but {deed}"))
                    }
                    Trouble::Postpones(cause) => Trouble::Pauses(cause),
                    other => other,
                };
                self.process = Some(started.unwrap_or_else(|| Err(silent())).map_err(unstarted)?);
            }
            _ => {}
        }
        Ok(())
    }

    async fn think(&mut self, turn: &Turn<'_>) -> Result<Answer, Trouble> {
        let Turn { arena, table, color, .. } = *turn;
        let key = table.terms.fixture.as_ref().map(|fixture| &fixture.key);
        let seed = BuildHasherDefault::<DefaultHasher>::new().hash_one((key, table.ply()));
        match (&self.entrant.kind, &mut self.process) {
            (Kind::Uci(engine), Some(process)) => engine.think(process, table).await,
            (_, Some(process)) => program::think(process, turn).await,
            (&Kind::Level(level), _) => arena
                .consult(table, color, level, seed)
                .await
                .map(Answer::Actions)
                .map_err(Trouble::Arena),
            _ => {
                let (position, moves) =
                    (table.game.position(), table.game.position().legal_moves());
                let mv = moves[fastrand::Rng::with_seed(seed).usize(..moves.len())];
                Ok(Answer::Actions(vec![Action::playing(position.uci(mv))]))
            }
        }
    }
}

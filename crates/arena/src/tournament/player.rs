//! An entrant at its seat, for the length of one game.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Duration;

use super::entrant::{Entrant, Kind};
use super::players::{Answer, Conversation, PlayerError, Process, Turn, program, timed};
use crate::protocol::View;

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
    pub async fn answer(&mut self, turn: &Turn<'_>) -> (Result<Answer, PlayerError>, u64) {
        if let Kind::Model(model) = &self.entrant.kind {
            return self.conversation.answer(model, turn).await;
        }
        // Unlike a model's, these answers cost nothing, so a stop does not wait for them.
        let answer = turn.venue.stop.run_until_cancelled(self.answer_here(turn)).await;
        answer.unwrap_or((Err(PlayerError::Stops), 0))
    }

    async fn answer_here(&mut self, turn: &Turn<'_>) -> (Result<Answer, PlayerError>, u64) {
        if let Err(error) = self.start(turn).await {
            return (Err(error), 0);
        }
        let left = turn.game.chess.time_left(turn.game.time).map(|left| left[turn.color]);
        let allowed = left.map_or(self.entrant.timeout, Duration::from_millis);
        match timed(allowed, self.think(turn)).await {
            (Some(mut answer), spent) => {
                let spent = spent.as_millis() as u64;
                if let Ok(Answer::Searched { search, .. }) = &mut answer {
                    search.ms = spent;
                }
                (answer, spent)
            }
            // With a clock, its flag falls first.
            (None, _) => {
                let deed = format!(
                    "gave no answer in {allowed:?} (an answer is a whole line, and flushed)"
                );
                (Err(PlayerError::Loses(deed)), left.unwrap_or(0))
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

    async fn start(&mut self, turn: &Turn<'_>) -> Result<(), PlayerError> {
        let Entrant { kind, timeout, version, .. } = self.entrant;
        if self.process.is_some() {
            return Ok(());
        }
        version.ensure_unchanged().map_err(PlayerError::Pauses)?;
        match kind {
            Kind::Program(command_line) => self.process = Some(command_line.start()?),
            Kind::Uci(engine) => {
                let started = engine.start(turn.game.chess.position().is_chess960());
                let silent = || PlayerError::Loses(format!("let {timeout:?} pass"));
                let (started, _) = timed(*timeout, started).await;
                // It has seen no position yet, so no other game would fare better.
                let unstarted = |error| match error {
                    PlayerError::Loses(deed) => {
                        PlayerError::Pauses(format!("it did not start as a UCI engine, but {deed}"))
                    }
                    PlayerError::Postpones(cause) => PlayerError::Pauses(cause),
                    other => other,
                };
                self.process = Some(started.unwrap_or_else(|| Err(silent())).map_err(unstarted)?);
            }
            _ => {}
        }
        Ok(())
    }

    async fn think(&mut self, turn: &Turn<'_>) -> Result<Answer, PlayerError> {
        let Turn { venue, game, color, .. } = *turn;
        let key = game.terms.slot.as_ref().map(|slot| &slot.key);
        let seed = BuildHasherDefault::<DefaultHasher>::new().hash_one((key, game.ply()));
        match (&self.entrant.kind, &mut self.process) {
            (Kind::Uci(engine), Some(process)) => match engine.think(process, game).await {
                // Some check an option, such as a network's file, only at their first search.
                Err(PlayerError::Loses(deed)) if !game.have_both_moved() => {
                    Err(PlayerError::Postpones(format!("the engine {deed} before its first move")))
                }
                answer => answer,
            },
            (_, Some(process)) => program::think(process, turn).await,
            (&Kind::Bot(bot), _) => {
                let actions = venue.arena.ask_bot(game, color, bot, seed).await;
                actions.map(Answer::Actions).map_err(PlayerError::Arena)
            }
            _ => unreachable!("a process has been started, and a model is asked apart"),
        }
    }
}

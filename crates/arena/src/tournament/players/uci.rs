//! A UCI engine.

use kibitzer_players::uci::client::{self, Question, Setting};
use kibitzer_rules::pgn::Eval;

use super::process::{CommandLine, Process};
use super::turn::{Answer, PlayerError};
use crate::game::{ArenaGame, Search};

/// Without a clock, unless the file says otherwise.
const USUAL_GO: &str = "movetime 100";

#[derive(Debug)]
pub struct UciEngine {
    pub command_line: CommandLine,
    pub options: Vec<Setting>,
    /// The words after `go`, beside the clock's.
    pub go: Option<String>,
    /// Where the file gives the options.
    pub place: String,
}

impl UciEngine {
    pub async fn start(&self, is_chess960: bool) -> Result<Process, PlayerError> {
        let mut process = self.command_line.start()?;
        let mut options = self.options.clone();
        options.extend(is_chess960.then(|| ("UCI_Chess960".into(), "true".into())));
        let commands = ask(&mut process, client::greeting(&options)).await?.commands();
        let misfit = |cause| PlayerError::Pauses(format!("{}: {cause}", self.place));
        ask(&mut process, client::new_game(&commands.map_err(misfit)?)).await?;
        Ok(process)
    }

    pub async fn think(
        &self,
        process: &mut Process,
        game: &ArenaGame,
    ) -> Result<Answer, PlayerError> {
        let clock = game.chess.time_left(game.time).zip(game.terms.clock);
        let clock = clock.map(|(left, control)| {
            client::clock_limits([left.white, left.black], control.increment_ms)
        });
        let limits = Vec::from_iter(clock.iter().chain(&self.go).map(String::as_str)).join(" ");
        let limits = if limits.is_empty() { USUAL_GO } else { &limits };
        let found = ask(process, client::search(&game.chess, limits)).await?;
        let (cp, mate) = match found.score {
            Some(Eval::Centipawns(cp)) => (Some(cp), None),
            Some(Eval::Mate(moves)) => (None, Some(moves)),
            None => (None, None),
        };
        // The caller holds the watch.
        Ok(Answer::Searched {
            text: found.mv,
            search: Search { cp, mate, depth: found.depth, ms: 0 },
        })
    }
}

async fn ask<T>(process: &mut Process, mut question: Question<T>) -> Result<T, PlayerError> {
    process.send(&question.text).await?;
    while !question.read_line(&process.receive().await?) {}
    Ok(question.answer)
}

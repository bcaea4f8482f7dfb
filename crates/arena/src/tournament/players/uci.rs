//! A UCI engine.

use kibitzer_matchplay::uci::{self, Question, Setting};

use super::process::{Launch, Process};
use super::{Answer, Trouble};
use crate::table::{Action, Table};

/// Without a clock, unless the file says otherwise.
const USUAL_GO: &str = "movetime 100";

#[derive(Debug)]
pub struct UciEngine {
    pub launch: Launch,
    pub options: Vec<Setting>,
    /// The words after `go`, beside the clock's.
    pub go: Option<String>,
    /// Where the file gives the options.
    pub place: String,
}

impl UciEngine {
    pub async fn start(&self, is_chess960: bool) -> Result<Process, Trouble> {
        let mut process = self.launch.start()?;
        let mut options = self.options.clone();
        options.extend(is_chess960.then(|| ("UCI_Chess960".into(), "true".into())));
        let commands = ask(&mut process, uci::greeting(&options)).await?.commands();
        let misfit = |cause| Trouble::Pauses(format!("{}: {cause}", self.place));
        ask(&mut process, uci::new_game(&commands.map_err(misfit)?)).await?;
        Ok(process)
    }

    pub async fn think(&self, process: &mut Process, table: &Table) -> Result<Answer, Trouble> {
        let clock = table.game.time_left(table.time).zip(table.terms.clock);
        let clock = clock.map(|(left, control)| {
            uci::clock_limits([left.white, left.black], control.increment_ms)
        });
        let limits = Vec::from_iter(clock.iter().chain(&self.go).map(String::as_str)).join(" ");
        let limits = if limits.is_empty() { USUAL_GO } else { &limits };
        let search = ask(process, uci::search(&table.game, limits)).await?;
        Ok(Answer::Actions(vec![Action::playing(search.mv)]))
    }
}

async fn ask<T>(process: &mut Process, mut question: Question<T>) -> Result<T, Trouble> {
    process.send(&question.text).await?;
    while !question.hear(&process.receive().await?) {}
    Ok(question.answer)
}

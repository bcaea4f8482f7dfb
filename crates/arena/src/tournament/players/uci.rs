//! A UCI engine.

use std::fmt::Write;

use super::process::{Launch, Process};
use super::{Answer, Trouble};
use crate::table::{Action, Table};

/// Without a clock, unless the file says otherwise.
const USUAL_GO: &str = "movetime 100";

#[derive(Debug)]
pub struct UciEngine {
    pub launch: Launch,
    pub options: Vec<(String, String)>,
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

        // Only the lines for these are kept, as an engine may write any number.
        let headings = Vec::from_iter(
            options.iter().map(|(name, _)| format!("option name {} type ", name.to_lowercase())),
        );
        let mut kinds = vec![None; options.len()];
        let hear = |line: &str| {
            let line = line.to_lowercase();
            for (kind, heading) in kinds.iter_mut().zip(&headings) {
                *kind = kind.take().or_else(|| line.strip_prefix(heading).map(String::from));
            }
        };
        ask(&mut process, "uci", "uciok", hear).await?;
        let mut declared = options.iter().zip(kinds);
        if let Some(cause) = declared.find_map(|((name, value), kind)| misfit(kind, name, value)) {
            return Err(Trouble::Pauses(format!("{}: {cause}", self.place)));
        }
        for (name, value) in &options {
            process.send(&format!("setoption name {name} value {value}")).await?;
        }
        ask(&mut process, "ucinewgame\nisready", "readyok", |_| {}).await?;
        Ok(process)
    }

    pub async fn think(&self, process: &mut Process, table: &Table) -> Result<Answer, Trouble> {
        let (game, start) = (&table.game, table.game.start().position());
        let mut text = format!("position fen {}", start.fen());
        for (ply, played) in game.moves().iter().enumerate() {
            let _ =
                write!(text, "{} {}", if ply == 0 { " moves" } else { "" }, start.uci(played.mv));
        }
        let clock = game.time_left(table.time).zip(table.terms.clock).map(|(left, control)| {
            format!(
                "wtime {} btime {} winc {2} binc {2}",
                left.white, left.black, control.increment_ms
            )
        });
        let limits = Vec::from_iter(clock.iter().chain(&self.go).map(String::as_str)).join(" ");
        let _ = write!(text, "\ngo {}", if limits.is_empty() { USUAL_GO } else { &limits });

        let line = ask(process, &text, "bestmove", |_| {}).await?;
        Ok(Answer::Actions(vec![Action::playing(
            line.split_whitespace().nth(1).unwrap_or_default(),
        )]))
    }
}

/// An engine ignores a setting that it cannot take, and would be rated as something it is not.
fn misfit(kind: Option<String>, name: &str, value: &str) -> Option<String> {
    let Some(kind) = kind else {
        return Some(format!("the engine has no option {name:?}"));
    };
    let bound = |key| kind.split_whitespace().skip_while(|&word| word != key).nth(1)?.parse().ok();
    let (least, most): (i64, i64) = (bound("min")?, bound("max")?);
    let fits = value.parse().is_ok_and(|value| (least..=most).contains(&value));
    (!fits).then(|| format!("the engine's {name} goes from {least} to {most}"))
}

/// Returns the line that begins with the word `end`, and lets `hear` read those before it.
async fn ask(
    process: &mut Process,
    text: &str,
    end: &str,
    mut hear: impl FnMut(&str),
) -> Result<String, Trouble> {
    process.send(text).await?;
    loop {
        let line = process.receive().await?;
        if line.split_whitespace().next() == Some(end) {
            return Ok(line);
        }
        hear(&line);
    }
}

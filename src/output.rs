//! What commands print: text for people, or JSON for programs.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use indicatif::ProgressBar;
use kibitzer_locales::{REPORTS, message, sentences};
use kibitzer_rules::{Refusal, RefusalCode};
use serde::Serialize;
use serde_json::json;

use crate::language;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
const ERROR: Style = AnsiColor::Red.on_default().bold();
const WARNING: Style = AnsiColor::Yellow.on_default().bold();

#[derive(Clone, Copy, Debug)]
pub struct Output {
    pub json: bool,
}

impl Output {
    /// Prints a command's result in the form that was asked for.
    pub fn show(self, data: &impl Serialize, text: impl FnOnce() -> String) -> anyhow::Result<()> {
        let line = if self.json { serde_json::to_string(data)? } else { text() };
        Ok(writeln!(anstream::stdout(), "{line}")?)
    }

    /// Prints why a command failed. If even that fails, the exit status is all that is left.
    pub fn report(self, error: &anyhow::Error) {
        let mut refusal = error
            .downcast_ref::<Refusal>()
            .cloned()
            .unwrap_or_else(|| Refusal::new(RefusalCode::InvalidInput, ""));
        let advice = language::notation_advice(&refusal);
        refusal.message = sentences([format!("{error:#}")].into_iter().chain(advice));
        let _ = if self.json {
            let mut failure = json!({ "error": refusal });
            if is_of_system(error) {
                failure["error"]["code"] = "system".into();
            }
            writeln!(io::stdout(), "{failure}")
        } else {
            let article = refusal.article.map(|number| {
                format!(
                    " {DIM}({}){DIM:#}",
                    message!(REPORTS, "output-article", article = number.to_string())
                )
            });
            writeln!(
                anstream::stderr(),
                "{ERROR}{}{ERROR:#} {refusal}{}",
                message!(REPORTS, "output-error"),
                article.unwrap_or_default()
            )
        };
    }
}

/// Whether the machine failed, as with a full disk or a port in use, and the input may be sound.
fn is_of_system(error: &anyhow::Error) -> bool {
    use io::ErrorKind::{
        AlreadyExists, InvalidData, InvalidFilename, InvalidInput, IsADirectory, NotADirectory,
        NotFound,
    };
    let of_input = [
        AlreadyExists,
        InvalidData,
        InvalidFilename,
        InvalidInput,
        IsADirectory,
        NotADirectory,
        NotFound,
    ];
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| !of_input.contains(&cause.kind()))
        || kibitzer_arena::is_storage_failure(error)
}

/// The failure of a command that has named each error on standard error as it went.
#[derive(Debug, thiserror::Error)]
#[error("some of the input was refused")]
pub struct AlreadyReported;

/// Shows a spinner on a terminal while the search runs.
pub fn spinning<T>(search: impl FnOnce() -> T) -> T {
    let spinner = ProgressBar::new_spinner().with_message(message!(REPORTS, "progress-searching"));
    spinner.enable_steady_tick(Duration::from_millis(100));
    let found = search();
    spinner.finish_and_clear();
    found
}

pub fn warn(message: impl Display) {
    let label = message!(REPORTS, "output-warning");
    let _ = writeln!(anstream::stderr(), "{WARNING}{label}{WARNING:#} {message}");
}

/// Tells of input that was refused. The line has no prefix, so that editors can jump to its place.
pub fn complain(line: &str) {
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

/// A reader such as `head` has seen enough, which is no failure.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

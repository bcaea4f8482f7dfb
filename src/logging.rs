//! The arena's log, on standard error: text on a terminal, and lines of JSON anywhere else.

use std::io::{self, IsTerminal};

use tracing::level_filters::LevelFilter;
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

/// Past this many unread lines, more are dropped rather than hold up a game.
const BUFFERED_LINES: usize = 10_000;

#[derive(Debug, clap::Args)]
pub struct LogArgs {
    /// How much to log: off, error, info (each game) or debug (each request)
    #[arg(long, value_name = "LEVEL", default_value = "info")]
    log: LevelFilter,
}

impl LogArgs {
    /// Logs until the guard is dropped.
    pub fn start(&self) -> WorkerGuard {
        let builder = NonBlockingBuilder::default().buffered_lines_limit(BUFFERED_LINES);
        let (writer, guard) = builder.finish(io::stderr());
        let lines = tracing_subscriber::fmt::layer().with_writer(writer).with_target(false);
        let lines = match io::stderr().is_terminal() {
            true => lines.boxed(),
            false => lines.json().flatten_event(true).boxed(),
        };
        // Only our own lines: libraries log whole messages, tokens and all.
        let ours = Targets::new().with_target("kibitzer", self.log);
        tracing_subscriber::registry().with(lines).with(ours).init();
        guard
    }
}

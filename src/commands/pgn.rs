use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Read, StdoutLock, Write};
use std::path::{Path, PathBuf};

use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressStyle};
use kibitzer_locales::{REPORTS, message, number};
use kibitzer_rules::pgn::{PgnError, Reader, Summary, Tags, Warning};
use serde::Serialize;

use crate::language;
use crate::output::{self, AlreadyReported, Output};
use crate::text_file::EncodingArgs;

/// Rewrite games as export PGN, or check them
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  kibitzer pgn untidy.pgn > tidy.pgn\n  kibitzer pgn --check --encoding latin1 *.pgn"
)]
pub struct Args {
    /// Files of games or positions, compressed or not; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Only validate and count
    #[arg(long)]
    check: bool,
    #[command(flatten)]
    encoding: EncodingArgs,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct GameLine<'a> {
    tags: &'a Tags,
    plies: usize,
    final_fen: String,
    result: String,
    /// Whether the FEN is no legal position.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    diagram: bool,
}

impl<'a> From<&'a Summary> for GameLine<'a> {
    fn from(game: &'a Summary) -> Self {
        let result = game.result.map_or("*".into(), |result| result.to_string());
        let diagram = game.diagram.as_ref().map(|diagram| diagram.fen().to_owned());
        let final_fen = diagram.clone().unwrap_or_else(|| game.final_position.fen());
        Self { tags: &game.tags, plies: game.plies, final_fen, result, diagram: diagram.is_some() }
    }
}

pub fn run(args: &Args, output: Output) -> anyhow::Result<()> {
    kibitzer_files::ensure_stdout_is_not_read(&args.files)?;
    let prints_games = output.json || !args.check;
    let mut job = Job {
        out: BufWriter::with_capacity(64 << 10, io::stdout().lock()),
        progress: progress_bar(&args.files, prints_games)?,
        games: 0,
        plies: 0,
        refused: 0,
        has_failed: false,
    };
    for path in &args.files {
        let (name, games_before) = (kibitzer_files::name(path), job.games + job.refused);
        match args.encoding.open(path, &job.progress) {
            Ok(text) if output.json || args.check => job.summarise(&name, text, output.json)?,
            Ok(text) => job.rewrite(&name, text)?,
            Err(error) => {
                job.fail(message!(
                    REPORTS,
                    "file-unreadable",
                    file = &name,
                    cause = error.to_string()
                ));
                continue;
            }
        }
        if job.games + job.refused == games_before {
            job.fail(message!(REPORTS, "file-empty", file = name));
        }
    }
    job.progress.finish_and_clear();
    if !prints_games {
        let shown = |count| number(HumanCount(count));
        let games = message!(REPORTS, "tally-games", count = job.games, shown = shown(job.games));
        let plies = message!(REPORTS, "tally-plies", count = job.plies, shown = shown(job.plies));
        let tally = message!(REPORTS, "tally", games, plies, refused = shown(job.refused));
        writeln!(job.out, "{tally}")?;
    }
    job.out.flush()?;
    if job.has_failed { Err(AlreadyReported.into()) } else { Ok(()) }
}

struct Job {
    out: BufWriter<StdoutLock<'static>>,
    progress: ProgressBar,
    games: u64,
    plies: u64,
    refused: u64,
    has_failed: bool,
}

impl Job {
    fn rewrite(&mut self, name: &str, text: impl Read) -> io::Result<()> {
        for record in Reader::new(text).with_letters(language::notation()) {
            match record {
                Ok(record) => {
                    self.accept(name, record.warnings());
                    write!(self.out, "{record}")?;
                }
                Err(error) => self.refuse(name, &error),
            }
        }
        Ok(())
    }

    fn summarise(&mut self, name: &str, text: impl Read, as_json: bool) -> io::Result<()> {
        for summary in Reader::new(text).with_letters(language::notation()).summaries() {
            match summary {
                Ok(summary) => {
                    self.accept(name, &summary.warnings);
                    self.plies += summary.plies as u64;
                    if as_json {
                        serde_json::to_writer(&mut self.out, &GameLine::from(&summary))?;
                        writeln!(self.out)?;
                    }
                }
                Err(error) => self.refuse(name, &error),
            }
        }
        Ok(())
    }

    fn accept(&mut self, name: &str, warnings: &[Warning]) {
        self.games += 1;
        for warning in warnings {
            self.progress.suspend(|| output::warn(format_args!("{name}:{warning}")));
        }
    }

    fn refuse(&mut self, name: &str, error: &PgnError) {
        self.refused += 1;
        self.fail(format_args!("{name}:{error}"));
    }

    /// The line has no prefix, so that editors can jump to its place.
    fn fail(&mut self, message: impl Display) {
        self.has_failed = true;
        let line = format!("{message}\n");
        let _ = self.progress.suspend(|| io::stderr().write_all(line.as_bytes()));
    }
}

/// A bar over the bytes of all the files, or a count of bytes if a size is unknown.
fn progress_bar(files: &[PathBuf], prints_games: bool) -> anyhow::Result<ProgressBar> {
    // A bar would tear the games, and a count would get in the way of someone who pastes them.
    let is_typed =
        files.iter().any(|path| kibitzer_files::is_stdin(path)) && io::stdin().is_terminal();
    if is_typed || prints_games && io::stdout().is_terminal() {
        return Ok(ProgressBar::hidden());
    }
    let (bar, template) = match files.iter().map(|path| size(path)).sum() {
        Some(bytes) => {
            let text = message!(
                REPORTS,
                "progress-bytes",
                done = "{bytes}",
                all = "{total_bytes}",
                time = "{eta}"
            );
            (ProgressBar::new(bytes), format!("{{wide_bar}} {text}"))
        }
        None => (ProgressBar::no_length(), "{spinner} {bytes}, {bytes_per_sec}".into()),
    };
    Ok(bar
        .with_style(ProgressStyle::with_template(&template)?)
        .with_finish(ProgressFinish::AndClear))
}

fn size(path: &Path) -> Option<u64> {
    let metadata = path.metadata().ok().filter(|_| !kibitzer_files::is_stdin(path))?;
    metadata.is_file().then_some(metadata.len())
}

use std::cell::Cell;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::bail;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use kibitzer_arena::{Progress, Results, Stop, Tournament, dollars};
use kibitzer_files::{Destination, Kind};
use tokio::sync::oneshot;

use crate::database::DatabaseArgs;
use crate::output::{self, AlreadyReported, Output};
use crate::{language, report, shutdown};

/// Play and rate a tournament of levels, engines, programs and language models
#[derive(Debug, clap::Args)]
#[command(after_help = r#"Run it again to resume. Example:
  kibitzer tournament match.toml --pgn games.pgn --html report.html

where match.toml is:
  rounds = 5
  [[player]]
  program = "python3 my_bot.py"
  [[player]]
  level = 2"#)]
pub struct Args {
    /// The players and the settings, in TOML
    config: PathBuf,
    #[command(flatten)]
    database: DatabaseArgs,
    /// Also write the games
    #[arg(long, value_name = "OUT")]
    pgn: Option<PathBuf>,
    /// Also write the standings for a spreadsheet
    #[arg(long, value_name = "OUT")]
    csv: Option<PathBuf>,
    /// Also write a line of JSON for each request to a model
    #[arg(long, value_name = "OUT")]
    jsonl: Option<PathBuf>,
    /// Also write a report, with why each player loses
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
}

pub fn run(args: &Args, output: Output) -> anyhow::Result<()> {
    let (tournament, database) = (Tournament::read(&args.config)?, args.database.path()?);
    tournament.warnings().iter().for_each(output::warn);
    let exports = Exports::check(args, &tournament, &database)?;
    if args.jsonl.is_some() && !tournament.has_models() {
        output::warn("--jsonl has a line for each request to a model, and no player is a model.");
    }
    shutdown::block_on(async {
        let speaks = !output.json || args.html.is_some();
        let results = play(&tournament, &database, speaks).await?;
        exports.write(&results)?;
        if results.stopped() == Some(Stop::Interrupted) {
            bail!(interruption());
        }
        output.show(&results, || results.to_string())?;
        if let Some(Stop::Budget { budget, spent, next_request }) = results.stopped() {
            output::warn(format_args!(
                "stopped at the budget of {}: up to {} is spent, and the next request might cost {}. \
                 Raise `budget`, and run it again to go on.",
                dollars(budget),
                dollars(spent),
                dollars(next_request)
            ));
        }
        for (player, cause) in results.pauses() {
            output::warn(format_args!("{player} is paused: {cause}"));
        }
        results.pauses().next().map_or(Ok(()), |_| {
            output::warn("some games are unfinished. Mend the cause, and run it again to go on.");
            Err(AlreadyReported.into())
        })
    })
}

fn interruption() -> io::Error {
    let advice = "stopped. Every move is saved: run it again to go on.";
    io::Error::new(io::ErrorKind::Interrupted, advice)
}

type Writer = fn(&Results, &mut dyn Write) -> anyhow::Result<()>;

/// The files that were asked for, each with its flag.
struct Exports(Vec<(&'static str, Destination, Writer)>);

impl Exports {
    fn check(args: &Args, tournament: &Tournament, database: &Path) -> anyhow::Result<Self> {
        let files = tournament.files();
        let inputs = Vec::from_iter(files.iter().map(PathBuf::as_path).chain([database]));
        let all: [(_, _, _, Writer); 4] = [
            ("--pgn", &args.pgn, Kind::PGN, |it, out| it.write_pgn(out)),
            ("--csv", &args.csv, Kind::STANDINGS, |it, out| it.write_csv(out)),
            ("--jsonl", &args.jsonl, Kind::REQUESTS, |it, out| it.write_jsonl(out)),
            ("--html", &args.html, Kind::HTML, report::tournament::write),
        ];
        let mut asked = Vec::new();
        for (flag, path, kind, writer) in all {
            let Some(path) = path else { continue };
            let destination = Destination::check(path, kind, &inputs)?;
            if let Some((other, ..)) = asked.iter().find(|(_, it, _)| destination.collides_with(it))
            {
                bail!("{other} and {flag} both name {}; give each a file", path.display());
            }
            asked.push((flag, destination, writer));
        }
        Ok(Self(asked))
    }

    fn write(&self, results: &Results) -> anyhow::Result<()> {
        self.0.iter().try_for_each(|(_, file, write)| file.write_with(|out| write(results, out)))
    }
}

/// A first signal stops the run once the replies that are paid for have come, and a second at once.
/// Players are always told in English, so `speaks` takes effect only after the games.
async fn play(tournament: &Tournament, database: &Path, speaks: bool) -> anyhow::Result<Results> {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos} of {len} games, {eta} left")?;
    let bar = ProgressBar::new(0).with_style(style).with_finish(ProgressFinish::AndClear);
    let note = |text: &str| drop(bar.suspend(|| writeln!(io::stderr(), "{text}")));
    let begin = |stage, done: usize, all: usize| {
        bar.set_message(stage);
        bar.set_length(all as u64);
        bar.set_position(done as u64);
        bar.reset_eta();
    };
    let replies = Cell::new(0);
    let report = |progress| match progress {
        Progress::Playing { played, all } => {
            if played == all {
                note("Every game has been played. For new ones, add rounds or change `seed`.");
            } else if played > 0 {
                note(&format!("Resuming after {played} of {all} games."));
            }
            begin("Playing", played, all);
        }
        // A game of a slow model may take an hour.
        Progress::Replied { spent } => {
            replies.update(|count| count + 1);
            let cost = if spent > 0.0 { format!(", {}", dollars(spent)) } else { String::new() };
            bar.set_message(format!("Playing (replies: {}{cost})", replies.get()));
        }
        Progress::Paired(result) => note(&result.in_brief()),
        Progress::Stopping { replies: replies @ 1.. } => note(&format!(
            "Waiting for the replies that are paid for: {replies}. To lose them, press Ctrl-C again."
        )),
        Progress::Played if speaks => language::speak(),
        Progress::Reviewing { all } => begin("Reviewing", 0, all),
        Progress::Advanced => bar.inc(1),
        Progress::Note(text) => note(&text),
        _ => {}
    };
    let (first, (tell, told)) = (shutdown::signal()?, oneshot::channel());
    let second = async {
        first.await;
        let second = shutdown::signal()?;
        let _ = tell.send(());
        second.await;
        bail!(interruption())
    };
    tokio::select! {
        results = tournament.run_until(database, &report, async { drop(told.await) }) => results,
        stopped = second => stopped,
    }
}

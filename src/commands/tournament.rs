use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use kibitzer_arena::{Progress, Results, Tournament};
use kibitzer_files::{Destination, Kind};

use crate::database::DatabaseArgs;
use crate::output::{self, AlreadyReported, Output};
use crate::{language, shutdown};

/// Play and rate a tournament of levels, engines, programs and language models
#[derive(Debug, clap::Args)]
#[command(after_help = r#"Run it again to resume. Example:
  kibitzer tournament match.toml --pgn games.pgn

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
}

pub fn run(args: &Args, output: Output) -> anyhow::Result<()> {
    let (tournament, database) = (Tournament::read(&args.config)?, args.database.path()?);
    tournament.warnings().iter().for_each(output::warn);
    let exports = Exports::check(args, &tournament, &database)?;
    shutdown::block_on(async {
        let stop = shutdown::signal()?;
        let results = tokio::select! {
            results = play(&tournament, &database) => results?,
            () = stop => {
                let advice = "stopped. Every move is saved: run it again to go on.";
                bail!(io::Error::new(io::ErrorKind::Interrupted, advice))
            }
        };
        exports.write(&results)?;
        if !output.json {
            language::speak();
        }
        output.show(&results, || results.to_string())?;
        for (player, cause) in results.pauses() {
            output::warn(format_args!("{player} is paused: {cause}"));
        }
        results.pauses().next().map_or(Ok(()), |_| {
            output::warn("some games are unfinished. Mend the cause, and run it again to go on.");
            Err(AlreadyReported.into())
        })
    })
}

/// Where the games and the standings go.
struct Exports {
    pgn: Option<Destination>,
    csv: Option<Destination>,
}

impl Exports {
    fn check(args: &Args, tournament: &Tournament, database: &Path) -> anyhow::Result<Self> {
        let files = tournament.files();
        let inputs = Vec::from_iter(files.iter().map(PathBuf::as_path).chain([database]));
        let check = |path: &Option<PathBuf>, kind| {
            path.as_ref().map(|path| Destination::check(path, kind, &inputs)).transpose()
        };
        let (pgn, csv) = (check(&args.pgn, Kind::PGN)?, check(&args.csv, Kind::STANDINGS)?);
        if let (Some(pgn), Some(csv), Some(path)) = (&pgn, &csv, &args.csv) {
            let name = path.display();
            ensure!(!pgn.collides_with(csv), "--pgn and --csv both name {name}; give each a file");
        }
        Ok(Self { pgn, csv })
    }

    fn write(&self, results: &Results) -> anyhow::Result<()> {
        self.pgn.iter().try_for_each(|pgn| pgn.write_with(|out| results.write_pgn(out)))?;
        self.csv.iter().try_for_each(|csv| csv.write_with(|out| results.write_csv(out)))
    }
}

async fn play(tournament: &Tournament, database: &Path) -> anyhow::Result<Results> {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos} of {len} games, {eta} left")?;
    let bar = ProgressBar::new(0).with_style(style).with_finish(ProgressFinish::AndClear);
    let note = |text: &str| drop(bar.suspend(|| writeln!(io::stderr(), "{text}")));
    let begin = |stage, done: usize, all: usize| {
        bar.set_message(stage);
        bar.set_length(all as u64);
        bar.set_position(done as u64);
        bar.reset_eta();
    };
    let report = |progress| match progress {
        Progress::Playing { played, all } => {
            if played == all {
                note("Every game has been played. For new ones, add rounds or change `seed`.");
            } else if played > 0 {
                note(&format!("Resuming after {played} of {all} games."));
            }
            begin("Playing", played, all);
        }
        Progress::Reviewing { all } => begin("Reviewing", 0, all),
        Progress::Advanced => bar.inc(1),
        Progress::Note(text) => note(&text),
        _ => {}
    };
    tournament.run(database, &report).await
}

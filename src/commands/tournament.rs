use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use kibitzer_arena::{Progress, Results, Tournament};

use crate::database::DatabaseArgs;
use crate::output::{self, AlreadyReported, Output};
use crate::{shutdown, text_file};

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
    check_exports(args, &tournament, &database)?;
    shutdown::block_on(async {
        let stop = shutdown::signal()?;
        let results = tokio::select! {
            results = play(&tournament, &database) => results?,
            () = stop => {
                let advice = "stopped. Every move is saved: run it again to go on.";
                bail!(io::Error::new(io::ErrorKind::Interrupted, advice))
            }
        };
        export(args, &results)?;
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

fn check_exports(args: &Args, tournament: &Tournament, database: &Path) -> anyhow::Result<()> {
    let files = tournament.files();
    let inputs = Vec::from_iter(files.iter().map(PathBuf::as_path).chain([database]));
    for path in args.pgn.iter().chain(&args.csv) {
        // Files are compared once they exist, and the database may not yet.
        text_file::check_writable(path, &[])?;
        text_file::check_writable(path, &inputs)?;
    }
    if let Some((pgn, csv)) = args.pgn.as_ref().zip(args.csv.as_ref()) {
        let differ = !pgn.is_file() || pgn.canonicalize().ok() != csv.canonicalize().ok();
        ensure!(differ, "--pgn and --csv both name {}; give each a file", csv.display());
    }
    Ok(())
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
                note("Every game has been played. For new ones, add rounds or rename a player.");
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

fn export(args: &Args, results: &Results) -> anyhow::Result<()> {
    let failed = |path: &Path| format!("{} cannot be written", path.display());
    if let Some(path) = &args.pgn {
        let written = || results.write_pgn(BufWriter::new(File::create(path)?));
        written().with_context(|| failed(path))?;
    }
    if let Some(path) = &args.csv {
        let written = || results.write_csv(File::create(path)?);
        written().with_context(|| failed(path))?;
    }
    Ok(())
}

//! `kibitzer pgn` beside pgn-reader and pgn-extract, on one thread, at two sizes of input.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, ensure};
use xshell::{Shell, cmd};

use crate::test::PGN_EXTRACT;
use crate::tools::{self, Tool};

/// GNU time, for a program's peak memory.
const TIME: Tool = Tool { names: &["time"], package: "time" };

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Valid games, each starting with its Event tag, to be repeated to each size
    file: PathBuf,
    /// The sizes, in games
    #[arg(long, value_delimiter = ',', default_value = "30000,300000")]
    games: Vec<usize>,
    /// The programs take turns, and each one's best round counts
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..))]
    rounds: u8,
}

#[derive(Clone, Copy)]
struct Cost {
    seconds: f64,
    peak_mb: f64,
}

pub fn run(sh: &Shell, args: &Args) -> anyhow::Result<()> {
    let sample = std::fs::read_to_string(&args.file)
        .with_context(|| format!("cannot read {}", args.file.display()))?;
    let [time, pgn_extract] = tools::require(sh, [&TIME, &PGN_EXTRACT])?;
    let (ours, peers) = (super::build_ours(sh)?, super::build_peers(sh)?);
    let programs = [
        ("kibitzer pgn --check", &ours, &["pgn", "--check"][..]),
        ("pgn-reader + shakmaty", &peers, &["pgn-reader"]),
        ("kibitzer pgn", &ours, &["pgn"]),
        ("pgn-extract", &pgn_extract, &["--quiet"]),
    ];

    let input = sh.current_dir().join("target/bench.pgn");
    for &games in &args.games {
        repeat_games(&sample, games, &input)?;
        let our_count = cmd!(sh, "{ours} pgn --check {input}").read()?.replace(",", "");
        let their_count = cmd!(sh, "{peers} pgn-reader {input}").read()?.replace(",", "");
        ensure!(our_count == their_count, "the counts differ: {our_count}, against {their_count}");

        let mut costs = [Cost { seconds: f64::INFINITY, peak_mb: 0.0 }; 4];
        for _ in 0..args.rounds {
            for (best, (_, program, flags)) in costs.iter_mut().zip(programs) {
                let Cost { seconds, peak_mb } = measure(&time, program, flags, &input)?;
                *best =
                    Cost { seconds: best.seconds.min(seconds), peak_mb: best.peak_mb.max(peak_mb) };
            }
        }

        let megabytes = input.metadata()?.len() as f64 / 1e6;
        println!("\n{games} games, {megabytes:.0} MB, best of {}", args.rounds);
        println!("{:24}{:>10}{:>16}{:>10}", "", "seconds", "games a second", "peak MB");
        for ((name, ..), Cost { seconds, peak_mb }) in programs.iter().zip(costs) {
            println!("{name:24}{seconds:10.3}{:16.0}{peak_mb:10.1}", games as f64 / seconds);
        }
        let [check, reader, rewrite, extract] = costs.map(|cost| cost.seconds);
        println!("--check is {:.2} times as fast as pgn-reader", reader / check);
        println!("the rewrite is {:.2} times as fast as pgn-extract", extract / rewrite);
    }
    Ok(sh.remove_path(input)?)
}

fn repeat_games(sample: &str, count: usize, path: &Path) -> anyhow::Result<()> {
    const FIRST_TAG: &str = "[Event ";
    let games: Vec<&str> = sample.split(FIRST_TAG).skip(1).collect();
    ensure!(!games.is_empty(), "the file has no game that starts with an Event tag");
    let mut file = BufWriter::new(File::create(path)?);
    for game in games.iter().cycle().take(count) {
        writeln!(file, "{FIRST_TAG}{}\n", game.trim_end())?;
    }
    Ok(file.flush()?)
}

/// The wall time and peak memory of one run, whose output is thrown away.
fn measure(time: &Path, program: &Path, flags: &[&str], input: &Path) -> anyhow::Result<Cost> {
    let mut command = Command::new(time);
    command.arg("--format=%M").arg(program).args(flags).arg(input).stdout(Stdio::null());
    let started = Instant::now();
    let done = command.output()?;
    let seconds = started.elapsed().as_secs_f64();

    let messages = String::from_utf8_lossy(&done.stderr);
    ensure!(done.status.success(), "{} failed: {messages}", program.display());
    let kibibytes: f64 = messages.lines().last().unwrap_or_default().parse()?;
    Ok(Cost { seconds, peak_mb: kibibytes * 1024.0 / 1e6 })
}

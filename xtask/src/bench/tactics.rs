//! A suite of positions, each with its best moves.

use std::path::PathBuf;
use std::thread;

use anyhow::Context;
use kibitzer_matchplay::epd::Entry;
use kibitzer_rules::{Game, Move, Start};
use xshell::Shell;

use crate::games::player::{Entrant, Pace, Player};
use crate::games::read_epd;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Lines of EPD with `bm MOVE...;`
    suite: PathBuf,
    /// Milliseconds for each position
    #[arg(long, default_value_t = 1000)]
    movetime: u64,
    /// Positions at once, each on one thread
    #[arg(long, default_value = "2")]
    jobs: std::num::NonZeroUsize,
}

struct Problem {
    start: Start,
    best: Vec<Move>,
    title: String,
}

impl Problem {
    fn new(start: Start, entry: &Entry) -> anyhow::Result<Self> {
        let best = entry.operands("bm").context("there is no bm")?;
        let best = best.iter().map(|text| start.position().parse_move(text));
        let (best, title) = (best.collect::<Result<_, _>>()?, entry.operations.concat().join(" "));
        Ok(Self { start, best, title })
    }
}

pub fn run(sh: &Shell, args: &Args) -> anyhow::Result<()> {
    let (suite, limit) =
        (read_epd(&args.suite, Problem::new)?, format!("movetime {}", args.movetime));
    let entrant = Entrant::new("Kibitzer", super::build_engine(sh)?, Pace::Fixed(limit.clone()));
    let solved = thread::scope(|scope| {
        let parts = suite.chunks(suite.len().div_ceil(args.jobs.get()));
        let jobs = Vec::from_iter(parts.map(|part| scope.spawn(|| solve(&entrant, part, &limit))));
        let counts = jobs.into_iter().map(|job| job.join().expect("solving does not panic"));
        counts.sum::<anyhow::Result<usize>>()
    })?;
    println!("{solved} of {} solved at {} ms each", suite.len(), args.movetime);
    Ok(())
}

fn solve(entrant: &Entrant, part: &[Problem], limit: &str) -> anyhow::Result<usize> {
    let (mut player, mut solved) = (Player::start(entrant)?, 0);
    for Problem { start, best, title } in part {
        player.new_game()?;
        let played =
            start.position().parse_move(&player.go(&Game::new(start.clone()), limit)?.mv)?;
        if best.contains(&played) {
            solved += 1;
        } else {
            println!("played {} for {title}", start.position().san(played));
        }
    }
    Ok(solved)
}

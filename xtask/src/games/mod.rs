//! Games between UCI engines: the sequential test of two builds, and the ladder of levels.

pub mod ladder;
pub mod player;
mod ratings;
mod referee;
pub mod sprt;

use std::fs::{self, File, OpenOptions};
use std::io::Write;
use std::ops::{ControlFlow, Range};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;

use anyhow::{Context, ensure};
use kibitzer_matchplay::epd::Entry;
use kibitzer_rules::pgn::Record;
use kibitzer_rules::{Color, Start};

use self::player::{Entrant, Player};

#[derive(Debug, clap::Args)]
pub struct Venue {
    /// Openings in EPD or FEN, one a line. Each is played with both colours
    #[arg(long, value_name = "FILE")]
    book: PathBuf,
    /// Games at once
    #[arg(long, default_value_t = 2)]
    jobs: usize,
}

/// Two entrants, and how they meet.
struct Match {
    entrants: [Entrant; 2],
    /// Only for engines that can be trusted to win a won game.
    is_adjudicated: bool,
}

impl Venue {
    /// Plays the book's openings with these numbers, and hands on each pair of games as it ends.
    /// The first entrant has White in the first game.
    fn play(
        &self,
        meeting: &Match,
        pairs: Range<usize>,
        mut on_pair: impl FnMut([Record; 2]) -> anyhow::Result<ControlFlow<()>>,
    ) -> anyhow::Result<()> {
        let openings = read_book(&self.book)?;
        let (next, is_over) = (AtomicUsize::new(pairs.start), AtomicBool::new(false));
        let work = |results: &mpsc::Sender<_>| {
            let [first, second] = meeting.entrants.each_ref().map(Player::start);
            let (mut first, mut second) = (first?, second?);
            while let number = next.fetch_add(1, Relaxed)
                && pairs.contains(&number)
                && !is_over.load(Relaxed)
            {
                let (start, early) = (&openings[number % openings.len()], meeting.is_adjudicated);
                let there = referee::play(start, [&mut first, &mut second], early)?;
                let back = referee::play(start, [&mut second, &mut first], early)?;
                drop(results.send(Ok([there, back])));
            }
            anyhow::Ok(())
        };
        thread::scope(|scope| {
            let (results, finished) = mpsc::channel();
            for results in vec![results; self.jobs] {
                scope.spawn(move || work(&results).map_err(|error| drop(results.send(Err(error)))));
            }
            let outcomes = finished.into_iter().map(|pair| on_pair(pair?));
            let end = { outcomes }.find(|flow| !matches!(flow, Ok(ControlFlow::Continue(()))));
            is_over.store(true, Relaxed);
            end.transpose().map(drop)
        })
    }
}

/// In a fixed shuffled order, since books are often sorted.
fn read_book(path: &Path) -> anyhow::Result<Vec<Start>> {
    let mut starts = read_epd(path, |start, _| Ok(start))?;
    fastrand::Rng::with_seed(0).shuffle(&mut starts);
    Ok(starts)
}

/// What `take` makes of each line.
pub fn read_epd<T>(
    path: &Path,
    take: impl Fn(Start, &Entry) -> anyhow::Result<T>,
) -> anyhow::Result<Vec<T>> {
    let name = path.display();
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {name}"))?;
    let read = |entry: Entry| take(Start::from_fen(&entry.fen, false)?, &entry);
    let entries = (1..).zip(text.lines()).filter_map(|(number, line)| {
        Some(read(Entry::read(line)?).with_context(|| format!("{name}, line {number}")))
    });
    let entries = entries.collect::<anyhow::Result<Vec<_>>>()?;
    ensure!(!entries.is_empty(), "{name} has no position");
    Ok(entries)
}

/// 2 for a win, 1 for a draw, 0 for a loss.
fn half_points(game: &Record, color: Color) -> usize {
    let winner = game.result().and_then(|result| result.winner());
    winner.map_or(1, |winner| 2 * usize::from(winner == color))
}

/// A PGN file that grows by whole pairs of games.
struct Archive(File);

impl Archive {
    fn open(path: &Path) -> anyhow::Result<Self> {
        let file = OpenOptions::new().append(true).create(true).open(path);
        Ok(Self(file.with_context(|| format!("cannot open {}", path.display()))?))
    }

    fn add(&mut self, [there, back]: &[Record; 2]) -> anyhow::Result<()> {
        Ok(self.0.write_all(format!("{there}\n{back}\n").as_bytes())?)
    }
}

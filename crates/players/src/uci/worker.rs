//! The worker thread: it owns the engine, and does the slow commands in their order.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::Receiver;
use std::thread;

use kibitzer_engine::{Engine, Eval, Evaluator, Progress, Query, Signals};
use kibitzer_rules::{Move, Position};

use super::Output;
use super::go::Go;
use crate::Player;
use crate::level::{Handicap, Handicapped};

pub enum Job {
    Hash(usize),
    Evaluator(Evaluator),
    Threads(usize),
    Clear,
    Ready,
    Bench,
    Search(Box<Search>),
}

pub struct Search {
    /// The game so far; empty if no position is set.
    pub positions: Vec<Position>,
    pub go: Go,
    pub lines: usize,
    pub handicap: Option<Handicap>,
    pub seed: u64,
    pub signals: Arc<Signals>,
}

pub fn run(mut engine: Engine, jobs: Receiver<Job>, output: &Output) {
    for job in jobs {
        match job {
            Job::Hash(megabytes) => {
                engine.set_hash_mb(megabytes).unwrap_or_else(|it| output.info_string(it))
            }
            Job::Threads(count) => {
                engine.set_threads(count).unwrap_or_else(|it| output.info_string(it))
            }
            Job::Evaluator(evaluator) => engine.set_evaluator(evaluator),
            Job::Clear => engine.clear(),
            Job::Ready => output.send("readyok"),
            Job::Bench => output.send(engine.bench()),
            Job::Search(search) => search.answer(&mut engine, output),
        }
    }
}

impl Search {
    fn answer(&self, engine: &mut Engine, output: &Output) {
        let best = match self.positions.last() {
            Some(position) => written(position, &self.think(engine, position, output)),
            None => {
                output.info_string("there is no move, as no position is set");
                Vec::new()
            }
        };
        let Signals { stop, pondering } = &*self.signals;
        while !stop.load(Relaxed) && (self.go.is_infinite || pondering.load(Relaxed)) {
            thread::park();
        }
        // From here on, `isready` waits for what is queued behind this search.
        stop.store(true, Relaxed);
        match &best[..] {
            [] => output.send("bestmove 0000"),
            [mv] => output.send(format_args!("bestmove {mv}")),
            [mv, reply, ..] => output.send(format_args!("bestmove {mv} ponder {reply}")),
        }
    }

    /// Reports as it goes, and returns the best line.
    fn think(&self, engine: &mut Engine, position: &Position, output: &Output) -> Vec<Move> {
        let mut query = Query::new(&self.positions, self.go.limits);
        (query.lines, query.root_moves) = (self.lines, &self.go.root_moves);
        query.signals = Some(&self.signals);
        let mut level = self.handicap.map(|handicap| Handicapped::new(handicap, engine));
        let player: &mut dyn Player = if let Some(level) = &mut level { level } else { engine };
        let mut reported_nodes = None;
        let last = player.think(query, self.seed, &mut |progress| {
            reported_nodes = Some(progress.analysis.nodes);
            output.send(info(position, progress));
        });
        if last.analysis.lines.is_empty() {
            output.send(if position.in_check() {
                "info depth 0 score mate 0"
            } else {
                "info depth 0 score cp 0"
            });
        } else if reported_nodes != Some(last.analysis.nodes) {
            output.send(info(position, &last));
        }
        last.analysis.lines.into_iter().next().map(|line| line.moves).unwrap_or_default()
    }
}

fn info(position: &Position, progress: &Progress) -> String {
    let Progress { analysis, seldepth, elapsed_ms, hashfull, .. } = progress;
    let (depth, nodes) = (analysis.depth, analysis.nodes);
    let lines = (1..).zip(&analysis.lines).map(|(rank, line)| {
        let score = match line.eval {
            Eval::Mate { winner, moves } if winner == position.turn() => format!("mate {moves}"),
            Eval::Mate { moves, .. } => format!("mate -{moves}"),
            eval => format!("cp {}", eval.centipawns_for(position.turn())),
        };
        format!(
            "info depth {depth} seldepth {seldepth} multipv {rank} score {score} nodes {nodes} \
             nps {} hashfull {hashfull} time {elapsed_ms} pv {}",
            nodes * 1000 / elapsed_ms.max(&1),
            written(position, &line.moves).join(" ")
        )
    });
    lines.collect::<Vec<_>>().join("\n")
}

fn written(position: &Position, moves: &[Move]) -> Vec<String> {
    let mut position = *position;
    let each = moves.iter().map(|&mv| {
        let text = position.uci(mv);
        position.play(mv);
        text
    });
    each.collect()
}

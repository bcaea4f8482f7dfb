//! The thinking thread: it owns the engine, and does the slow commands in their order.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::Receiver;
use std::thread;

use kibitzer_rules::{Move, Position};

use super::Voice;
use super::go::Go;
use crate::budget::Signals;
use crate::search::{Progress, Query};
use crate::{Engine, Eval};

pub enum Job {
    Hash(usize),
    Evaluator(crate::Evaluator),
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
    pub seed: u64,
    pub signals: Arc<Signals>,
}

pub fn work(mut engine: Engine, jobs: Receiver<Job>, voice: &Voice) {
    for job in jobs {
        match job {
            Job::Hash(megabytes) => {
                engine.set_hash_mb(megabytes).unwrap_or_else(|it| voice.remark(it))
            }
            Job::Threads(count) => engine.set_threads(count).unwrap_or_else(|it| voice.remark(it)),
            Job::Evaluator(evaluation) => engine.set_evaluator(evaluation),
            Job::Clear => engine.clear(),
            Job::Ready => voice.say("readyok"),
            Job::Bench => voice.say(engine.bench()),
            Job::Search(search) => search.answer(&mut engine, voice),
        }
    }
}

impl Search {
    fn answer(&self, engine: &mut Engine, voice: &Voice) {
        let best = match self.positions.last() {
            Some(position) => written(position, &self.think(engine, position, voice)),
            None => {
                voice.remark("there is no move, as no position is set");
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
            [] => voice.say("bestmove 0000"),
            [mv] => voice.say(format_args!("bestmove {mv}")),
            [mv, reply, ..] => voice.say(format_args!("bestmove {mv} ponder {reply}")),
        }
    }

    /// Reports as it goes, and returns the best line.
    fn think(&self, engine: &mut Engine, position: &Position, voice: &Voice) -> Vec<Move> {
        let Self { positions, go, lines, seed, signals } = self;
        let query = Query {
            positions,
            limits: go.limits,
            lines: *lines,
            only: &go.only,
            seed: *seed,
            signals,
        };
        let mut reported_nodes = None;
        let last = engine.search(query, &mut |progress| {
            reported_nodes = Some(progress.analysis.nodes);
            voice.say(info(position, progress));
        });
        if last.analysis.lines.is_empty() {
            voice.say(if position.in_check() {
                "info depth 0 score mate 0"
            } else {
                "info depth 0 score cp 0"
            });
        } else if reported_nodes != Some(last.analysis.nodes) {
            voice.say(info(position, &last));
        }
        last.analysis.lines.into_iter().next().map(|line| line.moves).unwrap_or_default()
    }
}

fn info(position: &Position, progress: &Progress) -> String {
    let Progress { analysis, deepest_ply, elapsed_ms, table_fullness } = progress;
    let (depth, nodes) = (analysis.depth, analysis.nodes);
    let lines = (1..).zip(&analysis.lines).map(|(rank, line)| {
        let score = match line.eval {
            Eval::Mate { winner, moves } if winner == position.turn() => format!("mate {moves}"),
            Eval::Mate { moves, .. } => format!("mate -{moves}"),
            eval => format!("cp {}", eval.centipawns_for(position.turn())),
        };
        format!(
            "info depth {depth} seldepth {deepest_ply} multipv {rank} score {score} nodes {nodes} \
             nps {} hashfull {table_fullness} time {elapsed_ms} pv {}",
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

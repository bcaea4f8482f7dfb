//! The worker thread: it owns the engine, and does the slow commands in their order.

use std::error::Error;
use std::fs::File;
use std::io::Read;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::Receiver;
use std::thread;

use kibitzer_engine::{
    Engine, Eval, Evaluator, Line, Network, Progress, Query, Signals, Syzygy, Tablebase,
};
use kibitzer_rules::{Move, Position};

use super::Output;
use super::go::Go;
use crate::{HumanPlayer, Player, Style};

pub enum Job {
    Hash(usize),
    Evaluator(Evaluator),
    Threads(usize),
    /// The folders, or none.
    Syzygy(Option<String>),
    /// A file, or none for the embedded network.
    Network(Option<String>),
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
    pub shows_wdl: bool,
    pub style: Option<Style>,
    pub seed: u64,
    pub signals: Arc<Signals>,
}

pub fn run(mut engine: Engine, jobs: Receiver<Job>, output: &Output) {
    let mut syzygy = None;
    for job in jobs {
        match job {
            Job::Hash(megabytes) => {
                engine.set_hash_mb(megabytes).unwrap_or_else(|it| output.info_string(it))
            }
            Job::Threads(count) => {
                engine.set_threads(count).unwrap_or_else(|it| output.info_string(it))
            }
            Job::Evaluator(evaluator) => engine.set_evaluator(evaluator),
            Job::Syzygy(folders) => {
                syzygy = folders.and_then(|folders| open_syzygy(&folders, output));
                engine.set_tablebase(syzygy.clone().map(|it| it as _));
            }
            Job::Network(None) => engine.set_network(Network::default()),
            Job::Network(Some(path)) => match read_network(&path) {
                Ok(network) => engine.set_network(network),
                Err(cause) => output.info_string(format_args!("EvalFile {path}: {cause}")),
            },
            Job::Clear => engine.clear(),
            Job::Ready => output.send("readyok"),
            Job::Bench => output.send(engine.bench()),
            Job::Search(search) => search.answer(&mut engine, output),
        }
        syzygy.iter().flat_map(|it| it.take_errors()).for_each(|error| output.info_string(error));
    }
}

fn read_network(path: &str) -> Result<Network, Box<dyn Error>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(Network::MAX_BYTES).read_to_end(&mut bytes)?;
    Ok(Network::read(&bytes)?)
}

fn open_syzygy(folders: &str, output: &Output) -> Option<Arc<Syzygy>> {
    let syzygy = Syzygy::open(folders.as_ref()).map_err(|error| output.info_string(error)).ok()?;
    let (files, men) = (syzygy.files(), syzygy.max_men());
    output.info_string(format_args!("found {files} Syzygy files, for up to {men} men"));
    Some(Arc::new(syzygy))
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
        let mut level = self.style.map(|style| HumanPlayer::new(style, engine));
        let player: &mut dyn Player = if let Some(level) = &mut level { level } else { engine };
        let mut reported_nodes = None;
        let last = player.think(query, self.seed, &mut |progress| {
            reported_nodes = Some(progress.analysis.nodes);
            output.send(info(position, progress, self.shows_wdl));
        });
        if last.analysis.lines.is_empty() {
            output.send(if position.in_check() {
                "info depth 0 score mate 0"
            } else {
                "info depth 0 score cp 0"
            });
        } else if reported_nodes != Some(last.analysis.nodes) {
            output.send(info(position, &last, self.shows_wdl));
        }
        last.analysis.lines.into_iter().next().map(|line| line.moves).unwrap_or_default()
    }
}

fn info(position: &Position, progress: &Progress, shows_wdl: bool) -> String {
    let Progress { analysis, seldepth, elapsed_ms, hashfull, tbhits, .. } = progress;
    let (depth, nodes) = (analysis.depth, analysis.nodes);
    let lines = (1..).zip(&analysis.lines).map(|(rank, line)| {
        let score = match line.eval {
            Eval::Mate { winner, moves } if winner == position.turn() => format!("mate {moves}"),
            Eval::Mate { moves, .. } => format!("mate -{moves}"),
            eval => format!("cp {}", eval.centipawns_for(position.turn())),
        };
        let wdl = if shows_wdl { wdl(position, line) } else { String::new() };
        format!(
            "info depth {depth} seldepth {seldepth} multipv {rank} score {score}{wdl} nodes {nodes} \
             nps {} hashfull {hashfull} tbhits {tbhits} time {elapsed_ms} pv {}",
            nodes * 1000 / elapsed_ms.max(&1),
            written(position, &line.moves).join(" ")
        )
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// In thousandths, which add up.
fn wdl(position: &Position, line: &Line) -> String {
    let chances = line.wdl(position);
    let [win, loss] = [chances.win, chances.loss].map(|it| (1000.0 * it).round() as u32);
    format!(" wdl {win} {} {loss}", 1000_u32.saturating_sub(win + loss))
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

//! Mining puzzles from games between the levels.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use anyhow::Context;
use fastrand::Rng;
use kibitzer_coach::winning_chances;
use kibitzer_engine::{Engine, Eval, Limits, Query};
use kibitzer_learn::{Exercise, Tutor, import};
use kibitzer_players::Level;
use kibitzer_players::human::Predictor;
use kibitzer_rules::{Color, Game, Move, Position};
use rayon::prelude::*;

const HEADER: &str = "PuzzleId,FEN,Moves,Rating,Themes\n";
/// The weaker levels give the most chances, and take the least time.
const LEVELS: std::ops::RangeInclusive<u8> = 2..=4;
const GLANCE_NODES: u64 = 600;
/// Games are mined between these half-moves. Earlier positions come again and again.
const PLIES: std::ops::Range<usize> = 12..150;
/// Only a close game has errors that change it. So a move that leaves its side fewer winning
/// chances than the first number is taken back for a better one, and below the second the game is left.
const CLOSE_CHANCES: f64 = 36.0;
const DECIDED_CHANCES: f64 = 22.0;
/// The moves that are tried in each position: those that the level may choose.
const MOST_TRIES: usize = 10;
const LEAST_PROBABILITY: f64 = 0.004;
/// A move that loses this many points of winning chances is an error. It makes a puzzle if it
/// leaves the opponent the second number.
const ERROR_POINTS: f64 = 20.0;
const WINNING_CHANCES: f64 = 66.0;
/// So does a position in which errors are this likely, and its best move is then the solution.
const TRAP_PROBABILITY: f64 = 0.4;
/// Most errors are answered by a move that a club player sees at once. Of the puzzles whose move is
/// at least so likely at this rating, only this share is kept.
const CLUB_RATING: u16 = 1500;
const SHARES: [(f64, f64); 2] = [(0.75, 0.2), (0.5, 0.7)];

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A CSV in lichess's columns. The puzzles that it has are kept, and rated again
    file: PathBuf,
    /// How many it is to hold
    #[arg(long, default_value_t = 3000)]
    count: usize,
    /// The positions for each search that verifies a puzzle
    #[arg(long, default_value_t = 14_000)]
    nodes: u64,
    /// The first game's; each game has the next
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// A small search's score for a position, and its choice there.
#[derive(Clone, Copy)]
struct Glance {
    eval: Eval,
    best: Move,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let name = args.file.display();
    let mut out = File::options().create(true).append(true).open(&args.file)?;
    let kept = import(File::open(&args.file)?).collect::<Result<Vec<_>, _>>();
    let mut puzzles = kept.with_context(|| format!("cannot read {name}"))?;
    let rate = |tutor: &mut Tutor, it: &mut Exercise| it.rating = tutor.estimate_rating(it);
    puzzles.par_iter_mut().for_each_init(|| Tutor::new(crate::engine()), rate);

    let mut ids = BTreeSet::from_iter(puzzles.iter().map(|it| it.id.clone()));
    let progress = crate::progress_bar(args.count)?;
    let (batch, mut seed) = (4 * rayon::current_num_threads() as u64, args.seed);
    while puzzles.len() < args.count {
        let games = (seed..seed + batch).into_par_iter();
        let found: Vec<_> = games.map_init(|| Miner::new(args.nodes), Miner::mine).collect();
        for puzzle in found.into_iter().flatten().take(args.count - puzzles.len()) {
            if ids.insert(puzzle.id.clone()) {
                out.write_all(row(&puzzle).as_bytes())?;
                puzzles.push(puzzle);
            }
        }
        seed += batch;
        progress.set_position(puzzles.len() as u64);
    }
    progress.finish_and_clear();

    puzzles.sort_by(|a, b| (a.rating, &a.id).cmp(&(b.rating, &b.id)));
    let sorted = args.file.with_added_extension("new");
    fs::write(&sorted, String::from(HEADER) + &String::from_iter(puzzles.iter().map(row)))?;
    fs::rename(sorted, &args.file)?;
    eprintln!("{name} holds {} puzzles; the next seed is {seed}", puzzles.len());
    Ok(())
}

/// Without an id, which follows from the position.
fn row(puzzle: &Exercise) -> String {
    let Some(lead_in) = &puzzle.lead_in else { return String::new() };
    let (moves, themes) = (puzzle.solution.join(" "), puzzle.themes.join(" "));
    format!(",{},{} {moves},{},{themes}\n", lead_in.fen, lead_in.uci, puzzle.rating)
}

struct Miner {
    engine: Engine,
    predictor: Predictor,
    tutor: Tutor,
    limits: Limits,
}

impl Miner {
    fn new(nodes: u64) -> Self {
        let (tutor, limits) = (Tutor::new(crate::engine()), Limits::default().nodes(nodes));
        Self { engine: crate::engine(), predictor: Predictor::default(), tutor, limits }
    }

    /// Plays one game of a level against itself, and returns its puzzles.
    fn mine(&mut self, seed: u64) -> Vec<Exercise> {
        let mut rng = Rng::with_seed(seed);
        let level = Level::new(rng.u8(LEVELS)).expect("it is on the ladder");
        let (mut player, mut game) = (level.player(crate::engine()), Game::default());
        // A chance stays on the board for many moves, so each solution is tried once in a game.
        let (mut puzzles, mut tried) = (Vec::new(), BTreeSet::new());
        self.engine.clear();
        while game.moves().len() < PLIES.end
            && let Some(decision) = player.decide(&game, Limits::default(), seed)
            && let Some(here) = self.glance(game.positions())
            && Color::ALL.iter().all(|&color| winning_chances(here.eval, color) >= DECIDED_CHANCES)
        {
            let (history, position) = (game.positions(), game.position());
            if history.len() > PLIES.start {
                for (history, best) in self.candidates(history, here, level) {
                    if tried.insert(best.to_bits()) && rng.f64() < self.share(&history, best) {
                        puzzles.extend(self.tutor.puzzle(&history, self.limits));
                    }
                }
            }
            let next = self.glance(&[history, &[position.after(decision.mv)]].concat());
            let is_close =
                next.is_none_or(|it| winning_chances(it.eval, position.turn()) >= CLOSE_CHANCES);
            game.play_move(if is_close { decision.mv } else { here.best }).expect("both are legal");
        }
        puzzles
    }

    /// Each with the move that seems to solve it.
    fn candidates(
        &mut self,
        history: &[Position],
        here: Glance,
        level: Level,
    ) -> Vec<(Vec<Position>, Move)> {
        let (position, mut candidates, mut erring) = (history[history.len() - 1], Vec::new(), 0.0);
        let mut likely = self.predictor.predict(history, level.rating());
        likely.retain(|it| it.probability >= LEAST_PROBABILITY && it.mv != here.best);
        for prediction in likely.into_iter().take(MOST_TRIES) {
            let next = [history, &[position.after(prediction.mv)]].concat();
            let Some(answer) = self.glance(&next) else { continue };
            let [before, after] =
                [here, answer].map(|it| winning_chances(it.eval, !position.turn()));
            if after - before >= ERROR_POINTS {
                erring += prediction.probability;
                candidates.extend((after >= WINNING_CHANCES).then_some((next, answer.best)));
            }
        }
        candidates.extend((erring >= TRAP_PROBABILITY).then(|| (history.to_vec(), here.best)));
        candidates
    }

    fn share(&mut self, history: &[Position], best: Move) -> f64 {
        let predictions = self.predictor.predict(history, CLUB_RATING);
        let found = predictions.iter().find(|it| it.mv == best).map_or(0.0, |it| it.probability);
        let share = SHARES.iter().find(|(least, _)| found >= *least).map_or(1.0, |it| it.1);
        // Even a plain mate is worth a beginner's time.
        if history[history.len() - 1].after(best).is_checkmate() { share.max(0.5) } else { share }
    }

    fn glance(&mut self, history: &[Position]) -> Option<Glance> {
        let mut query = Query::new(history, Limits::default().nodes(GLANCE_NODES));
        query.tables = false;
        let line = self.engine.search(query, &mut |_| {}).analysis.lines.into_iter().next()?;
        Some(Glance { eval: line.eval, best: line.moves[0] })
    }
}

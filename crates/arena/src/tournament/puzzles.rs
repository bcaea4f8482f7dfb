//! A file of puzzles, and the ruling on a try. A try is a game, in which the referee plays the
//! other side's moves and gives the result.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::Path;

use anyhow::{anyhow, ensure};
use encoding_rs_io::DecodeReaderBytes;
use kibitzer_engine::Engine;
use kibitzer_learn::{Exercise, Tutor};
use kibitzer_rules::{Color, Start};
use sha2::{Digest, Sha256};
use tokio::sync::OnceCell;

use super::adjudication::Ruling;
use super::openings::Opening;
use crate::Arena;
use crate::error::ApiError;
use crate::game::{ArenaGame, PuzzleLabel};

#[derive(Debug)]
pub struct Puzzle {
    /// It ends with the move that sets the puzzle, where the file gives one.
    pub opening: Opening,
    pub solver: Color,
    pub exercise: Exercise,
    label: OnceCell<PuzzleLabel>,
}

/// Which of a file's puzzles are used.
pub enum Choice {
    /// In the file's order. A file that has more than this is refused.
    All { most: usize },
    /// A larger count keeps the puzzles of a smaller one.
    Drawn { count: usize, seed: u64 },
}

/// Checks the whole file, and holds only the puzzles that are used.
pub fn read(
    path: &Path,
    bytes: impl Read,
    choice: &Choice,
    warnings: &mut Vec<String>,
) -> anyhow::Result<Vec<Puzzle>> {
    let (name, mut kept, mut doubles) = (path.display(), BTreeMap::new(), 0);
    for (place, exercise) in kibitzer_learn::import(DecodeReaderBytes::new(bytes)).enumerate() {
        let exercise = exercise.map_err(|error| anyhow!("{name}: {error}"))?;
        let seed = if let Choice::Drawn { seed, .. } = choice { *seed } else { 0 };
        let Exercise { id, fen, solution, .. } = &exercise;
        let lot: [u8; 32] = Sha256::digest(format!("{seed} {id} {fen} {solution:?}")).into();
        doubles += usize::from(kept.contains_key(&lot));
        kept.entry(lot).or_insert((place, exercise));
        match *choice {
            Choice::Drawn { count, .. } if kept.len() > count => drop(kept.pop_last()),
            Choice::Drawn { .. } => {}
            Choice::All { most } => ensure!(
                kept.len() <= most,
                "{name} has more than {most} puzzles. Set max_puzzles, to draw some of them"
            ),
        }
    }
    ensure!(!kept.is_empty(), "{name} has no puzzle");
    if doubles > 0 {
        warnings
            .push(format!("{name}: puzzles that are there again, and are tried once: {doubles}"));
    }
    let mut kept = Vec::from_iter(kept.into_values());
    if let Choice::All { .. } = choice {
        kept.sort_by_key(|(place, _)| *place);
    }
    let puzzle = |(_, exercise): (_, Exercise)| {
        let id = exercise.id.clone();
        Puzzle::new(exercise).map_err(|why| anyhow!("{name}: puzzle {id}: {why}"))
    };
    kept.into_iter().map(puzzle).collect()
}

impl Puzzle {
    fn new(exercise: Exercise) -> anyhow::Result<Self> {
        let (fen, moves) = match &exercise.lead_in {
            Some(lead_in) => (&lead_in.fen, vec![lead_in.uci.clone()]),
            None => (&exercise.fen, Vec::new()),
        };
        let opening = Opening::new(Start::from_fen(fen, exercise.chess960)?, moves);
        let solver = opening.played()?.position().turn();
        Ok(Self { opening, solver, exercise, label: OnceCell::new() })
    }

    /// With our estimate of a rating, and our themes, where the file has none.
    pub async fn label(&self, arena: &Arena) -> Result<PuzzleLabel, ApiError> {
        let label = async || {
            let mut exercise = self.exercise.clone();
            if exercise.rating == 0 || exercise.themes.is_empty() {
                let complete = move || {
                    Tutor::new(Engine::default()).complete(&mut exercise);
                    exercise
                };
                exercise = arena.judge(complete).await?;
            }
            Ok(PuzzleLabel { id: exercise.id, rating: exercise.rating, themes: exercise.themes })
        };
        self.label.get_or_try_init(label).await.cloned()
    }

    /// None while the solver is to move.
    pub fn rule(&self, game: &ArenaGame) -> Option<Ruling> {
        if game.chess.position().turn() == self.solver {
            return None;
        }
        let (moves, solution) = (self.moves(game), &self.exercise.solution);
        let (winner, cause) = if self.is_solved(game) {
            (self.solver, "The puzzle is solved.".into())
        } else if solution.starts_with(&moves) {
            return Some(Ruling::Reply(solution[moves.len()].clone()));
        } else {
            let before = game.chess.positions()[game.ply() - 1];
            let right = before.parse_move(&solution[moves.len() - 1]).ok()?;
            (!self.solver, format!("The puzzle's move is {}.", before.san(right)))
        };
        Some(Ruling::End { winner: Some(winner), cause })
    }

    /// By the whole solution, by another first move that the file accepts, or by any mate.
    pub fn is_solved(&self, game: &ArenaGame) -> bool {
        let (Exercise { solution, accepted, .. }, moves) = (&self.exercise, self.moves(game));
        let position = game.chess.position();
        moves == *solution
            || matches!(&moves[..], [first] if *first != solution[0] && accepted.contains(first))
            || position.is_checkmate() && position.turn() != self.solver
    }

    fn moves(&self, game: &ArenaGame) -> Vec<String> {
        let own = game.chess.moves().iter().skip(self.opening.moves.len());
        own.map(|played| game.chess.position().uci(played.mv)).collect()
    }
}

//! Exercises: where they come from, how hard they are, and how an answer is ruled on.

mod built_in;
mod help;
mod import;
mod making;
mod pgn;
mod play_out;
mod rating;
mod ruling;
mod themes;
mod verify;

use kibitzer_coach::{Cause, Statement};
use kibitzer_locales::{LEARN, message};
use kibitzer_rules::{Game, Move, Notation, Position, Refusal, Start, quoted};
use serde::{Deserialize, Serialize};

pub use self::built_in::{basic_endings, built_in_puzzles, puzzle_list};
pub use self::help::{HintStep, Solution, Task};
pub use self::import::{ImportError, import, import_with_letters, is_puzzle_list};
pub use self::rating::RATING_FEATURES;
use crate::hash;
use crate::words::invalid;

/// A position to solve, or to play out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Exercise {
    /// That of the file it came from, or else one that follows from the position.
    pub id: String,
    /// The position, with the solver to move.
    pub fen: String,
    /// Whether it is Chess960.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub chess960: bool,
    /// Both sides' moves in UCI. The first and the last are the solver's.
    pub solution: Vec<String>,
    /// Every first move that counts as right.
    pub accepted: Vec<String>,
    /// The player's move in the game.
    #[cfg_attr(feature = "typescript", tsify(type = "string | null"))]
    pub played: Option<String>,
    /// Its cause, its motifs and its phase; or those of the file it came from.
    pub themes: Vec<String>,
    /// On the scale of lichess's puzzles. It is 0 until an import is [completed](crate::Tutor::complete).
    pub rating: u16,
    /// What the solver is asked to do.
    pub kind: ExerciseKind,
    /// The move that led to the position.
    #[cfg_attr(feature = "typescript", tsify(type = "LeadIn | null"))]
    pub lead_in: Option<LeadIn>,
    /// Why the player went wrong in the game.
    #[cfg_attr(feature = "typescript", tsify(type = "Cause | null"))]
    pub cause: Option<Cause>,
    /// That game.
    #[cfg_attr(feature = "typescript", tsify(type = "ExerciseSource | null"))]
    pub source: Option<ExerciseSource>,
}

/// What the solver is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
pub enum ExerciseKind {
    /// Find the solution.
    Find,
    /// The same from the opponent's side, against the player's own mistake. It is made where too
    /// many moves would have avoided that mistake.
    Refute,
    /// Win against the computer.
    Win,
    /// Hold a draw against it.
    Draw,
}

/// The move before an exercise's position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LeadIn {
    /// The position in which it is played.
    pub fen: String,
    /// The move.
    pub uci: String,
}

/// The game that an exercise comes from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ExerciseSource {
    /// Its [id](crate::GameHead::id).
    pub game_id: String,
    /// How many half-moves came before the position.
    pub ply: u32,
    /// The other side's name.
    #[cfg_attr(feature = "typescript", tsify(type = "string | null"))]
    pub opponent: Option<String>,
    /// When it began, in milliseconds since 1970.
    #[cfg_attr(feature = "typescript", tsify(type = "number | null"))]
    pub when: Option<i64>,
}

/// What the tutor says of a move in an exercise.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct TryRuling {
    /// Whether the move stands. A wrong one is taken back.
    pub is_right: bool,
    /// Whether the exercise is solved.
    pub is_done: bool,
    /// The move.
    pub played: Notation,
    /// The opponent's answer to a right move, if there is more to play.
    #[cfg_attr(feature = "typescript", tsify(type = "Notation | null"))]
    pub reply: Option<Notation>,
    /// The ruling in words.
    pub text: String,
    /// What is wrong with the move. They do not give the answer away.
    pub reasons: Vec<Statement>,
    /// A wrong move and what punishes it, in SAN; empty where it only misses something better.
    pub refutation: Vec<String>,
}

impl Exercise {
    /// To find `solution`, which is not empty, in the last position of `history`.
    fn new(history: &[Position], solution: &[Move], accepted: &[Move]) -> Self {
        let position = &history[history.len() - 1];
        let lead_in = history.iter().nth_back(1).and_then(|before| {
            let mv =
                before.legal_moves().into_iter().find(|&mv| before.after(mv).repeats(position))?;
            Some(LeadIn { fen: before.fen(), uci: before.uci(mv) })
        });
        let fen = position.fen();
        Self {
            id: hash::id([hash::without_counters(&fen)]),
            fen,
            chess960: position.is_chess960(),
            solution: position
                .replay(solution.iter().copied())
                .map(|(at, mv)| at.uci(mv))
                .collect(),
            accepted: accepted.iter().map(|&mv| position.uci(mv)).collect(),
            played: None,
            themes: Vec::new(),
            rating: 0,
            kind: ExerciseKind::Find,
            lead_in,
            cause: None,
            source: None,
        }
    }

    /// From a file. Any other mate is accepted too, and a last move of the opponent's is dropped.
    fn given(history: &[Position], solution: &[Move], firsts: &[Move]) -> Result<Self, Refusal> {
        let position = &history[history.len() - 1];
        let is_other_mate = |mv: &Move| !firsts.contains(mv) && position.after(*mv).is_checkmate();
        let mates = position.legal_moves().into_iter().filter(is_other_mate);
        let accepted = Vec::from_iter(firsts.iter().copied().chain(mates));
        let exercise = Self::new(history, &solution[..(solution.len() - 1) | 1], &accepted);
        // A line that goes on after the game is over cannot be played.
        exercise.game(&exercise.solution)?;
        Ok(exercise)
    }

    /// An empty text leaves it to be estimated.
    fn set_rating(&mut self, text: &str) -> Result<(), Refusal> {
        if !text.is_empty() {
            // A table with an empty rating in it is often saved with "1500.0" for the others.
            let refused = |_| invalid(message!(LEARN, "learn-import-rating", text = quoted(text)));
            self.rating = text.strip_suffix(".0").unwrap_or(text).parse().map_err(refused)?;
        }
        Ok(())
    }

    /// The game from its position, with `moves` played.
    pub fn game(&self, moves: &[String]) -> Result<Game, Refusal> {
        let mut game = Game::new(Start::from_fen(&self.fen, self.chess960)?);
        moves.iter().try_for_each(|mv| game.play(mv).map(drop))?;
        Ok(game)
    }

    /// The same, if it is then the solver's turn.
    fn turn(&self, moves: &[String]) -> Result<Game, Refusal> {
        let game = self.game(moves)?;
        game.ensure_turn(game.start().position().turn())?;
        Ok(game)
    }

    /// The solution's move after `moves`, which must be its beginning.
    fn next_move(&self, moves: &[String]) -> Result<&String, Refusal> {
        let next = self.solution.get(moves.len()).filter(|_| self.solution.starts_with(moves));
        next.ok_or_else(|| invalid(message!(LEARN, "learn-off-the-line")))
    }

    /// The position before the lead-in, if there is one, and then its own.
    fn history(&self) -> Result<Vec<Position>, Refusal> {
        let fens = self.lead_in.iter().map(|it| &it.fen).chain([&self.fen]);
        fens.map(|fen| Ok(*Start::from_fen(fen, self.chess960)?.position())).collect()
    }

    fn solution_moves(&self) -> Result<Vec<Move>, Refusal> {
        Ok(self.game(&self.solution)?.moves().iter().map(|it| it.mv).collect())
    }

    fn is_played_out(&self) -> bool {
        matches!(self.kind, ExerciseKind::Win | ExerciseKind::Draw)
    }
}

//! Exercises from a player's faults, and puzzles from any game.

use kibitzer_coach::{Cause, winning_chances};
use kibitzer_engine::{Limits, Line};
use kibitzer_rules::{Color, Move, Outcome, Position};

use super::verify::{AS_GOOD_POINTS, Standard, clear_answers, solution};
use super::{Exercise, ExerciseKind, ExerciseSource};
use crate::Tutor;
use crate::digest::{Digest, Fault};
use crate::games::Phase;

const OWN: Standard = Standard { least_chances: 33.0, gap_points: 11.0, most_answers: 4 };
const REFUTATION: Standard = Standard { least_chances: 50.0, ..OWN };
/// A wider gap is as sure with a smaller search.
const PUZZLE: Standard = Standard { least_chances: 42.0, gap_points: 22.0, most_answers: 1 };
/// An ending was won with these chances, and is thrown away with fewer than the second.
const WON_CHANCES: f64 = 80.0;
const THROWN_CHANCES: f64 = 62.0;
/// An ending with more than this material on either side is too long to play out.
const MOST_ENDING_POINTS: u32 = 16;
/// The moves that keep a win are sought with this part of the search each.
const KEEPING_PERCENT: u8 = 25;

impl Tutor {
    /// For each of a game's faults, its [exercise](Self::exercise) or else its [substitute](Self::substitute).
    pub fn exercises(&mut self, digest: &Digest) -> Vec<Exercise> {
        let each = |fault| self.exercise(digest, fault).or_else(|| self.substitute(digest, fault));
        digest.faults.iter().filter_map(each).collect()
    }

    /// The position in which the player went wrong, if a deeper search finds a clear answer there.
    pub fn exercise(&mut self, digest: &Digest, fault: &Fault) -> Option<Exercise> {
        let (history, played) = history(digest, fault)?;
        let mut exercise = self.verified(&history, OWN, self.effort.verifying())?;
        if exercise.accepted.contains(&fault.moment.played) {
            return None;
        }
        let is_mate = exercise.game(&exercise.solution).ok()?.position().is_checkmate();
        if !is_mate && self.thrown_win(&history, played, fault).is_some() {
            exercise.kind = ExerciseKind::Win;
        }
        Some(self.attributed(exercise, digest, fault))
    }

    /// For a fault without a clear answer: the won ending that it threw away, to be played out; or
    /// else the position after it, if the other side has a clear way to punish it.
    pub fn substitute(&mut self, digest: &Digest, fault: &Fault) -> Option<Exercise> {
        let ((history, played), limits) = (history(digest, fault)?, self.effort.verifying());
        let position = history[history.len() - 1];
        let exercise = if let Some(best) = self.thrown_win(&history, played, fault) {
            let keeping = self.as_good(&position, &best, limits.part(KEEPING_PERCENT));
            Exercise { kind: ExerciseKind::Win, ..Exercise::new(&history, &keeping[..1], &keeping) }
        } else if allows_a_tactic(fault.cause) {
            let after = self.verified(&[position, position.after(played)], REFUTATION, limits)?;
            Exercise { kind: ExerciseKind::Refute, ..after }
        } else {
            return None;
        };
        Some(self.attributed(exercise, digest, fault))
    }

    /// The last position of `history` as a puzzle, if one move is far better than all the others.
    /// `limits` are for each search.
    pub fn puzzle(&mut self, history: &[Position], limits: Limits) -> Option<Exercise> {
        let history = &history[history.len().saturating_sub(2)..];
        let mut puzzle = self.verified(history, PUZZLE, limits)?;
        self.complete(&mut puzzle);
        Some(puzzle)
    }

    /// Gives an exercise the rating and the themes that it lacks, and a basic ending its first move.
    pub fn complete(&mut self, exercise: &mut Exercise) {
        if exercise.solution.is_empty() {
            exercise.solution.extend(self.next_move(exercise, &[]));
            exercise.accepted.clone_from(&exercise.solution);
        }
        if exercise.themes.is_empty() {
            exercise.themes = self.themes(exercise).unwrap_or_default();
        }
        if exercise.rating == 0 {
            exercise.rating = self.estimate_rating(exercise);
        }
    }

    /// The solver sees only the last position, so the search knows no earlier one either.
    fn verified(
        &mut self,
        history: &[Position],
        standard: Standard,
        limits: Limits,
    ) -> Option<Exercise> {
        let last = &[*history.last()?];
        if Outcome::on_the_board(last).is_some() {
            return None;
        }
        self.searcher.begin();
        let answers = clear_answers(&mut self.searcher, last, standard, limits)?;
        let line = solution(&mut self.searcher, last, answers.best, standard.gap_points, limits);
        Some(Exercise::new(history, &line, &answers.moves))
    }

    /// The best line, if the position is a won ending and `played` throws that away.
    fn thrown_win(&mut self, history: &[Position], played: Move, fault: &Fault) -> Option<Line> {
        let (last @ [position], limits) = (&[*history.last()?], self.effort.verifying());
        let is_small = |color| position.board().points(color) <= MOST_ENDING_POINTS;
        let is_ending = fault.phase == Phase::Endgame && Color::ALL.into_iter().all(is_small);
        if !is_ending
            || fault.before < WON_CHANCES - AS_GOOD_POINTS
            || fault.after >= THROWN_CHANCES
        {
            return None;
        }
        self.searcher.begin();
        let (best, own) =
            (self.searcher.best(last, limits)?, self.searcher.best_among(last, &[played], limits)?);
        let [most, left] = [&best, &own].map(|line| winning_chances(line.eval, position.turn()));
        (most >= WON_CHANCES && left < THROWN_CHANCES).then_some(best)
    }

    /// The best move, and each that is as good.
    fn as_good(&mut self, position: &Position, best: &Line, limits: Limits) -> Vec<Move> {
        let chances = |line: &Line| winning_chances(line.eval, position.turn());
        let mut moves = vec![best.moves[0]];
        while let Some(next) = self.searcher.best_but(&[*position], &moves, limits)
            && chances(&next) >= chances(best) - AS_GOOD_POINTS
        {
            moves.push(next.moves[0]);
        }
        moves
    }

    fn attributed(&mut self, exercise: Exercise, digest: &Digest, fault: &Fault) -> Exercise {
        let is_after = exercise.kind == ExerciseKind::Refute;
        let (game_id, opponent, when) = (digest.id.clone(), digest.opponent.clone(), digest.when);
        let ply = fault.moment.ply + u32::from(is_after);
        let mut exercise = Exercise {
            played: (!is_after).then(|| fault.moment.played.clone()),
            cause: Some(fault.cause),
            source: Some(ExerciseSource { game_id, ply, opponent, when }),
            ..exercise
        };
        self.complete(&mut exercise);
        exercise
    }
}

/// The positions before the opponent's last move and before the fault, and the fault's move.
fn history(digest: &Digest, fault: &Fault) -> Option<(Vec<Position>, Move)> {
    let (position, played) = fault.moment.read(digest.chess960)?;
    let before = fault.previous.as_ref().and_then(|it| it.read(digest.chess960));
    Some((before.map(|(before, _)| before).into_iter().chain([position]).collect(), played))
}

fn allows_a_tactic(cause: Cause) -> bool {
    use Cause::*;
    matches!(
        cause,
        AllowedMate
            | MateThreat
            | AllowedAttack
            | HangingPiece
            | IgnoredThreat
            | MovedDefender
            | BadCapture
            | UnsoundSacrifice
            | AllowedFork
            | AllowedPin
            | AllowedDiscovery
            | TrappedPiece
            | AllowedTactic
            | AllowedThreat
    )
}

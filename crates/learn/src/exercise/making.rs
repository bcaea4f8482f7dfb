//! Exercises from a player's faults, and puzzles from any game.

use kibitzer_coach::{Cause, winning_chances};
use kibitzer_engine::Limits;
use kibitzer_rules::{Move, Outcome, Position};

use super::verify::{AS_GOOD_POINTS, Standard, clear_answers, solution};
use super::{Exercise, ExerciseKind, ExerciseSource};
use crate::Tutor;
use crate::digest::{Digest, Fault};
use crate::games::Phase;

const OWN: Standard = Standard { least_chances: 25.0, gap_points: 13.0, most_answers: 3 };
const REFUTATION: Standard = Standard { least_chances: 50.0, ..OWN };
/// A wider gap is as sure with a smaller search.
const PUZZLE: Standard = Standard { least_chances: 42.0, gap_points: 22.0, most_answers: 1 };
/// An ending was won with these chances, and is thrown away with fewer than the second.
const WON_CHANCES: f64 = 80.0;
const THROWN_CHANCES: f64 = 62.0;
/// An ending with more than this material on the solver's side is too long to play out.
const MOST_ENDING_POINTS: u32 = 16;
/// The moves that keep a win are sought with this part of the search each.
const KEEPING_PERCENT: u8 = 25;

impl Tutor {
    /// An exercise for each of a game's faults that has a clear answer.
    pub fn exercises(&mut self, digest: &Digest) -> Vec<Exercise> {
        let each = |fault| self.exercise(digest, fault).or_else(|| self.refutation(digest, fault));
        digest.faults.iter().filter_map(each).collect()
    }

    /// The position in which the player went wrong, if a deeper search finds a clear answer there
    /// or a won ending.
    pub fn exercise(&mut self, digest: &Digest, fault: &Fault) -> Option<Exercise> {
        let (position, played) = fault.moment.read(digest.chess960)?;
        let before = fault.previous.as_ref().and_then(|it| it.read(digest.chess960));
        let history =
            Vec::from_iter(before.map(|(before, _)| before).into_iter().chain([position]));
        let limits = self.effort.verifying();
        let is_thrown =
            fault.before >= WON_CHANCES - AS_GOOD_POINTS && fault.after < THROWN_CHANCES;
        let exercise = is_thrown.then(|| self.won_ending(&history, played, limits)).flatten();
        let mut exercise = exercise.or_else(|| self.verified(&history, OWN, limits))?;
        exercise.played = Some(fault.moment.played.clone());
        if exercise.accepted.contains(&fault.moment.played) {
            return None;
        }
        Some(self.attributed(exercise, digest, fault, fault.moment.ply))
    }

    /// The position after the fault, from the other side, if that has a clear way to punish it.
    pub fn refutation(&mut self, digest: &Digest, fault: &Fault) -> Option<Exercise> {
        let (position, played) = fault.moment.read(digest.chess960)?;
        if !allows_a_tactic(fault.cause) {
            return None;
        }
        let history = [position, position.after(played)];
        let exercise = self.verified(&history, REFUTATION, self.effort.verifying())?;
        let exercise = Exercise { kind: ExerciseKind::Refute, ..exercise };
        Some(self.attributed(exercise, digest, fault, fault.moment.ply + 1))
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

    fn won_ending(
        &mut self,
        history: &[Position],
        played: Move,
        limits: Limits,
    ) -> Option<Exercise> {
        let last @ [position] = &[*history.last()?];
        let solver = position.turn();
        if Phase::of(position) != Phase::Endgame
            || position.board().points(solver) > MOST_ENDING_POINTS
        {
            return None;
        }
        self.searcher.begin();
        let best = self.searcher.best(last, limits)?;
        let most = winning_chances(best.eval, solver);
        let left = winning_chances(self.searcher.best_among(last, &[played], limits)?.eval, solver);
        if most < WON_CHANCES || left >= THROWN_CHANCES {
            return None;
        }
        let mut accepted = vec![best.moves[0]];
        while let Some(next) = self.searcher.best_but(last, &accepted, limits.part(KEEPING_PERCENT))
            && winning_chances(next.eval, solver) >= most - AS_GOOD_POINTS
        {
            accepted.push(next.moves[0]);
        }
        let exercise = Exercise::new(history, &accepted[..1], &accepted);
        Some(Exercise { kind: ExerciseKind::Win, ..exercise })
    }

    fn attributed(
        &mut self,
        exercise: Exercise,
        digest: &Digest,
        fault: &Fault,
        ply: u32,
    ) -> Exercise {
        let (game_id, opponent, when) = (digest.id.clone(), digest.opponent.clone(), digest.when);
        let source = Some(ExerciseSource { game_id, ply, opponent, when });
        let mut exercise = Exercise { cause: Some(fault.cause), source, ..exercise };
        self.complete(&mut exercise);
        exercise
    }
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

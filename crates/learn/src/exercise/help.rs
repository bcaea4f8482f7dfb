//! What is said about an exercise: its task, its hints, and its solution.

use kibitzer_coach::{Arrow, Statement};
use kibitzer_engine::Limits;
use kibitzer_locales::{LEARN, message};
use kibitzer_rules::{Color, Game, Move, Notation, Position, Refusal, Square};
use serde::Serialize;

use super::built_in::ENDING_PREFIX;
use super::play_out::HOLDING_MOVES;
use super::ruling::{ANSWER_NODES, objections};
use super::{Exercise, ExerciseKind};
use crate::Tutor;
use crate::words::{game_label, invalid, key, numbered_move, shown_line, shown_move};

const MOST_REASONS: usize = 2;
/// So much is shown of the way to play out an ending.
const SHOWN_PLIES: usize = 9;

/// What to show beside an exercise's board. It gives nothing away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Task {
    /// The solver's side.
    pub color: Color,
    /// A heading, such as a basic ending's name.
    pub title: String,
    /// Who moves, and what to do.
    pub prompt: String,
    /// The same for a worksheet, where nothing is played out.
    pub printed: String,
    /// The game that it comes from.
    #[cfg_attr(feature = "typescript", tsify(type = "string | null"))]
    pub origin: Option<String>,
}

/// One step of a hint.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct HintStep {
    /// What it says.
    pub text: String,
    /// The squares to mark.
    pub squares: Vec<Square>,
    /// The arrows to draw.
    pub arrows: Vec<Arrow>,
}

/// An exercise's answer, with its reasons.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Solution {
    /// Its moves with their numbers, as a player reads them.
    pub line: String,
    /// Its moves.
    pub moves: Vec<Notation>,
    /// That line in a sentence, and any other first moves that are right.
    pub text: String,
    /// What its first move does, and then what was wrong with the move of the game.
    pub reasons: Vec<Statement>,
    /// The names of its themes.
    pub themes: Vec<String>,
}

impl Exercise {
    /// What the solver is told.
    pub fn task(&self) -> Result<Task, Refusal> {
        let history = self.history()?;
        let (before, position) = (&history[0], &history[history.len() - 1]);
        let color = position.turn();
        let shown = |position: &Position, uci: &str| {
            position.parse_move(uci).map(|mv| numbered_move(position, mv))
        };
        let prompt = match (self.kind, &self.played, &self.lead_in) {
            (ExerciseKind::Find, Some(played), _) => {
                message!(LEARN, "learn-task-improve", color, played = shown(position, played)?)
            }
            (ExerciseKind::Refute, _, Some(lead_in)) => {
                message!(LEARN, "learn-task-refute", color, played = shown(before, &lead_in.uci)?)
            }
            (ExerciseKind::Find | ExerciseKind::Refute, ..) => {
                message!(LEARN, "learn-task-find", color)
            }
            (ExerciseKind::Win, ..) => message!(LEARN, "learn-task-win", color),
            (ExerciseKind::Draw, ..) => {
                message!(LEARN, "learn-task-draw", color, count = HOLDING_MOVES)
            }
        };
        let printed = match self.kind {
            ExerciseKind::Find => prompt.clone(),
            ExerciseKind::Refute => message!(LEARN, "learn-task-find", color),
            ExerciseKind::Win => message!(LEARN, "learn-printed-win", color),
            ExerciseKind::Draw => message!(LEARN, "learn-printed-draw", color),
        };
        let title = match (self.id.strip_prefix(ENDING_PREFIX), &self.source) {
            (Some(ending), _) => message!(LEARN, "learn-ending", ending),
            (_, Some(_)) => message!(LEARN, "learn-title-own", kind = key(self.kind)),
            (None, None) => message!(LEARN, "learn-title-puzzle"),
        };
        let origin =
            self.source.as_ref().and_then(|it| game_label(it.opponent.as_deref(), it.when));
        Ok(Task { color, title, prompt, printed, origin })
    }
}

impl Tutor {
    /// The way to the next move after `moves`, in three steps: the idea, the piece, the move.
    pub fn hints(
        &mut self,
        exercise: &Exercise,
        moves: &[String],
    ) -> Result<Vec<HintStep>, Refusal> {
        let (game, mv) = (exercise.turn(moves)?, self.next_move(exercise, moves)?);
        let limits = Limits::default().nodes(ANSWER_NODES);
        let (idea, steps) = self.coach.hint_towards(&game, &mv, limits)?;
        let idea = HintStep { text: idea, squares: Vec::new(), arrows: Vec::new() };
        let step = |Statement { text, squares, arrows, .. }| HintStep { text, squares, arrows };
        Ok([idea].into_iter().chain(steps.map(step)).collect())
    }

    /// The answer, for a player who asks for it and for a worksheet.
    pub fn solution(&mut self, exercise: &Exercise) -> Result<Solution, Refusal> {
        let (game, limits) = (exercise.turn(&[])?, Limits::default().nodes(ANSWER_NODES));
        let (position, first) = (game.position(), self.next_move(exercise, &[])?);
        let moves = match exercise.is_played_out() {
            true => self.best_play(&game, &[position.parse_move(&first)?])?,
            false => exercise.solution_moves()?,
        };
        let line = shown_line(position, &moves);
        let mut text = vec![match exercise.is_played_out() {
            true => message!(LEARN, "learn-solution-begins", line = &line),
            false => message!(LEARN, "learn-solution", line = &line),
        }];
        let others = exercise.accepted.iter().filter(|&uci| *uci != first);
        let others = others.map(|uci| Ok(shown_move(position, position.parse_move(uci)?)));
        let others = others.collect::<Result<Vec<_>, Refusal>>()?;
        if !others.is_empty() {
            let (count, moves) = (others.len(), kibitzer_locales::all_of(others));
            text.push(message!(LEARN, "learn-solution-others", count, moves));
        }
        // An imported solution may be too deep for this search, which must not then talk it down.
        let explained = self.coach.explain(&game, Some(&first), limits)?;
        let merits =
            explained.reasons.into_iter().filter(|it| !explained.is_fault && !it.is_objection);
        let mut reasons = Vec::from_iter(merits.take(MOST_REASONS));
        if let Some(played) = &exercise.played {
            let against = objections(self.coach.explain(&game, Some(played), limits)?);
            reasons.extend(against.into_iter().find(|it| it.is_objection));
        }
        Ok(Solution {
            line,
            moves: position.replay(moves).map(|(position, mv)| position.notation(mv)).collect(),
            text: kibitzer_locales::sentences(text),
            reasons,
            themes: exercise.theme_names(),
        })
    }

    /// The move that the exercise wants after `moves`, in UCI.
    pub(super) fn next_move(
        &mut self,
        exercise: &Exercise,
        moves: &[String],
    ) -> Result<String, Refusal> {
        match exercise.next_move(moves) {
            Err(_) if exercise.is_played_out() => {
                let game = exercise.turn(moves)?;
                let line = self.best_play(&game, &game.position().legal_moves())?;
                Ok(game.position().uci(line[0]))
            }
            known => known.cloned(),
        }
    }

    fn best_play(&mut self, game: &Game, among: &[Move]) -> Result<Vec<Move>, Refusal> {
        self.searcher.begin_with_tables();
        let limits = Limits::default().nodes(ANSWER_NODES);
        let best = self.searcher.best_among(game.positions(), among, limits);
        let mut moves = best.ok_or_else(|| invalid(message!(LEARN, "learn-off-the-line")))?.moves;
        moves.truncate(SHOWN_PLIES);
        Ok(moves)
    }
}

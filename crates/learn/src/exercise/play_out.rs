//! An ending that is played out against the engine.

use kibitzer_coach::winning_chances;
use kibitzer_engine::{ExactResult, Limits, Line};
use kibitzer_locales::{LEARN, message};
use kibitzer_rules::{Color, Game, Move, Refusal};

use super::ruling::ANSWER_NODES;
use super::{Exercise, ExerciseKind, TryRuling};
use crate::Tutor;
use crate::words::{key, shown_move};

/// Where no table has the result, a win is gone below the first chances, and a draw below the second.
const KEEPS_WIN_CHANCES: f64 = 64.0;
const KEEPS_DRAW_CHANCES: f64 = 22.0;
/// A draw is held after this many of the solver's moves.
pub const HOLDING_MOVES: usize = 15;
/// After a promotion that leaves this lead in points, the mate need not be played out.
const DECISIVE_POINTS: u32 = 4;

impl Tutor {
    pub(super) fn rule_on_play(
        &mut self,
        exercise: &Exercise,
        game: &Game,
        mv: Move,
    ) -> Result<TryRuling, Refusal> {
        let (solver, must_win) = (game.position().turn(), exercise.kind == ExerciseKind::Win);
        let (limits, mut next) = (Limits::default().nodes(ANSWER_NODES), game.clone());
        next.play_move(mv)?;
        self.searcher.begin_with_tables();
        let goes_on = next.outcome().is_none();
        let answer = goes_on.then(|| self.searcher.best(next.positions(), limits)).flatten();
        let reply = answer.as_ref().map(|it| it.moves[0]);
        reply.into_iter().try_for_each(|reply| next.play_move(reply))?;
        let holds = match next.outcome().map(|it| it.result.winner()) {
            Some(winner) => winner == Some(solver) || winner.is_none() && !must_win,
            None => answer.is_some_and(|it| keeps_goal(&it, solver, must_win)),
        };
        let (goal, played) = (key(exercise.kind), shown_move(game.position(), mv));
        if !holds {
            let explained = self.coach.explain(game, Some(&game.position().uci(mv)), limits)?;
            let text = message!(LEARN, "learn-goal-missed", goal, played);
            return Ok(TryRuling { text, ..self.refuted(game, mv, explained)? });
        }
        let is_done = next.outcome().is_some() || is_settled(&next, solver, must_win);
        let text = match reply.filter(|_| !is_done) {
            None => message!(LEARN, "learn-goal-reached", goal),
            Some(reply) => {
                let reply = shown_move(&game.position().after(mv), reply);
                message!(LEARN, "learn-goal-kept", goal, played, reply)
            }
        };
        Ok(TryRuling { is_done, ..TryRuling::right(game, mv, reply, text) })
    }
}

/// `answer` is the opponent's best line.
fn keeps_goal(answer: &Line, solver: Color, must_win: bool) -> bool {
    let least = if must_win { KEEPS_WIN_CHANCES } else { KEEPS_DRAW_CHANCES };
    match answer.result {
        Some(ExactResult::Loss) => true,
        Some(ExactResult::Draw) => !must_win,
        Some(ExactResult::Win) => false,
        None => winning_chances(answer.eval, solver) >= least,
    }
}

fn is_settled(game: &Game, solver: Color, must_win: bool) -> bool {
    let [own, other] = [solver, !solver].map(|color| game.position().board().points(color));
    let mut own_moves = game.moves().iter().step_by(2);
    match must_win {
        true => own >= other + DECISIVE_POINTS && own_moves.any(|it| it.mv.promotion().is_some()),
        false => own_moves.len() >= HOLDING_MOVES || other == 0,
    }
}

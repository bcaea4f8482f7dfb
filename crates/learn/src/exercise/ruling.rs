//! Whether a move in an exercise is right, and if not, what is wrong with it.

use kibitzer_coach::{Explanation, Statement, Topic};
use kibitzer_engine::{Eval, Limits};
use kibitzer_locales::message;
use kibitzer_rules::{Game, Move, Refusal};

use super::verify::AS_GOOD_POINTS;
use super::{Exercise, TryRuling};
use crate::Tutor;
use crate::words::{LEARN, shown_move};

/// For each search while the player waits.
pub const ANSWER_NODES: u64 = 100_000;
/// A move that the exercise does not list must keep these chances to be accepted. Where the search
/// sees less, it has more likely missed the solution's point.
const PLAINLY_WON_CHANCES: f64 = 85.0;
const REFUTATION_PLIES: usize = 6;
const MOST_REASONS: usize = 2;

impl Tutor {
    /// Rules on `attempt`, in SAN or UCI. `moves` are both sides' so far, in UCI: each right move
    /// and its reply. An illegal move is refused.
    pub fn rule(
        &mut self,
        exercise: &Exercise,
        moves: &[String],
        attempt: &str,
    ) -> Result<TryRuling, Refusal> {
        let game = exercise.turn(moves)?;
        let (position, mv) = (game.position(), game.position().parse_move(attempt)?);
        if exercise.is_played_out() {
            return self.rule_on_play(exercise, &game, mv);
        }
        let (uci, played) = (position.uci(mv), shown_move(position, mv));
        let right = |text| TryRuling::right(&game, mv, None, text);
        if uci == *exercise.next_move(moves)? {
            let [_, reply, _, ..] = &exercise.solution[moves.len()..] else {
                return Ok(right(message!(LEARN, "learn-solved", played)));
            };
            let reply = position.after(mv).parse_move(reply)?;
            let shown = shown_move(&position.after(mv), reply);
            let text = message!(LEARN, "learn-go-on", played, reply = shown);
            return Ok(TryRuling {
                is_done: false,
                ..TryRuling::right(&game, mv, Some(reply), text)
            });
        }
        if position.after(mv).is_checkmate() || moves.is_empty() && exercise.accepted.contains(&uci)
        {
            return Ok(right(message!(LEARN, "learn-as-good", played)));
        }
        let explained =
            self.coach.explain(&game, Some(&uci), Limits::default().nodes(ANSWER_NODES))?;
        if is_as_good(&explained) {
            return Ok(right(message!(LEARN, "learn-as-good", played)));
        }
        let text = if moves.is_empty() && exercise.played.as_ref() == Some(&uci) {
            message!(LEARN, "learn-same-move", played)
        } else if explained.reasons.iter().any(|it| it.kind == Topic::Refutation) {
            message!(LEARN, "learn-wrong", played)
        } else {
            message!(LEARN, "learn-not-best", played)
        };
        Ok(TryRuling::wrong(&game, mv, explained, text))
    }
}

fn is_as_good(it: &Explanation) -> bool {
    let is_mate = |eval| matches!(eval, Eval::Mate { .. });
    it.chances.after >= PLAINLY_WON_CHANCES.max(it.chances.before - AS_GOOD_POINTS)
        && (is_mate(it.eval) || !is_mate(it.best.eval))
}

/// What the coach holds against a move, without naming a better one.
pub fn objections(explained: Explanation) -> Vec<Statement> {
    let is_objection = |it: &Statement| {
        matches!(it.kind, Topic::Refutation | Topic::Draw | Topic::Sacrifice | Topic::Evaluation)
    };
    let reasons = explained.reasons.into_iter().filter(|_| explained.is_fault);
    reasons.filter(is_objection).take(MOST_REASONS).collect()
}

impl TryRuling {
    pub(super) fn right(game: &Game, mv: Move, reply: Option<Move>, text: String) -> Self {
        Self {
            is_right: true,
            is_done: true,
            played: game.position().notation(mv),
            reply: reply.map(|reply| game.position().after(mv).notation(reply)),
            text,
            reasons: Vec::new(),
            refutation: Vec::new(),
        }
    }

    pub(super) fn wrong(game: &Game, mv: Move, explained: Explanation, text: String) -> Self {
        let line = Vec::from_iter(explained.line.iter().take(REFUTATION_PLIES).cloned());
        let reasons = objections(explained);
        let refutation = match reasons.iter().find(|it| it.kind == Topic::Refutation) {
            Some(it) if it.line.len() > 1 && it.line.first() == line.first() => it.line.clone(),
            Some(_) => line,
            None => Vec::new(),
        };
        let ruling = Self::right(game, mv, None, text);
        Self { is_right: false, is_done: false, reasons, refutation, ..ruling }
    }
}

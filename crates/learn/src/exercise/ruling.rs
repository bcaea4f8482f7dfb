//! Whether a move in an exercise is right, and if not, what is wrong with it.

use kibitzer_coach::{Explanation, Fact, Statement, Topic};
use kibitzer_engine::{Eval, Limits};
use kibitzer_locales::{LEARN, message};
use kibitzer_rules::{Game, Move, Refusal};

use super::verify::AS_GOOD_POINTS;
use super::{Exercise, TryRuling};
use crate::Tutor;
use crate::words::shown_move;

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
        let ruling = self.refuted(&game, mv, explained)?;
        let text = if moves.is_empty() && exercise.played.as_ref() == Some(&uci) {
            message!(LEARN, "learn-same-move", played)
        } else if ruling.refutation.is_empty() {
            message!(LEARN, "learn-not-best", played)
        } else {
            message!(LEARN, "learn-wrong", played)
        };
        Ok(TryRuling { text, ..ruling })
    }

    /// The ruling on a wrong move, without its text.
    pub(super) fn refuted(
        &mut self,
        game: &Game,
        mv: Move,
        explained: Explanation,
    ) -> Result<TryRuling, Refusal> {
        let line = Vec::from_iter(explained.line.iter().take(REFUTATION_PLIES).cloned());
        let mut reasons = objections(explained);
        let is_refutation = |it: &&Statement| it.kind == Topic::Refutation;
        // The coach tells only of the chance that was missed, where that is the larger loss.
        if let ([played, reply, ..], None) = (&line[..], reasons.iter().find(is_refutation)) {
            let mut next = game.clone();
            next.play_move(mv)?;
            let answer =
                self.coach.explain(&next, Some(reply), Limits::default().nodes(ANSWER_NODES / 4));
            let win = answer
                .into_iter()
                .flat_map(|it| it.reasons)
                .find(|it| matches!(it.fact, Fact::Win(_)));
            if let Some(mut win) = win {
                win.line.insert(0, played.clone());
                (win.kind, win.is_objection, win.ply) = (Topic::Refutation, true, win.ply + 1);
                reasons.insert(0, win);
            }
        }
        let refutation = match reasons.iter().find(is_refutation) {
            Some(it) if it.line.len() > 1 && it.line.first() == line.first() => it.line.clone(),
            Some(_) => line,
            None => Vec::new(),
        };
        let ruling = TryRuling::right(game, mv, None, String::new());
        Ok(TryRuling { is_right: false, is_done: false, reasons, refutation, ..ruling })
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
    // Nothing need be added to a mate.
    let most = if matches!(explained.eval, Eval::Mate { .. }) { 1 } else { MOST_REASONS };
    let reasons = explained.reasons.into_iter().filter(|_| explained.is_fault);
    reasons.filter(is_objection).take(most).collect()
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
}

//! The opponent's threat, and the best answer of each kind.

use std::cmp::Reverse;

use kibitzer_engine::Eval;
use kibitzer_rules::{Bitboard, Move, Position, Role, Square, attacks};
use serde::Serialize;

use crate::board::{Man, men};
use crate::explain::Findings;
use crate::features;
use crate::judgement::chances_lost;
use crate::line::{Line, Step};
use crate::payoff::Payoff;
use crate::probe::{Menace, Probe};
use crate::statement::{Arrow, Statement, Topic};
use crate::tactics::Combination;
use crate::words::listed;

const ANSWER_PERCENT: u8 = 15;
/// The winning chances that an answer may lose and be as good, or only a little worse.
const AS_GOOD_POINTS: f64 = 2.5;
const MUCH_WORSE_POINTS: f64 = 10.0;

/// What the opponent would win if the side to move did nothing; or a check.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Threat {
    /// The threat itself.
    pub reason: Statement,
    /// One of each kind that exists, the best first.
    pub answers: Vec<Answer>,
}

/// The best way of one kind to meet a threat.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Answer {
    pub kind: Defence,
    pub san: String,
    pub uci: String,
    pub eval: Eval,
    /// How it compares with the best.
    pub reason: Statement,
}

/// A way to meet a threat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Defence {
    /// Guard the target, or stand in the way.
    Defend,
    /// Move the target.
    MoveAway,
    /// Take an attacker.
    Exchange,
    /// Check, capture or threaten elsewhere.
    Counterattack,
    /// None of those: only when such a move is the best of all.
    Other,
}

/// The geometry of a threat.
struct Danger {
    /// The piece that would move, or that gives check, and those that back it.
    attackers: Bitboard,
    from: Square,
    /// Where it would land.
    square: Square,
    /// The pieces that it is after.
    targets: Bitboard,
}

impl Threat {
    pub(crate) fn of(probe: &mut Probe, findings: &Findings) -> Option<Self> {
        let (history, best) = (findings.history, findings.best());
        let position = best.start();
        let (reason, danger) = match &findings.faced {
            Some(menace) => (warning(menace), Danger::of(position, menace)),
            None => check(position)?,
        };

        let kind_of =
            |mv: Move| danger.met_by(Step { before: position, after: &position.after(mv), mv });
        let mut lines = vec![(kind_of(best.moves[0]), best.clone())];
        for kind in [Defence::Defend, Defence::MoveAway, Defence::Exchange, Defence::Counterattack]
        {
            let mut moves = position.legal_moves();
            moves.retain(|mv| kind != lines[0].0 && kind_of(*mv) == kind);
            lines
                .extend(probe.best_among(history, &moves, ANSWER_PERCENT).map(|line| (kind, line)));
        }
        // The deeper search keeps the first place.
        lines[1..].sort_by_key(|(_, line)| Reverse(line.score()));
        let answers = lines.iter().map(|(kind, line)| Answer::new(*kind, line, best)).collect();
        Some(Self { reason, answers })
    }
}

fn warning(menace: &Menace) -> Statement {
    let (line, payoff) = (&menace.line, menace.payoff.clone());
    let (threat, combination) = (line.first(), Combination::new(line, line.start().turn(), payoff));
    let phrase = combination.phrase(0);
    let text = match threat.after.is_checkmate() {
        true => format!("{} threatens {}.", threat.color(), threat.san()),
        false => format!("{} threatens {}, which {}.", threat.color(), threat.san(), phrase.clause),
    };
    Statement::new(Topic::Threat, text).threatened(&[], menace).showing(&phrase)
}

fn check(position: &Position) -> Option<(Statement, Danger)> {
    let (king, checkers) = (Man::king(position, position.turn()), position.checkers());
    let (from, square) = (checkers.first()?, king.square);
    let text = format!("{} is in check from {}.", king.color, listed(men(position, checkers)));
    let reason = Statement::new(Topic::Threat, text).marking(checkers | square);
    let danger = Danger { attackers: checkers, from, square, targets: square.into() };
    Some((
        checkers.into_iter().fold(reason, |it, from| it.pointing(Arrow { from, to: square })),
        danger,
    ))
}

impl Danger {
    fn of(position: &Position, menace: &Menace) -> Self {
        let (threat, us) = (menace.line.first(), position.turn());
        let steps = menace.line.steps().take(menace.payoff.plies);
        let victims = steps.filter_map(|step| step.victim()).filter(|victim| victim.color == us);
        let prize = victims.filter(|victim| Man::at(position, victim.square) == Some(*victim));
        let king = threat.after.in_check() || menace.payoff.is_mate();
        let king = king.then(|| position.board().king(us));
        let prize = prize.min_by_key(|victim| -victim.worth()).filter(|_| !menace.payoff.is_mate());
        Self {
            attackers: position.attackers(threat.to(), !us) | threat.mv.from(),
            from: threat.mv.from(),
            square: threat.to(),
            targets: prize.map(|victim| victim.square).into_iter().chain(king).collect(),
        }
    }

    fn met_by(&self, step: Step) -> Defence {
        let guards = |position: &Position| position.attackers(self.square, step.color()).len();
        let blocks = attacks::between(self.from, self.square).contains(step.to());
        if step.victim().is_some_and(|victim| self.attackers.contains(victim.square)) {
            Defence::Exchange
        } else if self.targets.contains(step.mv.from()) {
            Defence::MoveAway
        } else if blocks || guards(step.after) > guards(step.before) {
            Defence::Defend
        } else if step.is_forcing()
            || features::threat(step) > 0.0 && step.mover().role != Role::King
        {
            Defence::Counterattack
        } else {
            Defence::Other
        }
    }
}

impl Answer {
    fn new(kind: Defence, line: &Line, best: &Line) -> Self {
        let step = line.first();
        let (san, lost) = (step.san(), chances_lost(best.eval, line.eval, step.color()));
        let way = match kind {
            Defence::Defend => "Defending with",
            Defence::MoveAway => "Moving away with",
            Defence::Exchange => "Taking the attacker with",
            Defence::Counterattack => "Counterattacking with",
            Defence::Other => "Playing",
        };
        let is_best = step.mv == best.moves[0];
        let comparison = match lost {
            _ if is_best => "is best",
            _ if lost < AS_GOOD_POINTS && !best.is_clearly_above(line) => "is about as good",
            _ if lost < MUCH_WORSE_POINTS => "is worse",
            _ => "is much worse",
        };
        let loss = Payoff::of(line, !step.color(), None);
        let text = match (&loss, line.step(1)) {
            (Some(_), Some(reply)) if reply.after.is_checkmate() => {
                format!("{way} {san} {comparison}, and allows {}.", reply.san())
            }
            (Some(loss), Some(reply)) => {
                let link = if lost < AS_GOOD_POINTS { ", but" } else { ":" };
                format!("{way} {san} {comparison}{link} {} {}.", reply.san(), loss.clause())
            }
            _ => format!("{way} {san} {comparison}."),
        };
        let plies = loss.map_or(4, |loss| loss.plies);
        let reason =
            Statement::new(Topic::Defence, text).along(line, 0, plies).marking([step.to()]);
        Self { kind, san, uci: step.before.uci(step.mv), eval: line.eval, reason }
    }
}

//! The opponent's threat, and the best answer of each kind.

use std::cmp::Reverse;

use kibitzer_rules::{Bitboard, Move, Position, Role, Square, attacks};
use tiny_sort::stable::sort_by_key;

use super::analysis::Analyser;
use super::combination::Combination;
use super::payoff::Payoff;
use super::{Findings, Threat};
use crate::board::{PlacedPiece, pieces_on};
use crate::facts::{Comparison, Danger, Defence, Reply};
use crate::features;
use crate::judgement::chances_lost;
use crate::line::{Line, Step};

const ANSWER_PERCENT: u8 = 15;
/// The winning chances that an answer may lose and be as good, or only a little worse.
const AS_GOOD_POINTS: f64 = 2.5;
const MUCH_WORSE_POINTS: f64 = 10.0;

/// A threat or a check, and the ways to meet it.
pub struct Defences {
    pub danger: Danger,
    /// One of each kind that exists, the best first.
    pub answers: Vec<AnswerLine>,
}

/// The best way of one kind to meet a threat.
pub struct AnswerLine {
    pub kind: Defence,
    pub line: Line,
    pub fact: Danger,
    /// What the opponent wins all the same.
    pub loss: Option<Payoff>,
}

/// The geometry of a threat.
struct Geometry {
    /// The piece that would move, or that gives check, and those that back it.
    attackers: Bitboard,
    from: Square,
    /// Where it would land.
    square: Square,
    /// The pieces that it is after.
    targets: Bitboard,
}

impl Defences {
    pub fn of(analyser: &mut Analyser, findings: &Findings) -> Option<Self> {
        let (history, best) = (findings.history, findings.best());
        let position = best.start();
        let (danger, geometry) = match &findings.faced {
            Some(threat) => (threatened(threat), Geometry::of(position, threat)),
            None => check(position)?,
        };

        let kind_of =
            |mv: Move| geometry.met_by(Step { before: position, after: &position.after(mv), mv });
        let mut lines = vec![(kind_of(best.moves[0]), best.clone())];
        for kind in [Defence::Defend, Defence::MoveAway, Defence::Exchange, Defence::Counterattack]
        {
            let mut moves = position.legal_moves();
            moves.retain(|mv| kind != lines[0].0 && kind_of(*mv) == kind);
            lines.extend(
                analyser.best_among(history, &moves, ANSWER_PERCENT).map(|line| (kind, line)),
            );
        }
        // The deeper search keeps the first place.
        sort_by_key(&mut lines[1..], |(_, line)| Reverse(line.score()));
        let answers =
            lines.into_iter().map(|(kind, line)| AnswerLine::new(kind, line, best)).collect();
        Some(Self { danger, answers })
    }
}

fn threatened(Threat { line, payoff }: &Threat) -> Danger {
    let win = Combination::new(None, line, payoff.clone()).win();
    Danger::Threat { color: payoff.winner, r#move: line.first().into(), win }
}

fn check(position: &Position) -> Option<(Danger, Geometry)> {
    let (king, checkers) = (PlacedPiece::king(position, position.turn()), position.checkers());
    let (from, square) = (checkers.first()?, king.square);
    Some((
        Danger::InCheck { king, pieces: pieces_on(position, checkers).collect() },
        Geometry { attackers: checkers, from, square, targets: square.into() },
    ))
}

impl Geometry {
    fn of(position: &Position, threat: &Threat) -> Self {
        let (blow, us) = (threat.line.first(), position.turn());
        let steps = threat.line.steps().take(threat.payoff.plies);
        let victims = steps.filter_map(|step| step.victim()).filter(|victim| victim.color == us);
        let prize =
            victims.filter(|victim| PlacedPiece::at(position, victim.square) == Some(*victim));
        let king = blow.after.in_check() || threat.payoff.is_mate();
        let king = king.then(|| position.board().king(us));
        let prize = prize.min_by_key(|victim| -victim.worth()).filter(|_| !threat.payoff.is_mate());
        Self {
            attackers: position.attackers(blow.to(), !us) | blow.mv.from(),
            from: blow.mv.from(),
            square: blow.to(),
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

impl AnswerLine {
    fn new(kind: Defence, line: Line, best: &Line) -> Self {
        let step = line.first();
        let lost = chances_lost(best.eval, line.eval, step.color());
        let close = lost < AS_GOOD_POINTS;
        let comparison = match lost {
            _ if step.mv == best.moves[0] => Comparison::Best,
            _ if close && !best.is_clearly_above(&line) => Comparison::AsGood,
            _ if lost < MUCH_WORSE_POINTS => Comparison::Worse,
            _ => Comparison::MuchWorse,
        };
        let loss = Payoff::of(&line, !step.color(), None);
        let reply = loss.as_ref().zip(line.step(1));
        let reply = reply.map(|(loss, reply)| Reply { r#move: reply.into(), win: loss.win() });
        let fact = Danger::Answer { r#move: step.into(), defence: kind, comparison, close, reply };
        Self { kind, line, fact, loss }
    }
}

//! What a move does for the side that plays it.

use kibitzer_rules::Role;

use super::Findings;
use super::last_capture;
use super::story::{Point, Story};
use crate::board::{exchange, gain_on};
use crate::line::Line;
use crate::merits::{Merit, Subject};
use crate::probe::Menace;
use crate::statement::{Phrase, Topic};

const MOST_MERITS: usize = 3;
/// Beside a tactic, only merits of this weight are worth a sentence.
const TELLING_WEIGHT: i32 = 56;
/// On the scale of merits: of one that meets a threat, and of a threat to win a pawn or more.
const ANSWER_WEIGHT: i32 = 85;
const PAWN_THREAT_WEIGHT: i32 = 57;
const THREAT_WEIGHT: i32 = 78;

impl Story<'_> {
    /// What the move does for the mover, the weightiest first.
    pub(super) fn points(&self) -> Vec<Point> {
        let Findings { history, ref played, .. } = *self.findings;
        let step = played.first();
        let tactic = self.gain.as_ref().map(|gain| self.point(gain.phrase(0), gain.payoff.plies));
        let has_device = self.gain.as_ref().is_some_and(|gain| gain.device_at(0).is_some());
        let is_refuted = self.loss.is_some() && self.is_refuted();
        let threat = self.threat.filter(|menace| {
            let adds_nothing = self
                .gain
                .as_ref()
                .is_some_and(|gain| has_device || menace.payoff.points() <= gain.payoff.points());
            !adds_nothing && self.loss.is_none()
        });
        let mut merits = Subject::first(played, last_capture(history).map(|it| it.1)).merits();
        if let Some(outcome) = self.findings.ending().filter(|it| it.result.winner().is_none()) {
            return vec![self.point(Merit::Draws(outcome.reason).phrase(step), 1)];
        }
        let parry =
            self.parried().filter(|menace| !merits.iter().any(|merit| meets(merit, menace)));
        let is_alone = merits.len() == 1;
        merits.retain(|merit| match merit {
            _ if self.is_mating() => false,
            _ if merit.is_positional() && self.is_refuted() => false,
            Merit::Checks => is_alone && self.gain.is_none(),
            Merit::Recaptures if is_refuted && self.is_after_trade => false,
            _ if tactic
                .as_ref()
                .is_some_and(|it| it.phrase.clause.starts_with(&merit.phrase(step).clause)) =>
            {
                false
            }
            Merit::Attacks(target) | Merit::Presses(target) => {
                !has_device && threat.is_none_or(|it| it.line.first().to() != target.square)
            }
            Merit::Takes(_) | Merit::Recaptures | Merit::Trades { .. } => self.gain.is_none(),
            _ => self.gain.is_none() || merit.weight() >= TELLING_WEIGHT,
        });
        let answers = |merit: &Merit| self.parried().is_some_and(|menace| meets(merit, menace));
        let merits = merits.iter().map(|merit| {
            let weight = if answers(merit) { ANSWER_WEIGHT } else { merit.weight() };
            (weight, self.point(merit.phrase(step), merit.plies()))
        });
        let urgency = |menace: &Menace| {
            if menace.payoff.points() > 1 { THREAT_WEIGHT } else { PAWN_THREAT_WEIGHT }
        };
        let mut weighed = Vec::from_iter(merits);
        weighed.extend(threat.map(|menace| (urgency(menace), self.threatening(menace))));
        weighed.extend(parry.map(|menace| (urgency(menace) + 1, self.parrying(menace))));
        weighed.sort_by_key(|(weight, _)| -weight);
        // A recapture needs no further reason, unless it is a good one.
        let least = weighed.first().map_or(0, |(weight, _)| weight / 2);
        weighed.retain(|(weight, _)| *weight >= least);
        let rest = weighed
            .into_iter()
            .take(if is_refuted { 1 } else { MOST_MERITS })
            .map(|(_, point)| point);
        tactic.into_iter().chain(rest).collect()
    }

    /// The threat that the mover faced, if the move leaves the opponent nothing to win.
    fn parried(&self) -> Option<&Menace> {
        let played = &self.findings.played;
        let is_safe = self.loss.is_none() && self.gain.is_none() && !self.judgement.is_fault();
        self.findings.faced.as_ref().filter(|menace| {
            let threat = menace.line.first();
            let comes_anyway = played.steps().take(4).any(|step| step.mv == threat.mv);
            is_safe && !comes_anyway && !played.first().is_forcing() && is_undone(played, menace)
        })
    }

    fn threatening(&self, menace: &Menace) -> Point {
        let symbol = format!("threaten({})", menace.line.first().san());
        let clause = format!("threatens {}", menace.words());
        let Point { phrase, reason } = self.point(Phrase::new(Topic::Threat, clause, symbol), 1);
        Point { phrase, reason: reason.threatened(&self.findings.played.san(1), menace) }
    }

    fn parrying(&self, menace: &Menace) -> Point {
        let san = menace.line.first().san();
        let (clause, symbol) = (format!("meets the threat of {san}"), format!("parry({san})"));
        let Point { phrase, reason } = self.point(Phrase::new(Topic::Defence, clause, symbol), 1);
        Point { phrase, reason: reason.threatened(&[], menace) }
    }
}

/// Whether a merit already says how the threat is met.
fn meets(merit: &Merit, menace: &Menace) -> bool {
    let threat = menace.line.first();
    match merit {
        Merit::Defends(man) => threat.to() == man.square && !menace.payoff.is_mate(),
        Merit::Escapes(by) => threat.victim().is_some() && threat.mv.from() == by.square,
        _ => false,
    }
}

/// Whether the threatened move is impossible now, or meets something new.
fn is_undone(played: &Line, menace: &Menace) -> bool {
    let (step, threat) = (played.first(), menace.line.first());
    if !step.after.legal_moves().contains(&threat.mv) {
        return true;
    }
    let again = step.after.after(threat.mv);
    exchange(step.after, threat.mv) < exchange(threat.before, threat.mv)
        || menace.payoff.is_mate() && !again.is_checkmate()
}

/// Whether a threat owes something to the line's first move, and its piece is there to carry it out.
pub(super) fn is_made_by(played: &Line, menace: &Menace) -> bool {
    let (step, threat) = (played.first(), menace.line.first());
    let is_recaptured = step.victim().is_some() && gain_on(step.after, step.to()) > 0;
    let is_new = threat.mv.from() == step.to()
        || !step.before.legal_moves().contains(&threat.mv)
        || exchange(threat.before, threat.mv) > exchange(step.before, threat.mv)
        || menace.payoff.is_mate() && !step.before.after(threat.mv).is_checkmate();
    let is_pawn_trade = threat.origin().role == Role::Pawn
        && menace.payoff.points() == 1
        && gain_on(threat.after, threat.to()) > 0;
    let is_offer = threat.mv.from() == step.to()
        && threat.victim().is_some_and(|it| it.role == step.mover().role && it.role != Role::Pawn);
    is_new
        && !is_offer
        && !is_recaptured
        && !is_pawn_trade
        && !Subject::first(played, None).is_taken()
}

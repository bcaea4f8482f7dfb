//! Threats, and whether a move makes one or undoes it.

use kibitzer_rules::Role;

use super::merits::Subject;
use super::payoff::{Payoff, Prize};
use crate::board::{exchange, gain_on};
use crate::line::Line;

const LONGEST_THREATENED_MATE: u8 = 4;
const LONGEST_THREAT_PLIES: usize = 6;

/// What the side that has just moved would win, if it could move again.
#[derive(Clone, Debug)]
pub struct Threat {
    /// From the position after a pass.
    pub line: Line,
    pub payoff: Payoff,
}

impl Threat {
    /// The threat that a line from the position after a pass makes, if it makes one.
    pub fn of(line: Line) -> Option<Self> {
        let payoff = Payoff::of(&line, line.start().turn(), None)?;
        let is_near = match &payoff.prize {
            Prize::Mate(moves) => *moves <= LONGEST_THREATENED_MATE,
            Prize::Material(haul) => {
                payoff.plies <= LONGEST_THREAT_PLIES
                    && (line.first().is_forcing() || haul.points() > 1)
            }
        };
        is_near.then_some(Self { line, payoff })
    }

    /// Whether the threatened move is impossible now, or meets something new.
    pub fn is_undone_by(&self, played: &Line) -> bool {
        let (step, blow) = (played.first(), self.line.first());
        if !step.after.legal_moves().contains(&blow.mv) {
            return true;
        }
        let again = step.after.after(blow.mv);
        exchange(step.after, blow.mv) < exchange(blow.before, blow.mv)
            || self.payoff.is_mate() && !again.is_checkmate()
    }

    /// Whether it owes something to the line's first move, and its piece is there to carry it out.
    pub fn is_made_by(&self, played: &Line) -> bool {
        let (step, blow) = (played.first(), self.line.first());
        let is_recaptured = step.victim().is_some() && gain_on(step.after, step.to()) > 0;
        let is_new = blow.mv.from() == step.to()
            || !step.before.legal_moves().contains(&blow.mv)
            || exchange(blow.before, blow.mv) > exchange(step.before, blow.mv)
            || self.payoff.is_mate() && !step.before.after(blow.mv).is_checkmate();
        let is_pawn_trade = blow.origin().role == Role::Pawn
            && self.payoff.points() == 1
            && gain_on(blow.after, blow.to()) > 0;
        let is_offer = blow.mv.from() == step.to()
            && blow
                .victim()
                .is_some_and(|it| it.role == step.mover().role && it.role != Role::Pawn);
        is_new
            && !is_offer
            && !is_recaptured
            && !is_pawn_trade
            && !Subject::first(played, None).is_taken()
    }
}

//! An even trade that a move makes or offers, and whom it suits.

use kibitzer_engine::Eval;
use kibitzer_rules::{Color, File, Position, Role};

use super::Subject;
use crate::board::activity::{ACTIVE, NOTABLE, activity, is_on_rim};
use crate::board::{PlacedPiece, distance, has_queen, is_ending, king, lead};
use crate::facts::{Merit, TradeGain};
use crate::line::Step;

/// With a lead of this many points, every trade of pieces brings the win nearer.
const SIMPLIFYING_LEAD: i32 = 2;
const BETTER_ENDING_CP: i32 = 100;

/// The pieces are where they stood at the `start`.
#[derive(Clone, Copy)]
pub struct Trade<'a> {
    pub given: PlacedPiece,
    pub taken: PlacedPiece,
    pub start: &'a Position,
    /// The second of its two captures.
    pub recapture: Step<'a>,
    /// Where its line ends.
    outcome: &'a Position,
    eval: Eval,
}

impl<'a> Trade<'a> {
    /// A move that takes back has not chosen to trade.
    pub fn of(subject: &Subject<'a>) -> Option<Self> {
        let (step, reply) = (subject.step, subject.next(1).filter(|_| subject.is_taken())?);
        let (taken, recapture) = match step.victim() {
            Some(_) if subject.last_capture == Some(step.to()) => return None,
            Some(victim) => (victim, reply),
            None => (reply.origin(), subject.next(2).filter(|it| it.takes_on(reply.to()))?),
        };
        let given = step.origin();
        (given.worth() == taken.worth()).then_some(Self {
            given,
            taken,
            start: step.before,
            recapture,
            outcome: subject.line.end(),
            eval: subject.line.eval,
        })
    }

    /// The same trade, as the other side sees it.
    pub fn reversed(self) -> Self {
        Self { given: self.taken, taken: self.given, ..self }
    }

    /// What it does for the side that gives up `given`.
    pub fn gain(&self) -> Option<TradeGain> {
        let Self { given, taken, start, .. } = *self;
        let (us, end) = (given.color, self.recapture.after);
        let bishops =
            |position: &Position, color| position.board().pieces(color, Role::Bishop).len();
        let [ours, theirs] = [given, taken].map(|piece| activity(start, piece));
        let is_posted = (taken.rank() >= 4 || taken.is_slider()) && !is_on_rim(taken.square);
        let ahead = lead(start, us).min(lead(self.outcome, us));
        let is_heavy = matches!(given.role, Role::Queen | Role::Rook);
        let gains = [
            (TradeGain::Lead, ahead > 0 && is_ending(end) && is_ending(start)),
            (
                TradeGain::Ending,
                is_heavy && is_ending(end) && self.eval.material_for(us) >= BETTER_ENDING_CP,
            ),
            (TradeGain::Attacker, self.takes_attacker(us)),
            (TradeGain::Defender, is_fianchettoed(start, taken) && has_queen(end, us)),
            (TradeGain::ActivePiece, is_posted && theirs >= ACTIVE.max(ours + NOTABLE)),
            (
                TradeGain::BishopPair,
                bishops(end, us) == 2 && bishops(start, !us) == 2 && taken.role == Role::Bishop,
            ),
            (TradeGain::Lead, ahead >= SIMPLIFYING_LEAD),
        ];
        gains.into_iter().find(|&(_, holds)| holds && given.is_officer()).map(|(gain, _)| gain)
    }

    /// The queen is the attacker of any king that is much the more exposed.
    fn takes_attacker(&self, us: Color) -> bool {
        let Self { given, taken, start, .. } = *self;
        let attacks = |piece: PlacedPiece| {
            king::is_under_attack(start, !piece.color)
                && king::besiegers(start, !piece.color).len() >= 2
                && (piece.role == Role::Queen
                    || king::assailants(start, !piece.color).contains(piece.square))
        };
        let is_exposed = king::exposure(start, us) >= king::exposure(start, !us) + 2;
        !is_ending(start)
            && !attacks(given)
            && (attacks(taken) || taken.role == Role::Queen && is_exposed)
    }

    pub fn merit(&self) -> Option<Merit> {
        self.gain().map(|gain| Merit::GoodTrade { piece: self.taken, gain })
    }
}

/// A bishop on the square of its castled king's knight's pawn.
fn is_fianchettoed(position: &Position, piece: PlacedPiece) -> bool {
    piece.role == Role::Bishop
        && piece.rank() == 2
        && matches!(piece.square.file(), File::B | File::G)
        && distance(piece.square, position.board().king(piece.color)) == 1
}

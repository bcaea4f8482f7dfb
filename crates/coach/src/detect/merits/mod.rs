//! The principles that a move serves.

mod attack;
mod details;
mod pawns;
mod pieces;
mod trade;

use std::cmp::Reverse;

use kibitzer_rules::{Role, Square};
use tiny_sort::stable::sort_by_key;

pub use self::trade::Trade;
use crate::board::activity::{NOTABLE, activity};
use crate::board::{CENTRE, army, exchange, lead, pieces_on, x_rays};
use crate::facts::{Flaw, Merit};
use crate::line::{Line, Step};

/// A lead of this many points grows with every trade.
const TRADING_LEAD: i32 = 3;

/// A move of a line, with what came before it.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub line: &'a Line,
    pub ply: usize,
    pub step: Step<'a>,
    /// Where the move before it captured.
    pub last_capture: Option<Square>,
}

impl<'a> Subject<'a> {
    pub fn first(line: &'a Line, last_capture: Option<Square>) -> Self {
        Self { line, ply: 0, step: line.first(), last_capture }
    }

    /// A move after the first.
    pub fn later(line: &'a Line, ply: usize) -> Option<Self> {
        let last = line.step(ply.checked_sub(1)?)?;
        let last_capture = last.victim().map(|_| last.to());
        Some(Self { line, ply, step: line.step(ply)?, last_capture })
    }

    /// The move so many plies later.
    pub fn next(&self, plies: usize) -> Option<Step<'a>> {
        self.line.step(self.ply + plies)
    }

    /// Whether the line's reply takes the piece that has moved.
    pub fn is_taken(&self) -> bool {
        self.next(1).is_some_and(|reply| reply.takes_on(self.step.to()))
    }

    /// The weightiest first.
    pub fn merits(&self) -> Vec<Merit> {
        let step = self.step;
        let mut merits = Vec::from_iter(self.perpetual());
        merits.extend([self.capture(), self.evasion(), self.spoiling()].into_iter().flatten());
        merits.extend(step.after.in_check().then_some(Merit::Checks));
        merits.extend(Trade::of(self).and_then(|trade| trade.merit()));
        merits.extend(attack::merits(self));

        // What a piece would do on its new square means nothing if it is about to be taken.
        let is_pawn = step.mover().role == Role::Pawn;
        let stays = !self.is_taken() && exchange(step.before, step.mv) >= 0;
        if stays {
            merits.extend([self.escape(), self.defence(), self.attack()].into_iter().flatten());
            merits.extend([self.expulsion(), self.pile()].into_iter().flatten());
            merits.extend(if is_pawn { Vec::new() } else { pieces::merits(self) });
        }
        if is_pawn && (stays || step.victim().is_none() && exchange(step.before, step.mv) >= 0) {
            merits.extend(pawns::merits(self));
        }
        merits.extend(pawns::challenge(self));
        merits.extend(self.offer());
        if stays && merits.iter().all(|merit| merit.weight() < details::TOO_SLIGHT) {
            merits.extend(details::merits(self));
        }
        // The search's own line shows what it thinks of a post that is left again at once.
        if self
            .next(2)
            .is_some_and(|next| next.mv.from() == step.to() && next.to() == step.mv.from())
        {
            merits.retain(|merit| !merit.is_positional());
        }
        sort_by_key(&mut merits, |merit| Reverse(merit.weight()));
        merits
    }

    fn perpetual(&self) -> Option<Merit> {
        let checks = |step: &Step| step.color() != self.step.color() || step.after.in_check();
        let mut series = self.line.steps().skip(self.ply).take_while(checks).enumerate();
        let seen = &self.line.positions[self.ply..];
        let (last, _) =
            series.find(|(at, step)| seen[..=*at].iter().any(|it| it.repeats(step.after)))?;
        (self.line.score() == 0).then_some(Merit::PerpetualCheck { plies: last + 1 })
    }

    fn capture(&self) -> Option<Merit> {
        let (step, victim) = (self.step, self.step.victim()?);
        let (given, taken) = (step.origin().role, victim.role);
        Some(if self.last_capture == Some(step.to()) {
            Merit::Recaptures { square: step.to() }
        } else if self.is_taken() && given.points() == taken.points() {
            let ahead = given != Role::Pawn && lead(step.before, step.color()) >= TRADING_LEAD;
            Merit::Trades { given, taken, ahead }
        } else {
            Merit::Takes { piece: victim }
        })
    }

    fn offer(&self) -> Option<Merit> {
        let (step, mover) = (self.step, self.step.mover());
        let rival = mover.targets(step.after).find(|target| target.role == mover.role)?;
        let is_even = exchange(step.before, step.mv) == 0
            && step.victim().is_none()
            && mover.defenders(step.after).any();
        (is_even && mover.role != Role::Pawn).then_some(Merit::OffersTrade { piece: rival })
    }

    fn evasion(&self) -> Option<Merit> {
        let step = self.step;
        let checker = pieces_on(step.before, step.before.checkers()).next()?;
        match step.mover().role {
            _ if step.victim().is_some() => None,
            Role::King => Some(Merit::LeavesCheck),
            _ => Some(Merit::BlocksCheck { piece: checker }),
        }
    }

    fn escape(&self) -> Option<Merit> {
        let (step, origin) = (self.step, self.step.origin());
        let attacker =
            pieces_on(step.before, origin.attackers(step.before)).min_by_key(|it| it.worth());
        let was_in_danger =
            !matches!(origin.role, Role::King | Role::Pawn) && origin.is_en_prise(step.before);
        let attacker = attacker.filter(|_| was_in_danger && !step.changes_material())?;
        Some(Merit::Escapes { role: origin.role, attacker })
    }

    /// Of a piece that was about to be lost, or failing that, of one that is attacked.
    fn defence(&self) -> Option<Merit> {
        let step = self.step;
        let covered = step.new_reach() & step.after.board().by_color(step.color());
        let attacked = pieces_on(step.after, covered).filter(|piece| {
            let attackers = piece.attackers(step.after);
            piece.role != Role::King
                && attackers.any()
                && attackers.len() + 1 >= piece.defenders(step.after).len()
                && !piece.is_en_prise(step.after)
                && !step.is_castling()
        });
        attacked
            .max_by_key(|piece| (piece.is_en_prise(step.before), piece.worth()))
            .map(|piece| Merit::Defends { piece })
    }

    fn attack(&self) -> Option<Merit> {
        let (step, mover) = (self.step, self.step.mover());
        let targets = army(step.after, !mover.color)
            .filter(|target| step.new_reach().contains(target.square) && target.role != Role::King);
        let merits = targets.filter_map(|target| {
            let attackers = target.attackers(step.after).len();
            let is_key = attackers > 1 || CENTRE.contains(target.square);
            let is_outnumbered = is_key && attackers >= target.defenders(step.after).len();
            if target.is_en_prise(step.after) && !target.is_en_prise(step.before) {
                Some((target.worth(), Merit::Attacks { piece: target }))
            } else {
                let is_telling =
                    is_outnumbered && target.role == Role::Pawn && mover.role != Role::Pawn;
                is_telling.then_some((0, Merit::Presses { piece: target }))
            }
        });
        merits.max_by_key(|(worth, _)| *worth).map(|(_, merit)| merit)
    }

    /// The piece that it attacks has to retreat, and stands the worse for it.
    fn expulsion(&self) -> Option<Merit> {
        let (step, reply) = (self.step, self.next(1)?);
        let (piece, fled) = (reply.origin(), reply.mover());
        (piece.is_officer()
            && step.new_reach().contains(piece.square)
            && !reply.is_forcing()
            && fled.rank() < piece.rank()
            && activity(reply.after, fled) + NOTABLE <= activity(step.before, piece)
            && piece.is_en_prise(step.after))
        .then_some(Merit::DrivesBack { piece, square: fled.square })
    }

    /// It comes to attack a piece that another pins, so that it could be won.
    fn pile(&self) -> Option<Merit> {
        let step = self.step;
        let pin = x_rays(step.after, step.color()).into_iter().find(|ray| {
            ray.by.square != step.to()
                && ray.front.is_officer()
                && ray.behind.worth() > ray.by.worth().max(ray.front.worth())
                && !ray.front.reach(step.after).contains(ray.by.square)
                && ray.front.is_en_prise(step.after)
                && !ray.front.is_en_prise(step.before)
        })?;
        Some(Merit::PilesOn { piece: pin.front })
    }

    /// The reply takes back with a pawn, and spoils its own structure.
    fn spoiling(&self) -> Option<Merit> {
        let (step, reply) = (self.step, self.next(1)?);
        let is_pawn_recapture =
            step.victim().is_some() && self.is_taken() && reply.origin().role == Role::Pawn;
        let flaw = Flaw::arising(step.before, reply.after, reply.color())?;
        let squares = flaw.squares(reply.after, reply.color());
        let lasts = self.next(2).is_none_or(|next| !squares.contains(next.to()));
        (is_pawn_recapture && lasts).then(|| Merit::SpoilsPawns {
            color: reply.color(),
            flaw,
            squares: Vec::from_iter(squares),
        })
    }
}

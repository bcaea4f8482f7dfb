//! Recognising each motif. A pattern on the board is not enough: the line must cash it.

use std::cmp::Reverse;

use kibitzer_rules::{Role, Square, attacks};

use super::payoff::Payoff;
use crate::board::{PlacedPiece, XRay, army, exchange, home_rank, king, pieces_on, x_rays};
use crate::facts::Motif;
use crate::line::{Line, Step};

/// One of the winner's moves.
pub struct Moment<'a> {
    pub line: &'a Line,
    pub ply: usize,
    pub step: Step<'a>,
    pub payoff: &'a Payoff,
}

impl Moment<'_> {
    /// The most telling first.
    pub fn motifs(&self) -> impl Iterator<Item = Motif> + use<> {
        let motifs = [
            self.back_rank_mate(),
            self.mate(),
            self.hanging_piece(),
            self.fork(),
            self.skewer(),
            self.discovery(),
            self.trap(),
            self.pin(),
            self.deflection(),
            self.step.mv.promotion().map(|role| Motif::Promotion { role }),
        ];
        motifs.into_iter().flatten()
    }

    /// The move so many plies later, if it is part of the win.
    fn later(&self, plies: usize) -> Option<Step<'_>> {
        self.line.step(self.ply + plies).filter(|_| self.ply + plies < self.payoff.plies)
    }

    /// The winner's move, one of its next two, that takes `victim` where it stands now.
    fn capture_of(&self, victim: PlacedPiece) -> Option<Step<'_>> {
        let steps = (1..=4).map_while(|plies| self.later(plies));
        let mut while_it_stays = steps.take_while(|step| step.mv.from() != victim.square);
        while_it_stays.find(|step| step.victim() == Some(victim))
    }

    /// Whether taking `target` with `by` would win something, were nothing else going on.
    fn is_prey(&self, by: PlacedPiece, target: PlacedPiece) -> bool {
        target.worth() > by.worth() || target.defenders(self.step.after).is_empty()
    }

    fn is_small_win(&self) -> bool {
        self.payoff.points() <= 1
    }

    fn mate(&self) -> Option<Motif> {
        let after = self.step.after;
        after.is_checkmate().then(|| Motif::Mate { king: PlacedPiece::king(after, after.turn()) })
    }

    /// Along the first rank, with the king walled in by its own side.
    fn back_rank_mate(&self) -> Option<Motif> {
        let (after, loser) = (self.step.after, self.step.after.turn());
        let (king, home) = (PlacedPiece::king(after, loser), home_rank(loser));
        let exits = king::ring(after, loser) & !home;
        let is_walled_in = (exits & !after.board().by_color(loser)).is_empty();
        (after.is_checkmate()
            && home.contains(king.square)
            && (after.checkers() & home).any()
            && is_walled_in)
            .then_some(Motif::BackRankMate { king })
    }

    fn hanging_piece(&self) -> Option<Motif> {
        let victim = self.step.victim().filter(|it| self.ply <= 1 && it.role != Role::Pawn)?;
        let is_undefended = victim.defenders(self.step.before).is_empty()
            && self.step.mover().attackers(self.step.after).is_empty();
        let is_taken_back = self.ply == 1
            && self.line.first().to() == victim.square
            && self.line.first().victim().is_some_and(|it| it.role != Role::Pawn);
        (is_undefended && !is_taken_back).then_some(Motif::HangingPiece { piece: victim })
    }

    fn fork(&self) -> Option<Motif> {
        let (by, after) = (self.step.mover(), self.step.after);
        let is_target = |target: &PlacedPiece| {
            let can_strike_first =
                target.worth() <= by.worth() && target.reach(after).contains(by.square);
            target.role != Role::Pawn && self.is_prey(by, *target) && !can_strike_first
        };
        let mut targets = Vec::from_iter(by.targets(after).filter(is_target));
        targets.sort_by_key(|target| Reverse(target.worth()));
        let is_cashed = targets.iter().any(|&target| {
            self.capture_of(target).is_some_and(|capture| capture.mv.from() == by.square)
        });
        // To save both pieces, the loser may give up something else.
        let is_bought_off =
            self.later(2).is_some() && !by.is_en_prise(after) && !self.payoff.is_mate();
        (targets.len() >= 2 && (is_cashed || is_bought_off)).then_some(Motif::Fork { targets })
    }

    fn skewer(&self) -> Option<Motif> {
        let (flight, capture) = (self.later(1)?, self.later(2)?);
        let is_cashed = |ray: &XRay| {
            ray.by == self.step.mover()
                && ray.front.worth() > ray.behind.worth()
                && (ray.behind.role != Role::Pawn || self.is_small_win())
                && flight.mv.from() == ray.front.square
                && capture.mv.from() == ray.by.square
                && capture.victim() == Some(ray.behind)
        };
        let XRay { front, behind, .. } =
            x_rays(self.step.after, self.step.color()).into_iter().find(is_cashed)?;
        Some(Motif::Skewer { front, behind })
    }

    fn discovery(&self) -> Option<Motif> {
        let Step { after, mv, .. } = self.step;
        let sliders = army(after, self.step.color()).filter(|it| it.is_slider());
        let mut uncovered = sliders
            .filter(|by| by.square != mv.landing() && !self.step.is_castling())
            .flat_map(|by| by.targets(after).map(move |target| (by, target)))
            .filter(|(by, target)| attacks::between(by.square, target.square).contains(mv.from()));
        let (by, target) = uncovered.find(|&(by, target)| {
            let takes = |blow: Step| blow.mv.from() == by.square && blow.victim() == Some(target);
            target.role == Role::King || self.later(2).is_some_and(takes)
        })?;
        Some(Motif::DiscoveredAttack { attacker: by, target })
    }

    fn trap(&self) -> Option<Motif> {
        let (after, reply, capture) = (self.step.after, self.later(1)?, self.later(2)?);
        let taken = capture.victim().filter(|victim| victim.role != Role::Pawn)?;
        let victim = if reply.to() == taken.square { reply.origin() } else { taken };
        let moves = after.legal_moves();
        let mut flights = moves.iter().filter(|mv| mv.from() == victim.square);
        let is_pinned = x_rays(after, !victim.color)
            .iter()
            .any(|ray| ray.front == victim && ray.behind.role == Role::King);
        (victim.role == taken.role
            && !after.in_check()
            && !is_pinned
            && victim.is_en_prise(after)
            && flights.all(|&mv| exchange(after, mv) < 0))
        .then_some(Motif::TrappedPiece { piece: victim })
    }

    fn pin(&self) -> Option<Motif> {
        let pins = x_rays(self.step.after, self.step.color()).into_iter();
        let mut pins = pins.filter(|ray| ray.behind.role == Role::King || self.is_tied(ray));
        let XRay { by, front, behind } =
            pins.find(|pin| self.cannot_take(pin) || self.cannot_flee(pin))?;
        Some(Motif::Pin { attacker: by, front, behind, new: by == self.step.mover() })
    }

    /// A pin to the queen by a lesser piece.
    fn is_tied(&self, ray: &XRay) -> bool {
        ray.behind.role == Role::Queen
            && ray.by.role != Role::Queen
            && ray.front.role != Role::Queen
    }

    /// The pinned piece would otherwise gain by a capture: of the piece that has moved, or, where
    /// the pin is to the king, of any.
    fn cannot_take(&self, pin: &XRay) -> bool {
        let (mover, after) = (self.step.mover(), self.step.after);
        let takes_anyway =
            self.line.step(self.ply + 1).is_some_and(|reply| reply.mv.from() == pin.front.square);
        let is_spared = |target: PlacedPiece| {
            let is_prey =
                self.is_prey(pin.front, target) || target == mover && after.is_checkmate();
            is_prey
                && !is_on_pin(pin, target.square)
                && (pin.behind.role == Role::King || target == mover && !takes_anyway)
        };
        pin.front.targets(after).any(is_spared)
    }

    /// The pinned piece is attacked so that it would leave, and it is lost instead.
    fn cannot_flee(&self, pin: &XRay) -> bool {
        let (front, after) = (pin.front, self.step.after);
        let takes_pinner = self
            .later(1)
            .is_some_and(|reply| reply.mv.from() == front.square && reply.victim() == Some(pin.by));
        let is_lost = self.capture_of(front).is_some()
            || takes_pinner && self.later(2).is_some_and(|it| it.takes_on(pin.by.square));
        let is_prey = pieces_on(after, front.attackers(after)).any(|by| self.is_prey(by, front))
            || front.attackers(after).len() > front.defenders(after).len();
        is_lost && is_prey && front.role != Role::Pawn
    }

    /// A guard has to take the piece, or to answer its check, and so leaves its post.
    fn deflection(&self) -> Option<Motif> {
        let (reply, blow) = (self.later(1)?, self.later(2)?);
        let (guard, post, after) = (reply.origin(), blow.to(), self.step.after);
        let is_compelled = reply.takes_on(self.step.to()) || after.in_check();
        let was_guarding = guard.reach(after).contains(post)
            && !reply.mover().reach(reply.after).contains(post)
            && ![reply.to(), self.step.to()].contains(&post);
        // Whatever a cheaper piece takes was there for the taking anyway.
        let needs_it = blow.victim().is_none_or(|victim| victim.worth() <= blow.origin().worth());
        let is_plain_trade =
            self.step.victim().is_some_and(|it| it.worth() >= self.step.origin().worth());
        (is_compelled && !is_plain_trade && was_guarding && blow.changes_material() && needs_it)
            .then_some(Motif::Deflection { piece: guard, square: post })
    }
}

fn is_on_pin(pin: &XRay, square: Square) -> bool {
    attacks::line(pin.by.square, pin.behind.square).contains(square)
}

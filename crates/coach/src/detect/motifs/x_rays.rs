//! Motifs along a line with a piece in the way.

use kibitzer_rules::{Role, attacks};

use super::moment::{Moment, is_exposed, is_loose};
use crate::board::{PlacedPiece, XRay, army, pieces_on, x_rays};
use crate::facts::Motif;
use crate::line::Step;

pub fn skewer(it: &Moment) -> Option<Motif> {
    let (flight, capture) = (it.later(1)?, it.later(2).filter(|_| !it.span.is_mate)?);
    let is_cashed = |ray: &XRay| {
        ray.by == it.step.mover()
            && ray.front.worth() > ray.behind.worth()
            && (ray.behind.role != Role::Pawn || it.span.is_small)
            && flight.mv.from() == ray.front.square
            && capture.mv.from() == ray.by.square
            && capture.victim() == Some(ray.behind)
            && is_exposed(capture.before, ray.behind)
    };
    let XRay { front, behind, .. } =
        x_rays(it.step.after, it.step.color()).into_iter().find(is_cashed)?;
    Some(Motif::Skewer { front, behind })
}

/// A double check has its own name.
pub fn discovery(it: &Moment) -> Option<Motif> {
    let Step { after, mv, .. } = it.step;
    let sliders = army(after, it.step.color()).filter(|by| by.is_slider() && it.is_within(3));
    let mut uncovered = sliders
        .filter(|by| by.square != mv.landing() && !it.step.is_castling())
        .flat_map(|by| by.targets(after).map(move |target| (by, target)))
        .filter(|(by, target)| attacks::between(by.square, target.square).contains(mv.from()));
    // To save the target of a capture's second threat, the loser gives up something else.
    let is_bought_off = |target: PlacedPiece| {
        let is_new = || target.is_en_prise(after) && !target.is_en_prise(it.step.before);
        let is_cashed = it.span.plies > it.ply + 2 && target.worth() >= 5;
        // Or it has no time to take back.
        let is_spared = it.step.mover().attackers(after).any()
            && it.later(1).is_some_and(|reply| !reply.takes_on(it.step.to()))
            && target.role != Role::Pawn;
        it.is_within(1)
            && it.step.victim().is_some()
            && !it.span.is_mate
            && (is_cashed || is_spared)
            && is_new()
    };
    let (attacker, target) = uncovered.find(|&(by, target)| {
        let takes = |blow: Step| blow.mv.from() == by.square && blow.victim() == Some(target);
        match target.role {
            Role::King => !after.checkers().has_several(),
            _ => it.later(2).is_some_and(takes) || is_bought_off(target),
        }
    })?;
    Some(Motif::DiscoveredAttack { attacker, target })
}

/// A pin that the move lives by: the pinned piece cannot take the mover, or cannot flee.
pub fn pin(it: &Moment) -> Option<Motif> {
    let mover = it.step.mover();
    let takes_anyway = |pin: &XRay| {
        it.line.step(it.ply + 1).is_some_and(|reply| reply.mv.from() == pin.front.square)
    };
    find_pin(it, |pin| {
        let is_absolute = pin.behind.role == Role::King;
        let is_spared = spares(it, pin, mover) && (is_absolute || !takes_anyway(pin));
        let is_hit = is_absolute && pin.by == mover && pin.front.worth() > mover.worth();
        (is_absolute || it.is_within(1))
            && (is_spared || is_lost(it, pin) || is_hit && !it.span.is_mate)
    })
}

/// A pin to the king that holds a piece which would take something, or flee.
pub fn standing_pin(it: &Moment) -> Option<Motif> {
    let after = it.step.after;
    find_pin(it, |pin| {
        let XRay { by, front, behind } = *pin;
        let is_helpless = front.role != Role::Pawn
            && is_loose(after, front)
            && !front.reach(after).contains(by.square);
        let is_held = front.worth() > by.worth() || is_helpless;
        behind.role == Role::King
            && (is_held || front.targets(after).any(|prey| spares(it, pin, prey)))
    })
}

/// Among the pins to the king, and those to the queen by a lesser piece.
fn find_pin(it: &Moment, is_used: impl Fn(&XRay) -> bool) -> Option<Motif> {
    let is_pin = |ray: &XRay| match ray.behind.role {
        Role::Queen => ray.by.role != Role::Queen && ray.front.role != Role::Queen,
        role => role == Role::King,
    };
    let mut pins = x_rays(it.step.after, it.step.color()).into_iter().filter(is_pin);
    let XRay { by, front, behind } = pins.find(is_used)?;
    Some(Motif::Pin { attacker: by, front, behind, new: by == it.step.mover() })
}

/// Whether the pinned piece would otherwise gain by taking `prey`.
fn spares(it: &Moment, pin: &XRay, prey: PlacedPiece) -> bool {
    let mates = prey == it.step.mover() && it.step.after.is_checkmate();
    pin.front.reach(it.step.after).contains(prey.square)
        && !attacks::line(pin.by.square, pin.behind.square).contains(prey.square)
        && (it.is_prey(pin.front, prey) || mates)
}

/// The pinned piece is attacked so that it would leave, and it is lost instead.
fn is_lost(it: &Moment, pin: &XRay) -> bool {
    let (front, after) = (pin.front, it.step.after);
    let takes_pinner = it
        .later(1)
        .is_some_and(|reply| reply.mv.from() == front.square && reply.victim() == Some(pin.by));
    let is_taken = it.capture_of(front).is_some()
        || takes_pinner && it.later(2).is_some_and(|blow| blow.takes_on(pin.by.square));
    let is_prey = pieces_on(after, front.attackers(after)).any(|by| it.is_prey(by, front));
    is_taken && is_prey && front.role != Role::Pawn
}

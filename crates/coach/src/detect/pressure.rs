//! How a move forces the play: by a threat of mate, a double attack, a skewer or a run of checks.

use std::cmp::Reverse;

use kibitzer_rules::{Move, Position, Role};
use tiny_sort::stable::sort_by_key;

use crate::board::{PlacedPiece, XRay, army, exchange, pieces_on, x_rays};
use crate::facts::{Motif, NotatedMove, Pressure};
use crate::line::{Line, Step};

/// A longer one is not what a player would call a threat of mate.
const LONGEST_MATE_MOVES: u8 = 3;
/// Of a run of checks, so many are named after the first.
const MOST_CHECKS: usize = 2;

/// The first move of the shortest mate that consists of checks, and how many moves that takes.
pub fn mate_by_checks(position: &Position) -> Option<(Move, u8)> {
    (1..=LONGEST_MATE_MOVES).find_map(|moves| Some((mating_check(position, moves)?, moves)))
}

fn mating_check(position: &Position, moves: u8) -> Option<Move> {
    position.legal_moves().into_iter().find(|&mv| {
        let after = position.after(mv);
        let is_lost =
            |&reply: &Move| moves > 1 && mating_check(&after.after(reply), moves - 1).is_some();
        after.in_check() && after.legal_moves().iter().all(is_lost)
    })
}

pub fn mate_threat(step: Step) -> Option<Pressure> {
    let again = step.after.after_pass()?;
    let (mv, moves) = mate_by_checks(&again)?;
    Some(Pressure::ThreatensMate { r#move: NotatedMove::new(&again, mv), moves })
}

/// The same, but for a pawn that is about to queen, which is its point whether or not that mates.
pub fn mating_attack(step: Step) -> Option<Pressure> {
    mate_threat(step).filter(|_| step.mover().role != Role::Pawn || step.mover().rank() < 7)
}

/// The enemy king if the move checks it, and what could be won now and could not before, the
/// greatest first.
pub fn new_targets(step: Step) -> Vec<PlacedPiece> {
    let is_new = |piece: &PlacedPiece| match piece.role {
        Role::King => step.after.in_check(),
        _ => {
            let attackers = piece.attackers(step.after) & !piece.attackers(step.before);
            let can_be_taken =
                |by: PlacedPiece| by.role != Role::King || piece.defenders(step.after).is_empty();
            pieces_on(step.after, attackers).any(can_be_taken)
                && piece.is_en_prise(step.after)
                && !piece.is_en_prise(step.before)
        }
    };
    let mut targets = Vec::from_iter(army(step.after, !step.color()).filter(is_new));
    sort_by_key(&mut targets, |piece| Reverse(piece.worth()));
    targets
}

pub fn double_attack(line: &Line, ply: usize) -> Option<Pressure> {
    let step = line.step(ply)?;
    let mut targets = new_targets(step);
    targets.truncate(2);
    (targets.len() == 2 && stays(line, ply)).then_some(Pressure::AttacksBoth { targets })
}

/// Of two pieces that are both worth more than the attacker, so that the line need not take either.
pub fn plain_skewer(line: &Line, ply: usize) -> Option<Motif> {
    let step = line.step(ply).filter(|_| ply <= 1 && stays(line, ply))?;
    let XRay { front, behind, .. } = x_rays(step.after, step.color()).into_iter().find(|ray| {
        ray.by == step.mover()
            && ray.behind.is_officer()
            && ray.front.worth() > ray.behind.worth()
            && ray.behind.worth() > ray.by.worth()
    })?;
    Some(Motif::Skewer { front, behind })
}

/// Whether the piece that moves is neither taken at once, nor could be at a profit.
pub fn stays(line: &Line, ply: usize) -> bool {
    line.step(ply).is_some_and(|step| {
        let is_taken = line.step(ply + 1).is_some_and(|reply| reply.takes_on(step.to()));
        !is_taken && exchange(step.before, step.mv) >= 0
    })
}

/// With the plies of the line that show it. Checks that only repeat the position are no attack.
pub fn run_of_checks(line: &Line, ply: usize) -> Option<(Pressure, usize)> {
    let own = line.steps().skip(ply).step_by(2).take(1 + MOST_CHECKS);
    let checks = Vec::from_iter(own.take_while(|step| step.after.in_check()));
    let plies = ply + 2 * checks.len();
    let answers = line.steps().take(plies).skip(ply + 1).step_by(2);
    let is_driven = answers.filter(|step| step.origin().role == Role::King).count() > 0;
    let repeats = checks.len() > 2 && checks[0].after.repeats(checks[2].after);
    let is_trade = checks.len() == 2 && !stays(line, ply) && !stays(line, ply + 2);
    (checks.len() > 1 && is_driven && !repeats && !is_trade).then(|| {
        let checks = checks[1..].iter().map(|&step| step.into()).collect();
        (Pressure::ChasesKing { checks }, plies - 1)
    })
}

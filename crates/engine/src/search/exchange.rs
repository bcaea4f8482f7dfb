//! Counting an exchange on one square, without searching it.

use kibitzer_rules::cpu::Cpu;
use kibitzer_rules::{Move, Position, Role, attacks};

use super::margins::PIECE_VALUES;
use crate::score::Score;

#[inline(always)]
pub fn is_noisy(position: &Position, mv: Move) -> bool {
    position.captured(mv).is_some() || mv.promotion().is_some()
}

#[inline(always)]
pub fn mover(position: &Position, mv: Move) -> Role {
    position.board().role_at(mv.from()).unwrap_or(Role::King)
}

#[inline(always)]
fn value(role: Role) -> Score {
    PIECE_VALUES[role as usize]
}

/// What a move captures and promotes to, before any reply.
#[inline(always)]
pub fn material_gain(position: &Position, mv: Move) -> Score {
    let promotion = mv.promotion().map_or(0, |role| value(role) - value(Role::Pawn));
    position.captured(mv).map_or(0, value) + promotion
}

/// Whether `mv` loses more than `margin` when each side recaptures with its cheapest piece for as
/// long as that pays. Pieces that stand behind one another count; pins do not.
#[inline(always)]
pub fn loses_more_than(cpu: impl Cpu, position: &Position, mv: Move, margin: Score) -> bool {
    let (board, us, target) = (position.board(), position.turn(), mv.to());
    let mut balance = material_gain(position, mv) + margin;
    let mut at_stake = value(mv.promotion().unwrap_or(mover(position, mv)));
    if balance < 0 || balance >= at_stake {
        return balance < 0;
    }

    let queens = board.by_role(Role::Queen);
    let (diagonal, straight) =
        (board.by_role(Role::Bishop) | queens, board.by_role(Role::Rook) | queens);
    let leapers = attacks::pawn(us, target) & board.pieces(!us, Role::Pawn)
        | attacks::pawn(!us, target) & board.pieces(us, Role::Pawn)
        | attacks::knight(target) & board.by_role(Role::Knight)
        | attacks::king(target) & board.by_role(Role::King);
    let (mut occupied, mut side) = (board.occupied() ^ mv.from(), !us);
    loop {
        let sliders =
            cpu.bishop(target, occupied) & diagonal | cpu.rook(target, occupied) & straight;
        let attackers = (leapers | sliders) & occupied;
        let theirs = attackers & board.by_color(side);
        if theirs.is_empty() {
            return balance < 0;
        }
        let cheapest = Role::ALL.into_iter().find(|&role| (theirs & board.by_role(role)).any());
        let role = cheapest.unwrap_or(Role::King);
        if role == Role::King && attackers != theirs {
            return balance < 0;
        }
        balance += if side == us { at_stake } else { -at_stake };
        (side, at_stake) = (!side, value(role));
        let after_next = if side == us { balance + at_stake } else { balance - at_stake };
        if (after_next < 0) == (balance < 0) {
            return balance < 0;
        }
        if let Some(from) = (theirs & board.by_role(role)).first() {
            occupied ^= from;
        }
    }
}

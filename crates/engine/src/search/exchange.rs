//! Counting an exchange on one square, without searching it.

use kibitzer_rules::cpu::Cpu;
use kibitzer_rules::{Move, Position, Role};

use super::ordering::{material_gain, mover_value};
use crate::eval::piece_value;
use crate::score::Score;

/// Whether `mv` loses more than `margin` when each side recaptures with its cheapest piece for as
/// long as that pays. Pieces that stand behind one another count; pins do not.
#[inline(always)]
pub fn loses_more_than(cpu: impl Cpu, position: &Position, mv: Move, margin: Score) -> bool {
    let (board, mover) = (position.board(), position.turn());
    let mut occupied = board.occupied() ^ mv.from();
    let mut balance = material_gain(position, mv) + margin;
    let (mut side, mut at_stake) = (!mover, mover_value(position, mv));
    loop {
        let after_capture = if side == mover { balance + at_stake } else { balance - at_stake };
        if (after_capture < 0) == (balance < 0) {
            return balance < 0;
        }
        let attackers = |color| board.attackers(cpu, mv.to(), color, occupied) & occupied;
        let ours = attackers(side);
        let cheapest = Role::ALL
            .into_iter()
            .find_map(|role| Some((role, (ours & board.by_role(role)).first()?)));
        match cheapest {
            Some((role, from)) if role != Role::King || attackers(!side).is_empty() => {
                occupied ^= from;
                (balance, side, at_stake) = (after_capture, !side, piece_value(role));
            }
            _ => return balance < 0,
        }
    }
}

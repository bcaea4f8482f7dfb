//! Static exchange evaluation (SEE): counting an exchange on one square, without searching it.

use kibitzer_rules::cpu::Cpu;
use kibitzer_rules::{Move, Position, Role, attacks};

use crate::score::Score;

/// Pawn to king.
pub const PIECE_VALUES: [Score; 6] = [100, 330, 340, 520, 1000, 0];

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

#[cfg(test)]
mod tests {
    use kibitzer_rules::cpu::Portable;

    use super::*;

    #[test]
    fn an_exchange_is_counted_to_the_centipawn() {
        let [pawn, knight, _, rook, queen, _] = PIECE_VALUES;
        for (fen, text, gain) in [
            ("4k3/8/8/3p4/8/8/3R4/4K3 w", "Rxd5", pawn),
            ("4k3/8/4p3/3p4/8/8/3R4/4K3 w", "Rxd5", pawn - rook),
            ("3rk3/8/8/3p4/8/8/3R4/3RK3 w", "Rxd5", pawn),
            ("3qk3/3r4/8/3p4/8/8/3R4/3RK3 w", "Rxd5", pawn - rook),
            ("3rk3/3q4/8/3p4/8/8/3R4/3RK3 w", "Rxd5", pawn - rook + queen - rook),
            ("8/8/4k3/3n4/8/8/3Q4/3RK3 w", "Qxd5+", knight),
            ("8/8/4k3/3n4/8/8/3Q4/4K3 w", "Qxd5+", knight - queen),
            ("4k3/8/2p5/8/8/2N5/8/4K3 w", "Nd5", -knight),
            ("r3k3/1P6/8/8/8/8/8/4K3 w", "b8=Q+", -pawn),
        ] {
            let position = *kibitzer_rules::Start::from_fen(fen, false).unwrap().position();
            let mv = position.parse_move(text).unwrap();
            let loses = |margin| loses_more_than(Portable, &position, mv, margin);
            assert_eq!([loses(-gain - 1), loses(-gain)], [true, false], "{text} in {fen}");
        }
    }
}

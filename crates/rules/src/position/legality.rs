//! Whether one move is legal, without generating them all.

use super::{Position, pawn_advances};
use crate::cpu::Cpu;
use crate::{Bitboard, Move, Rank, Role, attacks};

impl Position {
    /// The legal move with these [bits](Move::to_bits), if there is one. They may come from any
    /// position, as those in a hash table do.
    #[inline(always)]
    pub fn legal_move_from_bits(&self, cpu: impl Cpu, bits: u16) -> Option<Move> {
        let mv = Move::from_bits(bits)?;
        let is_legal = self.ours().contains(mv.from())
            && if mv.is_plain() { self.allows_plain(cpu, mv) } else { self.allows_special(mv) };
        is_legal.then_some(mv)
    }

    #[inline(always)]
    fn allows_plain(&self, cpu: impl Cpu, mv: Move) -> bool {
        let (from, to, us) = (mv.from(), mv.to(), self.turn);
        let (occupied, king) = (self.board.occupied(), self.our_king());
        let reach = match self.board.role_at(from) {
            Some(Role::Pawn) => {
                let is_clear = ((attacks::between(from, to) | to) & occupied).is_empty();
                let advances = if is_clear { pawn_advances(us, from) } else { Bitboard::EMPTY };
                (attacks::pawn(us, from) & occupied | advances)
                    & !Bitboard::rank(Rank::Eighth.relative_to(us))
            }
            Some(Role::Knight) => attacks::knight(from),
            Some(Role::Bishop) => cpu.bishop(from, occupied),
            Some(Role::Rook) => cpu.rook(from, occupied),
            Some(Role::Queen) => cpu.bishop(from, occupied) | cpu.rook(from, occupied),
            Some(Role::King) | None => attacks::king(from),
        };
        let could_expose_king =
            from == king || self.in_check() || self.king_blockers.contains(from);
        (reach & !self.ours()).contains(to)
            && (!could_expose_king || self.king_attackers_after(mv).is_empty())
    }

    #[cold]
    fn allows_special(&self, mv: Move) -> bool {
        self.legal_moves().contains(&mv)
    }
}

//! Where each piece can go, and so which squares each side attacks.

use kibitzer_rules::cpu::Cpu;
use kibitzer_rules::{Bitboard, Color, Role, attacks};

use super::kinds::{BISHOP, KNIGHT, QUEEN, ROOK};
use super::{Patterns, Placement, count};
use crate::geometry::{fill, same_color_squares};

/// Each number of squares has the step of its mobility: few squares differ more than many.
const MOBILITY_STEPS: [u8; 32] = {
    let (mut steps, low) = ([7; 32], [0, 1, 2, 3, 4, 4, 5, 5, 6, 6, 6]);
    steps.split_at_mut(low.len()).0.copy_from_slice(&low);
    steps
};

/// The squares that one side attacks.
pub struct Attacks {
    pub by_role: [Bitboard; 6],
    pub once: Bitboard,
    pub twice: Bitboard,
}

impl Attacks {
    #[inline(always)]
    fn add(&mut self, role: Role, squares: Bitboard) -> Bitboard {
        self.by_role[role as usize] |= squares;
        self.twice |= self.once & squares;
        self.once |= squares;
        squares
    }
}

impl Patterns {
    #[inline(always)]
    pub(super) fn mobility(&mut self, cpu: impl Cpu, board: &Placement, us: Color) -> Attacks {
        let (pawns, their_pawns) = (board.pieces(us, Role::Pawn), board.pieces(!us, Role::Pawn));
        let (occupied, guarded) = (board.occupied(), attacks::pawns(!us, their_pawns));
        let free = !board.side(us) & !guarded;
        let steps = |count: usize| usize::from(MOBILITY_STEPS[count % MOBILITY_STEPS.len()]);
        let none = Bitboard::EMPTY;
        let mut all = Attacks { by_role: [none; 6], once: none, twice: none };
        all.add(Role::Pawn, attacks::pawns(us, pawns));
        all.add(Role::King, attacks::king(board.king(us)));
        for square in board.pieces(us, Role::Knight) {
            let reach = all.add(Role::Knight, attacks::knight(square));
            let is_outpost = !fill(!us, guarded).contains(square);
            self.add(us, KNIGHT, [count(reach & free), is_outpost.into()]);
        }
        for square in board.pieces(us, Role::Bishop) {
            let reach = all.add(Role::Bishop, cpu.bishop(square, occupied));
            let in_the_way = count(pawns & same_color_squares(square));
            self.add(us, BISHOP, [steps(count(reach & free)), in_the_way]);
        }
        for square in board.pieces(us, Role::Rook) {
            let reach = all.add(Role::Rook, cpu.rook(square, occupied));
            let lacks = |pawns| usize::from((Bitboard::file(square.file()) & pawns).is_empty());
            let openness = lacks(pawns) + lacks(pawns | their_pawns);
            self.add(us, ROOK, [steps(count(reach & free)), openness]);
        }
        for square in board.pieces(us, Role::Queen) {
            let reach = cpu.bishop(square, occupied) | cpu.rook(square, occupied);
            self.add(us, QUEEN, [steps(count(all.add(Role::Queen, reach) & free) / 2)]);
        }
        all
    }
}

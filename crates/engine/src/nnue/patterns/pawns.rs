//! The pawns' structure, passed pawns, and the king's way to them in an ending.

use kibitzer_rules::cpu::Cpu;
use kibitzer_rules::{Bitboard, Color, Role, attacks};

use super::kinds::{
    CONNECTED, KING_TO_PAWNS, PASSED_ENEMY_KING, PASSED_OWN_KING, PASSED_PATH, PASSED_RACE,
    PASSED_ROOK, PASSERS, PAWNS,
};
use super::mobility::Attacks;
use super::{Patterns, Placement, count};
use crate::geometry::{
    ahead, beside, distance, files, fill, promotion_square, rank_of, ranks, step,
};

/// Against more pieces than this, a king stays at home.
const FEW_PIECES: usize = 2;

impl Patterns {
    #[inline(always)]
    pub(super) fn pawns(
        &mut self,
        cpu: impl Cpu,
        board: &Placement,
        us: Color,
        [ours, theirs]: [&Attacks; 2],
    ) {
        let pawns = board.pieces(us, Role::Pawn);
        let (opposed, doubled) = (ahead(!us, board.pieces(!us, Role::Pawn)), ahead(!us, pawns));
        self.add(us, PAWNS, [count(pawns), count(pawns & (doubled | !beside(files(pawns))))]);
        let (guarded, abreast) = (ours.by_role[Role::Pawn as usize], beside(pawns));
        for pawn in pawns & (guarded | abreast) & ranks(us, 4, 7) {
            let bit = |squares: Bitboard| usize::from(squares.contains(pawn));
            let link = bit(guarded) + 2 * bit(abreast) - 1;
            self.add(us, CONNECTED, [rank_of(us, pawn) - 3, link, bit(opposed)]);
        }
        let passed = pawns & !(opposed | beside(opposed) | doubled);
        if passed.any() {
            self.passed_pawns(cpu, board, us, [ours, theirs], passed);
        }
    }

    #[inline(always)]
    fn passed_pawns(
        &mut self,
        cpu: impl Cpu,
        board: &Placement,
        us: Color,
        [ours, theirs]: [&Attacks; 2],
        passed: Bitboard,
    ) {
        let heavy = board.by_role[Role::Rook as usize] | board.by_role[Role::Queen as usize];
        let mut furthest = 0;
        for stop in step(us, passed) {
            let rank = rank_of(us, stop).saturating_sub(2);
            furthest = furthest.max(rank);
            self.add(us, PASSED_OWN_KING, [rank, distance(board.king(us), stop)]);
            self.add(us, PASSED_ENEMY_KING, [rank, distance(board.king(!us), stop)]);
            let path = if board.occupied().contains(stop) {
                0
            } else if theirs.once.contains(stop) {
                1 + usize::from(ours.once.contains(stop))
            } else {
                3 + usize::from(
                    (fill(us, stop.into()) & (theirs.once | board.side(!us))).is_empty(),
                )
            };
            self.add(us, PASSED_PATH, [rank, path]);
            let sight = cpu.rook(stop, board.occupied() ^ step(!us, stop.into()));
            let behind = sight & ahead(!us, stop.into()) & heavy;
            self.add_if(
                behind.any(),
                us,
                PASSED_ROOK,
                [rank, (behind & board.side(!us)).any().into()],
            );
            if board.officers(!us).is_empty() {
                let steps = distance(board.king(!us), promotion_square(us, stop));
                self.add(us, PASSED_RACE, [rank, (steps + rank).saturating_sub(4)]);
            }
        }
        let taken = files(passed).0 as u8;
        let width = (7 - taken.leading_zeros() - taken.trailing_zeros()) as usize;
        let is_guarded = (passed & ours.by_role[Role::Pawn as usize]).any();
        self.add(
            us,
            PASSERS,
            [(taken & taken << 1 != 0).into(), is_guarded.into(), width, furthest],
        );
    }

    #[inline(always)]
    pub(super) fn king_to_pawns(&mut self, board: &Placement, us: Color, theirs: &Attacks) {
        if count(board.officers(!us)) > FEW_PIECES {
            return;
        }
        let weak = board.pieces(!us, Role::Pawn) & !theirs.by_role[Role::Pawn as usize];
        let (mut reach, mut steps) = (attacks::king(board.king(us)), [0; 2]);
        for _ in 1..KING_TO_PAWNS.sizes[0] {
            steps[0] += usize::from((reach & board.pieces(us, Role::Pawn)).is_empty());
            steps[1] += usize::from((reach & weak).is_empty());
            reach |= beside(reach);
            reach |= step(us, reach) | step(!us, reach);
        }
        self.add(us, KING_TO_PAWNS, steps);
    }
}

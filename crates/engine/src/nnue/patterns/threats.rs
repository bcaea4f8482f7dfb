//! What is attacked, pinned, or can be attacked next, the king included.

use kibitzer_rules::cpu::Cpu;
use kibitzer_rules::{Bitboard, Color, Role, attacks};

use super::kinds::{
    ATTACKED, BLOCKER, KING_ATTACKERS, KING_RING, NEXT_THREATS, PAWN_PUSHES, SAFE_CHECKS,
};
use super::mobility::Attacks;
use super::{Patterns, Placement, count};
use crate::geometry::{left, ranks, right, step};

impl Patterns {
    #[inline(always)]
    pub(super) fn attacked(&mut self, board: &Placement, us: Color, [ours, theirs]: [&Attacks; 2]) {
        let [pawns, knights, bishops, rooks, ..] = theirs.by_role;
        let minors = pawns | knights | bishops;
        let guarded = ours.by_role[Role::Pawn as usize];
        let outnumbered = ours.once & theirs.twice & !ours.twice & !guarded;
        for square in board.side(us) & !board.pieces(us, Role::King) & theirs.once {
            let bit = |squares: Bitboard| usize::from(squares.contains(square));
            let attacker = 3 - bit(pawns) - bit(minors) - bit(minors | rooks);
            let defence = bit(!ours.once) + 2 * bit(guarded) + 3 * bit(outnumbered);
            self.add(us, ATTACKED, [board.role_index(square), attacker, defence]);
        }
    }

    #[inline(always)]
    pub(super) fn blockers(&mut self, board: &Placement, us: Color) {
        let (king, [_, _, bishops, rooks, queens, _]) = (board.king(!us), board.by_role);
        let straight = attacks::rook_rays(king) & (rooks | queens);
        let diagonal = attacks::bishop_rays(king) & (bishops | queens);
        for slider in (straight | diagonal) & board.side(us) {
            let between = attacks::between(slider, king) & board.occupied();
            if let Some(blocker) = between.first().filter(|_| !between.has_several()) {
                let (is_own, is_straight) =
                    (board.side(us).contains(blocker), straight.contains(slider));
                self.add(
                    us,
                    BLOCKER,
                    [board.role_index(blocker), is_own.into(), is_straight.into()],
                );
            }
        }
    }

    #[inline(always)]
    pub(super) fn king_attack(
        &mut self,
        cpu: impl Cpu,
        board: &Placement,
        us: Color,
        [ours, theirs]: [&Attacks; 2],
    ) {
        let (king, occupied) = (board.king(!us), board.occupied());
        let (diagonal, straight) = (cpu.bishop(king, occupied), cpu.rook(king, occupied));
        let ring = attacks::king(king);
        let weak = ring & ours.once & !theirs.twice;
        let safe = !board.side(us) & (!theirs.once | weak & ours.twice);
        let checks = [attacks::knight(king), diagonal, straight, diagonal | straight];
        let (mut attackers, mut checkers) = (0, 0);
        for (role, &reach) in ours.by_role[..5].iter().enumerate() {
            attackers |= usize::from((reach & ring).any()) << role;
        }
        for (place, checks) in checks.into_iter().enumerate() {
            checkers |= usize::from((ours.by_role[1 + place] & checks & safe).any()) << place;
        }
        self.add(us, KING_ATTACKERS, [attackers]);
        self.add(us, SAFE_CHECKS, [checkers]);
        self.add(us, KING_RING, [count(ring & !ours.once & !board.side(!us)), count(weak)]);
    }

    #[inline(always)]
    pub(super) fn pawn_pushes(
        &mut self,
        board: &Placement,
        us: Color,
        [ours, theirs]: [&Attacks; 2],
    ) {
        let empty = !board.occupied();
        let single = step(us, board.pieces(us, Role::Pawn)) & empty;
        let double = step(us, single & ranks(us, 3, 3)) & empty;
        let safe =
            (single | double) & !theirs.by_role[Role::Pawn as usize] & (ours.once | !theirs.once);
        let reach = attacks::pawns(us, safe);
        let pawns = reach & board.pieces(!us, Role::Pawn);
        self.add(us, PAWN_PUSHES, [count(reach & board.officers(!us)), count(pawns), count(safe)]);
    }

    #[inline(always)]
    pub(super) fn next_threats(
        &mut self,
        cpu: impl Cpu,
        board: &Placement,
        us: Color,
        [ours, theirs]: [&Attacks; 2],
    ) {
        let [_, knights, bishops, rooks, ..] = ours.by_role;
        let outnumbered = ours.twice & !theirs.twice & !theirs.by_role[Role::Pawn as usize];
        let safe = !board.side(us) & (!theirs.once | outnumbered);
        let [_, _, all_bishops, all_rooks, queens, kings] = board.by_role;
        let targets = board.side(!us) & (all_rooks | queens | kings | all_bishops & !theirs.once);
        let mut values = [(knight_forks(targets) & knights & safe).any(), false, false];
        // The first of several queens would not be the same one in a mirror.
        let queens = board.pieces(!us, Role::Queen);
        if let Some(queen) = queens.first().filter(|_| !queens.has_several()) {
            let occupied = board.occupied();
            let lines = cpu.bishop(queen, occupied) & bishops | cpu.rook(queen, occupied) & rooks;
            values[1] = (attacks::knight(queen) & knights & safe).any();
            values[2] = (lines & safe & ours.twice).any();
        }
        self.add_if(values != [false; 3], us, NEXT_THREATS, values.map(usize::from));
    }
}

/// The squares from which a knight attacks two of `targets`. Shifts are quicker than a loop of unknown length.
#[inline(always)]
fn knight_forks(targets: Bitboard) -> Bitboard {
    let (near, far) =
        ([left(targets), right(targets)], [left(left(targets)), right(right(targets))]);
    let (mut once, mut twice) = (0, 0);
    for (Bitboard(squares), ranks) in [(near[0], 2), (near[1], 2), (far[0], 1), (far[1], 1)] {
        for reach in [squares << (8 * ranks), squares >> (8 * ranks)] {
            twice |= once & reach;
            once |= reach;
        }
    }
    Bitboard(twice)
}

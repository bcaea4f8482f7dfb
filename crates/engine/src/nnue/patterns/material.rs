//! Each side's pieces, and the difference between the sides.

use kibitzer_rules::{Bitboard, Color, Role};

use super::kinds::{IMBALANCE, LEAD, MATERIAL};
use super::{Patterns, Placement, count};

impl Patterns {
    #[inline(always)]
    pub(super) fn material(&mut self, board: &Placement, us: Color) {
        let number = |role| count(board.pieces(us, role));
        let all_bishops = board.by_role[Role::Bishop as usize];
        let are_opposite = count(all_bishops) == 2 && count(all_bishops & Bitboard::DARK) == 1;
        let bishops = match number(Role::Bishop) {
            0 => 0,
            1 => 1 + usize::from(are_opposite),
            _ => 3,
        };
        self.add(
            us,
            MATERIAL,
            [number(Role::Knight), bishops, number(Role::Rook), number(Role::Queen)],
        );
    }

    #[inline(always)]
    pub(super) fn imbalance(&mut self, board: &Placement) {
        let [white, black] = [Color::White, Color::Black].map(|color| {
            let number = |role| count(board.pieces(color, role));
            let minors = number(Role::Knight) + number(Role::Bishop);
            (3 * minors + 5 * number(Role::Rook) + 9 * number(Role::Queen), number(Role::Pawn))
        });
        let ranked = |is_white: bool| match is_white {
            true => (Color::White, white, black),
            false => (Color::Black, black, white),
        };
        let (owner, ours, theirs) = ranked(white > black);
        self.add_if(
            ours != theirs,
            owner,
            IMBALANCE,
            [ours.0 - theirs.0, (ours.1 + 4).saturating_sub(theirs.1)],
        );
        let (owner, ours, theirs) = ranked(white.0 + white.1 > black.0 + black.1);
        let (lead, phase) = (ours.0 + ours.1 - theirs.0 - theirs.1, (ours.0 + theirs.0 + 11) / 20);
        self.add_if(lead > 0, owner, LEAD, [lead.saturating_sub(1), ours.1, phase]);
    }
}

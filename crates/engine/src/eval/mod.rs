//! What a quiet position is worth: material and placement, blended by game phase.

mod placement;
mod weights;

use kibitzer_rules::{Board, Color, File, Position, Rank, Role, Square};

use crate::score::Score;

/// A term's worth in the middlegame and in the endgame.
#[derive(Clone, Copy, Debug)]
struct Tapered {
    middlegame: i32,
    endgame: i32,
}

impl Tapered {
    const ZERO: Self = Self { middlegame: 0, endgame: 0 };

    #[inline(always)]
    const fn plus(self, other: Self) -> Self {
        Self {
            middlegame: self.middlegame + other.middlegame,
            endgame: self.endgame + other.endgame,
        }
    }

    #[inline(always)]
    fn blend(self, phase: i32) -> Score {
        let endgame_share = weights::OPENING_PHASE - phase;
        (self.middlegame * phase + self.endgame * endgame_share) / weights::OPENING_PHASE
    }
}

/// The most that a piece of this kind is worth as material.
#[inline(always)]
pub(crate) fn piece_value(role: Role) -> Score {
    let value = weights::MATERIAL[role as usize];
    value.middlegame.max(value.endgame)
}

/// The position's worth to the side to move.
#[inline(always)]
pub(crate) fn evaluate(position: &Position) -> Score {
    let (board, us) = (position.board(), position.turn());
    let phase = phase(board);
    let worth = |color| army(board, color).plus(development(position, color)).blend(phase);
    let lead = worth(us) - worth(!us);
    if lead >= 0 { winnable(board, us, lead) } else { -winnable(board, !us, -lead) }
}

#[inline(always)]
fn phase(board: &Board) -> i32 {
    let mut phase = 0;
    for role in Role::ALL {
        phase += weights::PHASE[role as usize] * board.by_role(role).len() as i32;
    }
    phase.min(weights::OPENING_PHASE)
}

#[inline(always)]
fn army(board: &Board, color: Color) -> Tapered {
    let has_pair = board.pieces(color, Role::Bishop).has_several();
    let mut sum = if has_pair { weights::BISHOP_PAIR } else { Tapered::ZERO };
    for role in Role::ALL {
        for square in board.pieces(color, role) {
            sum = sum
                .plus(weights::MATERIAL[role as usize])
                .plus(placement::value(color, role, square));
        }
    }
    sum
}

/// The habits of a sound opening that squares alone do not teach, and a shallow search never sees
/// the point of.
#[inline(always)]
fn development(position: &Position, color: Color) -> Tapered {
    let board = position.board();
    let ours = board.by_color(color);
    let mut middlegame = weights::CASTLING_RIGHT * (position.castling_rooks() & ours).len() as i32;
    for file in [File::D, File::E] {
        let on = |rank| Square::new(file, rank).relative_to(color);
        if board.pieces(color, Role::Pawn).contains(on(Rank::Second))
            && ours.contains(on(Rank::Third))
        {
            middlegame += weights::BLOCKED_CENTRE_PAWN;
        }
    }
    Tapered { middlegame, endgame: 0 }
}

/// Adjusts `leader`'s lead in the endings where material alone misleads.
#[inline(always)]
fn winnable(board: &Board, leader: Color, lead: Score) -> Score {
    let is_pawnless = |color| board.pieces(color, Role::Pawn).is_empty();
    if !is_pawnless(leader) && !is_pawnless(!leader) {
        return lead;
    }
    let material_lead = 100 * (board.points(leader) as i32 - board.points(!leader) as i32);
    if material_lead < weights::HUNTING_LEAD {
        return if is_pawnless(leader) { lead / weights::PAWNLESS_DIVISOR } else { lead };
    }
    if is_pawnless(!leader) {
        lead + king_hunt(board.king(leader), board.king(!leader))
    } else {
        lead
    }
}

fn king_hunt(hunter: Square, hunted: Square) -> Score {
    const FARTHEST_APART: i32 = 14;
    let (file, rank) = (hunted.file() as i32, hunted.rank() as i32);
    let from_centre = (3 - file).max(file - 4) + (3 - rank).max(rank - 4);
    let apart = (hunter.file() as i32 - file).abs() + (hunter.rank() as i32 - rank).abs();
    weights::CORNERED_KING * from_centre + weights::APPROACHING_KING * (FARTHEST_APART - apart)
}

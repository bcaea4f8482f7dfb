//! What a quiet position is worth: named terms, blended by game phase.

mod breakdown;
mod contest;
mod endings;
mod geometry;
mod ledger;
mod pawns;
mod pieces;
mod tapered;
#[cfg(feature = "tuning")]
pub mod tuning;
mod weights;

use kibitzer_rules::cpu::{Cpu, Portable};
use kibitzer_rules::{Bitboard, Board, Color, Position, Role};

pub use self::breakdown::{Breakdown, Term};
use self::contest::Contest;
pub(crate) use self::geometry::distance;
use self::ledger::{Counts, Ledger};
pub(crate) use self::pawns::PawnCache;
use self::weights::{FULL_SCALE, OPENING_PHASE};
use crate::score::{MAX_EVAL, Score};

/// The position's worth to the side to move.
#[inline(always)]
pub(crate) fn evaluate(cpu: impl Cpu, position: &Position, cache: &mut PawnCache) -> Score {
    let board = position.board();
    let (mut sum, passed) = cache.judge(board);
    judge_pieces(cpu, position, passed, &mut sum);
    let lead = whites_lead(board, sum.total());
    if position.turn() == Color::White { lead } else { -lead }
}

/// Everything that [`pawns::judge`] leaves.
#[inline(always)]
fn judge_pieces(cpu: impl Cpu, position: &Position, passed: Bitboard, ledger: &mut impl Ledger) {
    let white = &pieces::judge(cpu, position.board(), Color::White, ledger);
    let black = &pieces::judge(cpu, position.board(), Color::Black, ledger);
    Contest { cpu, position, us: Color::White, ours: white, theirs: black }.judge(passed, ledger);
    Contest { cpu, position, us: Color::Black, ours: black, theirs: white }.judge(passed, ledger);
    ledger.add(position.turn(), weights::TEMPO, 0);
}

fn count_weights(position: &Position) -> Counts {
    let mut counts = Counts::default();
    let passed = pawns::judge(position.board(), &mut counts);
    judge_pieces(Portable, position, passed, &mut counts);
    counts
}

#[inline(always)]
fn whites_lead(board: &Board, [middlegame, endgame]: [i32; 2]) -> Score {
    let hunt = endings::hunt(board, Color::White) - endings::hunt(board, Color::Black);
    let lead = blend(phase(board), [middlegame, endgame]) + hunt;
    let leader = if lead > 0 { Color::White } else { Color::Black };
    (lead * scale(board, leader) / FULL_SCALE).clamp(-MAX_EVAL, MAX_EVAL)
}

/// An ending's drawishness counts in full from a rook and a minor piece each, and not at the start.
#[inline(always)]
fn scale(board: &Board, leader: Color) -> i32 {
    const FULLY_FROM_PHASE: i32 = 6;
    const SPAN: i32 = OPENING_PHASE - FULLY_FROM_PHASE;
    let doubt = FULL_SCALE - endings::scale(board, leader);
    FULL_SCALE - doubt * (OPENING_PHASE - phase(board)).min(SPAN) / SPAN
}

#[inline(always)]
fn blend(phase: i32, [middlegame, endgame]: [i32; 2]) -> i32 {
    (middlegame * phase + endgame * (OPENING_PHASE - phase)) / OPENING_PHASE
}

/// [`OPENING_PHASE`] with all pieces on the board, and 0 with none.
#[inline(always)]
fn phase(board: &Board) -> i32 {
    let count = |role| board.by_role(role).len() as i32;
    let minors = count(Role::Knight) + count(Role::Bishop);
    (minors + 2 * count(Role::Rook) + 4 * count(Role::Queen)).min(OPENING_PHASE)
}

//! Adding up the terms, and blending the sum by game phase.

use kibitzer_rules::cpu::{Cpu, Portable};
use kibitzer_rules::{Bitboard, Board, Color, Position, Role};

use super::pawns::{self, PawnCache};
use super::threats::ThreatEval;
use super::trace::{Counts, Trace};
use super::weights::{self, FULL_SCALE, OPENING_PHASE};
use super::{endings, pieces};
use crate::score::{MAX_EVAL, Score};

/// The position's worth to the side to move.
#[inline(always)]
pub fn evaluate(cpu: impl Cpu, position: &Position, cache: &mut PawnCache) -> Score {
    let board = position.board();
    let (mut sum, passed) = cache.evaluate(board);
    evaluate_pieces(cpu, position, passed, &mut sum);
    let lead = whites_lead(board, sum.total());
    if position.turn() == Color::White { lead } else { -lead }
}

/// Everything that [`pawns::evaluate`] leaves.
#[inline(always)]
fn evaluate_pieces(cpu: impl Cpu, position: &Position, passed: Bitboard, trace: &mut impl Trace) {
    let white = &pieces::evaluate(cpu, position.board(), Color::White, trace);
    let black = &pieces::evaluate(cpu, position.board(), Color::Black, trace);
    ThreatEval { cpu, position, us: Color::White, ours: white, theirs: black }
        .evaluate(passed, trace);
    ThreatEval { cpu, position, us: Color::Black, ours: black, theirs: white }
        .evaluate(passed, trace);
    trace.add(position.turn(), weights::TEMPO, 0);
}

pub fn count_weights(position: &Position) -> Counts {
    let mut counts = Counts::default();
    let passed = pawns::evaluate(position.board(), &mut counts);
    evaluate_pieces(Portable, position, passed, &mut counts);
    counts
}

#[inline(always)]
pub fn whites_lead(board: &Board, [middlegame, endgame]: [i32; 2]) -> Score {
    let mop_up = endings::mop_up(board, Color::White) - endings::mop_up(board, Color::Black);
    let lead = blend(phase(board), [middlegame, endgame]) + mop_up;
    let leader = if lead > 0 { Color::White } else { Color::Black };
    (lead * scale(board, leader) / FULL_SCALE).clamp(-MAX_EVAL, MAX_EVAL)
}

/// An ending's drawishness counts in full from a rook and a minor piece each, and not at the start.
#[inline(always)]
pub fn scale(board: &Board, leader: Color) -> i32 {
    const FULLY_FROM_PHASE: i32 = 6;
    const SPAN: i32 = OPENING_PHASE - FULLY_FROM_PHASE;
    let drawishness = FULL_SCALE - endings::scale(board, leader);
    FULL_SCALE - drawishness * (OPENING_PHASE - phase(board)).min(SPAN) / SPAN
}

#[inline(always)]
pub fn blend(phase: i32, [middlegame, endgame]: [i32; 2]) -> i32 {
    (middlegame * phase + endgame * (OPENING_PHASE - phase)) / OPENING_PHASE
}

/// [`OPENING_PHASE`] with all pieces on the board, and 0 with none.
#[inline(always)]
pub fn phase(board: &Board) -> i32 {
    let count = |role| board.by_role(role).len() as i32;
    let minors = count(Role::Knight) + count(Role::Bishop);
    (minors + 2 * count(Role::Rook) + 4 * count(Role::Queen)).min(OPENING_PHASE)
}

//! The standard draws of more men than the tables hold. Each shrinks the leader's score, from
//! whichever evaluation it comes. A search sees the tactics that such rules leave out.

use kibitzer_rules::{Bitboard, Board, Color, Position, Role, Square, attacks};

use crate::geometry::{
    ahead, beside, distance, fill, from_edge, promotion_square, rank_of, same_color_squares, step,
};
use crate::score::Score;

/// How much of a lead is left, out of this.
pub const FULL: i32 = 64;
const DEAD: i32 = 0;
/// Drawn but for rare cases.
pub const HELD: i32 = 4;
/// Mostly drawn, and worth playing on.
const LIKELY: i32 = 14;
/// With opposite bishops alone, and what each passed pawn and each pawn of a lead beyond one adds.
const OPPOSITE_BISHOPS: [i32; 3] = [26, 7, 12];

/// No rule is for more pieces than this, beside kings and pawns.
const MAX_PIECES: u32 = 3;

#[inline(always)]
pub fn scaled(position: &Position, eval: Score) -> Score {
    let board = position.board();
    if (board.occupied() & !board.by_role(Role::Pawn)).len() > 2 + MAX_PIECES {
        return eval;
    }
    eval * scale(position, if eval > 0 { position.turn() } else { !position.turn() }) / FULL
}

/// Whether the opponent has pawns, and all are on one rook's file.
#[inline(always)]
pub fn faces_only_rooks_pawns(position: &Position) -> bool {
    let pawns = position.board().pieces(!position.turn(), Role::Pawn);
    let file = pawns.first().map(|pawn| pawn.file());
    file.is_some_and(|file| from_edge(file) == 0 && (pawns & !Bitboard::file(file)).is_empty())
}

/// One side's men.
struct Side {
    color: Color,
    king: Square,
    pawns: Bitboard,
    pieces: Bitboard,
    /// The pieces' points.
    points: u32,
}

impl Side {
    #[inline(always)]
    fn new(board: &Board, color: Color) -> Self {
        let (king, pawns) = (board.king(color), board.pieces(color, Role::Pawn));
        let pieces = board.by_color(color) ^ pawns ^ king;
        let points = pieces.into_iter().filter_map(|at| board.role_at(at)).map(Role::points);
        Self { color, king, pawns, pieces, points: points.map(u32::from).sum() }
    }

    fn has_only(&self, board: &Board, role: Role) -> bool {
        self.pieces & board.by_role(role) == self.pieces
    }

    fn only_piece(&self, board: &Board, role: Role) -> Option<Square> {
        self.pieces.first().filter(|_| !self.pieces.has_several() && self.has_only(board, role))
    }

    fn only_pawn(&self) -> Option<Square> {
        self.pawns.first().filter(|_| !self.pawns.has_several())
    }
}

#[inline(never)]
pub fn scale(position: &Position, leader: Color) -> i32 {
    let board = position.board();
    let (strong, weak) = (&Side::new(board, leader), &Side::new(board, !leader));
    let scale = if strong.pawns.is_empty() {
        without_pawns(board, strong, weak)
    } else {
        wrong_bishop(board, strong, weak)
            .or_else(|| bishops(board, strong, weak))
            .or_else(|| rook_and_pawn(board, strong, weak))
            .or_else(|| is_walled_in(board, strong, weak).then_some(DEAD))
    };
    scale.unwrap_or(FULL)
}

fn without_pawns(board: &Board, strong: &Side, weak: &Side) -> Option<i32> {
    match strong.points {
        ..=3 => Some(DEAD),
        6 if strong.has_only(board, Role::Knight) => {
            Some(if weak.pawns.any() { LIKELY } else { DEAD })
        }
        // Two bishops beat a knight.
        6 if strong.has_only(board, Role::Bishop) && weak.has_only(board, Role::Knight) => None,
        9 => queen_against_rook(board, strong, weak),
        points => (points <= weak.points + 3).then_some(LIKELY),
    }
}

/// A rook that a pawn guards keeps the king out, while its own king guards the pawn.
fn queen_against_rook(board: &Board, strong: &Side, weak: &Side) -> Option<i32> {
    let rook = weak.only_piece(board, Role::Rook)?;
    let rank = |square| rank_of(weak.color, square);
    let mut guards =
        (weak.pawns & attacks::pawn(strong.color, rook) & attacks::king(weak.king)).into_iter();
    let holds = |pawn: Square| {
        let is_right_pawn = match from_edge(pawn.file()) {
            0 => {
                rank(pawn) == 2 && from_edge(weak.king.file()) <= 1 && rank(weak.king) < rank(pawn)
            }
            1 => rank(weak.king) <= rank(pawn),
            _ => rank(pawn) == 1 && rank(weak.king) <= rank(pawn),
        };
        is_right_pawn && rank(strong.king) > rank(rook)
    };
    guards.any(holds).then_some(HELD)
}

/// Pawns on one rook's file, with no piece that can drive the king from their corner.
fn wrong_bishop(board: &Board, strong: &Side, weak: &Side) -> Option<i32> {
    let corner = promotion_square(strong.color, strong.pawns.first()?);
    let file = Bitboard::file(corner.file());
    let are_harmless = from_edge(corner.file()) == 0
        && (strong.pawns & !file).is_empty()
        && strong.has_only(board, Role::Bishop)
        && (strong.pieces & same_color_squares(corner)).is_empty();
    let is_in_front = |pawn| ahead(strong.color, Bitboard::from(pawn)).contains(weak.king);
    let is_home = distance(weak.king, corner) <= 1
        || strong.pieces.is_empty() && strong.pawns.into_iter().all(is_in_front);
    // A stalemated king's pawn has to move, and may be taken onto a better file.
    let may_be_taken = weak.pawns & beside(file) & ahead(strong.color, beside(strong.pawns));
    (are_harmless && is_home).then_some(match weak.pawns.any() {
        _ if may_be_taken.any() => FULL / 2,
        true => HELD,
        false => DEAD,
    })
}

fn bishops(board: &Board, strong: &Side, weak: &Side) -> Option<i32> {
    let (bishop, defender) =
        (strong.only_piece(board, Role::Bishop)?, weak.only_piece(board, Role::Bishop)?);
    let (path, own_squares) = (ahead(strong.color, strong.pawns), same_color_squares(bishop));
    let are_opposite = !own_squares.contains(defender);
    let is_blockaded = (path & !own_squares).contains(weak.king);
    if strong.only_pawn().is_some() {
        return (is_blockaded || are_opposite).then_some(HELD);
    }
    if !are_opposite {
        return None;
    }
    if let (Some(first), Some(last), 2) =
        (strong.pawns.first(), strong.pawns.last(), strong.pawns.len())
    {
        let files_apart = (first.file() as u8).abs_diff(last.file() as u8);
        let is_near = (path | beside(path)).contains(weak.king);
        let is_early = [first, last].iter().any(|&pawn| rank_of(strong.color, pawn) < 5);
        match files_apart {
            0 if is_near => return Some(HELD),
            1 | 2 if is_near && is_early => return Some(LIKELY),
            _ => {}
        }
    }
    let stopped = fill(weak.color, weak.pawns | attacks::pawns(weak.color, weak.pawns));
    let lead = strong.pawns.len().saturating_sub(weak.pawns.len() + 1);
    let [base, per_passed, per_pawn] = OPPOSITE_BISHOPS;
    Some(
        (base + per_passed * (strong.pawns & !stopped).len() as i32 + per_pawn * lead as i32)
            .min(FULL),
    )
}

/// Philidor's defence, the passive one against a wing pawn, and a rook tied in front of its pawn.
fn rook_and_pawn(board: &Board, strong: &Side, weak: &Side) -> Option<i32> {
    let (rook, defender) =
        (strong.only_piece(board, Role::Rook)?, weak.only_piece(board, Role::Rook)?);
    let pawn = strong.only_pawn()?;
    let rank = |square| rank_of(strong.color, square);
    let (path, edge) = (ahead(strong.color, pawn.into()), from_edge(pawn.file()));
    let is_in_front = path.contains(weak.king);
    let is_beside = beside(path).contains(weak.king);
    let is_king_behind = rank(strong.king) < 5;

    let is_philidor =
        is_in_front && (is_king_behind && rank(pawn) < 5 || rank(defender) == 5 && rank(pawn) < 5);
    let checks_from_behind =
        is_in_front && rank(pawn) == 5 && is_king_behind && rank(defender) <= 2;
    let is_passive =
        (is_in_front || edge == 0 && is_beside) && (edge == 0 || edge == 1 && rank(defender) == 7);
    let files_away = (weak.king.file() as u8).abs_diff(pawn.file() as u8);
    let is_tied = edge == 0
        && rank(pawn) == 6
        && path.contains(rook)
        && defender.file() == pawn.file()
        && rank(weak.king) == 6
        && files_away >= 6;
    let is_vancura = edge == 0
        && rank(pawn) == 5
        && path.contains(rook)
        && rank(defender) == 5
        && rank(weak.king) == 6
        && files_away >= 6
        && attacks::between(pawn, defender) & board.occupied() == Bitboard::EMPTY
        && distance(defender, pawn) >= 4;
    if is_philidor || checks_from_behind || is_passive || is_tied || is_vancura {
        return Some(HELD);
    }
    (is_in_front || is_beside && rank(pawn) < 5 && is_king_behind).then_some(LIKELY)
}

/// Every pawn is blocked, and no king or rook can get at an enemy pawn or past it.
fn is_walled_in(board: &Board, strong: &Side, weak: &Side) -> bool {
    let is_locked = step(strong.color, strong.pawns) == weak.pawns
        && (attacks::pawns(strong.color, strong.pawns) & weak.pawns).is_empty();
    if !is_locked || weak.pieces.any() || !strong.has_only(board, Role::Rook) {
        return false;
    }
    let guarded = attacks::pawns(weak.color, weak.pawns);
    let straight =
        |from: Bitboard| beside(from) | step(Color::White, from) | step(Color::Black, from);
    let around = |from: Bitboard| {
        let rank = from | beside(from);
        rank | step(Color::White, rank) | step(Color::Black, rank)
    };
    let reached = flood(strong.pieces, !strong.pawns, straight)
        | flood(strong.king.into(), !strong.pawns & !guarded, around);
    (reached & (weak.pawns | weak.king)).is_empty()
}

fn flood(mut reached: Bitboard, open: Bitboard, steps: impl Fn(Bitboard) -> Bitboard) -> Bitboard {
    loop {
        let more = reached | steps(reached) & open;
        if more == reached {
            return reached;
        }
        reached = more;
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use fastrand::Rng;

    use super::*;
    use crate::endgame::samples::{place, position};
    use crate::{ExactResult, FiveMen, Tablebase};

    #[test]
    fn the_standard_draws_are_told_from_the_wins_beside_them() {
        for (fen, expected) in [
            ("7k/8/5K1P/7P/7P/8/4B3/8 w", DEAD),
            ("7k/8/5K1P/7P/7P/8/3B4/8 w", FULL),
            ("7k/8/5K2/6PP/8/8/4B3/8 w", FULL),
            ("4k3/4p3/3r4/8/4K3/2Q5/8/8 w", HELD),
            ("1K2k3/4p3/3r4/8/8/2Q5/8/8 w", FULL),
            ("8/4k3/4p3/3r4/8/2Q1K3/8/8 w", FULL),
            ("4k3/R7/6r1/3KP3/8/8/8/8 w", HELD),
            ("1K6/1P2k3/8/8/8/8/r7/3R4 w", FULL),
            ("8/4k3/2b5/4PP2/5K2/2B5/8/8 w", LIKELY),
            ("8/4k3/1b6/4PP2/5K2/2B5/8/8 w", FULL),
            ("8/4k3/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/R3K3 w", DEAD),
            ("8/4k3/8/2p1p1p1/1pPpPpPp/1P1P1P1P/8/R3K3 w", FULL),
        ] {
            assert_eq!(scale(&position(fen), Color::White), expected, "{fen}");
        }
    }

    /// Of the quiet positions in which a rule is applied, how many White does not win.
    #[test]
    #[ignore = "computes tables of five men for a few minutes"]
    fn how_often_the_rules_hold() {
        let mut rng = Rng::with_seed(1);
        for men in std::env::var("ENDINGS").unwrap_or("KBPPk KBPkb KRPkr KQkrp".into()).split(' ') {
            let mut tally = BTreeMap::<i32, [u32; 2]>::new();
            for _ in 0..3_000_000 {
                let squares = [(); 5].map(|()| rng.usize(..64));
                let Some(position) = place(men, &squares, if rng.bool() { 'w' } else { 'b' })
                else {
                    continue;
                };
                let is_quiet =
                    |it: &Position| !it.legal_moves().iter().any(|&mv| it.captured(mv).is_some());
                if is_quiet(&position) && position.after_pass().is_some_and(|it| is_quiet(&it)) {
                    let result = FiveMen.result(&position).unwrap();
                    let is_won = result
                        == if position.turn() == Color::White {
                            ExactResult::Win
                        } else {
                            ExactResult::Loss
                        };
                    let scale = scale(&position, Color::White);
                    tally.entry(scale).or_default()[usize::from(is_won)] += 1;
                    if rng.u32(
                        ..if scale == HELD && men != "KQkrp" {
                            20
                        } else if scale < FULL && men == "KQkrp" {
                            1
                        } else {
                            100
                        },
                    ) == 0
                    {
                        eprintln!("{men} {scale} {is_won} {}", position.fen());
                    }
                }
            }
            for (scale, [held, won]) in tally {
                println!("{men}, scaled to {scale}: {held} of {} not won", held + won);
            }
        }
    }
}

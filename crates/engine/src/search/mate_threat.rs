//! A quick look for a mating check. Standing pat and the null move both see only captures, so a side that
//! has taken a sacrifice would otherwise count itself safe one move before it is mated.

use kibitzer_rules::cpu::Cpu;
use kibitzer_rules::{Bitboard, Position, Role, attacks};

/// Whether the opponent has a check that cannot be taken and leaves the mover's king no square. It
/// may still be blocked, and neither pins nor the checker's old post are allowed for.
#[inline(always)]
pub fn has_mate_threat(cpu: impl Cpu, position: &Position) -> bool {
    let (board, us, them) = (position.board(), position.turn(), !position.turn());
    let (king, occupied) = (board.king(us), board.occupied());
    let (diagonal, straight) = (cpu.bishop(king, occupied), cpu.rook(king, occupied));

    let mut attacked =
        attacks::pawns(them, board.pieces(them, Role::Pawn)) | attacks::king(board.king(them));
    let mut twice = Bitboard::EMPTY;
    let mut add = |reach: Bitboard| {
        twice |= attacked & reach;
        attacked |= reach;
        reach
    };
    let (mut checks, mut queen_checks) = (Bitboard::EMPTY, Bitboard::EMPTY);
    for square in board.pieces(them, Role::Knight) {
        checks |= add(attacks::knight(square)) & attacks::knight(king);
    }
    for square in board.pieces(them, Role::Bishop) {
        checks |= add(cpu.bishop(square, occupied)) & diagonal;
    }
    for square in board.pieces(them, Role::Rook) {
        checks |= add(cpu.rook(square, occupied)) & straight;
    }
    for square in board.pieces(them, Role::Queen) {
        let reach = cpu.rook(square, occupied) | cpu.bishop(square, occupied);
        queen_checks |= add(reach) & (straight | diagonal);
    }

    let ring = attacks::king(king);
    let flights = ring & !board.by_color(us) & !attacked;
    for square in (checks | queen_checks) & !board.by_color(them) & (!ring | twice) {
        let covered = if queen_checks.contains(square) {
            attacks::rook_rays(square) | attacks::bishop_rays(square)
        } else {
            attacks::line(square, king)
        };
        if (flights & !covered).is_empty()
            && (board.attackers(cpu, square, us, occupied) & !Bitboard::from(king)).is_empty()
        {
            return true;
        }
    }
    false
}

/// Whether the mover can mate. This is exact, and too slow for any but the nodes of the best line.
#[inline(never)]
pub fn has_mate_in_one(position: &Position) -> bool {
    position.legal_moves().into_iter().any(|mv| position.after(mv).is_checkmate())
}

#[cfg(test)]
mod tests {
    use kibitzer_rules::cpu::Portable;

    use super::*;

    #[test]
    fn a_mate_threat_is_a_safe_check_that_leaves_the_king_no_square() {
        for (fen, expected) in [
            ("6k1/5ppp/8/8/8/8/8/R5K1 b", true),
            ("6k1/5pp1/7p/8/8/8/8/R5K1 b", false),
            ("1r4k1/5ppp/8/8/8/8/8/R5K1 b", false),
            ("5rk1/5p1p/5PpQ/8/8/8/8/6K1 b", true),
            ("5rk1/5p1p/6pQ/8/8/8/8/6K1 b", false),
            ("6rk/6pp/8/6N1/8/8/8/6K1 b", true),
        ] {
            let start = kibitzer_rules::Start::from_fen(fen, false).unwrap();
            assert_eq!(has_mate_threat(Portable, start.position()), expected, "{fen}");
        }
    }
}

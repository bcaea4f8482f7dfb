use kibitzer_rules::cpu::Portable;
use kibitzer_rules::{Position, Start};

use super::kinds::*;
use super::*;

/// The rows that `viewer` sees, in order.
fn rows(board: &Placement, viewer: Color) -> Vec<usize> {
    let mut patterns = Patterns::default();
    patterns.find(Portable, board);
    let mut rows = Vec::from_iter(patterns.rows().map(|rows| rows[viewer as usize]));
    rows.sort_unstable();
    rows
}

/// The numbers of White's patterns of one kind.
fn found<const N: usize>(fen: &str, kind: Kind<N>) -> Vec<[usize; N]> {
    let start = Start::from_fen(fen, false).unwrap();
    let rows = rows(&start.position().board().into(), Color::White).into_iter();
    let own = rows.filter(|row| row % 2 == 0 && (kind.first..kind.end()).contains(&(row / 2)));
    let numbers = |row: usize| {
        let below = |at: usize| kind.sizes[at + 1..].iter().product::<usize>();
        std::array::from_fn(|at| (row / 2 - kind.first) / below(at) % kind.sizes[at])
    };
    own.map(numbers).collect()
}

#[test]
fn pieces_have_their_mobility_and_place() {
    let fen = "4k3/p4p2/8/3N4/8/8/1P5P/2B1K2R w";
    assert_eq!(found(fen, KNIGHT), [[6, 1]]);
    assert_eq!(found(fen, BISHOP), [[4, 2]]);
    assert_eq!(found(fen, ROOK), [[2, 0]]);
    assert_eq!(found(fen, MATERIAL), [[1, 1, 1, 0]]);
    assert_eq!(found("4k3/2p5/8/3N4/8/8/8/4K3 w", KNIGHT), [[6, 0]]);
    assert_eq!(found("2b1k3/8/8/8/8/8/P7/2B1K3 w", MATERIAL), [[0, 2, 0, 0]]);
}

#[test]
fn threats_pins_and_checks_are_found() {
    // A pawn attacks the knight, which a pawn guards, and a rook attacks the loose bishop.
    assert_eq!(found("r3k3/8/2p5/3N4/B3P3/8/8/4K3 w", ATTACKED), [[1, 0, 2], [2, 2, 1]]);
    assert_eq!(found("r3k3/8/2p5/3N4/B3P3/8/8/4K3 w", BLOCKER), [[0, 0, 0]]);
    let back_rank = "6k1/5ppp/8/8/8/3B4/8/4R1K1 w";
    assert_eq!(found(back_rank, SAFE_CHECKS), [[0b0100]]);
    assert_eq!(found(back_rank, KING_ATTACKERS), [[0b0_0100]]);
    assert_eq!(found(back_rank, KING_RING), [[2, 1]]);
}

#[test]
fn only_the_front_pawn_of_a_free_file_is_passed() {
    let fen = "7k/6p1/8/P7/P7/8/7P/K7 w";
    assert_eq!(found(fen, PAWNS), [[3, 3]]);
    assert_eq!(found(fen, PASSED_OWN_KING), [[3, 5]]);
    assert_eq!(found(fen, PASSED_ENEMY_KING), [[3, 7]]);
    assert_eq!(found(fen, PASSED_PATH), [[3, 4]]);
}

/// The trainer sees each board turned so that White moves, with its king on the left.
#[test]
fn a_board_turned_over_has_the_same_patterns() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..40 {
        let mut position = Position::chess960(rng.u16(..960)).unwrap();
        for _ in 0..200 {
            let Some(mv) = rng.choice(position.legal_moves()) else { break };
            position.play(mv);
            let board = Placement::from(position.board());
            let turned = |turn: fn(u64) -> u64| Placement {
                by_role: board.by_role.map(|it| Bitboard(turn(it.0))),
                by_color: board.by_color.map(|it| Bitboard(turn(it.0))),
            };
            let mirrored = turned(|bits| bits.reverse_bits().swap_bytes());
            let mut flipped = turned(u64::swap_bytes);
            flipped.by_color.reverse();
            let expected = rows(&board, Color::White);
            assert_eq!(rows(&mirrored, Color::White), expected, "{}", position.fen());
            assert_eq!(rows(&flipped, Color::Black), expected, "{}", position.fen());
        }
    }
}

#[test]
fn the_side_with_more_pieces_and_the_leader_may_differ() {
    // White has a knight for four pawns.
    let fen = "4k3/ppppp3/8/8/8/8/P7/1N2K3 w";
    assert_eq!(found(fen, IMBALANCE), [[3, 0]]);
    assert!(found(fen, LEAD).is_empty());
    let fen = "r3k3/p7/8/8/8/8/PPP5/R3K3 w";
    assert_eq!(found(fen, IMBALANCE), [[0, 6]]);
    assert_eq!(found(fen, LEAD), [[1, 3, 1]]);
    assert!(found("r3k3/p7/8/8/8/8/P7/R3K3 w", IMBALANCE).is_empty());
}

#[test]
fn only_safe_moves_count_as_threats_to_come() {
    // e4 would fork two knights, but a third takes it unless it is guarded.
    assert_eq!(found("4k3/8/5n2/3n1n2/8/8/4P3/4K3 w", PAWN_PUSHES), [[0, 0, 0]]);
    assert_eq!(found("4k3/8/5n2/3n1n2/8/8/4P1B1/4K3 w", PAWN_PUSHES), [[2, 0, 1]]);
    assert_eq!(found("r3k3/8/8/3N4/8/8/8/4K3 w", NEXT_THREATS), [[1, 0, 0]]);
    assert!(found("r2bk3/8/8/3N4/8/8/8/4K3 w", NEXT_THREATS).is_empty());
    assert_eq!(found("3q3k/8/8/8/8/8/8/R3K3 w", NEXT_THREATS), [[0, 0, 1]]);
}

#[test]
fn passed_pawns_are_seen_together_and_with_what_is_behind_them() {
    let fen = "6k1/8/1P6/P7/8/8/1r6/R5K1 w";
    assert_eq!(found(fen, PASSERS), [[1, 1, 1, 4]]);
    assert_eq!(found(fen, PASSED_ROOK), [[3, 0], [4, 1]]);
    assert_eq!(found(fen, CONNECTED), [[2, 0, 0]]);
    assert!(found(fen, PASSED_RACE).is_empty());
    let fen = "8/5kp1/8/P7/8/8/8/K7 w";
    assert_eq!(found(fen, PASSED_RACE), [[3, 4]]);
    assert_eq!(found(fen, KING_TO_PAWNS), [[3, 4]]);
}

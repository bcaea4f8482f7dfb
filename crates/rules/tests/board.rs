//! Facts about squares and pieces, held against plain arithmetic.

use std::collections::HashSet;

use kibitzer_rules::{Bitboard, Board, Color, Position, Role, Square, Start, attacks};

fn coordinates(square: Square) -> (i8, i8) {
    (square.file() as i8, square.rank() as i8)
}

#[test]
fn lines_and_what_lies_between_follow_from_coordinates() {
    for (a, b) in Bitboard::FULL
        .into_iter()
        .flat_map(|a| (!Bitboard::from(a)).into_iter().map(move |b| (a, b)))
    {
        let from_a = |square| {
            let ((file, rank), (a_file, a_rank)) = (coordinates(square), coordinates(a));
            (file - a_file, rank - a_rank)
        };
        let (right, up) = from_a(b);
        let is_aligned = right == 0 || up == 0 || right.abs() == up.abs();
        let on_line =
            |&square: &Square| is_aligned && from_a(square).0 * up == from_a(square).1 * right;
        let line = Bitboard::from_iter(Bitboard::FULL.into_iter().filter(on_line));
        let between = line.into_iter().filter(|&square| a.min(b) < square && square < a.max(b));
        assert_eq!(attacks::line(a, b), line, "{a} {b}");
        assert_eq!(attacks::between(a, b), between.collect(), "{a} {b}");
    }
}

#[test]
fn a_square_counts_once_however_often_it_is_named() {
    assert_eq!(Bitboard::from_iter([Square::E4, Square::E4]), Square::E4.into());
    let pawns = Bitboard::from_iter([Square::A2, Square::C2, Square::H2]);
    assert_eq!(format!("{:?}", attacks::pawns(Color::White, pawns)), "{B3, D3, G3}");
}

#[test]
fn a_board_lists_its_pieces_and_counts_their_points() {
    let board: Board = "4k2r/8/8/8/8/8/PP6/QNB1K3".parse().unwrap();
    let pieces = board.iter().map(|(square, piece)| format!("{}{square} ", piece.to_char()));
    assert_eq!(String::from_iter(pieces), "Qa1 Nb1 Bc1 Ke1 Pa2 Pb2 ke8 rh8 ");
    assert_eq!(Color::ALL.map(|color| board.points(color)), [17, 5]);
    assert_eq!(Role::ALL.map(Role::points), [1, 3, 3, 5, 9, 0]);
}

#[test]
fn a_move_shows_its_squares_and_its_promotion() {
    let start = Start::from_fen("4k3/P7/8/8/8/8/8/4K3 w - -", false).unwrap();
    assert_eq!(format!("{:?}", start.position().parse_move("a8N").unwrap()), "a7a8=N");
}

/// A weak generator or a shared row of numbers shows here first.
#[test]
fn the_positions_after_four_half_moves_have_as_many_keys() {
    let mut positions = vec![Position::initial()];
    for _ in 0..4 {
        let children =
            |it: &Position| Vec::from_iter(it.legal_moves().iter().map(|&mv| it.after(mv)));
        positions = positions.iter().flat_map(children).collect();
    }
    // The published count, in which only a legal en-passant capture tells two positions apart.
    assert_eq!(HashSet::<u64>::from_iter(positions.iter().map(Position::key)).len(), 72_078);
}

#[test]
fn each_set_of_castling_rights_has_its_own_key() {
    let keys = "- K Q k q KQ Kk Kq Qk Qq kq KQk KQq Kkq Qkq KQkq".split(' ').map(|rights| {
        let fen = format!("r3k2r/8/8/8/8/8/8/R3K2R w {rights} -");
        Start::from_fen(&fen, false).unwrap().position().key()
    });
    assert_eq!(HashSet::<u64>::from_iter(keys).len(), 16);
}

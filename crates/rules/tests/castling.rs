//! Each condition of castling: article 3.8.2 of the Laws, and the guidelines for Chess960.

mod common;

use common::{after, allows, game, game_960, placement};
use kibitzer_rules::{Bitboard, Color, Game};

const READY: &str = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq -";

/// The ways in which the side to move may castle.
#[track_caller]
fn castlings(game: &Game) -> Vec<&'static str> {
    ["O-O", "O-O-O"].into_iter().filter(|san| allows(game, san)).collect()
}

const BOTH: [&str; 2] = ["O-O", "O-O-O"];
const NEITHER: [&str; 0] = [];

#[test]
fn the_king_goes_two_squares_and_the_rook_to_the_square_that_it_crossed() {
    assert_eq!(placement(&after(game(READY), "O-O O-O-O")), "2kr3r/8/8/8/8/8/8/R4RK1");
    assert_eq!(placement(&after(game(READY), "O-O-O O-O")), "r4rk1/8/8/8/8/8/8/2KR3R");
}

#[test]
fn a_king_that_has_moved_has_lost_both_rights() {
    assert_eq!(castlings(&after(game(READY), "Ke2 Ke7 Ke1 Ke8")), NEITHER);
}

#[test]
fn a_rook_that_has_moved_has_lost_its_own_right() {
    assert_eq!(castlings(&after(game(READY), "Rh2 Ke7 Rh1 Ke8")), ["O-O-O"]);
    assert_eq!(castlings(&after(game(READY), "Ra2 Ke7 Ra1 Ke8")), ["O-O"]);
}

#[test]
fn a_captured_rooks_right_does_not_pass_to_another() {
    let game = game("4k3/1b6/8/8/8/8/7R/R3K2R b KQ -");
    assert_eq!(castlings(&after(game, "Bxh1 Rxh1 Ke7")), ["O-O-O"]);
}

#[test]
fn no_piece_of_either_side_may_stand_between_king_and_rook() {
    assert_eq!(castlings(&game("4k3/8/8/8/8/8/8/RN2K2R w KQ -")), ["O-O"]);
    assert_eq!(castlings(&game("4k3/8/8/8/8/8/8/R3K1nR w KQ -")), ["O-O-O"]);
}

#[test]
fn a_king_may_not_castle_out_of_check_but_may_once_it_is_parried() {
    let checked = game("4k3/8/8/b7/8/8/2P5/R3K2R w KQ -");
    assert_eq!(castlings(&checked), NEITHER);
    assert_eq!(castlings(&after(checked, "c3 Ke7")), BOTH);
}

#[test]
fn a_king_may_not_cross_an_attacked_square() {
    assert_eq!(castlings(&game("4kr2/8/8/8/8/8/8/R3K2R w KQ -")), ["O-O-O"]);
    assert_eq!(castlings(&game("3rk3/8/8/8/8/8/8/R3K2R w KQ -")), ["O-O"]);
    assert_eq!(castlings(&game("4k3/8/8/8/8/8/4p3/R3K2R w KQ -")), NEITHER);
}

#[test]
fn a_king_may_not_land_on_an_attacked_square() {
    assert_eq!(castlings(&game("4k1r1/8/8/8/8/8/8/R3K2R w KQ -")), ["O-O-O"]);
    assert_eq!(castlings(&game("8/8/8/8/8/8/1k6/R3K2R w KQ -")), ["O-O"]);
}

#[test]
fn the_rook_may_be_attacked_and_may_cross_an_attacked_square() {
    assert_eq!(castlings(&game(READY)), BOTH);
    assert_eq!(castlings(&game("1r2k3/8/8/8/8/8/8/R3K2R w KQ -")), BOTH);
}

#[test]
fn a_pinned_attacker_still_attacks() {
    assert_eq!(castlings(&game("7k/8/8/8/8/8/7n/R3K2R w KQ -")), ["O-O-O"]);
}

#[test]
fn castling_may_give_mate() {
    let game = after(game("4rkr1/4p1p1/8/8/8/8/8/4K2R w K -"), "e1g1");
    assert_eq!(game.state().moves[0].san, "O-O#");
}

#[test]
fn in_chess960_king_and_rook_end_on_the_usual_squares() {
    for (before, san, uci, landed) in [
        ("RK5R", "O-O", "b1h1", "R4RK1"),
        ("RK5R", "O-O-O", "b1a1", "2KR3R"),
        // The two swap; only the rook moves; only the king moves.
        ("R4KR1", "O-O", "f1g1", "R4RK1"),
        ("R5KR", "O-O", "g1h1", "R4RK1"),
        ("3RK2R", "O-O-O", "e1d1", "2KR3R"),
    ] {
        let game = after(game_960(&format!("4k3/4p3/8/8/8/8/8/{before} w KQ -")), uci);
        assert_eq!(placement(&game), format!("4k3/4p3/8/8/8/8/8/{landed}"));
        assert_eq!((&*game.state().moves[0].san, &*game.state().moves[0].uci), (san, uci));
    }
}

#[test]
fn a_rook_that_takes_a_rook_in_its_corner_ends_both_rights() {
    let game = after(game("r3k3/8/8/8/8/8/8/R3K3 w Qq -"), "Rxa8+");
    assert_eq!(game.position().castling_rooks(), Bitboard::EMPTY);
}

#[test]
fn in_chess960_the_landing_squares_must_be_free_even_beyond_the_rook() {
    assert_eq!(castlings(&game_960("4k3/8/8/8/8/8/8/RK1N3R w KQ -")), NEITHER);
    assert_eq!(castlings(&game_960("1k6/8/8/8/8/8/8/R2KR1N1 w KQ -")), ["O-O-O"]);
}

#[test]
fn in_chess960_every_square_of_the_kings_walk_must_be_safe() {
    assert_eq!(castlings(&game_960("k3r3/p7/8/8/8/8/8/RK5R w KQ -")), ["O-O-O"]);
}

#[test]
fn in_chess960_a_king_that_stays_put_may_not_be_in_check_before_or_after() {
    assert_eq!(castlings(&game_960("k5r1/8/8/8/8/8/8/6KR w K -")), NEITHER);
    assert_eq!(castlings(&game_960("7k/8/8/8/8/8/8/rRK5 w Q -")), NEITHER);
}

#[test]
fn in_chess960_a_step_onto_the_landing_square_is_only_a_king_move() {
    let game = after(game_960("4k3/8/8/8/8/8/8/5K1R w K -"), "f1g1");
    assert_eq!(game.position().fen(), "4k3/8/8/8/8/8/8/6KR b - - 1 1");
}

#[test]
fn the_obstacles_are_the_squares_needed_their_blockers_and_the_attackers_of_the_kings_walk() {
    let names = |set: Bitboard| String::from_iter(set.into_iter().map(|square| square.to_string()));
    for (placement, [king, rook], expected) in [
        ("3rk3/8/8/8/8/7b/8/RN2K2R", ["e1", "h1"], ["f1g1", "", "f1:h3 g1:"]),
        ("3rk3/8/8/8/8/7b/8/RN2K2R", ["e1", "a1"], ["b1c1d1", "b1", "d1:d8 c1:"]),
        ("4k3/8/8/8/8/8/8/5KR1", ["f1", "g1"], ["", "", "g1:"]),
        ("4k3/8/8/8/8/8/8/rRK5", ["c1", "b1"], ["d1", "", "c1:a1"]),
    ] {
        let game = game_960(&format!("{placement} w - -"));
        let (from, with) = (king.parse().unwrap(), rook.parse().unwrap());
        let found = game.position().castling_obstacles(Color::White, from, with);
        let walk = Vec::from_iter(found.walk.iter().map(|&(at, by)| format!("{at}:{}", names(by))));
        assert_eq!([names(found.needed), names(found.blockers), walk.join(" ")], expected);
    }
}

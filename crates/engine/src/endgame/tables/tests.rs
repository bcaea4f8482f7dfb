use std::time::Instant;

use fastrand::Rng;
use kibitzer_rules::Color;

use super::*;
use crate::endgame::samples::{endings, position, random};

/// Only the true values pass this, and it uses the rules' moves in place of the solver's.
#[test]
fn each_value_is_the_best_that_a_move_reaches() {
    let (allowance, mut rng) = (Allowance::endless(), Rng::with_seed(1));
    for men in endings() {
        let mut tables = Tables::new(&allowance);
        let metrics = if men.contains('k') && !men.ends_with('k') { 3 } else { 1 };
        for &metric in &[Metric::Mate, Metric::Zeroing, Metric::Result][..metrics] {
            for position in (0..400).map(|_| random(&men, &mut rng)) {
                let best = tables.best_of_moves(&position, metric, MAX_CASTLING_PLIES).unwrap();
                assert_eq!(
                    tables.value(&position, metric),
                    Some(best),
                    "{metric:?} {}",
                    position.fen()
                );
            }
        }
    }
}

#[test]
fn a_double_step_allows_for_the_capture_en_passant() {
    let (allowance, mut rng) = (Allowance::endless(), Rng::with_seed(2));
    let mut tables = Tables::new(&allowance);
    let pawns = [[8, 25], [9, 24], [9, 26]].into_iter().cycle().take(3000);
    let placed = pawns.map(|[white, black]| [white, black, rng.usize(..64), rng.usize(..64)]);
    for position in
        placed.filter_map(|squares| crate::endgame::samples::place("PpKk", &squares, 'w'))
    {
        let best = tables.best_of_moves(&position, Metric::Mate, MAX_CASTLING_PLIES);
        assert_eq!(tables.value(&position, Metric::Mate), best, "{}", position.fen());
    }
}

#[test]
fn the_longest_mates_are_the_published_ones() {
    for (men, moves) in [
        ("KQk", 10),
        ("KRk", 16),
        ("KBBk", 19),
        ("KBNk", 33),
        ("KQkr", 35),
        ("KRkn", 40),
        ("KRkb", 29),
        ("KNNk", 1),
    ] {
        let key = Placement::of(random(men, &mut Rng::with_seed(0)).board(), Metric::Mate).key;
        let (table, mut longest) = (cache::solve(&key, true, || true).unwrap(), 0);
        for (word, turn) in
            (0..key.layout().words()).flat_map(|word| Color::ALL.map(|it| (word, it)))
        {
            let row = table.row(turn, word);
            row.split(row.won & row.legal(), |plies, _| longest = longest.max(plies));
        }
        assert_eq!(longest.div_ceil(2), moves, "{men}");
    }
}

#[test]
fn castling_counts() {
    let allowance = Allowance::endless();
    let result = |fen| Tables::new(&allowance).value(&position(fen), Metric::Mate).unwrap().result;
    // O-O-O+ attacks the rook with the king.
    assert_eq!(result("3k4/8/8/8/8/8/1r6/R3K3 w Q -"), ExactResult::Win);
    assert_eq!(result("3k4/8/8/8/8/8/1r6/R3K3 w - -"), ExactResult::Draw);
}

#[test]
#[ignore = "a benchmark"]
fn time_to_solve() {
    for metric in [Metric::Result, Metric::Mate] {
        for fen in [
            "8/8/8/4k3/8/8/4P3/4K3 w",
            "8/8/8/4k3/8/8/2BN4/4K3 w",
            "8/8/8/3rk3/8/8/2Q5/4K3 w",
            "8/3p4/8/4k3/8/8/2R5/4K3 w",
            "8/8/8/4k3/8/8/2BP4/4K3 w",
            "8/8/8/4k3/8/8/2PP4/4K3 w",
            "8/6p1/8/4k3/8/8/2P5/4K3 w",
        ] {
            cache::forget();
            let key = Placement::of(position(fen).board(), metric).key;
            let began = Instant::now();
            cache::solve(&key, true, || true);
            println!(
                "{metric:?} {fen}: {} ms, {} MB",
                began.elapsed().as_millis(),
                cache::bytes() >> 20
            );
        }
    }
}

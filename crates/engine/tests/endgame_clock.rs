//! An ending on a clock. This test has a process to itself: one table is computed at a time, and a
//! search on a clock does not wait for another test's.

use std::sync::atomic::{AtomicU64, Ordering};

use kibitzer_engine::{Engine, Limits, Query};
use kibitzer_rules::{Game, Reason, Start};

#[test]
fn on_a_clock_a_table_is_computed_a_part_at_a_time_and_then_wins() {
    let ticks = AtomicU64::new(0);
    let mut engine = Engine::new(move || ticks.fetch_add(1, Ordering::Relaxed));
    let mut game = Game::new(Start::from_fen("8/8/8/3k4/8/8/8/KNB5 w", false).unwrap());
    let mut searched = 0;
    while game.outcome().is_none() {
        let query = Query::new(game.positions(), Limits::default().clock(200, 0).depth(8));
        let progress = engine.search(query, &mut |_| {});
        assert!(progress.elapsed_ms <= 50, "{} ms", progress.elapsed_ms);
        let line = &progress.analysis.lines[0];
        searched += u32::from(line.result.is_none());
        game.play(&game.position().uci(line.moves[0])).unwrap();
    }
    assert!(searched > 0);
    assert_eq!(game.outcome().unwrap().reason, Reason::Checkmate);
}

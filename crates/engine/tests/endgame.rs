//! Endings as a caller of the engine meets them.

use std::sync::Arc;

use kibitzer_engine::{Engine, Eval, ExactResult, Limits, Line, Tablebase};
use kibitzer_rules::{Color, Game, Position, Role, Start};

fn game(fen: &str) -> Game {
    Game::new(Start::from_fen(fen, false).unwrap())
}

fn best(game: &Game) -> Line {
    Engine::default().analyse(game, Limits::default().nodes(30_000), 1).lines.remove(0)
}

fn white_mates(moves: u8) -> Eval {
    Eval::Mate { winner: Color::White, moves }
}

#[test]
fn a_table_gives_the_shortest_mate_with_its_line() {
    let mut game = game("8/8/8/8/8/2k5/1R6/K7 w");
    let line = best(&game);
    assert_eq!(
        (line.eval, line.result, line.moves.len()),
        (white_mates(16), Some(ExactResult::Win), 31)
    );
    line.moves.iter().for_each(|&mv| drop(game.play(&game.position().uci(mv)).unwrap()));
    assert!(game.position().is_checkmate());
}

#[test]
fn the_standard_draws_are_scored_as_draws() {
    for fen in [
        "k7/8/8/PK6/8/8/3B4/8 w",
        "7k/8/5K2/7P/7P/8/4B3/8 w",
        "7k/8/5K1P/7P/7P/8/4B3/8 b",
        "4k3/4p3/3r4/8/4K3/2Q5/8/8 w",
        "4k3/R7/6r1/3KP3/8/8/8/8 w",
        "2b5/4k3/8/4PP2/5K2/2B5/8/8 b",
        "8/4k3/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/R3K3 w",
    ] {
        let eval = best(&game(fen)).eval;
        assert!(eval.centipawns_for(Color::White).abs() <= 100, "{fen}: {eval}");
    }
}

#[test]
fn a_deep_search_finds_no_win_with_the_wrong_bishop_and_many_pawns() {
    for fen in
        ["7k/8/7P/7P/7P/5K2/4B3/8 w", "7k/7P/7P/1K5P/8/8/7P/7B w", "3K3k/7P/7P/1B5P/7P/8/7P/8 w"]
    {
        let limits = Limits::default().nodes(300_000);
        let eval = Engine::default().analyse(&game(fen), limits, 1).lines[0].eval;
        assert!(eval.centipawns_for(Color::White).abs() <= 30, "{fen}: {eval}");
    }
}

#[test]
fn a_bishop_is_given_up_to_leave_the_wrong_one() {
    let game = game("8/5k2/4b3/8/5KPP/8/4B3/8 b");
    let line = best(&game);
    assert_eq!(game.position().san(line.moves[0]), "Bxg4");
    assert!(line.eval.centipawns_for(Color::White).abs() <= 30, "{}", line.eval);
}

#[test]
fn the_fifty_move_rule_counts() {
    let eval = |fen: &str, clock| best(&game(&format!("{fen} w - - {clock} 90"))).eval;
    assert_eq!(
        [69, 70].map(|clock| eval("8/8/8/8/8/2k5/1R6/K7", clock)),
        [white_mates(16), Eval::Centipawns(0)]
    );
    let pawn = game("8/8/8/k7/8/8/6P1/4K3 w - - 99 90");
    assert_eq!(pawn.position().san(best(&pawn).moves[0]), "g4");
    // The pawn can move in time, but the quickest mate may be out of reach, so no distance is given.
    let [early, late] = [0, 80].map(|clock| eval("4k3/8/8/8/8/8/4P3/4K3", clock));
    assert!(
        matches!((early, late), (Eval::Mate { .. }, Eval::Centipawns(1000..))),
        "{early} {late}"
    );
}

#[test]
fn a_third_repetition_saves_the_loser_and_is_avoided_by_the_winner() {
    let mut game = game("8/8/8/4k3/8/8/2R5/4K3 w");
    for mv in ["Rc1", "Kd5", "Rc2", "Ke5", "Rc1", "Kd5"] {
        game.play(mv).unwrap();
    }
    let lines = Engine::default().analyse(&game, Limits::default().depth(1), 99).lines;
    let is_drawn = |line: &&Line| line.eval == Eval::Centipawns(0);
    let drawn: Vec<_> =
        lines.iter().filter(is_drawn).map(|it| game.position().san(it.moves[0])).collect();
    assert!(drawn.contains(&"Rc2".into()) && !is_drawn(&&lines[0]), "{drawn:?}");
    game.play("Rc2").unwrap();
    assert_eq!(game.position().san(best(&game).moves[0]), "Ke5");
}

#[test]
fn a_search_by_nodes_does_not_depend_on_the_tables_that_are_there() {
    let game = game("8/8/4k3/3n4/8/2R1P3/4K3/8 w");
    let [first, second] =
        [(); 2].map(|()| Engine::default().analyse(&game, Limits::default().nodes(20_000), 2));
    assert_eq!(first, second);
}

/// White wins while its knight stands on the first rank, in so many half-moves.
#[derive(Debug)]
struct KnightAtHome(u32);

impl Tablebase for KnightAtHome {
    fn max_men(&self) -> u32 {
        9
    }

    fn result(&self, position: &Position) -> Option<ExactResult> {
        let is_home = position.board().by_role(Role::Knight).0 & 0xFF != 0;
        let result = if is_home { ExactResult::Win } else { ExactResult::Draw };
        Some(if position.turn() == Color::White { result } else { !result })
    }

    fn distance_to_zeroing(&self, _: &Position) -> Option<u32> {
        Some(self.0)
    }
}

#[test]
fn a_tablebase_chooses_the_moves_and_has_the_last_word_on_a_draw() {
    let best = |plies| {
        let (mut engine, game) =
            (Engine::default(), game("k7/8/8/1p6/1P2r1p1/6P1/3N4/K7 w - - 50 90"));
        engine.set_tablebase(Some(Arc::new(KnightAtHome(plies))));
        let line = engine.analyse(&game, Limits::default().depth(1), 1).lines.remove(0);
        (
            line.moves[0].to().rank() as u8,
            line.result,
            line.eval.centipawns_for(Color::White).signum(),
        )
    };
    assert_eq!(best(49), (0, Some(ExactResult::Win), 1));
    assert!(matches!(best(50), (_, Some(ExactResult::Draw), 0)));
}

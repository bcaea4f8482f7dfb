//! Every legal move against one baseline.

use kibitzer_coach::{Cause, Judgement, ScoredMove};
use kibitzer_engine::Eval;
use kibitzer_rules::{Color, Game, RefusalCode, Start};

use crate::{INITIAL, coach, explain, game, played};

fn scores(game: &Game) -> Vec<ScoredMove> {
    coach().score_moves(game.positions(), 20_000).unwrap()
}

#[track_caller]
fn find<'a>(scores: &'a [ScoredMove], san: &str) -> &'a ScoredMove {
    scores.iter().find(|it| it.san == san).expect("it is legal")
}

#[test]
fn every_move_of_random_games_is_scored_against_the_first() {
    let (mut rng, mut used, mut faults) = (fastrand::Rng::with_seed(1), coach(), 0);
    for nodes in [1, 10, 300, 3000, 1, 10, 300, 3000] {
        let mut game = Game::default();
        for _ in 0..rng.usize(10..60) {
            let mv = rng.choice(game.position().legal_moves()).unwrap();
            game.play_move(mv).unwrap();
            if game.outcome().is_some() {
                game.undo();
            }
        }
        let (history, position) = (game.positions(), game.position());
        let scores = used.score_moves(history, nodes).unwrap();
        let mut legal = Vec::from_iter(position.legal_moves().iter().map(|&mv| position.uci(mv)));
        let mut scored = Vec::from_iter(scores.iter().map(|it| it.uci.clone()));
        legal.sort();
        scored.sort();
        assert_eq!(scored, legal);
        assert!(scores[0].loss == 0.0 && scores.is_sorted_by_key(|it| it.loss));

        let alone = coach().score_moves_without_causes(history, nodes).unwrap();
        for (it, alone) in scores.iter().zip(&alone).rev() {
            assert!((scores[0].chances - it.chances - it.loss).abs() < 0.021, "{it:?}");
            assert_eq!(it.cause.is_some(), it.judgement.is_fault(), "{it:?}");
            assert_eq!((it.eval, &it.line, alone.cause), (alone.eval, &alone.line, None));
            let next = position.after(position.parse_move(&it.uci).unwrap());
            if next.legal_moves().iter().any(|&reply| next.after(reply).is_checkmate()) {
                assert_eq!(it.eval, Eval::Mate { winner: next.turn(), moves: 1 });
            }
            faults += usize::from(it.judgement.is_fault());
        }
        let (last, cause) = (&alone[alone.len() - 1], scores[scores.len() - 1].cause);
        assert_eq!(coach().cause(history, last, &alone[0]), Ok(cause));
    }
    assert!(faults > 50, "{faults}");
}

#[test]
fn a_fault_has_the_judgement_and_the_cause_that_explain_gives() {
    for (moves, san, cause) in [
        ("e4 e5 Bc4 Nc6 Qh5", "Nf6", Cause::AllowedMate),
        ("e4 e5 Bc4 Nc6 Qh5 Nf6", "Qf3", Cause::MissedMate),
        ("e4 e5 Nf3 Nc6", "Ng5", Cause::HangingPiece),
        ("e4 e5 Nf3 Nc6 Bb5 a6", "h3", Cause::IgnoredThreat),
        ("e4 e5 Nf3 Qh4", "d3", Cause::MissedCapture),
    ] {
        let (scores, told) = (scores(&game(INITIAL, moves)), explain(INITIAL, moves, san));
        let it = find(&scores, san);
        assert_eq!((it.judgement, it.cause), (Judgement::Blunder, Some(cause)), "{moves} {san}");
        assert_eq!((it.judgement, it.cause), (told.judgement, told.cause), "{moves} {san}");
    }
}

#[test]
fn a_small_ending_is_scored_exactly() {
    let scores = scores(&game("7k/8/6K1/8/8/8/8/5Q2 w - -", ""));
    assert_eq!(scores[0].san, "Qf8#");
    assert_eq!(scores[0].eval, Eval::Mate { winner: Color::White, moves: 1 });
    let stalemate = find(&scores, "Qf7");
    assert_eq!((stalemate.chances, stalemate.judgement), (50.0, Judgement::Blunder));
    assert_eq!(stalemate.line, ["Qf7"]);

    let scores = self::scores(&game("8/8/4k3/8/8/4K3/4P3/8 w - -", ""));
    let winning = scores.iter().filter(|it| it.loss == 0.0).map(|it| it.san.as_str());
    let mut winning = Vec::from_iter(winning);
    winning.sort_unstable();
    assert_eq!(winning, ["Kd4", "Ke4", "Kf4"]);
}

#[test]
fn a_third_occurrence_is_a_draw_and_a_game_may_go_on_past_it() {
    let fen = "4k3/pppp4/8/8/8/8/PPPP4/3QK3 b - -";
    let game = game(fen, "Kd8 Qf3 Kc8 Qd1 Kd8 Qf3 Kc8 Qd1 Kd8");
    assert!(game.outcome().is_some());
    let scores = scores(&game);
    assert_eq!(find(&scores, "Qf3").chances, 50.0);
    assert!(scores[0].chances > 85.0);
    assert!(find(&self::scores(&crate::game(fen, "Kd8")), "Qf3").chances > 85.0);
}

#[test]
fn the_only_move_is_forced_and_none_is_refused() {
    let scores = scores(&game(INITIAL, "e4 f6 Qh5"));
    assert_eq!((scores.len(), scores[0].loss, scores[0].judgement), (1, 0.0, Judgement::Forced));
    for ended in [game(INITIAL, "f3 e5 g4 Qh4"), game("7k/5Q2/6K1/8/8/8/8/8 b - -", "")] {
        let refusal = coach().score_moves(ended.positions(), 100).unwrap_err();
        assert_eq!(refusal.code, RefusalCode::GameOver);
    }
}

#[test]
fn castling_in_chess960_is_written_as_the_king_taking_its_rook() {
    let start = Start::from_fen("1k5r/ppp5/8/8/8/8/PPP5/1K3R2 w F -", true).unwrap();
    assert_eq!(find(&scores(&played(start, "")), "O-O").uci, "b1f1");
}

use std::sync::Arc;

use kibitzer_coach::{Cause, Coach, Explanation};
use kibitzer_engine::{Engine, ExactResult, Limits, Tablebase};
use kibitzer_rules::pgn::Reader;
use kibitzer_rules::{Color, Position};
use serde_json::{Value, json, to_value};

use crate::{INITIAL, coach, explain, game, limits, texts};

fn result(explanation: &Explanation) -> Value {
    to_value(explanation).unwrap()["result"].take()
}

#[test]
fn a_fault_in_an_ending_gets_its_cause_and_its_lesson() {
    use Cause::*;
    for (fen, mv, cause, words) in [
        (
            "8/8/8/6k1/1P6/8/8/7K b",
            "Kg4",
            RuleOfTheSquare,
            "draw into a loss|outside the square|steps into",
        ),
        ("8/4k3/4P3/4K3/8/8/8/8 b", "Kd8", Opposition, "Kd6 takes the opposition|Ke8 was better"),
        ("8/4k3/8/8/4K3/8/4P3/8 w", "e3", KeySquares, "too soon|d5, e5 and f5"),
        ("8/6k1/8/5Kp1/7P/8/4B3/8 w", "h5", WrongBishop, "wrong bishop|h8"),
        ("8/5k2/4b3/8/5KPP/8/4B3/8 b", "Kg7", WrongBishop, "Bxg4|wrong bishop"),
        ("8/ppp5/6k1/PPP5/8/8/8/7K w", "Kg2", Breakthrough, "b6|breakthrough"),
        ("4k3/R7/4P1r1/3K4/8/8/8/8 b", "Rh6", Philidor, "from behind"),
        ("8/8/1K6/3p4/3P1k2/8/8/8 w", "Kc5", Zugzwang, "win into a loss|Ke4"),
        ("8/8/4k3/8/K5p1/8/8/2R5 w", "Rc2", CutOffKing, "Rc5|the fifth rank"),
        ("8/8/8/k7/8/4R3/5K1p/8 w", "Re6", PassedPawn, "h1=Q|behind the passed pawn"),
        ("7K/8/k1P5/7p/8/8/8/8 w", "Kh7", RuleOfTheSquare, "Kg7|two aims"),
        ("8/8/8/4k3/8/8/2R5/4K3 w - - 73 90", "Rc4", BasicMate, "fifty-move rule"),
    ] {
        let it = explain(fen, "", mv);
        let said = texts(&it.reasons);
        assert_eq!(it.cause, Some(cause), "{fen} {said}");
        assert!(words.split('|').all(|part| said.contains(part)), "{fen} {said}");
    }
}

#[test]
fn a_sound_move_in_an_ending_gets_its_idea() {
    for (fen, mv, words) in [
        ("1K6/1P2k3/8/8/8/8/r7/3R4 w", "Rd4", "builds Lucena's bridge"),
        ("4k3/R7/8/3KP3/8/8/8/6r1 b", "Rg6", "sets up Philidor's defence"),
        ("8/5k2/4b3/8/5KPP/8/4B3/8 b", "Bxg4", "wrong bishop"),
        ("7k/8/5K2/7P/8/8/4B3/8 w", "Bd3", "wrong bishop|is a draw"),
        ("8/8/8/3pK3/2kP4/8/8/8 w", "Kf4", "mutual zugzwang"),
        ("7k/ppp5/8/PPP5/8/8/8/7K w", "b6", "breakthrough"),
        ("8/8/8/4k3/8/8/2NN4/4K3 w", "Ke2", "cannot force mate"),
        ("8/8/8/4k3/8/8/2BN4/4K3 w", "Bb1", "a8 and h1"),
        ("8/8/8/3rk3/8/8/2Q5/4K3 w", "Qc6", "parts the rook"),
        (
            "8/8/8/4k3/8/8/2R5/4K3 w",
            "Rc4",
            "box to 20 squares|To mate with the rook|forces mate in",
        ),
    ] {
        let it = explain(fen, "", mv);
        let said = texts(&it.reasons);
        assert!(!it.is_fault && words.split('|').all(|part| said.contains(part)), "{fen} {said}");
    }
}

#[test]
fn the_result_is_given_only_where_it_is_known() {
    let both = |before, after| json!({ "before": before, "after": after });
    let shuffle = "Rc1 Kd5 Rc2 Ke5 Rc1 Kd5";
    for (fen, moves, mv, expected) in [
        (INITIAL, "", "e4", Value::Null),
        (INITIAL, "f3 e5", "g4", Value::Null),
        (INITIAL, "f3 e5 g4", "Qh4#", both("win", "win")),
        ("8/8/8/6k1/1P6/8/8/7K b", "", "Kf4", both("draw", "draw")),
        ("8/8/8/4k3/8/8/2R5/4K3 w", "", "Rc5+", both("win", "win")),
        ("8/8/8/4k3/8/8/3R4/4K3 w", "", "Rd5+", both("win", "draw")),
        ("R7/3k3K/8/8/8/8/7p/8 b", "", "Ke6", both("win", "loss")),
        ("k7/8/1K6/8/8/8/8/2Q5 w", "", "Qc7", both("win", "draw")),
        ("8/8/8/4k3/8/8/2R5/4K3 w", shuffle, "Rc2", both("win", "draw")),
    ] {
        let it = explain(fen, moves, mv);
        assert_eq!(result(&it), expected, "{fen} {mv}");
        let is_changed = expected["before"] != expected["after"];
        assert_eq!(texts(&it.reasons).contains("turns a win into a"), is_changed, "{fen} {mv}");
    }
}

/// White wins as long as its king is on the first rank.
#[derive(Debug)]
struct KingAtHome;

impl Tablebase for KingAtHome {
    fn max_men(&self) -> u32 {
        8
    }

    fn result(&self, position: &Position) -> Option<ExactResult> {
        let is_home = position.board().king(Color::White).index() < 8;
        let result = if is_home { ExactResult::Win } else { ExactResult::Draw };
        Some(if position.turn() == Color::White { result } else { !result })
    }

    fn distance_to_zeroing(&self, _: &Position) -> Option<u32> {
        Some(1)
    }
}

#[test]
fn a_review_takes_its_results_from_the_engines_tablebase() {
    let pgn = "[FEN \"6k1/5ppp/8/8/8/8/5PPP/6K1 w - - 0 1\"]\n\n1. Kf1 Kf8 2. Ke2 *";
    let record = Reader::new(pgn.as_bytes()).next().unwrap().unwrap();
    let mut engine = Engine::default();
    engine.set_tablebase(Some(Arc::new(KingAtHome)));
    let review = Coach::new(engine).review(&record, Limits::default().nodes(2000), |_, _| {});
    assert_eq!(result(&review.moves[2]), json!({ "before": "win", "after": "draw" }));
}

#[test]
fn a_hint_and_a_plan_teach_the_ending() {
    // A breakthrough gives up two pawns, so it takes the search that a review has.
    let limits = kibitzer_engine::Limits::default().nodes(kibitzer_coach::Coach::REVIEW_NODES);
    let advise = |fen| coach().advise(&game(fen, ""), None, None, limits).unwrap();
    assert_eq!(advise("3k4/8/4P3/4K3/8/8/8/8 w").hint.mv.kind, kibitzer_coach::Topic::Ending);
    assert!(advise("7k/ppp5/8/PPP5/8/8/8/7K w").hint.idea.contains("breakthrough"));
    assert!(texts(&advise("8/8/8/4k3/8/8/2BN4/4K3 w").plan.facts).contains("a8 and h1"));
}

#[test]
fn a_second_review_replaces_the_words_about_a_result() {
    let read = |pgn: &str| Reader::new(pgn.as_bytes()).next().unwrap().unwrap();
    let annotated = |pgn: &str| {
        let record = read(pgn);
        coach().review(&record, limits(), |_, _| {}).annotate(&record).unwrap().to_string()
    };
    let once = annotated("[FEN \"8/8/8/6k1/1P6/8/8/7K b - - 0 1\"]\n\n1... Kg4 2. Kg2 Kh4 3. b5 *");
    let words = once.replace('\n', " ");
    assert!(words.contains("a loss. It leaves") && words.contains("a draw. Then"), "{once}");
    assert_eq!(annotated(&once), once);
}

use serde_json::json;

use crate::{answer, run};

#[test]
fn every_legal_move_is_listed_with_the_likeliest_first() {
    let report = answer(&["predict", "--moves", "e4 d5 exd5", "--rating", "1400"]);
    let moves = report["moves"].as_array().unwrap();
    assert_eq!(moves.len(), 28);
    assert_eq!((&moves[0]["san"], &moves[0]["uci"]), (&json!("Qxd5"), &json!("d8d5")));
    let sum: f64 = moves.iter().map(|it| it["probability"].as_f64().unwrap()).sum();
    assert!((sum - 1.0).abs() < 1e-9);
}

#[test]
fn a_checkmate_has_no_moves() {
    assert_eq!(answer(&["predict", "--moves", "f3 e5 g4 Qh4"]), json!({ "moves": [] }));
}

#[test]
fn a_rating_that_nobody_has_is_refused() {
    for rating in ["-5", "9000", "strong"] {
        let refused = run(&["predict", "--rating", rating]);
        assert!(refused.status == Some(2) && refused.stderr.contains("--rating"), "{rating}");
    }
}

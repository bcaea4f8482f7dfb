use serde_json::json;

use crate::{answer, run};

#[test]
fn depth_and_node_limits_repeat_exactly() {
    for (flag, field, limit) in [("--depth", "depth", 4), ("--nodes", "nodes", 20_000)] {
        let analyse = || answer(&["analyse", "--moves", "e4 c5", flag, &limit.to_string()]);
        assert_eq!(analyse()[field], limit);
        assert_eq!(analyse(), analyse());
    }
}

#[test]
fn even_no_time_at_all_gives_a_legal_move() {
    let report = answer(&["analyse", "--movetime", "0"]);
    let state = answer(&["position"]);
    assert!(state["legalMoves"].as_array().unwrap().contains(&report["lines"][0]["san"][0]));
}

#[test]
fn evaluations_are_from_whites_side_whoever_is_to_move() {
    for turn in ["w", "b"] {
        for (placement, sign) in [("4k3/p7/8/8/8/8/P7/3QK3", 1), ("3qk3/p7/8/8/8/8/P7/4K3", -1)] {
            let fen = format!("{placement} {turn} - -");
            let report = answer(&["analyse", "--depth", "2", "--fen", &fen]);
            assert!(sign * report["lines"][0]["eval"]["cp"].as_i64().unwrap() > 700, "{fen}");
        }
    }
}

#[test]
fn a_mate_is_counted_in_moves_and_is_negative_when_black_gives_it() {
    let report = answer(&["analyse", "--depth", "3", "--moves", "f3 e5 g4"]);
    let line = json!({ "eval": { "mate": -1 }, "san": ["Qh4#"], "uci": ["d8h4"] });
    assert_eq!(report["lines"], json!([line]));

    for (fen, mate) in [("7k/8/8/8/8/8/R7/1R2K3 w - -", 2), ("7k/R7/8/8/8/8/8/1R2K3 b - -", 1)] {
        let report = answer(&["analyse", "--depth", "3", "--fen", fen]);
        assert_eq!(report["lines"][0]["eval"], json!({ "mate": mate }), "{fen}");
    }
}

#[test]
fn each_line_has_its_own_first_move_and_replays() {
    let report = answer(&["analyse", "--depth", "3", "--lines", "99"]);
    let lines = report["lines"].as_array().unwrap();
    let first_moves: std::collections::HashSet<_> =
        lines.iter().map(|line| &line["uci"][0]).collect();
    assert_eq!((lines.len(), first_moves.len()), (20, 20));

    let uci: Vec<String> = serde_json::from_value(lines[0]["uci"].clone()).unwrap();
    let played = answer(&["position", "--moves", &uci.join(" ")]);
    let san: Vec<_> = played["moves"].as_array().unwrap().iter().map(|mv| &mv["san"]).collect();
    assert_eq!(json!(san), lines[0]["san"]);
}

#[test]
fn a_mated_position_has_no_lines() {
    let args = ["analyse", "--moves", "f3 e5 g4 Qh4"];
    let outcome = json!({ "result": "0-1", "reason": "checkmate" });
    assert_eq!(answer(&args), json!({ "lines": [], "depth": 0, "nodes": 0, "outcome": outcome }));
    assert!(run(&args).stdout.starts_with("The game is over. Black wins by checkmate.\n"));
}

#[test]
fn people_get_numbered_lines_under_either_spelling() {
    for command in ["analyse", "analyze"] {
        let text = run(&[command, "--moves", "f3 e5 g4"]).stdout;
        assert!(text.starts_with("   #-1  2... Qh4#\ndepth 1, "), "{text}");
    }
}

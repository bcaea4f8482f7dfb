use serde_json::json;

use crate::{answer, run};

const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

#[test]
fn the_report_is_nodes_and_seconds() {
    for (depth, nodes) in [("0", 1), ("1", 20), ("4", 197_281)] {
        let report = answer(&["perft", depth]);
        assert_eq!(
            report,
            json!({ "nodes": nodes, "seconds": report["seconds"].as_f64().unwrap() })
        );
    }
}

#[test]
fn any_number_of_threads_counts_the_same() {
    for threads in ["1", "3"] {
        assert_eq!(
            answer(&["perft", "3", "--fen", KIWIPETE, "--threads", threads])["nodes"],
            97_862
        );
    }
}

#[test]
fn counting_starts_after_the_moves() {
    assert_eq!(answer(&["perft", "2", "--moves", "e4"])["nodes"], 600);
    assert_eq!(answer(&["perft", "2", "--moves", "f3 e5 g4 Qh4"])["nodes"], 0);
}

#[test]
fn chess960_counts_its_own_castling() {
    let args = ["perft", "1", "--fen", "k7/8/8/8/8/8/8/6KR w K -"];
    assert_eq!(answer(&args)["nodes"], 11);
    assert_eq!(answer(&[&args[..], &["--chess960"]].concat())["nodes"], 12);
}

#[test]
fn divide_gives_each_first_move_in_order() {
    let args = ["perft", "2", "--divide", "--fen", "8/8/8/8/8/k7/8/K7 w - -"];
    assert_eq!(answer(&args)["divide"], json!([{ "san": "Kb1", "uci": "a1b1", "nodes": 3 }]));

    let text = run(&["perft", "2", "--divide", "--threads", "2"]).stdout;
    assert!(text.starts_with("a2a3: 20\na2a4: 20\nb1a3: 20\n"), "{text}");
    assert!(text.contains("h2h4: 20\n400 nodes in "), "{text}");
}

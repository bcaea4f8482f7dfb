//! The coach's JSON is read back whole. Its own crate is optimised, where this is slow to compile.

use kibitzer_coach::{PlanNote, Review};
use serde_json::{from_value, json, to_value};

use crate::answer;

#[test]
fn a_stored_review_reads_back_with_its_facts() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.pgn");
    let pgn = "e4 e5 Qh5 Nc6 Bc4 g6 Qf3 Nf6 g4 Nd4 Qe3 Nxc2+ Kd1 Nxe3+ fxe3 Nxg4 Nf3 Nf2+ Ke2 Nxh1";
    std::fs::write(&path, pgn).unwrap();
    let stored = answer(&["review", path.to_str().unwrap(), "--nodes", "2000"]);
    let review: Review = from_value(stored.clone()).unwrap();
    assert_eq!(to_value(&review.moves).unwrap(), stored["moves"]);
    assert_eq!(to_value(&review.story).unwrap(), stored["story"]);
    assert!(stored.to_string().contains(r#""type":"wins_material""#));
}

#[test]
fn a_plan_remembers_facts() {
    let plan = &answer(&["explain", "--moves", "d4 d5", "--nodes", "20000"])["plan"];
    let facts = Vec::from_iter(plan["facts"].as_array().unwrap().iter().map(|it| &it["fact"]));
    assert!(!facts.is_empty());
    assert_eq!(plan["note"]["survey"], json!(facts));
    let note: PlanNote = from_value(plan["note"].clone()).unwrap();
    assert_eq!(to_value(note).unwrap(), plan["note"]);
}

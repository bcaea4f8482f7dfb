//! The sentences of facts that few positions give.

use super::moves::sentence;
use crate::facts::Fact;
use crate::select::Point;

#[test]
fn a_stored_fact_gives_its_sentence() {
    let cases = Vec::from_iter(include_str!("sentences.txt").split("\n\n"));
    assert!(cases.len() > 1);
    for case in cases {
        let (json, expected) = case.trim_end().split_once('\n').unwrap();
        let fact: Fact = serde_json::from_str(json).unwrap();
        assert_eq!(sentence(&Point::new(fact)), expected);
    }
}

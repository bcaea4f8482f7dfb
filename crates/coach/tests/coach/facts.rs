use kibitzer_coach::Fact;
use serde_json::{Value, json, to_value};

use crate::{INITIAL, explain};

const FORK: &str = "6k1/p3qppp/1r6/8/8/2N5/PP3PPP/3Q1RK1";

fn brief(fact: &Fact) -> Value {
    let fact = to_value(fact).unwrap();
    json!([fact["type"], fact["color"], fact["points"]])
}

#[test]
fn a_win_of_material_is_one_type_of_fact_about_the_move_at_its_ply() {
    let fork = &explain(&format!("{FORK} w"), "", "Nd5").reasons[0];
    let piece = |role, square| json!({ "color": "b", "role": role, "square": square });
    assert_eq!(
        to_value(&fork.fact).unwrap(),
        json!({
            "type": "wins_material", "color": "w", "points": 2, "tally": "won", "outright": false,
            "pieces": { "exchange": true, "won": [], "given": [] },
            "by": { "type": "fork", "targets": [piece("q", "e7"), piece("r", "b6")] },
        })
    );

    let [allowed, missed] = &[("b", "h6"), ("w", "h3")].map(|(turn, mv)| {
        let reasons = explain(&format!("{FORK} {turn}"), "", mv).reasons;
        reasons.into_iter().find(|it| matches!(it.fact, Fact::Win(_))).unwrap()
    });
    let taken = &explain("4k3/pp6/8/3n4/8/8/PP6/3RK3 w", "", "Rxd5").reasons[0];
    for (it, san, points) in [(allowed, "Nd5", 2), (missed, "Nd5", 2), (taken, "Rxd5", 3)] {
        assert_eq!(brief(&it.fact), json!(["wins_material", "w", points]), "{}", it.text);
        assert_eq!(it.line[it.ply], san);
    }
}

#[test]
fn weaknesses_are_told_apart_by_their_types() {
    for (moves, mv, expected) in [
        ("", "f3", "weak_shelter"),
        ("e4 e5", "Ke2", "lost_castling"),
        ("e4 e5", "Qf3", "early_queen"),
    ] {
        let it = explain(INITIAL, moves, mv);
        let reasons = [it.reasons, it.asides].concat();
        let types = Vec::from_iter(reasons.iter().map(|it| brief(&it.fact)[0].clone()));
        assert!(types.contains(&json!(expected)), "{mv}: {types:?}");
    }
}

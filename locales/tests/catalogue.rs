//! The mechanism, on messages of its own.

use kibitzer_locales::{Catalogue, all_of, message, one_of};

static SAMPLE: Catalogue = Catalogue::new(&[
    "pawns = { $count ->\r\n [one] one pawn\r\n *[other] { $count } pawns\r\n}\r\n",
    "won = { $side } won { pawns }.\n  .title = A win for { $side }\n",
]);

#[test]
fn a_message_takes_its_arguments_without_isolation_marks() {
    let side = "White";
    assert_eq!(message!(SAMPLE, "won", side, count = 1), "White won one pawn.");
    assert_eq!(message!(SAMPLE, "won", side, count = 12_000), "White won 12000 pawns.");
    assert_eq!(message!(SAMPLE, "won.title", side = "{ $count }"), "A win for { $count }");
    assert_eq!(SAMPLE.ids(), ["pawns", "won"]);
}

#[test]
#[cfg(debug_assertions)]
#[should_panic(expected = "no message won takes")]
fn a_missing_argument_fails_a_test() {
    message!(SAMPLE, "won", count = 1);
}

#[test]
fn lists_of_any_length_are_joined() {
    let items = ["a", "b", "c", "d"];
    let lists = [0, 1, 2, 4].map(|length| all_of(&items[..length]));
    assert_eq!(lists, ["", "a", "a and b", "a, b, c and d"]);
    assert_eq!(one_of(&items[..3]), "a, b or c");
}

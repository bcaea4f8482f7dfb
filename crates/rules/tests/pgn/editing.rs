//! Changing a record.

use kibitzer_rules::pgn::{Glyph, NodeId, Record};
use kibitzer_rules::{GameResult, Position};

use crate::{assert_reads_back, movetext, read};

const TREE: &str = "1. e4 e5 ({Or} 1... c5 {sharp} 2. Nf3 (2. c3)) (1... e6) 2. Nf3 *";

/// The node that these moves lead to, added if need be.
fn follow(record: &mut Record, moves: &str) -> NodeId {
    moves.split(' ').fold(record.root().id(), |node, text| {
        record.add_move(node, record.position(node).parse_move(text).unwrap()).unwrap()
    })
}

#[test]
fn a_known_move_is_found_and_a_new_one_comes_last() {
    let mut record = read(TREE);
    follow(&mut record, "e4 c5 c3");
    assert_eq!(record, read(TREE));
    let d5 = follow(&mut record, "e4 d5");
    assert!(movetext(&record).ends_with("(1... e6) (1... d5) 2. Nf3 *"));
    assert_eq!(record.node(d5).parent().unwrap().children().count(), 4);
}

#[test]
fn a_move_from_another_position_is_refused() {
    let mut record = read(TREE);
    let node = follow(&mut record, "e4");
    assert!(record.add_move(node, Position::initial().parse_move("d4").unwrap()).is_err());
}

#[test]
fn a_variation_may_repeat_a_move_or_pass_and_can_be_moved() {
    let mut record = read("1. e4 *");
    let (root, e4) = (record.root().id(), Position::initial().parse_move("e4").ok());
    let again = record.add_variation(root, e4).unwrap();
    record.add_variation(again, None).unwrap();
    let d4 = follow(&mut record, "d4");
    assert_eq!(movetext(&record), "1. e4 (1. e4 --) (1. d4) *");
    record.move_variation(again, 9).unwrap();
    assert_eq!(movetext(&record), "1. e4 (1. d4) (1. e4 --) *");
    record.move_variation(d4, 0).unwrap();
    assert_eq!(movetext(&record), "1. d4 (1. e4) (1. e4 --) *");
    let check = follow(&mut record, "e4 f5 Qh5");
    assert!(record.add_variation(check, None).is_err());
    assert_reads_back(&record);
}

#[test]
fn promoting_makes_the_whole_line_the_main_line() {
    let mut record = read(TREE);
    let c3 = follow(&mut record, "e4 c5 c3");
    record.promote(c3).unwrap();
    assert_eq!(
        movetext(&record),
        "1. e4 c5 {Or} {sharp} (1... e5 2. Nf3) (1... e6) 2. c3 (2. Nf3) *"
    );
    assert_eq!(record.mainline().last().unwrap().id(), c3);
    assert_reads_back(&record);
}

#[test]
fn removing_takes_all_that_follows_and_leaves_other_names_alone() {
    let mut record = read(TREE);
    let [e5, knight, c3] =
        ["e4 e5", "e4 e5 Nf3", "e4 c5 c3"].map(|moves| follow(&mut record, moves));
    record.remove(e5).unwrap();
    assert_eq!(movetext(&record), "1. e4 c5 {Or} {sharp} (1... e6) 2. Nf3 (2. c3) *");
    assert_reads_back(&record);

    assert_eq!(follow(&mut record, "e4 c5 c3"), c3);
    assert_ne!(follow(&mut record, "e4 e5"), e5);
    assert!(record.node_at(knight.index()).is_none() && record.node_at(usize::MAX).is_none());
    assert!(record.remove(knight).is_err() && record.promote(knight).is_err());
    assert!(record.remove(record.root().id()).is_err());
    assert!(record.add_glyph(record.root().id(), Glyph(1)).is_err());
}

#[test]
fn text_cannot_break_out_of_a_tag_or_a_comment() {
    let mut record = read("1. e4 *");
    let text = "a\"]\n[FEN \"b\\\"] } 1-0 {\\";
    record.set_tag("white", text).unwrap();
    record.add_comment(record.root().id(), text).unwrap();
    let again = read(&record.to_string());
    assert_eq!(again.tag("White"), Some("a\"] [FEN \"b\\\"] } 1-0 {\\"));
    assert_eq!(movetext(&again), "{a\"] [FEN \"b\\\"] ) 1-0 (\\} 1. e4 *");
}

#[test]
fn tags_keep_their_places_and_cannot_contradict_the_game() {
    let mut record = read("[A \"1\"] [B \"2\"] [C \"3\"] *");
    record.set_tag("b", "longer").unwrap();
    record.set_tag("A", "").unwrap();
    record.set_tag("Result", "0-1").unwrap();
    let tags: Vec<_> = record.tags().iter().collect();
    assert_eq!(tags, [("A", ""), ("B", "longer"), ("C", "3"), ("Result", "0-1")]);
    assert_eq!(record.result(), Some(GameResult::BlackWins));
    for name in ["Result", "fen", "Variant", "SetUp", "", "Two words", "A]", "1st"] {
        assert!(record.set_tag(name, "x").is_err(), "{name}");
    }
}

#[test]
fn games_that_differ_in_anything_exported_are_unequal() {
    let texts = [
        "1. e4 (1. d4) *",
        "1. d4 (1. e4) *",
        "1. e4 *",
        "1. e4 e5 *",
        "1. e4 -- *",
        "1. e4 1-0",
        "1. e4! *",
        "{a} 1. e4 *",
        "1. e4 {a} *",
        "1. e4 ({a} 1. d4) *",
        "1. e4 (1. d4 {a}) *",
        "[White \"a\"] 1. e4 *",
        "[Variant \"Chess960\"] 1. e4 *",
    ];
    for a in texts {
        for b in texts {
            assert_eq!(read(a) == read(b), a == b, "{a} and {b}");
        }
    }
}

#[test]
fn each_turn_has_the_position_before_its_move() {
    let record = read(TREE);
    let turns = record.turns().map(|(position, node)| position.numbered(node.mv()));
    assert_eq!(Vec::from_iter(turns), ["1. e4", "1... e5", "2. Nf3"]);
    let first = record.mainline().next().unwrap();
    assert_eq!(format!("{first:?}"), "Node { index: 1, mv: Some(e2e4) }");
}

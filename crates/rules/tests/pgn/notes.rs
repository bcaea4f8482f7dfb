//! Comments, glyphs and shapes: where they stand, and changing them.

use kibitzer_rules::pgn::{Eval, Glyph, NodeId, Place, Record, Shape};

use crate::{assert_reads_back, movetext, read};

fn first(record: &Record) -> NodeId {
    record.mainline().next().unwrap().id()
}

fn shapes(json: &str) -> Vec<Shape> {
    serde_json::from_str(json).unwrap()
}

#[test]
fn shapes_are_read_from_every_comment_of_a_move() {
    let record = read("{[%csl Ya1]} 1. e4 {[%cal Ge2e4,\nRd1h5] a} (1. d4) {[%csl Bd5, Oa2,Gz9]}");
    let written = |id| Vec::from_iter(record.node(id).shapes().map(|it| it.to_string()));
    assert_eq!(written(record.root().id()), ["Ya1"]);
    assert_eq!(written(first(&record)), ["Ge2e4", "Rd1h5", "Bd5"]);
}

#[test]
fn setting_shapes_keeps_words_other_commands_and_unknown_colours() {
    let mut record = read("1. e4 {a [%cal Ge2e4] [%clk 0:01:00]} (1. d4) {[%csl Bd5,Oa2] b} *");
    let new = shapes(r#"[{"color":"red","from":"a1","to":"a8"}, {"color":"yellow","from":"h1"}]"#);
    record.set_shapes(first(&record), &new).unwrap();
    record.set_shapes(record.root().id(), &new[1..]).unwrap();
    assert_eq!(
        movetext(&record),
        "{[%csl Yh1]} 1. e4 {[%csl Yh1,Oa2] [%cal Ra1a8] a [%clk 0:01:00]} (1. d4) {b} *"
    );
    record.set_shapes(record.root().id(), &[]).unwrap();
    assert!(movetext(&record).starts_with("1. e4"));
    assert_reads_back(&record);
}

#[test]
fn a_typed_comment_keeps_the_commands_and_makes_none() {
    let mut record = read("1. e4 $1 $14 {a [%clk 0:01:00]} {b} *");
    let e4 = first(&record);
    record.set_comment(e4, Place::After, "a b").unwrap();
    assert_eq!(record.node(e4).comments().count(), 2);
    record.set_comment(e4, Place::After, "One {x}\r\nTwo [%eval 9.0]").unwrap();
    assert_eq!(record.node(e4).prose(Place::After), "One (x)\n\nTwo [ %eval 9.0]");
    assert_reads_back(&record);
    record.set_comment(e4, Place::After, " ").unwrap();
    record.set_glyphs(e4, &[Glyph(2)]).unwrap();
    assert_eq!(movetext(&record), "1. e4 $2 {[%clk 0:01:00]} *");

    let before = record.clone();
    assert!(record.set_comment(e4, Place::Before, "a").is_err());
    assert!(record.set_comment(e4, Place::After, &"a".repeat(2 << 20)).is_err());
    assert!(record.set_glyphs(record.root().id(), &[Glyph(1)]).is_err());
    assert_eq!(record, before);
}

#[test]
fn a_tag_is_removed_from_among_others() {
    let mut record = read("[A \"1\"] [B \"22\"] [C \"3\"] [Result \"1-0\"] 1-0");
    for name in ["b", "Result", "Missing"] {
        record.remove_tag(name).unwrap();
    }
    assert_eq!(Vec::from_iter(record.tags().iter()), [("A", "1"), ("C", "3")]);
    assert_eq!(record.result(), None);
    assert!(record.remove_tag("fen").is_err());
}

#[test]
fn a_comment_stays_after_its_variation_and_outlives_it() {
    let text = "1. e4 $1 {a} (1. d4 d5 (1... f5) {b}) {c} (1. c4) {d} {e} 1... e5 *";
    let record = read(&text.replace("$1 ", "").replace("{e}", "$1 {e}"));
    assert_eq!(movetext(&record), text);
    let [_, d4, c4] = Vec::from_iter(record.root().children().map(|it| it.id()))[..] else {
        panic!()
    };
    let edited = |edit: &dyn Fn(&mut Record)| {
        let mut record = record.clone();
        edit(&mut record);
        assert_reads_back(&record);
        movetext(&record).replace(" d5 (1... f5) {b}", "")
    };
    assert_eq!(edited(&|it| it.remove(d4).unwrap()), "1. e4 $1 {a} {c} (1. c4) {d} {e} 1... e5 *");
    assert_eq!(edited(&|it| it.remove(c4).unwrap()), "1. e4 $1 {a} (1. d4) {c} {d} {e} 1... e5 *");
    assert_eq!(
        edited(&|it| it.promote(c4).unwrap()),
        "1. c4 (1. e4 $1 {a} {c} {d} {e} 1... e5) (1. d4) *"
    );
}

#[test]
fn paragraphs_survive_with_any_line_breaks() {
    let text = "1. e4 {\nOne\nline.\n \n\n% Two. [%clk 0:01:00]\n\n[1] Three.\n\n} *";
    for text in ["\n", "\r\n", "\r"].map(|end| text.replace('\n', end)) {
        let record = read(&text);
        let expected = "1. e4 {One line.\n\n % Two. [%clk 0:01:00]\n\n [1] Three.} *\n\n";
        assert!(record.to_string().ends_with(expected), "{record}");
        let prose = record.node(first(&record)).prose(Place::After);
        assert_eq!(prose, "One line.\n\n% Two.\n\n[1] Three.");
        assert_reads_back(&record);
    }
}

#[test]
fn chessbase_gives_centipawns_and_a_depth() {
    for (value, eval) in [
        ("25,18", Eval::Centipawns(25)),
        ("-130,0", Eval::Centipawns(-130)),
        ("0.25,18", Eval::Centipawns(25)),
        ("2", Eval::Centipawns(200)),
        ("32762,30", Eval::Mate(3)),
        ("-32765,1", Eval::Mate(-1)),
        ("#-2,30", Eval::Mate(-2)),
    ] {
        let record = read(&format!("{{[%eval {value}]}} 1. e4"));
        assert_eq!(record.root().comments().next().unwrap().eval(), Some(eval), "{value}");
    }
}

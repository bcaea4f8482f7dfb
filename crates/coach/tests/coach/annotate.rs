//! Reviewing a game that already has marks.

use kibitzer_engine::Limits;
use kibitzer_rules::pgn::{Place, Reader, Record};

use crate::coach;

const OWN: &str = r#"[Event "Club night"]

1. e4! {Best by test.} e5 2. Qh5?! {Blunder. I always do this.} Nc6 (2... d6) 3. Bc4 g6 4. Qf3 Nf6 5. g4!? {My idea.

It looked good.} (5. Ne2 {Safer.}) {But then:} 5... Nd4 6. Qe3?? Nxc2+ 7. Kd1 Nxe3+ 0-1"#;
const FROM_A_SITE: &str = r#"[Event "Rated blitz game"]

1. e4 { [%eval 0.2] [%clk 0:03:00] } 1... e5?! { [%eval 0.8] [%clk 0:03:00] } 2. Bc4? { (0.80
→ -0.5) Mistake. Nf3 was best. } { [%eval -0.5] [%clk 0:02:58] } 2... Nc6 { [%eval -0.5] }
3. Qh5 { [%eval -0.6] } 3... Nf6?! { [%eval #1] } 4. Qxf7# 1-0"#;
/// Those two games, as version 0.1 reviewed them.
const REVIEWED_EARLY: &str = include_str!("../fixtures/reviewed-v1.pgn");

fn read(pgn: &str) -> Record {
    Reader::new(pgn.as_bytes()).next().unwrap().unwrap()
}

/// Checks on the way that each move's glyph, score and words agree with its review.
fn reviewed(record: &Record, nodes: u64) -> Record {
    let review = coach().review(record, Limits::default().nodes(nodes), |_, _| {});
    let annotated = read(&review.annotate(record).unwrap().to_string());
    for (node, explanation) in annotated.mainline().zip(&review.moves) {
        let scores = node.comments().filter(|it| it.eval().is_some());
        assert_eq!(scores.count(), usize::from(!explanation.san.ends_with('#')), "{annotated}");
        let sign = explanation.judgement.sign();
        if !sign.is_empty() {
            assert_eq!(Vec::from_iter(node.glyphs().map(|it| it.sign().unwrap())), [sign]);
            let last = node.comments_at(Place::After).last().unwrap().prose();
            assert!(last.starts_with(&explanation.judgement.to_string()), "{annotated}");
        }
    }
    annotated
}

fn one_line(record: &Record) -> String {
    Vec::from_iter(record.to_string().split_whitespace()).join(" ")
}

#[test]
fn a_persons_notes_are_kept() {
    let text = one_line(&reviewed(&read(OWN), 3000));
    for part in [
        "1. e4 $1 {Best by test.}",
        "{Blunder. I always do this.}",
        "(2... d6)",
        "5. g4 $4 {My idea. It looked good.}",
        "Marked !? before the review.",
        "(5. Ne2 {Safer.}) {But then:}",
        "Marked ?? before the review.",
    ] {
        assert!(text.contains(part), "{part}: {text}");
    }
}

#[test]
fn another_programs_scores_and_verdicts_give_way() {
    let bare = "[Event \"Rated blitz game\"] 1. e4 {[%clk 0:03:00]} e5 {[%clk 0:03:00]} \
                2. Bc4 {[%clk 0:02:58]} Nc6 3. Qh5 Nf6 4. Qxf7# 1-0";
    assert_eq!(
        one_line(&reviewed(&read(FROM_A_SITE), 3000)),
        one_line(&reviewed(&read(bare), 3000))
    );
    // The old scores do not explain this mark, so it is a person's.
    let text = one_line(&reviewed(&read(&FROM_A_SITE.replace("Nc6", "Nc6?!")), 3000));
    assert!(text.contains("Nc6 $6") || text.contains("Marked ?! before"), "{text}");
}

#[test]
fn a_second_review_gives_what_it_would_have_given_as_the_first() {
    let early = Reader::new(REVIEWED_EARLY.as_bytes()).flatten();
    for (game, early) in [OWN, FROM_A_SITE].into_iter().zip(early) {
        let expected = reviewed(&read(game), 3000);
        for nodes in [50, 3000] {
            let again = reviewed(&reviewed(&read(game), nodes), 3000);
            assert_eq!(again.to_string(), expected.to_string(), "after {nodes} nodes");
        }
        // That version lost paragraphs and a comment's place, and whose mark a ?? was.
        let game = game.replace("\n\nIt", " It").replace("Qe3??", "Qe3");
        let game = game.replace("(5. Ne2 {Safer.}) {But then:}", "{But then:} (5. Ne2 {Safer.})");
        assert_eq!(reviewed(&early, 3000).to_string(), reviewed(&read(&game), 3000).to_string());
    }
}

#[test]
fn notes_of_version_2_are_known_as_ours() {
    let stored = read(include_str!("../fixtures/reviewed-v2.pgn"));
    assert_eq!(reviewed(&stored, 500).to_string(), reviewed(&read(OWN), 500).to_string());
}

#[test]
fn what_a_person_adds_to_our_notes_outlives_the_next_review() {
    let mut record = reviewed(&read(FROM_A_SITE), 3000);
    let blunder = record.mainline().nth(5).unwrap();
    let (id, ours) = (blunder.id(), blunder.prose(Place::After));
    let line = blunder.variations().next().unwrap().id();
    record.set_comment(id, Place::After, &format!("Oops! {ours} Nf6 was my habit.")).unwrap();
    record.add_comment(line, "Remember this.").unwrap();
    let again = reviewed(&record, 3000);
    let blunder = again.mainline().nth(5).unwrap();
    assert_eq!(blunder.prose(Place::After), format!("Oops! Nf6 was my habit. {ours}"));
    assert_eq!(
        Vec::from_iter(blunder.variations().map(|it| it.prose(Place::After))),
        ["Remember this."]
    );
}

#[test]
fn notes_of_version_3_are_known_in_any_language() {
    let stored = read(include_str!("../fixtures/reviewed-v3.pgn"));
    assert_eq!(reviewed(&stored, 500).to_string(), reviewed(&read(OWN), 500).to_string());
}

#[test]
fn a_note_that_a_person_has_reworded_is_theirs() {
    let text = one_line(&reviewed(&read(FROM_A_SITE), 3000));
    let again = one_line(&reviewed(&read(&text.replace("Nf6 allows", "Nf6 walks into")), 3000));
    assert!(again.contains("Nf6 walks into") && again.contains("Nf6 allows"), "{again}");
}

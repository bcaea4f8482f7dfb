//! The book, and a game's story.

use kibitzer_coach::{Cause, Judgement, Review};
use kibitzer_engine::Limits;
use kibitzer_rules::pgn::{Reader, Record};
use serde_json::json;

use crate::{INITIAL, coach, explain};

const ITALIAN: &str = "e4 e5 Nf3 Nc6 Bc4 Bc5";
const SCHOLARS: &str = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0";

fn read(pgn: &str) -> Record {
    Reader::new(pgn.as_bytes()).next().unwrap().unwrap()
}

fn review(record: &Record) -> Review {
    coach().review(record, Limits::default().nodes(5000), |_, _| {})
}

fn types(review: &Review) -> Vec<String> {
    Vec::from_iter(review.story.iter().map(|it| json!(it.fact)["type"].as_str().unwrap().into()))
}

#[test]
fn sound_theory_is_named_and_is_no_fault() {
    let marshall =
        "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 O-O c3 d5 exd5 Nxd5 Nxe5 Nxe5 Rxe5";
    for (moves, mv, name) in [
        (ITALIAN, "b4", "Evans Gambit"),
        ("e4 e5 f4 exf4 Nf3 g5", "h4", "King's Gambit"),
        (&format!("{ITALIAN} c3 Nf6 d4 exd4 cxd4 Bb4+"), "Nc3", "Greco"),
        (marshall, "c6", "Marshall"),
        ("c4 e6 Nc3 Nf6 d4", "Bb4", "Nimzo-Indian"),
    ] {
        let it = explain(INITIAL, moves, mv);
        assert!(it.book.as_ref().unwrap().name.contains(name), "{:?}", it.book);
        assert!(!it.is_fault && it.judgement_text == "Book move", "{mv}: {it:?}");
        assert!(it.reasons.iter().all(|reason| !reason.is_objection), "{mv}: {it:?}");
    }
    let evans = explain(INITIAL, ITALIAN, "b4").summary;
    assert!(evans.starts_with("b4 is a book move in the Italian Game (Evans Gambit)."), "{evans}");
    assert!(evans.ends_with("a pawn for open lines and quick development."), "{evans}");
}

#[test]
fn a_named_line_that_loses_by_force_is_a_blunder() {
    for (moves, mv) in [("f3 e5", "g4"), (ITALIAN, "Bxf7+")] {
        let it = explain(INITIAL, moves, mv);
        assert!(it.book.is_some() && it.judgement == Judgement::Blunder, "{mv}: {it:?}");
    }
}

#[test]
fn a_position_without_its_moves_is_found_in_the_book() {
    let it = explain("rnbqkbnr/pppp1p1p/8/6p1/4Pp2/5N2/PPPP2PP/RNBQKB1R w KQkq - 0 4", "", "h4");
    assert!(it.book.unwrap().name.starts_with("King's Gambit"));
    assert_eq!(explain(INITIAL, ITALIAN, "Rg1").book, None);
}

#[test]
fn a_story_tells_the_opening_the_turn_its_reason_and_the_lesson() {
    let review = review(&read(SCHOLARS));
    let [opening, turn, why, lesson] = &review.story[..] else { panic!("{:?}", review.story) };
    assert_eq!(
        opening.text,
        "The opening was the Bishop's Opening, and Black left the book with 3... Nf6."
    );
    assert_eq!(review.left_book, Some(5));
    assert_eq!(
        turn.text,
        "The game turned on 3... Nf6, which took Black from an even game to a lost one."
    );
    assert!(why.text.contains("Qxf7#") && why.place == Some(5), "{why:?}");
    assert!(lesson.text.starts_with("The lesson for Black, from 3... Nf6: "), "{lesson:?}");
    assert_eq!(review.lessons.black.as_ref(), Some(lesson));
}

#[test]
fn a_game_without_a_turn_or_a_book_has_its_story_too() {
    assert_eq!(types(&review(&read("1. e4 e5 *"))), ["game_opening", "steady_game", "no_lesson"]);
    let set_up = review(&read("[FEN \"6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 30\"] 30. Ra8# 1-0"));
    assert_eq!(types(&set_up), ["game_start", "steady_game", "no_lesson"]);
    assert!(set_up.lessons.black.is_none() && review(&read("[Event \"?\"] *")).story.is_empty());
}

#[test]
fn the_story_and_the_book_are_written_once_beside_a_persons_words() {
    let record = read(&format!("{{My first game.}} {}", SCHOLARS.replace("e5", "e5 {Book move.}")));
    let annotated = review(&record).annotate(&record).unwrap();
    let text = Vec::from_iter(annotated.to_string().split_whitespace()).join(" ");
    for part in [
        "{My first game.} {Kibitzer's story: \"The opening was",
        "e5 {Book move.} {[%eval",
        "Book move (C23 Bishop's Opening). [%kibitzer",
        "Out of the book. [%kibitzer",
    ] {
        assert!(text.contains(part), "{part}: {text}");
    }
    let again = read(&annotated.to_string());
    assert_eq!(review(&again).annotate(&again).unwrap().to_string(), annotated.to_string());
}

#[test]
fn every_cause_has_its_own_name_and_advice() {
    let source = include_str!("../../src/facts/cause.rs");
    let variants = source.lines().filter_map(|line| line.strip_prefix("    ")?.strip_suffix(','));
    let causes = Vec::from_iter(variants.map(|variant| {
        let id =
            variant.chars().map(|it| if it.is_uppercase() { format!("_{it}") } else { it.into() });
        serde_json::from_value::<Cause>(json!(String::from_iter(id)[1..].to_lowercase())).unwrap()
    }));
    assert!(causes.contains(&Cause::Unexplained));
    for cause in causes.into_iter().filter(|it| *it != Cause::Unexplained) {
        assert_ne!(cause.to_string(), Cause::Unexplained.to_string(), "{cause:?}");
        let row = format!("| `{}` | {cause} |", json!(cause).as_str().unwrap());
        assert!(include_str!("../../../../docs/faults.md").contains(&row), "no {row} in the docs");
        assert_ne!(cause.advice(), Cause::Unexplained.advice(), "{cause:?}");
    }
}

//! The enums and the catalogue agree. The compiler reports a variant that nothing builds.

use kibitzer_locales::{Arg, RULES};

use super::*;

/// The messages that only other messages refer to.
const SHARED_PARTS: [&str; 3] =
    ["pgn-whose-move", "refusal-how-it-moves", "refusal-letter-meaning"];

fn used() -> Vec<(&'static str, &'static [&'static str])> {
    [
        CastlingProblem::MESSAGES,
        EditProblem::MESSAGES,
        FenLabel::MESSAGES,
        FenProblem::MESSAGES,
        FenWarning::MESSAGES,
        GameProblem::MESSAGES,
        Hint::MESSAGES,
        InvalidRight::MESSAGES,
        LimitText::MESSAGES,
        Located::MESSAGES,
        MoveProblem::MESSAGES,
        OpeningText::MESSAGES,
        OutcomeText::MESSAGES,
        PgnProblem::MESSAGES,
        PgnWarning::MESSAGES,
        PieceName::MESSAGES,
    ]
    .concat()
}

#[test]
fn every_message_is_used_and_every_used_message_exists() {
    let mut used = Vec::from_iter(used().iter().map(|&(id, _)| id).chain(SHARED_PARTS));
    let mut written = RULES.ids();
    used.sort_unstable();
    written.sort_unstable();
    assert_eq!(used, written);
}

#[test]
fn each_message_needs_only_its_fields_and_shows_them() {
    for (id, fields) in used() {
        let args = Vec::from_iter(fields.iter().map(|&it| (it, Arg::from(format!("<{it}>")))));
        let text = RULES.text(id, &args);
        assert_ne!(text, id);
        let may_only_select =
            |field: &str| ["count", "depth", "letter", "notation", "reason"].contains(&field);
        for field in fields {
            let is_shown = text.contains(&format!("<{field}>"));
            assert!(is_shown || may_only_select(field), "{id} leaves out ${field}");
        }
    }
}

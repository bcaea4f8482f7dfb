//! The words that a review writes into PGN, by which a later review knows them for ours.

use std::ops::RangeInclusive;

use kibitzer_locales::{COACH, message};
use kibitzer_rules::pgn::Glyph;

use crate::judgement::Judgement;

/// The glyphs from `!` to `?!`, which judge a move.
pub(super) const JUDGING_GLYPHS: RangeInclusive<u8> = 1..=6;
pub(super) const REVIEWER: (&str, &str) = ("Reviewer", "Kibitzer");

// Files hold these words, so they are known whatever the catalogue says today.
const FIRST_LINE_LABEL: &str = "Kibitzer's line.";
const FIRST_EARLIER_MARK: &str = "Marked _ before the review.";
const FIRST_TURNING_POINT: &str = ", and a turning point";
pub(super) const FIRST_STORY: &str = "Kibitzer's story: \"_\"";
pub(super) const FIRST_BOOK_MARKS: [&str; 3] = ["Book move (_).", "Book move.", "Out of the book."];
const FIRST_VERDICTS: [(Judgement, &str); 4] = [
    (Judgement::Great, "Great move"),
    (Judgement::Inaccuracy, "Inaccuracy"),
    (Judgement::Mistake, "Mistake"),
    (Judgement::Blunder, "Blunder"),
];

/// The sentence that starts the comment on a move with a sign.
pub(super) fn verdict(judgement: Judgement, is_turning_point: bool) -> String {
    let judgement = format!("{judgement:?}").to_lowercase();
    if is_turning_point {
        message!(COACH, "mark-turning-point", judgement)
    } else {
        message!(COACH, "mark-verdict", judgement)
    }
}

/// The comment at the end of a better line.
pub(super) fn line_label() -> String {
    message!(COACH, "mark-line")
}

/// The comment that keeps a person's glyph, whose place the verdict has taken.
pub(super) fn earlier_mark(sign: &str) -> String {
    message!(COACH, "mark-earlier", sign)
}

/// Those words in the chosen language, and in the English that files hold.
pub(super) struct KnownMarks {
    pub verdicts: Vec<(Judgement, String)>,
    pub line_labels: [String; 2],
    pub earlier_marks: Vec<(Glyph, String)>,
}

impl KnownMarks {
    pub fn new() -> Self {
        let verdicts = FIRST_VERDICTS.into_iter().flat_map(|(judgement, name)| {
            let (plain, turning) = (format!("{name}."), format!("{name}{FIRST_TURNING_POINT}."));
            [verdict(judgement, true), verdict(judgement, false), turning, plain]
                .map(|words| (judgement, words))
        });
        let earlier_marks = JUDGING_GLYPHS.map(Glyph).flat_map(|glyph| {
            let sign = glyph.sign().unwrap_or_default();
            [earlier_mark(sign), FIRST_EARLIER_MARK.replace('_', sign)].map(|words| (glyph, words))
        });
        Self {
            verdicts: verdicts.collect(),
            line_labels: [line_label(), FIRST_LINE_LABEL.into()],
            earlier_marks: earlier_marks.collect(),
        }
    }
}

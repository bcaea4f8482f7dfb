//! The notes of versions 1 and 2, which were in English and had no command to mark them.

use kibitzer_rules::Position;
use kibitzer_rules::pgn::{Comment, Glyph, Node, NodeId};

use super::notes::bare_line;
use crate::judgement::Judgement;

/// Stands for the words that vary.
const GAP: &str = "_";
const LINE_LABEL: &str = "Kibitzer's line.";
const EARLIER_MARK: &str = "Marked _ before the review.";
const TURNING_POINT: &str = ", and a turning point";
const STORY: &str = "Kibitzer's story: \"_\"";
const BOOK_MARKS: [&str; 3] = ["Book move (_).", "Book move.", "Out of the book."];
const VERDICTS: [(Judgement, &str); 4] = [
    (Judgement::Great, "Great move"),
    (Judgement::Inaccuracy, "Inaccuracy"),
    (Judgement::Mistake, "Mistake"),
    (Judgement::Blunder, "Blunder"),
];
/// Of a better line from before they had a label.
const LONGEST_UNLABELLED_PLIES: usize = 12;

pub(super) fn take_book_mark(text: &mut String) {
    take(text, BOOK_MARKS);
}

pub(super) fn take_story(text: &mut String) {
    take(text, [STORY]);
}

/// Cuts out the words that kept a person's glyphs, and returns those.
pub(super) fn take_earlier_marks(text: &mut String) -> Vec<Glyph> {
    let is_taken = |glyph: &Glyph| {
        let length = text.len();
        take(text, [EARLIER_MARK.replace(GAP, glyph.sign().unwrap_or(GAP)).as_str()]);
        text.len() < length
    };
    (1..=6).map(Glyph).filter(is_taken).collect()
}

/// Cuts out the last stretch that has one of these forms. Ours were added last.
fn take<'a>(text: &mut String, forms: impl IntoIterator<Item = &'a str>) {
    let found = forms.into_iter().find_map(|form| {
        let (start, end) = form.split_once(GAP).unwrap_or((form, ""));
        let inside = text.rfind(start)? + start.len();
        Some(inside - start.len()..inside + text[inside..].find(end)? + end.len())
    });
    if let Some(range) = found {
        text.replace_range(range, "");
    }
}

/// The verdict that `text` starts with, and the rest.
pub(super) fn verdict_at(text: &str) -> Option<(Judgement, &str)> {
    VERDICTS.into_iter().find_map(|(judgement, name)| {
        let rest = text.strip_prefix(name)?;
        Some((judgement, rest.strip_prefix(TURNING_POINT).unwrap_or(rest).strip_prefix(". ")?))
    })
}

/// Cuts out a verdict and its sentences. Programs join a move's comments, so a person's words may
/// stand on both sides.
pub(super) fn take_our_verdict(text: &mut String, san: &str) -> Option<(Judgement, String)> {
    let (start, (judgement, words)) = word_starts(text).rev().find_map(|at| {
        Some((at, verdict_at(&text[at..]).filter(|it| !is_personal(first_sentence(it.1)))?))
    })?;
    let length = note_length(words, san, judgement);
    let (end, words) = (text.len() - words.len() + length, words[..length].to_owned());
    text.replace_range(start..end, "");
    Some((judgement, words))
}

/// How much of the `words` after a verdict is ours: one sentence, and for a fault its punishment and
/// one objection.
fn note_length(words: &str, san: &str, judgement: Judgement) -> usize {
    let mut length = first_sentence(words).len();
    let changes_result = words[..length].contains(" turns a ");
    let mut take = |is_ours: &dyn Fn(&str, &str) -> bool| {
        let next = first_sentence(words[length..].strip_prefix(' ').unwrap_or_default());
        let (word, rest) = next.split_once(' ').unwrap_or_default();
        if is_ours(word, rest) && next.ends_with('.') && !is_personal(next) {
            length += 1 + next.len();
        }
    };
    if judgement.is_fault() {
        take(&|word, rest| {
            matches!(word, "Then" | "After") && starts_with_move(rest)
                || word == "It" && changes_result
        });
        take(&|word, rest| {
            word == san
                || rest.starts_with("was better")
                || matches!(word, "After" | "With") && rest.starts_with(san)
        });
    }
    length
}

/// In SAN, a move has a rank's digit unless it is castling.
fn starts_with_move(text: &str) -> bool {
    let word = text.split(' ').next().unwrap_or_default();
    word.starts_with("O-O") || word.contains(|it: char| it.is_ascii_digit())
}

pub(super) fn word_starts(text: &str) -> impl DoubleEndedIterator<Item = usize> {
    [0].into_iter().chain(text.match_indices([' ', '\n']).map(|(at, _)| at + 1))
}

/// Up to a full stop that ends no move number, or to the end of the paragraph.
fn first_sentence(text: &str) -> &str {
    let paragraph = text.split('\n').next().unwrap_or(text);
    let mut stops = paragraph.match_indices(". ").map(|(at, _)| &paragraph[..=at]);
    stops.find(|sentence| !sentence.ends_with("..")).unwrap_or(paragraph)
}

/// The coach never speaks of itself or of a player as a person.
fn is_personal(sentence: &str) -> bool {
    let mut words = sentence.split(|letter: char| !letter.is_alphanumeric());
    words.any(|word| matches!(word, "I" | "me" | "my" | "My" | "we" | "he" | "she" | "his" | "her"))
}

/// Whether it is our line, to which nobody has added.
pub(super) fn is_labelled(first: Node<'_>) -> bool {
    let last = bare_line(first).and_then(|mut line| line.pop());
    last.is_some_and(|last| last.comments().map(Comment::text).eq([LINE_LABEL]))
}

/// The first version put its line last, and mostly named the first move in its `words`.
pub(super) fn unlabelled_line(node: Node<'_>, before: &Position, words: &str) -> Option<NodeId> {
    let is_named = |first: &Node<'_>| {
        let san = first.mv().map(|mv| before.san(mv)).unwrap_or_default();
        let forms = [format!("{san} was better"), format!("misses {san}")];
        forms.iter().any(|form| format!(" {words}").contains(&format!(" {form}")))
    };
    let names_one = words.contains(" was better") || words.contains(" misses ");
    let first = node.variations().filter(|first| !names_one || is_named(first)).last()?;
    let line = bare_line(first).filter(|line| line.len() <= LONGEST_UNLABELLED_PLIES)?;
    line.last()?.comments().next().is_none().then(|| first.id())
}

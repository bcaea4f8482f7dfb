//! The places where a reply marks a move: a label, a tag, `\boxed`, or a field of JSON.

use std::ops::Range;

use kibitzer_rules::Color;
use serde_json::{Deserializer, Value};

const LABELS: [&str; 2] = ["move", "answer"];
const TAGS: [&str; 4] = ["answer", "move", "final_answer", "final_move"];
const BOXED: &str = "\\boxed{";
/// In small letters and nothing else, so that `best_move` and `bestMove` are one.
const FIELDS: [&str; 8] =
    ["move", "finalmove", "mymove", "chosenmove", "bestmove", "answer", "finalanswer", "type"];
/// A label gives the model's choice if its sentence has only these before it, or its colour.
const OWN_WORDS: [&str; 14] = [
    "my",
    "final",
    "the",
    "best",
    "chosen",
    "selected",
    "so",
    "thus",
    "therefore",
    "here",
    "is",
    "for",
    "as",
    "s",
];
/// With one of these, or the opponent's colour, it speaks of another turn.
const OTHER_WORDS: [&str; 10] =
    ["if", "after", "then", "last", "previous", "opponent", "their", "your", "likely", "expected"];
/// How far a mark's sentence and its content are read, which keeps the time linear.
const REACH_BYTES: usize = 400;

#[derive(Debug)]
pub struct Mark {
    /// With its content.
    pub span: Range<usize>,
    pub content: String,
    pub owner: Owner,
}

/// Whose move a mark gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Model,
    /// As in "Black's likely move:".
    Other,
    /// As in "A safer move:", which may or may not replace an earlier choice.
    Unclear,
}

/// In the order in which they begin. `color` is the model's.
pub fn find(said: &str, color: Color) -> Vec<Mark> {
    let (mut marks, lowered) = in_json(said);
    marks.extend(LABELS.iter().flat_map(|label| labelled(said, &lowered, label, color)));
    for tag in TAGS {
        marks.extend(enclosed(said, &lowered, &format!("<{tag}>"), &format!("</{tag}>")));
    }
    marks.extend(enclosed(said, &lowered, BOXED, "}"));
    marks.sort_by_key(|mark| mark.span.start);
    marks
}

/// Also returns the text in small letters with its JSON blanked, as a string there marks nothing.
fn in_json(said: &str) -> (Vec<Mark>, String) {
    let (mut marks, mut lowered) = (Vec::new(), String::new());
    for (at, opener) in said.match_indices(['{', '[']) {
        let first = if opener == "{" { '"' } else { '{' };
        let begins = at >= lowered.len() && said[at + 1..].trim_start().starts_with(first);
        // A field's value, in JSON that is broken further out, is not the reply's own answer.
        if !begins || said[..at].trim_end().ends_with("\":") {
            continue;
        }
        let mut values = Deserializer::from_str(&said[at..]).into_iter::<Value>();
        let Some(Ok(value)) = values.next() else { continue };
        lowered += &said[lowered.len()..at].to_ascii_lowercase();
        lowered += &" ".repeat(values.byte_offset());
        let mark = |content| Mark { span: at..lowered.len(), content, owner: Owner::Model };
        marks.extend(field_of(&value).map(mark));
    }
    lowered += &said[lowered.len()..].to_ascii_lowercase();
    (marks, lowered)
}

fn field_of(value: &Value) -> Option<String> {
    let letters = |key: &str| key.to_lowercase().replace(|it: char| !it.is_alphabetic(), "");
    let fields = value.as_object()?;
    let named = |name| fields.iter().find(|(key, _)| letters(key) == name)?.1.as_str();
    FIELDS.into_iter().find_map(named).map(String::from)
}

/// The content is the rest of the label's line, or the next line if that is empty.
fn labelled(said: &str, lowered: &str, label: &str, color: Color) -> Vec<Mark> {
    let mark = |(at, _): (usize, _)| {
        let after = reach(said, at + label.len());
        let rest = after.trim_start_matches([' ', '_']).strip_prefix([':', '：'])?.trim_start();
        let content = rest.lines().next().unwrap_or_default();
        let end = at + label.len() + after.len() - rest.len() + content.len();
        let before = &lowered[lowered.ceil_char_boundary(at.saturating_sub(REACH_BYTES))..at];
        Some(Mark { span: at..end, content: content.into(), owner: owner_of(before, color) })
    };
    lowered.match_indices(label).filter_map(mark).collect()
}

fn owner_of(before: &str, color: Color) -> Owner {
    let sentence = before.rsplit(['\n', '.', '!', '?', '>', '。']).next().unwrap_or_default();
    let [own, other] = [color, !color].map(|color| color.to_string().to_lowercase());
    let mut words = sentence.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
    if words.clone().all(|word| OWN_WORDS.contains(&word) || LABELS.contains(&word) || word == own)
    {
        Owner::Model
    } else if words.any(|word| OTHER_WORDS.contains(&word) || word == other) {
        Owner::Other
    } else {
        Owner::Unclear
    }
}

fn enclosed(said: &str, lowered: &str, open: &str, close: &str) -> Vec<Mark> {
    let mark = |(at, _): (usize, _)| {
        let from = at + open.len();
        let to = from + reach(lowered, from).find(close)?;
        Some(Mark {
            span: at..to + close.len(),
            content: said[from..to].into(),
            owner: Owner::Model,
        })
    };
    lowered.match_indices(open).filter_map(mark).collect()
}

fn reach(text: &str, from: usize) -> &str {
    &text[from..text.floor_char_boundary(from + REACH_BYTES)]
}

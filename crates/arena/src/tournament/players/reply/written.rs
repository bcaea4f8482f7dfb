//! One move as a model writes it: in notation, or in words such as "knight takes e5".

use kibitzer_rules::{Position, Refusal, RefusalCode};

use super::unread::Unread;
use crate::game::{Action, ActionKind};

/// Longer than "my knight from g1 takes the pawn on f3".
const MOST_WORDS: usize = 10;
/// A reply that is nothing but a move is shorter than this.
const LONGEST_ALONE_BYTES: usize = 200;
const WRAPPING: [char; 17] =
    ['"', '\'', '“', '”', '‘', '’', '<', '>', '[', ']', '{', '}', '$', '_', '#', '«', '»'];
/// What may come between a move and a remark on it.
const BREAKS: [char; 12] = ['(', ')', ',', ';', ':', '.', '!', '?', '—', '\n', '。', '（'];
const PIECES: [(&str, &str); 6] =
    [("king", "K"), ("queen", "Q"), ("rook", "R"), ("bishop", "B"), ("knight", "N"), ("pawn", "p")];
const FILLERS: [&str; 7] = ["my", "the", "to", "from", "on", "moves", "check"];
const CAPTURES: [&str; 3] = ["takes", "captures", "x"];
/// A remark may also begin with one of these, or with a word such as "attacking".
const CONNECTIVES: [&str; 7] = ["to", "because", "since", "as", "which", "-", "–"];
const EVALUATIONS: [&str; 9] = ["+/-", "-/+", "+-", "-+", "+=", "=+", "+/=", "=/+", "="];
/// These take a move back, or leave the choice open.
const DOUBTS: [&str; 11] = [
    "or",
    "maybe",
    "perhaps",
    "no",
    "wait",
    "actually",
    "instead",
    "else",
    "alternatively",
    "but",
    "move",
];

/// A word, and whether punctuation follows it.
struct Word<'a> {
    text: &'a str,
    ends_clause: bool,
}

/// The action that a mark's content begins with. A remark may follow, but no other choice.
pub fn leading(content: &str, position: &Position) -> Result<Action, Unread> {
    let content = without_markup(content);
    let words = words(&content);
    let Some((action, remark)) = split(&words, position) else {
        let clause = words.split_inclusive(|word| word.ends_clause).next().unwrap_or_default();
        let text = Vec::from_iter(clause.iter().map(|word| word.text)).join(" ");
        let refusal = position.parse_move(&text).err().filter(|_| !text.is_empty());
        return Err(refusal.map_or(Unread::Unmarked, |it| Unread::NoMove(it.message)));
    };
    let is_doubt = |word: &Word| is_among(word.text, &DOUBTS);
    let is_rival = |word: &Word| is_another(word, &action, position);
    let next = remark.iter().find(|word| !EVALUATIONS.contains(&word.text));
    let is_open = next.is_some_and(|word| is_doubt(word) || is_rival(word))
        || remark.iter().skip_while(|word| !is_doubt(word)).any(is_rival)
        || matches!(remark, [word] if is_other_piece(word, &action, position))
        || is_questioned(&content);
    if is_open { Err(Unread::Several) } else { Ok(action) }
}

/// Whether the text has a legal move other than `action`.
pub fn names_another(text: &str, action: &Action, position: &Position) -> bool {
    words(text).iter().any(|word| is_another(word, action, position))
}

fn is_another(word: &Word, action: &Action, position: &Position) -> bool {
    position.parse_move(word.text).is_ok()
        && !is_same(&Action::playing(word.text), action, position)
}

/// As in "b3 (queen)", which is no move of a pawn.
fn is_other_piece(word: &Word, action: &Action, position: &Position) -> bool {
    let mv = action.r#move.as_deref().and_then(|text| position.parse_move(text).ok());
    let san = mv.map(|mv| position.san(mv)).unwrap_or_default();
    let moved = san.get(..1).filter(|letter| "KQRBN".contains(letter)).unwrap_or("p");
    PIECES.iter().any(|(name, letter)| name.eq_ignore_ascii_case(word.text) && *letter != moved)
}

/// As in "b4??" and "resign? Never", but not "b4!?".
fn is_questioned(content: &str) -> bool {
    let ending = content
        .trim_start_matches(|it: char| it.is_ascii_digit() || ". ".contains(it))
        .matches(BREAKS)
        .next();
    ending == Some("?")
}

/// The action, if the text has nothing else. It may repeat the move in another notation.
pub fn alone(text: &str, position: &Position) -> Option<Action> {
    let text = without_markup(Some(text.trim()).filter(|it| it.len() <= LONGEST_ALONE_BYTES)?);
    let words = words(&text);
    let (action, rest) = split(&words, position)?;
    let repeats = |word: &Word| is_same(&Action::playing(word.text), &action, position);
    rest.iter().all(repeats).then_some(action)
}

pub fn is_same(one: &Action, other: &Action, position: &Position) -> bool {
    let meant = |action: &Action| position.parse_move(action.r#move.as_deref()?).ok();
    (one.kind, &one.r#move) == (other.kind, &other.r#move)
        || meant(one).is_some_and(|mv| meant(other) == Some(mv))
}

/// Without LaTeX's commands and a label of its own. A closing tag ends it, as in `Move: e4</answer>`.
fn without_markup(text: &str) -> String {
    let mut parts = text.split("</").next().unwrap_or_default().split('\\');
    let first = parts.next();
    let rest = parts.map(|part| part.trim_start_matches(|it: char| it.is_ascii_lowercase()));
    let text = String::from_iter(first.into_iter().chain(rest)).replace(['{', '}'], "");
    match text.split_once(':') {
        Some((label, rest)) if is_among(label.trim(), &["move", "answer"]) => rest.into(),
        _ => text,
    }
}

/// Without move numbers, and the brackets and quotes around words.
fn words(text: &str) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    for clause in text.split(BREAKS) {
        let texts =
            clause.split([' ', '\t', '\r', '\u{A0}', '…']).map(|it| it.trim_matches(WRAPPING));
        words.extend(
            texts.filter(|it| !it.is_empty()).map(|text| Word { text, ends_clause: false }),
        );
        if let Some(last) = words.last_mut() {
            last.ends_clause = true;
        }
    }
    let is_number = words.len() > 1 && words[0].text.bytes().all(|byte| byte.is_ascii_digit());
    words.split_off(usize::from(is_number))
}

/// The longest run of first words that is an action, and the remark after it.
fn split<'a>(words: &'a [Word], position: &Position) -> Option<(Action, &'a [Word<'a>])> {
    let clause = words.iter().position(|word| word.ends_clause)? + 1;
    (1..=clause.min(MOST_WORDS)).rev().find_map(|length| {
        let (head, remark) = words.split_at(length);
        let is_connective =
            |word: &str| is_among(word, &CONNECTIVES) || word.ends_with("ing") || is_symbol(word);
        let ends = length == clause || is_connective(remark[0].text);
        let head = Vec::from_iter(head.iter().map(|word| word.text));
        Some((action_of(&head, position).filter(|_| ends)?, remark))
    })
}

fn action_of(words: &[&str], position: &Position) -> Option<Action> {
    let phrase = words.join(" ").to_lowercase().replace(['_', '-'], " ");
    let kind = match phrase.strip_prefix("i ").unwrap_or(&phrase) {
        "resign" | "resigns" => ActionKind::Resign,
        "accept draw" | "accept the draw" => ActionKind::AcceptDraw,
        "offer draw" => ActionKind::OfferDraw,
        "decline draw" => ActionKind::DeclineDraw,
        phrase => {
            let text = castling(phrase).map(String::from).or_else(|| notation(words, position))?;
            return Some(Action::playing(text));
        }
    };
    Some(Action::of(kind))
}

fn castling(phrase: &str) -> Option<&'static str> {
    let (verbs, side): (Vec<_>, Vec<_>) = phrase
        .split(' ')
        .filter(|word| !["on", "the"].contains(word))
        .partition(|word| ["castle", "castles", "castling"].contains(word));
    match (verbs.len(), side.concat().as_str()) {
        (1, "kingside" | "short") => Some("O-O"),
        (1, "queenside" | "long") => Some("O-O-O"),
        _ => None,
    }
}

/// The words as one move, legal or not.
fn notation(words: &[&str], position: &Position) -> Option<String> {
    let mut text = String::new();
    for &word in words {
        match PIECES.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)) {
            // This is the piece that is taken.
            Some(_) if text.ends_with('x') => {}
            Some((_, letter)) => text += letter,
            None if is_among(word, &CAPTURES) => text.push('x'),
            None if is_among(word, &FILLERS) => {}
            None => text += word,
        }
    }
    // `be` and `ad` are words, and "e4 e5" is two moves unless it can be one.
    let has_rank = |word: &str| word.contains(|letter: char| letter.is_ascii_digit());
    let are_two = words.windows(2).any(|pair| pair.iter().all(|word| has_rank(word)));
    let is_written = has_rank(&text) || text.starts_with(['O', 'o']);
    let is_readable = |refusal: Refusal| !are_two && refusal.code != RefusalCode::Unreadable;
    (is_written && position.parse_move(&text).err().is_none_or(is_readable)).then_some(text)
}

/// Such as an emoji, or an evaluation like `+/-`. Any other slash or bar would offer a choice.
fn is_symbol(word: &str) -> bool {
    EVALUATIONS.contains(&word) || word.chars().all(|it| !it.is_ascii() && !it.is_alphanumeric())
}

fn is_among(word: &str, list: &[&str]) -> bool {
    list.iter().any(|listed| listed.eq_ignore_ascii_case(word))
}

//! The moves in a model's sentences, whether in notation or in words such as "knight takes e5".

use kibitzer_rules::{Position, RefusalCode, split_moves};

pub const DECORATION: [char; 18] =
    ['*', '`', '"', '\'', '“', '”', '(', ')', '[', ']', '{', '}', '$', '\\', ',', '.', ':', ';'];
const PIECES: [(&str, &str); 6] =
    [("king", "K"), ("queen", "Q"), ("rook", "R"), ("bishop", "B"), ("knight", "N"), ("pawn", "P")];
/// The last is LaTeX's.
const IDLE_WORDS: [&str; 3] = ["my", "the", "text"];
const LINKS: [&str; 4] = ["to", "from", "on", "moves"];
const CAPTURES: [&str; 3] = ["takes", "captures", "x"];

/// A move in notation, or any other word.
pub struct Phrase {
    pub text: String,
    pub is_move: bool,
}

pub fn phrases(text: &str, position: &Position) -> Vec<Phrase> {
    // `awaited` is what comes between the last phrase and a square, if a square may still follow.
    let (mut phrases, mut awaited) = (Vec::<Phrase>::new(), None);
    for word in text.split(DECORATION).flat_map(split_moves) {
        let lowered = word.to_lowercase();
        let piece = PIECES.iter().find(|(name, _)| *name == lowered).map(|&(_, letter)| letter);
        let is_victim = piece.is_some() && awaited == Some("x");
        if IDLE_WORDS.contains(&&*lowered) || is_victim {
            continue;
        }
        let begins_move =
            |it: &&mut Phrase| it.is_move || PIECES.iter().any(|(_, letter)| *letter == it.text);
        match (phrases.last_mut().filter(begins_move), awaited.take()) {
            (Some(_), earlier) if LINKS.contains(&&*lowered) => awaited = earlier.or(Some("")),
            (Some(_), _) if CAPTURES.contains(&&*lowered) => awaited = Some("x"),
            (Some(last), Some(link))
                if is_move(&format!("{}{link}{word}", last.text), position) =>
            {
                *last = Phrase { text: format!("{}{link}{word}", last.text), is_move: true };
            }
            _ => {
                awaited = piece.map(|_| "");
                let is_move = is_move(word, position);
                phrases.push(Phrase { text: piece.unwrap_or(word).into(), is_move });
            }
        }
    }
    phrases
}

/// Legal or not. Without a rank, only castling is a move: `be` and `ad` are words.
pub fn is_move(text: &str, position: &Position) -> bool {
    text.contains(|letter: char| letter.is_ascii_digit() || letter == '-')
        && position.parse_move(text).err().is_none_or(|why| why.code != RefusalCode::Unreadable)
}

//! The sentences about the book, and those of a game's story.

use kibitzer_rules::{opening_name, shown};

use super::message::{Message, say};
use crate::facts::{Book, GameMove, Narrative, NotatedMove, Theory};

pub fn theory(fact: &Theory, mv: &NotatedMove) -> String {
    let message = match fact {
        Theory::BookMove { book } => named(say("book-move"), book),
        Theory::LeavesBook { book } => named(say("book-left"), book),
    };
    message.mv("move", mv).text()
}

/// What stands beside a book move in place of its judgement.
pub fn book_label() -> String {
    say("book-label").text()
}

pub fn narrative(fact: &Narrative) -> String {
    use Narrative::*;
    let message = match fact {
        GameOpening { book, left: Some(mv) } => numbered(named(say("story-opening"), book), mv),
        GameOpening { book, .. } => named(say("story-all-book"), book),
        GameStart { prospects } => say("story-start").key("prospects", prospects),
        GameTurn { r#move, from, to, swung } => {
            let message = if from == to { say("story-slip") } else { say("story-turn") };
            numbered(message, r#move).key("from", from).key("to", to).key("swung", swung)
        }
        SteadyGame { prospects } => say("story-steady").key("prospects", prospects),
        Lesson { r#move, cause, count } => {
            numbered(say("story-lesson"), r#move).key("cause", cause).with("count", *count)
        }
        MoveToRemember { r#move } => numbered(say("story-great-move"), r#move),
        NoLesson => say("story-no-lesson"),
    };
    message.text()
}

fn named(message: Message, book: &Book) -> Message {
    let name = opening_name(&book.name);
    let (family, variation) = name.split_once(": ").unwrap_or((&name, "none"));
    message.with("family", family).with("variation", variation)
}

fn numbered(message: Message, GameMove { number, color, san }: &GameMove) -> Message {
    message.with("number", *number).with("color", *color).with("move", shown(san))
}

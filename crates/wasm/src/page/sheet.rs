//! A record laid out for the move list: main-line moves, and asides between them.

use kibitzer_rules::pgn::{Comment, Eval, Glyph, Node, Place, Record};
use kibitzer_rules::{Color, Position, shown};
use serde::Serialize;
use tsify::Tsify;

use super::numbering::numbered;
use super::played::Played;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum SheetItem {
    Move(SheetMove),
    /// A comment on the main line, or one variation with all that is nested in it.
    Aside(Vec<Word>),
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Word {
    Move(SheetMove),
    Comment(String),
    Open,
    Close,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SheetMove {
    node: usize,
    number: u32,
    color: Color,
    /// In the player's letters, with `e.p.` and the signs of its glyphs.
    text: String,
    /// The text after its number, where that is shown: always White's, and Black's after an
    /// interruption.
    #[serde(skip_serializing_if = "Option::is_none")]
    numbered: Option<String>,
    /// Its `[%eval]`, as printed.
    #[serde(skip_serializing_if = "Option::is_none")]
    eval: Option<String>,
    /// Whether it was tried in a recorded game, and is not part of the record.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_tried: bool,
}

pub fn of(record: &Record, played: Option<&Played>) -> Vec<SheetItem> {
    let remarks = |node: Node, place| {
        let words = Vec::from_iter(prose(node, place));
        (!words.is_empty()).then_some(SheetItem::Aside(words))
    };
    let mut items = Vec::from_iter(remarks(record.root(), Place::After));
    let mut position = *record.start().position();
    for node in record.mainline() {
        let follows_move = matches!(items.last(), Some(SheetItem::Move(_)));
        items.push(SheetItem::Move(sheet_move(node, &position, follows_move, played)));
        items.extend(remarks(node, Place::After));
        for first in alternatives(node) {
            items.push(SheetItem::Aside(variation(first, position, played)));
            items.extend(remarks(first, Place::AfterVariation));
        }
        position = node.after(&position);
    }
    items
}

/// What is left to write of a variation. A stack, since nesting may be a thousand deep.
enum Task<'a> {
    /// A move and the line after it; with its alternatives, unless it is one itself.
    Line {
        node: Node<'a>,
        before: Position,
        is_alternative: bool,
    },
    Open,
    /// The end of the variation that this move starts.
    Close(Node<'a>),
}

fn variation(first: Node, before: Position, played: Option<&Played>) -> Vec<Word> {
    let mut words = Vec::new();
    let mut tasks = vec![Task::Line { node: first, before, is_alternative: true }];
    while let Some(task) = tasks.pop() {
        let (node, before, is_alternative) = match task {
            Task::Line { node, before, is_alternative } => (node, before, is_alternative),
            Task::Open => {
                words.push(Word::Open);
                continue;
            }
            Task::Close(first) => {
                words.push(Word::Close);
                words.extend(prose(first, Place::AfterVariation));
                continue;
            }
        };
        words.extend(prose(node, Place::Before));
        let follows_move = matches!(words.last(), Some(Word::Move(_)));
        words.push(Word::Move(sheet_move(node, &before, follows_move, played)));
        words.extend(prose(node, Place::After));

        if let Some(next) = node.children().next() {
            tasks.push(Task::Line {
                node: next,
                before: node.after(&before),
                is_alternative: false,
            });
        }
        if !is_alternative {
            for node in Vec::from_iter(alternatives(node)).into_iter().rev() {
                let line = Task::Line { node, before, is_alternative: true };
                tasks.extend([Task::Close(node), line, Task::Open]);
            }
        }
    }
    words
}

/// The other moves that could be played instead of a line's own.
fn alternatives(node: Node) -> impl Iterator<Item = Node> {
    node.parent().into_iter().flat_map(|parent| parent.children().skip(1))
}

fn prose(node: Node, place: Place) -> impl Iterator<Item = Word> {
    node.comments_at(place).map(Comment::prose).filter(|text| !text.is_empty()).map(Word::Comment)
}

fn sheet_move(
    node: Node,
    before: &Position,
    follows_move: bool,
    played: Option<&Played>,
) -> SheetMove {
    let mut text = node.mv().map_or("--".into(), |mv| shown(&before.san(mv)));
    let (verdicts, others): (Vec<Glyph>, _) =
        node.glyphs().partition(|glyph| matches!(glyph.0, 1..=6));
    text.extend(verdicts.iter().filter_map(|glyph| glyph.sign()));
    if node.mv().is_some_and(|mv| mv.is_en_passant()) {
        text += " e.p.";
    }
    for glyph in others {
        text += &format!(" {}", glyph.sign().map_or_else(|| glyph.to_string(), Into::into));
    }
    let (number, color) = (before.fullmove_number(), before.turn());
    SheetMove {
        node: node.id().index(),
        number,
        color,
        numbered: (color == Color::White || !follows_move).then(|| numbered(number, color, &text)),
        text,
        eval: node.comments().find_map(Comment::eval).map(|eval| match eval {
            Eval::Centipawns(centipawns) => format!("{:+.1}", f64::from(centipawns) / 100.0),
            Eval::Mate(moves) => format!("#{moves}"),
        }),
        is_tried: played.is_some_and(|played| !played.has(node)),
    }
}

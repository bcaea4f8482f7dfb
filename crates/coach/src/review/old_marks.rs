//! Taking an earlier review out of a game, ours or another program's, and leaving what people wrote.

use std::iter::successors;

use kibitzer_rules::pgn::{Comment, Eval, Glyph, Node, NodeId, Place, Record};
use kibitzer_rules::{Color, Position, Refusal};

use super::book_marks::{take_book_mark, take_story};
use super::marks::{KnownMarks, REVIEWER};
use crate::judgement::Judgement;

/// `?`, `??` and `?!`.
const FAULT_GLYPHS: [Glyph; 3] = [Glyph(2), Glyph(4), Glyph(6)];

const LICHESS_VERDICTS: [&str; 6] = [
    "Inaccuracy.",
    "Mistake.",
    "Blunder.",
    "Checkmate is now unavoidable.",
    "Lost forced checkmate sequence.",
    "Not the best checkmate sequence.",
];
/// A score, ChessBase's list of them, and chess.com's verdict.
const SCORE_COMMANDS: [&str; 3] = ["eval", "evp", "c_effect"];
/// No program marks a move that loses less by its own scores.
const LEAST_FAULT_CP: i32 = 30;
/// Of a better line from before they had a label.
const LONGEST_UNLABELLED_PLIES: usize = 12;

/// Who reviewed a game last.
#[derive(Clone, Copy, PartialEq)]
enum Reviewer {
    Kibitzer,
    /// Version 0.1, which left old scores and glyphs in place, and did not label its lines.
    EarlyKibitzer,
    Other,
}

impl Reviewer {
    /// Some programs drop the tags that they do not know, so there are two signs of each.
    fn of(record: &Record, known: &KnownMarks) -> Self {
        let mut variations = record.mainline().flat_map(Node::variations);
        if record.tag(REVIEWER.0) == Some(REVIEWER.1)
            || variations.any(|first| is_labelled(first, known))
        {
            Self::Kibitzer
        } else if record.tag("Annotator") == Some(REVIEWER.1)
            || record.tag("WhiteAccuracy").or(record.tag("BlackAccuracy")).is_some()
        {
            Self::EarlyKibitzer
        } else {
            Self::Other
        }
    }
}

/// What a move's comments said of it, besides what people wrote.
#[derive(Default)]
struct Removed {
    /// Our verdict, and the words that followed it.
    ours: Option<(Judgement, String)>,
    has_lichess_verdict: bool,
    /// The person's glyphs that our verdict displaced.
    displaced: Vec<Glyph>,
}

pub(super) fn without(reviewed: &Record) -> Result<Record, Refusal> {
    let known = &KnownMarks::new();
    let reviewer = Reviewer::of(reviewed, known);
    let has_foreign_scores = match reviewer {
        Reviewer::Kibitzer => false,
        // Its words have no score of their own where it found one.
        Reviewer::EarlyKibitzer => reviewed.mainline().any(|node| {
            let mut comments = node.comments();
            comments.any(|it| it.eval().is_none() && verdict_at(it.text(), known).is_some())
                && score(node).is_some()
        }),
        Reviewer::Other => true,
    };

    let mut record = reviewed.clone();
    let root = reviewed.root();
    let mut opening = Vec::from_iter(root.comments().map(|it| it.without(&SCORE_COMMANDS)));
    opening.iter_mut().for_each(take_story);
    record.set_comments(root.id(), Place::After, &opening)?;
    for (position, node) in reviewed.turns() {
        let san = node.mv().map(|mv| position.san(mv)).unwrap_or_default();
        let removed = strip_comments(&mut record, node, &san, reviewer, known)?;

        let has_words = record.node(node.id()).comments().any(|it| !it.prose().is_empty());
        let is_program_fault = removed.has_lichess_verdict
            || has_foreign_scores && !has_words && lost_by_old_scores(node, position.turn());
        let our_sign = removed.ours.as_ref().map(|(judgement, _)| judgement.sign());
        let is_persons = |glyph: &Glyph| {
            !(is_program_fault && FAULT_GLYPHS.contains(glyph)
                || our_sign.is_some() && glyph.sign() == our_sign)
        };
        let glyphs = removed.displaced.iter().copied().chain(node.glyphs().filter(is_persons));
        record.set_glyphs(node.id(), &Vec::from_iter(glyphs))?;

        let unlabelled =
            removed.ours.filter(|it| reviewer == Reviewer::EarlyKibitzer && it.0.is_fault());
        let unlabelled = unlabelled.and_then(|(_, words)| unlabelled_line(node, &position, &words));
        let labelled = node.variations().filter(|&first| is_labelled(first, known)).map(Node::id);
        labelled.chain(unlabelled).try_for_each(|first| record.remove(first))?;
    }
    Ok(record)
}

fn strip_comments(
    record: &mut Record,
    node: Node<'_>,
    san: &str,
    reviewer: Reviewer,
    known: &KnownMarks,
) -> Result<Removed, Refusal> {
    let (mut removed, has_score) = (Removed::default(), score(node).is_some());
    let later = node.variations().map(|first| (first, Place::AfterVariation));
    let places = Vec::from_iter([(node, Place::After)].into_iter().chain(later));
    // Ours was added last, and a person may have begun a note with the same word.
    for (owner, place) in places.into_iter().rev() {
        let mut texts = Vec::new();
        for comment in Vec::from_iter(owner.comments_at(place)).into_iter().rev() {
            let mut text = comment.without(&SCORE_COMMANDS);
            if text.contains('→') || reviewer != Reviewer::Kibitzer && has_score {
                removed.has_lichess_verdict |= take_lichess_verdict(&mut text);
            }
            if removed.ours.is_none() && may_be_ours(comment, has_score, san, reviewer) {
                take_book_mark(&mut text);
                removed.ours = take_our_verdict(&mut text, san, known);
            }
            for (glyph, mark) in &known.earlier_marks {
                if text.contains(mark) {
                    text = text.replace(mark, "");
                    removed.displaced.insert(0, *glyph);
                }
            }
            texts.insert(0, text);
        }
        record.set_comments(owner.id(), place, &texts)?;
    }
    Ok(removed)
}

/// Ours has the move's score, unless that is mate or the first version found one there.
fn may_be_ours(comment: Comment<'_>, move_has_score: bool, san: &str, reviewer: Reviewer) -> bool {
    let has_score = comment.eval().is_some() || san.ends_with('#');
    match reviewer {
        Reviewer::Kibitzer => has_score,
        Reviewer::EarlyKibitzer => has_score || move_has_score,
        Reviewer::Other => false,
    }
}

/// The verdict that `text` starts with, and the rest.
fn verdict_at<'a>(text: &'a str, known: &KnownMarks) -> Option<(Judgement, &'a str)> {
    known.verdicts.iter().find_map(|(judgement, words)| {
        Some((*judgement, text.strip_prefix(words)?.strip_prefix(' ')?))
    })
}

/// Cuts out a verdict and its sentences. Programs join a move's comments, so a person's words may
/// stand on both sides.
fn take_our_verdict(
    text: &mut String,
    san: &str,
    known: &KnownMarks,
) -> Option<(Judgement, String)> {
    let (start, (judgement, words)) = word_starts(text).rev().find_map(|at| {
        Some((at, verdict_at(&text[at..], known).filter(|it| !is_personal(first_sentence(it.1)))?))
    })?;
    let length = note_length(words, san, judgement);
    let (end, words) = (text.len() - words.len() + length, words[..length].to_owned());
    text.replace_range(start..end, "");
    Some((judgement, words))
}

/// How much of the `words` after a verdict is ours: one sentence, and for a fault its punishment and
/// one objection. A review writes no more than this, so that the next one leaves none of it behind.
pub(super) fn note_length(words: &str, san: &str, judgement: Judgement) -> usize {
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

/// Cuts out `(0.32 → -1.5) Blunder. Nf3 was best.`
fn take_lichess_verdict(text: &mut String) -> bool {
    let found = word_starts(text).find_map(|at| {
        let rest = LICHESS_VERDICTS.iter().find_map(|it| text[at..].strip_prefix(it))?;
        let (_, rest) = rest.strip_prefix(' ')?.split_once(' ')?;
        let end = text.len() - rest.strip_prefix("was best.")?.len();
        let scores = text[..at].strip_suffix(") ").and_then(|before| before.rsplit_once('('));
        let scores = scores.filter(|(_, inside)| inside.contains('→'));
        Some(scores.map_or(at, |(before, _)| before.len())..end)
    });
    found.map(|range| text.replace_range(range, "")).is_some()
}

/// In SAN, a move has a rank's digit unless it is castling.
fn starts_with_move(text: &str) -> bool {
    let word = text.split(' ').next().unwrap_or_default();
    word.starts_with("O-O") || word.contains(|it: char| it.is_ascii_digit())
}

fn word_starts(text: &str) -> impl DoubleEndedIterator<Item = usize> {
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

fn score(node: Node<'_>) -> Option<Eval> {
    node.comments().find_map(Comment::eval)
}

/// Whether the game's scores would explain a program's mark on this move.
fn lost_by_old_scores(node: Node<'_>, mover: Color) -> bool {
    let Some(after) = score(node) else { return false };
    let side = if mover == Color::White { 1 } else { -1 };
    match (node.parent().and_then(score), after) {
        (Some(Eval::Centipawns(before)), Eval::Centipawns(after)) => {
            side * (before - after) >= LEAST_FAULT_CP
        }
        _ => true,
    }
}

/// The moves of a variation that has no branch, and no note before its last move.
fn bare_line(first: Node<'_>) -> Option<Vec<Node<'_>>> {
    let line = Vec::from_iter(successors(Some(first), |node| node.children().next()));
    let is_bare = |node: &Node<'_>| {
        node.children().nth(1).is_none()
            && node.glyphs().next().is_none()
            && node.comments_before().next().is_none()
            && (node.children().next().is_none() || node.comments().next().is_none())
    };
    line.iter().all(is_bare).then_some(line)
}

/// Whether it is our line, to which nobody has added.
fn is_labelled(first: Node<'_>, known: &KnownMarks) -> bool {
    let last = bare_line(first).and_then(|mut line| line.pop());
    let mut labels = known.line_labels.iter();
    last.is_some_and(|last| labels.any(|label| last.comments().map(Comment::text).eq([label])))
}

/// The first version put its line last, and mostly named the first move in its `words`.
fn unlabelled_line(node: Node<'_>, before: &Position, words: &str) -> Option<NodeId> {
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

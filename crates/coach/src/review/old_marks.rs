//! Taking an earlier review out of a game, ours or another program's, and leaving what people wrote.

use kibitzer_rules::pgn::{Comment, Eval, Glyph, Node, Place, Record};
use kibitzer_rules::{Color, Refusal};

use super::notes::{has_notes, without_notes};
use super::old_notes::{
    is_labelled, take_book_mark, take_earlier_marks, take_our_verdict, take_story, unlabelled_line,
    verdict_at, word_starts,
};
use crate::judgement::Judgement;

pub(super) const REVIEWER: (&str, &str) = ("Reviewer", "Kibitzer");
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

/// Who reviewed a game last.
#[derive(Clone, Copy, PartialEq)]
enum Reviewer {
    Kibitzer,
    /// With notes of version 2.
    SecondVersion,
    /// It left old scores and glyphs in place, and did not label its lines.
    FirstVersion,
    Other,
}

impl Reviewer {
    /// Some programs drop the tags that they do not know, so there are two signs of each.
    fn of(record: &Record) -> Self {
        let mut variations = record.mainline().flat_map(Node::variations);
        if has_notes(record) {
            Self::Kibitzer
        } else if record.tag(REVIEWER.0) == Some(REVIEWER.1) || variations.any(is_labelled) {
            Self::SecondVersion
        } else if record.tag("Annotator") == Some(REVIEWER.1)
            || record.tag("WhiteAccuracy").or(record.tag("BlackAccuracy")).is_some()
        {
            Self::FirstVersion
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
    let reviewer = Reviewer::of(reviewed);
    let reviewed = &without_notes(reviewed)?;
    let has_foreign_scores = match reviewer {
        Reviewer::Kibitzer | Reviewer::SecondVersion => false,
        // Its words have no score of their own where it found one.
        Reviewer::FirstVersion => reviewed.mainline().any(|node| {
            let mut comments = node.comments();
            comments.any(|it| it.eval().is_none() && verdict_at(it.text()).is_some())
                && score(node).is_some()
        }),
        Reviewer::Other => true,
    };

    let mut record = reviewed.clone();
    let root = reviewed.root();
    let mut opening = Vec::from_iter(root.comments().map(|it| it.without(&SCORE_COMMANDS)));
    if reviewer == Reviewer::SecondVersion {
        opening.iter_mut().for_each(take_story);
    }
    record.set_comments(root.id(), Place::After, &opening)?;
    for (position, node) in reviewed.turns() {
        let san = node.mv().map(|mv| position.san(mv)).unwrap_or_default();
        let removed = strip_comments(&mut record, node, &san, reviewer)?;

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
            removed.ours.filter(|it| reviewer == Reviewer::FirstVersion && it.0.is_fault());
        let unlabelled = unlabelled.and_then(|(_, words)| unlabelled_line(node, &position, &words));
        let labelled = node.variations().filter(|&first| is_labelled(first)).map(Node::id);
        labelled.chain(unlabelled).try_for_each(|first| record.remove(first))?;
    }
    Ok(record)
}

fn strip_comments(
    record: &mut Record,
    node: Node<'_>,
    san: &str,
    reviewer: Reviewer,
) -> Result<Removed, Refusal> {
    let (mut removed, has_score) = (Removed::default(), score(node).is_some());
    let later = node.variations().map(|first| (first, Place::AfterVariation));
    let places = Vec::from_iter([(node, Place::After)].into_iter().chain(later));
    // Ours was added last, and a person may have begun a note with the same word.
    for (owner, place) in places.into_iter().rev() {
        let mut texts = Vec::new();
        for comment in Vec::from_iter(owner.comments_at(place)).into_iter().rev() {
            let mut text = comment.without(&SCORE_COMMANDS);
            if text.contains('→')
                || matches!(reviewer, Reviewer::FirstVersion | Reviewer::Other) && has_score
            {
                removed.has_lichess_verdict |= take_lichess_verdict(&mut text);
            }
            if removed.ours.is_none() && may_be_ours(comment, has_score, san, reviewer) {
                take_book_mark(&mut text);
                removed.ours = take_our_verdict(&mut text, san);
            }
            if reviewer == Reviewer::SecondVersion {
                removed.displaced.splice(0..0, take_earlier_marks(&mut text));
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
        Reviewer::SecondVersion => has_score,
        Reviewer::FirstVersion => has_score || move_has_score,
        Reviewer::Kibitzer | Reviewer::Other => false,
    }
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

//! A review as PGN: glyphs, comments, evaluations and the better lines.

use std::ops::RangeInclusive;

use kibitzer_engine::Eval;
use kibitzer_locales::{COACH, message};
use kibitzer_rules::pgn::{Glyph, NodeId, Record};
use kibitzer_rules::{Refusal, RefusalCode, opening_name};

use super::Review;
use super::notes::signed;
use super::old_marks::{self, REVIEWER};
use crate::explain::Explanation;
use crate::facts::Topic;
use crate::judgement::Judgement;
use crate::line::later;

/// The glyphs from `!` to `?!`, which judge a move.
const JUDGING_GLYPHS: RangeInclusive<u8> = 1..=6;

impl Review {
    /// The reviewed game with the review written into it, in place of the scores and verdicts of
    /// any earlier review. A person's own comments, glyphs and variations stay; where the review
    /// judges a move otherwise, a comment tells their glyph.
    ///
    /// It is refused for another game than the one reviewed, or past PGN's limits.
    pub fn annotate(&self, reviewed: &Record) -> Result<Record, Refusal> {
        let turns = reviewed.turns().filter_map(|(at, node)| Some((at.fen(), at.uci(node.mv()?))));
        if !turns.eq(self.moves.iter().map(|it| (it.fen.clone(), it.uci.clone()))) {
            return Err(Refusal::new(
                RefusalCode::InvalidInput,
                message!(COACH, "review-other-game"),
            ));
        }
        if self.moves.is_empty() {
            return Ok(reviewed.clone());
        }
        let mut record = old_marks::without(reviewed)?;
        if record.tag("Annotator").is_none() {
            record.set_tag("Annotator", "Kibitzer")?;
        }
        for (tag, accuracy) in
            [("WhiteAccuracy", self.accuracy.white), ("BlackAccuracy", self.accuracy.black)]
        {
            match accuracy {
                Some(percent) => record.set_tag(tag, &format!("{percent:.1}"))?,
                None => record.remove_tag(tag)?,
            }
        }
        record.set_tag(REVIEWER.0, REVIEWER.1)?;
        if !self.story.is_empty() {
            let story = message!(COACH, "mark-story", story = self.story_text());
            record.add_comment(reviewed.root().id(), &signed(&story, &[]))?;
        }
        let played = reviewed.mainline().filter(|node| node.mv().is_some());
        for (place, (node, explanation)) in played.zip(&self.moves).enumerate() {
            let glyphs = judge(&mut record, node.id(), explanation.judgement)?;
            let earlier = glyphs.iter().skip(1).filter_map(|glyph| glyph.sign());
            let sentences = (prose(explanation, self.turning_points.contains(&place)).into_iter())
                .chain(book_mark(&self.moves[..=place], self.left_book == Some(place)))
                .chain(earlier.map(|sign| message!(COACH, "mark-earlier", sign)));
            let note = Some(Vec::from_iter(sentences).join(" ")).filter(|it| !it.is_empty());
            let parts =
                eval_command(explanation).into_iter().chain(note.map(|it| signed(&it, &glyphs)));
            record.add_comment(node.id(), &Vec::from_iter(parts).join(" "))?;
            if let Some(parent) = node.parent().filter(|_| explanation.judgement.is_fault()) {
                add_better_line(&mut record, parent.id(), explanation)?;
            }
        }
        Ok(record)
    }
}

/// A move has one verdict. This returns ours, if there is one, and then those that it has replaced.
fn judge(record: &mut Record, id: NodeId, judgement: Judgement) -> Result<Vec<Glyph>, Refusal> {
    let Some(verdict) = glyph(judgement) else { return Ok(Vec::new()) };
    let (earlier, others): (Vec<_>, Vec<_>) =
        record.node(id).glyphs().partition(|glyph| JUDGING_GLYPHS.contains(&glyph.0));
    record.set_glyphs(id, &[vec![verdict], others].concat())?;
    Ok([vec![verdict], earlier].concat())
}

fn glyph(judgement: Judgement) -> Option<Glyph> {
    JUDGING_GLYPHS.map(Glyph).find(|glyph| glyph.sign() == Some(judgement.sign()))
}

/// Of the position after the move, as lichess writes it.
fn eval_command(explanation: &Explanation) -> Option<String> {
    match later(explanation.eval, explanation.color) {
        Eval::Mate { moves: 0, .. } => None,
        eval => Some(format!("[%eval {}]", eval.to_string().trim_start_matches('+'))),
    }
}

fn prose(explanation: &Explanation, is_turning_point: bool) -> Option<String> {
    let Explanation { judgement, summary, reasons, .. } = explanation;
    let verdict = glyph(*judgement).map(|_| verdict(*judgement, is_turning_point))?;

    let mut main = reasons.iter().filter(|reason| reason.kind.is_objection());
    let second =
        main.find(|reason| reason.kind != reasons[0].kind).filter(|_| judgement.is_fault());
    let second = second.filter(|reason| !summary.contains(&reason.text));
    let second = second.map_or(String::new(), |reason| format!(" {}", reason.text));
    Some(format!("{verdict} {summary}{second}"))
}

fn verdict(judgement: Judgement, is_turning_point: bool) -> String {
    let judgement = format!("{judgement:?}").to_lowercase();
    if is_turning_point {
        message!(COACH, "mark-turning-point", judgement)
    } else {
        message!(COACH, "mark-verdict", judgement)
    }
}

/// For the last of `moves`. The opening is named where its name changes, and a fault is not called
/// a book move even if it has a name.
fn book_mark(moves: &[Explanation], leaves_book: bool) -> Option<String> {
    let (it, earlier) = moves.split_last()?;
    let mut named =
        earlier.iter().rev().filter(|it| !it.is_fault).filter_map(|it| it.book.as_ref());
    match it.book.as_ref().filter(|_| !it.is_fault) {
        None => leaves_book.then(|| message!(COACH, "mark-left-book")),
        Some(book) if named.next() == Some(book) => Some(message!(COACH, "mark-book")),
        Some(book) => {
            let opening = format!("{} {}", book.eco, opening_name(&book.name));
            Some(message!(COACH, "mark-opening", opening))
        }
    }
}

/// Unless a variation of the game's own starts with the better move.
fn add_better_line(record: &mut Record, from: NodeId, of: &Explanation) -> Result<(), Refusal> {
    let better = of.reasons.iter().find(|reason| reason.kind == Topic::BetterMove);
    let (mut at, mut position) = (from, record.position(from));
    for san in better.iter().flat_map(|reason| &reason.line) {
        let mv = position.parse_move(san)?;
        if record.node(at).children().any(|child| child.mv() == Some(mv)) {
            break;
        }
        at = record.add_move(at, mv)?;
        position.play(mv);
    }
    let label = signed(&message!(COACH, "mark-line"), &[]);
    if at == from { Ok(()) } else { record.add_comment(at, &label) }
}

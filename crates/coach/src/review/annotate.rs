//! A review as PGN: glyphs, comments, evaluations and the better lines.

use kibitzer_engine::Eval;
use kibitzer_locales::{COACH, message};
use kibitzer_rules::pgn::{Glyph, NodeId, Place, Record};
use kibitzer_rules::{Refusal, RefusalCode};

use super::book_marks::{book_mark, story_comment};
use super::marks::{self, JUDGING_GLYPHS, REVIEWER};
use super::{Review, old_marks};
use crate::explain::Explanation;
use crate::facts::Topic;
use crate::judgement::Judgement;
use crate::line::later;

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
            record.add_comment(reviewed.root().id(), &story_comment(&self.story_text()))?;
        }
        let played = reviewed.mainline().filter(|node| node.mv().is_some());
        for (place, (node, explanation)) in played.zip(&self.moves).enumerate() {
            if let Some(glyph) = glyph(explanation.judgement) {
                judge(&mut record, node.id(), glyph)?;
            }
            let prose = prose(explanation, self.turning_points.contains(&place));
            let parts = eval_command(explanation)
                .into_iter()
                .chain(prose)
                .chain(book_mark(&self.moves[..=place], self.left_book == Some(place)));
            record.add_comment(node.id(), &Vec::from_iter(parts).join(" "))?;
            if let Some(parent) = node.parent().filter(|_| explanation.judgement.is_fault()) {
                add_better_line(&mut record, parent.id(), explanation)?;
            }
        }
        Ok(record)
    }
}

/// A move has one verdict, so those that it had go into words, from which a later review restores
/// them.
fn judge(record: &mut Record, id: NodeId, verdict: Glyph) -> Result<(), Refusal> {
    let (earlier, others): (Vec<_>, Vec<_>) =
        record.node(id).glyphs().partition(|glyph| JUDGING_GLYPHS.contains(&glyph.0));
    for sign in earlier.iter().filter_map(|glyph| glyph.sign()) {
        record.add_comment(id, &marks::earlier_mark(sign))?;
    }
    record.set_glyphs(id, &[vec![verdict], others].concat())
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
    let verdict = glyph(*judgement).map(|_| marks::verdict(*judgement, is_turning_point))?;

    let mut main = reasons.iter().filter(|reason| reason.kind.is_objection());
    let second =
        main.find(|reason| reason.kind != reasons[0].kind).filter(|_| judgement.is_fault());
    let second = second.filter(|reason| !summary.contains(&reason.text));
    let second = second.map_or(String::new(), |reason| format!(" {}", reason.text));
    let words = format!("{summary}{second}");
    let length = old_marks::note_length(&words, &explanation.san, *judgement);
    Some(format!("{verdict} {}", &words[..length]))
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
    if at == from { Ok(()) } else { record.set_comment(at, Place::After, &marks::line_label()) }
}

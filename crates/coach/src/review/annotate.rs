//! A review as PGN: glyphs, comments, evaluations and the better lines.

use kibitzer_engine::Eval;
use kibitzer_rules::pgn::{Glyph, NodeId, Record};
use kibitzer_rules::{Refusal, RefusalCode};

use super::Review;
use crate::explain::Explanation;
use crate::judgement::Judgement;
use crate::line::later;
use crate::statement::Topic;

/// The glyphs from `!` to `?!`, which judge a move.
const JUDGING_GLYPHS: std::ops::RangeInclusive<u8> = 1..=6;

impl Review {
    /// The reviewed game with the review written into it. What it had stays: a move that already
    /// has a glyph or an `[%eval]` gets no second one, and one that was reviewed before is left alone.
    ///
    /// It is refused for another game than the one reviewed, or past PGN's limits.
    pub fn annotate(&self, reviewed: &Record) -> Result<Record, Refusal> {
        let turns = reviewed.turns().filter_map(|(at, node)| Some((at.fen(), at.uci(node.mv()?))));
        if !turns.eq(self.moves.iter().map(|it| (it.fen.clone(), it.uci.clone()))) {
            return Err(Refusal::new(RefusalCode::InvalidInput, "This review is of another game."));
        }
        let mut record = reviewed.clone();
        if record.tag("Annotator").is_none() {
            record.set_tag("Annotator", "Kibitzer")?;
        }
        for (tag, accuracy) in
            [("WhiteAccuracy", self.accuracy.white), ("BlackAccuracy", self.accuracy.black)]
        {
            accuracy.map(|percent| record.set_tag(tag, &format!("{percent:.1}"))).transpose()?;
        }
        let was_reviewed =
            reviewed.tag("WhiteAccuracy").or(reviewed.tag("BlackAccuracy")).is_some();
        let played = reviewed.mainline().filter(|node| node.mv().is_some());
        for (place, (node, explanation)) in played.zip(&self.moves).enumerate() {
            let has_eval = node.comments().any(|comment| comment.eval().is_some());
            if has_eval && was_reviewed {
                continue;
            }
            let is_judged = node.glyphs().any(|glyph| JUDGING_GLYPHS.contains(&glyph.0));
            if let Some(glyph) = glyph(explanation.judgement).filter(|_| !is_judged) {
                record.add_glyph(node.id(), glyph)?;
            }
            let eval = eval_command(explanation).filter(|_| !has_eval);
            let prose = prose(explanation, self.turning_points.contains(&place));
            let is_new = |prose: &String| node.comments().all(|it| !it.prose().contains(prose));
            let comment = Vec::from_iter(eval.into_iter().chain(prose.filter(is_new))).join(" ");
            record.add_comment(node.id(), &comment)?;
            if let Some(parent) = node.parent().filter(|_| explanation.judgement.is_fault()) {
                add_better_line(&mut record, parent.id(), explanation)?;
            }
        }
        Ok(record)
    }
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
    let turn = if is_turning_point { ", and a turning point" } else { "" };

    let mut main = reasons.iter().filter(|reason| reason.kind.is_objection());
    let second =
        main.find(|reason| reason.kind != reasons[0].kind).filter(|_| judgement.is_fault());
    let second = second.map_or(String::new(), |reason| format!(" {}", reason.text));
    (!judgement.sign().is_empty()).then(|| format!("{judgement}{turn}. {summary}{second}"))
}

fn add_better_line(record: &mut Record, mut at: NodeId, of: &Explanation) -> Result<(), Refusal> {
    let better = of.reasons.iter().filter(|reason| reason.kind == Topic::BetterMove);
    for san in better.flat_map(|reason| &reason.line) {
        at = record.add_move(at, record.position(at).parse_move(san)?)?;
    }
    Ok(())
}

//! The sentence that a point makes.

use super::advice::{danger, plan, survey};
use super::castling::{alternative, castling};
use super::clauses::{Subject, clause, merit_clause};
use super::message::say;
use crate::facts::{Appraisal, Fact, Merit, NotatedMove};
use crate::select::{Frame, Point, Reasons};

pub fn sentence(point: &Point) -> String {
    match &point.fact {
        Fact::Win(_) | Fact::Motif(_) | Fact::Merit(_) | Fact::Weakness(_) => {
            framed(point).expect("a fact about a move comes with its line")
        }
        Fact::Appraisal(fact) => appraisal(fact, &point.frame),
        Fact::Danger(fact) => danger(fact),
        Fact::Survey(fact) => survey(fact),
        Fact::Plan(fact) => plan(fact),
        Fact::Castling(fact) => castling(fact),
    }
}

/// The first reason, with the second in the same sentence if one was chosen.
pub fn summary(Reasons { ordered, second, .. }: &Reasons) -> String {
    let lead = &ordered[0];
    let (Fact::Merit(first), Some(second), Some(step)) = (&lead.fact, second, lead.step()) else {
        return sentence(lead);
    };
    let length = if is_long(first) || is_long(second) { "long" } else { "short" };
    say("move-two-merits")
        .with("first", merit_clause(first, &step.into(), Subject::Move))
        .with("second", merit_clause(second, &step.into(), Subject::Same))
        .with("length", length)
        .text()
}

/// Whether its clause has parts of its own, so that a bare "and" beside it would be ambiguous.
fn is_long(merit: &Merit) -> bool {
    match merit {
        Merit::Castles { shelter } => shelter.len() <= 1,
        Merit::Controls { squares } => squares.len() > 1,
        Merit::Frees { pieces } => pieces.len() > 1,
        _ => merit.has_aside(),
    }
}

fn framed(point: &Point) -> Option<String> {
    let (line, step) = (&point.excerpt.as_ref()?.line, point.step()?);
    let (mv, first) = (NotatedMove::from(step), NotatedMove::from(line.first()));
    let (message, subject) = match &point.frame {
        Frame::Plain => (say("move-plain"), Subject::Move),
        Frame::Continued => (say("move-plain"), Subject::OpeningPronoun),
        Frame::Also => (say("move-plain"), Subject::Also),
        Frame::Later => (say("move-later"), Subject::Move),
        Frame::Allowed => (say("move-allowed").mv("played", &first), Subject::Relative),
        Frame::AllowedAfterTrade => {
            (say("move-allowed-after-trade").mv("played", &first), Subject::Move)
        }
        Frame::AllowedMate => (say("move-allowed-mate").mv("played", &first), Subject::Relative),
        Frame::MetBy => (say("move-met-by").mv("played", &first), Subject::Relative),
        Frame::Missed { played } => (say("move-missed").mv("played", played), Subject::Relative),
        Frame::MissedMate { played } => {
            (say("move-missed-mate").mv("played", played), Subject::Relative)
        }
        Frame::Better => (say("move-better"), Subject::Pronoun),
        Frame::Preferred => (say("move-preferred"), Subject::Pronoun),
        Frame::Hinted => (say("move-hinted"), Subject::Pronoun),
        &Frame::Alternative { eval, against } => {
            let message = say("castle-better-alternative");
            (alternative(message, step.is_castling(), eval, against), Subject::Pronoun)
        }
    };
    Some(message.mv("move", &mv).with("clause", clause(&point.fact, &mv, subject)?).text())
}

fn appraisal(fact: &Appraisal, frame: &Frame) -> String {
    use Appraisal::*;
    let message = match fact {
        Standing { r#move, only, state, color } => {
            let message = say("move-standing").mv("move", r#move).key("state", state);
            let message = match only {
                Some(only) => message.key("only", only),
                None => message.with("only", "no"),
            };
            color.iter().fold(message, |message, &color| message.with("color", color))
        }
        Sacrifice { r#move, points, pieces } => {
            say("move-sacrifice").mv("move", r#move).material(*points, pieces.as_ref())
        }
        Concedes { color, points, pieces } => {
            say("move-concedes").with("color", *color).material(*points, pieces.as_ref())
        }
        BetterMove { r#move } if *frame == Frame::Better => {
            say("move-better-unexplained").mv("move", r#move)
        }
        BetterMove { r#move } => say("move-preferred-unexplained").mv("move", r#move),
        BestMove { r#move } => say("move-hinted-unexplained").mv("move", r#move),
        PieceToMove { piece } => say("hint-piece").piece(*piece),
        TestingReply { r#move, depth } => {
            say("castle-testing-reply").mv("move", r#move).with("depth", *depth)
        }
        Alternative { r#move, castles, eval, against } => {
            alternative(say("castle-alternative").mv("move", r#move), *castles, *eval, *against)
        }
    };
    message.text()
}

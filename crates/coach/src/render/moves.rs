//! The sentence that a point makes.

use kibitzer_locales::sentences;
use kibitzer_rules::shown;

use super::advice::{danger, plan, survey};
use super::castling::{alternative, castling};
use super::clauses::action;
use super::habits::habit;
use super::message::say;
use super::narrative::{narrative, theory};
use super::themes::theme;
use super::weaknesses;
use crate::facts::{Appraisal, Fact, NotatedMove, Topic};
use crate::select::{Frame, Point, Reasons};

/// A sentence names the moves that lead up to its own, unless they are more than this.
const MOST_LEADING_MOVES: usize = 5;
/// The commonest sentences have so many forms, which take turns from move to move.
const WORDINGS: u32 = 2;

pub fn sentence(point: &Point) -> String {
    match &point.fact {
        Fact::Win(_)
        | Fact::Motif(_)
        | Fact::Merit(_)
        | Fact::Oversight(_)
        | Fact::Pressure(_)
        | Fact::Endgame(_)
        | Fact::Remedy(_) => framed(point).expect("a fact about a move comes with its line"),
        Fact::Theme(fact) => {
            theme(fact, &point.step().expect("a theme comes with its line").into())
        }
        Fact::Theory(fact) => {
            theory(fact, &point.step().expect("a book move comes with its line").into())
        }
        Fact::Narrative(fact) => narrative(fact),
        Fact::Weakness(fact) => {
            let step = point.step().expect("a fact about a move comes with its line");
            weaknesses::sentence(fact, &step.into(), point.topic == Topic::Weakness)
        }
        Fact::Appraisal(fact) => appraisal(fact, &point.frame),
        Fact::Habit(fact) => habit(fact, &point.frame),
        Fact::Danger(fact) => danger(fact),
        Fact::Survey(fact) => survey(fact),
        Fact::Plan(fact) => plan(fact),
        Fact::Castling(fact) => castling(fact),
    }
}

pub fn summary(Reasons { ordered, summarised, .. }: &Reasons) -> String {
    sentences(ordered[..*summarised].iter().map(sentence))
}

fn framed(point: &Point) -> Option<String> {
    let (excerpt, step) = (point.excerpt.as_ref()?, point.step()?);
    let (message, first) = (action(&point.fact)?, NotatedMove::from(excerpt.line.first()));
    let subject = |subject: &str| message.clone().with("subject", subject);
    let after = |from: usize| {
        subject("after").with("before", shown(&excerpt.line.san(excerpt.ply)[from..].join(" ")))
    };
    let message = match &point.frame {
        Frame::Plain => subject("move"),
        Frame::Continued => subject("it"),
        Frame::Also => subject("also"),
        Frame::Later if (2..MOST_LEADING_MOVES + 2).contains(&excerpt.ply) => {
            after(excerpt.ply % 2)
        }
        Frame::Later => subject("later"),
        Frame::If => subject("if").mv("before", &excerpt.line.step(excerpt.ply - 1)?.into()),
        Frame::Allowed => subject("allowed").mv("played", &first),
        Frame::AfterPlayed => after(0),
        Frame::AllowedMate => say("move-allowed-mate").mv("played", &first),
        Frame::Then => subject("then"),
        Frame::Missed { played } => subject("missed").mv("played", played),
        Frame::MissedMate { played } => say("move-missed-mate").mv("played", played),
        Frame::Better => subject("better"),
        Frame::Preferred => subject("preferred"),
        Frame::Hinted => subject("hinted"),
        &Frame::Alternative { eval, against } => {
            alternative(subject("alternative"), step.is_castling(), eval, against)
        }
    };
    let wording = excerpt.line.start().fullmove_number() % WORDINGS;
    Some(message.mv("move", &step.into()).with("wording", wording).text())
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
        Concedes { color, points, pieces } => {
            say("move-concedes").with("color", *color).material(*points, pieces.as_ref())
        }
        BetterMove { r#move } if *frame == Frame::Better => {
            say("move-better-unexplained").mv("move", r#move)
        }
        BetterMove { r#move } => say("move-preferred-unexplained").mv("move", r#move),
        Unexplained { r#move, line, .. } if line.is_empty() => {
            say("fault-unexplained-ending").mv("move", r#move)
        }
        Unexplained { r#move, line, partly } => say("fault-unexplained")
            .mv("move", r#move)
            .with("line", shown(&Vec::from_iter(line.iter().map(NotatedMove::san)).join(" ")))
            .key("partly", partly),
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

//! The reasons for a verdict on castling: the reply, the alternatives, and the effect.

use super::point::{Frame, Point};
use crate::board::king;
use crate::detect::castling::Weighing;
use crate::detect::gist::Gist;
use crate::facts::{Appraisal, CastlingFact, Topic};
use crate::line::Line;

/// How much is shown of castling's line, and of an alternative's, where nothing is won in it.
const REPLY_PLIES: usize = 6;
const ALTERNATIVE_PLIES: usize = 4;

pub fn points(weighing: &Weighing) -> Vec<Point> {
    let Weighing { castling, alternatives, .. } = weighing;
    let others = alternatives.iter().map(|(line, gist)| alternative(castling, line, gist.clone()));
    reply(weighing).into_iter().chain(others).chain([effect(weighing)]).collect()
}

fn reply(Weighing { castling, loss, .. }: &Weighing) -> Option<Point> {
    let reply = castling.step(1)?;
    let (point, plies) = match loss {
        Some(loss) => (Point::new(loss.win()).framed(Frame::Allowed), loss.plies),
        None => {
            let fact = Appraisal::TestingReply { r#move: reply.into(), depth: castling.depth };
            (Point::new(fact), REPLY_PLIES)
        }
    };
    Some(point.about(Topic::Refutation).along(castling, 1, plies).marking([reply.to()]))
}

fn alternative(castling: &Line, other: &Line, gist: Option<Gist>) -> Point {
    let (step, eval, against) = (other.first(), other.eval, castling.eval);
    let (point, plies) = match gist.filter(|_| other.score() > castling.score()) {
        Some((fact, plies)) => {
            (Point::new(fact).framed(Frame::Alternative { eval, against }), plies)
        }
        None => {
            let castles = step.is_castling();
            let fact = Appraisal::Alternative { r#move: step.into(), castles, eval, against };
            (Point::new(fact), ALTERNATIVE_PLIES)
        }
    };
    point.about(Topic::Evaluation).along(other, 0, plies).marking([step.to()])
}

fn effect(&Weighing { castling, shelter, lines, scope, .. }: &Weighing) -> Point {
    let (after, us) = (castling.first().after, castling.first().color());
    let point = Point::new(CastlingFact::CastlingEffect { shelter, lines, scope });
    point.along(castling, 0, 1).marking(king::shelter(after, us) | king::besiegers(after, us))
}

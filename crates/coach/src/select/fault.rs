//! Choosing the one reason why a move is a fault.

use std::cmp::Reverse;

use kibitzer_engine::Eval;
use kibitzer_rules::Color;

use super::point::{Frame, Point};
use super::story::Story;
use crate::detect::contrast::{Contrast, Evidence, Rank, Reason};
use crate::detect::faults::candidates;
use crate::detect::prober::Prober;
use crate::facts::{Appraisal, Cause, Fact, Topic};
use crate::judgement::{chances_lost, winning_chances};

/// A reason must account for this part of the lost chances.
const LEAST_SHARE: f64 = 0.35;
const SHOWN_PLIES: usize = 6;

/// The cause of a fault, and the points that tell it.
pub struct Diagnosis {
    pub cause: Cause,
    /// The error, the punishment and the better move. There are none if it is unexplained.
    pub points: Vec<Point>,
}

impl Diagnosis {
    pub fn of(story: &Story, prober: &Prober) -> Option<Self> {
        let findings = story.findings;
        let better = findings.better().filter(|_| story.judgement.is_fault())?;
        let missed = story.better_wins();
        let contrast = &Contrast {
            findings,
            history: findings.history,
            played: &findings.played,
            better,
            loss: story.loss.as_ref(),
            missed: missed.as_ref(),
            prober,
        };
        let large = candidates(contrast).into_iter().filter(|it| is_large_enough(it, contrast));
        Some(match large.min_by_key(|reason| (reason.rank, Reverse(reason.size))) {
            Some(reason) => Self { cause: reason.cause, points: points(reason, contrast) },
            None => Self { cause: Cause::Unexplained, points: Vec::new() },
        })
    }
}

/// Whether the move would win back enough of its lost chances, if it were spared this.
fn is_large_enough(reason: &Reason, contrast: &Contrast) -> bool {
    let (mover, best, played) = (contrast.mover(), contrast.better.eval, contrast.played.eval);
    let shifted = |eval: Eval, by: i32| {
        let centipawns = eval.centipawns_for(mover).clamp(-1000, 1000) + by;
        winning_chances(Eval::Centipawns(centipawns), Color::White)
    };
    let regained = shifted(played, reason.size) - shifted(played, 0);
    let given_up = shifted(best, 0) - shifted(best, -reason.size);
    reason.rank <= Rank::Result
        || regained.max(given_up) >= LEAST_SHARE * chances_lost(best, played, mover)
}

fn points(reason: Reason, contrast: &Contrast) -> Vec<Point> {
    let (played, better) = (contrast.played.first(), contrast.better);
    let is_better = |it: &Evidence| it.line.moves[0] != played.mv;
    let names_better = is_better(&reason.error);
    let remedy = reason.remedy.or_else(|| {
        let fact = Appraisal::BetterMove { r#move: better.first().into() };
        (!names_better).then(|| Evidence::new(fact, better, 0, SHOWN_PLIES))
    });
    let all = [reason.error].into_iter().chain(reason.punishment).chain(remedy).enumerate();
    let point = |(place, evidence): (usize, Evidence)| {
        let frame = match (is_better(&evidence), evidence.ply, &evidence.fact) {
            (true, 0, _) if place == 0 => Frame::Missed { played: played.into() },
            (true, 0, _) => Frame::Better,
            (false, 0, _) => Frame::Plain,
            (false, 1, Fact::Win(_)) => Frame::Allowed,
            (false, 1, _) => Frame::MetBy,
            _ => Frame::Later,
        };
        let topic = if is_better(&evidence) { Topic::BetterMove } else { Topic::Refutation };
        let Evidence { fact, line, ply, plies, squares } = evidence;
        Point::new(fact).about(topic).framed(frame).along(&line, ply, plies).marking(squares)
    };
    all.map(point).collect()
}

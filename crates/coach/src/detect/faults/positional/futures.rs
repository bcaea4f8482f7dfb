//! Where the two lines end up differently, and which of the two moves is the unusual one.

use kibitzer_engine::{Breakdown, Term};

use crate::detect::contrast::Contrast;
use crate::detect::faults::forcing::balance;
use crate::facts::Cause;
use crate::line::Line;

/// The evaluation's terms are averaged over the positions after so many plies.
const SAMPLED_PLIES: [usize; 4] = [3, 4, 6, 8];
/// An idea counts for this much, in percent, if the two lines do not differ in its terms. Each
/// centipawn by which they do adds a percent, within these bounds.
const NEUTRAL_PERCENT: i32 = 80;
const LEAST_PERCENT: i32 = 55;
const MOST_PERCENT: i32 = 130;
/// The side that the searches do not blame still counts for this much.
const UNBLAMED_PERCENT: i32 = 60;

pub struct Futures {
    /// How much more the mover has of each term after the better move, in centipawns.
    terms: Vec<(Term, i32)>,
    /// The same of material, in points.
    pub points: i32,
    /// How much of the loss any ordinary move would have made too, because only the better one
    /// gains it.
    pub missed_percent: i32,
}

impl Futures {
    pub fn of(contrast: &Contrast) -> Self {
        let us = contrast.mover();
        let sampled = |line: &Line| {
            SAMPLED_PLIES.map(|ply| Breakdown::of(&line.positions[ply.min(line.moves.len())]))
        };
        let (played, better) = (sampled(contrast.played), sampled(contrast.better));
        let mean = |all: &[Breakdown], term| {
            all.iter().map(|it| it.get(term, us) - it.get(term, !us)).sum::<i32>()
                / all.len() as i32
        };
        let terms = Term::ALL.iter().map(|&it| (it, mean(&better, it) - mean(&played, it)));
        Self {
            terms: terms.collect(),
            points: balance(contrast.better) - balance(contrast.played),
            missed_percent: missed_percent(contrast),
        }
    }

    /// The `size` of an idea, raised if the lines end up different in its kind, and else lowered.
    pub fn weigh(&self, cause: Cause, size: i32) -> i32 {
        use Cause::*;
        let terms: &[Term] = match cause {
            AllowedAttack | MissedAttack | WeakenedKing | LostCastling => Term::KING_SAFETY,
            PassedPawn => &[Term::PassedPawns],
            WeakPawn => &[Term::PawnStructure, Term::Threats],
            LostCentre | ReleasedTension => &[Term::Centre, Term::Mobility, Term::Placement],
            PieceActivity | OffsidePiece | BadBishop | Development | WeakSquare | KingActivity => {
                &[Term::Mobility, Term::Placement, Term::Outposts, Term::RookFiles]
            }
            _ => return size,
        };
        let found = self.terms.iter().filter(|(term, _)| terms.contains(term));
        let difference: i32 = found.map(|(_, centipawns)| centipawns).sum();
        size * (NEUTRAL_PERCENT + difference).clamp(LEAST_PERCENT, MOST_PERCENT) / 100
    }

    /// The sizes of what the move allows and of what it misses, by how far each is to blame.
    pub fn apportion(&self, allowed: i32, missed: i32) -> [i32; 2] {
        [(allowed, 100 - self.missed_percent), (missed, self.missed_percent)].map(
            |(size, percent)| {
                size * (UNBLAMED_PERCENT + (100 - UNBLAMED_PERCENT) * percent / 100) / 100
            },
        )
    }
}

/// If a third move does as well as the better one, the fault is in the move itself. So it is if
/// even a pass does better than the move.
fn missed_percent(contrast: &Contrast) -> i32 {
    let Contrast { history, played, better, prober, .. } = *contrast;
    let gap = contrast.gap().max(1);
    let kept = |score: i32| 100 * (score - played.score()).clamp(0, gap) / gap;
    let mut others = contrast.position().legal_moves();
    others.retain(|mv| ![played.moves[0], better.moves[0]].contains(mv));
    let third = prober.best_among(history, &others).map_or(50, |line| kept(line.score()));
    let passed = contrast.position().after_pass().and_then(|it| prober.best(&[it]));
    let idle = passed.map_or(0, |line| kept(-line.score()));
    100 - (2 * third / 3 + idle).min(100)
}

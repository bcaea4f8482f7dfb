//! Why a move is a fault when no mate or material explains it.
//!
//! There are three kinds of answer: the move itself gives something up, it allows a strong reply,
//! or it misses a strong move. Each must be a difference between the two lines. Small searches
//! tell how much of the loss each kind can account for, and [`themes`] how far a teacher would
//! trust each idea. Whichever leads, the others are told as its punishment and its remedy.

mod differences;
mod shares;
mod themes;

use self::differences::Finding;
use self::shares::Shares;
use crate::detect::contrast::{Contrast, Evidence, Rank, Reason};
use crate::facts::{Cause, Fact, Merit, Weakness};

/// An idea of less weight adds nothing to another one.
const TELLING_WEIGHT: i32 = 40;
/// An idea of this weight is told even beside one that it has nothing to do with.
const STRONG_WEIGHT: i32 = 64;
/// No idea accounts for more centipawns than this for each point of its weight.
const MOST_CP_PER_WEIGHT: i32 = 4;

pub fn reasons(contrast: &Contrast) -> Vec<Reason> {
    let errors = differences::errors(contrast);
    let (allowed, missed) = (differences::allowed(contrast), differences::missed(contrast));
    let shares = Shares::of(contrast, allowed.is_some());
    let reason = |it: &Finding, share: i32| {
        let size = it.weight * (contrast.gap() + share) / 200;
        let size = size.min(MOST_CP_PER_WEIGHT * it.weight);
        Reason::new(it.cause, Rank::Positional, size, it.evidence[0].clone())
            .punished_by(it.evidence[1..].iter().cloned())
    };
    let reply =
        allowed.iter().filter(|it| it.weight >= TELLING_WEIGHT).flat_map(|it| it.evidence.clone());
    let reply = Vec::from_iter(reply);
    let idea = missed.as_ref().map(|it| it.evidence[0].clone());
    let is_strong = |it: &Option<Finding>| it.as_ref().is_some_and(|it| it.weight >= STRONG_WEIGHT);
    let strong_idea = idea.clone().filter(|_| is_strong(&missed));
    let prevention = differences::prevention(contrast).filter(|_| !reply.is_empty());

    let mut reasons = Vec::new();
    for error in &errors {
        let is_neglect = error.cause == Cause::Development
            || matches!(error.evidence[0].fact, Fact::Weakness(Weakness::KingInCentre { .. }));
        let remedy = is_neglect.then(|| differences::development(contrast)).flatten();
        let remedy = remedy.or(strong_idea.clone()).or(prevention.clone());
        let remedy = remedy.or_else(|| restraint(error, contrast)).or(idea.clone());
        // What is neglected is what the better move does, so the miss is part of the error.
        let share = shares.harm.max(shares.sting).max(if is_neglect { shares.miss } else { 0 });
        let punishment = reply.iter().filter(|it| !is_told(it, error)).cloned();
        reasons.push(reason(error, share).punished_by(punishment).avoided_by(remedy));
    }
    let reply = reply.into_iter().take(usize::from(is_strong(&allowed)));
    let remedy = strong_idea.or(prevention).or(idea);
    reasons.extend(allowed.map(|it| reason(&it, shares.sting).avoided_by(remedy)));
    reasons.extend(missed.map(|it| reason(&it, shares.miss).punished_by(reply)));
    reasons
}

/// Whether the error's own sentence says what the reply does.
fn is_told(reply: &Evidence, error: &Finding) -> bool {
    use Weakness::*;
    match (&error.evidence[0].fact, &reply.fact) {
        (
            Fact::Weakness(BadTrade { .. } | LostBishopPair),
            Fact::Merit(Merit::GoodTrade { .. }),
        ) => true,
        (Fact::Weakness(HelpsRecapture { .. } | ChasesPiece { .. }), Fact::Merit(merit)) => {
            matches!(merit, Merit::Develops { .. } | Merit::Activates { .. })
        }
        (Fact::Weakness(GivesPassedPawn { .. }), Fact::Merit(Merit::MakesPassedPawn)) => true,
        _ => false,
    }
}

/// The better move, where its point is just that it does not make the error.
fn restraint(error: &Finding, contrast: &Contrast) -> Option<Evidence> {
    use Weakness::*;
    let (played, better) = (contrast.played.first(), contrast.better);
    let merit = match error.evidence[0].fact {
        Fact::Weakness(ReleasesTension { piece, .. }) => {
            let stands = [piece.square, played.mv.from()].iter().all(|&square| {
                better.positions[1].board().piece_at(square)
                    == played.before.board().piece_at(square)
            });
            stands.then_some(Merit::KeepsTension)?
        }
        Fact::Weakness(BadTrade { .. } | LostBishopPair | WeakColour { .. }) => {
            let role = played.origin().role;
            let count = |ply: usize| {
                let position = better.positions.get(ply).unwrap_or(better.end());
                position.board().pieces(contrast.mover(), role).len()
            };
            (count(4) == count(0)).then_some(Merit::AvoidsTrade { role })?
        }
        _ => return None,
    };
    Some(Evidence::new(merit, better, 0, differences::SHOWN_PLIES))
}

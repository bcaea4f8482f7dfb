//! What the move itself gives up, which the better move does not.

use std::mem::discriminant;

use kibitzer_rules::{Bitboard, Role};

use super::futures::Futures;
use super::ideas::evidence;
use super::telling::{Idea, Telling};
use super::{LEAST_CP, LEAST_PERCENT, RIVAL_PERCENT, remedy, subject, themes};
use crate::board::activity::{NOTABLE, PASSIVE, activity};
use crate::board::{PlacedPiece, exchange, king, with_turn, x_rays};
use crate::detect::contrast::Contrast;
use crate::detect::merits::Subject;
use crate::detect::weaknesses::drawbacks;
use crate::facts::{Cause, Oversight, Weakness};
use crate::line::Step;

/// In percent: what counts of a weakness that the opponent's moves make no use of.
const UNUSED_PERCENT: i32 = 55;
/// What it adds to the opponent's idea that the move has made way for it, in percent of that.
const OVERSIGHT_PERCENT: i32 = 55;

/// It is left out if it is small beside what the `replies` do.
pub fn gravest(contrast: &Contrast, futures: &Futures, replies: &Telling) -> Option<Idea> {
    let played = &subject(contrast, contrast.played, 0)?;
    let better = &subject(contrast, contrast.better, 0)?;
    let shared = drawbacks(better);
    let is_difference = |weakness: &Weakness| match weakness {
        _ if shared.iter().any(|it| discriminant(it) == discriminant(weakness)) => false,
        Weakness::KingInCentre { .. } => better.step.is_castling(),
        Weakness::NeglectsDevelopment { .. } | Weakness::EarlyQueen { .. } => {
            remedy::development(contrast).is_some()
        }
        Weakness::IdleCheck { .. } => replies.ideas.iter().all(|it| it.evidence.ply > 1),
        _ => true,
    };
    let own = drawbacks(played).into_iter().chain(worse_square(played, better));
    let errors = own.filter(is_difference).filter_map(|weakness| {
        let (cause, size) = themes::of_weakness(&weakness, played)?;
        let is_used = is_exploited(&weakness, played, replies);
        let percent = if is_used == Some(false) { UNUSED_PERCENT } else { 100 };
        let size = futures.weigh(cause, size) * percent / 100;
        // What has nothing to do with the replies must be nearly as large as they are.
        let least = if is_used == Some(true) { LEAST_PERCENT } else { RIVAL_PERCENT };
        let largest = replies.main().map_or(0, |it| it.size);
        (size >= largest * least / 100).then(|| Idea {
            cause,
            size,
            evidence: evidence(weakness, played),
        })
    });
    let oversight = replies.main().and_then(|main| oversight(contrast, played, main));
    errors.chain(oversight).filter(|it| it.size >= LEAST_CP).max_by_key(|it| it.size)
}

/// Both moves are with one piece, and the fault puts it where it does much less.
fn worse_square(played: &Subject, better: &Subject) -> Option<Weakness> {
    let [is, could] = [played, better].map(|it| activity(it.step.after, it.step.mover()));
    (played.step.origin() == better.step.origin()
        && played.step.origin().is_officer()
        && !played.step.is_forcing()
        && !played.step.origin().is_undeveloped(played.step.before)
        && !played.is_taken()
        && !better.is_taken()
        && played.step.mover().targets(played.step.after).all(|it| it.role == Role::Pawn)
        && is <= PASSIVE
        && is + NOTABLE <= could)
        .then_some(Weakness::PassivePiece { role: played.step.mover().role })
}

/// Whether the opponent's next moves make use of it, if it is of a kind that needs that.
fn is_exploited(weakness: &Weakness, played: &Subject, told: &Telling) -> Option<bool> {
    use Weakness::*;
    let mut replies = [1, 3, 5, 7].into_iter().filter_map(|plies| played.next(plies));
    let (us, to) = (played.step.color(), played.step.to());
    let aims_at =
        |reply: Step, squares: Bitboard| ((reply.new_reach() | reply.to()) & squares).any();
    Some(match *weakness {
        WeakShelter { .. } | CastlesIntoDanger | KingInCentre { .. } | LostCastling => {
            let is_break = told.cause == Some(Cause::AllowedPawnBreak);
            is_break
                || replies.any(|reply| {
                    let pins = x_rays(reply.after, !us)
                        .into_iter()
                        .any(|it| it.by == reply.mover() && it.behind.role == Role::King);
                    reply.after.in_check()
                        || king::assailants(reply.after, us).contains(reply.to())
                        || pins
                })
                || *weakness == LostCastling
        }
        OverextendedPawn { .. } => replies.any(|it| aims_at(it, to.into())),
        Hole { square, .. } => replies.any(|it| it.to() == square),
        WeakPawns { color, flaw } => replies.any(|it| aims_at(it, flaw.squares(it.before, color))),
        ExposesKing { .. } | LiftsBlockade { .. } | ChasesPiece { .. } | DesertsKing { .. } => true,
        _ => return None,
    })
}

/// The move gives up its guard of the square on which the opponent's `idea` is carried out.
fn oversight(contrast: &Contrast, played: &Subject, idea: &Idea) -> Option<Idea> {
    let (step, blow) = (played.step, idea.evidence.line.step(idea.evidence.ply)?);
    let (guard, square, us) = (step.origin(), blow.to(), step.color());
    let piece = PlacedPiece::at(step.after, square);
    let guards = |it: Step| it.after.attackers(square, us).len();
    let was_unsafe = with_turn(step.before, !us).is_none_or(|theirs| {
        !theirs.legal_moves().contains(&blow.mv)
            || exchange(&theirs, blow.mv) < exchange(blow.before, blow.mv)
    });
    let is_lasting = piece.is_some() || guards(step) == 0 || idea.evidence.ply == 1;
    (guard.reach(step.before).contains(square)
        && !step.mover().reach(step.after).contains(square)
        && square != step.to()
        && piece == blow.victim()
        && guards(contrast.better.first()) > guards(step)
        && !step.is_castling()
        && was_unsafe
        && is_lasting)
        .then(|| Idea {
            cause: match piece {
                Some(_) => Cause::MovedDefender,
                None if idea.cause == Cause::LostTime => Cause::WeakSquare,
                None => idea.cause,
            },
            size: idea.size * OVERSIGHT_PERCENT / 100,
            evidence: evidence(
                Oversight::Unguards { guard, square, piece, last: guards(step) == 0 },
                played,
            ),
        })
}

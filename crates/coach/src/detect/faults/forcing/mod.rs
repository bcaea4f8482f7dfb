//! Faults that forcing play shows: the mates and the material that a move allows or misses.

mod futile;
mod gain;
mod initiative;
mod means;
mod oversight;
mod plain;
mod remedy;

use kibitzer_engine::Eval;

use self::gain::Gain;
pub use self::gain::balance;
use self::initiative::next_threat;
pub use self::initiative::threat_at;
pub use self::means::taking;
use self::means::{is_mate_threat, is_plain_capture, is_pointed, means};
use self::oversight::oversight;
use self::remedy::remedy;
pub use self::remedy::{answer, disarmed, guard, kept_guard, rescue, shield};
use crate::board::exchange;
use crate::detect::combination::Combination;
use crate::detect::contrast::Contrast;
use crate::detect::merits::Subject;
use crate::detect::payoff::{Payoff, Prize};
use crate::detect::reason::{Evidence, Rank, Reason};
use crate::facts::{Cause, Fact, Merit, Oversight, Pressure, Remedy};
use crate::judgement::PLAIN_MATE_MOVES;
use crate::line::{Line, PAWN_CP, last_capture};

/// What a mate counts for, beside material.
const MATE_POINTS: i32 = 20;
/// Material that accounts for less than this part of the loss is told with what follows it.
const SUFFICIENT_SHARE: f64 = 0.5;
/// Where what is missed accounts for this much, a pawn that is lost too is left unsaid.
const AMPLE_SHARE: f64 = 0.8;
/// A pawn that the better move wins is its point only if it falls within so many plies.
const NEAR_PLIES: usize = 2;
/// A combination is deep if its gain comes later than this.
const DEEP_PLIES: usize = 4;
/// What a point counts for where the line shows it and does not prove it, and what a check adds.
const UNPROVEN_CP: i32 = 70;
const CHECK_CP: i32 = 80;

pub fn reasons(contrast: &Contrast) -> Vec<Reason> {
    let found = material(contrast).map_or_else(|| plain::reasons(contrast), |it| vec![it]);
    found.into_iter().map(Reason::general).collect()
}

/// The mate or the material by which the two lines differ.
pub fn material(contrast: &Contrast) -> Option<Reason> {
    let difference = &Difference::of(contrast);
    // To give a piece away, or anything beside a deep combination, is the plainer error.
    let is_plainer = |(loss, lost): &(Gain, i32), gain: &Gain| {
        let is_for_pawns = gain.victim().is_none_or(|it| it.worth() == 1);
        let is_hung =
            *lost > 1 && (is_for_pawns || loss.blow().takes_on(contrast.played.first().to()));
        !gain.is_mate() && loss.is_begun_at_once() && (is_hung || gain.key > DEEP_PLIES)
    };
    match (&difference.lost, &difference.missed) {
        (Some(loss), Some((gain, won))) if *won > loss.1 && !is_plainer(loss, gain) => {
            missed(contrast, difference).or_else(|| allowed(contrast, difference))
        }
        (Some(_), _) => allowed(contrast, difference).or_else(|| missed(contrast, difference)),
        (None, _) => missed(contrast, difference),
    }
}

/// What the played move loses and the better one does not, and what only the better one wins. Each
/// comes with its points.
struct Difference<'a> {
    lost: Option<(Gain<'a>, i32)>,
    missed: Option<(Gain<'a>, i32)>,
}

impl<'a> Difference<'a> {
    fn of(contrast: &Contrast<'a, '_>) -> Self {
        let (played, better, mover) = (contrast.played, contrast.better, contrast.mover());
        // Where both moves take the same piece, they differ only in what comes after.
        let taken = played.first().victim().filter(|&it| better.first().victim() == Some(it));
        let is_kept = |line: &Line| line.step(1).is_none_or(|it| !it.takes_on(line.first().to()));
        let from = usize::from(taken.is_some() && is_kept(played));
        let points = |payoff: Option<Payoff>| {
            payoff.map_or(0, |it| match it.prize {
                Prize::Mate(moves) => {
                    MATE_POINTS
                        + i32::from(moves <= PLAIN_MATE_MOVES) * (MATE_POINTS - i32::from(moves))
                }
                Prize::Material(_) => it.points(),
            })
        };
        let won = |line| points(Payoff::of(line, mover, None));
        let lost = |line| Combination::against(line, from);
        let payoff = |it: &Combination| it.payoff.clone();
        let shown = balance(better) - balance(played);

        let loss = lost(played);
        let excess = points(loss.as_ref().map(payoff)) - points(lost(better).as_ref().map(payoff));
        let proven_loss = loss.filter(|_| excess > 0).map(|it| Gain::proven(played, 1, it));
        let proven_loss = proven_loss.filter(|it| !is_shared(it, better)).map(|it| (it, excess));

        let surplus =
            won(better) - won(played).max(taken.filter(|_| from > 0).map_or(0, |it| it.worth()));
        let gain = contrast.missed.cloned().map(|it| Gain::proven(better, 0, it));
        let gain = gain.or_else(|| Gain::shown(better, 0, 0));
        let proven_miss = gain.filter(|_| surplus > 0).map(|it| (it, surplus));
        if proven_loss.is_some() || proven_miss.is_some() || shown <= 0 {
            return Self { lost: proven_loss, missed: proven_miss };
        }

        let base = taken.filter(|_| from > 0).map_or(0, |it| it.worth());
        let lost = (balance(better).min(base) - balance(played)).min(shown);
        let differs = |gain: &Gain, other: &Line| {
            let key = gain.key_step();
            !other
                .steps()
                .take(gain.key + 3)
                .any(|it| it.victim().is_some() && it.victim() == key.victim())
        };
        let loss = Gain::shown(played, 1, from)
            .filter(|it| lost > 0 && differs(it, better) && !is_shared(it, better));
        let missed = shown - lost.max(0);
        let gain = Gain::shown(better, 0, from).filter(|it| missed > 0 && differs(it, played));
        Self { lost: loss.map(|it| (it, lost)), missed: gain.map(|it| (it, missed)) }
    }

    fn centipawns(part: &Option<(Gain, i32)>) -> i32 {
        let worth = |gain: &Gain| if gain.win.is_some() { PAWN_CP } else { UNPROVEN_CP };
        part.as_ref().map_or(0, |(gain, points)| worth(gain) * points)
    }
}

/// Whether the better move loses the same piece in the same way, and that is all of the loss.
fn is_shared(loss: &Gain, better: &Line) -> bool {
    let (key, points) = (loss.key_step(), loss.win.as_ref().map_or(0, |it| it.payoff.points()));
    let mut replies = better.steps().take(loss.key + 3).filter(|it| it.victim().is_some());
    replies.any(|it| it.victim() == key.victim() && exchange(it.before, it.mv) >= points.max(1))
}

/// Only a short mate comes before a changed result.
fn rank(gain: &Gain, told: &[Evidence]) -> Rank {
    match (&gain.win, gain.line.eval) {
        (None, _) => Rank::Positional,
        (_, Eval::Mate { moves: ..=PLAIN_MATE_MOVES, .. }) if gain.is_mate() => Rank::Mate,
        _ if !gain.is_mate() && has_mate_threat(gain, told) => Rank::Mate,
        _ => Rank::Material,
    }
}

fn has_mate_threat(gain: &Gain, told: &[Evidence]) -> bool {
    told.iter().any(|it| it.ply < gain.key && is_mate_threat(&it.fact))
}

fn allowed(contrast: &Contrast, difference: &Difference) -> Option<Reason> {
    let (loss, points) = difference.lost.as_ref()?;
    let lost = Difference::centipawns(&difference.lost);
    let (mut punishment, size) = told_in_full(contrast, loss, lost);
    let size = size + Difference::centipawns(&difference.missed);
    punishment.first()?;
    let (error, rank) = (oversight(contrast, loss), rank(loss, &punishment));
    let cause = match loss.is_mate() {
        true => Cause::AllowedMate,
        false if has_mate_threat(loss, &punishment) => Cause::MateThreat,
        false => oversight::cause(error.as_ref(), loss),
    };
    // What the better move wins says more than what it avoids, if that is a fair part of it.
    let missed = difference.missed.as_ref().filter(|(_, won)| 2 * won >= *points);
    let is_near = |gain: &Gain, won: i32| won > 1 || gain.key <= NEAR_PLIES;
    let win = missed.filter(|(gain, won)| is_near(gain, *won));
    let win = win.and_then(|(gain, _)| gain.evidence(contrast).into_iter().next());
    let remedy = match missed {
        Some((_, 2..)) if win.is_some() => win,
        _ => match remedy(contrast, loss, error.as_ref()) {
            Some(it) if !is_passive(&it) => Some(it),
            passive => (!loss.is_mate() && contrast.stakes().share(lost) < SUFFICIENT_SHARE)
                .then(|| {
                    win.clone().or_else(|| Some(next_threat(contrast, contrast.better, 0, 1)?.0))
                })
                .flatten()
                .or(passive)
                .or(win),
        },
    };
    if let (Some(error), Some(first), Some(win)) = (&error, punishment.first_mut(), &loss.win)
        && is_plain_capture(&first.fact)
        && !matches!(error.fact, Fact::Oversight(Oversight::IgnoresThreat { .. }))
        && loss.is_begun_at_once()
        && (win.payoff.points() + 1 >= exchange(loss.blow().before, loss.blow().mv)
            || loss.blow().victim().is_some_and(|it| win.payoff.names(it.role)))
    {
        first.fact = win.payoff.win().into();
    }
    // A mate in one needs no words before it.
    let is_mate_at_once = loss.blow().after.is_checkmate();
    let mut told = error.into_iter().filter(|_| !is_mate_at_once).chain(punishment);
    let reason = Reason::new(cause, rank, size, told.next()?);
    Some(reason.punished_by(told).avoided_by(remedy))
}

/// Whether it only says what the better move does not give up. Where the loss is a small part of
/// the difference, that move's own threat says more.
fn is_passive(remedy: &Evidence) -> bool {
    matches!(remedy.fact, Fact::Remedy(Remedy::KeepsGuard { .. } | Remedy::Disarms { .. }))
}

fn missed(contrast: &Contrast, difference: &Difference) -> Option<Reason> {
    let (gain, _) = difference.missed.as_ref()?;
    let (played, better, step) = (contrast.played, contrast.better, contrast.better.first());
    let both = [&difference.lost, &difference.missed].map(Difference::centipawns).iter().sum();
    let (mut told, mut size) = told_in_full(contrast, gain, both);
    told.first()?;
    let rank = rank(gain, &told);
    // A queen or a rook that is left untaken is named.
    let is_recapture = last_capture(contrast.history).is_some_and(|(_, it)| step.takes_on(it))
        && step.victim().is_some_and(|it| it.worth() <= 3);
    if let Some(first) =
        told.first_mut().filter(|_| is_recapture && gain.win.is_none() && gain.key == 0)
    {
        first.fact = Merit::Recaptures { square: step.to() }.into();
    }
    let comes_later = better.moves.get(2) == Some(&played.moves[0]) && step.is_forcing();
    let cause = match gain.is_mate() {
        true => Cause::MissedMate,
        false if comes_later => Cause::MoveOrder,
        false if gain.is_promotion() => Cause::PassedPawn,
        false if gain.key == 0 && exchange(step.before, step.mv) > 0 => Cause::MissedCapture,
        false if has_mate_threat(gain, &told) => Cause::MissedAttack,
        false => Cause::MissedTactic,
    };
    if cause == Cause::MoveOrder {
        let fact = Remedy::ComesFirst { r#move: played.first().into() };
        told.push(Evidence::new(fact, better, 0, 3));
    }
    let is_ample = contrast.stakes().share(size) >= AMPLE_SHARE;
    let matters = |(loss, _): &&(Gain, i32)| match gain.is_mate() {
        true => played.score() < 0 && loss.victim().is_some_and(|it| it.worth() > 1),
        false => !is_ample || loss.victim().is_none_or(|it| it.worth() > 1),
    };
    if let Some((loss, lost)) = difference.lost.as_ref().filter(matters) {
        // Each line gets two sentences at most.
        told.truncate(2);
        let (also, _) = told_in_full(contrast, loss, PAWN_CP * lost);
        told.extend(also.into_iter().take(1 + usize::from(!is_ample)));
    } else if let Some((threat, more)) = (contrast.stakes().share(size) < SUFFICIENT_SHARE)
        .then(|| threat_at(contrast, played, 1))
        .flatten()
    {
        size += more;
        told.push(threat);
    } else {
        told.extend(escape(contrast, gain).or_else(|| grab(contrast, gain)));
    }
    let mut told = told.into_iter();
    Some(Reason::new(cause, rank, size, told.next()?).punished_by(told))
}

/// The reply by which the opponent saves what the better move would have won.
fn escape(contrast: &Contrast, gain: &Gain) -> Option<Evidence> {
    let (victim, reply) = (gain.victim()?, Subject::later(contrast.played, 1)?);
    let saves = |merit: &Merit| match merit {
        Merit::Escapes { .. } => reply.step.origin() == victim,
        merit => *merit == Merit::Defends { piece: victim },
    };
    Some(Evidence::new(reply.merits().into_iter().find(saves)?, contrast.played, 1, 2))
}

/// Beside a pawn that is missed, what the reply simply takes matters as much.
fn grab(contrast: &Contrast, gain: &Gain) -> Option<Evidence> {
    let (played, reply) = (contrast.played, contrast.played.step(1)?);
    let is_news = contrast.better.steps().take(DEEP_PLIES).all(|it| it.victim() != reply.victim());
    let is_free = !reply.takes_on(played.first().to()) && exchange(reply.before, reply.mv) > 0;
    (gain.victim()?.worth() == 1 && is_news && is_free)
        .then(|| Evidence::new(taking(reply), played, 1, 2))
}

/// A gain that is small beside the loss of chances is told with the threat that comes with it.
fn told_in_full(contrast: &Contrast, gain: &Gain, centipawns: i32) -> (Vec<Evidence>, i32) {
    let mut told = gain.evidence(contrast);
    if told.is_empty() || gain.is_mate() || contrast.stakes().share(centipawns) >= SUFFICIENT_SHARE
    {
        return (told, centipawns);
    }
    let pointed = told.iter().filter(|it| is_pointed(&it.fact)).count() as i32;
    let size = centipawns + PAWN_CP * pointed + CHECK_CP * i32::from(gain.blow().after.in_check());
    if told.len() > 1 {
        return (told, size);
    }
    let is_bare = is_plain_capture(&told[0].fact) || matches!(means(&told[0].fact), Fact::Win(_));
    let next = if is_bare { gain.first } else { gain.first + 2 };
    // Beside a piece that is won, only a threat to the king is news.
    let threat = next_threat(contrast, gain.line, next, 2).filter(|(it, _)| {
        centipawns <= PAWN_CP
            || matches!(
                it.fact,
                Fact::Pressure(Pressure::ThreatensMate { .. } | Pressure::ChasesKing { .. })
            )
    });
    let more = threat.as_ref().map_or(0, |(_, size)| *size);
    told.extend(threat.map(|(evidence, _)| evidence));
    (told, size + more)
}

//! Faults about a draw, a trapped piece or a sacrifice.

use kibitzer_rules::{Reason as Ending, Role};

use super::forcing::rescue;
use crate::board::{PlacedPiece, distance, exchange, is_ending, lead};
use crate::detect::combination::Combination;
use crate::detect::contrast::Contrast;
use crate::detect::draws::{Draw, forced_draw, stalemate_trick};
use crate::detect::motifs::{Span, closed_retreat, tactics};
use crate::detect::reason::{Evidence, Rank, Reason};
use crate::detect::sacrifice::{for_play, greek_gift, offer};
use crate::facts::{Cause, DrawWay, Lapse, Merit, Motif, Purpose, Theme};
use crate::line::{Line, PAWN_CP};

const SHOWN_PLIES: usize = 8;
/// A draw is not forced if one of so many turns has another move that scores this much.
const MOST_ESCAPES: usize = 4;
const ESCAPE_CP: i32 = 100;
const LOST_CP: i32 = 3 * PAWN_CP;

pub fn reasons(contrast: &Contrast) -> Vec<Reason> {
    let found = [
        drawn_at_once(contrast).or_else(|| allowed_draw(contrast)),
        missed_draw(contrast),
        greek_gifts(contrast),
        trap(contrast),
        unsound_sacrifice(contrast).or_else(|| doubtful_sacrifice(contrast)),
    ];
    found.into_iter().flatten().collect()
}

fn lapse(contrast: &Contrast, allows: bool) -> Option<Lapse> {
    Some(Lapse { played: contrast.played.first().into(), allows })
}

fn cause_of(way: DrawWay) -> Cause {
    if way == DrawWay::Stalemate { Cause::Stalemate } else { Cause::Repetition }
}

/// A reason that tells why material is lost outweighs the bare loss.
fn above(combination: &Combination) -> i32 {
    PAWN_CP * combination.payoff.points() + PAWN_CP / 2
}

fn win_of(combination: &Combination, line: &Line, ply: usize) -> Evidence {
    Evidence::new(combination.win(), line, ply, combination.payoff.plies)
}

/// No mate that it misses matters beside the draw that it makes.
fn drawn_at_once(contrast: &Contrast) -> Option<Reason> {
    let reason = contrast.findings.ending()?.reason;
    let cause = match reason {
        Ending::Stalemate => Cause::Stalemate,
        Ending::ThreefoldRepetition => Cause::Repetition,
        _ => return None,
    };
    let error = Evidence::new(Merit::Draws { reason }, contrast.played, 0, 1);
    Some(Reason::new(cause, Rank::Mate, i32::MAX, error))
}

fn allowed_draw(contrast: &Contrast) -> Option<Reason> {
    let (played, gap) = (contrast.played, contrast.gap());
    let draw = forced_draw(contrast.history, played)
        .filter(|it| it.by != Some(contrast.mover()) && has_no_escape(contrast, played, it));
    let trick = played.step(1).and_then(|reply| stalemate_trick(reply, lapse(contrast, true)));
    let (cause, error) = match (draw, trick) {
        (_, Some(trick)) if played.score() == 0 => {
            (Cause::Stalemate, Evidence::new(trick, played, 1, SHOWN_PLIES))
        }
        (Some(draw), _) if draw.plies == 1 => {
            (Cause::Repetition, Evidence::new(Theme::Repeats, played, 0, 1))
        }
        // Where material goes, the moves are repeated because the game is level by then.
        (Some(draw), _) if draw.by.is_some() || contrast.loss.is_none() => {
            let fact = Theme::ForcedDraw { way: draw.way, lapse: lapse(contrast, true) };
            (cause_of(draw.way), Evidence::new(fact, played, 1, draw.plies))
        }
        _ => return None,
    };
    Some(Reason::new(cause, Rank::Result, gap, error))
}

fn missed_draw(contrast: &Contrast) -> Option<Reason> {
    let (better, mover) = (contrast.better, contrast.mover());
    // In a game that is near level, a search's line often drifts into checks.
    let is_the_point = better.first().is_forcing() || contrast.played.score() < -LOST_CP;
    let draw = forced_draw(contrast.history, better)
        .filter(|it| it.by == Some(mover) && is_the_point && has_no_escape(contrast, better, it));
    let trick = stalemate_trick(better.first(), lapse(contrast, false));
    let (cause, error) = match (draw, trick) {
        (_, Some(trick)) if better.score() == 0 => {
            (Cause::Stalemate, Evidence::new(trick, better, 0, SHOWN_PLIES))
        }
        (Some(draw), _) => {
            let fact = Theme::ForcedDraw { way: draw.way, lapse: lapse(contrast, false) };
            (cause_of(draw.way), Evidence::new(fact, better, 0, draw.plies))
        }
        _ => return None,
    };
    // A side that is not behind had no need of the draw, unless its move loses nothing.
    let is_needed = lead(contrast.position(), mover) < 0 || contrast.loss.is_none();
    let hangs_a_piece =
        contrast.loss.is_some_and(|it| it.payoff.points() > 2 && it.payoff.plies <= 3);
    (is_needed && !hangs_a_piece).then(|| Reason::new(cause, Rank::Result, contrast.gap(), error))
}

/// A search may overlook a way out that lies deep in its line, so each turn of the side that is
/// held to the draw is searched again.
fn has_no_escape(contrast: &Contrast, line: &Line, draw: &Draw) -> bool {
    let steps = line.steps().enumerate().take(draw.plies).skip(1);
    let turns = steps.filter(|(_, step)| draw.by == Some(!step.color()));
    turns.take(MOST_ESCAPES).all(|(ply, step)| {
        let mut others = step.before.legal_moves();
        others.retain(|mv| *mv != step.mv);
        let history = [contrast.history, &line.positions[1..=ply]].concat();
        contrast.prober.careful_among(&history, &others).is_none_or(|it| it.score() < ESCAPE_CP)
    })
}

fn greek_gifts(contrast: &Contrast) -> Option<Reason> {
    let (played, better) = (contrast.played, contrast.better);
    let allowed = played.step(1).and_then(|reply| greek_gift(reply, lapse(contrast, true)));
    let is_allowed_anyway = better.step(1).is_some_and(|reply| greek_gift(reply, None).is_some());
    let (cause, gift, line, ply, gain) = match allowed.filter(|_| !is_allowed_anyway) {
        Some(gift) => (Cause::AllowedAttack, gift, played, 1, contrast.loss),
        None => {
            let gift = greek_gift(better.first(), lapse(contrast, false))?;
            (Cause::MissedAttack, gift, better, 0, contrast.missed)
        }
    };
    let size = gain.map_or(0, above).max(contrast.gap());
    Some(Reason::new(cause, Rank::Material, size, Evidence::new(gift, line, ply, SHOWN_PLIES)))
}

/// A piece that is shut in may be collected later than any win of material is counted.
fn trap(contrast: &Contrast) -> Option<Reason> {
    let (played, step) = (contrast.played, contrast.played.first());
    let span = Span { plies: SHOWN_PLIES, ..Span::uncashed(!contrast.mover()) };
    let is_lost = |piece: PlacedPiece, ply: usize| {
        played.step(ply + 1).zip(played.step(ply + 2)).is_some_and(|(flight, blow)| {
            blow.takes_on(if flight.origin() == piece { flight.to() } else { piece.square })
        })
    };
    // The winner is in no hurry to take a piece that cannot move.
    let is_collected = |piece: PlacedPiece| {
        let mut steps = played.steps().skip(1);
        let end = steps.find(|it| it.origin() == piece || it.victim() == Some(piece));
        end.is_some_and(|it| it.color() != piece.color && it.origin().worth() < piece.worth())
    };
    let (tactic, piece) =
        tactics(None, played, span).into_iter().find_map(|it| match it.motif {
            Motif::TrappedPiece { piece }
                if it.ply == 1 && (contrast.loss.is_some() || is_collected(piece)) =>
            {
                Some((it, piece))
            }
            Motif::TrappedPiece { piece } if piece == step.mover() && is_lost(piece, it.ply) => {
                Some((it, piece))
            }
            _ => None,
        })?;
    let fact = match closed_retreat(step.before, step.after, piece) {
        _ if piece == step.mover() => Theme::EntersTrap { piece },
        square => Theme::ClosesRetreat { piece, square: square? },
    };
    let (size, punishment) = match contrast.loss {
        Some(loss) => (above(loss), win_of(loss, played, 1)),
        None => {
            let trapping = Evidence::new(tactic.motif, played, tactic.ply, tactic.ply + 3);
            (PAWN_CP * (piece.worth() - 1), trapping)
        }
    };
    let plies = punishment.plies.max(tactic.ply + 1);
    let error = Evidence::new(fact, played, 0, plies).marking([piece.square]);
    let flight = rescue(contrast.better.first(), piece);
    let reason = Reason::new(Cause::TrappedPiece, Rank::Material, size, error);
    let remedy = flight.map(|fact| Evidence::new(fact, contrast.better, 0, 1));
    Some(reason.punished_by([punishment]).avoided_by(remedy))
}

/// A piece takes a pawn at the enemy king, and is simply taken.
fn unsound_sacrifice(contrast: &Contrast) -> Option<Reason> {
    let (played, step) = (contrast.played, contrast.played.first());
    let (reply, king) = (played.step(1)?, step.before.board().king(!step.color()));
    let cost = -exchange(step.before, step.mv);
    let is_at_king = step.victim()?.role == Role::Pawn && distance(step.to(), king) <= 2;
    // A queen that does this has overlooked something.
    let is_meant =
        step.mover().is_minor() || step.mover().role == Role::Rook && step.after.in_check();
    if !(is_at_king && is_meant && cost >= 2 && reply.takes_on(step.to())) || is_ending(step.before)
    {
        return None;
    }
    let loss = contrast.loss?;
    let fact = Theme::UnsoundSacrifice { offer: offer(step, reply.mv)? };
    let error = Evidence::new(fact, played, 0, SHOWN_PLIES).marking([step.to(), king]);
    let reason = Reason::new(Cause::UnsoundSacrifice, Rank::Material, above(loss), error);
    (!loss.payoff.is_mate()).then(|| reason.punished_by([win_of(loss, played, 1)]))
}

/// The exchange is given for something, and that is worth most of it.
fn doubtful_sacrifice(contrast: &Contrast) -> Option<Reason> {
    let (loss, played, step) = (contrast.loss?, contrast.played, contrast.played.first());
    let reply = played.step(1).filter(|reply| reply.takes_on(step.to()))?;
    let offer =
        offer(step, reply.mv).filter(|it| it.exchange && exchange(step.before, step.mv) < 0)?;
    let (purpose, plies) = for_play(played, played, offer)?;
    let is_nearly_enough = contrast.gap() <= 2 * PAWN_CP * loss.payoff.points() / 3;
    let error =
        Evidence::new(Theme::Sacrifice { offer, accepted: true, purpose }, played, 0, plies);
    let reason = Reason::new(Cause::UnsoundSacrifice, Rank::Material, above(loss), error);
    (is_nearly_enough && purpose != Purpose::Activity)
        .then(|| reason.punished_by([win_of(loss, played, 1)]))
}

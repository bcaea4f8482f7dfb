//! Threats that a move allows or misses, where the line wins nothing by them yet.

use kibitzer_rules::Role;

use super::remedy::{answer, guard, shield};
use crate::board::{exchange, pieces_on};
use crate::detect::Threat;
use crate::detect::contrast::{Contrast, Evidence, Rank, Reason};
use crate::detect::pressure::{double_attack, mate_threat, new_targets, run_of_checks, stays};
use crate::facts::{Cause, Fact, Merit, Motif, Pressure};
use crate::line::Line;

/// The most that each kind of threat can account for, in centipawns.
const MATE_THREAT_CP: i32 = 400;
const DOUBLE_ATTACK_CP: i32 = 250;
const CHECKS_CP: i32 = 250;
const THREAT_CP: i32 = 180;
const TEMPO_CP: i32 = 120;
const PAWN_THREAT_CP: i32 = 90;
const SHOWN_PLIES: usize = 4;

/// The weightiest threat that the move at `ply` makes, and what that can account for.
pub fn threat_at(contrast: &Contrast, line: &Line, ply: usize) -> Option<(Evidence, i32)> {
    let step = line.step(ply)?;
    let told = |fact: Fact, size| Some((Evidence::new(fact, line, ply, ply + SHOWN_PLIES), size));
    let is_taken = line.step(ply + 1).is_some_and(|reply| reply.takes_on(step.to()));
    if let Some(threat) = mate_threat(step).filter(|_| !is_taken) {
        return told(threat.into(), MATE_THREAT_CP);
    }
    if let Some(attack) = double_attack(line, ply) {
        let Pressure::AttacksBoth { targets } = &attack else { return None };
        let size = if targets[0].role == Role::Pawn { THREAT_CP } else { DOUBLE_ATTACK_CP };
        return told(attack.into(), size);
    }
    if let Some((checks, plies)) = run_of_checks(line, ply) {
        return Some((Evidence::new(checks, line, ply, plies + 1), CHECKS_CP));
    }
    if is_taken {
        return None;
    }
    let mut targets = new_targets(step).into_iter().filter(|it| it.role != Role::King);
    let target = targets.next().filter(|_| stays(line, ply));
    if let Some(target) = target.filter(|it| !step.mover().reach(step.after).contains(it.square)) {
        let uncovered = target.attackers(step.after) & !target.attackers(step.before);
        let attacker = pieces_on(step.after, uncovered).next().filter(|_| !step.is_castling())?;
        let size = if target.role == Role::Pawn { TEMPO_CP } else { THREAT_CP };
        return told(Motif::DiscoveredAttack { attacker, target }.into(), size);
    }
    let deeper = || {
        let rest = Line::new(step.before, &line.moves[ply..], line.eval, line.depth);
        let threat = Threat::of(contrast.prober.best(&[step.after.after_pass()?])?)?;
        let is_more = target.is_none_or(|it| threat.line.first().to() != it.square);
        (is_more && threat.is_made_by(&rest)).then_some(threat)
    };
    match target {
        Some(piece) if piece.role != Role::Pawn => told(Merit::Attacks { piece }.into(), TEMPO_CP),
        _ => match deeper().filter(|it| target.is_none() || it.payoff.points() > 1) {
            Some(threat) => {
                let size = if threat.payoff.points() > 1 { THREAT_CP } else { PAWN_THREAT_CP };
                let fact = Merit::Threatens {
                    r#move: threat.line.first().into(),
                    win: threat.payoff.win(),
                };
                let evidence = Evidence::new(fact, line, ply, ply + SHOWN_PLIES);
                Some((evidence.threatened(ply + 1, threat), size))
            }
            None => told(Merit::Attacks { piece: target? }.into(), PAWN_THREAT_CP),
        },
    }
}

/// The first weighty threat among a side's moves from `ply` on, of which `moves` are looked at.
pub fn next_threat(
    contrast: &Contrast,
    line: &Line,
    ply: usize,
    moves: usize,
) -> Option<(Evidence, i32)> {
    let found = |at| {
        threat_at(contrast, line, at)
            .filter(|&(_, size)| size >= if at <= 1 { TEMPO_CP } else { THREAT_CP })
    };
    (ply..).step_by(2).take(moves).find_map(found)
}

pub fn reasons(contrast: &Contrast) -> Vec<Reason> {
    allowed(contrast).into_iter().chain(missed(contrast)).collect()
}

fn allowed(contrast: &Contrast) -> Option<Reason> {
    let (played, better) = (contrast.played, contrast.better);
    let (threat, most) = threat_at(contrast, played, 1)?;
    let reply = played.step(1)?;
    // It is no reason if the better move meets with the same.
    let is_chore = reply.before.in_check() && most <= TEMPO_CP;
    if better.moves.get(1) == Some(&reply.mv) || is_chore {
        return None;
    }
    let sequel = sequel(contrast, &threat);
    let most = most + sequel.as_ref().map_or(0, |(_, size)| size / 2);
    let size = most.min(edge(contrast, played, 1) + contrast.gap() / 4);
    let (cause, rank) = match &threat.fact {
        Fact::Pressure(Pressure::ThreatensMate { .. })
            if 2 * size >= contrast.gap().min(MATE_THREAT_CP) =>
        {
            (Cause::MateThreat, Rank::Mate)
        }
        Fact::Pressure(Pressure::AttacksBoth { .. }) => (Cause::AllowedFork, Rank::Positional),
        Fact::Motif(_) => (Cause::AllowedDiscovery, Rank::Positional),
        Fact::Pressure(_) => (Cause::AllowedAttack, Rank::Positional),
        Fact::Merit(Merit::Attacks { piece }) if piece.role != Role::Pawn => {
            (Cause::LostTime, Rank::Positional)
        }
        _ => (Cause::AllowedThreat, Rank::Positional),
    };
    let step = better.first();
    let kept_out = shield(step, reply.origin(), reply.to()).or_else(|| {
        let is_legal = step.after.legal_moves().contains(&reply.mv);
        let would_lose = is_legal && exchange(step.after, reply.mv) < 0;
        guard(step, played.first(), reply.to()).filter(|_| would_lose)
    });
    let remedy = kept_out.map(|fact| Evidence::new(fact, better, 0, SHOWN_PLIES));
    let remedy = remedy
        .or_else(|| answer(contrast, reply))
        .or_else(|| Some(threat_at(contrast, better, 0)?.0));
    let reason = Reason::new(cause, rank, size, threat);
    Some(reason.punished_by(sequel.map(|(evidence, _)| evidence)).avoided_by(remedy))
}

fn missed(contrast: &Contrast) -> Option<Reason> {
    let (played, better) = (contrast.played, contrast.better);
    let (threat, most) = threat_at(contrast, better, 0)?;
    let own = threat_at(contrast, played, 0);
    if own.is_some_and(|(own, _)| own.fact == threat.fact) {
        return None;
    }
    let sequel = sequel(contrast, &threat);
    let most = most + sequel.as_ref().map_or(0, |(_, size)| size / 2);
    let size = most.min(edge(contrast, better, 0));
    let cause = match &threat.fact {
        Fact::Motif(_) | Fact::Pressure(Pressure::AttacksBoth { .. }) => Cause::MissedTactic,
        Fact::Pressure(_) => Cause::MissedAttack,
        _ => Cause::MissedThreat,
    };
    let reason = Reason::new(cause, Rank::Positional, size, threat);
    Some(reason.punished_by(sequel.map(|(evidence, _)| evidence)))
}

/// What the same side threatens next. A run of checks has told that already.
fn sequel(contrast: &Contrast, threat: &Evidence) -> Option<(Evidence, i32)> {
    let is_run = matches!(threat.fact, Fact::Pressure(Pressure::ChasesKing { .. }));
    next_threat(contrast, &threat.line, threat.ply + 2, usize::from(!is_run))
}

/// How much better the move at `ply` is than any other, for the side that plays it. A threat that
/// any move would do as well as is not the point.
fn edge(contrast: &Contrast, line: &Line, ply: usize) -> i32 {
    let history = [contrast.history, &line.positions[1..=ply]].concat();
    let mut others = line.positions[ply].legal_moves();
    others.retain(|mv| *mv != line.moves[ply]);
    let score = line.eval.material_for(line.positions[ply].turn());
    let rival = contrast.prober.careful_among(&history, &others);
    rival.map_or(0, |rival| (score - rival.score()).max(0))
}

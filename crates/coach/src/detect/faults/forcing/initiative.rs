//! The threats that the moves of a line make.

use kibitzer_rules::Role;

use crate::board::pieces_on;
use crate::detect::Threat;
use crate::detect::best_defence::tested;
use crate::detect::contrast::Contrast;
use crate::detect::pressure::{
    double_attack, mate_threat, new_targets, plain_skewer, run_of_checks, stays,
};
use crate::detect::reason::Evidence;
use crate::facts::{Fact, Merit, Motif, Pressure};
use crate::line::Line;

/// The most that each kind of threat can account for, in centipawns.
const MATE_THREAT_CP: i32 = 400;
const DOUBLE_ATTACK_CP: i32 = 250;
const CHECKS_CP: i32 = 250;
const THREAT_CP: i32 = 180;
const TEMPO_CP: i32 = 120;
const PAWN_THREAT_CP: i32 = 90;
const THREATENED_POINT_CP: i32 = 75;
const SHOWN_PLIES: usize = 4;

/// The weightiest threat that the move at `ply` makes, and what that can account for.
pub fn threat_at(contrast: &Contrast, line: &Line, ply: usize) -> Option<(Evidence, i32)> {
    let step = line.step(ply)?;
    let told = |fact: Fact, size| Some((Evidence::new(fact, line, ply, ply + SHOWN_PLIES), size));
    let is_taken = line.step(ply + 1).is_some_and(|reply| reply.takes_on(step.to()));
    if let Some(threat) = mate_threat(step).filter(|_| !is_taken) {
        return told(threat.into(), MATE_THREAT_CP);
    }
    // A pawn is the least of what a run of checks is after.
    let is_slight = |attack: &Pressure| {
        matches!(attack, Pressure::AttacksBoth { targets } if targets[1].role == Role::Pawn)
            && run_of_checks(line, ply).is_some()
    };
    if let Some(attack) = double_attack(line, ply).filter(|it| !is_slight(it)) {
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
        let passed = [step.after.after_pass()?];
        let found = Threat::of(contrast.prober.best(&passed)?)?;
        let threat = Threat::of(tested(&passed, found.line, contrast.prober))?;
        let is_more = target
            .is_none_or(|it| threat.line.first().to() != it.square || threat.payoff.points() > 1);
        // A small search may let material be won by mistake, but then its score does not rise.
        let [one, other] =
            [contrast.played, contrast.better].map(|it| it.eval.material_for(step.color()));
        let (gained, blow) = (threat.line.score() - one.min(other), threat.line.first());
        let is_real = threat.payoff.is_mate()
            || (ply <= 1 || blow.is_forcing())
                && gained >= THREATENED_POINT_CP * threat.payoff.points();
        let holds = || {
            let again = contrast.prober.careful_among(&passed, &[blow.mv]);
            let again = again.and_then(|it| Threat::of(tested(&passed, it, contrast.prober)));
            again.is_some_and(|it| it.payoff.points() >= threat.payoff.points())
        };
        (is_more && is_real && threat.is_made_by(&rest) && holds()).then_some(threat)
    };
    match target {
        Some(piece) if piece.role != Role::Pawn => match plain_skewer(line, ply) {
            Some(skewer) => told(skewer.into(), THREAT_CP),
            None => told(Merit::Attacks { piece }.into(), TEMPO_CP),
        },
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

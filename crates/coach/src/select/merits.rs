//! What a move does for the side that plays it.

use tiny_sort::stable::sort_by_key;

use super::likeness::{announces, repeats};
use super::point::Point;
use crate::detect::Threat;
use crate::detect::move_facts::MoveFacts;
use crate::facts::{Merit, Win};

const MOST_MERITS: usize = 3;
/// Beside a tactic, only merits of this weight are worth a sentence.
const TELLING_WEIGHT: i32 = 56;
/// The weight of a merit that meets a threat.
const ANSWER_WEIGHT: i32 = 85;

/// The weightiest first.
pub fn merits(facts: &MoveFacts) -> Vec<Point> {
    if let Some(outcome) = facts.findings.ending().filter(|it| it.result.winner().is_none()) {
        return vec![facts.point(Merit::Draws { reason: outcome.reason }, 1)];
    }
    let gain = facts.gain.as_ref();
    let win = gain.map(|gain| gain.win());
    let has_motif = gain.is_some_and(|gain| gain.first_tactic().is_some());
    let means = win.as_ref().and_then(Win::by);
    let is_refuted = facts.loss.is_some() && facts.is_refuted();
    let made = facts.threat.filter(|threat| {
        let adds_nothing =
            gain.is_some_and(|gain| has_motif || threat.payoff.points() <= gain.payoff.points());
        !adds_nothing && facts.loss.is_none()
    });

    let mut merits = facts.merits.clone();
    let parried = parried(facts);
    let parry = parried.filter(|threat| !merits.iter().any(|merit| meets(merit, threat)));
    let all = merits.clone();
    merits.retain(|merit| !all.iter().any(|it| it.includes(merit) && !facts.is_refuted()));
    let is_alone = merits.len() == 1;
    merits.retain(|merit| match merit {
        _ if facts.is_mating() => false,
        _ if merit.is_positional() && facts.is_refuted() => false,
        _ if merit.is_positional() && facts.wins_a_piece() => false,
        Merit::Checks => is_alone && gain.is_none(),
        Merit::Recaptures { .. } if is_refuted && facts.is_after_trade => false,
        _ if means.is_some_and(|told| repeats(told, merit)) => false,
        Merit::Attacks { piece } | Merit::Presses { piece } | Merit::DrivesBack { piece, .. } => {
            !has_motif && made.is_none_or(|it| it.line.first().to() != piece.square)
        }
        Merit::Takes { .. } | Merit::Recaptures { .. } | Merit::Trades { .. } => gain.is_none(),
        _ => gain.is_none() || merit.weight() >= TELLING_WEIGHT,
    });

    let mut weighed = Vec::from_iter(merits.into_iter().map(|merit| {
        let is_answer = parried.is_some_and(|threat| meets(&merit, threat));
        let (weight, plies) =
            (if is_answer { ANSWER_WEIGHT } else { merit.weight() }, merit.plies());
        (weight, facts.point(merit, plies))
    }));
    let news = made.filter(|threat| !means.is_some_and(|told| announces(told, threat)));
    weighed.extend(news.map(|it| {
        let merit = Merit::Threatens { r#move: it.line.first().into(), win: it.payoff.win() };
        (merit.weight(), facts.point(merit, 1).threatened(1, it))
    }));
    weighed.extend(parry.map(|it| {
        let merit = Merit::Parries { r#move: it.line.first().into(), win: it.payoff.win() };
        (merit.weight(), facts.point(merit, 1).threatened(0, it))
    }));
    sort_by_key(&mut weighed, |(weight, _)| -weight);
    // A recapture needs no further reason, unless it is a good one.
    let least = weighed.first().map_or(0, |(weight, _)| weight / 2);
    weighed.retain(|(weight, _)| *weight >= least);
    let rest = weighed.into_iter().take(if is_refuted { 1 } else { MOST_MERITS });
    let tactic = win.map(|win| facts.point(win, facts.plies()));
    tactic.into_iter().chain(rest.map(|(_, point)| point)).collect()
}

/// The threat that the mover faced, if the move leaves the opponent nothing to win.
fn parried<'a>(facts: &MoveFacts<'a>) -> Option<&'a Threat> {
    let played = &facts.findings.played;
    let is_safe = facts.loss.is_none() && facts.gain.is_none() && !facts.judgement.is_fault();
    facts.findings.faced.as_ref().filter(|threat| {
        let comes_anyway = played.steps().take(4).any(|step| step.mv == threat.line.moves[0]);
        is_safe && !comes_anyway && !played.first().is_forcing() && threat.is_undone_by(played)
    })
}

/// Whether a merit already says how the threat is met.
fn meets(merit: &Merit, threat: &Threat) -> bool {
    let blow = threat.line.first();
    match merit {
        Merit::Defends { piece } => blow.to() == piece.square && !threat.payoff.is_mate(),
        Merit::Escapes { attacker, .. } => {
            blow.victim().is_some() && blow.mv.from() == attacker.square
        }
        _ => false,
    }
}

//! The moves that a player should look at, and what the search made of each.

use kibitzer_engine::Eval;
use kibitzer_rules::{Move, Role};
use serde::Serialize;
use tiny_sort::stable::sort_by;

use crate::board::exchange;
use crate::detect::Findings;
use crate::detect::analysis::Analyser;
use crate::features::{self, Features, Forcing};
use crate::line::Step;

/// How many moves of each kind are searched, those of the highest priority first.
const QUOTAS: [(Sharpness, usize); 3] =
    [(Sharpness::Forcing, 4), (Sharpness::Threatening, 2), (Sharpness::Quiet, 2)];
const PERCENT: u8 = 50;
const SHOWN_PLIES: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sharpness {
    Forcing,
    Threatening,
    Quiet,
}

/// A move that deserved a look.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Candidate {
    pub san: String,
    pub uci: String,
    pub forcing: Vec<Forcing>,
    pub features: Features,
    pub priority: f64,
    pub eval: Eval,
    /// That as a player reads it: `+0.35` or `#-2`.
    pub eval_text: String,
    /// How many half-moves deep it was searched.
    pub depth: u8,
    /// It and the best play after it, in SAN.
    pub line: Vec<String>,
    /// Whether the deepest search chose it.
    pub is_best: bool,
}

/// `played` is how the explained move forces, which a search has already told.
pub(crate) fn of(
    analyser: &mut Analyser,
    findings: &Findings,
    played: &[Forcing],
) -> Vec<Candidate> {
    let position = findings.played.start();
    let sharpness = |mv: Move| {
        let step = Step { before: position, after: &position.after(mv), mv };
        let wins_something = step.changes_material() && exchange(position, mv) > 0;
        if step.after.in_check() || wins_something || mv.promotion().is_some() {
            Sharpness::Forcing
        } else if features::threat(step) > 0.0 {
            Sharpness::Threatening
        } else {
            Sharpness::Quiet
        }
    };
    let moves = position.legal_moves().into_iter();
    let moves = moves.filter(|mv| mv.promotion().is_none_or(|role| role == Role::Queen));
    let mut ranked = Vec::from_iter(moves.map(|mv| (Features::of(position, mv).priority(), mv)));
    sort_by(&mut ranked, |a, b| b.0.total_cmp(&a.0));
    let picked = QUOTAS.into_iter().flat_map(|(wanted, most)| {
        ranked.iter().map(|it| it.1).filter(move |&mv| sharpness(mv) == wanted).take(most)
    });

    let mut lines = Vec::from_iter([&findings.played].into_iter().chain(&findings.rival).cloned());

    let others = Vec::from_iter(picked.filter(|mv| lines.iter().all(|line| line.moves[0] != *mv)));
    lines.extend(analyser.lines(findings.history, &others, PERCENT, others.len()));

    let mut candidates = Vec::from_iter(lines.iter().map(|line| {
        let (step, features) = (line.first(), Features::of(position, line.moves[0]));
        let candidate = Candidate {
            san: step.san(),
            uci: position.uci(step.mv),
            forcing: if step.mv == findings.played.moves[0] {
                played.to_vec()
            } else {
                Forcing::of(step, features::threat(step) > 0.0)
            },
            features,
            priority: features.priority(),
            eval: line.eval,
            eval_text: line.eval.to_string(),
            depth: line.depth,
            line: line.san(SHOWN_PLIES),
            is_best: step.mv == findings.best().moves[0],
        };
        (!candidate.forcing.is_empty(), candidate)
    }));
    sort_by(&mut candidates, |a, b| b.0.cmp(&a.0).then(b.1.priority.total_cmp(&a.1.priority)));
    candidates.into_iter().map(|(_, candidate)| candidate).collect()
}

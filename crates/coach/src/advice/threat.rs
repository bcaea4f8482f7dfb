//! The answer to "any threat?".

use kibitzer_engine::Eval;
use serde::Serialize;

use crate::detect::Findings;
use crate::detect::defences::Defences;
use crate::facts::Defence;
use crate::render::Statement;
use crate::select;

/// What the opponent would win if the side to move did nothing; or a check.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ThreatReport {
    /// The threat itself.
    pub reason: Statement,
    /// One of each kind that exists, the best first.
    pub answers: Vec<Answer>,
}

/// The best way of one kind to meet a threat.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Answer {
    pub kind: Defence,
    pub san: String,
    pub uci: String,
    pub eval: Eval,
    /// How it compares with the best.
    pub reason: Statement,
}

impl ThreatReport {
    pub(super) fn new(defences: &Defences, findings: &Findings) -> Self {
        let answers = defences.answers.iter().map(|answer| {
            let step = answer.line.first();
            Answer {
                kind: answer.kind,
                san: step.san(),
                uci: step.before.uci(step.mv),
                eval: answer.line.eval,
                reason: Statement::of(&select::threat::answer(answer)),
            }
        });
        let reason = Statement::of(&select::threat::warning(&defences.danger, findings));
        Self { reason, answers: answers.collect() }
    }
}

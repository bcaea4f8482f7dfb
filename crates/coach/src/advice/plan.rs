//! The answer to "what plan?".

use serde::Serialize;

use crate::detect::Findings;
use crate::detect::plan::{PlanNote, Planning};
use crate::facts::Goal;
use crate::render::Statement;
use crate::select;

/// What the side to move should aim for.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Plan {
    /// How it stands to the earlier plan.
    pub status: PlanStatus,
    /// What it is for.
    pub goal: Goal,
    /// What has changed since the earlier plan, if that is given up.
    #[cfg_attr(feature = "typescript", tsify(type = "Statement | null"))]
    pub change: Option<Statement>,
    /// The position's facts, but for those that were told with the earlier plan.
    pub facts: Vec<Statement>,
    /// The plan itself.
    pub reason: Statement,
    /// How it goes on after each likely reply.
    pub replies: Vec<Statement>,
    /// To hand back with the next question in this game.
    pub note: PlanNote,
}

/// How a plan stands to the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum PlanStatus {
    New,
    Kept,
    Changed,
}

impl Plan {
    pub(super) fn new(planning: Planning, findings: &Findings) -> Self {
        let points = select::plan::points(&planning, findings);
        let status = match points.change {
            _ if planning.is_kept => PlanStatus::Kept,
            Some(_) => PlanStatus::Changed,
            None => PlanStatus::New,
        };
        Self {
            status,
            goal: planning.note.goal(),
            change: points.change.as_ref().map(Statement::of),
            facts: Statement::all(&points.survey),
            reason: Statement::of(&points.plan),
            replies: Statement::all(&points.replies),
            note: planning.note,
        }
    }
}

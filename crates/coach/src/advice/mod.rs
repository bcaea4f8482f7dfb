//! The questions about a position: what is threatened, what to aim for, and what was considered.

mod candidates;
mod hint;
mod plan;
mod threat;

use kibitzer_engine::Limits;
use kibitzer_rules::{Game, Refusal};
use serde::Serialize;

pub use self::candidates::Candidate;
pub use self::hint::Hint;
pub use self::plan::{Plan, PlanStatus};
pub use self::threat::{Answer, ThreatReport};
use crate::Coach;
use crate::detect::Findings;
use crate::detect::defences::Defences;
use crate::detect::endings::lesson;
use crate::detect::plan::{PlanNote, Planning};
use crate::detect::prober::Prober;
use crate::explain::Explanation;
use crate::learner::{Learner, Tuition};
use crate::render::Statement;
use crate::select;

/// All that the coach has to say about a position and one move in it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Advice {
    /// Of the move.
    #[serde(flatten)]
    pub explanation: Explanation,
    /// What the side to move faces.
    #[cfg_attr(feature = "typescript", tsify(type = "ThreatReport | null"))]
    pub threat: Option<ThreatReport>,
    /// For the side to move.
    pub plan: Plan,
    /// The moves that deserved a look, the forcing ones first.
    pub candidates: Vec<Candidate>,
    /// The way to the recommended move, in steps.
    pub hint: Hint,
}

impl Coach {
    /// [`explain`](Self::explain), and the questions about the position. Given the note of its
    /// `earlier` plan in this game, the coach keeps to that plan or says why not.
    ///
    /// ```
    /// use kibitzer_coach::Coach;
    /// use kibitzer_engine::Limits;
    /// use kibitzer_rules::Game;
    ///
    /// let mut game = Game::default();
    /// for text in ["e4", "e5", "Bc4", "Nc6", "Qh5"] {
    ///     game.play(text)?;
    /// }
    /// let advice = Coach::default().advise(&game, None, None, Limits::default().depth(5))?;
    /// assert!(advice.threat.unwrap().reason.text.contains("Qxf7#"));
    /// # Ok::<(), kibitzer_rules::Refusal>(())
    /// ```
    pub fn advise(
        &mut self,
        game: &Game,
        mv: Option<&str>,
        earlier: Option<&PlanNote>,
        limits: Limits,
    ) -> Result<Advice, Refusal> {
        let rating = self.rating;
        let analyser = &mut self.analyser(limits);
        let findings = &Findings::gather(analyser, game, mv)?;
        let explanation = Explanation::of(findings, &Prober::new(analyser.engine()));
        let threat = Defences::of(analyser, findings).map(|it| ThreatReport::new(&it, findings));
        let mut plan = Plan::new(Planning::of(analyser, findings, game, earlier), findings);
        let candidates = candidates::of(analyser, findings, &explanation.forcing);
        let tuition = Tuition::new(findings, (rating, true), analyser);
        let learner = Some(Learner { pitfalls: tuition.pitfalls(analyser), ..tuition.learner() });
        let prober = &Prober::new(analyser.engine());
        let lesson = lesson(findings.best(), prober).filter(|_| plan.status != PlanStatus::Kept);
        let lesson = lesson.map(|fact| select::endings::lesson(fact, findings.best()));
        plan.facts.extend(lesson.as_ref().map(Statement::of));
        let (hint, explanation) =
            (Hint::new(findings, &tuition, prober), Explanation { learner, ..explanation });
        Ok(Advice { explanation, threat, plan, candidates, hint })
    }
}

//! Explaining one move: from the searches, through the choice of facts, to their sentences.

use kibitzer_engine::{Eval, Limits};
use kibitzer_rules::{Color, Game, Move, Position, Refusal};
use serde::{Deserialize, Serialize};

use crate::Coach;
use crate::detect::Findings;
use crate::detect::endings::results;
use crate::detect::grounds::Grounds;
use crate::detect::move_facts::MoveFacts;
use crate::detect::prober::Prober;
use crate::facts::{Book, Cause, Results};
use crate::features::{Features, Forcing};
use crate::judgement::{Judgement, winning_chances};
use crate::learner::Learner;
use crate::render::{self, LineMotif, Statement};
use crate::select::Reasons;

/// A line that ends in no mate is shown this far, or as far as its last capture.
const SHOWN_PLIES: usize = 10;

/// Why a move is good or bad.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Explanation {
    /// The position before the move.
    pub fen: String,
    /// The move in SAN.
    pub san: String,
    /// The move in UCI.
    pub uci: String,
    /// The side that moves.
    pub color: Color,
    /// The verdict with this move. A mate is counted from before it.
    pub eval: Eval,
    /// That as a player reads it: `+0.35` or `#-2`.
    pub eval_text: String,
    /// The best move, which may be this one.
    pub best: Choice,
    /// The mover's winning chances.
    pub chances: Chances,
    /// The move and the best play after it, in SAN.
    pub line: Vec<String>,
    /// How many half-moves deep the search went.
    pub depth: u8,
    /// How good it is.
    pub judgement: Judgement,
    /// That in words, such as "Great move", or "Book move" for sound theory.
    pub judgement_text: String,
    /// That as annotators write it: `!`, `?!`, `?`, `??` or nothing.
    pub sign: String,
    /// Whether it is an inaccuracy, a mistake or a blunder.
    pub is_fault: bool,
    /// Why it is one.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", tsify(type = "Cause | null"))]
    pub cause: Option<Cause>,
    /// That in words, such as "Ignored threat".
    #[serde(default)]
    #[cfg_attr(feature = "typescript", tsify(type = "string | null"))]
    pub cause_text: Option<String>,
    /// The opening, if the position after the move is in the book. A fault may be, too.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", tsify(type = "Book | null"))]
    pub book: Option<Book>,
    /// The mover's result before the move and after it, where tables or a forced mate give both.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", tsify(type = "Results | null"))]
    pub result: Option<Results>,
    /// The gist, in a sentence or two.
    pub summary: String,
    /// The weightiest first.
    pub reasons: Vec<Statement>,
    /// What else a fault does and gives up, which is not why it is one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub asides: Vec<Statement>,
    /// What the move and its line do for the mover.
    pub motifs: Vec<LineMotif>,
    /// What the opponent's best answer does.
    pub allows: Vec<LineMotif>,
    /// How it limits the opponent's choice.
    pub forcing: Vec<Forcing>,
    /// The move at a glance.
    pub features: Features,
    /// The weighted sum of the features.
    pub priority: f64,
    /// The reasoning in one symbolic line.
    pub logic: String,
    /// What people play here. [`Coach::advise`] gives it, and a review does for faults and great moves.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", tsify(type = "Learner | null"))]
    pub learner: Option<Learner>,
}

/// A move and its verdict.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Choice {
    pub san: String,
    pub uci: String,
    pub eval: Eval,
}

/// Winning chances, in percent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Chances {
    /// With the best move.
    pub before: f64,
    /// With this one.
    pub after: f64,
}

impl Coach {
    /// Explains a move, in SAN or UCI, in the game's current position; without one, the best move.
    /// An illegal move is refused, and so is a game that is over.
    pub fn explain(
        &mut self,
        game: &Game,
        mv: Option<&str>,
        limits: Limits,
    ) -> Result<Explanation, Refusal> {
        let analyser = &mut self.analyser(limits);
        let findings = &Findings::gather(analyser, game, mv)?;
        Ok(Explanation::of(findings, &Prober::new(analyser.engine())))
    }
}

impl Explanation {
    pub(crate) fn of(findings: &Findings, prober: &Prober) -> Self {
        let (played, best) = (&findings.played, findings.best());
        let facts = &MoveFacts::of(findings, prober);
        let (step, judgement, reasons) =
            (played.first(), facts.judgement, Reasons::of(facts, Grounds::of(facts, prober)));
        let (position, color) = (step.before, step.color());
        let features = Features::of(position, step.mv);
        let is_routine_theory = findings.is_theory() && judgement.sign().is_empty();
        let percent = |eval| (winning_chances(eval, color) * 10.0).round() / 10.0;
        Self {
            fen: position.fen(),
            san: step.san(),
            uci: position.uci(step.mv),
            color,
            eval: played.eval,
            eval_text: played.eval.to_string(),
            best: Choice::new(position, best.moves[0], best.eval),
            chances: Chances { before: percent(best.eval), after: percent(played.eval) },
            line: played.san(facts.plies().max(SHOWN_PLIES)),
            depth: played.depth,
            judgement,
            judgement_text: if is_routine_theory {
                render::book_label()
            } else {
                judgement.to_string()
            },
            sign: judgement.sign().into(),
            is_fault: judgement.is_fault(),
            cause: reasons.cause,
            cause_text: reasons.cause.map(|cause| cause.to_string()),
            book: findings.book(),
            result: results(findings, prober),
            summary: render::summary(&reasons),
            reasons: Statement::all(&reasons.ordered),
            asides: Statement::all(&reasons.asides),
            motifs: LineMotif::all(facts.gain.as_ref(), &reasons.tactics),
            allows: LineMotif::all(facts.loss.as_ref(), &[]),
            forcing: Forcing::of(step, facts.threat.is_some()),
            features,
            priority: features.priority(),
            logic: render::logic(&reasons),
            learner: None,
        }
    }
}

impl Choice {
    pub(crate) fn new(position: &Position, mv: Move, eval: Eval) -> Self {
        Self { san: position.san(mv), uci: position.uci(mv), eval }
    }
}

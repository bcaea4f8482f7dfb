//! The right to castle, its conditions and the assessment, as they are told.

use kibitzer_engine::Eval;
use kibitzer_rules::Square;
use serde::Serialize;

use crate::detect::castling::{
    Check, ConditionCode, Evidence, RightFindings, RightStatus, Weighing,
};
use crate::explain::Choice;
use crate::facts::{CastlingFact, Change, Verdict};
use crate::render::{self, Statement};
use crate::select;

/// Whether a king and one rook are still entitled to castle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Right {
    /// Whether they are.
    pub status: RightStatus,
    /// How that is known.
    pub evidence: Evidence,
    /// What shows it.
    pub fact: CastlingFact,
    /// The same in words.
    pub text: String,
    /// Where the FEN claims the right but its placement denies it.
    #[cfg_attr(feature = "typescript", tsify(type = "string | null"))]
    pub conflict: Option<String>,
}

/// One thing that must hold for castling to be legal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Condition {
    /// Which one.
    pub code: ConditionCode,
    /// None where that is unknown, or there is no king and rook to ask it of.
    #[cfg_attr(feature = "typescript", tsify(type = "boolean | null"))]
    pub holds: Option<bool>,
    /// Its article in the FIDE Laws of Chess (2023).
    pub article: &'static str,
    /// The squares that it concerns; where it fails, those that make it fail.
    pub squares: Vec<Square>,
    /// Why it holds or fails.
    pub fact: CastlingFact,
    /// The same in words.
    pub text: String,
}

/// Whether castling is wise now.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Assessment {
    /// The position that its lines start from.
    pub fen: String,
    /// The answer.
    pub verdict: Verdict,
    /// The search's verdict on castling.
    pub eval: Eval,
    /// How many half-moves deep that went.
    pub depth: u8,
    /// Castling the other way, if that is legal.
    #[cfg_attr(feature = "typescript", tsify(type = "Choice | null"))]
    pub other_side: Option<Choice>,
    /// The best move that does not castle.
    #[cfg_attr(feature = "typescript", tsify(type = "Choice | null"))]
    pub waiting: Option<Choice>,
    /// The pawns in front of the king.
    pub shelter: Change,
    /// The enemy pieces aimed next to the king, and the files at it without a pawn of its own.
    pub attacking_lines: Change,
    /// The squares that the rook reaches.
    pub rook_activity: Change,
    /// The opponent's best reply, in SAN: the one that could overturn the verdict.
    #[cfg_attr(feature = "typescript", tsify(type = "string | null"))]
    pub reply: Option<String>,
    /// All of that in words.
    pub reasons: Vec<Statement>,
}

impl Right {
    pub(super) fn new(right: &RightFindings) -> Self {
        Self {
            status: right.status,
            evidence: right.evidence,
            fact: right.fact.clone(),
            text: render::castling(&right.fact),
            conflict: right.conflict.as_ref().map(render::castling),
        }
    }
}

impl Condition {
    pub(super) fn new(Check { code, holds, squares, fact }: Check) -> Self {
        let article = match code {
            ConditionCode::Turn => "1.2",
            ConditionCode::Right => "3.8.2.1",
            _ => "3.8.2.2",
        };
        let (squares, text) = (Vec::from_iter(squares), render::castling(&fact));
        Self { code, holds, article, squares, fact, text }
    }
}

impl Assessment {
    pub(super) fn new(weighing: &Weighing) -> Self {
        let castling = weighing.castling;
        let position = castling.start();
        let alternative = |castles: bool| {
            let mut lines = weighing.alternatives.iter().map(|(line, _)| line);
            let line = lines.find(|it| it.first().is_castling() == castles)?;
            Some(Choice::new(position, line.moves[0], line.eval))
        };
        Self {
            fen: position.fen(),
            verdict: weighing.verdict,
            eval: castling.eval,
            depth: castling.depth,
            other_side: alternative(true),
            waiting: alternative(false),
            shelter: weighing.shelter,
            attacking_lines: weighing.lines,
            rook_activity: weighing.scope,
            reply: castling.step(1).map(|reply| reply.san()),
            reasons: Statement::all(&select::castling::points(weighing)),
        }
    }
}

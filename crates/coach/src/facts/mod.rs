//! What the coach knows, as data. Each [`Statement`](crate::Statement) is made from one [`Fact`].
//!
//! A fact holds the pieces, squares and amounts that its sentence needs, and no words. In JSON it
//! is an object whose `type` is the variant's name in snake case, whichever family it is of.
//!
//! ```
//! use kibitzer_coach::Coach;
//! use kibitzer_coach::facts::{Fact, Win};
//! use kibitzer_engine::Limits;
//! use kibitzer_rules::{Game, Start};
//!
//! let game = Game::new(Start::from_fen("r3k3/pp6/8/3N4/8/8/PP6/4K3 w - -", false)?);
//! let explanation = Coach::default().explain(&game, Some("Nc7+"), Limits::default().depth(6))?;
//! assert!(matches!(explanation.reasons[0].fact, Fact::Win(Win::WinsMaterial { points: 2, .. })));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
// Each variant's comment tells its fields.
#![allow(missing_docs)]

mod appraisal;
mod book;
mod castling;
mod cause;
mod endgame;
mod fault;
mod habit;
mod merit;
mod motif;
mod narrative;
mod notated_move;
mod plan;
mod strategy;
mod tactics;
mod theme;
mod topic;
mod weakness;

use serde::{Deserialize, Serialize};

pub use self::appraisal::{
    Appraisal, Comparison, Danger, Defence, Grade, OnlyMove, Reply, Standing,
};
pub use self::book::{Book, Theory};
pub use self::castling::{Attack, CastlingFact, CastlingState, Change, Lack, RightLoss, Verdict};
pub use self::cause::Cause;
pub use self::endgame::{
    Barrier, BasicEnding, Endgame, LucenaStage, Opposition, PhilidorStage, Results,
};
pub use self::fault::{Cover, Oversight, Pressure, Remedy};
pub use self::habit::{Habit, Share};
pub use self::merit::{BreakAim, Merit, TradeGain, Wing};
pub use self::motif::{MatePattern, Motif, MotifKind};
pub use self::narrative::{GameMove, Narrative, Prospects};
pub use self::notated_move::NotatedMove;
pub use self::plan::{Event, Goal, PlanFact, Stage, Survey};
pub use self::strategy::Strategy;
pub use self::tactics::{Pieces, Tally, Win};
pub use self::theme::{DrawWay, Lapse, Offer, Purpose, Theme};
pub use self::topic::Topic;
pub use self::weakness::{Detour, Weakness};
pub use crate::board::PlacedPiece;
pub use crate::board::activity::Shade;
pub use crate::board::pawns::Flaw;

/// One thing that the coach has found. The families before `Danger` are said of the move at the
/// statement's `ply`, and the others of the position that was asked about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
#[non_exhaustive]
pub enum Fact {
    /// The move wins material or mates.
    Win(Win),
    /// The move uses a tactical motif.
    Motif(Motif),
    /// The move sacrifices, plays for a draw, or walks into a trap.
    Theme(Theme),
    /// The move serves a principle.
    Merit(Merit),
    /// The move gives something up.
    Weakness(Weakness),
    /// The move overlooks something.
    Oversight(Oversight),
    /// The move forces the play.
    Pressure(Pressure),
    /// The move avoids what another runs into.
    Remedy(Remedy),
    /// The move is in the book, or leaves it.
    Theory(Theory),
    /// The move uses or mistakes an idea of the ending.
    Endgame(Endgame),
    /// What the side to move faces, and how it may answer.
    Danger(Danger),
    /// What the search makes of a move.
    Appraisal(Appraisal),
    /// What people play.
    Habit(Habit),
    /// A feature of the position.
    Survey(Survey),
    /// A plan, or why it changes.
    Plan(PlanFact),
    /// The right to castle, its conditions, or its effect.
    Castling(CastlingFact),
    /// A part of a game's story.
    Narrative(Narrative),
}

macro_rules! families {
    ($($variant:ident($family:ty)),*) => {$(
        impl From<$family> for Fact {
            fn from(fact: $family) -> Self {
                Self::$variant(fact)
            }
        }
    )*};
}

families!(
    Win(Win),
    Motif(Motif),
    Theme(Theme),
    Theory(Theory),
    Narrative(Narrative),
    Merit(Merit),
    Weakness(Weakness),
    Oversight(Oversight),
    Pressure(Pressure),
    Remedy(Remedy),
    Endgame(Endgame),
    Danger(Danger),
    Appraisal(Appraisal),
    Habit(Habit),
    Survey(Survey),
    Plan(PlanFact),
    Castling(CastlingFact)
);

impl Fact {
    /// What it is about, where its place in an answer does not say otherwise.
    pub(crate) fn topic(&self) -> Topic {
        match self {
            Self::Win(_) | Self::Motif(_) => Topic::Tactic,
            Self::Theme(theme) => theme.topic(),
            Self::Theory(_) => Topic::Opening,
            Self::Narrative(_) => Topic::Story,
            Self::Merit(merit) => merit.topic(),
            Self::Weakness(_) => Topic::Weakness,
            Self::Oversight(_) => Topic::Refutation,
            Self::Pressure(_) => Topic::Threat,
            Self::Remedy(_) | Self::Danger(Danger::Answer { .. }) => Topic::Defence,
            Self::Endgame(_) => Topic::Ending,
            Self::Danger(_) => Topic::Threat,
            Self::Appraisal(appraisal) => appraisal.topic(),
            Self::Survey(survey) => survey.topic(),
            Self::Habit(_) => Topic::Habit,
            Self::Plan(_) => Topic::Plan,
            Self::Castling(_) => Topic::KingSafety,
        }
    }
}

//! The features of a position, and the plan that starts from them.

use kibitzer_rules::{Color, File, Square};
use serde::{Deserialize, Serialize};

use super::{NotatedMove, PlacedPiece, Strategy, Topic, Win};

/// A feature of the position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Survey {
    /// `color` has so many `points` more.
    MaterialLead { color: Color, points: i32 },
    /// Neither king is much the more exposed.
    KingsAlike,
    /// `color`'s king is the more exposed, with so many pawns for `shelter`, open `files` at it
    /// and `attackers` of the squares next to it.
    ExposedKing { color: Color, shelter: u32, files: u32, attackers: u32 },
    /// `color` has not moved these knights and bishops.
    Undeveloped { color: Color, pieces: Vec<PlacedPiece> },
    /// The passed pawn that has come furthest.
    PassedPawn { color: Color, square: Square },
    /// The files that are `open`, and those that are `half` open for `color`.
    OpenFiles { color: Color, open: Vec<File>, half: Vec<File> },
    /// `piece` reaches only `scope` squares, the fewest for its kind.
    WorstPiece { piece: PlacedPiece, scope: u32 },
}

/// A plan, or why it changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum PlanFact {
    /// What `color` should do with its next moves.
    Plan { color: Color, stages: Vec<Stage> },
    /// What the structure tells `color` to play for. Its `move` is a step of that `strategy` if the
    /// position is `ready` for one, and else the best move.
    StrategicPlan { color: Color, strategy: Strategy, r#move: NotatedMove, ready: bool },
    /// How the plan goes on if `color` answers its first `move` with `reply`.
    PlanAfterReply { color: Color, r#move: NotatedMove, reply: NotatedMove, stages: Vec<Stage> },
    /// The earlier plan stands. Its `move` comes next, and `rest` later.
    PlanKept { goal: Goal, r#move: NotatedMove, rest: Vec<NotatedMove> },
    /// The earlier plan stands, but no step of it is as good now as `move`.
    PlanPostponed { goal: Goal, r#move: NotatedMove },
    /// The structure that the earlier plan followed from is gone.
    PlanUnfounded,
    /// All the earlier plan's moves are made.
    PlanDone,
    /// The side to move is in check.
    PlanWaits,
    /// The side to move can win material or mate.
    PlanYieldsToTactic,
    /// `color` threatens `move`, which would `win` this.
    PlanYieldsToThreat { color: Color, r#move: NotatedMove, win: Win },
    /// `color` has changed the position, by a move to `square`.
    PlanYieldsToEvent { color: Color, event: Event, square: Square },
    /// The earlier plan's next move is no longer among the best.
    PlanOutdated,
}

/// Moves in a row that serve one goal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Stage {
    pub goal: Goal,
    pub moves: Vec<NotatedMove>,
}

/// What a plan is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Goal {
    Mate,
    WinMaterial,
    Draw,
    Develop,
    Castle,
    Centre,
    Attack,
    PassedPawn,
    PawnPlay,
    Activate,
    Harass,
    KingWalk,
    Trade,
    Consolidate,
    Manoeuvre,
    MinorityAttack,
    PawnBreak,
    WeakPawn,
    Blockade,
    OpenFile,
    Simplify,
}

/// A move that calls for a new look at the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    Castling,
    PawnTrade,
    QueenCapture,
    PawnBreak,
    Outpost,
}

impl Survey {
    pub(crate) fn topic(&self) -> Topic {
        match self {
            Self::MaterialLead { .. } => Topic::Material,
            Self::KingsAlike | Self::ExposedKing { .. } => Topic::KingSafety,
            Self::Undeveloped { .. } => Topic::Development,
            Self::PassedPawn { .. } => Topic::PawnStructure,
            Self::OpenFiles { .. } | Self::WorstPiece { .. } => Topic::Activity,
        }
    }
}

//! A candidate for why a move is a fault, and how much of the loss it accounts for.

use kibitzer_engine::Eval;
use kibitzer_rules::{Color, Square};

use super::Threat;
use crate::facts::{Cause, Fact, Win};
use crate::judgement::{chances_lost, winning_chances};
use crate::line::Line;

/// A reason must account for this part of the lost chances.
const LEAST_SHARE: f64 = 0.35;
/// Less material than this is the whole reason only if it is this part of the gap, in percent.
const LEAST_WHOLE_CP: i32 = 200;
const WHOLE_PERCENT: i32 = 75;

/// What a fault loses beside the better move.
#[derive(Clone, Copy)]
pub struct Stakes {
    mover: Color,
    best: Eval,
    played: Eval,
    /// In centipawns.
    gap: i32,
}

impl Stakes {
    pub fn of(played: &Line, better: &Line) -> Self {
        let (mover, gap) = (played.start().turn(), better.score() - played.score());
        Self { mover, best: better.eval, played: played.eval, gap }
    }

    /// Whether a reason is large enough to account for the lost chances.
    pub fn is_explained_by(&self, reason: &Reason) -> bool {
        reason.rank <= Rank::Result || self.share(reason.size) >= LEAST_SHARE
    }

    /// Whether it needs no positional reason beside it.
    pub fn is_wholly_explained_by(&self, reason: &Reason) -> bool {
        let is_slight = reason.rank == Rank::Material
            && reason.is_general
            && !reason.loses_a_piece_at_once()
            && reason.size < LEAST_WHOLE_CP
            && 100 * reason.size < WHOLE_PERCENT * self.gap;
        reason.rank < Rank::Positional && self.is_explained_by(reason) && !is_slight
    }

    /// The part of the lost chances for which so many centipawns account. They are tried from both
    /// ends, as chances move little in a game that is nearly decided.
    pub fn share(&self, centipawns: i32) -> f64 {
        let Self { mover, best, played, .. } = *self;
        let size = centipawns.min(2000);
        let shifted = |eval: Eval, by: i32| {
            let centipawns = eval.centipawns_for(mover).clamp(-1000, 1000) + by;
            winning_chances(Eval::Centipawns(centipawns), Color::White)
        };
        let regained = shifted(played, size) - shifted(played, 0);
        let given_up = shifted(best, 0) - shifted(best, -size);
        regained.max(given_up) / chances_lost(best, played, mover).max(f64::EPSILON)
    }
}

/// The order in which reasons are considered, the first first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// A mate, or a threat of mate.
    Mate,
    /// A win that becomes a draw or a loss, or a draw that becomes a loss.
    Result,
    Material,
    Positional,
}

/// A candidate for why a move is a fault. It holds in one future and not in the other.
#[derive(Clone, Debug)]
pub struct Reason {
    pub cause: Cause,
    pub rank: Rank,
    /// The centipawns that it can account for. Within a rank, the largest is told.
    pub size: i32,
    /// What the move left, took away or overlooked. It is the summary.
    pub error: Evidence,
    /// How the opponent makes use of that.
    pub punishment: Vec<Evidence>,
    /// How the better move avoids it. Without one, the better move is only named.
    pub remedy: Option<Evidence>,
    /// Whether a reason of its rank that names an idea goes before it.
    pub is_general: bool,
}

impl Reason {
    pub fn new(cause: Cause, rank: Rank, size: i32, error: Evidence) -> Self {
        Self { cause, rank, size, error, punishment: Vec::new(), remedy: None, is_general: false }
    }

    pub fn general(self) -> Self {
        Self { is_general: true, ..self }
    }

    pub fn punished_by(mut self, evidence: impl IntoIterator<Item = Evidence>) -> Self {
        self.punishment.extend(evidence);
        self
    }

    pub fn avoided_by(self, remedy: impl Into<Option<Evidence>>) -> Self {
        Self { remedy: remedy.into(), ..self }
    }

    fn loses_a_piece_at_once(&self) -> bool {
        self.punishment.first().is_some_and(|it| {
            it.ply == 1 && matches!(it.fact, Fact::Win(Win::WinsMaterial { points: 2.., .. }))
        })
    }
}

/// A fact about the move at `ply` of a line from the position, which is shown for `plies`.
#[derive(Clone, Debug)]
pub struct Evidence {
    pub fact: Fact,
    pub line: Line,
    pub ply: usize,
    pub plies: usize,
    /// To mark on the board.
    pub squares: Vec<Square>,
    /// A threat that stands after so many plies of the line.
    pub threat: Option<(usize, Threat)>,
}

impl Evidence {
    pub fn new(fact: impl Into<Fact>, line: &Line, ply: usize, plies: usize) -> Self {
        Self {
            fact: fact.into(),
            line: line.clone(),
            ply,
            plies,
            squares: Vec::new(),
            threat: None,
        }
    }

    pub fn threatened(self, plies: usize, threat: Threat) -> Self {
        Self { threat: Some((plies, threat)), ..self }
    }

    pub fn marking(mut self, squares: impl IntoIterator<Item = Square>) -> Self {
        self.squares.extend(squares);
        self
    }
}

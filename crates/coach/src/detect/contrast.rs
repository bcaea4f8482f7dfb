//! A fault's future beside the better move's, and the reasons that are found between them.

use kibitzer_engine::Eval;
use kibitzer_rules::{Color, Move, Position, Square};

use super::combination::Combination;
use super::prober::Prober;
use super::{Findings, Threat};
use crate::facts::{Cause, Fact};
use crate::judgement::{chances_lost, winning_chances};
use crate::line::Line;

/// A reason must account for this part of the lost chances.
const LEAST_SHARE: f64 = 0.35;
/// Less material than this is the whole reason only if it is this part of the gap, in percent.
const LEAST_WHOLE_CP: i32 = 200;
const WHOLE_PERCENT: i32 = 75;

/// What a detector of faults is given.
pub struct Contrast<'a, 'engine> {
    pub findings: &'a Findings<'a>,
    /// The game up to the position before the move.
    pub history: &'a [Position],
    /// Both lines start from that position, and have at least their first move.
    pub played: &'a Line,
    pub better: &'a Line,
    /// What the opponent wins by force after the move.
    pub loss: Option<&'a Combination>,
    /// What the better move wins by force.
    pub missed: Option<&'a Combination>,
    pub prober: &'a Prober<'engine>,
}

impl Contrast<'_, '_> {
    pub fn position(&self) -> &Position {
        self.played.start()
    }

    pub fn mover(&self) -> Color {
        self.position().turn()
    }

    /// How much worse the move is than the better one, in centipawns.
    pub fn gap(&self) -> i32 {
        self.better.score() - self.played.score()
    }

    /// Whether a reason is large enough to account for the lost chances.
    pub fn is_explained_by(&self, reason: &Reason) -> bool {
        reason.rank <= Rank::Result || self.share(reason.size) >= LEAST_SHARE
    }

    /// Whether it needs no positional reason beside it.
    pub fn is_wholly_explained_by(&self, reason: &Reason) -> bool {
        let is_slight = reason.rank == Rank::Material
            && reason.is_general
            && reason.size < LEAST_WHOLE_CP
            && 100 * reason.size < WHOLE_PERCENT * self.gap();
        reason.rank < Rank::Positional && self.is_explained_by(reason) && !is_slight
    }

    /// The part of the lost chances for which so many centipawns account. They are tried from both
    /// ends, as chances move little in a game that is nearly decided.
    pub fn share(&self, centipawns: i32) -> f64 {
        let (mover, best, played) = (self.mover(), self.better.eval, self.played.eval);
        let size = centipawns.min(2000);
        let shifted = |eval: Eval, by: i32| {
            let centipawns = eval.centipawns_for(mover).clamp(-1000, 1000) + by;
            winning_chances(Eval::Centipawns(centipawns), Color::White)
        };
        let regained = shifted(played, size) - shifted(played, 0);
        let given_up = shifted(best, 0) - shifted(best, -size);
        regained.max(given_up) / chances_lost(best, played, mover).max(f64::EPSILON)
    }

    /// The game, and then `moves`, if they are legal.
    pub fn history_after(&self, moves: &[Move]) -> Option<Vec<Position>> {
        let mut history = self.history.to_vec();
        for mv in moves {
            let last = history.last().filter(|last| last.legal_moves().contains(mv))?;
            history.push(last.after(*mv));
        }
        Some(history)
    }

    /// What comes of playing `moves` from the position, by a small search. The line begins with
    /// them, so its score is the mover's. There is none if one of them is illegal.
    pub fn what_if(&self, moves: &[Move]) -> Option<Line> {
        let (last, earlier) = moves.split_last()?;
        let history = self.history_after(earlier)?;
        let line = self.prober.best_among(&history, &[*last])?;
        let steps = history[self.history.len() - 1..].iter().zip(earlier).rev();
        Some(steps.fold(line, |line, (before, &mv)| line.preceded_by(before, mv)))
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

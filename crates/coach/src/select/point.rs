//! A fact that is chosen to be told, with its place in the answer and the lines that back it.

use kibitzer_engine::Eval;
use kibitzer_rules::{Move, Square};

use crate::detect::Threat;
use crate::detect::move_facts::MoveFacts;
use crate::facts::{Fact, NotatedMove, Topic};
use crate::line::{Line, Step};

#[derive(Clone, Debug)]
pub struct Point {
    pub fact: Fact,
    pub topic: Topic,
    pub frame: Frame,
    pub excerpt: Option<Excerpt>,
    /// A threat that stands after so many plies of the excerpt.
    pub threat: Option<(usize, Threat)>,
    /// Moves and squares to show, besides the fact's own.
    pub moves: Vec<Move>,
    pub squares: Vec<Square>,
}

/// The first `plies` of a line, and the place of the move that is spoken of.
#[derive(Clone, Debug)]
pub struct Excerpt {
    pub line: Line,
    pub ply: usize,
    pub plies: usize,
}

/// The part that a fact about a move plays in its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Frame {
    /// It stands alone.
    Plain,
    /// It adds to the point before it, which named the move.
    Continued,
    /// It is a further motif of the same move.
    Also,
    /// It is about a later move of the line.
    Later,
    /// It is about the move that follows an obvious answer, which the best play avoids.
    If,
    /// It is how the reply punishes the move that was played.
    Allowed,
    /// It is about a move after the one that was played, and counts from there.
    AfterPlayed,
    /// It is a reply that is checkmate, and no more need be said.
    AllowedMate,
    /// It is about the reply, and follows the point that tells what the move did wrong.
    Then,
    /// It is what the better move wins, which the move that was `played` misses.
    Missed { played: NotatedMove },
    /// The same, where the better move is checkmate.
    MissedMate { played: NotatedMove },
    /// It is about the move that was better than a fault.
    Better,
    /// It is about the move that the search prefers to a sound one.
    Preferred,
    /// It is about the move that a hint gives away.
    Hinted,
    /// It is about an alternative to castling, which has this `eval` `against` castling's.
    Alternative { eval: Eval, against: Eval },
}

impl Point {
    pub fn new(fact: impl Into<Fact>) -> Self {
        let (fact, moves, squares) = (fact.into(), Vec::new(), Vec::new());
        let topic = fact.topic();
        Self { fact, topic, frame: Frame::Plain, excerpt: None, threat: None, moves, squares }
    }

    pub fn about(self, topic: Topic) -> Self {
        Self { topic, ..self }
    }

    pub fn framed(self, frame: Frame) -> Self {
        Self { frame, ..self }
    }

    /// About the move at `ply` of a line, which is shown for `plies`.
    pub fn along(self, line: &Line, ply: usize, plies: usize) -> Self {
        let excerpt = Some(Excerpt { line: line.clone(), ply, plies: plies.max(ply + 1) });
        Self { excerpt, ..self }.showing(line.moves.get(ply).copied())
    }

    /// About a threat that stands after `plies` of its line.
    pub fn threatened(self, plies: usize, threat: &Threat) -> Self {
        let first = threat.line.first();
        let point = Self { threat: Some((plies, threat.clone())), ..self };
        point.showing([first.mv]).marking([first.to()])
    }

    pub fn showing(mut self, moves: impl IntoIterator<Item = Move>) -> Self {
        self.moves.extend(moves);
        self
    }

    pub fn marking(mut self, squares: impl IntoIterator<Item = Square>) -> Self {
        self.squares.extend(squares);
        self
    }

    /// The move that it speaks of: that of its line, or else the threatened one.
    pub fn step(&self) -> Option<Step<'_>> {
        let own = self.excerpt.as_ref().and_then(|it| it.line.step(it.ply));
        own.or(self.threat.as_ref().map(|(_, threat)| threat.line.first()))
    }
}

impl MoveFacts<'_> {
    /// A point about the move itself, which `plies` of its line show.
    pub(super) fn point(&self, fact: impl Into<Fact>, plies: usize) -> Point {
        Point::new(fact).along(&self.findings.played, 0, plies)
    }
}

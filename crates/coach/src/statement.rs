//! One sentence, with what to draw and replay for it.

use kibitzer_rules::{Move, Square};
use serde::Serialize;

use crate::board::Man;
use crate::line::Line;
use crate::probe::Menace;

/// A sentence that the board or a line backs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Statement {
    /// What it is about.
    pub kind: Topic,
    /// The sentence.
    pub text: String,
    /// The squares that it speaks of.
    pub squares: Vec<Square>,
    /// Its moves and attacks, the main one first.
    pub arrows: Vec<Arrow>,
    /// The moves that back it, in SAN, from the position that was asked about.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub line: Vec<String>,
    /// Which of those it speaks of, from 0.
    pub ply: usize,
    /// What happens if a threat is ignored, from the same position, with `--` for the pass.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub threat_line: Vec<String>,
}

/// What a statement is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Topic {
    Tactic,
    Threat,
    Defence,
    Trade,
    Sacrifice,
    Draw,
    Centre,
    Development,
    KingSafety,
    Attack,
    Tempo,
    Activity,
    Outpost,
    PawnStructure,
    Material,
    Plan,
    /// What the move weakens, and how to look after it.
    Weakness,
    /// The opponent's best answer to a fault.
    Refutation,
    BetterMove,
    /// What the search makes of it.
    Evaluation,
}

impl Topic {
    /// Whether it answers "why not this move?".
    pub fn is_objection(self) -> bool {
        matches!(self, Self::Refutation | Self::BetterMove)
    }
}

/// A move, or an attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(missing_docs)]
pub struct Arrow {
    pub from: Square,
    pub to: Square,
}

impl From<Move> for Arrow {
    fn from(mv: Move) -> Self {
        Self { from: mv.from(), to: mv.landing() }
    }
}

impl Statement {
    pub(crate) fn new(kind: Topic, text: String) -> Self {
        let (line, threat_line) = (Vec::new(), Vec::new());
        Self { kind, text, squares: Vec::new(), arrows: Vec::new(), line, ply: 0, threat_line }
    }

    pub(crate) fn marking(mut self, squares: impl IntoIterator<Item = Square>) -> Self {
        for square in squares {
            if !self.squares.contains(&square) {
                self.squares.push(square);
            }
        }
        self
    }

    pub(crate) fn pointing(mut self, arrow: impl Into<Arrow>) -> Self {
        let arrow = arrow.into();
        if arrow.from != arrow.to && !self.arrows.contains(&arrow) {
            self.arrows.push(arrow);
        }
        self
    }

    /// About the move at `ply` of a line, which is shown for `plies`.
    pub(crate) fn along(self, line: &Line, ply: usize, plies: usize) -> Self {
        let about = Self { line: line.san(plies.max(ply + 1)), ply, ..self };
        line.moves.get(ply).into_iter().fold(about, |statement, &mv| statement.pointing(mv))
    }

    /// About a threat that stands after the moves in `before`.
    pub(crate) fn threatened(self, before: &[String], menace: &Menace) -> Self {
        let threat_line = [before, &["--".into()], &menace.line.san(menace.payoff.plies)].concat();
        let first = menace.line.first();
        Self { threat_line, ..self }.pointing(first.mv).marking([first.to()])
    }

    pub(crate) fn showing(self, phrase: &Phrase) -> Self {
        let marked = self.marking(phrase.squares.iter().copied());
        phrase.arrows.iter().fold(marked, |reason, &arrow| reason.pointing(arrow))
    }
}

/// A fact about a move, rendered, and waiting for its subject.
#[derive(Clone, Debug)]
pub(crate) struct Phrase {
    pub kind: Topic,
    /// Such as "develops the knight".
    pub clause: String,
    /// Such as `develop(Nf3)`.
    pub symbol: String,
    pub squares: Vec<Square>,
    pub arrows: Vec<Arrow>,
}

impl Phrase {
    pub fn new(kind: Topic, clause: impl Into<String>, symbol: impl Into<String>) -> Self {
        let (clause, symbol) = (clause.into(), symbol.into());
        Self { kind, clause, symbol, squares: Vec::new(), arrows: Vec::new() }
    }

    pub fn on(mut self, squares: impl IntoIterator<Item = Square>) -> Self {
        self.squares.extend(squares);
        self
    }

    pub fn aiming(mut self, from: Man, to: Square) -> Self {
        self.arrows.push(Arrow { from: from.square, to });
        self.on([from.square, to])
    }
}

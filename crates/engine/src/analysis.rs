//! What a search found, and its JSON, which the command line and the arena both give.

use kibitzer_rules::{Game, Move, Outcome, Position};
use serde::Serialize;

use crate::{Eval, ExactResult, Wdl};

/// One line of play and what it is worth.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// The score at its end.
    pub eval: Eval,
    /// At least one move, from the searched position.
    pub moves: Vec<Move>,
    /// For the side that starts it, where tables have the result.
    pub result: Option<ExactResult>,
}

impl Line {
    /// The chances of the side that starts it in `position`.
    pub fn wdl(&self, position: &Position) -> Wdl {
        let Some(result) = self.result else { return self.eval.wdl(position, position.turn()) };
        let [win, draw, loss] = [ExactResult::Win, ExactResult::Draw, ExactResult::Loss]
            .map(|it| (it == result).into());
        Wdl { win, draw, loss }
    }
}

/// What a search found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The best first, each with another first move. Empty only where no move is legal.
    pub lines: Vec<Line>,
    /// The last depth that was searched in full.
    pub depth: u8,
    /// The positions visited.
    pub nodes: u64,
}

#[derive(Serialize)]
struct Report {
    lines: Vec<WrittenLine>,
    depth: u8,
    nodes: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    outcome: Option<Outcome>,
}

#[derive(Serialize)]
struct WrittenLine {
    eval: Eval,
    san: Vec<String>,
    uci: Vec<String>,
}

impl Analysis {
    /// `{lines: [{eval, san, uci}], depth, nodes}`, for the game that was searched.
    ///
    /// # Panics
    ///
    /// If the lines cannot be played in `game`.
    pub fn report(&self, game: &Game) -> impl Serialize + use<> {
        let lines = self.lines.iter().map(|line| write_line(*game.position(), line)).collect();
        Report { lines, depth: self.depth, nodes: self.nodes, outcome: game.outcome() }
    }
}

fn write_line(position: Position, line: &Line) -> WrittenLine {
    let turns = position.replay(line.moves.iter().copied());
    let (san, uci) = turns.map(|(position, mv)| (position.san(mv), position.uci(mv))).unzip();
    WrittenLine { eval: line.eval, san, uci }
}

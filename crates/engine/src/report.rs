//! The JSON picture of a search, which the command line and the arena both give.

use kibitzer_rules::{Game, Outcome, Position};
use serde::Serialize;

use crate::{Analysis, Eval, Line};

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
    pub fn report(&self, game: &Game) -> impl Serialize + use<> {
        let lines = self.lines.iter().map(|line| write_line(*game.position(), line)).collect();
        Report { lines, depth: self.depth, nodes: self.nodes, outcome: game.outcome() }
    }
}

fn write_line(mut position: Position, line: &Line) -> WrittenLine {
    let written = line.moves.iter().map(|&mv| {
        let notation = position.notation(mv);
        position.play(mv);
        (notation.san, notation.uci)
    });
    let (san, uci) = written.unzip();
    WrittenLine { eval: line.eval, san, uci }
}

//! The engine's view of each move, from a glance to a short calculation.

use kibitzer_engine::{Engine, Limits, MoveScore, Pass, Query};
use kibitzer_rules::{Color, Move, Position};

const fn pass(depth: u8, moves: usize, margin_cp: i32) -> Pass {
    Pass { depth, moves, margin_cp }
}

const EVERY_MOVE: usize = usize::MAX;
pub const PASSES: [Pass; 5] = [
    pass(0, EVERY_MOVE, 0),
    pass(1, EVERY_MOVE, 2000),
    pass(2, EVERY_MOVE, 600),
    pass(3, 10, 250),
    pass(5, 4, 120),
];
/// The pass whose replies are those that a person might see.
pub const REPLY_PASS: usize = 2;
pub const DEEPEST: usize = PASSES.len() - 1;
/// What the opponent would do with a second move in a row.
const THREAT_PASSES: [Pass; 2] = [pass(1, EVERY_MOVE, 0), pass(2, 4, 0)];
/// Only a wild position needs this many.
const MAX_NODES: u64 = 12_000;
/// A mate counts as this many centipawns, less a step for each move that it takes.
const MATE_CP: i32 = 3000;
const MATE_STEP_CP: i32 = 150;
const MAX_CP: i32 = 2000;

/// One pass's scores, for the mover and in the order of the legal moves.
pub struct PassScores {
    pub found: Vec<MoveScore>,
    pub centipawns: Vec<i32>,
    pub best: i32,
}

impl PassScores {
    fn new(found: Vec<MoveScore>, mover: Color) -> Self {
        let centipawns: Vec<_> = found.iter().map(|it| bounded(it, mover)).collect();
        let searched = found.iter().zip(&centipawns).filter(|(it, _)| it.is_searched);
        let best = searched.map(|(_, score)| score).max().or(centipawns.iter().max());
        Self { best: best.copied().unwrap_or(0), found, centipawns }
    }

    pub fn best_index(&self) -> Option<usize> {
        self.centipawns.iter().position(|&score| score == self.best)
    }

    /// How many moves score higher than that at `index`.
    pub fn rank(&self, index: usize) -> i32 {
        self.centipawns.iter().filter(|&&score| score > self.centipawns[index]).count() as i32
    }
}

pub struct Scores {
    pub passes: Vec<PassScores>,
    /// The opponent's best move if the mover could pass, and the centipawns that this would cost.
    pub threat: Option<(Move, i32)>,
}

impl Scores {
    pub fn new(positions: &[Position], engine: &mut Engine) -> Self {
        engine.clear();
        let mut score = |positions, passes| {
            let query = Query::new(positions, Limits::default().nodes(MAX_NODES));
            let found = engine.score_moves(query, passes).into_iter();
            Vec::from_iter(found.map(|it| PassScores::new(it, query.position().turn())))
        };
        let passes = score(positions, &PASSES);
        let passed = positions.last().and_then(Position::after_pass);
        let threat = passed.as_ref().and_then(|passed| {
            let theirs = score(std::slice::from_ref(passed), &THREAT_PASSES).pop()?;
            let mv = passed.legal_moves()[theirs.best_index()?];
            Some((mv, passes[REPLY_PASS].best + theirs.best))
        });
        Self { passes, threat }
    }
}

fn bounded(score: &MoveScore, mover: Color) -> i32 {
    match score.eval {
        kibitzer_engine::Eval::Mate { winner, moves } => {
            let size = (MATE_CP - MATE_STEP_CP * i32::from(moves)).max(MAX_CP);
            if winner == mover { size } else { -size }
        }
        eval => eval.centipawns_for(mover).clamp(-MAX_CP, MAX_CP),
    }
}

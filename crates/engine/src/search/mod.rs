//! Iterative deepening over the root moves.

mod exchange;
mod margins;
mod ordering;
mod quiescence;
mod tree;

use std::cmp::Reverse;

use kibitzer_rules::cpu::{Cpu, Task};
use kibitzer_rules::{Move, Position};

use self::tree::{Tree, Window};
use crate::eval::evaluate;
use crate::limits::{Budget, Stopped};
use crate::score::{INFINITE, Score, plies_to_mate};
use crate::{Analysis, Eval, Line};

pub(crate) struct Request<'a> {
    /// The game so far, the position to search last.
    pub positions: &'a [Position],
    pub budget: Budget<'a>,
    pub lines: usize,
}

#[derive(Clone)]
struct RootMove {
    /// Exact for the lines that were asked for, and `-INFINITE` for the rest.
    score: Score,
    line: Vec<Move>,
}

impl Task for Request<'_> {
    type Output = Analysis;

    fn run(self, cpu: impl Cpu) -> Analysis {
        let Some(root) = self.positions.last() else { return Analysis::default() };
        let max_depth = self.budget.max_depth();
        let mut tree = Tree::new(cpu, self.positions, self.budget);
        let (mut ranking, mut depth) = (first_glance(root), 0);

        while depth < max_depth && !is_settled(&ranking, self.lines, depth) {
            let Ok(deeper) = rank(&mut tree, root, &ranking, self.lines, depth + 1) else { break };
            (ranking, depth) = (deeper, depth + 1);
        }

        let lines = ranking.into_iter().take(self.lines).map(|root_move| Line {
            eval: Eval::from_score(root_move.score, root.turn()),
            moves: root_move.line,
        });
        Analysis { lines: lines.collect(), depth, nodes: tree.budget.nodes() }
    }
}

/// A ranking without search, so that even the smallest budget yields a legal move.
fn first_glance(root: &Position) -> Vec<RootMove> {
    let glance = |mv| RootMove { score: -evaluate(&root.after(mv)), line: vec![mv] };
    let mut ranking: Vec<_> = root.legal_moves().into_iter().map(glance).collect();
    ranking.sort_by_key(|root_move| Reverse(root_move.score));
    ranking
}

/// Whether every line asked for ends in a mate that a deeper search cannot shorten.
fn is_settled(ranking: &[RootMove], lines: usize, depth: u8) -> bool {
    let is_proven = |score| plies_to_mate(score).is_some_and(|plies| plies <= depth);
    ranking.iter().take(lines).all(|root_move| is_proven(root_move.score))
}

/// Searches each root move in the last ranking's order. Once there are enough lines, a move need
/// only be shown to be no better than the last of them.
fn rank(
    tree: &mut Tree<impl Cpu>,
    root: &Position,
    previous: &[RootMove],
    lines: usize,
    depth: u8,
) -> Result<Vec<RootMove>, Stopped> {
    let mut ranking: Vec<RootMove> = Vec::with_capacity(previous.len());
    for &mv in previous.iter().map(|root_move| &root_move.line[0]) {
        let alpha = ranking.get(lines - 1).map_or(-INFINITE, |last| last.score);
        let score = tree.score_move(root, mv, depth, 0, Window { alpha, beta: INFINITE })?;
        let score = if score > alpha { score } else { -INFINITE };
        let line = std::iter::once(mv).chain(tree.line_from(1).iter().copied()).collect();
        let place = ranking.partition_point(|better| better.score >= score);
        ranking.insert(place, RootMove { score, line });
    }
    Ok(ranking)
}

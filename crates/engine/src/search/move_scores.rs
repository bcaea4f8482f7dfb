//! A quick score for every legal move, where a search finds only the best few.

use std::cmp::Reverse;

use kibitzer_rules::cpu::{Cpu, Task};
use kibitzer_rules::{Move, Position};
use tiny_sort::stable::sort_by_key;

use super::node::Node;
use super::query::Query;
use super::searcher::{Searcher, Window};
use super::thread_data::ThreadData;
use crate::score::{DRAW, INFINITE, MAX_EVAL, Score, mated_at};
use crate::timeman::{Stopped, TimeManager};
use crate::tt::TranspositionTable;
use crate::{Eval, calibration};

/// One round of [`Engine::score_moves`](crate::Engine::score_moves).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pass {
    /// In half-moves. At 0, the position after a move is evaluated as it stands.
    pub depth: u8,
    /// How many moves are searched: those that the pass before scored highest.
    pub moves: usize,
    /// Of a move that is more than about this many centipawns behind, only an upper bound is found.
    pub margin_cp: i32,
}

/// What a [`Pass`] found of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveScore {
    /// The move's score.
    pub eval: Eval,
    /// The opponent's best reply, if the search found one that beats standing pat.
    pub reply: Option<Move>,
    /// If not, the other fields are those of the pass before.
    pub is_searched: bool,
}

pub(crate) struct Scoring<'a> {
    pub query: &'a Query<'a>,
    pub passes: &'a [Pass],
    pub tt: &'a TranspositionTable,
    pub data: &'a mut ThreadData,
    pub timeman: TimeManager<'a>,
}

impl Task for Scoring<'_> {
    type Output = Vec<Vec<MoveScore>>;

    fn run(self, cpu: impl Cpu) -> Self::Output {
        let Self { query, passes, tt, data, timeman } = self;
        let (position, moves, evaluator) =
            (query.position(), query.legal_root_moves(), data.evaluator());
        let mut searcher = Searcher::new(cpu, query, (tt, data), timeman);
        if !position.in_check() {
            searcher.frame(0).eval = Some(searcher.raw_eval(position, 0, None));
        }
        let mut found: Vec<_> =
            moves.iter().map(|&mv| (searcher.score_unsearched(position, mv), None)).collect();
        let mut order = Vec::from_iter(0..moves.len());
        let mut is_stopped = false;
        let score_pass = |pass: &Pass| {
            let mut searched = vec![pass.depth == 0; moves.len()];
            let mut best = -INFINITE;
            sort_by_key(&mut order, |&index| Reverse(found[index].0));
            for &index in order.iter().take(if pass.depth == 0 { 0 } else { pass.moves }) {
                let alpha = best.min(MAX_EVAL).saturating_sub(pass.margin_cp).max(-INFINITE);
                let result = (!is_stopped)
                    .then(|| searcher.score_move(position, moves[index], pass.depth, alpha));
                match result {
                    Some(Ok((score, reply))) => {
                        found[index] = (score, reply.or(found[index].1));
                        (searched[index], best) = (true, best.max(score));
                    }
                    _ => is_stopped = true,
                }
            }
            let scores = found.iter().zip(searched).map(|(&(score, reply), is_searched)| {
                let eval = calibration::report(score, evaluator, position.turn());
                MoveScore { eval, reply, is_searched }
            });
            scores.collect()
        };
        passes.iter().map(score_pass).collect()
    }
}

impl<C: Cpu> Searcher<'_, C> {
    fn score_unsearched(&mut self, position: &Position, mv: Move) -> Score {
        let next = position.after(mv);
        match (next.has_legal_move(), next.in_check()) {
            (true, _) => -self.raw_eval(&next, 1, None),
            (false, true) => -mated_at(1),
            (false, false) => DRAW,
        }
    }

    fn score_move(
        &mut self,
        position: &Position,
        mv: Move,
        depth: u8,
        alpha: Score,
    ) -> Result<(Score, Option<Move>), Stopped> {
        let mut next = *position;
        self.root_depth = depth.into();
        self.play(&mut next, mv, 0, !position.changes_material(mv));
        let node = Node {
            position: &next,
            depth: self.root_depth - 1,
            ply: 1,
            window: Window { alpha, beta: INFINITE }.flipped(),
            is_cut_node: false,
            excluded: None,
        };
        let score = -self.search::<true>(&node)?;
        Ok((score, self.pv_from(1).first().copied()))
    }
}

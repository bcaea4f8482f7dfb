//! Whether a position has a clear answer, and what it is.

use kibitzer_coach::winning_chances;
use kibitzer_engine::{Eval, Limits, Line};
use kibitzer_rules::{Move, Outcome, Position};

use crate::search::Searcher;

/// A move within this many points of winning chances is as good as the best.
pub const AS_GOOD_POINTS: f64 = 2.5;
/// A move that keeps these chances wins too, and cannot be called wrong.
const ALSO_WINS_CHANCES: f64 = 80.0;
const LARGE_LEAD_CHANCES: f64 = 85.0;
/// Most positions have no clear answer, which this part of the search shows, with this leeway.
const SIFTING_PERCENT: u8 = 6;
const SIFTING_LEEWAY_POINTS: f64 = 3.0;
/// An answer that clears its gap by less than this, or that has a rival, is searched again with so
/// many times the nodes.
const DOUBTFUL_POINTS: f64 = 5.0;
const DOUBTFUL_FACTOR: u8 = 3;
/// A solution goes on only while the solver is winning, for at most this many half-moves.
const SEQUEL_CHANCES: f64 = 65.0;
const SEQUEL_GAP_POINTS: f64 = 15.0;
const LONGEST_PLIES: usize = 5;
const SEQUEL_PERCENT: u8 = 40;
/// A mate of up to this many moves is played to the end.
const LONGEST_MATE_MOVES: u8 = 4;

/// What makes an answer clear.
#[derive(Clone, Copy)]
pub struct Standard {
    /// The winning chances that the best move must keep.
    pub least_chances: f64,
    /// Every move that is not as good must lose this many points. None may lie between, where
    /// another search could put it on either side.
    pub gap_points: f64,
    pub most_answers: usize,
}

pub struct Answers {
    pub best: Line,
    /// The best first.
    pub moves: Vec<Move>,
    /// What the best of the other moves loses.
    gap_points: f64,
}

pub fn clear_answers(
    searcher: &mut Searcher,
    history: &[Position],
    standard: Standard,
    limits: Limits,
) -> Option<Answers> {
    answers(searcher, history, standard, (limits.part(SIFTING_PERCENT), SIFTING_LEEWAY_POINTS))?;
    let found = answers(searcher, history, standard, (limits, 0.0))?;
    if (found.moves.len() == 1 || matches!(found.best.eval, Eval::Mate { .. }))
        && found.gap_points >= standard.gap_points + DOUBTFUL_POINTS
    {
        return Some(found);
    }
    answers(searcher, history, standard, (limits.times(DOUBTFUL_FACTOR), 0.0))
}

fn answers(
    searcher: &mut Searcher,
    history: &[Position],
    standard: Standard,
    (limits, leeway): (Limits, f64),
) -> Option<Answers> {
    let (solver, best) = (history.last()?.turn(), searcher.best(history, limits)?);
    let (most, mut moves) = (winning_chances(best.eval, solver), vec![best.moves[0]]);
    if most + leeway < standard.least_chances {
        return None;
    }
    loop {
        // Without a wrong move there is nothing to find.
        let next = searcher.best_but(history, &moves, limits)?;
        let chances = winning_chances(next.eval, solver);
        if most - chances + leeway >= standard.gap_points && chances - leeway < ALSO_WINS_CHANCES {
            return Some(Answers { best, moves, gap_points: most - chances });
        }
        // Searches disagree about the size of a large lead, so there only a mate is as good as another.
        let is_mate = matches!(next.eval, Eval::Mate { .. });
        let is_as_good = (most - chances).abs() <= AS_GOOD_POINTS + leeway
            && (is_mate || most - leeway < LARGE_LEAD_CHANCES);
        if !is_as_good || moves.len() == standard.most_answers {
            return None;
        }
        moves.push(next.moves[0]);
    }
}

/// The best line for as long as each of the solver's moves is the only good one.
pub fn solution(
    searcher: &mut Searcher,
    history: &[Position],
    mut best: Line,
    gap_points: f64,
    limits: Limits,
) -> Vec<Move> {
    let gap_points = gap_points.max(SEQUEL_GAP_POINTS);
    let standard = Standard { least_chances: SEQUEL_CHANCES, gap_points, most_answers: 1 };
    let (mut history, mut moves) = (history.to_vec(), Vec::new());
    loop {
        let position = history[history.len() - 1];
        let end = best.moves.iter().fold(position, |position, &mv| position.after(mv));
        let is_short_mate = matches!(best.eval, Eval::Mate { moves: ..=LONGEST_MATE_MOVES, .. });
        if is_short_mate && end.is_checkmate() && end.turn() != position.turn() {
            return [moves, best.moves].concat();
        }
        moves.push(best.moves[0]);
        let is_winning = winning_chances(best.eval, position.turn()) >= SEQUEL_CHANCES;
        let Some(&reply) = best.moves.get(1).filter(|_| is_winning && moves.len() < LONGEST_PLIES)
        else {
            return moves;
        };
        let after = position.after(best.moves[0]);
        history.extend([after, after.after(reply)]);
        let next = Outcome::on_the_board(&history)
            .is_none()
            .then(|| clear_answers(searcher, &history, standard, limits.part(SEQUEL_PERCENT)));
        let Some(next) = next.flatten() else { return moves };
        moves.push(reply);
        best = next.best;
    }
}

//! Whether a position has a clear answer, and what it is.

use kibitzer_coach::winning_chances;
use kibitzer_engine::{Eval, Limits, Line};
use kibitzer_rules::{Move, Outcome, Position};

use crate::search::Searcher;

/// A move within this many points of winning chances is as good as the best.
pub const AS_GOOD_POINTS: f64 = 3.0;
/// A move that keeps these chances wins too, and cannot be called wrong.
const ALSO_WINS_CHANCES: f64 = 80.0;
/// Most positions have no clear answer, which this part of the search shows, with this leeway.
const SIFTING_PERCENT: u8 = 8;
const SIFTING_LEEWAY_POINTS: f64 = 3.0;
/// A solution goes on only while the solver is winning, for at most this many half-moves.
const SEQUEL_CHANCES: f64 = 65.0;
const LONGEST_PLIES: usize = 5;
const SEQUEL_PERCENT: u8 = 50;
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
}

pub fn clear_answers(
    searcher: &mut Searcher,
    history: &[Position],
    standard: Standard,
    limits: Limits,
) -> Option<Answers> {
    answers(searcher, history, standard, (limits.part(SIFTING_PERCENT), SIFTING_LEEWAY_POINTS))?;
    answers(searcher, history, standard, (limits, 0.0))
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
            return Some(Answers { best, moves });
        }
        if (most - chances).abs() > AS_GOOD_POINTS + leeway || moves.len() == standard.most_answers
        {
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

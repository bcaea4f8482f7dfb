//! A line for every legal move. The nodes go where they matter: an error in the best move's score
//! changes every loss, and one in a hopeless move's changes hardly anything.

use std::cmp::Reverse;

use kibitzer_engine::{Engine, Limits};
use kibitzer_rules::{Move, Position};

use crate::judgement::chances_lost;
use crate::line::Line;

/// The parts of the nodes: for finding the best move, which also fills the hash table; for a first
/// look at each of the others; and for looking at all of them again.
const BEST_PART: f64 = 0.2;
const FIRST_PART: f64 = 0.06;
const SECOND_PART: f64 = 1.0 - BEST_PART - FIRST_PART;
/// A search finishes the depth that it is in, and so takes this many times the nodes that it aims at.
const OVERRUN: f64 = 1.9;

/// A move's weight in the second look is 1 if it loses nothing, and half of that at this loss.
const HALF_WEIGHT_POINTS: f64 = 20.0;
/// Every move has this more, since a sacrifice looks hopeless at first.
const LEAST_WEIGHT: f64 = 0.1;
/// So has the best move. The second best has a quarter of it, and the third a ninth.
const LEADER_WEIGHT: f64 = 4.0;
/// So many times, a move that has come out on top is searched as deeply as the leader was.
const MOST_NEW_LEADERS: usize = 3;

/// From the last position of `history`, the best first, with about `nodes` for all of them.
pub fn every_move(engine: &mut Engine, history: &[Position], nodes: u64) -> Vec<Line> {
    let Some(position) = history.last() else { return Vec::new() };
    let moves = position.legal_moves();
    let mut search = |moves: &[Move], part: f64| {
        let limits = Limits::default().about_nodes((nodes as f64 * part / OVERRUN) as u64);
        let analysis = engine.analyse_among(history, moves, limits, 1);
        analysis.lines.first().map(|it| Line::new(position, &it.moves, it.eval, analysis.depth))
    };
    let Some(best) = search(&moves, BEST_PART) else { return Vec::new() };
    let others = moves.iter().filter(|&&mv| mv != best.moves[0]);
    let others = others.filter_map(|&mv| search(&[mv], FIRST_PART / moves.len() as f64));
    let mut lines = Vec::from_iter([best.clone()].into_iter().chain(others));
    rank(&mut lines);

    let mut deepen = |line: &mut Line, part: f64| {
        if let Some(new) = search(&line.moves[..1], part).filter(|new| new.depth >= line.depth) {
            *line = new;
        }
    };
    let parts = second_parts(&lines);
    let mut leaders = vec![lines[0].moves[0]];
    lines.iter_mut().zip(&parts).for_each(|(line, &part)| deepen(line, part));
    rank(&mut lines);
    while leaders.len() <= MOST_NEW_LEADERS && !leaders.contains(&lines[0].moves[0]) {
        leaders.push(lines[0].moves[0]);
        deepen(&mut lines[0], parts[0]);
        rank(&mut lines);
    }
    lines
}

fn rank(lines: &mut [Line]) {
    lines.sort_by_key(|line| Reverse(line.score()));
}

fn second_parts(ranked: &[Line]) -> Vec<f64> {
    let (best, mover) = (ranked[0].eval, ranked[0].start().turn());
    let weights = Vec::from_iter(ranked.iter().zip(1_u32..).map(|(line, place)| {
        let distance = chances_lost(best, line.eval, mover) / HALF_WEIGHT_POINTS;
        LEAST_WEIGHT + 1.0 / (1.0 + distance * distance) + LEADER_WEIGHT / f64::from(place * place)
    }));
    let sum: f64 = weights.iter().sum();
    weights.iter().map(|weight| SECOND_PART * weight / sum).collect()
}

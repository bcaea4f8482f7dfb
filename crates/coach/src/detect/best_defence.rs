//! Testing a win of material against the best defence.
//!
//! A search's line shows one of the defences that score alike, and that may give up material which
//! another keeps. So before anything is said of a line, it is made to take the one that gives least.

use kibitzer_engine::Eval;
use kibitzer_rules::{Color, Position};

use super::payoff::Payoff;
use super::prober::Prober;
use crate::board::exchange;
use crate::line::Line;

/// So many of the defender's moves are questioned, each against so many others.
const MOST_DEFENCES: usize = 3;
const ALTERNATIVES: usize = 3;
/// A defence is as good if it scores within these centipawns and this part of the line's score.
const CLOSE_CP: i32 = 45;
const CLOSE_PART: i32 = 8;
/// One that scores this much more than the best shows that one of the two searches is blind.
const BLIND_CP: i32 = 120;

/// `history` ends with the line's first position. Its first move stays, and so does its score,
/// unless the search has overlooked a defence.
pub fn tested(history: &[Position], line: Line, prober: &Prober) -> Line {
    if matches!(line.eval, Eval::Mate { .. }) {
        return line;
    }
    let mover = line.start().turn();
    [mover, !mover].into_iter().fold(line, |line, winner| defended(history, line, winner, prober))
}

fn defended(history: &[Position], mut line: Line, winner: Color, prober: &Prober) -> Line {
    let first = if line.start().turn() == winner { 1 } else { 2 };
    for ply in (first..).step_by(2).take(MOST_DEFENCES) {
        let Some(payoff) = Payoff::of(&line, winner, None) else { break };
        if payoff.is_mate() || is_plain(&line, &payoff, first - 1) || ply > payoff.plies {
            break;
        }
        line = stouter(history, &line, ply, &payoff, prober).unwrap_or(line);
    }
    line
}

fn spliced(line: &Line, ply: usize, rest: &Line) -> Line {
    let moves = [&line.moves[..ply], &rest.moves].concat();
    Line { pressing: line.pressing, ..Line::new(line.start(), &moves, line.eval, line.depth) }
}

fn given(line: &Line, winner: Color) -> i32 {
    Payoff::of(line, winner, None).map_or(0, |it| it.points())
}

/// Whether one capture makes the whole gain, and it is more than a pawn.
fn is_plain(line: &Line, payoff: &Payoff, first: usize) -> bool {
    let gain = line.step(first).map_or(0, |step| exchange(step.before, step.mv));
    gain > 1 && gain >= payoff.points()
}

/// The line with another move at `ply`, if that is as good and gives up less.
fn stouter(
    history: &[Position],
    line: &Line,
    ply: usize,
    payoff: &Payoff,
    prober: &Prober,
) -> Option<Line> {
    let (history, chosen) = ([history, &line.positions[1..=ply]].concat(), *line.moves.get(ply)?);
    let mut others = line.positions[ply].legal_moves();
    others.retain(|mv| *mv != chosen);
    let score = line.eval.material_for(!payoff.winner);
    let close = CLOSE_CP + score.abs() / CLOSE_PART;
    let gives_less = |rest: Line| {
        let given = given(&spliced(line, ply, &rest), payoff.winner);
        (rest.score() >= score - close && given < payoff.points()).then_some((given, rest))
    };
    let is_far_better = |rest: &Line| rest.score() > score + close + BLIND_CP;
    let hopes = prober.lines(&history, &others, ALTERNATIVES).into_iter().filter_map(gives_less);
    let (_, hope) = hopes.min_by_key(|(given, rest)| (is_far_better(rest), *given))?;
    let (_, mut rest) = gives_less(prober.careful_among(&history, &hope.moves[..1])?)?;
    if is_far_better(&rest) {
        (_, rest) = gives_less(prober.thorough_among(&history, &hope.moves[..1])?)?;
    }
    let eval = match rest.eval {
        Eval::Centipawns(_) if is_far_better(&rest) => rest.eval,
        Eval::Centipawns(_) => line.eval,
        Eval::Mate { .. } => return None,
    };
    Some(Line { eval, ..spliced(line, ply, &rest) })
}

#[cfg(test)]
mod tests {
    use kibitzer_engine::Engine;
    use kibitzer_rules::Start;

    use super::*;

    #[test]
    fn a_defence_that_the_search_overlooked_keeps_the_piece_and_mends_the_score() {
        let fen = "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3";
        let start = *Start::from_fen(fen, false).unwrap().position();
        let mut line = Line::new(&start, &[], Eval::Centipawns(400), 9);
        for san in ["Bb5", "a6", "Bxc6", "h6", "Ba4", "Nf6", "d3"] {
            line.push(line.end().parse_move(san).unwrap());
        }
        assert_eq!(given(&line, Color::White), 3);
        let line = tested(&[start], line, &Prober::new(&mut Engine::new(|| 0)));
        assert!(given(&line, Color::White) <= 1 && line.score() < 150, "{:?}", line.eval);
    }
}

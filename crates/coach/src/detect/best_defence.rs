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
/// One that seems to score this much more than the best has only been searched too little.
const BLIND_CP: i32 = 120;

/// `history` ends with the line's first position. Its first move and its score stay.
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
    let spliced = |rest: Line| {
        let is_as_good = (score - close..=score + close + BLIND_CP).contains(&rest.score());
        let moves = [&line.moves[..ply], &rest.moves].concat();
        let whole = Line::new(line.start(), &moves, line.eval, line.depth);
        let whole = Line { pressing: line.pressing, ..whole };
        let given = Payoff::of(&whole, payoff.winner, None).map_or(0, |it| it.points());
        (is_as_good && given < payoff.points()).then_some((given, whole))
    };
    let hopes = prober.lines(&history, &others, ALTERNATIVES).into_iter().filter_map(spliced);
    let (_, hope) = hopes.min_by_key(|(given, _)| *given)?;
    let (_, confirmed) = spliced(prober.careful_among(&history, &hope.moves[ply..=ply])?)?;
    Some(confirmed)
}

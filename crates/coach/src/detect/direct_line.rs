//! Making a line come to the point.
//!
//! A search's line may repeat moves, or put off a capture that cannot be escaped. Either hides from a
//! reader what the first move has to do with the gain.

use kibitzer_engine::Eval;
use kibitzer_rules::{Color, Move, Position};

use super::payoff::{PRESSED_HORIZON_PLIES, Payoff};
use super::prober::Prober;
use crate::board::{exchange, lead};
use crate::line::{Line, PAWN_CP};

/// A capture is brought forward to one of these first plies, from at most so many plies later.
const EARLY_PLIES: usize = 5;
const LONGEST_DELAY_PLIES: usize = 8;
/// A score that is this far above the material promises more of it.
const PRESSING_CP: i32 = 250;
const MOST_EXTENSIONS: usize = 2;
/// From this score on, a piece more or less hardly moves it. Two searches may differ by this part.
pub const FAR_AHEAD_CP: i32 = 9 * PAWN_CP;
const NOISE_PART: i32 = 5;
pub const PIECE_POINTS: i32 = 3;

/// The line with the same score. Its moves before `from` stay, and its first move never becomes
/// `barred`. A capture may be `slack` centipawns worse than the move that it replaces.
pub fn direct(
    history: &[Position],
    line: Line,
    (from, barred): (usize, Move),
    slack: i32,
    prober: &Prober,
) -> Line {
    if matches!(line.eval, Eval::Mate { .. } | Eval::Centipawns(0)) {
        return line;
    }
    let is_allowed = |it: &Line| from > 0 || it.moves[0] != barred;
    let line = without_circle(&line, from).filter(is_allowed).unwrap_or(line);
    (from..EARLY_PLIES).fold(line, |line, ply| {
        hastened(history, &line, ply, slack, prober).filter(is_allowed).unwrap_or(line)
    })
}

/// The line in which a piece that hangs after the first or the second move is taken. In a game that
/// is far won, the score is about the same without it, so the search may pass it by.
pub fn with_hung_pieces_taken(history: &[Position], line: Line, prober: &Prober) -> Line {
    if matches!(line.eval, Eval::Mate { .. }) || line.score().abs() < FAR_AHEAD_CP {
        return line;
    }
    (1..=2).fold(line, |line, ply| with_piece_taken(history, &line, ply, prober).unwrap_or(line))
}

/// The line with `side` marked as pressing, if its score is far above its material and no gain shows
/// why. It is then played on, as a search's line may end before the gain.
pub fn pressed(history: &[Position], mut line: Line, side: Color, prober: &Prober) -> Line {
    let surplus = line.eval.material_for(side) - PAWN_CP * lead(line.start(), side);
    let is_winning = line.eval.material_for(side) >= PAWN_CP;
    if surplus < PRESSING_CP || !is_winning || Payoff::of(&line, side, None).is_some() {
        return line;
    }
    line.pressing = Some(side);
    for _ in 0..MOST_EXTENSIONS {
        if line.moves.len() > PRESSED_HORIZON_PLIES || Payoff::of(&line, side, None).is_some() {
            break;
        }
        let sequel = prober.best(&[history, &line.positions[1..]].concat());
        sequel.iter().flat_map(|it| &it.moves).for_each(|&mv| line.push(mv));
    }
    line
}

fn without_circle(line: &Line, from: usize) -> Option<Line> {
    let start = (from..line.moves.len().saturating_sub(4))
        .find(|&ply| line.positions[ply].repeats(&line.positions[ply + 4]))?;
    let moves = [&line.moves[..start], &line.moves[start + 4..]].concat();
    Some(Line::new(line.start(), &moves, line.eval, line.depth))
}

fn hastened(
    history: &[Position],
    line: &Line,
    ply: usize,
    slack: i32,
    prober: &Prober,
) -> Option<Line> {
    let now = line.step(ply).filter(|it| !it.changes_material() && !it.before.in_check())?;
    let legal = now.before.legal_moves();
    let mut later = line.steps().skip(ply + 2).take(LONGEST_DELAY_PLIES).step_by(2);
    let capture = later.find(|it| {
        let stands =
            |square| now.before.board().piece_at(square) == it.before.board().piece_at(square);
        it.victim().is_some()
            && stands(it.to())
            && legal.contains(&it.mv)
            && exchange(now.before, it.mv) > 0
    })?;
    let history = [history, &line.positions[1..=ply]].concat();
    let rest = prober.careful_among(&history, &[capture.mv])?;
    continued(line, ply, &rest, slack)
}

fn with_piece_taken(
    history: &[Position],
    line: &Line,
    ply: usize,
    prober: &Prober,
) -> Option<Line> {
    let now = line.step(ply).filter(|it| !it.changes_material())?;
    let mut captures = now.before.legal_moves();
    captures.retain(|mv| exchange(now.before, *mv) >= PIECE_POINTS);
    let rest = prober.careful_among(&[history, &line.positions[1..=ply]].concat(), &captures)?;
    continued(line, ply, &rest, line.score().abs() / NOISE_PART)
}

/// The line with `rest` from `ply` on, if that is no more than `slack` worse for its mover.
fn continued(line: &Line, ply: usize, rest: &Line, slack: i32) -> Option<Line> {
    let score = line.eval.material_for(rest.start().turn());
    let moves = [&line.moves[..ply], &rest.moves].concat();
    (rest.score() >= score - slack && !matches!(rest.eval, Eval::Mate { .. }))
        .then(|| Line::new(line.start(), &moves, line.eval, line.depth))
}

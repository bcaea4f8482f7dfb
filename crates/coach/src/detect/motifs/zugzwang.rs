//! Positions that are lost by having to move.

use kibitzer_engine::Eval;
use kibitzer_rules::{Color, Position};

use crate::board::{mates_in_one, officers};
use crate::detect::prober::Prober;
use crate::facts::Motif;
use crate::judgement::winning_chances;
use crate::line::Line;

/// With more moves or pieces than these, a side nearly always has a move that spoils nothing.
const MOST_MOVES: usize = 15;
const MOST_PIECES: u32 = 2;
/// How many of the winner's moves are looked at, after a move that stands out.
const WINNERS_MOVES: usize = 4;
/// The winner's chances along the line, and how many of them a pass would take away.
const WINNING_CHANCES: f64 = 55.0;
const SAVED_CHANCES: f64 = 15.0;
/// In a pawn ending, small searches see only the beginning of what a move is worth.
const SAVED_PAWN_ENDING_CHANCES: f64 = 8.0;

/// The first move of the side that begins a line after which the other would rather pass.
/// Unless the line `stands_out` from the others, only its first move is worth the searches.
pub fn zugzwang(line: &Line, stands_out: bool, prober: &Prober) -> Option<(usize, Motif)> {
    let winner = line.start().turn();
    if winning_chances(line.eval, winner) < WINNING_CHANCES {
        return None;
    }
    let moves = if stands_out { WINNERS_MOVES } else { 1 };
    let mut steps = line.steps().enumerate().step_by(2).take(moves);
    let (ply, _) = steps.find(|&(ply, step)| {
        let mates_next = ply == 0 && line.eval == Eval::Mate { winner, moves: 2 };
        is_short_of_moves(step.after)
            && (mates_next && is_mated_by_moving(step.after)
                || would_pass(step.after, line, prober))
    })?;
    Some((ply, Motif::Zugzwang { color: !winner }))
}

fn is_short_of_moves(position: &Position) -> bool {
    (1..=MOST_MOVES).contains(&position.legal_moves().len())
        && officers(position, position.turn()).len() <= MOST_PIECES
        && !position.in_check()
}

/// Every move allows a mate that is not threatened. A bare king is merely out of room.
fn is_mated_by_moving(position: &Position) -> bool {
    position.board().by_color(position.turn()).has_several()
        && position.after_pass().is_some_and(|passed| !mates_in_one(&passed))
}

/// Both searches are as deep, so that what they cannot see cancels out.
fn would_pass(position: &Position, line: &Line, prober: &Prober) -> bool {
    let chances = |eval| winning_chances(eval, !position.turn());
    let probed = |position: Position| {
        let line = prober.careful_among(&[position], &position.legal_moves())?;
        Some(chances(line.eval))
    };
    let has_pieces = Color::ALL.into_iter().any(|color| officers(position, color).any());
    let least = if has_pieces { SAVED_CHANCES } else { SAVED_PAWN_ENDING_CHANCES };
    position.after_pass().and_then(probed).is_some_and(|after_pass| {
        let is_saving = |moving: f64| moving - after_pass >= least;
        is_saving(chances(line.eval)) && probed(*position).is_some_and(is_saving)
    })
}

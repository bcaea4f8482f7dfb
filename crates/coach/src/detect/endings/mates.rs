//! The basic mates.

use kibitzer_engine::ExactResult;
use kibitzer_rules::{Bitboard, Color, Position, Role, Square, attacks};
use tiny_sort::stable::sort_by_key;

use super::scene::{Scene, is_light, only};
use crate::board::{officers, pieces_on};
use crate::detect::prober::Prober;
use crate::facts::{BasicEnding, Endgame};

/// How `color` plays the ending, if it has a method and the usual result.
pub fn method(position: &Position, color: Color, prober: &Prober) -> Option<Endgame> {
    use Role::*;
    let mut pieces = Vec::from_iter(pieces_on(position, officers(position, color)));
    sort_by_key(&mut pieces, |piece| piece.role as u8);
    let roles = Vec::from_iter(pieces.iter().map(|piece| piece.role));
    let is_bare = only(position, !color, []).is_some();
    let ending = match roles[..] {
        _ if position.board().by_role(Pawn).any() => return None,
        [Queen] if only(position, !color, [Rook]).is_some() => BasicEnding::QueenAgainstRook,
        _ if !is_bare => return None,
        [Queen] => BasicEnding::Queen,
        [Rook] => BasicEnding::Rook,
        [Rook | Queen, Rook | Queen] => BasicEnding::Ladder,
        [Bishop, Bishop] => BasicEnding::TwoBishops,
        [Knight, Bishop] => BasicEnding::BishopAndKnight,
        [Knight, Knight] => BasicEnding::TwoKnights,
        _ => return None,
    };
    let result =
        prober.exact(position).map(|it| if position.turn() == color { it } else { !it })?;
    let usual =
        if ending == BasicEnding::TwoKnights { ExactResult::Draw } else { ExactResult::Win };
    let corners = match ending {
        BasicEnding::BishopAndKnight => mating_corners(pieces[1].square),
        _ => Vec::new(),
    };
    (result == usual).then_some(Endgame::Method { ending, corners })
}

pub fn mating_corners(bishop: Square) -> Vec<Square> {
    let corners = [Square::A1, Square::A8, Square::H1, Square::H8].into_iter();
    corners.filter(|&corner| is_light(corner) == is_light(bishop)).collect()
}

/// The squares to which the bare king could walk, if the piece stood still and were guarded.
fn room(position: &Position, color: Color) -> u32 {
    let (board, pieces) = (position.board(), officers(position, color));
    let reach = pieces_on(position, pieces).map(|it| it.reach_through(board.king(color).into()));
    let fence = reach.fold(pieces, |fence, reach| fence | reach);
    let mut room = Bitboard::from(board.king(!color));
    loop {
        let wider = room.into_iter().fold(room, |all, square| all | attacks::king(square) & !fence);
        if wider == room {
            return room.len();
        }
        room = wider;
    }
}

pub fn shrinks_box(scene: &Scene) -> Option<Endgame> {
    let (step, us) = (scene.step, scene.us());
    only(step.after, us, [Role::Queen]).or(only(step.after, us, [Role::Rook]))?;
    only(step.before, !us, [])?;
    let squares = room(step.after, us);
    (scene.wins()
        && !step.is_forcing()
        && !scene.moves(Role::King)
        && squares < room(step.before, us))
    .then_some(Endgame::ShrinksBox { squares })
}

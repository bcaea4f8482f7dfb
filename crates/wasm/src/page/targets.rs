//! Where the pointer may put each piece down.

use kibitzer_rules::{CastlingSide, Color, Position, Rank, Role, Square};
use serde::Serialize;
use tsify::Tsify;

use crate::boundary::BySquare;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Target {
    to: Square,
    kind: TargetKind,
    promotes: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum TargetKind {
    Move,
    Capture,
    Castle,
    /// A rook with the right to castle, which it cannot use now. Trying it gets the reason.
    Barred,
}

pub fn legal(position: &Position) -> BySquare<Vec<Target>> {
    let mut all = BySquare::<Vec<Target>>::new();
    for mv in position.legal_moves() {
        let targets = all.entry(mv.from()).or_default();
        if let Some(side) = mv.castling_side() {
            targets.extend(castling(mv.from(), mv.to(), side));
        } else if mv.promotion().is_none_or(|role| role == Role::Queen) {
            let is_capture = position.captured(mv).is_some();
            let kind = if is_capture { TargetKind::Capture } else { TargetKind::Move };
            targets.push(Target { to: mv.to(), kind, promotes: mv.promotion().is_some() });
        }
    }
    let from_king = all.entry(position.board().king(position.turn())).or_default();
    for (_, rook) in rights(position, position.turn()) {
        if from_king.iter().all(|target| target.to != rook) {
            from_king.push(Target { to: rook, kind: TargetKind::Barred, promotes: false });
        }
    }
    all
}

/// For the side that is waiting for its turn.
pub fn premoves(position: &Position) -> BySquare<Vec<Target>> {
    let (board, color) = (position.board(), !position.turn());
    let targets_from = |from: Square| {
        let is_pawn = board.role_at(from) == Some(Role::Pawn);
        let mut targets = Vec::new();
        if from == board.king(color) {
            targets.extend(
                rights(position, color).flat_map(|(side, rook)| castling(from, rook, side)),
            );
        }
        targets.extend(position.premove_targets(from).into_iter().map(|to| Target {
            to,
            kind: if board.occupied().contains(to) {
                TargetKind::Capture
            } else {
                TargetKind::Move
            },
            promotes: is_pawn && to.rank() == Rank::Eighth.relative_to(color),
        }));
        (from, targets)
    };
    board.by_color(color).into_iter().map(targets_from).collect()
}

/// The move as UCI. Castling becomes king-takes-rook, the one spelling that Chess960 reads too.
pub fn coordinates(position: &Position, from: Square, to: Square) -> String {
    let rook = rights(position, position.turn())
        .filter(|_| from == position.board().king(position.turn()))
        .find(|&(side, rook)| castling(from, rook, side).any(|target| target.to == to));
    format!("{from}{}", rook.map_or(to, |(_, rook)| rook))
}

fn rights(position: &Position, color: Color) -> impl Iterator<Item = (CastlingSide, Square)> {
    let with_rook = move |side| Some((side, position.castling_rook(color, side)?));
    CastlingSide::ALL.into_iter().filter_map(with_rook)
}

/// The king goes onto its rook, or to its landing square if that cannot be taken for a plain step.
fn castling(king: Square, rook: Square, side: CastlingSide) -> impl Iterator<Item = Target> {
    let landing = side.king_to(king.rank());
    let is_clear = landing.index().abs_diff(king.index()) > 1 && landing != rook;
    let squares = is_clear.then_some(landing).into_iter().chain([rook]);
    squares.map(|to| Target { to, kind: TargetKind::Castle, promotes: false })
}

//! What the page draws, sounds and tells a screen reader of the move that led to a position.

use kibitzer_rules::{CastlingSide, Color, Move, Position, Role};
use serde::Serialize;
use tsify::Tsify;

use crate::shared::MovePath;

#[derive(Debug, Serialize, Tsify)]
pub struct LastMove {
    color: Color,
    kind: MoveKind,
    /// Missing for a null move, as the role is.
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<MovePath>,
    #[serde(skip_serializing_if = "Option::is_none")]
    role: Option<Role>,
    #[serde(skip_serializing_if = "Option::is_none")]
    captured: Option<Role>,
    #[serde(skip_serializing_if = "Option::is_none")]
    promotion: Option<Role>,
    #[serde(skip_serializing_if = "Option::is_none")]
    gives: Option<Check>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum MoveKind {
    Pass,
    Move,
    Capture,
    EnPassant,
    Kingside,
    Queenside,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Check {
    Check,
    Checkmate,
}

impl LastMove {
    /// A move of `None` is a pass.
    pub fn new(before: &Position, mv: Option<Move>) -> Self {
        let captured = mv.and_then(|mv| before.captured(mv));
        let kind = mv.map_or(MoveKind::Pass, |mv| match mv.castling_side() {
            Some(CastlingSide::Kingside) => MoveKind::Kingside,
            Some(CastlingSide::Queenside) => MoveKind::Queenside,
            None if mv.is_en_passant() => MoveKind::EnPassant,
            None if captured.is_some() => MoveKind::Capture,
            None => MoveKind::Move,
        });
        let checked = mv.map(|mv| before.after(mv)).filter(Position::in_check);
        Self {
            color: before.turn(),
            kind,
            path: mv.map(MovePath::from),
            role: mv.and_then(|mv| before.board().role_at(mv.from())),
            captured,
            promotion: mv.and_then(Move::promotion),
            gives: checked
                .map(|it| if it.is_checkmate() { Check::Checkmate } else { Check::Check }),
        }
    }
}

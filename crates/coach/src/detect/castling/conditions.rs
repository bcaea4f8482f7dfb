//! The conditions of castling, one by one.

use kibitzer_rules::{Bitboard, Game, Position, Role};
use serde::Serialize;

use super::right::{Past, RightStatus};
use crate::board::{home_rank, pieces_on};
use crate::facts::{Attack, CastlingFact};

/// One condition, examined.
pub struct Check {
    pub code: ConditionCode,
    pub holds: Option<bool>,
    pub squares: Bitboard,
    pub fact: CastlingFact,
}

/// The conditions of castling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum ConditionCode {
    Right,
    Turn,
    PathClear,
    NotInCheck,
    TransitSafe,
    DestinationSafe,
}

impl ConditionCode {
    fn is(self, holds: impl Into<Option<bool>>, squares: Bitboard, fact: CastlingFact) -> Check {
        Check { code: self, holds: holds.into(), squares, fact }
    }
}

pub fn checks(game: &Game, past: &Past) -> Vec<Check> {
    let (position, color) = (game.position(), past.color);
    let has_right = match past.right.status {
        RightStatus::Retained => Some(true),
        RightStatus::Lost => Some(false),
        RightStatus::Unknown => None,
    };
    let pair = past.rook.into_iter().chain([past.king]).collect();
    let turn = match game.outcome() {
        Some(_) => CastlingFact::GameOver,
        None => CastlingFact::Turn { color: position.turn() },
    };
    let king = position.board().king(color);
    let checkers = position.attackers(king, !color);
    let check = CastlingFact::KingCheckers { pieces: pieces_on(position, checkers).collect() };
    let [path, transit, destination] = way(position, past);
    vec![
        ConditionCode::Right.is(has_right, pair, past.right.fact.clone()),
        ConditionCode::Turn.is(game.ensure_turn(color).is_ok(), Bitboard::EMPTY, turn),
        path,
        ConditionCode::NotInCheck.is(checkers.is_empty(), checkers | king, check),
        transit,
        destination,
    ]
}

fn way(position: &Position, past: &Past) -> [Check; 3] {
    use ConditionCode::{DestinationSafe, PathClear, TransitSafe};
    let Past { color, side, king, .. } = *past;
    let is_home = position.board().king(color) == king && home_rank(color).contains(king);
    let Some(rook) = past.rook.filter(|_| is_home) else {
        let fact = if is_home { CastlingFact::RookMissing } else { CastlingFact::KingAway };
        return [PathClear, TransitSafe, DestinationSafe]
            .map(|code| code.is(None, Bitboard::EMPTY, fact.clone()));
    };
    let obstacles = position.castling_obstacles(color, king, rook);
    let goal = side.king_to(king.rank());
    // Another piece on the rook's square is in the way too.
    let intruder = Bitboard::from(rook)
        & position.board().occupied()
        & !position.board().pieces(color, Role::Rook);
    let blockers = obstacles.blockers | intruder & obstacles.needed;

    let path = match blockers.any() {
        true => CastlingFact::WayBlocked { pieces: pieces_on(position, blockers).collect() },
        false => CastlingFact::WayClear { squares: Vec::from_iter(obstacles.needed) },
    };
    let safety = |code: ConditionCode, squares: Bitboard| {
        let attacked = obstacles.walk.iter().filter(|(at, by)| squares.contains(*at) && by.any());
        let blamed = attacked.clone().fold(Bitboard::EMPTY, |all, &(at, by)| all | by | at);
        let attacks = Vec::from_iter(
            attacked
                .map(|&(square, by)| Attack { square, pieces: pieces_on(position, by).collect() }),
        );
        let lands = code == DestinationSafe;
        if attacks.is_empty() {
            code.is(
                true,
                squares,
                CastlingFact::WalkSafe { squares: Vec::from_iter(squares), lands },
            )
        } else {
            code.is(false, blamed, CastlingFact::WalkAttacked { attacks, lands })
        }
    };
    let crossed = obstacles.walk.iter().map(|(at, _)| *at).filter(|&at| at != goal).collect();
    [
        PathClear.is(
            blockers.is_empty(),
            if blockers.any() { blockers } else { obstacles.needed },
            path,
        ),
        safety(TransitSafe, crossed),
        safety(DestinationSafe, goal.into()),
    ]
}

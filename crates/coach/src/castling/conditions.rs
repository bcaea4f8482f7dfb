//! The conditions of castling, one by one.

use kibitzer_rules::{Bitboard, Game, Position, Role, Square};
use serde::Serialize;

use super::right::{Past, RightStatus};
use crate::board::{home_rank, men};
use crate::words::{listed, sentence};

/// One thing that must hold for castling to be legal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Condition {
    /// Which one.
    pub code: ConditionCode,
    /// None where that is unknown, or there is no king and rook to ask it of.
    #[cfg_attr(feature = "typescript", tsify(type = "boolean | null"))]
    pub holds: Option<bool>,
    /// Its article in the FIDE Laws of Chess (2023).
    pub article: &'static str,
    /// The squares that it concerns; where it fails, those that make it fail.
    pub squares: Vec<Square>,
    /// The same in words.
    pub text: String,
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
    fn is(self, holds: impl Into<Option<bool>>, squares: Bitboard, text: String) -> Condition {
        let article = match self {
            Self::Turn => "1.2",
            Self::Right => "3.8.2.1",
            _ => "3.8.2.2",
        };
        Condition {
            code: self,
            holds: holds.into(),
            article,
            squares: squares.into_iter().collect(),
            text,
        }
    }
}

pub(crate) fn of(game: &Game, past: &Past) -> Vec<Condition> {
    let (position, color) = (game.position(), past.color);
    let has_right = match past.right.status {
        RightStatus::Retained => Some(true),
        RightStatus::Lost => Some(false),
        RightStatus::Unknown => None,
    };
    let pair = past.rook.into_iter().chain([past.king]).collect();
    let turn = match game.outcome() {
        Some(_) => "The game is over.".into(),
        None => format!("It is {}'s move.", position.turn()),
    };
    let king = position.board().king(color);
    let checkers = position.attackers(king, !color);
    let check = match checkers.any() {
        true => format!("The king is in check from {}.", listed(men(position, checkers))),
        false => "The king is not in check.".into(),
    };
    let [path, transit, destination] = way(position, past);
    vec![
        ConditionCode::Right.is(has_right, pair, past.right.text.clone()),
        ConditionCode::Turn.is(game.ensure_turn(color).is_ok(), Bitboard::EMPTY, turn),
        path,
        ConditionCode::NotInCheck.is(checkers.is_empty(), checkers | king, check),
        transit,
        destination,
    ]
}

fn way(position: &Position, past: &Past) -> [Condition; 3] {
    use ConditionCode::{DestinationSafe, PathClear, TransitSafe};
    let Past { color, side, king, .. } = *past;
    let is_home = position.board().king(color) == king && home_rank(color).contains(king);
    let Some(rook) = past.rook.filter(|_| is_home) else {
        let why = if is_home { "There is no rook" } else { "The king is not at home" };
        let text = format!("{why}, so there is no way to look at.");
        return [PathClear, TransitSafe, DestinationSafe]
            .map(|code| code.is(None, Bitboard::EMPTY, text.clone()));
    };
    let obstacles = position.castling_obstacles(color, king, rook);
    let goal = side.king_to(king.rank());
    // Another piece on the rook's square is in the way too.
    let intruder = Bitboard::from(rook)
        & position.board().occupied()
        & !position.board().pieces(color, Role::Rook);
    let blockers = obstacles.blockers | intruder & obstacles.needed;

    let path = match blockers.len() {
        0 if obstacles.needed.is_empty() => "The king and rook need no other squares.".into(),
        0 => format!("The way is clear on {}.", listed(obstacles.needed)),
        1 => sentence(&format!("{} is in the way", listed(men(position, blockers)))),
        _ => sentence(&format!("{} are in the way", listed(men(position, blockers)))),
    };
    let safety = |code: ConditionCode, verb: &str, squares: Bitboard| {
        let attacked = obstacles.walk.iter().filter(|(at, by)| squares.contains(*at) && by.any());
        let blamed = attacked.clone().fold(Bitboard::EMPTY, |all, &(at, by)| all | by | at);
        let faults = attacked
            .map(|&(at, by)| format!("{at}, which is attacked by {}", listed(men(position, by))));
        match Vec::from_iter(faults).join(", and ") {
            _ if squares.is_empty() => code.is(true, squares, "The king crosses no square.".into()),
            faults if faults.is_empty() => code.is(
                true,
                squares,
                format!("The king would {verb} {}, which no enemy piece attacks.", listed(squares)),
            ),
            faults => code.is(false, blamed, format!("The king would {verb} {faults}.")),
        }
    };
    let crossed = obstacles.walk.iter().map(|(at, _)| *at).filter(|&at| at != goal).collect();
    [
        PathClear.is(
            blockers.is_empty(),
            if blockers.any() { blockers } else { obstacles.needed },
            path,
        ),
        safety(TransitSafe, "cross", crossed),
        safety(DestinationSafe, "land on", goal.into()),
    ]
}

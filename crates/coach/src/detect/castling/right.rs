//! The right to castle, and the evidence for it.

use kibitzer_rules::{
    Bitboard, CastlingSide, Color, File, Game, Move, Position, Rank, Role, Square, Start,
};
use serde::Serialize;

use crate::board::{PlacedPiece, home_rank};
use crate::facts::{CastlingFact, Lack, RightLoss};
use crate::line::{Step, steps_of};

/// Whether a king and one rook are still entitled to castle, and how that is known.
pub struct RightFindings {
    pub status: RightStatus,
    pub evidence: Evidence,
    pub fact: CastlingFact,
    /// Where the FEN claims the right but its placement denies it.
    pub conflict: Option<CastlingFact>,
}

/// The state of a right to castle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum RightStatus {
    Retained,
    Lost,
    Unknown,
}

/// How the state of a right is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Evidence {
    /// From the game's moves.
    History,
    /// From the starting FEN's claim or placement.
    Fen,
    /// It is not.
    None,
}

/// The past of one king and rook.
pub struct Past {
    pub color: Color,
    pub side: CastlingSide,
    /// Where they stand until they castle.
    pub king: Square,
    pub rook: Option<Square>,
    pub right: RightFindings,
    /// The move that castled this way, and the position before it.
    pub castled: Option<(Position, Move)>,
    pub is_by_hand: bool,
}

impl Past {
    pub fn of(game: &Game, color: Color, side: CastlingSide) -> Self {
        let (start, rank) = (game.start(), Rank::First.relative_to(color));
        let (king, rook) = homes(start.position(), color, side);
        let steps = steps_of(game);
        let castling = steps.clone().find(|step| step.color() == color && step.is_castling());
        let touches = |step: &Step| {
            [step.mv.from(), step.mv.to()].iter().any(|&it| it == king || Some(it) == rook)
        };

        let mut right = at_start(start, color, side, (king, rook));
        let loss = steps.clone().find(touches).filter(|_| right.status != RightStatus::Lost);
        if let Some(step) = loss {
            let fact = lost_by(step, game.position(), color, (king, rook));
            (right.status, right.evidence, right.fact) =
                (RightStatus::Lost, Evidence::History, fact);
        }
        let (now, tucked) = (game.position(), side.king_to(rank));
        let rooks = now.board().pieces(color, Role::Rook) & home_rank(color);
        let is_inside = |square: Square| (square < tucked) == (side == CastlingSide::Kingside);
        let has_walked =
            |from: Option<Square>| steps.clone().any(|step| Some(step.mv.from()) == from);
        Self {
            color,
            side,
            king,
            rook,
            right,
            castled: castling
                .filter(|it| it.mv.castling_side() == Some(side))
                .map(|it| (*it.before, it.mv)),
            is_by_hand: castling.is_none()
                && now.board().king(color) == tucked
                && rooks.into_iter().all(is_inside)
                && rooks
                    .into_iter()
                    .any(|square| square == side.rook_to(rank) || square.file() == File::E)
                && (has_walked(Some(king)) || king == tucked)
                && has_walked(rook),
        }
    }
}

/// In Chess960 the rook is the one with the right, or else the outermost.
fn homes(start: &Position, color: Color, side: CastlingSide) -> (Square, Option<Square>) {
    let (rank, is_kingside) = (Rank::First.relative_to(color), side == CastlingSide::Kingside);
    if !start.is_chess960() {
        let corner = Square::new(if is_kingside { File::H } else { File::A }, rank);
        return (Square::new(File::E, rank), Some(corner));
    }
    let king = start.board().king(color);
    let rooks = (start.board().pieces(color, Role::Rook) & home_rank(color)).into_iter();
    let rooks: Bitboard = rooks.filter(|rook| (rook.file() > king.file()) == is_kingside).collect();
    let outermost = if is_kingside { rooks.last() } else { rooks.first() };
    (king, start.castling_rook(color, side).or(outermost))
}

fn at_start(
    start: &Start,
    color: Color,
    side: CastlingSide,
    (king, rook): (Square, Option<Square>),
) -> RightFindings {
    use RightStatus::{Lost, Retained, Unknown};
    let (position, board) = (start.position(), start.position().board());
    let right = |status, evidence, fact| RightFindings { status, evidence, fact, conflict: None };
    let is_claimed =
        start.castling_claim().is_some_and(|claim| claims(claim, color, side, board.king(color)));
    let placed = match rook {
        _ if board.king(color) != king => Err(Lack::KingOnSquare { square: king }),
        _ if !home_rank(color).contains(king) => Err(Lack::KingOnFirstRank),
        None => Err(Lack::RookOnSide { side }),
        Some(square) if !board.pieces(color, Role::Rook).contains(square) => {
            Err(Lack::RookOnSquare { color, square })
        }
        Some(rook) => Ok(rook),
    };
    let has_right = position.castling_rook(color, side).is_some();
    let is_whole_game = position.fullmove_number() == 1
        && (*position == Position::initial() || position.chess960_number().is_some());

    match placed {
        Err(lack) => RightFindings {
            conflict: is_claimed.then_some(CastlingFact::RightMisclaimed { lack }),
            ..right(Lost, Evidence::Fen, CastlingFact::RightImpossible { lack })
        },
        Ok(rook) if has_right && is_whole_game => {
            right(Retained, Evidence::History, CastlingFact::NeverMoved { king, rook })
        }
        Ok(rook) if has_right => {
            right(Retained, Evidence::Fen, CastlingFact::RightGiven { king, rook })
        }
        Ok(rook) if start.castling_claim().is_some() => RightFindings {
            conflict: is_claimed.then_some(CastlingFact::RightWithoutRook { side }),
            ..right(Lost, Evidence::Fen, CastlingFact::RightDenied { king, rook })
        },
        Ok(rook) => right(Unknown, Evidence::None, CastlingFact::RightUnknown { king, rook }),
    }
}

/// Whether a FEN's castling field has a letter for this colour and side.
fn claims(field: &str, color: Color, side: CastlingSide, king: Square) -> bool {
    let own = field.chars().filter(|letter| letter.is_ascii_uppercase() == (color == Color::White));
    let mut is_kingside = own.filter_map(|letter| match letter.to_ascii_lowercase() {
        'k' => Some(true),
        'q' => Some(false),
        file => File::from_char(file).map(|file| file > king.file()),
    });
    is_kingside.any(|it| it == (side == CastlingSide::Kingside))
}

fn lost_by(
    step: Step,
    now: &Position,
    color: Color,
    (king, rook): (Square, Option<Square>),
) -> CastlingFact {
    let moved = step.origin();
    let (cause, square) = match rook {
        _ if step.is_castling() => (RightLoss::Castled, king),
        Some(rook) if step.color() != color => (RightLoss::RookCaptured, rook),
        _ if moved.square == king => (RightLoss::KingMoved, king),
        _ => (RightLoss::RookMoved, moved.square),
    };
    let has_left = matches!(cause, RightLoss::KingMoved | RightLoss::RookMoved);
    CastlingFact::RightLost {
        cause,
        color: step.color(),
        number: step.before.fullmove_number(),
        r#move: step.into(),
        square,
        returned: has_left && PlacedPiece::at(now, square) == Some(moved),
    }
}

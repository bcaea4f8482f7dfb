//! The right to castle, and the evidence for it.

use kibitzer_rules::{
    Bitboard, CastlingSide, Color, File, Game, Move, Position, Rank, Role, Square, Start,
};
use serde::Serialize;

use crate::board::{Man, home_rank};
use crate::line::{Step, steps_of};

/// Whether a king and one rook are still entitled to castle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Right {
    /// Whether they are.
    pub status: RightStatus,
    /// How that is known.
    pub evidence: Evidence,
    /// The same in words.
    pub text: String,
    /// Where the FEN claims the right but its placement denies it.
    #[cfg_attr(feature = "typescript", tsify(type = "string | null"))]
    pub conflict: Option<String>,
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
pub(crate) struct Past {
    pub color: Color,
    pub side: CastlingSide,
    /// Where they stand until they castle.
    pub king: Square,
    pub rook: Option<Square>,
    pub right: Right,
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
            let text = lost_by(step, game.position(), color, (king, rook));
            right = Right { status: RightStatus::Lost, evidence: Evidence::History, text, ..right };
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
) -> Right {
    let (position, board) = (start.position(), start.position().board());
    let right = |status, evidence, text: String| Right { status, evidence, text, conflict: None };
    let absence = match rook {
        _ if board.king(color) != king => Some(format!("the king is not on {king}")),
        _ if !home_rank(color).contains(king) => Some("the king is not on its first rank".into()),
        None => Some(format!("there is no rook on the {side} of its first rank")),
        Some(rook) if !board.pieces(color, Role::Rook).contains(rook) => {
            Some(format!("{color} has no rook on {rook}"))
        }
        Some(_) => None,
    };
    let pair =
        rook.map_or(String::new(), |rook| format!("the king on {king} and the rook on {rook}"));
    let is_whole_game = position.fullmove_number() == 1
        && (*position == Position::initial() || position.chess960_number().is_some());

    match (absence, start.castling_claim()) {
        (Some(absence), claim) => Right {
            conflict: claim
                .filter(|claim| claims(claim, color, side, board.king(color)))
                .map(|_| format!("The FEN claims this right, but {absence}.")),
            ..right(
                RightStatus::Lost,
                Evidence::Fen,
                format!("The right is lost: in the FEN, {absence}."),
            )
        },
        _ if is_whole_game && position.castling_rook(color, side).is_some() => {
            let text = format!("The game's moves show that {pair} have never moved.");
            right(RightStatus::Retained, Evidence::History, text)
        }
        _ if position.castling_rook(color, side).is_some() => {
            let text = format!("The FEN gives the right to {pair}, and neither has moved since.");
            right(RightStatus::Retained, Evidence::Fen, text)
        }
        (None, Some(claim)) => Right {
            conflict: claims(claim, color, side, king).then(|| {
                format!("The FEN claims a right on the {side}, but for no rook that can castle.")
            }),
            ..right(
                RightStatus::Lost,
                Evidence::Fen,
                format!("The FEN says that {pair} have lost the right."),
            )
        },
        (None, None) => {
            let text =
                format!("The FEN has no castling field, so {pair} may or may not have moved.");
            right(RightStatus::Unknown, Evidence::None, text)
        }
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
) -> String {
    let played = step.before.numbered([step.mv]);
    let moved = step.origin();
    let is_back = Man::at(now, moved.square) == Some(moved);
    let even_so = if is_back { " Standing there again does not restore it." } else { "" };
    match rook {
        _ if step.is_castling() => format!("The right ended when {color} castled, with {played}."),
        Some(rook) if step.color() != color => {
            format!("The right was lost when {played} captured the rook on {rook}.")
        }
        _ if moved.square == king => {
            format!("The right was lost when the king left {king}, with {played}.{even_so}")
        }
        _ => format!(
            "The right was lost when the rook left {}, with {played}.{even_so}",
            moved.square
        ),
    }
}

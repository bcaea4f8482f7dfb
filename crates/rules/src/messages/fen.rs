//! Why a FEN is refused, and what is dropped from one. The words are in `rules-fen.ftl`.

use super::Excerpt;
use crate::{Bitboard, CastlingSide, Color, Rank, Square};

messages! {
    /// The sentence around a [`FenProblem`], and the names of the fields.
    enum FenLabel {
        Error { field: String, cause: String } => "fen-error",
        Placement => "fen-field-placement",
        SideToMove => "fen-field-side-to-move",
        Castling => "fen-field-castling",
        EnPassant => "fen-field-en-passant",
        HalfmoveClock => "fen-field-halfmove-clock",
        MoveNumber => "fen-field-move-number",
    }
}

messages! {
    enum FenProblem {
        Empty => "fen-empty",
        SeveralPositions => "fen-several-positions",
        RankCount { count: usize } => "fen-rank-count",
        UnknownLetter { rank: Rank, letter: Excerpt } => "fen-unknown-letter",
        RankWidth { rank: Rank, text: Excerpt, count: usize } => "fen-rank-width",
        AdjacentDigits { rank: Rank, text: Excerpt } => "fen-adjacent-digits",
        NoTurn => "fen-no-turn",
        BadTurn { text: Excerpt } => "fen-bad-turn",
        BadCastling { text: Excerpt } => "fen-bad-castling",
        RepeatedRight { text: Excerpt, letter: char } => "fen-repeated-right",
        TwoRights { text: Excerpt, color: Color, side: CastlingSide } => "fen-two-rights",
        BadEnPassant { text: Excerpt } => "fen-bad-en-passant",
        BadCounter { text: Excerpt, limit: u32 } => "fen-bad-counter",
        ExtraField { text: Excerpt } => "fen-extra-field",

        NoKing { color: Color } => "fen-no-king",
        SeveralKings { color: Color, count: u32 } => "fen-several-kings",
        PawnOnLastRank { color: Color, square: Square } => "fen-pawn-on-last-rank",
        TooManyPawns { color: Color, count: u32 } => "fen-too-many-pawns",
        TooManyPieces { color: Color, pawns: u32, promoted: u32 } => "fen-too-many-pieces",
        KingsAdjacent => "fen-kings-adjacent",
        WrongSideInCheck { color: Color, squares: Bitboard, mover: Color } => "fen-wrong-side-in-check",
        ImpossibleCheck { color: Color, squares: Bitboard } => "fen-impossible-check",
        CheckBeforeDoubleStep { from: Square, to: Square, color: Color, square: Square } => "fen-check-before-double-step",
    }
}

messages! {
    enum FenWarning {
        NoCastlingField => "fen-no-castling-field",
        RightDropped { letter: char, reason: InvalidRight } => "fen-right-dropped",
        Chess960RightDropped { letter: char, reason: InvalidRight } => "fen-chess960-right-dropped",
        EnPassantDropped { square: Square, color: Color } => "fen-en-passant-dropped",
    }
}

messages! {
    /// Why a castling right that a FEN claims does not hold.
    enum InvalidRight {
        KingOffSquare { color: Color, square: Square } => "fen-king-off-square",
        KingOffRank { color: Color, rank: Rank } => "fen-king-off-rank",
        NoRookOnSide { color: Color, side: CastlingSide } => "fen-no-rook-on-side",
        NoRookOnSquare { color: Color, square: Square } => "fen-no-rook-on-square",
        RookOffCorner { square: Square } => "fen-rook-off-corner",
    }
}

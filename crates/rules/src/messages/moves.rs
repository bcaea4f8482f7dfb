//! Why a move is refused. The words are in `rules-moves.ftl`.

use super::{AllOf, Clauses, Excerpt, OneOf};
use crate::{Bitboard, CastlingSide, Color, File, Rank, Role, Square};

type Pieces = AllOf<PieceName>;
/// As the player is shown them.
type Moves = OneOf<String>;

messages! {
    /// A piece, as the side to move hears of it.
    enum PieceName {
        Own { role: Role, square: Square } => "piece-own",
        Enemy { role: Role, square: Square } => "piece-enemy",
    }
}

messages! {
    enum MoveProblem {
        NoMove => "refusal-no-move",
        NotAMove { text: Excerpt } => "refusal-not-a-move",
        ForeignLetter { letter: char } => "refusal-foreign-letter",

        EnemyPiece { role: Role, from: Square, owner: Color, color: Color } => "refusal-enemy-piece",
        OtherPiece { role: Role, from: Square, found: Role } => "refusal-other-piece",
        EmptySquare { from: Square } => "refusal-empty-square",
        NoneOnSquare { role: Role, from: Square } => "refusal-none-on-square",
        NoneOnFile { role: Role, file: File } => "refusal-none-on-file",
        NoneOnRank { role: Role, rank: Rank } => "refusal-none-on-rank",
        NoCapturingPawn { to: Square } => "refusal-no-capturing-pawn",
        NoneLeft { role: Role } => "refusal-none-left",
        Ambiguous { role: Role, to: Square, moves: Moves } => "refusal-ambiguous",

        NoneCanGo { role: Role, to: Square } => "refusal-none-can-go",
        AlreadyThere { role: Role, to: Square } => "refusal-already-there",
        WrongShape { role: Role, from: Square, to: Square } => "refusal-wrong-shape",
        WrongShapeForAll { role: Role, squares: Bitboard, to: Square } => "refusal-wrong-shape-for-all",
        PawnBackwards { from: Square, to: Square } => "refusal-pawn-backwards",
        PawnSideways { from: Square, to: Square } => "refusal-pawn-sideways",
        PawnLateDoubleStep { from: Square, to: Square } => "refusal-pawn-late-double-step",
        Blocked { role: Role, from: Square, blocker: Pieces } => "refusal-blocked",
        PawnFacesEnemy { from: Square, blocker: Pieces } => "refusal-pawn-faces-enemy",
        PawnFacesOwn { from: Square, blocker: Pieces } => "refusal-pawn-faces-own",
        OwnPiece { role: Role, from: Square, to: Square, occupant: Role } => "refusal-own-piece",
        LateEnPassant { square: Square } => "refusal-late-en-passant",
        NothingToCapture { to: Square } => "refusal-nothing-to-capture",

        KingsAdjacent { to: Square } => "refusal-kings-adjacent",
        KingIntoCheck { to: Square, attackers: Pieces } => "refusal-king-into-check",
        DoubleCheck { attackers: Pieces } => "refusal-double-check",
        StillInCheck { attackers: Pieces } => "refusal-still-in-check",
        EnPassantExposesKing { square: Square, attackers: Pieces } => "refusal-en-passant-exposes-king",
        Pinned { role: Role, from: Square, attackers: Pieces } => "refusal-pinned",

        PromotionMissing { from: Square, moves: Moves } => "refusal-promotion-missing",
        PromotionWrong { role: Role, moves: Moves } => "refusal-promotion-wrong",
        PromotionNeedless => "refusal-promotion-needless",

        Castling { side: CastlingSide, reasons: Clauses<CastlingProblem> } => "refusal-castling",
    }
}

messages! {
    /// A condition of castling that fails.
    enum CastlingProblem {
        OtherRook { rook: Square } => "castling-barred-other-rook",
        KingMoved => "castling-barred-king-moved",
        NoRook => "castling-barred-no-rook",
        RookGone { rook: Square } => "castling-barred-rook-gone",
        EitherMoved { rook: Square } => "castling-barred-either-moved",
        InCheck { attackers: Pieces } => "castling-barred-in-check",
        Blocked { pieces: Pieces, count: u32 } => "castling-barred-blocked",
        CrossesAttack { square: Square, attackers: Pieces } => "castling-barred-crosses-attack",
        LandsOnAttack { square: Square, attackers: Pieces } => "castling-barred-lands-on-attack",
    }
}

messages! {
    /// Advice that follows a [`MoveProblem`].
    enum Hint {
        Notation { san: String } => "refusal-hint-notation",
        Letters { notation: &'static str } => "refusal-hint-letters",
        ForeignLetter { letter: char } => "refusal-hint-foreign-letter",
        EnglishLetters => "refusal-hint-english-letters",
        InEnglish { moves: Moves } => "refusal-hint-in-english",
        Castle { san: &'static str, rook: Square } => "refusal-hint-castle",
        EnPassant { to: Square, san: String } => "refusal-hint-en-passant",
        Capture { moves: Moves } => "refusal-hint-capture",
    }
}

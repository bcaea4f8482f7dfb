//! Why a move is a fault, in a player's terms.

use serde::{Deserialize, Serialize};

/// The one cause of an inaccuracy, a mistake or a blunder. In JSON it is the name in snake case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Cause {
    /// It allows a forced mate.
    AllowedMate,
    /// It misses a forced mate.
    MissedMate,
    /// It allows a threat of mate, which costs material to stop.
    MateThreat,
    /// It lets the opponent attack the king.
    AllowedAttack,
    /// It misses an attack on the king.
    MissedAttack,

    /// It stalemates, or allows or misses a stalemate trick.
    Stalemate,
    /// It allows or misses a draw by repetition or by perpetual check.
    Repetition,

    /// It puts a piece or pawn where it can be taken.
    HangingPiece,
    /// It leaves the opponent's threat standing.
    IgnoredThreat,
    /// It moves a defender away, or blocks it.
    MovedDefender,
    /// It begins a series of captures that loses material.
    BadCapture,
    /// It gives up material for too little play.
    UnsoundSacrifice,
    /// It allows a fork or another double attack.
    AllowedFork,
    /// It walks into a pin or a skewer, or moves a pinned piece.
    AllowedPin,
    /// It allows a discovered attack.
    AllowedDiscovery,
    /// It lets a piece be trapped.
    TrappedPiece,
    /// It allows any other combination that wins material.
    AllowedTactic,
    /// It leaves a piece or pawn that could be taken, or taken back.
    MissedCapture,
    /// It misses a combination that wins material.
    MissedTactic,
    /// It allows a threat that is hard to meet.
    AllowedThreat,
    /// It misses a threat that is hard to meet.
    MissedThreat,
    /// It plays the right moves in the wrong order.
    MoveOrder,

    /// It makes or allows a trade that helps the opponent.
    BadTrade,
    /// It avoids a trade that would have helped.
    MissedTrade,
    /// It resolves a tension between pawns, or lifts a pin, too early.
    ReleasedTension,
    /// It misses a pawn break.
    MissedPawnBreak,
    /// It allows a pawn break.
    AllowedPawnBreak,
    /// It gives up castling, or leaves the king in the centre too long.
    LostCastling,
    /// It loosens the king's cover.
    WeakenedKing,
    /// It wastes a move, or lets the opponent gain one with a threat.
    LostTime,
    /// It is slow, where a move that takes the initiative was there.
    Passivity,
    /// It neglects development.
    Development,
    /// It gives up the centre, or space.
    LostCentre,
    /// It leaves a bishop behind its own pawns.
    BadBishop,
    /// It puts a piece out of play.
    OffsidePiece,
    /// It leaves a piece passive, or lets an enemy piece become active.
    PieceActivity,
    /// It gives up a square, or the squares of one colour.
    WeakSquare,
    /// It leaves a pawn weak.
    WeakPawn,
    /// It allows a passed pawn, or fails to stop, make or push one.
    PassedPawn,

    /// It trades into a worse ending.
    WrongEnding,
    /// It leaves the king passive in an ending.
    KingActivity,
    /// It gives up the opposition.
    Opposition,
    /// It loses the fight for a pawn's key squares.
    KeySquares,
    /// It misjudges whether a king catches a pawn.
    RuleOfTheSquare,
    /// It walks into zugzwang, or lets the opponent out of it.
    Zugzwang,
    /// It allows or misses a pawn breakthrough.
    Breakthrough,
    /// It overlooks the draw with a rook's pawn and the wrong bishop.
    WrongBishop,
    /// It lets its king be cut off, or lets the other king back.
    CutOffKing,
    /// It misplaces a rook that belongs behind the passed pawn.
    RookBehindPawn,
    /// It misses or allows the win in Lucena's position.
    Lucena,
    /// It misses or allows Philidor's defence.
    Philidor,
    /// It goes astray in a basic mate.
    BasicMate,
    /// It changes the result of an ending in some other way.
    EndgameTechnique,

    /// The coach found no reason that is large enough.
    Unexplained,
}

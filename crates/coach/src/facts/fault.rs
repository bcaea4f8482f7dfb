//! What a fault overlooks, what presses it home, and how the better move avoids it.

use kibitzer_rules::Square;
use serde::{Deserialize, Serialize};

use super::{MotifKind, NotatedMove, PlacedPiece};

/// What the move overlooks. A `piece` with a `square` is the mover's own, where one stands there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Oversight {
    /// It puts `piece` where `attacker` takes it.
    HangsPiece { piece: PlacedPiece, attacker: PlacedPiece, cover: Cover },
    /// It takes `piece`, and `guard` takes back.
    TakesGuarded { piece: PlacedPiece, guard: PlacedPiece },
    /// `attacker` could already win `piece`, and still can.
    LeavesAttacked { piece: PlacedPiece, attacker: PlacedPiece },
    /// The opponent threatened `move`, and still does.
    IgnoresThreat { r#move: NotatedMove },
    /// `guard` moves, and no longer covers `square`. It may have been the `last` guard.
    Unguards { guard: PlacedPiece, square: Square, piece: Option<PlacedPiece>, last: bool },
    /// It stands between `guard` and `square`.
    BlocksGuard { guard: PlacedPiece, square: Square, piece: Option<PlacedPiece> },
    /// It leaves the line from `attacker` to `square`.
    OpensLine { attacker: PlacedPiece, square: Square, piece: Option<PlacedPiece> },
    /// `piece`, which has moved, becomes a target of the `motif`.
    WalksInto { piece: PlacedPiece, motif: MotifKind },
}

/// How a piece that is lost was defended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Cover {
    Undefended,
    /// By fewer pieces than attack it.
    Outnumbered,
    /// To no avail, as when the attacker is worth less.
    Defended,
}

/// How the move forces the play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Pressure {
    /// With another turn, `move` would mate in so many `moves`, all of them checks.
    ThreatensMate { r#move: NotatedMove, moves: u8 },
    /// Each of `targets` is in check, or could be won.
    AttacksBoth { targets: Vec<PlacedPiece> },
    /// It gives check, and the further `checks` of the line follow.
    ChasesKing { checks: Vec<NotatedMove> },
    /// It takes `piece`, and gives check.
    TakesWithCheck { piece: PlacedPiece },
}

/// How the move avoids what another move runs into.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Remedy {
    /// It moves `piece`, which was `attacked` already or about to be.
    Rescues { piece: PlacedPiece, attacked: bool },
    /// `piece` was in danger, and leaves with check.
    EscapesWithCheck { piece: PlacedPiece },
    /// `piece` was in danger, and captures `taken`.
    TradesOff { piece: PlacedPiece, taken: PlacedPiece },
    /// It takes `piece`, which would have done the damage.
    RemovesAttacker { piece: PlacedPiece },
    /// It comes to cover `square`.
    Guards { square: Square, piece: Option<PlacedPiece> },
    /// It leaves `guard` covering `square`.
    KeepsGuard { guard: PlacedPiece, square: Square, piece: Option<PlacedPiece> },
    /// It stands between `attacker` and `square`.
    Shields { attacker: PlacedPiece, square: Square },
    /// If the line's `threat` follows, `move` answers it.
    Answers { threat: NotatedMove, r#move: NotatedMove },
    /// If the line's `threat` follows, it gains nothing.
    Disarms { threat: NotatedMove },
    /// The mate that begins with `threat` is gone. `by` is how.
    StopsMate { threat: NotatedMove, by: Option<Box<super::Fact>> },
    /// The line plays `move`, the fault, only after it.
    ComesFirst { r#move: NotatedMove },
}

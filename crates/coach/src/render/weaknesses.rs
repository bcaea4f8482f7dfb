//! The message of each weakness.

use super::message::{Message, say};
use crate::facts::{NotatedMove, Weakness};

pub fn message(weakness: &Weakness) -> Message {
    use Weakness::*;
    let message = match *weakness {
        LoosePiece { piece, .. } => say("weakness-loose-piece").piece(piece),
        OverextendedPawn { square, .. } => say("weakness-overextended-pawn").with("square", square),
        WeakPawns { color, flaw } => say("weakness-weak-pawns").with("color", color).flaw(flaw),
        WeakShelter { king } => say("weakness-weak-shelter").piece(king),
        WeakBackRank { king, .. } => say("weakness-weak-back-rank").piece(king),
        Hole { square, knight } => say("weakness-hole").with("post", square).piece(knight),
        LostCastling => say("weakness-lost-castling"),
        ShutInBishop { bishop } => say("weakness-shut-in-bishop").piece(bishop),
        EarlyQueen { undeveloped } => say("weakness-early-queen").with("count", undeveloped),
        LostBishopPair => say("weakness-lost-bishop-pair"),
    };
    message.with("remedy", weakness.remedy().map_or("none", NotatedMove::san))
}

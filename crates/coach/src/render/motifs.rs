//! The message of each motif.

use super::message::{Message, say};
use crate::facts::Motif;

pub fn motif(motif: &Motif) -> Message {
    use Motif::*;
    match *motif {
        Fork { ref targets } => say("motif-fork").pieces(targets),
        SecondTarget { piece, other, double: true } => {
            say("motif-double-attack").piece(piece).other_piece(other)
        }
        SecondTarget { piece, other, .. } => {
            say("motif-second-target").piece(piece).other_piece(other)
        }
        MateAndTarget { ref mate, piece } => {
            say("motif-mate-and-target").mv("threat", mate).piece(piece)
        }
        Pin { front, behind, new: true, .. } => say("motif-pin").piece(front).other_piece(behind),
        Pin { front, behind, .. } => say("motif-standing-pin").piece(front).other_piece(behind),
        Skewer { front, behind } => say("motif-skewer").piece(front).other_piece(behind),
        DiscoveredAttack { attacker, target } => {
            say("motif-discovered-attack").piece(attacker).other_piece(target)
        }
        DoubleCheck { ref pieces } => say("motif-double-check").pieces(pieces),
        HangingPiece { piece } => say("motif-hanging-piece").piece(piece),
        TrappedPiece { piece } => say("motif-trapped-piece").piece(piece),
        LastRetreat { piece, square } => {
            say("motif-last-retreat").piece(piece).with("post", square)
        }
        Deflection { piece, square } => say("motif-deflection").piece(piece).with("post", square),
        Overloading { piece, squares: [first, second] } => {
            say("motif-overloading").piece(piece).with("first", first).with("second", second)
        }
        RemovingDefender { piece, square } => {
            say("motif-removing-defender").piece(piece).with("post", square)
        }
        Interference { piece, square } => {
            say("motif-interference").piece(piece).with("post", square)
        }
        Attraction { piece, square } => say("motif-attraction").piece(piece).with("post", square),
        Intermezzo { square } => say("motif-intermezzo").with("square", square),
        Zugzwang { color } => say("motif-zugzwang").with("color", color),
        BackRankMate { .. } => say("motif-back-rank-mate"),
        SmotheredMate { .. } => say("motif-smothered-mate"),
        NamedMate { pattern, .. } => say("motif-named-mate").key("pattern", pattern),
        Promotion { role } => say("motif-promotion").with("role", role),
        Mate { .. } => say("motif-mate"),
    }
}

//! The sentence of each plan that follows from the pawn structure.

use super::message::{Message, say};
use crate::facts::Strategy;

pub fn message(strategy: Strategy) -> Message {
    use Strategy::*;
    match strategy {
        PawnStorm { king } => say("strategy-pawn-storm").piece(king),
        MinorityAttack { lever, target } => {
            say("strategy-minority-attack").with("lever", lever).with("square", target)
        }
        MeetMinority { post } => say("strategy-meet-minority").with("post", post),
        OwnIsolani { square, post } => {
            say("strategy-own-isolani").with("square", square).with("post", post)
        }
        AgainstIsolani { square, post } => {
            say("strategy-against-isolani").with("square", square).with("post", post)
        }
        Chain { base, lever } => say("strategy-chain").with("square", base).with("lever", lever),
        CentralKing { king } => say("strategy-central-king").piece(king),
        PassedPawn { square } => say("strategy-passed-pawn").with("square", square),
        Blockade { square, post } => {
            say("strategy-blockade").with("square", square).with("post", post)
        }
        Majority { wing } => say("strategy-majority").key("side", wing),
        WeakPawn { square } => say("strategy-weak-pawn").with("square", square),
        OpenFile { file } => say("strategy-open-file").with("file", file),
        Develop { castle } => say("strategy-develop").key("castle", castle),
        Break { lever, target } => {
            say("strategy-break").with("lever", lever).with("square", target)
        }
        Outpost { post } => say("strategy-outpost").with("post", post),
        KingWalk => say("strategy-king-walk"),
        Improve { piece } => say("strategy-improve").piece(piece),
        Simplify { points } => say("strategy-simplify").with("count", points),
    }
}

//! The sentences about sacrifices, draws and traps.

use super::message::{Message, say};
use crate::facts::{Lapse, NotatedMove, Offer, Purpose, Theme};

/// `mv` is the move that the fact is about.
pub fn theme(fact: &Theme, mv: &NotatedMove) -> String {
    use Theme::*;
    let message = match fact {
        Sacrifice { offer, accepted, purpose } => {
            offering(sacrifice(*purpose), *offer).key("accepted", accepted)
        }
        UnsoundSacrifice { offer } => offering(say("sacrifice-unsound"), *offer),
        GreekGift { knight, queen, lapse } => {
            lapsing(say("sacrifice-greek-gift").mv("knight", knight).mv("queen", queen), lapse)
        }
        StalemateTrick { role, offered: true, lapse } => {
            lapsing(say("draw-stalemate-offer").with("role", *role), lapse)
        }
        StalemateTrick { role, lapse, .. } => {
            lapsing(say("draw-desperado").with("role", *role), lapse)
        }
        ForcedDraw { way, lapse } => lapsing(say("draw-forced").key("way", way), lapse),
        Repeats => say("draw-repeats"),
        ClosesRetreat { piece, .. } => say("trap-closes-retreat").piece(*piece),
        EntersTrap { piece } => say("trap-entered").piece(*piece),
    };
    message.mv("move", mv).text()
}

fn sacrifice(purpose: Purpose) -> Message {
    match purpose {
        Purpose::Mate => say("sacrifice-mate"),
        Purpose::Material => say("sacrifice-material"),
        Purpose::Promotion => say("sacrifice-promotion"),
        Purpose::PerpetualCheck => say("sacrifice-perpetual-check"),
        Purpose::Stalemate => say("sacrifice-stalemate"),
        Purpose::OpenKing { king } => say("sacrifice-open-king").other_piece(king),
        Purpose::Blockade { pawn } => say("sacrifice-blockade").with("square", pawn.square),
        Purpose::PassedPawn { square } => say("sacrifice-passed-pawn").with("square", square),
        Purpose::WeakPawns => say("sacrifice-weak-pawns"),
        Purpose::Development => say("sacrifice-development"),
        Purpose::Attack => say("sacrifice-attack"),
        Purpose::Activity => say("sacrifice-activity"),
    }
}

fn offering(message: Message, Offer { role, exchange }: Offer) -> Message {
    message.with("role", role).key("exchange", exchange)
}

fn lapsing(message: Message, lapse: &Option<Lapse>) -> Message {
    match lapse {
        Some(Lapse { played, allows }) => {
            message.with("lapse", if *allows { "allows" } else { "misses" }).mv("played", played)
        }
        None => message.with("lapse", "none"),
    }
}

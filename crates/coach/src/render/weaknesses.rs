//! The sentences about what a move gives up.

use kibitzer_locales::sentences;

use super::message::{Message, say};
use crate::facts::{NotatedMove, TradeGain, Weakness};

/// A sound move's weakness comes `with_care`: how to look after it.
pub fn sentence(weakness: &Weakness, mv: &NotatedMove, with_care: bool) -> String {
    let care = care(weakness).filter(|_| with_care);
    sentences([message(weakness).mv("move", mv)].into_iter().chain(care).map(Message::text))
}

fn message(weakness: &Weakness) -> Message {
    use Weakness::*;
    match *weakness {
        LoosePiece { piece, .. } => say("weakness-loose-piece").piece(piece),
        ShutInBishop { bishop } => say("weakness-shut-in-bishop").piece(bishop),
        BadBishop { bishop, pawns } => {
            say("weakness-bad-bishop").piece(bishop).with("count", pawns)
        }
        OffsidePiece { role } => say("weakness-offside-piece").with("role", role),
        PassivePiece { role } => say("weakness-passive-piece").with("role", role),
        LeavesFile { file } => say("weakness-leaves-file").with("file", file),
        LiftsPin { piece } => say("weakness-lifts-pin").piece(piece),
        LiftsBlockade { role, piece } => {
            say("weakness-lifts-blockade").with("role", role).with("square", piece.square)
        }

        OverextendedPawn { square, .. } => say("weakness-overextended-pawn").with("square", square),
        WeakPawns { color, flaw } => say("weakness-weak-pawns").with("color", color).flaw(flaw),
        Hole { square, piece } => say("weakness-hole").with("post", square).piece(piece),
        ReleasesTension { piece, closes: true } => say("weakness-closes-position").piece(piece),
        ReleasesTension { piece, .. } => say("weakness-releases-tension").piece(piece),
        OpensCentre => say("weakness-opens-centre"),
        GivesUpCentre { color } => say("weakness-gives-up-centre").with("color", color),
        GivesPassedPawn { color, square } => {
            say("weakness-gives-passed-pawn").with("color", color).with("square", square)
        }

        WeakShelter { king } => say("weakness-weak-shelter").piece(king),
        ExposesKing { king } => say("weakness-exposes-king").piece(king),
        WeakBackRank { king, .. } => say("weakness-weak-back-rank").piece(king),
        LostCastling => say("weakness-lost-castling"),
        KingInCentre { king } => say("weakness-king-in-centre").piece(king),
        CastlesIntoDanger => say("weakness-castles-into-danger"),
        DesertsKing { role, king } => {
            say("weakness-deserts-king").with("role", role).with("square", king.square)
        }

        EarlyQueen { undeveloped } => say("weakness-early-queen").with("count", undeveloped),
        NeglectsDevelopment { way, role, undeveloped } => say("weakness-neglects-development")
            .key("way", way)
            .with("role", role)
            .with("count", undeveloped),
        Undevelops { role } => say("weakness-undevelops").with("role", role),
        ChasesPiece { piece, ref reply } => {
            say("weakness-chases-piece").piece(piece).mv("reply", reply)
        }
        IdleCheck { ref reply } => say("weakness-idle-check").mv("reply", reply),

        BadTrade { given, taken, gain } => {
            let message = match gain {
                TradeGain::Attacker => say("weakness-trades-attacker"),
                TradeGain::Defender => say("weakness-trades-defender"),
                TradeGain::ActivePiece => say("weakness-trades-active-piece"),
                TradeGain::BishopPair => say("weakness-lost-bishop-pair"),
                TradeGain::Ending => say("weakness-trades-into-ending"),
                TradeGain::Lead => say("weakness-trades-behind"),
            };
            message.piece(given).other_piece(taken)
        }
        LostBishopPair => say("weakness-lost-bishop-pair"),
        WeakColour { shade } => say("weakness-weak-colour").key("shade", shade),
        HelpsRecapture { ref reply, role } => {
            say("weakness-helps-recapture").mv("reply", reply).with("role", role)
        }
        OpensFile { ref reply, file } => {
            say("weakness-opens-file").mv("reply", reply).with("file", file)
        }
    }
}

fn care(weakness: &Weakness) -> Option<Message> {
    use Weakness::*;
    Some(match weakness {
        LoosePiece { remedy, .. } | OverextendedPawn { remedy, .. } => {
            say("care-guard").mv("remedy", remedy.as_ref()?)
        }
        WeakBackRank { remedy, .. } => say("care-air").mv("remedy", remedy.as_ref()?),
        WeakPawns { .. } => say("care-weak-pawns"),
        WeakShelter { .. } => say("care-weak-shelter"),
        Hole { piece, .. } => say("care-hole").piece(*piece),
        LostCastling => say("care-lost-castling"),
        ShutInBishop { .. } => say("care-shut-in-bishop"),
        EarlyQueen { .. } => say("care-early-queen"),
        LostBishopPair => say("care-lost-bishop-pair"),
        _ => return None,
    })
}

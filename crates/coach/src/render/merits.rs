//! The message of each merit.

use super::message::{Message, say};
use crate::facts::{Merit, Win};

pub fn message(merit: &Merit) -> Message {
    use Merit::*;
    match *merit {
        Draws { reason } => say("merit-draws").key("reason", reason),
        PerpetualCheck { .. } => say("merit-perpetual-check"),
        Threatens { ref r#move, ref win } if win.is_checkmate() => {
            say("merit-threatens-mate").mv("threat", r#move)
        }
        Threatens { ref r#move, win: Win::ForcesMate { moves, .. } } => {
            say("merit-threatens-long-mate").mv("threat", r#move).with("moves", moves)
        }
        Threatens { ref r#move, .. } if r#move.is_promotion() => {
            say("merit-threatens-promotion").mv("threat", r#move)
        }
        Threatens { ref r#move, win: Win::WinsMaterial { points, ref pieces, .. } } => {
            say("merit-threatens").mv("threat", r#move).material(points, pieces.as_ref())
        }
        Parries { ref r#move, .. } => say("merit-parries").mv("threat", r#move),
        Recaptures { square } => say("merit-recaptures").with("square", square),
        Trades { given, taken, ahead } if given == taken => {
            say("merit-trades-like").with("role", given).key("ahead", ahead)
        }
        Trades { given, taken, ahead } => {
            say("merit-trades").with("role", given).with("other-role", taken).key("ahead", ahead)
        }
        Takes { piece } => say("merit-takes").piece(piece),
        OffersTrade { piece } => say("merit-offers-trade").piece(piece),
        BlocksCheck { piece } => say("merit-blocks-check").piece(piece),
        LeavesCheck => say("merit-leaves-check"),
        Checks => say("merit-checks"),
        Escapes { role, attacker } => say("merit-escapes").with("role", role).other_piece(attacker),
        Defends { piece } => say("merit-defends").piece(piece),
        Attacks { piece } => say("merit-attacks").piece(piece),
        Presses { piece } => say("merit-presses").piece(piece),
        Unpins { piece } => say("merit-unpins").piece(piece),
        Sidesteps { role, piece } => say("merit-sidesteps").with("role", role).other_piece(piece),
        Protects { piece } => say("merit-protects").piece(piece),
        Prevents { ref r#move } => say("merit-prevents").mv("reply", r#move),
        Restrains { piece } => say("merit-restrains").piece(piece),
        Tucks => say("merit-tucks"),

        GoodTrade { piece, gain } => say("merit-good-trade").piece(piece).key("gain", gain),
        AvoidsTrade { role } => say("merit-avoids-trade").with("role", role),
        DrivesBack { piece, .. } => say("merit-drives-back").piece(piece),
        Pins { piece, behind } => say("merit-pins").piece(piece).other_piece(behind),
        PilesOn { piece } => say("merit-piles-on").piece(piece),
        StopsCastling { king, forced } => {
            say("merit-stops-castling").piece(king).key("forced", forced)
        }
        HoldsKing { king, square } => say("merit-holds-king").piece(king).with("post", square),
        HuntsKing { king } => say("merit-hunts-king").piece(king),
        OpensKing { king } => say("merit-opens-king").piece(king),
        StartsAttack { ref moves } => say("merit-starts-attack").moves(moves),

        Castles { ref shelter } => say("merit-castles").with("count", shelter.len()),
        PreparesCastling { side } => say("merit-prepares-castling").with("side", side),
        Develops { role } => say("merit-develops").with("role", role),
        Frees { ref pieces } => say("merit-frees").pieces(pieces),
        ConnectsRooks { .. } => say("merit-connects-rooks"),
        Controls { ref squares } => say("merit-controls").squares(squares),
        Besieges { role, king } => say("merit-besieges").with("role", role).other_piece(king),
        GuardsKing { role, king } => say("merit-guards-king").with("role", role).other_piece(king),
        Invades { role } => say("merit-invades").with("role", role),
        Outpost { role } => say("merit-outpost").with("role", role),
        GoodKnight { bishop } => say("merit-good-knight").piece(bishop),
        Blockades { piece } => say("merit-blockades").piece(piece),
        OpenFile { file } => say("merit-open-file").with("file", file),
        HalfOpenFile { file } => say("merit-half-open-file").with("file", file),
        DoublesRooks { file } => say("merit-doubles-rooks").with("file", file),
        SeventhRank { color } => say("merit-seventh-rank").with("color", color),
        BacksPassedPawn { piece } => say("merit-backs-passed-pawn").piece(piece),
        Activates { role, idle } => say("merit-activates").with("role", role).key("idle", idle),
        Centralises => say("merit-centralises"),
        Approaches { piece } => say("merit-approaches").piece(piece),
        Prepares { ref r#move, .. } => say("merit-prepares").mv("next", r#move),
        Reroutes { role, square } => {
            say("merit-reroutes").with("role", role).with("square", square)
        }

        OccupiesCentre => say("merit-occupies-centre"),
        Challenges { piece, aim } => say("merit-challenges").piece(piece).key("aim", aim),
        KeepsTension => say("merit-keeps-tension"),
        MakesPassedPawn => say("merit-makes-passed-pawn"),
        PushesPassedPawn { steps } => say("merit-pushes-passed-pawn").with("count", steps),
        SpoilsPawns { color, flaw, .. } => {
            say("merit-spoils-pawns").with("color", color).flaw(flaw)
        }
        Luft { square } => say("merit-luft").with("square", square),
        Denies { piece, square } => say("merit-denies").piece(piece).with("post", square),
        Storms { king } => say("merit-storms").piece(king),
        GainsSpace { wing } => say("merit-gains-space").key("wing", wing),
    }
}

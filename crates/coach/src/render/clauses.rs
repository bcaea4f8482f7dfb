//! Each fact about a move as a clause, with the subject that its sentence gives it.

use super::message::{Message, say};
use crate::facts::{Fact, Merit, Motif, NotatedMove, Weakness, Win};

/// How a clause refers to its move.
#[derive(Clone, Copy, Debug)]
pub enum Subject {
    Move,
    Also,
    OpeningPronoun,
    Pronoun,
    Relative,
    /// By that of the clause before it.
    Same,
}

/// There is none for a fact that is a sentence of its own.
pub fn clause(fact: &Fact, mv: &NotatedMove, subject: Subject) -> Option<String> {
    let message = match fact {
        Fact::Win(win) => return Some(win_clause(win, mv, subject)),
        Fact::Motif(it) => motif(it),
        Fact::Merit(it) => merit(it),
        Fact::Weakness(it) => weakness(it),
        _ => return None,
    };
    Some(said_of(message, mv, subject))
}

pub fn merit_clause(it: &Merit, mv: &NotatedMove, subject: Subject) -> String {
    said_of(merit(it), mv, subject)
}

pub fn win_clause(win: &Win, mv: &NotatedMove, subject: Subject) -> String {
    let (result, outright) = match win {
        Win::WinsMaterial { points, pieces, tally, outright, .. } => {
            (say("win-material").key("tally", tally).material(*points, pieces.as_ref()), *outright)
        }
        Win::ForcesMate { moves, .. } => (say("win-mate").with("moves", *moves), *moves == 1),
    };
    match win.by().and_then(|means| clause(means, mv, subject)) {
        None => said_of(result, mv, subject),
        Some(means) if outright => means,
        Some(means) => {
            let result = said_of(result, mv, Subject::Same);
            say("win-by-means").with("means", means).with("result", result).text()
        }
    }
}

fn said_of(message: Message, mv: &NotatedMove, subject: Subject) -> String {
    message.mv("move", mv).key("subject", subject).text()
}

fn motif(motif: &Motif) -> Message {
    use Motif::*;
    match *motif {
        Fork { ref targets } => say("motif-fork").pieces(targets),
        Pin { front, behind, new: true, .. } => say("motif-pin").piece(front).other_piece(behind),
        Pin { front, behind, .. } => say("motif-standing-pin").piece(front).other_piece(behind),
        Skewer { front, behind } => say("motif-skewer").piece(front).other_piece(behind),
        DiscoveredAttack { attacker, target } => {
            say("motif-discovered-attack").piece(attacker).other_piece(target)
        }
        HangingPiece { piece } => say("motif-hanging-piece").piece(piece),
        TrappedPiece { piece } => say("motif-trapped-piece").piece(piece),
        Deflection { piece, square } => say("motif-deflection").piece(piece).with("post", square),
        BackRankMate { .. } => say("motif-back-rank-mate"),
        Promotion { role } => say("motif-promotion").with("role", role),
        Mate { .. } => say("motif-mate"),
    }
}

fn merit(merit: &Merit) -> Message {
    use Merit::*;
    match *merit {
        Draws { reason } => say("merit-draws").key("reason", reason),
        PerpetualCheck { .. } => say("merit-perpetual-check"),
        Threatens { ref r#move, ref win } if win.is_checkmate() => {
            say("merit-threatens-mate").mv("threat", r#move)
        }
        Threatens { ref r#move, ref win } => say("merit-threatens")
            .mv("threat", r#move)
            .with("clause", win_clause(win, r#move, Subject::Relative)),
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
        Sidesteps { piece } => say("merit-sidesteps").piece(piece),
        Protects { piece } => say("merit-protects").piece(piece),
        Eyes { piece } => say("merit-eyes").piece(piece),
        Restrains { piece } => say("merit-restrains").piece(piece),
        Tucks => say("merit-tucks"),

        Castles { ref shelter } => say("merit-castles").with("count", shelter.len()),
        PreparesCastling { side } => say("merit-prepares-castling").with("side", side),
        Develops { role } => say("merit-develops").with("role", role),
        Frees { ref pieces } => say("merit-frees").pieces(pieces),
        ConnectsRooks { .. } => say("merit-connects-rooks"),
        Controls { ref squares } => say("merit-controls").squares(squares),
        Besieges { ref squares } => say("merit-besieges").squares(squares),
        Outpost { role } => say("merit-outpost").with("role", role),
        Blockades { piece } => say("merit-blockades").piece(piece),
        OpenFile { file } => say("merit-open-file").with("file", file),
        HalfOpenFile { file } => say("merit-half-open-file").with("file", file),
        DoublesRooks { file } => say("merit-doubles-rooks").with("file", file),
        SeventhRank { color } => say("merit-seventh-rank").with("color", color),
        BacksPassedPawn { piece } => say("merit-backs-passed-pawn").piece(piece),
        Mobilises { role, before, after } => {
            say("merit-mobilises").with("role", role).with("before", before).with("after", after)
        }
        Centralises => say("merit-centralises"),
        Approaches { piece } => say("merit-approaches").piece(piece),
        Opposition { .. } => say("merit-opposition"),
        Prepares { ref r#move, .. } => say("merit-prepares").mv("next", r#move),
        Reroutes { role, square } => {
            say("merit-reroutes").with("role", role).with("square", square)
        }

        OccupiesCentre => say("merit-occupies-centre"),
        Challenges { piece } => say("merit-challenges").piece(piece),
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

fn weakness(weakness: &Weakness) -> Message {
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

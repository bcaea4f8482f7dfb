//! Each fact about a move as a clause, with the subject that its sentence gives it.

use super::message::{Message, say};
use super::{merits, weaknesses};
use crate::facts::{Fact, Merit, Motif, NotatedMove, Win};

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
        Fact::Weakness(it) => weaknesses::message(it),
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
    match merit {
        Merit::Threatens { r#move, win } => {
            merits::message(merit).with("clause", win_clause(win, r#move, Subject::Relative))
        }
        _ => merits::message(merit),
    }
}

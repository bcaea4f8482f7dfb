//! The message of a fact about a move, which its caller gives a subject.

use super::endings;
use super::faults;
use super::merits;
use super::message::{Message, say};
use super::motifs::motif;
use crate::facts::{Fact, Remedy, Win};

/// There is none for a fact that names its own subject.
pub fn action(fact: &Fact) -> Option<Message> {
    Some(match fact {
        Fact::Win(it) => win(it),
        Fact::Remedy(Remedy::StopsMate { by: Some(it), .. }) => {
            means(it)?.with("result", "no-mate")
        }
        _ => means(fact)?.with("result", "none"),
    })
}

pub fn win(win: &Win) -> Message {
    let (means, outright) = match win {
        Win::WinsMaterial { outright, .. } => (win.by().and_then(means), *outright),
        Win::ForcesMate { moves, .. } => (win.by().and_then(means), *moves == 1),
    };
    match (means, win) {
        (Some(means), _) if outright => means.with("result", "none"),
        (means, Win::WinsMaterial { points, pieces, tally, .. }) => {
            let message = means.unwrap_or_else(|| say("win-material"));
            message.key("result", tally).material(*points, pieces.as_ref())
        }
        (means, Win::ForcesMate { moves, .. }) => {
            means.unwrap_or_else(|| say("win-mate")).with("result", "mate").with("mate", *moves)
        }
    }
}

fn means(fact: &Fact) -> Option<Message> {
    Some(match fact {
        Fact::Motif(it) => motif(it),
        Fact::Merit(it) => merits::message(it),
        Fact::Oversight(it) => faults::oversight(it),
        Fact::Endgame(it) => endings::message(it),
        Fact::Pressure(it) => faults::pressure(it),
        Fact::Remedy(it) => faults::remedy(it),
        _ => return None,
    })
}

//! Whether two facts would tell a player the same.

use std::mem::discriminant;

use crate::board::PlacedPiece;
use crate::detect::Threat;
use crate::facts::{Fact, Merit, Motif, Pressure, Win};

/// Whether two moves do the same for a player, whichever squares they do it on.
pub fn is_same_idea(a: &Fact, b: &Fact) -> bool {
    match (a, b) {
        (Fact::Merit(a), Fact::Merit(b)) => is_same_merit(a, b),
        (Fact::Motif(a), Fact::Motif(b)) => is_same_motif(a, b),
        (Fact::Win(a), Fact::Win(b)) => {
            let is_same_means = match (a.by(), b.by()) {
                (Some(a), Some(b)) => is_same_idea(a, b),
                (a, b) => a == b,
            };
            is_same_means && is_same_prize(a, b)
        }
        _ => a == b,
    }
}

/// Whether a merit only says again what is `told` of the same move.
pub fn repeats(told: &Fact, merit: &Merit) -> bool {
    match (told, merit) {
        (Fact::Merit(told), _) if told == merit => true,
        (Fact::Merit(Merit::Trades { .. }), Merit::GoodTrade { .. }) => true,
        (_, Merit::Attacks { piece }) => attacked(told).contains(piece),
        _ => false,
    }
}

/// Whether what is `told` of a move makes its threat plain already.
pub fn announces(told: &Fact, threat: &Threat) -> bool {
    let blow = threat.line.first();
    match told {
        Fact::Pressure(Pressure::ThreatensMate { r#move, .. }) => r#move.is_made_by(blow),
        _ if threat.payoff.is_mate() => false,
        _ => blow.victim().is_some_and(|victim| attacked(told).contains(&victim)),
    }
}

fn attacked(fact: &Fact) -> &[PlacedPiece] {
    match fact {
        Fact::Motif(Motif::Fork { targets })
        | Fact::Pressure(Pressure::AttacksBoth { targets }) => targets,
        Fact::Motif(Motif::SecondTarget { piece, .. }) | Fact::Merit(Merit::Attacks { piece }) => {
            std::slice::from_ref(piece)
        }
        _ => &[],
    }
}

fn is_same_merit(a: &Merit, b: &Merit) -> bool {
    match (a, b) {
        (Merit::Castles { shelter: a }, Merit::Castles { shelter: b }) => {
            a.len().max(1) == b.len().max(1)
        }
        (Merit::OffersTrade { piece: a }, Merit::OffersTrade { piece: b }) => a.role == b.role,
        (Merit::SpoilsPawns { flaw: a, .. }, Merit::SpoilsPawns { flaw: b, .. }) => a == b,
        (Merit::PerpetualCheck { .. } | Merit::ConnectsRooks { .. }, _) => {
            discriminant(a) == discriminant(b)
        }
        _ => a == b,
    }
}

fn is_same_motif(a: &Motif, b: &Motif) -> bool {
    let pin = |motif: &Motif| match *motif {
        Motif::Pin { front, behind, new, .. } => Some((front, behind, new)),
        _ => None,
    };
    a == b || pin(a).is_some() && pin(a) == pin(b)
}

fn is_same_prize(a: &Win, b: &Win) -> bool {
    let without_means = |win: &Win| {
        let mut win = win.clone();
        let (Win::WinsMaterial { by, .. } | Win::ForcesMate { by, .. }) = &mut win;
        *by = None;
        win
    };
    without_means(a) == without_means(b)
}

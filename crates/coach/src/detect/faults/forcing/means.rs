//! By what means a move gains: a plain capture, a threat of mate, or another point.

use crate::facts::{Fact, Merit, Motif, Pressure};
use crate::line::Step;

/// What the move does: the fact itself, or that by which a win begins.
pub fn means(fact: &Fact) -> &Fact {
    match fact {
        Fact::Win(win) => win.by().unwrap_or(fact),
        _ => fact,
    }
}

/// Whether it says no more than that the move takes what stands there.
pub fn is_plain_capture(fact: &Fact) -> bool {
    matches!(
        means(fact),
        Fact::Motif(Motif::HangingPiece { .. }) | Fact::Merit(Merit::Takes { .. })
    )
}

/// Whether it says more than that a piece is taken or attacked.
pub fn is_pointed(fact: &Fact) -> bool {
    !is_plain_capture(fact)
        && !matches!(
            means(fact),
            Fact::Win(_)
                | Fact::Pressure(Pressure::TakesWithCheck { .. })
                | Fact::Merit(Merit::Attacks { .. } | Merit::Trades { .. })
        )
}

pub fn is_mate_threat(fact: &Fact) -> bool {
    matches!(
        means(fact),
        Fact::Motif(Motif::MateAndTarget { .. }) | Fact::Pressure(Pressure::ThreatensMate { .. })
    )
}

/// How a capture or a promotion gains material.
pub fn taking(step: Step) -> Fact {
    let Some(piece) = step.victim() else {
        let role = step.mv.promotion().expect("it changes the material");
        return Motif::Promotion { role }.into();
    };
    match step.after.in_check() {
        true => Pressure::TakesWithCheck { piece }.into(),
        false => Merit::Takes { piece }.into(),
    }
}

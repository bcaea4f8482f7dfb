//! The messages, marks and symbols of what a fault overlooks, what presses it home, and what avoids it.

use kibitzer_rules::Square;

use super::marks::Marks;
use super::message::{Message, say};
use crate::board::with_turn;
use crate::facts::{Oversight, PlacedPiece, Pressure, Remedy};
use crate::line::Step;

pub fn oversight(fact: &Oversight) -> Message {
    use Oversight::*;
    match *fact {
        HangsPiece { piece, attacker, cover } => {
            say("oversight-hangs-piece").piece(piece).other_piece(attacker).key("cover", cover)
        }
        TakesGuarded { piece, guard } => {
            say("oversight-takes-guarded").piece(piece).other_piece(guard)
        }
        LeavesAttacked { piece, attacker } => {
            say("oversight-leaves-attacked").piece(piece).other_piece(attacker)
        }
        IgnoresThreat { ref r#move } => say("oversight-ignores-threat").mv("threat", r#move),
        Unguards { guard, square, piece, last } => {
            target(say("oversight-unguards").piece(guard).key("last", last), square, piece)
        }
        BlocksGuard { guard, square, piece } => {
            target(say("oversight-blocks-guard").piece(guard), square, piece)
        }
        OpensLine { attacker, square, piece } => {
            target(say("oversight-opens-line").piece(attacker), square, piece)
        }
        WalksInto { piece, motif } => say("oversight-walks-into").piece(piece).key("motif", motif),
    }
}

pub fn pressure(fact: &Pressure) -> Message {
    use Pressure::*;
    match fact {
        ThreatensMate { r#move, moves } => {
            say("pressure-threatens-mate").mv("threat", r#move).with("moves", *moves)
        }
        AttacksBoth { targets } => say("pressure-attacks-both").pieces(targets),
        ChasesKing { checks } => say("pressure-chases-king").moves(checks),
        TakesWithCheck { piece } => say("pressure-takes-with-check").piece(*piece),
    }
}

pub fn remedy(fact: &Remedy) -> Message {
    use Remedy::*;
    match *fact {
        Rescues { piece, attacked } => say("remedy-rescues").piece(piece).key("attacked", attacked),
        EscapesWithCheck { piece } => say("remedy-escapes-with-check").piece(piece),
        TradesOff { piece, taken } => say("remedy-trades-off").piece(piece).other_piece(taken),
        RemovesAttacker { piece } => say("remedy-removes-attacker").piece(piece),
        Guards { square, piece } => target(say("remedy-guards"), square, piece),
        KeepsGuard { guard, square, piece } => {
            target(say("remedy-keeps-guard").piece(guard), square, piece)
        }
        Shields { attacker, square } => target(say("remedy-shields").piece(attacker), square, None),
        Answers { ref threat, ref r#move } => {
            say("remedy-answers").mv("threat", threat).mv("answer", r#move)
        }
        Disarms { ref threat } => say("remedy-disarms").mv("threat", threat),
        StopsMate { .. } => say("remedy-stops-mate"),
        ComesFirst { ref r#move } => say("remedy-comes-first").mv("played", r#move),
    }
}

fn target(message: Message, square: Square, piece: Option<PlacedPiece>) -> Message {
    let message = message.key("occupied", piece.is_some());
    match piece {
        Some(piece) => message.other_piece(piece),
        None => message.with("other-square", square),
    }
}

impl Marks {
    pub(super) fn oversight(self, fact: &Oversight, step: Step) -> Self {
        use Oversight::*;
        match *fact {
            HangsPiece { attacker: by, .. } | TakesGuarded { guard: by, .. } => {
                self.aiming(by.square, step.to())
            }
            LeavesAttacked { piece, attacker } => self.aiming(attacker.square, piece.square),
            Unguards { guard, square, .. } => self.on([square, guard.square]),
            BlocksGuard { guard: by, square, .. } | OpensLine { attacker: by, square, .. } => {
                self.aiming(by.square, square)
            }
            WalksInto { piece, .. } => self.on([piece.square]),
            IgnoresThreat { .. } => self,
        }
    }

    pub(super) fn pressure(self, fact: &Pressure, step: Step) -> Self {
        let king = step.after.board().king(!step.color());
        match fact {
            Pressure::ThreatensMate { r#move, .. } => {
                let mate = with_turn(step.after, step.color()).and_then(|it| r#move.resolve(&it));
                mate.into_iter().fold(self, |marks, mv| marks.arrow(mv.into())).on([king])
            }
            Pressure::AttacksBoth { targets } => self.on(targets.iter().map(|it| it.square)),
            Pressure::ChasesKing { .. } | Pressure::TakesWithCheck { .. } => {
                self.on([step.to(), king])
            }
        }
    }

    pub(super) fn remedy(self, fact: &Remedy, step: Step) -> Self {
        use Remedy::*;
        match *fact {
            Guards { square, .. } => self.on([step.to(), square]),
            KeepsGuard { guard, square, .. } => self.aiming(guard.square, square),
            Shields { attacker, square } => self.on([step.to(), attacker.square, square]),
            StopsMate { by: Some(ref means), .. } => self.fact(means, step),
            _ => self.on([step.to()]),
        }
    }
}

/// The name and the subject of its term in the line of logic.
pub fn oversight_term(fact: &Oversight) -> (&'static str, String) {
    use Oversight::*;
    match fact {
        HangsPiece { piece, .. } => ("hang", piece.square.to_string()),
        TakesGuarded { piece, .. } => ("guarded", piece.square.to_string()),
        LeavesAttacked { piece, .. } => ("leave", piece.square.to_string()),
        IgnoresThreat { r#move } => ("ignore", r#move.san().into()),
        Unguards { square, .. } | BlocksGuard { square, .. } => ("unguard", square.to_string()),
        OpensLine { square, .. } => ("expose", square.to_string()),
        WalksInto { piece, .. } => ("target", piece.square.to_string()),
    }
}

pub fn pressure_term(fact: &Pressure) -> (&'static str, String) {
    match fact {
        Pressure::ThreatensMate { r#move, .. } => ("threaten", r#move.san().into()),
        Pressure::AttacksBoth { targets } => {
            ("attack", Vec::from_iter(targets.iter().map(|it| it.square.to_string())).join(", "))
        }
        Pressure::ChasesKing { .. } => ("chase", "king".into()),
        Pressure::TakesWithCheck { piece } => ("capture", piece.square.to_string()),
    }
}

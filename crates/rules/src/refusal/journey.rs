//! Refusals about one piece's way from one square to another.

use super::{Refusal, RefusalCode, describe};
use crate::position::pawn_advances;
use crate::{Bitboard, CastlingSide, Position, Rank, Role, Square, attacks};

/// The first rule that the move breaks, promotion aside.
pub(super) fn fault(position: &Position, role: Role, from: Square, to: Square) -> Option<Refusal> {
    let journey = Journey { position, role, from, to };
    journey
        .wrong_shape()
        .or_else(|| journey.blocked())
        .or_else(|| journey.own_piece_on_target())
        .or_else(|| journey.empty_diagonal())
        .or_else(|| journey.endangers_king())
}

/// The rule in a clause, and its article.
pub(super) fn how_it_moves(role: Role) -> (&'static str, &'static str) {
    match role {
        Role::Pawn => (
            "a pawn goes one square straight ahead, or two on its first move, and captures one \
             square diagonally ahead",
            "3.7",
        ),
        Role::Knight => ("a knight moves in an L, two squares one way and one to the side", "3.6"),
        Role::Bishop => ("a bishop moves only along diagonals", "3.2"),
        Role::Rook => ("a rook moves only along ranks and files", "3.3"),
        Role::Queen => ("a queen moves only along ranks, files and diagonals", "3.4"),
        Role::King => ("a king moves one square at a time", "3.8.1"),
    }
}

struct Journey<'a> {
    position: &'a Position,
    role: Role,
    from: Square,
    to: Square,
}

impl Journey<'_> {
    fn wrong_shape(&self) -> Option<Refusal> {
        let Self { position, role, from, to } = *self;
        if position.premove_targets(from).contains(to) {
            return None;
        }
        let (rule, article) = self.pawn_rule().unwrap_or_else(|| how_it_moves(role));
        let hint = self.castling_hint().unwrap_or_default();
        let message = format!("Your {role} on {from} cannot go to {to}: {rule}.{hint}");
        let refusal = Refusal::new(RefusalCode::CannotMoveThatWay, message);
        Some(refusal.blaming(from).blaming(to).citing(article))
    }

    /// The one part of the pawn's long rule that a common mistake breaks.
    fn pawn_rule(&self) -> Option<(&'static str, &'static str)> {
        let rank = |square: Square| square.rank().relative_to(self.position.turn()) as i8;
        match (self.role, rank(self.to) - rank(self.from)) {
            (Role::Pawn, ..0) => Some(("a pawn never moves backwards", "3.7")),
            (Role::Pawn, 0) => Some(("a pawn never moves sideways", "3.7")),
            (Role::Pawn, 2) if self.from.file() == self.to.file() => {
                Some(("a pawn advances two squares only on its first move", "3.7.2"))
            }
            _ => None,
        }
    }

    fn castling_hint(&self) -> Option<String> {
        let side = CastlingSide::of(self.from, self.to);
        let rook = self.position.castling_rook(self.position.turn(), side)?;
        // In Chess960 the usual two squares may land anywhere on the rank.
        let aims_at_it = [side.king_to(rook.rank()), rook].contains(&self.to)
            || self.position.is_chess960() && self.to.rank() == rook.rank();
        let looks_like_castling = self.role == Role::King && aims_at_it;
        let name = if side == CastlingSide::Kingside { "O-O" } else { "O-O-O" };
        looks_like_castling
            .then(|| format!(" To castle, play {name} or move the king onto its rook on {rook}."))
    }

    fn is_pawn_advance(&self) -> bool {
        self.role == Role::Pawn && pawn_advances(self.position.turn(), self.from).contains(self.to)
    }

    fn blocked(&self) -> Option<Refusal> {
        let Self { position, role, from, to } = *self;
        let mut way = attacks::between(from, to);
        if self.is_pawn_advance() {
            way |= to;
        }
        let blockers = way & position.board().occupied();
        let first = if to > from { blockers.first() } else { blockers.last() }?;
        let blocker = describe(position, first);
        let (reason, article) = match role {
            Role::Pawn if first == to && !position.ours().contains(to) => {
                ("a pawn cannot capture straight ahead", "3.7.1")
            }
            Role::Pawn if first == to => ("a pawn advances only onto an empty square", "3.7.1"),
            Role::Pawn => ("a pawn cannot jump", "3.7.2"),
            _ => ("only knights jump over pieces", "3.5"),
        };
        let message = format!("Your {role} on {from} is blocked by {blocker}: {reason}.");
        Some(Refusal::new(RefusalCode::PathBlocked, message).blaming(first).citing(article))
    }

    fn own_piece_on_target(&self) -> Option<Refusal> {
        let Self { position, role, from, to } = *self;
        let occupant = position.board().role_at(to).filter(|_| position.ours().contains(to))?;
        let message =
            format!("Your {role} on {from} cannot go to {to}: your own {occupant} stands there.");
        Some(Refusal::new(RefusalCode::OwnPieceOnTarget, message).blaming(to).citing("3.1"))
    }

    fn empty_diagonal(&self) -> Option<Refusal> {
        let Self { position, role, from, to } = *self;
        let has_victim = position.board().occupied().contains(to) || position.skipped() == Some(to);
        if role != Role::Pawn || self.is_pawn_advance() || has_victim {
            return None;
        }
        let beside = Square::new(to.file(), from.rank());
        let passes_pawn = from.rank() == Rank::Fifth.relative_to(position.turn())
            && position.board().pieces(!position.turn(), Role::Pawn).contains(beside);
        Some(if passes_pawn {
            let message = format!(
                "You cannot take the pawn on {beside} en passant: that is allowed only on the move \
                 right after it advances two squares."
            );
            let refusal = Refusal::new(RefusalCode::EnPassantUnavailable, message);
            refusal.blaming(beside).blaming(to).citing("3.7.3.2")
        } else {
            let message = format!(
                "There is nothing to capture on {to}: a pawn goes diagonally only to take a piece."
            );
            Refusal::new(RefusalCode::NothingToCapture, message).blaming(to).citing("3.7.3")
        })
    }

    fn endangers_king(&self) -> Option<Refusal> {
        let Self { position, role, from, to } = *self;
        let mv = position.move_between(from, to);
        let attackers = position.king_attackers_after(mv);
        let standing = attackers & position.checkers();
        let by = |pieces: Bitboard| describe(position, pieces);

        let (code, message, blamed) = if attackers.is_empty() {
            return None;
        } else if role == Role::King {
            let reason = if attackers.contains(position.board().king(!position.turn())) {
                "the two kings may never stand next to each other".into()
            } else {
                format!("it would be in check from {}", by(attackers))
            };
            let message = format!("Your king cannot go to {to}: {reason}.");
            (RefusalCode::KingIntoCheck, message, attackers)
        } else if position.checkers().has_several() {
            let checkers = by(position.checkers());
            let message = format!("Your king is in double check from {checkers}, so it must move.");
            (RefusalCode::StillInCheck, message, position.checkers())
        } else if standing.any() {
            let message = format!(
                "Your king is in check from {}, and that move does not stop it.",
                by(standing)
            );
            (RefusalCode::StillInCheck, message, standing)
        } else if mv.is_en_passant() && !position.pinned().contains(from) {
            let message = format!(
                "Taking en passant removes the pawn on {} too, and would expose your king to {}.",
                mv.capture_square(),
                by(attackers)
            );
            (RefusalCode::Pinned, message, attackers)
        } else {
            let message =
                format!("Your {role} on {from} is pinned to your king by {}.", by(attackers));
            (RefusalCode::Pinned, message, attackers)
        };
        Some(Refusal::new(code, message).blaming(blamed).citing("3.9.2"))
    }
}

//! Refusals about one piece's way from one square to another.

use super::{Diagnosis, pieces_on};
use crate::messages::{Hint, MoveProblem};
use crate::position::pawn_advances;
use crate::{Bitboard, CastlingSide, Position, Rank, RefusalCode, Role, Square, attacks};

/// A move that a player tries.
pub(super) struct Attempt<'a> {
    pub position: &'a Position,
    pub role: Role,
    pub from: Square,
    pub to: Square,
}

impl Attempt<'_> {
    /// The first rule that the move breaks, promotion aside.
    pub fn broken_rule(&self) -> Option<Diagnosis> {
        self.wrong_shape()
            .or_else(|| self.blocked())
            .or_else(|| self.own_piece_on_target())
            .or_else(|| self.empty_diagonal())
            .or_else(|| self.endangers_king())
    }

    fn wrong_shape(&self) -> Option<Diagnosis> {
        let Self { position, role, from, to } = *self;
        if position.premove_targets(from).contains(to) {
            return None;
        }
        let rank = |square: Square| square.rank().relative_to(position.turn()) as i8;
        // The pawn's rule is long, so a common mistake gets only the part that it breaks.
        let (problem, article) = match (role, rank(to) - rank(from)) {
            (Role::Pawn, ..0) => (MoveProblem::PawnBackwards { from, to }, "3.7"),
            (Role::Pawn, 0) => (MoveProblem::PawnSideways { from, to }, "3.7"),
            (Role::Pawn, 2) if from.file() == to.file() => {
                (MoveProblem::PawnLateDoubleStep { from, to }, "3.7.2")
            }
            _ => (MoveProblem::WrongShape { role, from, to }, article_on_moving(role)),
        };
        let diagnosis = Diagnosis::new(RefusalCode::CannotMoveThatWay, problem);
        let diagnosis = diagnosis.with_hint(self.castling_hint());
        Some(diagnosis.with_squares(from).with_squares(to).with_article(article))
    }

    fn castling_hint(&self) -> Option<Hint> {
        let side = CastlingSide::of(self.from, self.to);
        let rook = self.position.castling_rook(self.position.turn(), side)?;
        // In Chess960 the usual two squares may land anywhere on the rank.
        let aims_at_it = [side.king_to(rook.rank()), rook].contains(&self.to)
            || self.position.is_chess960() && self.to.rank() == rook.rank();
        let san = if side == CastlingSide::Kingside { "O-O" } else { "O-O-O" };
        (self.role == Role::King && aims_at_it).then_some(Hint::Castle { san, rook })
    }

    fn is_pawn_advance(&self) -> bool {
        self.role == Role::Pawn && pawn_advances(self.position.turn(), self.from).contains(self.to)
    }

    fn blocked(&self) -> Option<Diagnosis> {
        let Self { position, role, from, to } = *self;
        let mut way = attacks::between(from, to);
        if self.is_pawn_advance() {
            way |= to;
        }
        let blockers = way & position.board().occupied();
        let first = if to > from { blockers.first() } else { blockers.last() }?;
        let blocker = pieces_on(position, first.into());
        let (problem, article) = match role {
            Role::Pawn if first == to && !position.ours().contains(to) => {
                (MoveProblem::PawnFacesEnemy { from, blocker }, "3.7.1")
            }
            Role::Pawn if first == to => (MoveProblem::PawnFacesOwn { from, blocker }, "3.7.1"),
            Role::Pawn => (MoveProblem::Blocked { role, from, blocker }, "3.7.2"),
            _ => (MoveProblem::Blocked { role, from, blocker }, "3.5"),
        };
        let diagnosis = Diagnosis::new(RefusalCode::PathBlocked, problem);
        Some(diagnosis.with_squares(first).with_article(article))
    }

    fn own_piece_on_target(&self) -> Option<Diagnosis> {
        let Self { position, role, from, to } = *self;
        let occupant = position.board().role_at(to).filter(|_| position.ours().contains(to))?;
        let problem = MoveProblem::OwnPiece { role, from, to, occupant };
        let diagnosis = Diagnosis::new(RefusalCode::OwnPieceOnTarget, problem);
        Some(diagnosis.with_squares(to).with_article("3.1"))
    }

    fn empty_diagonal(&self) -> Option<Diagnosis> {
        let Self { position, role, from, to } = *self;
        let has_victim = position.board().occupied().contains(to) || position.skipped() == Some(to);
        if role != Role::Pawn || self.is_pawn_advance() || has_victim {
            return None;
        }
        let beside = Square::new(to.file(), from.rank());
        let passes_pawn = from.rank() == Rank::Fifth.relative_to(position.turn())
            && position.board().pieces(!position.turn(), Role::Pawn).contains(beside);
        Some(if passes_pawn {
            let problem = MoveProblem::LateEnPassant { square: beside };
            let diagnosis = Diagnosis::new(RefusalCode::EnPassantUnavailable, problem);
            diagnosis.with_squares(beside).with_squares(to).with_article("3.7.3.2")
        } else {
            let problem = MoveProblem::NothingToCapture { to };
            let diagnosis = Diagnosis::new(RefusalCode::NothingToCapture, problem);
            diagnosis.with_squares(to).with_article("3.7.3")
        })
    }

    fn endangers_king(&self) -> Option<Diagnosis> {
        let Self { position, role, from, to } = *self;
        let mv = position.move_between(from, to);
        let after = position.king_attackers_after(mv);
        let (checkers, standing) = (position.checkers(), after & position.checkers());
        let named = |squares: Bitboard| pieces_on(position, squares);

        let (code, problem, squares) = if after.is_empty() {
            return None;
        } else if role == Role::King {
            let problem = match after.contains(position.board().king(!position.turn())) {
                true => MoveProblem::KingsAdjacent { to },
                false => MoveProblem::KingIntoCheck { to, attackers: named(after) },
            };
            (RefusalCode::KingIntoCheck, problem, after)
        } else if checkers.has_several() {
            let problem = MoveProblem::DoubleCheck { attackers: named(checkers) };
            (RefusalCode::StillInCheck, problem, checkers)
        } else if standing.any() {
            let problem = MoveProblem::StillInCheck { attackers: named(standing) };
            (RefusalCode::StillInCheck, problem, standing)
        } else if mv.is_en_passant() && !position.pinned().contains(from) {
            let (square, attackers) = (mv.capture_square(), named(after));
            (RefusalCode::Pinned, MoveProblem::EnPassantExposesKing { square, attackers }, after)
        } else {
            (
                RefusalCode::Pinned,
                MoveProblem::Pinned { role, from, attackers: named(after) },
                after,
            )
        };
        Some(Diagnosis::new(code, problem).with_squares(squares).with_article("3.9.2"))
    }
}

fn article_on_moving(role: Role) -> &'static str {
    match role {
        Role::Pawn => "3.7",
        Role::Knight => "3.6",
        Role::Bishop => "3.2",
        Role::Rook => "3.3",
        Role::Queen => "3.4",
        Role::King => "3.8.1",
    }
}

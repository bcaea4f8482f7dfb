//! From pieces placed at will to a position that the rules accept.

use super::{Position, zobrist};
use crate::cpu::Portable;
use crate::messages::FenProblem;
use crate::{Bitboard, Board, Color, Rank, Role, Square, attacks};

/// A position as somebody describes it, not yet checked.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Setup {
    pub board: Board,
    pub turn: Color,
    /// Each is a rook on the back rank of its king, and at most one on each side of it.
    pub castling_rooks: Bitboard,
    /// A square that an enemy pawn can just have skipped.
    pub skipped: Option<Square>,
    pub halfmove_clock: u32,
    pub fullmove_number: u32,
    pub chess960: bool,
}

/// Why no game can reach a position.
#[derive(Debug)]
pub(crate) struct Impossible {
    pub problem: FenProblem,
    pub squares: Bitboard,
}

fn impossible(problem: FenProblem, squares: Bitboard) -> Result<(), Impossible> {
    Err(Impossible { problem, squares })
}

impl Setup {
    pub fn validate(self) -> Result<Position, Impossible> {
        for color in Color::ALL {
            check_piece_counts(&self.board, color)?;
        }
        let position = self.into_position();
        check_side_not_to_move(&position)?;
        check_checkers(&position)?;
        check_double_step(&position)?;
        Ok(position)
    }

    pub(super) fn into_position(self) -> Position {
        let pieces =
            self.board.iter().map(|(at, piece)| zobrist::piece(piece.color, piece.role, at));
        let turn_key = if self.turn == Color::Black { zobrist::BLACK_TO_MOVE } else { 0 };
        let mut position = Position {
            board: self.board,
            castling_rooks: self.castling_rooks,
            checkers: Bitboard::EMPTY,
            king_blockers: Bitboard::EMPTY,
            key: pieces.fold(turn_key ^ zobrist::castling(self.castling_rooks), |a, b| a ^ b),
            halfmove_clock: self.halfmove_clock,
            fullmove_number: self.fullmove_number,
            turn: self.turn,
            en_passant: None,
            skipped: None,
            chess960: self.chess960,
        };
        position.find_checks_and_pins(self.turn, position.our_king());
        if let Some(skipped) = self.skipped {
            position.offer_en_passant(self.turn, skipped);
        }
        position
    }
}

fn check_piece_counts(board: &Board, color: Color) -> Result<(), Impossible> {
    let (kings, pawns) = (board.pieces(color, Role::King), board.pieces(color, Role::Pawn));
    if kings.is_empty() {
        return impossible(FenProblem::NoKing { color }, kings);
    }
    if kings.has_several() {
        return impossible(FenProblem::SeveralKings { color, count: kings.len() }, kings);
    }
    let misplaced = pawns & (Bitboard::rank(Rank::First) | Bitboard::rank(Rank::Eighth));
    if let Some(square) = misplaced.first() {
        return impossible(FenProblem::PawnOnLastRank { color, square }, misplaced);
    }
    if pawns.len() > 8 {
        return impossible(FenProblem::TooManyPawns { color, count: pawns.len() }, pawns);
    }

    let (mut promoted, mut surplus) = (0, Bitboard::EMPTY);
    for role in Role::PROMOTIONS {
        let (pieces, at_start) =
            (board.pieces(color, role), if role == Role::Queen { 1 } else { 2 });
        if pieces.len() > at_start {
            promoted += pieces.len() - at_start;
            surplus |= pieces;
        }
    }
    if pawns.len() + promoted > 8 {
        let problem = FenProblem::TooManyPieces { color, pawns: pawns.len(), promoted };
        return impossible(problem, surplus);
    }
    Ok(())
}

fn check_side_not_to_move(position: &Position) -> Result<(), Impossible> {
    let (board, mover) = (&position.board, position.turn);
    let king = board.king(!mover);
    let attackers = board.attackers(Portable, king, mover, board.occupied());
    if attackers.contains(board.king(mover)) {
        impossible(FenProblem::KingsAdjacent, board.by_role(Role::King))
    } else if attackers.any() {
        let problem = FenProblem::WrongSideInCheck { color: !mover, squares: attackers, mover };
        impossible(problem, attackers | king)
    } else {
        Ok(())
    }
}

/// Refuses the kinds of check that no move gives. It does not search for the move itself, so that a
/// composed example of a double check is accepted.
fn check_checkers(position: &Position) -> Result<(), Impossible> {
    let (board, checkers, king) = (&position.board, position.checkers, position.our_king());
    let (Some(a), Some(b)) = (checkers.first(), checkers.last()) else { return Ok(()) };
    let all_are = |pieces: Bitboard| checkers == checkers & pieces;
    let never_given = checkers.len() > 2
        || attacks::line(a, b).contains(king)
        || all_are(board.by_role(Role::Bishop))
        || all_are(board.by_role(Role::Pawn) | board.by_role(Role::Knight));
    if a != b && never_given {
        let problem = FenProblem::ImpossibleCheck { color: position.turn, squares: checkers };
        return impossible(problem, checkers | king);
    }
    Ok(())
}

/// An en-passant capture tells what the last move was, and every check must come from that move.
fn check_double_step(position: &Position) -> Result<(), Impossible> {
    let Some(skipped) = position.en_passant else { return Ok(()) };
    let forward = position.turn.forward();
    let (from, to) = (skipped.offset(forward), skipped.offset(-forward));
    let king = position.our_king();
    let is_older =
        |&checker: &Square| checker != to && !attacks::between(king, checker).contains(from);
    match position.checkers.into_iter().find(is_older) {
        None => Ok(()),
        Some(checker) => impossible(
            FenProblem::CheckBeforeDoubleStep { from, to, color: position.turn, square: checker },
            Bitboard::from(checker) | to,
        ),
    }
}

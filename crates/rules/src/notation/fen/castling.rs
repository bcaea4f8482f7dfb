//! A FEN's castling field: `KQkq`, Shredder's file letters, and X-FEN's mix of the two.

use super::is_none;
use crate::messages::{FenProblem, FenWarning, InvalidRight};
use crate::{Bitboard, Board, CastlingSide, Color, File, Position, Rank, Role, Square};

/// What one letter says about a rook.
#[derive(Clone, Copy)]
enum Claim {
    Outermost(CastlingSide),
    OnFile(File),
}

impl Claim {
    fn from_char(letter: char) -> Option<Self> {
        match letter.to_ascii_lowercase() {
            'k' => Some(Self::Outermost(CastlingSide::Kingside)),
            'q' => Some(Self::Outermost(CastlingSide::Queenside)),
            file => File::from_char(file).map(Self::OnFile),
        }
    }
}

pub(super) fn has_file_letters(field: &str) -> bool {
    field.chars().any(|letter| File::from_char(letter).is_some())
}

/// Whether a field with file letters is of Chess960, given the rooks that may castle when it is read
/// each way. `A` and `H` are also what is left of a standard game's rights after the king has moved,
/// so they count only where every letter is a file, and holds.
pub(super) fn shows_chess960(field: &str, standard: Bitboard, shuffled: Bitboard) -> bool {
    let is_sound = field.len() == shuffled.len() as usize && !field.contains(['K', 'Q', 'k', 'q']);
    (shuffled & !standard).into_iter().any(|rook| {
        let letter = rook.file().to_char();
        let letter = if rook.rank() == Rank::First { letter.to_ascii_uppercase() } else { letter };
        field.contains(letter) && (is_sound || !matches!(rook.file(), File::A | File::H))
    })
}

/// The rooks that may castle. A claim without its king and rook is dropped with a warning.
pub(super) fn read(
    field: Option<&str>,
    board: &Board,
    chess960: bool,
    warnings: &mut Vec<FenWarning>,
) -> Result<Bitboard, FenProblem> {
    let Some(field) = field else {
        warnings.push(FenWarning::NoCastlingField);
        return Ok(Bitboard::EMPTY);
    };
    let mut rooks = Bitboard::EMPTY;
    if is_none(field) {
        return Ok(rooks);
    }
    for (offset, letter) in field.char_indices() {
        let claim = Claim::from_char(letter)
            .ok_or_else(|| FenProblem::BadCastling { text: field.into() })?;
        if field[..offset].contains(letter) {
            return Err(FenProblem::RepeatedRight { text: field.into(), letter });
        }
        let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
        match find_rook(claim, color, board, chess960) {
            Ok(rook) => {
                let (king, side) = (board.king(color), CastlingSide::of(board.king(color), rook));
                if (rooks & side.beside(king)).any() {
                    return Err(FenProblem::TwoRights { text: field.into(), color, side });
                }
                rooks |= rook;
            }
            Err(reason) if find_rook(claim, color, board, true).is_ok() => {
                warnings.push(FenWarning::Chess960RightDropped { letter, reason });
            }
            Err(reason) => warnings.push(FenWarning::RightDropped { letter, reason }),
        }
    }
    Ok(rooks)
}

fn find_rook(
    claim: Claim,
    color: Color,
    board: &Board,
    chess960: bool,
) -> Result<Square, InvalidRight> {
    let rank = Rank::First.relative_to(color);
    let standard_home = Square::new(File::E, rank);
    let kings = board.pieces(color, Role::King);
    if !chess960 && !kings.contains(standard_home) {
        return Err(InvalidRight::KingOffSquare { color, square: standard_home });
    }
    if (kings & Bitboard::rank(rank)).is_empty() || kings.has_several() {
        return Err(InvalidRight::KingOffRank { color, rank });
    }
    let rook = match claim {
        Claim::Outermost(side) if chess960 => {
            outermost_rook(board, color, side).ok_or(InvalidRight::NoRookOnSide { color, side })?
        }
        Claim::Outermost(side) => side.corner(rank),
        Claim::OnFile(file) => Square::new(file, rank),
    };
    if !board.pieces(color, Role::Rook).contains(rook) {
        Err(InvalidRight::NoRookOnSquare { color, square: rook })
    } else if !chess960 && !matches!(rook.file(), File::A | File::H) {
        Err(InvalidRight::RookOffCorner { square: rook })
    } else {
        Ok(rook)
    }
}

fn outermost_rook(board: &Board, color: Color, side: CastlingSide) -> Option<Square> {
    let rooks = board.pieces(color, Role::Rook) & side.beside(board.king(color));
    if side == CastlingSide::Kingside { rooks.last() } else { rooks.first() }
}

/// X-FEN: `K` or `Q` for the outermost rook, and a file letter for any other.
pub(super) fn write(position: &Position) -> String {
    let mut field = String::new();
    for color in Color::ALL {
        for (side, letter) in CastlingSide::ALL.into_iter().zip(['k', 'q']) {
            let Some(rook) = position.castling_rook(color, side) else { continue };
            let is_outermost = outermost_rook(position.board(), color, side) == Some(rook);
            let letter = if is_outermost { letter } else { rook.file().to_char() };
            field.push(if color == Color::White { letter.to_ascii_uppercase() } else { letter });
        }
    }
    if field.is_empty() { "-".into() } else { field }
}

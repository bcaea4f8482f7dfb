//! Forsyth-Edwards Notation, read forgivingly and written strictly.

mod castling;
mod error;

use std::str::FromStr;

pub use error::{FenError, FenField};

use super::{epd, is_dash};
use crate::messages::{FenProblem, FenWarning};
use crate::position::Setup;
use crate::{Bitboard, Board, Color, File, Piece, Position, Rank, Role, Square};

/// Far above any game, and far below overflow.
const LARGEST_COUNTER: u32 = 1_000_000;

/// Where a game begins: a position, with what its FEN claimed and what was dropped from that.
///
/// ```
/// use kibitzer_rules::Start;
///
/// let start = Start::from_fen("4k3/8/8/8/8/8/8/4K2R w KQ", false)?;
/// assert_eq!(start.position().fen(), "4k3/8/8/8/8/8/8/4K2R w K - 0 1");
/// assert_eq!(start.castling_claim(), Some("KQ"));
/// assert_eq!(start.warnings().len(), 1);
/// # Ok::<(), kibitzer_rules::FenError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    position: Position,
    given_fen: String,
    warnings: Vec<String>,
}

impl Start {
    /// Reads a FEN. Placement and side to move are required; the other fields have defaults. It
    /// may be a line of EPD, whose `hmvc` and `fmvn` give the counters.
    pub fn from_fen(text: &str, chess960: bool) -> Result<Self, FenError> {
        let fields: Vec<&str> = epd::fen_fields(text).take(7).collect();
        let field = |index: usize| fields.get(index).copied();
        let mut warnings = Vec::new();

        let board = read_placement(field(0))?;
        let turn = read_turn(field(1))?;
        let setup = Setup {
            board,
            turn,
            castling_rooks: castling::read(field(2), &board, chess960, &mut warnings)
                .map_err(|problem| FenField::Castling.error(problem))?,
            skipped: read_en_passant(field(3), &board, turn, &mut warnings)?,
            halfmove_clock: read_counter(field(4), FenField::HalfmoveClock)?,
            fullmove_number: read_counter(field(5), FenField::MoveNumber)?.max(1),
            chess960,
        };
        if let Some(extra) = field(6) {
            return Err(FenField::MoveNumber.error(FenProblem::ExtraField { text: extra.into() }));
        }
        if text.lines().filter_map(|line| epd::placement_length(line.trim_start())).count() > 1 {
            return Err(FenField::Placement.error(FenProblem::SeveralPositions));
        }
        let position = setup.validate().map_err(|impossible| FenError {
            squares: impossible.squares,
            impossible_fen: Some(fields.join(" ")),
            ..FenField::Placement.error(impossible.problem)
        })?;
        let warnings = warnings.iter().map(FenWarning::to_string).collect();
        Ok(Self { position, given_fen: fields.join(" "), warnings })
    }

    /// Reads a FEN that came without word of its variant. It is Chess960 when its castling field
    /// names, by file letter, a rook that standard chess could not castle with, or when it is one
    /// of the shuffled starts with all its rights. A right that is merely stale does not make it so.
    pub fn from_unlabelled_fen(text: &str) -> Result<Self, FenError> {
        let standard = Self::from_fen(text, false);
        let field = epd::fen_fields(text).nth(2).unwrap_or_default();
        if !castling::has_file_letters(field) {
            let standard = standard?;
            let shuffled = (!standard.warnings.is_empty()).then(|| Self::from_fen(text, true));
            let is_array = |start: &Self| start.position.chess960_number().is_some();
            return Ok(shuffled.and_then(Result::ok).filter(is_array).unwrap_or(standard));
        }
        let shuffled = Self::from_fen(text, true)?;
        let rooks = |start: &Self| start.position.castling_rooks();
        let is_standard = |it: &Self| !castling::shows_chess960(field, rooks(it), rooks(&shuffled));
        Ok(standard.ok().filter(is_standard).unwrap_or(shuffled))
    }

    /// [`from_fen`](Self::from_fen) where the variant is known, and otherwise
    /// [`from_unlabelled_fen`](Self::from_unlabelled_fen).
    pub fn read(text: &str, chess960: Option<bool>) -> Result<Self, FenError> {
        chess960.map_or_else(|| Self::from_unlabelled_fen(text), |it| Self::from_fen(text, it))
    }

    /// The position itself.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The FEN as it was given, with single spaces. Reading it again gives this start.
    pub fn given_fen(&self) -> &str {
        &self.given_fen
    }

    /// The FEN's castling field, or `None` if it had none.
    pub fn castling_claim(&self) -> Option<&str> {
        self.given_fen.split(' ').nth(2)
    }

    /// What was missing from the FEN, or dropped from it.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }
}

impl From<Position> for Start {
    fn from(position: Position) -> Self {
        Self { position, given_fen: position.fen(), warnings: Vec::new() }
    }
}

impl Default for Start {
    fn default() -> Self {
        Position::initial().into()
    }
}

/// Reads a FEN's first field, whether or not a game could have those pieces.
impl FromStr for Board {
    type Err = FenError;

    fn from_str(placement: &str) -> Result<Self, FenError> {
        read_placement(epd::fen_fields(placement).next())
    }
}

fn is_none(field: &str) -> bool {
    field.chars().all(is_dash)
}

fn read_placement(field: Option<&str>) -> Result<Board, FenError> {
    let error = |problem| FenField::Placement.error(problem);
    let field = field.ok_or_else(|| error(FenProblem::Empty))?;
    let rows = field.split('/');
    let count = rows.clone().count();
    if count != 8 {
        return Err(error(FenProblem::RankCount { count }));
    }
    let mut board = Board::EMPTY;
    for (row, rank) in rows.zip(Rank::ALL.into_iter().rev()) {
        read_rank(row, rank, &mut board).map_err(error)?;
    }
    Ok(board)
}

fn read_rank(row: &str, rank: Rank, board: &mut Board) -> Result<(), FenProblem> {
    let mut width = 0;
    for letter in row.chars() {
        if let Some(piece) = Piece::from_char(letter) {
            if let Some(&file) = File::ALL.get(width) {
                board.put(piece.color, piece.role, Square::new(file, rank));
            }
            width += 1;
        } else if let Some(empty @ 1..) = letter.to_digit(10) {
            width += empty as usize;
        } else {
            return Err(FenProblem::UnknownLetter {
                rank,
                letter: letter.to_string().as_str().into(),
            });
        }
    }
    if width != 8 {
        return Err(FenProblem::RankWidth { rank, text: row.into(), count: width });
    }
    if row.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_digit)) {
        return Err(FenProblem::AdjacentDigits { rank, text: row.into() });
    }
    Ok(())
}

fn read_turn(field: Option<&str>) -> Result<Color, FenError> {
    match field {
        Some("w" | "W") => Ok(Color::White),
        Some("b" | "B") => Ok(Color::Black),
        Some(other) => Err(FenField::SideToMove.error(FenProblem::BadTurn { text: other.into() })),
        None => Err(FenField::SideToMove.error(FenProblem::NoTurn)),
    }
}

fn read_en_passant(
    field: Option<&str>,
    board: &Board,
    turn: Color,
    warnings: &mut Vec<FenWarning>,
) -> Result<Option<Square>, FenError> {
    let Some(field) = field.filter(|field| !is_none(field)) else { return Ok(None) };
    let skipped: Square = field
        .parse()
        .map_err(|_| FenField::EnPassant.error(FenProblem::BadEnPassant { text: field.into() }))?;
    let vacated = Bitboard::from(skipped) | skipped.offset(turn.forward());
    let was_skipped = skipped.rank() == Rank::Sixth.relative_to(turn)
        && (vacated & board.occupied()).is_empty()
        && board.pieces(!turn, Role::Pawn).contains(skipped.offset(-turn.forward()));
    if !was_skipped {
        warnings.push(FenWarning::EnPassantDropped { square: skipped, color: !turn });
    }
    Ok(was_skipped.then_some(skipped))
}

fn read_counter(field: Option<&str>, name: FenField) -> Result<u32, FenError> {
    let Some(field) = field else { return Ok(0) };
    field.parse().ok().filter(|&count| count <= LARGEST_COUNTER).ok_or_else(|| {
        name.error(FenProblem::BadCounter { text: field.into(), limit: LARGEST_COUNTER })
    })
}

impl Board {
    /// The first field of a FEN.
    fn placement(&self) -> String {
        let mut text = String::with_capacity(72);
        for rank in Rank::ALL.into_iter().rev() {
            let row = File::ALL.map(|file| self.piece_at(Square::new(file, rank)));
            for run in row.chunk_by(|a, b| a.is_none() && b.is_none()) {
                text.push(run[0].map_or(char::from(b'0' + run.len() as u8), Piece::to_char));
            }
            if rank != Rank::First {
                text.push('/');
            }
        }
        text
    }
}

impl Position {
    /// The FEN: with an en-passant square only when the capture is legal, and X-FEN castling.
    pub fn fen(&self) -> String {
        format!(
            "{} {} {} {} {} {}",
            self.board().placement(),
            if self.turn() == Color::White { 'w' } else { 'b' },
            castling::write(self),
            self.en_passant().map_or("-".into(), |square| square.to_string()),
            self.halfmove_clock(),
            self.fullmove_number(),
        )
    }
}

//! Reading a move as people type it, before it is resolved in a position.

use arrayvec::ArrayVec;

use super::{Letters, is_blank, is_dash};
use crate::{Bitboard, CastlingSide, File, Rank, Role, Square};

/// A well-formed move, which may or may not be legal anywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WrittenMove {
    Castling(CastlingSide),
    Piece(Pattern),
    /// A lowercase `b` that reads both ways: the pawn if that fits, and otherwise the bishop.
    PawnOrBishop(Pattern),
    Capital(Capital),
}

/// A move whose first letter is a capital that may name a piece in another language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Capital {
    pub letter: u8,
    /// The reading in English, where the letter is a file or the pawn.
    pub english: Pattern,
    /// Whether the rest is in small letters, so that the capital was likely meant.
    pub stands_out: bool,
}

/// What the text says about the piece that moves, and where it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pattern {
    /// `None` for bare coordinates, which move whatever stands there.
    pub role: Option<Role>,
    pub file: Option<File>,
    pub rank: Option<Rank>,
    pub capture: bool,
    pub to: Square,
    pub promotion: Option<Role>,
}

impl Pattern {
    pub fn from(&self) -> Option<Square> {
        Some(Square::new(self.file?, self.rank?))
    }

    /// The squares from which the text lets the piece start. A pawn with no file stays on its own,
    /// unless it captures.
    pub fn origins(&self) -> Bitboard {
        let own_file = Bitboard::file(self.to.file());
        let files = match (self.role, self.file) {
            (_, Some(file)) => Bitboard::file(file),
            (Some(Role::Pawn), None) if self.capture => !own_file,
            (Some(Role::Pawn), None) => own_file,
            _ => Bitboard::FULL,
        };
        self.rank.map_or(files, |rank| files & Bitboard::rank(rank))
    }

    /// The bishop's reading of [`WrittenMove::PawnOrBishop`].
    pub fn as_bishop(self) -> Self {
        Self { role: Some(Role::Bishop), file: None, ..self }
    }
}

/// The commonest kind of written move, which names its piece, no starting rank and no promotion.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PlainMove {
    pub role: Role,
    pub to: Square,
    /// The files from which the piece may start, a bit for each.
    files: u8,
}

impl PlainMove {
    #[inline(always)]
    pub fn origins(self) -> Bitboard {
        Bitboard(u64::from_le_bytes([self.files; 8]))
    }
}

/// Room for the longest spelling, such as `Pe5xd6(Q)e.p.+!!`, after a move number.
pub(super) type Spelling = ArrayVec<u8, 32>;

impl WrittenMove {
    /// With [`PawnOrBishop`](Self::PawnOrBishop), the pawn's reading, which counts wherever it fits.
    pub fn plain(self) -> Option<PlainMove> {
        let (Self::Piece(pattern) | Self::PawnOrBishop(pattern)) = self else { return None };
        let (role, to) = (pattern.role?, pattern.to);
        let may_promote = role == Role::Pawn && matches!(to.rank(), Rank::First | Rank::Eighth);
        let is_plain = pattern.rank.is_none() && pattern.promotion.is_none() && !may_promote;
        is_plain.then(|| PlainMove { role, to, files: pattern.origins().0 as u8 })
    }

    #[inline]
    pub fn parse(text: &str) -> Option<Self> {
        // A move copied out of a sentence brings its punctuation along.
        let text = text.trim_end_matches(|letter| is_blank(letter) || ".,;".contains(letter));
        if text.bytes().all(|byte| byte.is_ascii_graphic()) {
            Self::parse_ascii(text.as_bytes())
        } else {
            Self::parse_ascii(&to_ascii(text, Letters::English)?)
        }
    }

    #[inline]
    pub fn parse_ascii(text: &[u8]) -> Option<Self> {
        let text = without_suffixes(without_move_number(text));
        match text.first()? {
            b'O' | b'o' | b'0' => read_castling(text).map(Self::Castling),
            _ => read_piece_move(text),
        }
    }
}

/// Splits a list of moves at spaces and commas, leaving out move numbers, a detached `e.p.` and a
/// closing result.
///
/// ```
/// let moves: Vec<_> = kibitzer_rules::split_moves("1. e4 e5, 2.Nf3").collect();
/// assert_eq!(moves, ["e4", "e5", "2.Nf3"]);
/// ```
pub fn split_moves(text: &str) -> impl Iterator<Item = &str> {
    let is_filler = |word: &str| {
        to_ascii(word, Letters::English).is_some_and(|word| match word.as_slice() {
            [b'1'..=b'9', rest @ ..] if rest.iter().all(u8::is_ascii_digit) => true,
            word => without_suffixes(without_move_number(word)).is_empty(),
        })
    };
    let is_separator = |letter| is_blank(letter) || letter == ',';
    let moves = match text.trim_end_matches(is_separator).rsplit_once(is_separator) {
        Some((moves, "1-0" | "0-1" | "1/2-1/2" | "½-½" | "*")) => moves,
        _ => text,
    };
    moves.split(is_separator).filter(move |word| !is_filler(word))
}

/// Drops spaces, and turns figurines and typographic signs into their plain letters.
pub(super) fn to_ascii(text: &str, pieces: Letters) -> Option<Spelling> {
    let mut letters = Spelling::new();
    for letter in text.chars() {
        let plain = match letter {
            '♙' | '♟' if pieces.reads_english() => b'p',
            '♔'..='♟' => {
                pieces.letter(Role::ALL[5 - (letter as usize - '♔' as usize) % 6]) as u8
            }
            '×' => b'x',
            '→' => b'-',
            // Cyrillic and Greek keyboards have an O of their own for castling.
            '\u{041E}' | '\u{043E}' | '\u{039F}' | '\u{03BF}' => b'O',
            '…' => b'.',
            '†' | '‡' => b'+',
            '‼' | '⁇' | '⁈' | '⁉' => b'!',
            // The selectors that ask for a figurine as text or as an emoji.
            '\u{FE0E}' | '\u{FE0F}' => continue,
            _ if is_blank(letter) => continue,
            _ if is_dash(letter) => b'-',
            _ if letter.is_ascii_graphic() => letter as u8,
            _ => return None,
        };
        letters.try_push(plain).ok()?;
    }
    Some(letters)
}

#[inline]
pub(super) fn without_move_number(text: &[u8]) -> &[u8] {
    if !matches!(text.first(), Some(b'1'..=b'9' | b'.')) {
        return text;
    }
    let digits = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let dots = text[digits..].iter().take_while(|&&byte| byte == b'.').count();
    if dots > 0 { &text[digits + dots..] } else { text }
}

/// Signs for check, mate and opinion say nothing about which move is meant; nor does `e.p.`.
#[inline]
pub(super) fn without_suffixes(mut text: &[u8]) -> &[u8] {
    loop {
        text = match text {
            [rest @ .., b'+' | b'#' | b'!' | b'?']
            | [rest @ .., b'(', b'e', b'.', b'p', b'.', b')']
            | [rest @ .., b'e' | b'E', b'.', b'p' | b'P', b'.']
            | [rest @ .., b'e' | b'E', b'.', b'p' | b'P']
            | [rest @ .., b'e' | b'E', b'p' | b'P', b'.']
            | [rest @ .., b'e' | b'E', b'p' | b'P'] => rest,
            _ => return text,
        };
    }
}

fn read_castling(text: &[u8]) -> Option<CastlingSide> {
    let is_o = |byte: &u8| matches!(byte, b'O' | b'o' | b'0');
    let (side, letters) = match *text {
        [a, b'-', b] | [a, b] => (CastlingSide::Kingside, [a, b, b]),
        [a, b'-', b, b'-', c] | [a, b, c] => (CastlingSide::Queenside, [a, b, c]),
        _ => return None,
    };
    letters.iter().all(is_o).then_some(side)
}

/// Reads from the right: the promotion, the target square, then what is said of the origin.
#[inline]
fn read_piece_move(text: &[u8]) -> Option<WrittenMove> {
    let (text, promotion) = split_promotion(text)?;
    let [head @ .., to_file, to_rank] = text else { return None };
    let to = Square::new(File::from_char((*to_file).into())?, Rank::from_char((*to_rank).into())?);
    let (head, capture) = match head {
        [head @ .., b'x' | b'X' | b':'] => (head, true),
        [head @ .., b'-', b'>'] | [head @ .., b'-'] if !head.is_empty() => (head, false),
        _ => (head, false),
    };
    let (head, rank) = match head {
        [head @ .., digit @ b'1'..=b'8'] => (head, Rank::from_char((*digit).into())),
        _ => (head, None),
    };
    let pawn = Pattern { role: Some(Role::Pawn), file: None, rank, capture, to, promotion };
    let file_of = |letter: u8| File::from_char(letter.into());
    let role_of = |letter: u8| Role::from_char(letter.into());

    let pattern = match (head, rank) {
        ([], None) => pawn,
        // In text that is all capitals, a B before a rank is the file, as in B1C3.
        (b"B", Some(_)) if to_file.is_ascii_uppercase() => {
            Pattern { role: None, file: Some(File::B), ..pawn }
        }
        (b"b", None) if matches!(to.file(), File::A | File::C) => {
            return Some(WrittenMove::PawnOrBishop(Pattern { file: Some(File::B), ..pawn }));
        }
        (b"B", _) | (b"b", None) => pawn.as_bishop(),
        (&[letter], _) => match file_of(letter) {
            None => Pattern { role: Some(role_of(letter)?), ..pawn },
            file if rank.is_some() => Pattern { role: None, file, ..pawn },
            file => Pattern { file, ..pawn },
        },
        (&[letter, file], _) => {
            Pattern { role: Some(role_of(letter)?), file: Some(file_of(file)?), ..pawn }
        }
        _ => return None,
    };
    let stands_out = to_file.is_ascii_lowercase();
    Some(match *head {
        // Coordinates in capitals, such as G1F3, are no language's way to name a piece.
        [letter @ (b'A' | b'C'..=b'H' | b'P'), ..] if stands_out || rank.is_none() => {
            WrittenMove::Capital(Capital { letter, english: pattern, stands_out })
        }
        _ => WrittenMove::Piece(pattern),
    })
}

#[inline]
fn split_promotion(text: &[u8]) -> Option<(&[u8], Option<Role>)> {
    match text {
        [.., b'1'..=b'8'] => Some((text, None)),
        [rest @ .., b'='] => Some((rest, None)),
        [rest @ .., b'=', b'(', letter, b')']
        | [rest @ .., b'(', letter, b')']
        | [rest @ .., b'=' | b'/', letter]
        | [rest @ .., letter] => Some((rest, Some(Role::from_char((*letter).into())?))),
        [] => None,
    }
}

//! A board for the terminal. Letters tell the sides apart, so it reads without colour too.

use anstyle::{Ansi256Color, Style};
use kibitzer_rules::{Bitboard, Board, Color, File, Piece, Rank, Square, shown};

use crate::output::DIM;

const LIGHT_SQUARE: Ansi256Color = Ansi256Color(137);
const DARK_SQUARE: Ansi256Color = Ansi256Color(94);
const WHITE_PIECE: Ansi256Color = Ansi256Color(231);
const BLACK_PIECE: Ansi256Color = Ansi256Color(16);

pub fn draw(board: &Board) -> String {
    let rows = Rank::ALL.into_iter().rev().map(|rank| {
        let cells = File::ALL.map(|file| cell(board, Square::new(file, rank)));
        format!("{DIM}{rank}{DIM:#} {}\n", cells.concat())
    });
    let files = File::ALL.map(|file| format!(" {file} ")).concat();
    format!("{}  {DIM}{}{DIM:#}", rows.collect::<String>(), files.trim_end())
}

fn cell(board: &Board, square: Square) -> String {
    let ground = if Bitboard::DARK.contains(square) { DARK_SQUARE } else { LIGHT_SQUARE };
    let (letter, ink) = match board.piece_at(square) {
        Some(piece) if piece.color == Color::White => (letter(piece), WHITE_PIECE),
        Some(piece) => (letter(piece), BLACK_PIECE),
        None => ('.', ground),
    };
    let style = Style::new().bold().fg_color(Some(ink.into())).bg_color(Some(ground.into()));
    format!("{style} {letter} {style:#}")
}

/// White's are capitals, or hollow figurines.
fn letter(piece: Piece) -> char {
    let white = shown(&piece.role.to_char().to_string()).chars().next().unwrap_or('?');
    match (piece.color, white) {
        (Color::White, _) => white,
        (Color::Black, '♔'..='♙') => char::from_u32(u32::from(white) + 6).unwrap_or(white),
        (Color::Black, _) => white.to_ascii_lowercase(),
    }
}

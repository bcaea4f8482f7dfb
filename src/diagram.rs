//! A board for the terminal. Letters tell the sides apart, so it reads without colour too.

use anstyle::{Ansi256Color, Style};
use kibitzer_rules::{Bitboard, Board, Color, File, Rank, Square};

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
        Some(piece) if piece.color == Color::White => (piece.to_char(), WHITE_PIECE),
        Some(piece) => (piece.to_char(), BLACK_PIECE),
        None => ('.', ground),
    };
    let style = Style::new().bold().fg_color(Some(ink.into())).bg_color(Some(ground.into()));
    format!("{style} {letter} {style:#}")
}

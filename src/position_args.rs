//! The flags by which commands name a position.

use anyhow::Context;
use kibitzer_locales::{REPORTS, message};
use kibitzer_rules::{Color, Game, Position, Refusal, Start, split_moves};

use crate::{language, output};

#[derive(Debug, clap::Args)]
pub struct PositionArgs {
    /// The starting position, as FEN or EPD [default: the initial one]
    #[arg(long)]
    fen: Option<String>,
    /// Castle by the rules of Chess960
    #[arg(long)]
    chess960: bool,
    /// Moves to play from the start, in SAN or UCI: "e4 e5 Nf3"
    #[arg(long, default_value = "", hide_default_value = true)]
    moves: String,
}

impl PositionArgs {
    /// The game that the flags describe. What was dropped from the FEN goes to standard error.
    pub fn game(&self) -> anyhow::Result<Game> {
        let fen = self.fen.clone().unwrap_or_else(|| Position::initial().fen());
        let start = Start::from_fen(&fen, self.chess960).map_err(Refusal::from)?;
        start.warnings().iter().for_each(output::warn);

        let mut game = Game::new(start);
        for text in split_moves(&self.moves) {
            let number = move_number(game.position());
            let played = language::notation().read(text).and_then(|text| game.play(&text));
            let text = text.escape_debug().to_string();
            played.with_context(|| message!(REPORTS, "position-at-move", number, text))?;
        }
        Ok(game)
    }
}

/// `12.` before White's move, `12...` before Black's.
fn move_number(position: &Position) -> String {
    let dots = if position.turn() == Color::White { "." } else { "..." };
    format!("{}{dots}", position.fullmove_number())
}

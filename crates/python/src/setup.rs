//! A position as Python names it: a start, and the moves from there.

use kibitzer_locales::{REPORTS, message};
use kibitzer_rules::{Color, Game, Position, Refusal, Start, split_moves};
use pyo3::prelude::*;

/// The FEN, whether it is Chess960 if that is known, and the moves.
#[derive(FromPyObject)]
pub struct Setup(String, Option<bool>, String);

/// python-chess plays on past a draw that nobody claims, which a [`Game`] does not.
pub struct Replay {
    /// All of them, from the start.
    pub positions: Vec<Position>,
    /// Since the last such draw.
    pub game: Game,
}

impl Setup {
    pub fn replay(&self) -> Result<Replay, Refusal> {
        let Self(fen, chess960, moves) = self;
        let game = Game::new(Start::read(fen, *chess960)?);
        let mut replay = Replay { positions: game.positions().to_vec(), game };
        for text in split_moves(moves) {
            let before = *replay.game.position();
            replay.play(text).map_err(|refusal| located(refusal, &before, text))?;
        }
        Ok(replay)
    }
}

impl Replay {
    fn play(&mut self, text: &str) -> Result<(), Refusal> {
        let position = *self.game.position();
        if self.game.outcome().is_some() && position.has_legal_move() {
            let next = position.after(position.parse_move(text)?);
            self.game = Game::new(Start::from_fen(&next.fen(), next.is_chess960())?);
        } else {
            self.game.play(text)?;
        }
        self.positions.push(*self.game.position());
        Ok(())
    }
}

fn located(mut refusal: Refusal, position: &Position, text: &str) -> Refusal {
    let dots = if position.turn() == Color::White { "." } else { "..." };
    let number = format!("{}{dots}", position.fullmove_number());
    let place =
        message!(REPORTS, "position-at-move", number, text = text.escape_debug().to_string());
    refusal.message = format!("{place}: {refusal}");
    refusal
}

//! Starting positions, and the position editor's questions.

use kibitzer_rules::{Board, FenError, FenField, Piece, Position, Refusal, Start};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::boundary::{BySquare, Fallible, invalid, to_js};

/// Where nobody says whether it is Chess960, the castling field decides.
pub fn read_start(fen: &str, chess960: Option<bool>) -> Result<Start, FenError> {
    chess960.map_or_else(|| Start::from_unlabelled_fen(fen), |is_960| Start::from_fen(fen, is_960))
}

pub fn is_set_up(start: &Position) -> bool {
    !start.repeats(&Position::initial()) && start.chess960_number().is_none()
}

#[wasm_bindgen(js_name = initialFen)]
pub fn initial_fen() -> String {
    Position::initial().fen()
}

#[wasm_bindgen(js_name = chess960Fen)]
pub fn chess960_fen(number: u16) -> Fallible<String> {
    let start = Position::chess960(number).ok_or_else(|| invalid("There is no such start."))?;
    Ok(start.fen())
}

/// What the editor needs of a FEN besides its text.
#[derive(Debug, Serialize, Tsify)]
pub struct Sketch {
    pieces: BySquare<Piece>,
    chess960: bool,
}

/// Refuses a malformed FEN, but not a bare placement, nor pieces that no game could have.
#[wasm_bindgen(js_name = readSketch)]
pub fn read_sketch(fen: &str) -> Fallible<Ts<Sketch>> {
    let pieces = fen.parse::<Board>()?.iter().collect();
    let is_bare = fen.split_whitespace().nth(1).is_none();
    let chess960 = match Start::from_unlabelled_fen(fen) {
        Ok(start) => start.position().is_chess960(),
        Err(error) if is_bare || error.field == FenField::Placement => false,
        Err(error) => return Err(error.into()),
    };
    Ok(to_js(&Sketch { pieces, chess960 }))
}

/// The FEN as the rules keep it. The refusal speaks of the position, since the editor's user has
/// not written a FEN.
#[wasm_bindgen(js_name = checkPosition)]
pub fn check_position(fen: &str, chess960: bool) -> Fallible<String> {
    let start = Start::from_fen(fen, chess960).map_err(|error| {
        let message = format!("This position is not possible: {}.", error.cause);
        let mut refusal = Refusal::from(error);
        refusal.message = message;
        refusal
    })?;
    Ok(start.position().fen())
}

//! Starting positions, and the position editor's questions.

use kibitzer_rules::{Board, FenError, Piece, Position, Refusal, Start};
use wasm_bindgen::prelude::*;

use crate::boundary::{BySquare, Fallible, invalid, to_value};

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

/// The pieces in a FEN's first field, even if no game could have them.
#[wasm_bindgen(js_name = readPlacement, unchecked_return_type = "BySquare<Piece>")]
pub fn read_placement(placement: &str) -> Fallible<JsValue> {
    Ok(to_value(&placement.parse::<Board>()?.iter().collect::<BySquare<Piece>>()))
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

//! A game as the arena reports it.

use kibitzer_locales::{BINDINGS, message};
use kibitzer_rules::{Color, Game, Outcome, Reason, Start, TimeControl};
use serde::Deserialize;
use tsify::Tsify;

use crate::boundary::{Fallible, invalid};

#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Refereed {
    start_fen: String,
    chess960: bool,
    moves: Vec<RefereedMove>,
    #[tsify(type = "Outcome | null")]
    outcome: Option<Outcome>,
    #[tsify(type = "Color | null")]
    draw_offer: Option<Color>,
    #[tsify(type = "TimeControl | null")]
    time_control: Option<TimeControl>,
}

#[derive(Debug, Deserialize, Tsify)]
pub struct RefereedMove {
    uci: String,
}

impl Refereed {
    pub fn replay(&self) -> Fallible<Game> {
        let mut game = Game::new(Start::from_fen(&self.start_fen, self.chess960)?);
        for RefereedMove { uci } in &self.moves {
            game.play(uci)?;
        }
        if let Some(control) = self.time_control {
            game.start_clock(control, 0);
        }
        match (self.outcome, self.draw_offer) {
            (Some(outcome), _) if game.outcome().is_none() => declare(&mut game, outcome)?,
            (None, Some(offerer)) => game.offer_draw(offerer)?,
            _ => {}
        }
        game.pause_clock();
        if game.outcome() != self.outcome {
            return Err(invalid(message!(BINDINGS, "read-wrong-result")));
        }
        Ok(game)
    }
}

/// Brings about an ending that is not on the board.
fn declare(game: &mut Game, outcome: Outcome) -> Fallible {
    match (outcome.reason, outcome.result.winner()) {
        (Reason::Resignation, Some(winner)) => game.resign(!winner)?,
        (Reason::Forfeit, Some(winner)) => game.forfeit(!winner)?,
        (Reason::Adjudication, _) => game.adjudicate(outcome.result)?,
        (Reason::Agreement, _) => {
            game.offer_draw(Color::White)?;
            game.accept_draw(Color::Black)?;
        }
        _ => {
            game.advance_time(game.time_control().map_or(0, |control| control.base_ms));
            game.keep_flag_ruling(outcome);
        }
    }
    Ok(())
}

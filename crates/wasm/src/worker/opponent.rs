//! The computer's part in a live game.

use kibitzer_engine::{Engine, Limits};
use kibitzer_locales::{BINDINGS, message};
use kibitzer_players::human::Predictor;
use kibitzer_players::{HumanPlayer, Level, Player, Style};
use kibitzer_rules::{Color, Game};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::now;
use crate::boundary::{Fallible, from_js, invalid, to_js};
use crate::shared::restore;

/// How hard the computer thinks. The game's clock may shorten it.
#[derive(Debug, Deserialize, Tsify)]
#[serde(untagged)]
pub enum Effort {
    Level {
        level: u8,
    },
    Rating {
        rating: u16,
    },
    #[serde(rename_all = "camelCase")]
    Depth {
        depth: u8,
        movetime_ms: u32,
    },
}

impl Effort {
    pub fn player(self, engine: Engine) -> Fallible<(Box<dyn Player + Send>, Limits)> {
        Ok(match self {
            Self::Level { level } => {
                let level = Level::new(level)
                    .ok_or_else(|| invalid(message!(BINDINGS, "asked-no-level")))?;
                (level.player(engine), Limits::default())
            }
            Self::Rating { rating } => {
                (Box::new(HumanPlayer::new(Style::of(rating), &engine)), Limits::default())
            }
            Self::Depth { depth, movetime_ms } => {
                (Box::new(engine), Limits::default().depth(depth).movetime_ms(movetime_ms.into()))
            }
        })
    }
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Decision {
    uci: String,
    offers_draw: bool,
    would_resign: bool,
    /// From 0 for an obvious move to 100.
    hesitation: u8,
}

/// The computer's move for the side to move.
#[wasm_bindgen]
pub fn decide(saved: &str, effort: &Ts<Effort>, seed: u32) -> Fallible<Ts<Decision>> {
    let game = &restore(saved)?;
    let (mut player, limits) = player(game, effort, game.position().turn())?;
    let decision = player.decide(game, limits, seed.into());
    let decision = decision.ok_or_else(|| invalid(message!(BINDINGS, "asked-no-legal-move")))?;
    Ok(to_js(&Decision {
        uci: game.position().uci(decision.mv),
        offers_draw: decision.offers_draw,
        would_resign: decision.would_resign,
        hesitation: decision.hesitation,
    }))
}

/// What people play in a position.
#[derive(Debug, Serialize, Tsify)]
pub struct Predictions {
    /// Every legal move, the likeliest first.
    moves: Vec<Prediction>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Prediction {
    uci: String,
    probability: f64,
}

/// How often people of this rating choose each move of the side to move.
#[wasm_bindgen]
pub fn predict(saved: &str, rating: u16) -> Fallible<Ts<Predictions>> {
    let game = restore(saved)?;
    let moves = Predictor::default().predict(game.positions(), rating).into_iter();
    let moves =
        moves.map(|it| Prediction { uci: game.position().uci(it.mv), probability: it.probability });
    Ok(to_js(&Predictions { moves: moves.collect() }))
}

#[wasm_bindgen(js_name = acceptsDraw)]
pub fn accepts_draw(saved: &str, side: &Ts<Color>, effort: &Ts<Effort>) -> Fallible<bool> {
    let (game, side) = (&restore(saved)?, from_js(side)?);
    let (mut player, limits) = player(game, effort, side)?;
    Ok(player.accepts_draw(game, side, limits))
}

fn player(game: &Game, effort: &Ts<Effort>, side: Color) -> Fallible<(Box<dyn Player>, Limits)> {
    let (player, mut limits) = from_js(effort)?.player(Engine::new(now))?;
    if let Some((left, control)) = game.time_left(now()).zip(game.time_control()) {
        limits = limits.clock(left[side], control.increment_ms);
    }
    Ok((player, limits))
}

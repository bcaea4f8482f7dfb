//! The computer's part in a live game.

use kibitzer_engine::{Engine, Level, Limits};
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
    #[serde(rename_all = "camelCase")]
    Depth {
        depth: u8,
        movetime_ms: u32,
    },
}

impl Effort {
    pub fn limits(self) -> Fallible<Limits> {
        Ok(match self {
            Self::Level { level } => Limits::default()
                .level(Level::new(level).ok_or_else(|| invalid("There is no such level."))?),
            Self::Depth { depth, movetime_ms } => {
                Limits::default().depth(depth).movetime_ms(movetime_ms.into())
            }
        })
    }
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Decision {
    uci: String,
    offers_draw: bool,
}

/// The computer's move for the side to move.
#[wasm_bindgen]
pub fn decide(saved: &str, effort: &Ts<Effort>, seed: u32) -> Fallible<Ts<Decision>> {
    let game = &restore(saved)?;
    let limits = limits(game, effort, game.position().turn())?;
    let decision = Engine::new(now).decide(game, limits, seed.into());
    let decision = decision.ok_or_else(|| invalid("There is no legal move."))?;
    Ok(to_js(&Decision {
        uci: game.position().uci(decision.mv),
        offers_draw: decision.offers_draw,
    }))
}

#[wasm_bindgen(js_name = acceptsDraw)]
pub fn accepts_draw(saved: &str, side: &Ts<Color>, effort: &Ts<Effort>) -> Fallible<bool> {
    let (game, side) = (&restore(saved)?, from_js(side)?);
    Ok(Engine::new(now).accepts_draw(game, side, limits(game, effort, side)?))
}

fn limits(game: &Game, effort: &Ts<Effort>, side: Color) -> Fallible<Limits> {
    let limits = from_js(effort)?.limits()?;
    let clock = game.time_left(now()).zip(game.time_control());
    Ok(clock.map_or(limits, |(left, control)| limits.clock(left[side], control.increment_ms)))
}

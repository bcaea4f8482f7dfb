//! The coach's answers.

use kibitzer_coach::{Advice, CastlingReport, Coach, Explanation, PlanNote};
use kibitzer_engine::{Engine, Limits};
use kibitzer_locales::{BINDINGS, message};
use kibitzer_rules::{ByColor, Game};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::now;
use crate::boundary::{Fallible, from_js, invalid, to_js, to_value};
use crate::shared::restore;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export type Eval = {cp: number} | {mate: number};
export type ExactResult = 'win' | 'draw' | 'loss';
export type File = 'a' | 'b' | 'c' | 'd' | 'e' | 'f' | 'g' | 'h';
export type CastlingSide = 'kingside' | 'queenside';
";

/// The nodes bound the work, and the time bounds the wait on a slow device.
#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SearchBounds {
    nodes: u32,
    movetime_ms: u32,
}

fn limits(bounds: &Ts<SearchBounds>) -> Fallible<Limits> {
    let SearchBounds { nodes, movetime_ms } = from_js(bounds)?;
    Ok(Limits::default().nodes(nodes.into()).movetime_ms(movetime_ms.into()))
}

fn coach() -> Coach {
    Coach::new(Engine::new(now))
}

/// The game as it was so many plies ago, and the move that was played then.
fn earlier(saved: &str, plies: usize) -> Fallible<(Game, Option<String>)> {
    let (mut game, mut played) = (restore(saved)?, None);
    for _ in 0..plies {
        let last =
            game.moves().last().ok_or_else(|| invalid(message!(BINDINGS, "asked-no-move")))?.mv;
        game.undo();
        played = Some(game.position().uci(last));
    }
    Ok((game, played))
}

/// Explains the move that was played `plies` ago, or for 0, the best move now.
#[wasm_bindgen]
pub fn explain(saved: &str, plies: usize, bounds: &Ts<SearchBounds>) -> Fallible<Ts<Explanation>> {
    let (game, played) = earlier(saved, plies)?;
    Ok(to_js(&coach().explain(&game, played.as_deref(), limits(bounds)?)?))
}

/// The same, with the questions about the position in which it was played.
#[wasm_bindgen]
pub fn advise(
    saved: &str,
    plies: usize,
    bounds: &Ts<SearchBounds>,
    plan: Option<Ts<PlanNote>>,
    rating: Option<u16>,
) -> Fallible<Ts<Advice>> {
    let ((game, played), plan) = (earlier(saved, plies)?, plan.as_ref().map(from_js).transpose()?);
    Ok(to_js(&coach().for_rating(rating).advise(
        &game,
        played.as_deref(),
        plan.as_ref(),
        limits(bounds)?,
    )?))
}

#[wasm_bindgen(unchecked_return_type = "ByColor<CastlingReport>")]
pub fn castling(saved: &str, bounds: &Ts<SearchBounds>) -> Fallible<JsValue> {
    let (game, limits) = (&restore(saved)?, limits(bounds)?);
    let ByColor { white, black } =
        ByColor::from_fn(|color| coach().castling(game, color, None, limits));
    Ok(to_value(&ByColor::<CastlingReport> { white: white?, black: black? }))
}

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
export type File = 'a' | 'b' | 'c' | 'd' | 'e' | 'f' | 'g' | 'h';
export type CastlingSide = 'kingside' | 'queenside';
";

/// The nodes bound the work, and the time bounds the wait on a slow device.
#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Budget {
    nodes: u32,
    movetime_ms: u32,
}

fn limits(budget: &Ts<Budget>) -> Fallible<Limits> {
    let Budget { nodes, movetime_ms } = from_js(budget)?;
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
pub fn explain(saved: &str, plies: usize, budget: &Ts<Budget>) -> Fallible<Ts<Explanation>> {
    let (game, played) = earlier(saved, plies)?;
    Ok(to_js(&coach().explain(&game, played.as_deref(), limits(budget)?)?))
}

/// The same, with the questions about the position in which it was played.
#[wasm_bindgen]
pub fn advise(
    saved: &str,
    plies: usize,
    budget: &Ts<Budget>,
    plan: Option<Ts<PlanNote>>,
) -> Fallible<Ts<Advice>> {
    let ((game, played), plan) = (earlier(saved, plies)?, plan.as_ref().map(from_js).transpose()?);
    Ok(to_js(&coach().advise(&game, played.as_deref(), plan.as_ref(), limits(budget)?)?))
}

#[wasm_bindgen(unchecked_return_type = "ByColor<CastlingReport>")]
pub fn castling(saved: &str, budget: &Ts<Budget>) -> Fallible<JsValue> {
    let (game, limits) = (&restore(saved)?, limits(budget)?);
    let ByColor { white, black } =
        ByColor::from_fn(|color| coach().castling(game, color, None, limits));
    Ok(to_value(&ByColor::<CastlingReport> { white: white?, black: black? }))
}

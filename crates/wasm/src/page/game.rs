//! A live game.

use kibitzer_rules::{Color, Notation, Outcome, Start, State, TimeControl};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::refereed::Refereed;
use super::setup::is_set_up;
use crate::boundary::{Fallible, from_js, to_js, to_value};
use crate::shared::restore;

/// Times are milliseconds since 1970, as `Date.now()` gives them.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Game(kibitzer_rules::Game);

/// What the panel needs to know of a game.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    turn: Color,
    first_mover: Color,
    in_check: bool,
    plies: usize,
    redoable: usize,
    /// Whether its ending was declared, and can be taken back without a move.
    can_retract: bool,
    #[tsify(type = "Outcome | null")]
    outcome: Option<Outcome>,
    /// The outcome in words.
    #[tsify(type = "string | null")]
    ending: Option<String>,
    #[tsify(type = "Color | null")]
    draw_offer: Option<Color>,
    #[tsify(type = "TimeControl | null")]
    clock: Option<TimeControl>,
    chess960: bool,
    /// Whether it began from a position of somebody's own.
    is_set_up: bool,
}

impl From<kibitzer_rules::Game> for Game {
    fn from(game: kibitzer_rules::Game) -> Self {
        Self(game)
    }
}

impl Game {
    pub fn played(&self) -> &kibitzer_rules::Game {
        &self.0
    }
}

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(fen: Option<String>, chess960: Option<bool>) -> Fallible<Self> {
        let start = fen.map_or(Ok(Start::default()), |fen| Start::read(&fen, chess960))?;
        Ok(Self(kibitzer_rules::Game::new(start)))
    }

    pub fn restore(json: &str) -> Fallible<Self> {
        Ok(Self(restore(json)?))
    }

    /// Its clock stands still: the referee keeps the time.
    pub fn refereed(report: &Ts<Refereed>) -> Fallible<Self> {
        Ok(Self(from_js(report)?.replay()?))
    }

    pub fn save(&self) -> String {
        serde_json::to_string(&self.0.save()).unwrap_throw()
    }

    pub fn state(&self) -> Ts<State> {
        to_js(&self.0.state())
    }

    pub fn status(&self) -> Ts<Status> {
        let (game, start) = (&self.0, self.0.start().position());
        to_js(&Status {
            turn: game.position().turn(),
            first_mover: start.turn(),
            in_check: game.position().in_check(),
            plies: game.moves().len(),
            redoable: game.redoable(),
            can_retract: game.outcome().is_some() && game.clone().retract(),
            outcome: game.outcome(),
            ending: game.outcome().map(|outcome| outcome.to_string()),
            draw_offer: game.draw_offer(),
            clock: game.time_control(),
            chess960: start.is_chess960(),
            is_set_up: is_set_up(start),
        })
    }

    pub fn play(&mut self, text: &str, player: &Ts<Color>) -> Fallible<Ts<Notation>> {
        self.0.ensure_turn(from_js(player)?)?;
        Ok(to_js(&self.0.play(text)?))
    }

    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    pub fn retract(&mut self) -> bool {
        self.0.retract()
    }

    pub fn redo(&mut self) -> bool {
        self.0.redo()
    }

    pub fn resign(&mut self, player: &Ts<Color>) -> Fallible {
        Ok(self.0.resign(from_js(player)?)?)
    }

    #[wasm_bindgen(js_name = offerDraw)]
    pub fn offer_draw(&mut self, player: &Ts<Color>) -> Fallible {
        Ok(self.0.offer_draw(from_js(player)?)?)
    }

    #[wasm_bindgen(js_name = acceptDraw)]
    pub fn accept_draw(&mut self, player: &Ts<Color>) -> Fallible {
        Ok(self.0.accept_draw(from_js(player)?)?)
    }

    #[wasm_bindgen(js_name = declineDraw)]
    pub fn decline_draw(&mut self, player: &Ts<Color>) -> Fallible {
        Ok(self.0.decline_draw(from_js(player)?)?)
    }

    #[wasm_bindgen(js_name = advanceTime)]
    pub fn advance_time(&mut self, now: f64) {
        self.0.advance_time(now as u64);
    }

    #[wasm_bindgen(js_name = startClock)]
    pub fn start_clock(&mut self, control: &Ts<TimeControl>, now: f64) -> Fallible {
        self.0.start_clock(from_js(control)?, now as u64);
        Ok(())
    }

    #[wasm_bindgen(js_name = pauseClock)]
    pub fn pause_clock(&mut self) {
        self.0.pause_clock();
    }

    #[wasm_bindgen(js_name = resumeClock)]
    pub fn resume_clock(&mut self) {
        self.0.resume_clock();
    }

    #[wasm_bindgen(js_name = timeLeft, unchecked_return_type = "ByColor<number> | null")]
    pub fn time_left(&self, now: f64) -> JsValue {
        to_value(&self.0.time_left(now as u64))
    }
}

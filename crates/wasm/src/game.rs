//! A live game, and the computer's part in it.

use kibitzer_engine::{Engine, Level, Limits};
use kibitzer_rules::pgn::Record;
use kibitzer_rules::{Color, Notation, Outcome, SavedGame, Start, State, TimeControl};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::analysis::Report;
use crate::boundary::{Fallible, from_js, invalid, to_js, to_value};
use crate::setup::{is_set_up, read_start};
use crate::study::Study;

const ANALYSIS_HASH_MB: usize = 16;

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
    fn limits(self) -> Fallible<Limits> {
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
        let start = fen.map_or(Ok(Start::default()), |fen| read_start(&fen, chess960))?;
        Ok(Self(kibitzer_rules::Game::new(start)))
    }

    pub fn restore(json: &str) -> Fallible<Self> {
        Ok(Self(serde_json::from_str::<SavedGame>(json).map_err(invalid)?.restore()?))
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
            outcome: game.outcome(),
            ending: game.outcome().map(|outcome| outcome.to_string()),
            draw_offer: game.draw_offer(),
            clock: game.time_control(),
            chess960: start.is_chess960(),
            is_set_up: is_set_up(start),
        })
    }

    /// A copy to show and step through, at the last move.
    pub fn study(&self) -> Study {
        Record::from(&self.0).into()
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

    /// The computer's move for the side to move.
    pub fn decide(&self, effort: &Ts<Effort>, seed: u32) -> Fallible<Ts<Decision>> {
        let position = self.0.position();
        let limits = self.limits(effort, position.turn())?;
        let decision = Engine::new(now).decide(&self.0, limits, seed.into());
        let decision = decision.ok_or_else(|| invalid("There is no legal move."))?;
        Ok(to_js(&Decision { uci: position.uci(decision.mv), offers_draw: decision.offers_draw }))
    }

    #[wasm_bindgen(js_name = acceptsDraw)]
    pub fn accepts_draw(&self, side: &Ts<Color>, effort: &Ts<Effort>) -> Fallible<bool> {
        let side = from_js(side)?;
        Ok(Engine::new(now).accepts_draw(&self.0, side, self.limits(effort, side)?))
    }

    /// The best lines. `on_report` is given a `Report` after each depth.
    pub fn analyse(
        &self,
        effort: &Ts<Effort>,
        lines: usize,
        on_report: &js_sys::Function,
    ) -> Fallible<Ts<Report>> {
        let (mut engine, position) = (Engine::new(now), self.0.position());
        engine.set_hash_mb(ANALYSIS_HASH_MB).map_err(invalid)?;
        let last = engine.analyse_live(&self.0, from_js(effort)?.limits()?, lines, |analysis| {
            let report = to_value(&Report::of(position, analysis));
            on_report.call1(&JsValue::NULL, &report).unwrap_throw();
        });
        Ok(to_js(&Report::of(position, &last)))
    }

    fn limits(&self, effort: &Ts<Effort>, side: Color) -> Fallible<Limits> {
        let limits = from_js(effort)?.limits()?;
        let clock = self.0.time_left(now()).zip(self.0.time_control());
        Ok(clock.map_or(limits, |(left, control)| limits.clock(left[side], control.increment_ms)))
    }
}

pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

//! What to practise, and the tutor's part in solving it. `moves` are both sides' so far, in UCI.

use kibitzer_learn::{Attempt, DailySet, Exercise, PracticeLog, Solution, Task, TryRuling, Wish};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::puzzles::built_in;
use super::{readable, with_tutor};
use crate::boundary::{Fallible, from_js, to_js, to_value};

#[wasm_bindgen(js_name = dailySet)]
pub fn daily_set(
    list: &[u8],
    attempts: Vec<Ts<Attempt>>,
    own: Vec<Ts<Exercise>>,
    wish: &Ts<Wish>,
) -> Fallible<Ts<DailySet>> {
    let log = PracticeLog::new(readable(&attempts));
    Ok(to_js(&log.daily_set(&readable(&own), built_in(list)?, &from_js(wish)?)))
}

#[wasm_bindgen(js_name = taskOf)]
pub fn task_of(exercise: &Ts<Exercise>) -> Fallible<Ts<Task>> {
    Ok(to_js(&from_js(exercise)?.task()?))
}

#[wasm_bindgen(js_name = ruleOnTry)]
pub fn rule_on_try(
    exercise: &Ts<Exercise>,
    moves: Vec<String>,
    attempt: &str,
) -> Fallible<Ts<TryRuling>> {
    let exercise = from_js(exercise)?;
    Ok(to_js(&with_tutor(|tutor| tutor.rule(&exercise, &moves, attempt))?))
}

#[wasm_bindgen(js_name = hintsFor, unchecked_return_type = "HintStep[]")]
pub fn hints_for(exercise: &Ts<Exercise>, moves: Vec<String>) -> Fallible<JsValue> {
    let exercise = from_js(exercise)?;
    Ok(to_value(&with_tutor(|tutor| tutor.hints(&exercise, &moves))?))
}

#[wasm_bindgen(js_name = solutionOf)]
pub fn solution_of(exercise: &Ts<Exercise>) -> Fallible<Ts<Solution>> {
    let exercise = from_js(exercise)?;
    Ok(to_js(&with_tutor(|tutor| tutor.solution(&exercise))?))
}

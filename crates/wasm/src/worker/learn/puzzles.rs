//! Exercises that are not from the player's games: those built in, and those of a file.

use std::sync::OnceLock;

use kibitzer_learn::{Exercise, Task, import, import_with_letters};
use kibitzer_rules::Letters;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{LeftOut, with_tutor};
use crate::boundary::{Fallible, from_js, invalid, to_js, to_value};
use crate::shared::letters_of;

/// A worksheet's puzzles are among this many that are nearest to a rating.
const NEAR_PUZZLES: usize = 600;

#[derive(Debug, Serialize, Tsify)]
pub struct Ending {
    exercise: Exercise,
    task: Task,
}

#[derive(Debug, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ImportedPuzzles {
    puzzles: Vec<Exercise>,
    /// Whether the file goes on.
    is_cut: bool,
    left_out: LeftOut,
}

/// `list` is `puzzles.csv`, which the binary adds to the page's files, so that a game does not wait
/// for it. It is read once.
pub fn built_in(list: &[u8]) -> Fallible<&'static [Exercise]> {
    static PUZZLES: OnceLock<Vec<Exercise>> = OnceLock::new();
    if let Some(puzzles) = PUZZLES.get() {
        return Ok(puzzles);
    }
    let puzzles = import(list).collect::<Result<_, _>>().map_err(invalid)?;
    Ok(PUZZLES.get_or_init(|| puzzles))
}

#[wasm_bindgen(js_name = basicEndings, unchecked_return_type = "Ending[]")]
pub fn basic_endings() -> Fallible<JsValue> {
    let ending = |exercise: Exercise| Ok(Ending { task: exercise.task()?, exercise });
    let endings = kibitzer_learn::basic_endings().into_iter().map(ending);
    Ok(to_value(&endings.collect::<Fallible<Vec<_>>>()?))
}

/// Built-in puzzles from all around `rating`, the easiest first. Each day has others.
#[wasm_bindgen(js_name = puzzlesNear, unchecked_return_type = "Exercise[]")]
pub fn puzzles_near(list: &[u8], rating: u16, count: usize, day: usize) -> Fallible<JsValue> {
    let all = built_in(list)?;
    let middle = all.partition_point(|it| it.rating < rating);
    let first = middle.saturating_sub(NEAR_PUZZLES / 2).min(all.len().saturating_sub(NEAR_PUZZLES));
    let gap = (NEAR_PUZZLES.min(all.len()) / count.max(1)).max(1);
    let near = all.iter().skip(first + day % gap).step_by(gap).take(count);
    Ok(to_value(&Vec::from_iter(near.cloned())))
}

/// The first `most` of a file. They still need `completeExercises`.
#[wasm_bindgen(js_name = importPuzzles)]
pub fn import_puzzles(
    utf8: &[u8],
    most: usize,
    letters: Option<Ts<Letters>>,
) -> Fallible<Ts<ImportedPuzzles>> {
    let mut entries = import_with_letters(utf8, letters_of(letters)?);
    let mut read = ImportedPuzzles::default();
    while read.puzzles.len() < most
        && let Some(entry) = entries.next()
    {
        match entry {
            Ok(puzzle) => read.puzzles.push(puzzle),
            Err(error) => read.left_out.add(error.to_string()),
        }
    }
    read.is_cut = entries.next().is_some();
    Ok(to_js(&read))
}

/// Gives each the rating and the themes that it lacks.
#[wasm_bindgen(js_name = completeExercises, unchecked_return_type = "Exercise[]")]
pub fn complete_exercises(exercises: Vec<Ts<Exercise>>) -> Fallible<JsValue> {
    let mut exercises = exercises.iter().map(from_js).collect::<Fallible<Vec<_>>>()?;
    with_tutor(|tutor| exercises.iter_mut().for_each(|it| tutor.complete(it)));
    Ok(to_value(&exercises))
}

//! Learning from one's own games. The page stores what these functions return, and hands it back.

mod fetch;
mod games;
mod insights;
mod practice;
mod puzzles;

use std::cell::RefCell;

use kibitzer_engine::Engine;
use kibitzer_learn::Tutor;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};

use super::now;
use crate::boundary::from_js;

/// No answer depends on an earlier one, so one tutor and its tables serve all.
fn with_tutor<T>(work: impl FnOnce(&mut Tutor) -> T) -> T {
    thread_local! {
        static TUTOR: RefCell<Tutor> = RefCell::new(Tutor::new(Engine::new(now)));
    }
    TUTOR.with_borrow_mut(work)
}

/// One damaged row of the store must not hide all the others.
fn readable<T: Tsify<JsType: Clone> + DeserializeOwned>(rows: &[Ts<T>]) -> Vec<T> {
    rows.iter().filter_map(|row| from_js(row).ok()).collect()
}

/// The entries of a file that could not be used.
#[derive(Debug, Default, Serialize, Tsify)]
pub struct LeftOut {
    count: usize,
    /// Why the first was.
    cause: String,
}

impl LeftOut {
    fn add(&mut self, cause: String) {
        if self.count == 0 {
            self.cause = cause;
        }
        self.count += 1;
    }
}

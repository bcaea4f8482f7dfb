//! The crate as the page and the command line use it.

mod digest;
mod exercises;
mod import;
mod insights;
mod practice;
mod sites;

use kibitzer_engine::Engine;
use kibitzer_learn::{Exercise, Tutor};
use kibitzer_rules::pgn::{Reader, Record};

fn record(pgn: &str) -> Record {
    Reader::new(pgn.as_bytes()).next().unwrap().unwrap()
}

fn tutor() -> Tutor {
    Tutor::new(Engine::default())
}

#[track_caller]
fn imported(text: &str) -> Exercise {
    kibitzer_learn::import(text.as_bytes()).next().unwrap().unwrap()
}

//! The rules, for the main thread.

mod game;
mod levels;
mod openings;
mod scene;
mod setup;
mod sheet;
mod spoken;
mod study;
mod targets;

//! The rules, for the main thread.

mod cursor;
mod draft;
mod game;
mod levels;
mod openings;
mod refereed;
mod scene;
mod setup;
mod sheet;
mod spoken;
mod study;
mod targets;

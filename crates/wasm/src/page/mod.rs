//! The rules, for the main thread.

mod cursor;
mod draft;
mod game;
mod identity;
mod levels;
mod merge;
mod notes;
mod openings;
mod played;
mod refereed;
mod scene;
mod setup;
mod sheet;
mod spoken;
mod study;
mod targets;

//! The rules, for the main thread.

mod cursor;
mod draft;
mod game;
mod identity;
mod last_move;
mod letters;
mod levels;
mod merge;
mod notes;
mod numbering;
mod openings;
mod played;
mod refereed;
mod scene;
mod setup;
mod sheet;
mod study;
mod targets;

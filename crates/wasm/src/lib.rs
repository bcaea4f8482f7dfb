//! The rules, the engine and the coach for the page. `cargo xtask wasm` builds this into `web/pkg`, with
//! TypeScript declarations generated from these types.

mod analysis;
mod boundary;
mod coach;
mod game;
mod listing;
mod openings;
mod scene;
mod setup;
mod sheet;
mod spoken;
mod study;
mod targets;

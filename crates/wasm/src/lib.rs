//! The bindings for the page. `cargo xtask wasm` builds each feature into a module of its own in
//! `web/pkg`, with TypeScript declarations, so that the board does not wait for the engine.

mod boundary;
#[cfg(feature = "page")]
mod page;
#[cfg(feature = "page")]
mod review_key;
mod shared;
#[cfg(feature = "worker")]
mod worker;

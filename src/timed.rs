//! The engine, with this machine's clock.

use std::time::Instant;

use kibitzer_engine::Engine;

pub fn engine() -> Engine {
    let started = Instant::now();
    Engine::new(move || started.elapsed().as_millis() as u64)
}

//! The engine and the coach, for a Web Worker. A game arrives in its saved form.

mod analysis;
mod coach;
mod learn;
mod listing;
mod opponent;
mod review;

fn now() -> u64 {
    js_sys::Date::now() as u64
}

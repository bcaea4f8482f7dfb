//! A game's review, whose parts several workers share, and the ruling on a second try.

use kibitzer_coach::{Coach, Mistake, Review, ReviewJob, ReviewPart, Ruling};
use kibitzer_engine::{Engine, Limits};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::now;
use crate::boundary::{Fallible, from_js, to_js};
use crate::shared::{first_game, restore};

fn job(pgn: &str) -> Fallible<ReviewJob> {
    Ok(ReviewJob::new(&first_game(pgn)?))
}

#[wasm_bindgen(js_name = countReviewParts)]
pub fn count_review_parts(pgn: &str) -> Fallible<usize> {
    Ok(job(pgn)?.parts())
}

/// `on_progress` is given each position's share of the whole review.
#[wasm_bindgen(js_name = searchReviewPart)]
pub fn search_review_part(
    pgn: &str,
    index: usize,
    on_progress: &js_sys::Function,
) -> Fallible<Ts<ReviewPart>> {
    let limits = Limits::default().nodes(Coach::REVIEW_NODES);
    let report = |share: f64| drop(on_progress.call1(&JsValue::NULL, &share.into()).unwrap_throw());
    Ok(to_js(&job(pgn)?.search(&mut Coach::new(Engine::new(now)), index, limits, report)?))
}

#[wasm_bindgen(js_name = finishReview)]
pub fn finish_review(
    pgn: &str,
    parts: Vec<Ts<ReviewPart>>,
    rating: Option<u16>,
) -> Fallible<Ts<Review>> {
    Ok(to_js(
        &job(pgn)?
            .for_rating(rating)
            .finish(parts.iter().map(from_js).collect::<Fallible<_>>()?)?,
    ))
}

/// `saved` is the game up to the position in which the mistake was made.
#[wasm_bindgen(js_name = ruleOnRetry)]
pub fn rule_on_retry(saved: &str, mistake: &Ts<Mistake>, attempt: &str) -> Fallible<Ts<Ruling>> {
    let (game, mistake) = (restore(saved)?, from_js(mistake)?);
    let limits = Limits::default().nodes(Coach::RETRY_NODES);
    Ok(to_js(&Coach::new(Engine::new(now)).rule_on_retry(&game, &mistake, attempt, limits)?))
}

//! The questions to the coach.

use kibitzer_coach::{Coach, Review, ScoredMove};
use kibitzer_engine::Limits;
use kibitzer_rules::pgn::Tags;
use kibitzer_rules::{Opening, Openings};
use pyo3::prelude::*;
use serde::Serialize;

use crate::boundary::{Result, checked_nodes, checked_rating, invalid, json, warn, within};
use crate::pgn::only_game;
use crate::setup::{Replay, Setup};
use crate::worker;

/// The nodes and the depth, of which at most one may be given.
type Limit = (Option<i64>, Option<i64>);

#[derive(Serialize)]
struct ReviewedGame<'a> {
    tags: &'a Tags,
    #[serde(skip_serializing_if = "Option::is_none")]
    opening: Option<&'a Opening>,
    #[serde(flatten)]
    review: Review,
}

#[derive(Serialize)]
struct Choice {
    san: String,
    uci: String,
    probability: f64,
}

#[pyfunction]
pub fn score_moves(py: Python, setup: Setup, nodes: i64) -> Result<String> {
    let (nodes, Replay { positions, .. }) = (checked_nodes(nodes)?, replay(py, &setup)?);
    worker::run(py, |it| Ok(json(&it.coach(None).score_moves_without_causes(&positions, nodes)?)))
}

/// Of one of the moves that `score_moves` gave, beside the first of them.
#[pyfunction]
pub fn cause(py: Python, setup: Setup, moves: &str) -> Result<String> {
    let [scored, best]: [ScoredMove; 2] =
        serde_json::from_str(moves).map_err(|error| invalid(format!("moves: {error}.")))?;
    let positions = setup.replay()?.positions;
    worker::run(py, |it| Ok(json(&it.coach(None).cause(&positions, &scored, &best)?)))
}

#[pyfunction]
pub fn explain(
    py: Python,
    setup: Setup,
    text: Option<&str>,
    limit: Limit,
    rating: Option<i64>,
) -> Result<String> {
    let (limits, game) = (limits(limit, Coach::USUAL_NODES)?, replay(py, &setup)?.game);
    let rating = rating.map(checked_rating).transpose()?;
    worker::run(py, |it| Ok(json(&it.coach(rating).advise(&game, text, None, limits)?)))
}

#[pyfunction]
pub fn predict(py: Python, setup: Setup, rating: i64) -> Result<String> {
    let (rating, Replay { positions, game }) = (checked_rating(rating)?, replay(py, &setup)?);
    worker::run(py, |worker| {
        let predictions = worker.predictor().predict(&positions, rating);
        Ok(json(&Vec::from_iter(predictions.iter().map(|it| Choice {
            san: game.position().san(it.mv),
            uci: game.position().uci(it.mv),
            probability: it.probability,
        }))))
    })
}

#[pyfunction]
pub fn review(py: Python, pgn: &str, limit: Limit, rating: Option<i64>) -> Result<String> {
    let (limits, record) = (limits(limit, Coach::REVIEW_NODES)?, only_game(py, pgn)?);
    let rating = rating.map(checked_rating).transpose()?;
    worker::run(py, |worker| {
        let interruption = worker.interruption.clone();
        // The last pass has engines of its own, which only this can stop.
        let review = worker.coach(rating).review(&record, limits, |_, _| interruption.check());
        let opening = Openings::built_in().of(&record.positions());
        Ok(json(&ReviewedGame { tags: record.tags(), opening, review }))
    })
}

fn replay(py: Python, setup: &Setup) -> Result<Replay> {
    let replay = setup.replay()?;
    replay.game.start().warnings().iter().try_for_each(|warning| warn(py, warning))?;
    Ok(replay)
}

fn limits(limit: Limit, usual_nodes: u64) -> Result<Limits> {
    let unbounded = Limits::default();
    match limit {
        (None, None) => Ok(unbounded.nodes(usual_nodes)),
        (Some(nodes), None) => Ok(unbounded.nodes(checked_nodes(nodes)?)),
        (None, Some(depth)) => Ok(unbounded.depth(within("depth", depth, 1..=Limits::MAX_DEPTH)?)),
        (Some(_), Some(_)) => Err(invalid("Give either `nodes` or `depth`.").into()),
    }
}

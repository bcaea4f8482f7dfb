//! A tournament's results as one page of HTML, with no script and no other file. The template reads
//! the results' JSON, so the page shows nothing that `--json` lacks.

use std::io::Write;

use kibitzer_arena::Results;
use minijinja::context;
use serde::Serialize;
use serde_json::{Value, json};

use super::page::render;

/// A scale of ratings has about this many steps, each of one of these sizes.
const MOST_STEPS: f64 = 5.0;
const STEPS: [f64; 7] = [10.0, 20.0, 50.0, 100.0, 200.0, 500.0, 1000.0];
/// The percent of a plot's width at which free players stand, and at which its costs begin and end.
const FREE_AT: f64 = 14.0;
const COSTS_AT: [f64; 2] = [33.0, 94.0];

/// From `least` to `most`, both of which are among the ticks.
#[derive(Serialize)]
struct Scale {
    least: f64,
    most: f64,
    ticks: Vec<i64>,
}

impl Scale {
    /// One that holds the intervals of these `{low, high}`.
    fn of<'a>(ratings: impl Iterator<Item = &'a Value>) -> Option<Self> {
        let ends = Vec::from_iter(
            ratings.flat_map(|it| [&it["low"], &it["high"]]).filter_map(Value::as_f64),
        );
        let (low, high) =
            (ends.iter().copied().reduce(f64::min)?, ends.into_iter().reduce(f64::max)?);
        let step = STEPS.into_iter().find(|step| high - low <= step * MOST_STEPS).unwrap_or(2000.0);
        let (first, last) = (((low - 1.0) / step).floor(), ((high + 1.0) / step).ceil());
        let ticks = (first as i64..=last as i64).map(|tick| tick * step as i64).collect();
        Some(Self { least: first * step, most: last * step, ticks })
    }
}

/// Cost against rating. Costs differ by powers of ten, so their scale is logarithmic.
#[derive(Serialize)]
struct Plot<'a> {
    scale: Scale,
    /// Each cost, and its percent of the width.
    ticks: Vec<[f64; 2]>,
    points: Vec<Point<'a>>,
}

#[derive(Serialize)]
struct Point<'a> {
    name: &'a Value,
    rating: &'a Value,
    cost: f64,
    across: f64,
}

impl<'a> Plot<'a> {
    fn of(players: &'a [Value], cost: &str, rating: fn(&Value) -> &Value) -> Option<Self> {
        let rated = players.iter().filter(|it| rating(it)["rating"].is_number());
        let costed = Vec::from_iter(rated.filter_map(|it| Some((it, it[cost].as_f64()?))));
        let scale = Scale::of(costed.iter().map(|(it, _)| rating(it)))?;
        let powers = costed.iter().filter(|(_, cost)| *cost > 0.0).map(|(_, cost)| cost.log10());
        let first = powers.clone().reduce(f64::min)?.floor();
        let last = powers.reduce(f64::max)?.floor() + 1.0;
        let across = |cost: f64| match cost {
            0.0 => FREE_AT,
            _ => {
                COSTS_AT[0] + (COSTS_AT[1] - COSTS_AT[0]) * (cost.log10() - first) / (last - first)
            }
        };
        let free = costed.iter().any(|(_, cost)| *cost == 0.0).then_some(0.0);
        let every = ((last - first) / 3.0).ceil() as usize;
        let ticks = (first as i32..=last as i32).step_by(every).map(|power| 10_f64.powi(power));
        let point = |&(it, cost): &(&'a Value, f64)| Point {
            name: &it["name"],
            rating: rating(it),
            cost,
            across: across(cost),
        };
        Some(Self {
            scale,
            ticks: free.into_iter().chain(ticks).map(|cost| [cost, across(cost)]).collect(),
            points: costed.iter().map(point).collect(),
        })
    }
}

pub fn write(results: &Results, out: &mut dyn Write) -> anyhow::Result<()> {
    let it = json!(results);
    let players = it["players"].as_array().map_or(&[][..], Vec::as_slice);
    let values = context! {
        it,
        match_text => results.of_match().map(ToString::to_string),
        game_scale => Scale::of(players.iter()),
        puzzle_scale => Scale::of(players.iter().map(|it| &it["puzzleRating"])),
        game_plot => Plot::of(players, "costPerGame", |it| it),
        puzzle_plot => Plot::of(players, "costPerPuzzle", |it| &it["puzzleRating"]),
        themes => themes(players),
    };
    let style = [super::STYLE, include_str!("tournament.css")].join("\n");
    Ok(out.write_all(render(include_str!("tournament.html"), &style, values)?.as_bytes())?)
}

/// The most tried first.
fn themes(players: &[Value]) -> Vec<&String> {
    let mut all =
        Vec::from_iter(players.iter().filter_map(|it| it["themes"].as_object()).flatten());
    all.sort_by_key(|(theme, it)| (std::cmp::Reverse(it["attempted"].as_u64()), *theme));
    let mut seen = std::collections::HashSet::new();
    all.into_iter().map(|(theme, _)| theme).filter(|theme| seen.insert(*theme)).collect()
}

//! The engine's reports on a position, as the page shows them.

use kibitzer_engine::{Analysis, Engine, Line, Query};
use kibitzer_rules::{Color, Position, shown};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::now;
use super::opponent::Effort;
use crate::boundary::{Fallible, from_js, invalid, to_js, to_value};
use crate::shared::{MovePath, restore};

const HASH_MB: usize = 16;
/// More would not fit the panel.
const PLIES_SHOWN: usize = 12;
/// A lead of this many centipawns fills the bar to 73%.
const BAR_CENTIPAWNS: f64 = 270.0;
/// A line that gives up no more of the bar than this is nearly as good as the best.
const CLOSE_SHARE: f64 = 0.03;

#[derive(Debug, Serialize, Tsify)]
pub struct Report {
    depth: u8,
    nodes: u64,
    lines: Vec<ReportedLine>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ReportedLine {
    /// Such as `+0.35` or `#-2`.
    verdict: String,
    /// Of the evaluation bar, from 0 to 1.
    whites_share: f64,
    /// Whether it is the best line, or nearly as good.
    is_close: bool,
    moves: String,
    /// Its first move.
    uci: String,
    path: MovePath,
}

/// The best lines. `on_report` is given a `Report` after each depth.
#[wasm_bindgen]
pub fn analyse(
    saved: &str,
    effort: &Ts<Effort>,
    lines: usize,
    on_report: &js_sys::Function,
) -> Fallible<Ts<Report>> {
    let (mut engine, game) = (Engine::new(now), &restore(saved)?);
    engine.set_hash_mb(HASH_MB).map_err(invalid)?;
    let (mut player, limits) = from_js(effort)?.player(engine)?;
    let mut query = Query::new(game.positions(), limits);
    query.lines = lines;
    let last = player.think(query, 0, &mut |progress| {
        let report = to_value(&Report::of(game.position(), &progress.analysis));
        on_report.call1(&JsValue::NULL, &report).unwrap_throw();
    });
    Ok(to_js(&Report::of(game.position(), &last.analysis)))
}

impl Report {
    fn of(position: &Position, analysis: &Analysis) -> Self {
        let lines = analysis.lines.iter().enumerate().map(|(rank, line)| {
            let share = whites_share(line);
            let is_decided = !(CLOSE_SHARE..=1.0 - CLOSE_SHARE).contains(&share);
            let shortfall = (share - whites_share(&analysis.lines[0])).abs();
            ReportedLine {
                verdict: line.eval.to_string(),
                whites_share: share,
                is_close: rank == 0 || !is_decided && shortfall <= CLOSE_SHARE,
                moves: shown(&position.numbered(line.moves.iter().copied().take(PLIES_SHOWN))),
                uci: position.uci(line.moves[0]),
                path: line.moves[0].into(),
            }
        });
        Self { depth: analysis.depth, nodes: analysis.nodes, lines: lines.collect() }
    }
}

fn whites_share(line: &Line) -> f64 {
    1.0 / (1.0 + (-f64::from(line.eval.centipawns_for(Color::White)) / BAR_CENTIPAWNS).exp())
}

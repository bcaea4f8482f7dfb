//! A search with the endgame tables' part around it: they may answer at once, or choose its moves.

use crate::endgame::{Ending, Tablebase};
use crate::search::{self, Progress, Query, ThreadData};
use crate::timeman::Clock;
use crate::tt::TranspositionTable;

pub fn search(
    query: Query,
    parts: (&TranspositionTable, &mut [ThreadData]),
    tablebase: Option<&dyn Tablebase>,
    clock: &Clock,
    report: &mut dyn FnMut(&Progress),
) -> Progress {
    if !query.tables {
        return search::run(&query, parts, clock, report);
    }
    let (began_ms, lines) = (clock(), query.lines.max(1));
    let mut moves = query.legal_root_moves();
    let mut ending =
        Ending::new(query.positions(), tablebase, (query.limits, clock, query.signals));
    let answer = ending.answer(&moves, lines, query.limits);
    let spent_ms = clock().saturating_sub(began_ms);
    if let Some(analysis) = answer {
        let seldepth = analysis.lines[0].moves.len();
        let tbhits = moves.len() as u64;
        let progress = Progress { analysis, seldepth, elapsed_ms: spent_ms, hashfull: 0, tbhits };
        report(&progress);
        return progress;
    }
    ending.narrow(&mut moves, lines);
    let mut query = query;
    query.limits = query.limits.after_ms(spent_ms);
    query.sources = Some(&ending.sources);
    if !moves.is_empty() {
        query.root_moves = &moves;
    }
    let corrected = |mut progress: Progress| {
        ending.correct(&mut progress.analysis, query.limits);
        Progress { elapsed_ms: progress.elapsed_ms + spent_ms, ..progress }
    };
    corrected(search::run(&query, parts, clock, &mut |it| report(&corrected(it.clone()))))
}

//! Fitting the numbers of the engine's `calibration.rs`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use kibitzer_coach::winning_chances;
use kibitzer_engine::tuning::Calibration;
use kibitzer_engine::{Eval, Limits};
use kibitzer_rules::pgn::{self, Reader, Record};
use kibitzer_rules::{Color, Game};
use rayon::prelude::*;

use crate::playout::{Playout, read_games};

/// One game in this many is kept aside, to show that the fit holds beyond its data.
const HELD_OUT_EVERY: u64 = 10;
/// Beyond this reported lead, self-play ends a game by adjudication, so its result says nothing.
const MAX_LEAD_CP: i32 = 550;
/// Keeps the logarithm finite where the model gives a result no chance.
const LEAST_CHANCE: f64 = 1e-9;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Files of self-play games, to whose results the chances are fitted
    #[arg(required_unless_present = "evals")]
    games: Vec<PathBuf>,
    /// Games with a reference engine's [%eval] comments, to which the scale and damping are fitted
    #[arg(long, value_name = "PGN")]
    evals: Option<PathBuf>,
    /// About this many positions are searched for each [%eval]
    #[arg(long, default_value_t = 5000, requires = "evals")]
    nodes: u64,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut model = Calibration::IN_USE;
    if let Some(path) = &args.evals {
        let scores = search_evals(path, Limits::default().about_nodes(args.nodes))?;
        ensure!(!scores.is_empty(), "{} has no [%eval] in centipawns", path.display());
        model = fit_scale(model, &scores);
        let [before, after] = [Calibration::IN_USE, model].map(|it| scale_error(&it, &scores));
        let count = scores.len();
        println!(
            "{count} scores: the winning chances differ by {before:.2} points, then {after:.2}"
        );
    }
    if !args.games.is_empty() {
        let (held_out, games): (Vec<_>, Vec<_>) =
            read_games(&args.games)?.into_iter().partition(|game| game.seed % HELD_OUT_EVERY == 0);
        let [held_out, results] = [held_out, games].map(|games| count_results(&model, &games));
        ensure!(!held_out.is_empty() && !results.is_empty(), "there are too few games");
        let before = log_loss(&model, &held_out);
        model = fit_chances(model, &results);
        let (count, after) = (results.values().sum::<u32>(), log_loss(&model, &held_out));
        println!("{count} positions: the held-out log-loss is {before:.4}, then {after:.4}");
    }
    println!("{model:?}");
    Ok(())
}

/// A score of the network's search, and the reference's centipawns. Both are White's.
type ScorePair = (i32, i32);

fn search_evals(path: &Path, limits: Limits) -> anyhow::Result<Vec<ScorePair>> {
    let read = || anyhow::Ok(Reader::new(kibitzer_files::open(path)?).collect::<Result<_, _>>()?);
    let records: Vec<Record> = read().with_context(|| format!("cannot read {}", path.display()))?;
    let bar = crate::progress_bar(records.len())?;
    let search = |record: &Record| {
        let (mut engine, mut game) = (crate::engine(), Game::new(record.start().clone()));
        let mut scores = Vec::new();
        for node in record.mainline() {
            if node.mv().is_none_or(|mv| game.play_move(mv).is_err()) {
                break;
            }
            if let Some(pgn::Eval::Centipawns(reference)) = node.comments().find_map(|it| it.eval())
                && let Some(line) = engine.analyse(&game, limits, 1).lines.first()
                && let Eval::Centipawns(_) = line.eval
            {
                scores.push((unscaled(line.eval.material_for(Color::White)), reference));
            }
        }
        bar.inc(1);
        scores
    };
    let scores = records.par_iter().flat_map_iter(search).collect();
    bar.finish_and_clear();
    Ok(scores)
}

/// The search's own score, from a lead that the calibration in use has scaled.
fn unscaled(lead: i32) -> i32 {
    (f64::from(lead) * 100.0 / f64::from(Calibration::IN_USE.nnue_percent)).round() as i32
}

/// The root mean square of the difference in winning chances, in points of a hundred.
fn scale_error(model: &Calibration, scores: &[ScorePair]) -> f64 {
    let chances = |centipawns| winning_chances(Eval::Centipawns(centipawns), Color::White);
    let errors = scores.iter().map(|&(score, reference)| {
        (chances(model.damp(model.scale_nnue(score))) - chances(reference)).powi(2)
    });
    (errors.sum::<f64>() / scores.len() as f64).sqrt()
}

fn fit_scale(model: Calibration, scores: &[ScorePair]) -> Calibration {
    // The three numbers trade against each other, so each is fitted anew for the one before it.
    let fits = (1..=8).map(|damping| {
        let best_for = |[nnue_percent]: [i32; 1]| {
            let with = |[won_cp]: [i32; 1]| Calibration { nnue_percent, won_cp, damping, ..model };
            with(minimise([model.won_cp], |it| scale_error(&with(it), scores)))
        };
        best_for(minimise([model.nnue_percent], |it| scale_error(&best_for(it), scores)))
    });
    fits.min_by(|a, b| scale_error(a, scores).total_cmp(&scale_error(b, scores))).unwrap_or(model)
}

/// How many positions had each reported score, material and result in half-points, for White.
type Results = BTreeMap<(i32, u32, u8), u32>;

fn count_results(model: &Calibration, games: &[Playout]) -> Results {
    let mut results = Results::new();
    for game in games {
        for (position, _, lead) in game.turns() {
            let centipawns = model.damp(model.scale_nnue(unscaled(lead)));
            let points = Color::ALL.iter().map(|&color| position.board().points(color)).sum();
            if Calibration::IN_USE.damp(lead).abs() <= MAX_LEAD_CP {
                *results.entry((centipawns, points, game.half_points)).or_default() += 1;
            }
        }
    }
    results
}

fn log_loss(model: &Calibration, results: &Results) -> f64 {
    let losses = results.iter().map(|(&(centipawns, points, half_points), &count)| {
        let wdl = model.wdl(centipawns, points);
        let chance = [wdl.loss, wdl.draw, wdl.win][usize::from(half_points)];
        -f64::from(count) * chance.max(LEAST_CHANCE).ln()
    });
    losses.sum::<f64>() / f64::from(results.values().sum::<u32>())
}

fn fit_chances(model: Calibration, results: &Results) -> Calibration {
    let with =
        |[a, b, c, d]: [i32; 4]| Calibration { half_won_cp: [a, b], spread_cp: [c, d], ..model };
    let ([a, b], [c, d]) = (model.half_won_cp, model.spread_cp);
    with(minimise([a, b, c, d], |it| log_loss(&with(it), results)))
}

/// A pattern search over positive whole numbers, in steps that halve down to 1. It steps along
/// diagonals too, as the numbers trade against each other.
fn minimise<const N: usize>(mut best: [i32; N], loss: impl Fn([i32; N]) -> f64) -> [i32; N] {
    let mut least = loss(best);
    for step in [32, 16, 8, 4, 2, 1] {
        let mut has_improved = true;
        while std::mem::take(&mut has_improved) {
            for direction in 0..3_i32.pow(N as u32) {
                let sign = |at: usize| direction / 3_i32.pow(at as u32) % 3 - 1;
                let tried = std::array::from_fn(|at| (best[at] + step * sign(at)).clamp(1, 2000));
                let found = loss(tried);
                if found < least {
                    (best, least, has_improved) = (tried, found, true);
                }
            }
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;

    const TRUTH: Calibration = Calibration {
        nnue_percent: 120,
        won_cp: 300,
        damping: 2,
        half_won_cp: [260, 90],
        spread_cp: [55, 140],
    };

    #[test]
    fn the_scale_that_made_the_scores_is_found() {
        let scores = (-900..900).step_by(7).map(|it| (it, TRUTH.damp(TRUTH.scale_nnue(it))));
        let found = fit_scale(Calibration::IN_USE, &Vec::from_iter(scores));
        assert_eq!((found.nnue_percent, found.damping), (120, 2), "{found:?}");
        assert!(found.won_cp.abs_diff(300) <= 3, "{found:?}");
    }

    #[test]
    fn the_chances_that_made_the_results_are_found() {
        let mut results = Results::new();
        for (centipawns, points) in (-20..=20).flat_map(|it| [10, 40, 70].map(|n| (25 * it, n))) {
            let wdl = TRUTH.wdl(centipawns, points);
            for (half_points, chance) in (0..).zip([wdl.loss, wdl.draw, wdl.win]) {
                results.insert((centipawns, points, half_points), (chance * 1e6) as u32);
            }
        }
        let found = fit_chances(Calibration::IN_USE, &results);
        let [found, truth] = [found, TRUTH].map(|it| [it.half_won_cp, it.spread_cp].concat());
        assert!(found.iter().zip(truth).all(|(found, it)| found.abs_diff(it) <= 3), "{found:?}");
    }
}

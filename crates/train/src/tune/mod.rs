//! Fitting the weights so that the static evaluation predicts results and deeper scores.

mod model;
mod sample;
mod source;

use std::fs;
use std::path::PathBuf;

use anyhow::ensure;
use kibitzer_engine::Term;
use kibitzer_engine::tuning::{self, Weight};
use kibitzer_files::{Destination, Kind};
use rayon::prelude::*;

use self::model::{Pair, add_gradient, evaluate, expected_result};
use self::sample::{Sample, quiet_samples};
use crate::playout::read_games;

const WEIGHTS_FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../engine/src/hce/weights.rs");

/// One game in this many is kept aside, to show that the fit holds beyond its data.
const HELD_OUT_EVERY: u64 = 10;
const BATCH: usize = 16_384;
/// Adam's first step, in centipawns; it shrinks to nothing. Units of danger take larger ones.
const FIRST_STEP: f32 = 0.8;
const DANGER_UNITS_PER_CENTIPAWN: f32 = 2.0;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Files of self-play games
    #[arg(required = true)]
    games: Vec<PathBuf>,
    #[arg(long, default_value_t = 30)]
    epochs: usize,
    /// How much a label owes to the game's result, and not to the search's score
    #[arg(long, default_value_t = 0.4, value_parser = crate::fraction)]
    result_share: f32,
    /// The pull of a weight towards its compiled value, so that rare ones do not follow noise
    #[arg(long, default_value_t = 0.5, value_parser = crate::fraction)]
    inertia: f32,
    /// Report the errors, and leave the source alone
    #[arg(long)]
    dry_run: bool,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let compiled = tuning::weights();
    let (held_out, training): (Vec<_>, Vec<_>) =
        read_games(&args.games)?.into_iter().partition(|game| game.seed % HELD_OUT_EVERY == 0);
    let [held_out, mut training] = [held_out, training].map(|games| {
        games.par_iter().flat_map_iter(|game| quiet_samples(game, &compiled)).collect::<Vec<_>>()
    });
    ensure!(training.len() >= BATCH, "tuning takes at least {BATCH} quiet positions");
    println!("{} positions, and {} held out", training.len(), held_out.len());

    let mut fit = Fit::new(args, &compiled);
    println!("before: error {:.6}, held out {:.6}", fit.error(&training), fit.error(&held_out));
    let (bar, mut rng) = (crate::progress_bar(args.epochs)?, fastrand::Rng::with_seed(0));
    for epoch in bar.wrap_iter(0..args.epochs) {
        rng.shuffle(&mut training);
        let step = FIRST_STEP * (1.0 - epoch as f32 / args.epochs as f32).powi(2);
        for batch in training.chunks_exact(BATCH) {
            fit.descend(batch, step, training.len());
        }
    }
    bar.finish_and_clear();
    println!("after:  error {:.6}, held out {:.6}", fit.error(&training), fit.error(&held_out));

    if !args.dry_run {
        let values: Vec<_> =
            fit.weights.iter().map(|it| it.map(|half| half.round() as i32)).collect();
        let tuned = source::rewrite(&fs::read_to_string(WEIGHTS_FILE)?, &values)?;
        let kind = Kind::new("Rust", |head| head.starts_with(b"//!"));
        Destination::check(WEIGHTS_FILE.as_ref(), kind, &[])?.write(tuned)?;
    }
    Ok(())
}

struct Fit<'a> {
    args: &'a Args,
    compiled: &'a [Weight],
    weights: Vec<Pair>,
    /// Adam's running means of the gradient and of its square.
    moments: Vec<[(f32, f32); 2]>,
}

impl<'a> Fit<'a> {
    fn new(args: &'a Args, compiled: &'a [Weight]) -> Self {
        let weights = compiled.iter().map(|weight| weight.value.map(|half| half as f32)).collect();
        Self { args, compiled, weights, moments: vec![[(0.0, 0.0); 2]; compiled.len()] }
    }

    fn label(&self, sample: &Sample) -> f32 {
        let share = self.args.result_share;
        share * sample.result + (1.0 - share) * expected_result(sample.score)
    }

    /// The mean squared error.
    fn error(&self, samples: &[Sample]) -> f64 {
        let errors = samples.par_iter().map(|sample| {
            let predicted = expected_result(evaluate(&self.weights, sample).centipawns);
            f64::from(predicted - self.label(sample)).powi(2)
        });
        errors.sum::<f64>() / samples.len() as f64
    }

    /// Summed in a fixed order, so that any number of threads gives the same weights.
    fn gradient(&self, batch: &[Sample]) -> Vec<Pair> {
        let parts = batch.par_chunks(BATCH / 16).map(|part| {
            let mut gradient = vec![[0.0; 2]; self.weights.len()];
            for sample in part {
                let evaluation = evaluate(&self.weights, sample);
                let predicted = expected_result(evaluation.centipawns);
                let factor = (predicted - self.label(sample)) * predicted * (1.0 - predicted);
                add_gradient(&mut gradient, sample, &evaluation, factor);
            }
            gradient
        });
        let parts: Vec<_> = parts.collect();
        let sum = |at: usize| [0, 1].map(|half| parts.iter().map(|part| part[at][half]).sum());
        (0..self.weights.len()).map(sum).collect()
    }

    fn descend(&mut self, batch: &[Sample], step: f32, all_samples: usize) {
        let inertia = self.args.inertia * batch.len() as f32 / all_samples as f32;
        for (at, slopes) in self.gradient(batch).into_iter().enumerate() {
            let Weight { value, term, is_danger } = self.compiled[at];
            let unit = if is_danger { DANGER_UNITS_PER_CENTIPAWN } else { 1.0 };
            let pull = if term == Term::Material { 0.0 } else { inertia / (unit * unit) };
            for half in 0..2 {
                let (weight, (mean, square)) =
                    (&mut self.weights[at][half], &mut self.moments[at][half]);
                let slope = slopes[half] + pull * (*weight - value[half] as f32);
                *mean += 0.1 * (slope - *mean);
                *square += 0.01 * (slope * slope - *square);
                *weight -= step * unit * *mean / (square.sqrt() + 1e-8);
            }
        }
    }
}

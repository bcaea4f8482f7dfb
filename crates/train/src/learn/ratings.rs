//! Fitting the estimate of an exercise's rating to the ratings that players gave puzzles.

use std::path::PathBuf;

use anyhow::{Context, ensure};
use indicatif::ProgressBar;
use kibitzer_learn::{Exercise, RATING_FEATURES, Tutor, import};
use rayon::prelude::*;

use super::linear::{dot, fit};

const STIFFNESS: f64 = 3.0;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Lichess's puzzle CSV, compressed or not
    file: PathBuf,
    /// How many of its puzzles to draw
    #[arg(long, default_value_t = 4000)]
    count: usize,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let file = kibitzer_files::open(&args.file)
        .with_context(|| format!("cannot read {}", args.file.display()))?;
    let rated = import(file).filter_map(Result::ok).filter(|it| it.rating > 0);
    let puzzles = fastrand::Rng::with_seed(1).choose_multiple(rated, args.count);
    ensure!(puzzles.len() > RATING_FEATURES, "there are too few rated puzzles");
    let progress: ProgressBar = crate::progress_bar(puzzles.len())?;
    let observe = |tutor: &mut Tutor, puzzle: &Exercise| {
        progress.inc(1);
        Ok((tutor.rating_features(puzzle)?, f64::from(puzzle.rating), 1.0))
    };
    let all = puzzles.par_iter().map_init(|| Tutor::new(crate::engine()), observe);
    let all = all.collect::<anyhow::Result<Vec<_>>>()?;
    progress.finish_and_clear();

    let weights = fit(all.iter().copied(), [0.0; RATING_FEATURES], [STIFFNESS; RATING_FEATURES]);
    let squares = all.iter().map(|(terms, rating, _)| (dot(terms, &weights) - rating).powi(2));
    let error = (squares.sum::<f64>() / all.len() as f64).sqrt();
    println!("# Written by `kibitzer-train learn ratings`: a weight for each feature.");
    println!("# On its {} puzzles, the root of the mean squared error is {error:.0}.", all.len());
    weights.iter().for_each(|weight| println!("{weight:.2}"));
    Ok(())
}

//! Fitting the search's margins by SPSA: two engines with every margin moved opposite ways play
//! a pair of games, and the margins move a little towards the winner's.

use std::sync::Mutex;

use fastrand::Rng;
use kibitzer_engine::Limits;
use kibitzer_engine::tuning::margins::{self, PARAMETERS};
use rayon::prelude::*;

use crate::selfplay;

/// The margins so far are printed after this many pairs, so that a stopped run is not lost.
const REPORTED_PAIRS: u64 = 500;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Each opening is played with both colours
    #[arg(long)]
    pairs: u64,
    /// Exactly this many positions are searched for each move
    #[arg(long, default_value_t = 3000)]
    nodes: u64,
    /// The part of its step that a margin moves for each game that is won
    #[arg(long, default_value_t = 0.01, value_parser = crate::fraction)]
    rate: f32,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let bar = crate::progress_bar(args.pairs as usize)?;
    let limits = Limits::default().nodes(args.nodes);
    let play_pair = |seed, sides: [Vec<i32>; 2]| {
        let points = |white: usize| {
            let mut engines = [white, 1 - white].map(|side| {
                let mut engine = crate::engine();
                margins::set(&mut engine, &sides[side]);
                engine
            });
            anyhow::Ok(f32::from(selfplay::play(seed, &[], limits, &mut engines)?.half_points))
        };
        bar.inc(1);
        Ok(points(0)? - points(1)?)
    };
    let mut values = Vec::from_iter(PARAMETERS.iter().map(|parameter| parameter.value as f32));
    for first in (0..args.pairs).step_by(REPORTED_PAIRS as usize) {
        let seeds = first..args.pairs.min(first + REPORTED_PAIRS);
        values = spsa(values, seeds.clone(), args.rate, play_pair)?;
        let named = PARAMETERS
            .iter()
            .zip(&values)
            .map(|(parameter, it)| format!("{} {it:.1}", parameter.name));
        bar.suspend(|| println!("{} pairs: {}", seeds.end, Vec::from_iter(named).join(", ")));
    }
    bar.finish_and_clear();
    Ok(())
}

/// `play_pair` gives the first side's wins less its losses.
fn spsa(
    values: Vec<f32>,
    seeds: std::ops::Range<u64>,
    rate: f32,
    play_pair: impl Fn(u64, [Vec<i32>; 2]) -> anyhow::Result<f32> + Sync,
) -> anyhow::Result<Vec<f32>> {
    let values = Mutex::new(values);
    let lock = || values.lock().expect("sums do not panic");
    seeds.par_bridge().try_for_each(|seed| {
        let mut rng = Rng::with_seed(!seed);
        let perturbations = PARAMETERS
            .iter()
            .map(|parameter| if rng.bool() { parameter.step } else { -parameter.step });
        let (perturbations, middle) = (Vec::from_iter(perturbations), lock().clone());
        let side = |sign: i32| {
            let perturbed = middle.iter().zip(&perturbations);
            perturbed
                .map(|(value, perturbation)| (value.round() as i32 + sign * perturbation).max(1))
                .collect()
        };
        let lead = play_pair(seed, [side(1), side(-1)])?;
        for (value, &perturbation) in lock().iter_mut().zip(&perturbations) {
            *value = (*value + rate * lead * perturbation as f32).max(1.0);
        }
        anyhow::Ok(())
    })?;
    Ok(values.into_inner()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_margins_converge_on_those_that_win() {
        let best =
            Vec::from_iter(PARAMETERS.iter().map(|parameter| parameter.value + 2 * parameter.step));
        let error = |values: &[i32]| {
            let each = values.iter().zip(&best).zip(PARAMETERS);
            each.map(|((it, best), parameter)| ((it - best) as f32 / parameter.step as f32).powi(2))
                .sum::<f32>()
        };
        let play_pair =
            |_, [ours, theirs]: [Vec<i32>; 2]| Ok((error(&theirs) - error(&ours)).signum());
        let start = PARAMETERS.iter().map(|parameter| parameter.value as f32).collect();
        let found = spsa(start, 0..3000, 0.01, play_pair).unwrap();
        assert!(
            error(&Vec::from_iter(found.iter().map(|it| it.round() as i32))) < 1.0,
            "{found:?}"
        );
    }
}

//! Fitting the search's margins by SPSA: two engines with every margin nudged opposite ways play
//! a pair of games, and the margins move a little towards the winner's.

use std::sync::Mutex;

use fastrand::Rng;
use kibitzer_engine::tuning::margins::{self, KNOBS};
use kibitzer_engine::{Engine, Limits};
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
    let duel = |seed, sides: [Vec<i32>; 2]| {
        let points = |white: usize| {
            let mut engines = [white, 1 - white].map(|side| {
                let mut engine = Engine::new(|| 0);
                margins::set(&mut engine, &sides[side]);
                engine
            });
            anyhow::Ok(f32::from(selfplay::play(seed, &[], limits, &mut engines)?.half_points))
        };
        bar.inc(1);
        Ok(points(0)? - points(1)?)
    };
    let mut values = Vec::from_iter(KNOBS.iter().map(|knob| knob.value as f32));
    for first in (0..args.pairs).step_by(REPORTED_PAIRS as usize) {
        let seeds = first..args.pairs.min(first + REPORTED_PAIRS);
        values = climb(values, seeds.clone(), args.rate, duel)?;
        let named = KNOBS.iter().zip(&values).map(|(knob, it)| format!("{} {it:.1}", knob.name));
        bar.suspend(|| println!("{} pairs: {}", seeds.end, Vec::from_iter(named).join(", ")));
    }
    bar.finish_and_clear();
    Ok(())
}

/// `duel` gives the first side's wins less its losses.
fn climb(
    values: Vec<f32>,
    seeds: std::ops::Range<u64>,
    rate: f32,
    duel: impl Fn(u64, [Vec<i32>; 2]) -> anyhow::Result<f32> + Sync,
) -> anyhow::Result<Vec<f32>> {
    let values = Mutex::new(values);
    let lock = || values.lock().expect("sums do not panic");
    seeds.par_bridge().try_for_each(|seed| {
        let mut rng = Rng::with_seed(!seed);
        let nudges = KNOBS.iter().map(|knob| if rng.bool() { knob.step } else { -knob.step });
        let (nudges, middle) = (Vec::from_iter(nudges), lock().clone());
        let side = |sign: i32| {
            let nudged = middle.iter().zip(&nudges);
            nudged.map(|(value, nudge)| (value.round() as i32 + sign * nudge).max(1)).collect()
        };
        let lead = duel(seed, [side(1), side(-1)])?;
        for (value, &nudge) in lock().iter_mut().zip(&nudges) {
            *value = (*value + rate * lead * nudge as f32).max(1.0);
        }
        anyhow::Ok(())
    })?;
    Ok(values.into_inner()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_margins_climb_to_those_that_win() {
        let best = Vec::from_iter(KNOBS.iter().map(|knob| knob.value + 2 * knob.step));
        let error = |values: &[i32]| {
            let each = values.iter().zip(&best).zip(KNOBS);
            each.map(|((it, best), knob)| ((it - best) as f32 / knob.step as f32).powi(2))
                .sum::<f32>()
        };
        let duel = |_, [ours, theirs]: [Vec<i32>; 2]| Ok((error(&theirs) - error(&ours)).signum());
        let start = KNOBS.iter().map(|knob| knob.value as f32).collect();
        let found = climb(start, 0..3000, 0.01, duel).unwrap();
        assert!(
            error(&Vec::from_iter(found.iter().map(|it| it.round() as i32))) < 1.0,
            "{found:?}"
        );
    }
}

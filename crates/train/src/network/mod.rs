//! Training the network on self-play games. `docs/engine.md` has the recipe.

mod example;
mod model;
mod optimiser;
mod quantise;
mod rounding;
mod sensitivity;
mod whitening;

use std::fs;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, ensure};
use fastrand::Rng;
use kibitzer_engine::tuning::nnue::TILE;
use kibitzer_files::{Destination, Kind};
use rayon::prelude::*;

use self::example::{Example, Labelling, expected_points};
use self::model::Weights;
use self::optimiser::Optimiser;
use crate::playout::{Playout, read_games};

const NETWORK: Kind = Kind::new("a network", |head| head.starts_with(b"kbtznn"));
/// One game in this many is kept aside, to show that the fit holds beyond its data.
const HELD_OUT_EVERY: u64 = 50;
const MOST_NEURONS: usize = 2048;
/// The neurons and king buckets of a network of random weights.
const USUAL_SHAPE: (usize, u8) = (256, 1);
const BATCH: usize = 4096;
/// The positions that show which weights can make up for each other's rounding.
const ROUNDING_SAMPLE: usize = 40_000;
/// The scale is matched to the hand-crafted evaluation's where a game is still open.
const OPEN_CENTIPAWNS: i16 = 600;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Files of self-play games
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// Where the network is written, after each epoch
    #[arg(long)]
    out: PathBuf,
    /// A network to go on from, such as the one in use or a stopped run's [default: random weights]
    #[arg(long)]
    from: Option<PathBuf>,
    /// The neurons of each side [default: as in the network to go on from, or 256]
    #[arg(long, value_parser = neurons)]
    neurons: Option<usize>,
    /// The sets of input weights, of which the king's square picks one [default: likewise, or 1]
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=4))]
    king_buckets: Option<u8>,
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u64).range(1..))]
    epochs: u64,
    /// Learn the hand-crafted evaluation, on new positions near the games' in each epoch
    #[arg(long)]
    pretrain: bool,
    #[command(flatten)]
    labelling: Labelling,
    /// Where the best move wins material, how far the label goes from the earlier network's value to the search's
    #[arg(long, default_value_t = 0.0, value_parser = crate::fraction, requires = "from")]
    capture_share: f32,
    /// Adam's first step, which shrinks to nothing
    #[arg(long, default_value_t = 0.002, value_parser = crate::fraction)]
    rate: f32,
    /// The pull of the pieces' weights towards zero
    #[arg(long, default_value_t = 0.01, value_parser = crate::fraction)]
    decay: f32,
    /// Store each input weight as a multiple of this, which makes the file compress better
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=16))]
    step: u8,
}

fn neurons(text: &str) -> Result<usize, String> {
    let fits = |count: &usize| (1..=MOST_NEURONS).contains(count) && count.is_multiple_of(TILE);
    let count = text.parse().ok().filter(fits);
    count.ok_or_else(|| format!("expected a multiple of {TILE}, up to {MOST_NEURONS}"))
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let out = Destination::check(&args.out, NETWORK, &[])?;
    let mut rng = Rng::with_seed(0);
    let mut weights = args.first_weights(&mut rng)?;
    let (held_out, games): (Vec<_>, Vec<_>) =
        read_games(&args.games)?.into_iter().partition(|game| game.seed % HELD_OUT_EVERY == 0);
    let (mut held_out, mut examples) = (args.examples(&held_out, 0), args.examples(&games, 0));
    held_out.retain(|it| it.is_quiet);
    args.relabel_captures(&mut examples, &weights);
    ensure!(!held_out.is_empty() && !examples.is_empty(), "there are too few games");
    println!("{} positions, and {} held out", examples.len(), held_out.len());

    // From random weights, whitened steps learn the games by heart.
    let mut optimiser = Optimiser::new(&weights, args.from.is_some());
    for epoch in 0..args.epochs {
        let began = Instant::now();
        if args.pretrain && epoch > 0 {
            examples = args.examples(&games, epoch);
        }
        rng.shuffle(&mut examples);
        let bar = crate::progress_bar(examples.len())?;
        for batch in examples.chunks(BATCH) {
            let done =
                (epoch as f32 + bar.position() as f32 / examples.len() as f32) / args.epochs as f32;
            optimiser.step(&mut weights, batch, [args.rate * (1.0 - done), args.decay]);
            bar.inc(batch.len() as u64);
        }
        bar.finish_and_clear();

        let centipawns = scale(&weights, &held_out);
        let file = weights.quantised(
            centipawns,
            args.step,
            &examples[..ROUNDING_SAMPLE.min(examples.len())],
        );
        let written = Weights::from_quantised(&file)?;
        let seen = &examples[..held_out.len().min(examples.len())];
        let [seen, unseen] =
            [seen, &held_out].map(|examples| loss(&written, examples, Example::label));
        let results = loss(&written, &held_out, |it| f32::from(it.half_points) / 2.0);
        let unrounded = loss(&weights, &held_out, Example::label);
        let seconds = began.elapsed().as_secs_f64();
        println!(
            "epoch {}: loss {seen:.6}, held out {unseen:.6} ({unrounded:.6} unrounded), on results {results:.6}, {centipawns:.0} cp a logit, {seconds:.1} s",
            epoch + 1
        );
        out.write(file)?;
    }
    Ok(())
}

impl Args {
    fn first_weights(&self, rng: &mut Rng) -> anyhow::Result<Weights> {
        let mut random = |(neurons, king_buckets)| {
            let king_buckets = self.king_buckets.unwrap_or(king_buckets);
            Weights::random(self.neurons.unwrap_or(neurons), king_buckets, rng)
        };
        let Some(path) = &self.from else { return Ok(random(USUAL_SHAPE)) };
        let mut read = || {
            let earlier = Weights::from_quantised(&fs::read(path)?)?;
            let mut weights = random(earlier.shape());
            weights.grow_from(&earlier)?;
            anyhow::Ok(weights)
        };
        read().with_context(|| format!("cannot go on from {}", path.display()))
    }

    /// The search evaluates many positions with a capture to come, and then plays the capture itself.
    /// A network that has learned the whole gain stands pat on it, and is far weaker.
    fn relabel_captures(&self, examples: &mut Vec<Example>, earlier: &Weights) {
        if self.from.is_none() {
            return examples.retain(|it| it.is_quiet);
        }
        let captures = examples.par_iter_mut().filter(|it| !it.is_quiet);
        captures.for_each(|it| it.anchor(earlier.logit(it), self.capture_share));
    }

    fn examples(&self, games: &[Playout], epoch: u64) -> Vec<Example> {
        let games = games.par_iter();
        if !self.pretrain {
            return games.flat_map_iter(|game| example::searched(game, self.labelling)).collect();
        }
        let off_game = |game: &Playout| {
            Vec::from_iter(example::off_game(game, &mut Rng::with_seed(game.seed ^ epoch << 48)))
        };
        games.flat_map_iter(off_game).collect()
    }
}

/// The mean squared error, in points.
fn loss(weights: &Weights, examples: &[Example], truth: fn(&Example) -> f32) -> f64 {
    let error = |it: &Example| expected_points(weights.logit(it)) - truth(it);
    examples.par_iter().map(|it| f64::from(error(it)).powi(2)).sum::<f64>() / examples.len() as f64
}

/// What a logit is worth if, where the hand-crafted evaluation sees some lead, the network is to see
/// the same on average. Without that anchor, centipawns would drift from one network to the next.
fn scale(weights: &Weights, examples: &[Example]) -> f32 {
    let open = examples.iter().filter(|it| it.centipawns.abs() < OPEN_CENTIPAWNS);
    let pairs = open.map(|it| (f64::from(it.centipawns), f64::from(weights.logit(it))));
    let (squares, products) =
        pairs.fold((0.0, 0.0), |sums, (cp, logit)| (sums.0 + cp * cp, sums.1 + cp * logit));
    (squares / products) as f32
}

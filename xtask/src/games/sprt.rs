//! A sequential probability ratio test, on pairs of games.

use std::fmt;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, ensure};
use kibitzer_matchplay::elo::{expected_score, lead_of};
use kibitzer_matchplay::uci::Setting;
use kibitzer_rules::Color;

use super::player::{Entrant, Pace};
use super::{Archive, Match, Venue, half_points};

/// For errors of both kinds at 5%: ln(0.95 / 0.05).
const DECISIVE_RATIO: f64 = 2.944;
/// The spread of fewer pairs says too little.
const FEWEST_PAIRS: u32 = 20;
const REPORT_EVERY_PAIRS: u32 = 25;

#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  cargo xtask sprt ./new ./old --book openings.epd")]
pub struct Args {
    /// The engine on trial, such as one from `make EXE=new`
    new: PathBuf,
    /// The engine to beat
    old: PathBuf,
    #[command(flatten)]
    venue: Venue,
    /// Seconds on each clock, and added after each move
    #[arg(long, default_value = "2+0.02", value_parser = clock)]
    tc: Pace,
    /// Search this many positions for each move, without a clock. A busy machine changes nothing
    #[arg(long, conflicts_with = "tc")]
    nodes: Option<u64>,
    /// The gain in Elo under which the new engine fails
    #[arg(long, default_value_t = 0.0, allow_negative_numbers = true)]
    elo0: f64,
    /// The gain in Elo from which it passes
    #[arg(long, default_value_t = 10.0, allow_negative_numbers = true)]
    elo1: f64,
    /// Give up, undecided, after this many games
    #[arg(long, default_value_t = 40_000)]
    games: usize,
    /// For the new engine alone
    #[arg(long, value_name = "NAME=VALUE", value_parser = setting)]
    option: Vec<Setting>,
    /// Add the games to this file
    #[arg(long, value_name = "FILE")]
    pgn: Option<PathBuf>,
}

fn clock(text: &str) -> anyhow::Result<Pace> {
    let (base, increment) = text.split_once('+').context("write it like 2+0.02")?;
    let seconds = |text: &str| anyhow::Ok(Duration::try_from_secs_f64(text.parse()?)?);
    Ok(Pace::Clock { base: seconds(base)?, increment: seconds(increment)? })
}

fn setting(text: &str) -> anyhow::Result<Setting> {
    let (name, value) = text.split_once('=').context("write it like Threads=2")?;
    Ok((name.into(), value.into()))
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    ensure!(args.elo0 < args.elo1, "--elo0 must be below --elo1");
    let pace = args.nodes.map_or(args.tc.clone(), |nodes| Pace::Fixed(format!("nodes {nodes}")));
    let new =
        Entrant { options: args.option.clone(), ..Entrant::new("new", &args.new, pace.clone()) };
    let old = Entrant::new("old", &args.old, pace);
    let mut archive = args.pgn.as_deref().map(Archive::open).transpose()?;
    let (mut tally, mut forfeits) = (Tally::default(), 0);
    let ratio = |tally: &Tally| tally.log_likelihood_ratio(args.elo0, args.elo1);

    let meeting = Match { entrants: [new, old], is_adjudicated: true };
    args.venue.play(&meeting, 0..args.games / 2, |pair| {
        archive.as_mut().map(|archive| archive.add(&pair)).transpose()?;
        forfeits += pair.iter().filter(|it| it.tag("Termination") == Some("time forfeit")).count();
        tally.0[half_points(&pair[0], Color::White) + half_points(&pair[1], Color::Black)] += 1;
        if tally.pairs() % REPORT_EVERY_PAIRS == 0 {
            eprintln!("{tally}, LLR {:.2} of ±{DECISIVE_RATIO:.2}", ratio(&tally));
        }
        let is_decided = ratio(&tally).abs() >= DECISIVE_RATIO;
        Ok(if is_decided { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    })?;

    let test = format!("SPRT [{}, {}]", args.elo0, args.elo1);
    let result = format!("{tally}, {forfeits} lost on time");
    ensure!(ratio(&tally) > -DECISIVE_RATIO, "{test}: failed, {result}");
    ensure!(ratio(&tally) >= DECISIVE_RATIO, "{test}: undecided, {result}");
    println!("{test}: passed, {result}");
    Ok(())
}

/// How many pairs gave the new engine 0, ½, 1, 1½ and 2 points.
#[derive(Default)]
struct Tally([u32; 5]);

impl Tally {
    fn pairs(&self) -> u32 {
        self.0.iter().sum()
    }

    /// The mean score, and the variance of that mean. A quarter of a pair is added to each
    /// outcome, or a clean sweep would have no spread.
    fn score(&self) -> (f64, f64) {
        let counts = self.0.map(|count| f64::from(count) + 0.25);
        let pairs: f64 = counts.iter().sum();
        let moment = |power| {
            let terms = (0..).zip(counts).map(|(at, n)| n * (f64::from(at) / 4.0).powi(power));
            terms.sum::<f64>() / pairs
        };
        (moment(1), (moment(2) - moment(1).powi(2)) / pairs)
    }

    /// By the normal approximation.
    fn log_likelihood_ratio(&self, elo0: f64, elo1: f64) -> f64 {
        let ((mean, variance), [low, high]) = (self.score(), [elo0, elo1].map(expected_score));
        let ratio = (high - low) * (2.0 * mean - low - high) / (2.0 * variance);
        if self.pairs() < FEWEST_PAIRS { 0.0 } else { ratio }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mean, variance) = self.score();
        let [low, high] = [-1.96, 1.96].map(|sigmas| lead_of(mean + sigmas * variance.sqrt()));
        write!(f, "{} games, {:+.0} Elo [{low:+.0}, {high:+.0}]", 2 * self.pairs(), lead_of(mean))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many of 200 simulated tests of [0, 20] pass, when the true gain is `elo`.
    fn passes(elo: f64) -> usize {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut trial = || {
            let mut tally = Tally::default();
            while tally.log_likelihood_ratio(0.0, 20.0).abs() < DECISIVE_RATIO {
                tally.0[(0..4).filter(|_| rng.u32(..10_000) < chance(elo)).count()] += 1;
            }
            tally.log_likelihood_ratio(0.0, 20.0) > 0.0
        };
        (0..200).filter(|_| trial()).count()
    }

    fn chance(elo: f64) -> u32 {
        (expected_score(elo) * 10_000.0) as u32
    }

    #[test]
    fn each_kind_of_error_is_near_one_in_twenty() {
        assert!((2..=20).contains(&passes(0.0)));
        assert!((180..=198).contains(&passes(20.0)));
    }
}

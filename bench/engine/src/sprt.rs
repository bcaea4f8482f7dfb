//! A sequential probability ratio test, on pairs of games.

use std::ops::ControlFlow;

use anyhow::ensure;
use kibitzer_arena::elo::{Fit, expected_score};

use crate::args::SprtArgs;
use crate::matches::{Entrant, Match, PgnFile, half_points, series};

/// For errors of both kinds at 5%: ln(0.95 / 0.05).
const DECISIVE_RATIO: f64 = 2.944;
/// The spread of fewer pairs says too little.
const FEWEST_PAIRS: u32 = 20;
const REPORT_EVERY_PAIRS: u32 = 25;

pub fn run(args: &SprtArgs) -> anyhow::Result<()> {
    ensure!(args.elo0 < args.elo1, "--elo0 must be below --elo1");
    ensure!(args.games >= 2, "--games must be at least 2");
    let go = args.nodes.map(|nodes| format!("nodes {nodes}"));
    let entrants = [
        Entrant::engine("new", &args.new, &args.option, go.clone())?,
        Entrant::engine("old", &args.old, &[], go)?,
    ];
    let mut file =
        args.pgn.as_deref().map(|pgn| PgnFile::open(pgn, &args.matches.book)).transpose()?;
    let (mut tally, mut scores, mut forfeits) = (Tally::default(), Vec::new(), 0);
    let ratio = |tally: &Tally| tally.log_likelihood_ratio(args.elo0, args.elo1);

    let clock = args.nodes.is_none().then_some(args.tc);
    Match { args: &args.matches, entrants, clock, pairs: args.games / 2, seed: 0 }.play(
        |pair| {
            file.as_mut().map(|file| file.add(&pair)).transpose()?;
            forfeits +=
                pair.iter().filter(|it| it.tag("Termination") == Some("time forfeit")).count();
            let [first, second] = pair.map(|game| half_points(&game, "new"));
            scores.extend([first, second]);
            tally.0[first + second] += 1;
            if tally.pairs() % REPORT_EVERY_PAIRS == 0 {
                eprintln!("{}, LLR {:.2} of ±{DECISIVE_RATIO:.2}", gain(&scores), ratio(&tally));
            }
            let is_decided = ratio(&tally).abs() >= DECISIVE_RATIO;
            Ok(if is_decided { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        },
    )?;

    let test = format!("SPRT [{}, {}]", args.elo0, args.elo1);
    let result = format!("{}, {forfeits} lost on time", gain(&scores));
    ensure!(ratio(&tally) > -DECISIVE_RATIO, "{test}: failed, {result}");
    ensure!(ratio(&tally) >= DECISIVE_RATIO, "{test}: undecided, {result}");
    println!("{test}: passed, {result}");
    Ok(())
}

/// The new engine's gain with its 95% interval, from its half-points in each game.
fn gain(scores: &[usize]) -> String {
    let fit = Fit::new(&[None, Some(0.0)], &[series([0, 1], scores)]);
    let (elo, margin) = (fit.rating(0), fit.margin(0));
    let [low, elo, high] = [elo - margin, elo, elo + margin].map(|it| it.round() as i32);
    format!("{} games, {elo:+} Elo [{low:+}, {high:+}]", scores.len())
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
    fn three_games_in_four_are_191_points() {
        assert_eq!(gain(&[2, 2, 2, 0].repeat(250)), "1000 games, +191 Elo [+166, +215]");
    }

    #[test]
    fn each_kind_of_error_is_near_one_in_twenty() {
        assert!((2..=20).contains(&passes(0.0)));
        assert!((180..=198).contains(&passes(20.0)));
    }
}

//! The difference between two players from pairs of games, and the sequential test of it.
//!
//! The two games of a pair share an opening, so they are not independent. Counting a pair's points
//! as one result takes the opening's bias out of the interval.

use std::collections::HashMap;
use std::fmt;

use kibitzer_locales::{REPORTS, message, number};
use serde::{Deserialize, Serialize};

use super::elo::{ELO_PER_LOGIT, NORMAL_95, expected_score, wilson};
use crate::json::word;

/// The spread of fewer pairs says too little.
const FEWEST_PAIRS: u32 = 20;
/// A test gives up once it has played this many times the pairs that are new.
const MOST_COPIES: f64 = 3.0;
/// Added to each outcome for the spread, or a clean sweep would have none.
const ADDED_PAIRS: f64 = 0.25;

#[derive(Debug, Default)]
pub struct Pentanomial {
    /// How many pairs gave the first player 0, ½, 1, 1½ and 2 points.
    counts: [u32; 5],
    /// By the courses of the two games.
    copies: HashMap<[u64; 2], u32>,
    squared_copies: f64,
}

impl Pentanomial {
    pub fn add(&mut self, courses: [u64; 2], half_points: usize) {
        self.counts[half_points] += 1;
        let copies = self.copies.entry(courses).or_default();
        self.squared_copies += f64::from(2 * *copies + 1);
        *copies += 1;
    }

    pub fn pairs(&self) -> u32 {
        self.counts.iter().sum()
    }

    /// Kish's effective number: copies keep their share of the score, and are no new evidence.
    fn new_pairs(&self) -> f64 {
        f64::from(self.pairs()).powi(2) / self.squared_copies
    }

    /// The mean score and its variance, with `added` more pairs of each outcome.
    fn score(&self, added: f64) -> (f64, f64) {
        let weight = self.new_pairs() / f64::from(self.pairs());
        let counts = self.counts.map(|count| f64::from(count) * weight + added);
        let pairs: f64 = counts.iter().sum();
        let moment = |power| {
            let terms = (0..).zip(counts).map(|(at, n)| n * (f64::from(at) / 4.0).powi(power));
            terms.sum::<f64>() / pairs
        };
        (moment(1), (moment(2) - moment(1).powi(2)) / pairs)
    }

    /// The first player's lead, between the ends of its 95% interval.
    fn elo(&self) -> [f64; 3] {
        let (smoothed, variance) = self.score(ADDED_PAIRS);
        // Student's t, to its first term, as the spread of a few pairs is itself in doubt.
        let width = NORMAL_95 + (NORMAL_95.powi(3) + NORMAL_95) / (4.0 * self.new_pairs());
        // So many tosses of a coin would spread as the pairs do.
        let tosses = smoothed * (1.0 - smoothed) / variance;
        let with_ends = |score| {
            let [low, high] = wilson(score, tosses, width);
            [low, score, high]
        };
        let (seen, finite) = (with_ends(self.score(0.0).0), with_ends(smoothed));
        let scores = match self.counts.iter().position(|&count| count == self.pairs()) {
            // A clean sweep has a bound on one side only.
            Some(0) => [finite[0], smoothed, seen[2]],
            Some(4) => [seen[0], smoothed, finite[2]],
            _ => seen,
        };
        scores.map(|score| ELO_PER_LOGIT * (score / (1.0 - score)).ln())
    }
}

/// A sequential probability ratio test: is the first player's lead `elo0`, or `elo1`?
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
#[serde(
    default,
    deny_unknown_fields,
    expecting = "true, or a table such as { elo0 = 0, elo1 = 10 }"
)]
pub struct Sprt {
    elo0: f64,
    elo1: f64,
    /// How often it may pass at `elo0`, and fail at `elo1`.
    alpha: f64,
    beta: f64,
}

impl Default for Sprt {
    fn default() -> Self {
        Self { elo0: 0.0, elo1: 10.0, alpha: 0.05, beta: 0.05 }
    }
}

impl Sprt {
    pub fn checked(self) -> Result<Self, String> {
        if !(-1000.0 <= self.elo0 && self.elo0 < self.elo1 && self.elo1 <= 1000.0) {
            Err("elo0 must be below elo1, and both from -1000 to 1000".into())
        } else if ![self.alpha, self.beta].iter().all(|rate| 0.0 < *rate && *rate < 0.5) {
            Err("alpha and beta are above 0 and below 0.5".into())
        } else {
            Ok(self)
        }
    }

    pub fn test(self, pairs: &Pentanomial) -> SprtResult {
        let Self { elo0, elo1, alpha, beta } = self;
        let (lower, upper) = ((beta / (1.0 - alpha)).ln(), ((1.0 - beta) / alpha).ln());
        let is_enough = pairs.pairs() >= FEWEST_PAIRS;
        // By the normal approximation.
        let ((mean, variance), [low, high]) =
            (pairs.score(ADDED_PAIRS), [elo0, elo1].map(expected_score));
        let llr = (high - low) * (2.0 * mean - low - high) / (2.0 * variance);
        let verdict = match llr {
            _ if !is_enough => SprtVerdict::Undecided,
            _ if llr >= upper => SprtVerdict::Passed,
            _ if llr <= lower => SprtVerdict::Failed,
            _ if f64::from(pairs.pairs()) >= MOST_COPIES * pairs.new_pairs() => {
                SprtVerdict::Repeating
            }
            _ => SprtVerdict::Undecided,
        };
        SprtResult { sprt: self, llr, lower, upper, verdict }
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct SprtResult {
    #[serde(flatten)]
    sprt: Sprt,
    llr: f64,
    lower: f64,
    upper: f64,
    verdict: SprtVerdict,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
enum SprtVerdict {
    Undecided,
    Passed,
    Failed,
    /// More games would only be copies.
    Repeating,
}

impl SprtResult {
    pub fn is_over(self) -> bool {
        self.verdict != SprtVerdict::Undecided
    }
}

/// How much stronger the first of two players is, by their pairs of games. It prints as sentences.
#[derive(Clone, Debug, Serialize)]
pub struct MatchResult {
    players: [String; 2],
    pairs: u32,
    pentanomial: [u32; 5],
    elo: f64,
    low: f64,
    high: f64,
    sprt: Option<SprtResult>,
}

impl MatchResult {
    pub(crate) fn new(
        players: [String; 2],
        counted: &Pentanomial,
        sprt: Option<Sprt>,
    ) -> Option<Self> {
        let (pairs, pentanomial) = (counted.pairs(), counted.counts);
        let [low, elo, high] = counted.elo().map(|it| (it * 10.0).round() / 10.0 + 0.0);
        let sprt = sprt.map(|sprt| sprt.test(counted));
        (pairs > 0).then_some(Self { players, pairs, pentanomial, elo, low, high, sprt })
    }

    /// How many pairs it rests on.
    pub fn pairs(&self) -> u32 {
        self.pairs
    }

    /// Whether there is a sequential test, and it has passed.
    pub fn has_passed(&self) -> bool {
        self.sprt.is_some_and(|it| it.verdict == SprtVerdict::Passed)
    }

    /// As in `250 games, +12 Elo [-3, +27], LLR 1.20 [-2.94, 2.94]`.
    pub fn in_brief(&self) -> String {
        let [low, elo, high] = [self.low, self.elo, self.high].map(|it| it.round() as i32);
        let test =
            self.sprt.map(|it| format!(", LLR {:.2} [{:.2}, {:.2}]", it.llr, it.lower, it.upper));
        format!(
            "{} games, {elo:+} Elo [{low:+}, {high:+}]{}",
            2 * self.pairs,
            test.unwrap_or_default()
        )
    }

    /// The sequential test's verdict in a sentence, if there is a test.
    pub fn verdict(&self) -> Option<String> {
        let SprtResult { sprt, verdict, .. } = self.sprt?;
        let (verdict, elo0, elo1) = (word(verdict), number(sprt.elo0), number(sprt.elo1));
        Some(message!(REPORTS, "standings-sprt", verdict, elo0, elo1))
    }
}

impl fmt::Display for MatchResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([first, second], pairs) = (self.players.each_ref().map(String::as_str), self.pairs);
        let [low, elo, high] =
            [self.low, self.elo, self.high].map(|it| format!("{:+}", it.round() as i32));
        let counts = self.pentanomial.map(|count| count.to_string()).join(", ");
        writeln!(
            f,
            "{}",
            message!(REPORTS, "standings-match", first, second, elo, low, high, pairs)
        )?;
        f.write_str(&message!(REPORTS, "standings-pairs", first, counts))?;
        let Some((test, verdict)) = self.sprt.zip(self.verdict()) else { return Ok(()) };
        let [llr, lower, upper] =
            [test.llr, test.lower, test.upper].map(|it| number(format_args!("{it:.2}")));
        write!(f, "\n{verdict} {}", message!(REPORTS, "standings-llr", llr, lower, upper))
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    /// Each game is two coin tosses, and the opening gives White `bias` Elo. Returns the mean score.
    fn add_pair(pairs: &mut Pentanomial, rng: &mut Rng, elo: f64, bias: f64) -> f64 {
        let chances = [elo + bias, elo + bias, elo - bias, elo - bias].map(expected_score);
        let half_points = chances.iter().filter(|&&chance| rng.f64() < chance).count();
        pairs.add([rng.u64(..), 0], half_points);
        chances.iter().sum::<f64>() / 4.0
    }

    #[test]
    fn three_points_in_four_are_191_elo_and_copies_add_nothing() {
        let played = |copies: u64| {
            let mut pairs = Pentanomial::default();
            (0..500 * copies).for_each(|it| pairs.add([it % 500, 0], [2, 4][it as usize % 2]));
            pairs.elo().map(f64::round)
        };
        // A pair's score has a deviation of 0.25, which over 500 pairs is 10.4 Elo.
        assert_eq!([played(1), played(7)], [[170.0, 191.0, 211.0]; 2]);
    }

    #[test]
    fn ten_losses_in_a_row_show_the_weaker_player() {
        let mut pairs = Pentanomial::default();
        (0..5).for_each(|it| pairs.add([it, 0], 0));
        let [low, elo, high] = pairs.elo();
        // At -140, the chance of that is one in forty.
        assert!(low < elo && elo < high && (-140.0..0.0).contains(&high), "{low} {elo} {high}");
    }

    #[test]
    fn the_interval_covers_the_truth_also_with_lopsided_openings() {
        for (count, elo, bias) in [(10, 0.0, 0.0), (50, 150.0, 0.0), (200, 30.0, 300.0)] {
            let mut rng = Rng::with_seed(count);
            let is_covered = |_: &_| {
                let mut pairs = Pentanomial::default();
                let score = (0..count).fold(0.0, |_, _| add_pair(&mut pairs, &mut rng, elo, bias));
                let [low, _, high] = pairs.elo().map(expected_score);
                (low..=high).contains(&score)
            };
            let covered = (0..1000).filter(is_covered).count();
            assert!((930..=985).contains(&covered), "{count} pairs: {covered}");
        }
    }

    #[test]
    fn each_kind_of_error_is_near_one_in_twenty() {
        let (sprt, mut rng) = (Sprt { elo1: 20.0, ..Sprt::default() }, Rng::with_seed(1));
        let [wrongly, rightly] = [0.0, 20.0].map(|elo| {
            let passes = |_: &_| {
                let mut pairs = Pentanomial::default();
                while !sprt.test(&pairs).is_over() {
                    add_pair(&mut pairs, &mut rng, elo, 0.0);
                }
                sprt.test(&pairs).verdict == SprtVerdict::Passed
            };
            (0..200).filter(passes).count()
        });
        assert!(
            (2..=20).contains(&wrongly) && (180..=198).contains(&rightly),
            "{wrongly} {rightly}"
        );
    }

    #[test]
    fn one_pair_played_again_and_again_decides_nothing() {
        let mut pairs = Pentanomial::default();
        (0..1000).for_each(|_| pairs.add([1, 2], 4));
        assert_eq!(Sprt::default().test(&pairs).verdict, SprtVerdict::Repeating);
        let [low, elo, _] = pairs.elo();
        assert!(low < 0.0 && elo > 0.0 && elo.is_finite());
    }
}

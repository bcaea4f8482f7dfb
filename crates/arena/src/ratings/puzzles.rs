//! A player's score on puzzles, and the rating that it gives.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use kibitzer_locales::{REPORTS, message, number};
use serde::Serialize;

use super::elo::{Fit, NORMAL_95, Series, wilson};

const THEMES_SHOWN: usize = 8;

/// One player's tries.
#[derive(Debug, Default)]
pub struct Tries {
    all: Count,
    by_rating: BTreeMap<u16, Count>,
    by_theme: BTreeMap<String, Count>,
    estimated: u32,
    cost: Option<f64>,
}

pub struct Try<'a> {
    pub rating: u16,
    pub is_estimated: bool,
    pub themes: &'a [String],
    pub is_solved: bool,
    pub cost: Option<f64>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Count {
    attempted: u32,
    solved: u32,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PuzzleScore {
    pub attempted: u32,
    pub solved: u32,
    /// On the scale of the puzzles' own ratings. Null before the first try.
    pub puzzle_rating: Option<Rating>,
    themes: BTreeMap<String, SolveRate>,
    /// The puzzles whose file gives no rating.
    estimated_puzzles: u32,
    cost_per_puzzle: Option<f64>,
}

/// With the ends of its 95% interval.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Rating {
    pub rating: i32,
    pub low: i32,
    pub high: i32,
}

/// From 0 to 1, with Wilson's 95% interval.
#[derive(Debug, Serialize)]
struct SolveRate {
    attempted: u32,
    solved: u32,
    rate: f64,
    low: f64,
    high: f64,
}

impl Tries {
    pub fn add(&mut self, it: &Try) {
        let count = |count: &mut Count| {
            count.attempted += 1;
            count.solved += u32::from(it.is_solved);
        };
        count(&mut self.all);
        count(self.by_rating.entry(it.rating).or_default());
        it.themes.iter().for_each(|theme| count(self.by_theme.entry(theme.clone()).or_default()));
        self.estimated += u32::from(it.is_estimated);
        self.cost = super::sum(self.cost, it.cost);
    }

    pub fn score(self) -> PuzzleScore {
        let Count { attempted, solved } = self.all;
        PuzzleScore {
            attempted,
            solved,
            puzzle_rating: (attempted > 0).then(|| self.rating()),
            themes: self.by_theme.into_iter().map(|(theme, it)| (theme, it.rate())).collect(),
            estimated_puzzles: self.estimated,
            cost_per_puzzle: self.cost.map(|cost| cost / f64::from(attempted)),
        }
    }

    /// Each try is a game against a player of the puzzle's rating.
    fn rating(&self) -> Rating {
        let puzzles = self.by_rating.keys().map(|&rating| Some(f64::from(rating)));
        let series = (1..).zip(self.by_rating.values()).map(|(place, it)| Series {
            players: [0, place],
            games: it.attempted.into(),
            points: it.solved.into(),
            draws: 0.0,
        });
        let fit =
            Fit::new(&Vec::from_iter([None].into_iter().chain(puzzles)), &Vec::from_iter(series));
        let [low, rating, high] =
            [-1.0, 0.0, 1.0].map(|side| (fit.rating(0) + side * fit.margin(0)).round() as i32);
        Rating { rating, low, high }
    }
}

impl Count {
    fn rate(self) -> SolveRate {
        let Self { attempted, solved } = self;
        let rate = f64::from(solved) / f64::from(attempted);
        let [low, high] = wilson(rate, attempted.into(), NORMAL_95);
        let [rate, low, high] = [rate, low, high].map(|it| (it * 1e4).round().abs() / 1e4);
        SolveRate { attempted, solved, rate, low, high }
    }
}

impl PuzzleScore {
    pub fn notes(&self) -> Vec<String> {
        let Self { attempted, solved, estimated_puzzles: count, .. } = *self;
        let Some(Rating { rating, low, high }) = self.puzzle_rating else {
            return vec![message!(REPORTS, "standings-none-attempted")];
        };
        let rate = number(format_args!("{:.1}", 100.0 * f64::from(solved) / f64::from(attempted)));
        let mut themes = Vec::from_iter(&self.themes);
        themes.sort_by_key(|(_, it)| Reverse(it.attempted));
        let themes = themes.into_iter().take(THEMES_SHOWN);
        let themes = themes
            .map(|(theme, it)| format!("{} {}/{}", theme.escape_debug(), it.solved, it.attempted));
        let themes = Vec::from_iter(themes).join(", ");
        let notes = [
            Some(message!(REPORTS, "standings-solved", solved, attempted, rate, rating, low, high)),
            (!themes.is_empty()).then(|| message!(REPORTS, "standings-themes", themes)),
            (count > 0).then(|| message!(REPORTS, "standings-estimated", count)),
        ];
        notes.into_iter().flatten().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::super::elo::expected_score;
    use super::*;

    #[test]
    fn the_interval_covers_a_solvers_true_rating() {
        let mut rng = fastrand::Rng::with_seed(1);
        let is_covered = |_: &_| {
            let (truth, mut tries) = (rng.i32(700..2500), Tries::default());
            for _ in 0..100 {
                let rating = rng.u16(600..2800);
                let is_solved = rng.f64() < expected_score(f64::from(truth - i32::from(rating)));
                tries.add(&Try { rating, is_estimated: false, themes: &[], is_solved, cost: None });
            }
            let Rating { low, high, .. } = tries.rating();
            (low..=high).contains(&truth)
        };
        let covered = (0..400).filter(is_covered).count();
        assert!((368..=394).contains(&covered), "{covered}");
    }

    #[test]
    fn wilsons_interval_is_the_textbooks() {
        // Newcombe (1998), table I.
        for (solved, attempted, ends) in [(81, 263, [0.2553, 0.3662]), (0, 20, [0.0, 0.1611])] {
            let SolveRate { low, high, .. } = Count { attempted, solved }.rate();
            assert_eq!([low, high], ends);
        }
    }
}

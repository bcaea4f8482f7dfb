//! The ladder's ratings, with some players held at known ones.

use std::collections::{BTreeMap, BTreeSet};

use kibitzer_matchplay::elo::{self, Fit};

const RESAMPLINGS: usize = 200;

pub type Ratings = BTreeMap<String, f64>;

/// The games of two players, as the first one's half-points in each.
#[derive(Clone)]
pub struct Series {
    pub players: [String; 2],
    pub half_points: Vec<usize>,
}

impl Series {
    pub fn score(&self) -> f64 {
        self.half_points.iter().sum::<usize>() as f64 / (2 * self.half_points.len()) as f64
    }
}

/// Each series counts one more draw, so that a clean sweep has a finite rating.
pub fn fit(all: &[Series], anchors: &Ratings) -> Ratings {
    let names = BTreeSet::from_iter(all.iter().flat_map(|series| &series.players));
    let totals = all.iter().map(|series| {
        let players =
            series.players.each_ref().map(|name| names.range::<String, _>(..name).count());
        let games = series.half_points.len() as f64;
        elo::Series {
            players,
            games: games + 1.0,
            points: series.score() * games + 0.5,
            draws: 0.0,
        }
    });
    let known = Vec::from_iter(names.iter().map(|&name| anchors.get(name).copied()));
    let fit = Fit::exact(&known, totals.collect());
    (0..).zip(names).map(|(place, name)| (name.clone(), fit.rating(place))).collect()
}

/// Half the width of each rating's 95% interval, by drawing the games again.
pub fn margins(all: &[Series], anchors: &Ratings) -> Ratings {
    let (mut rng, best) = (fastrand::Rng::with_seed(0), fit(all, anchors));
    let mut redraw = |series: &Series| {
        let games = &series.half_points;
        let half_points = games.iter().map(|_| games[rng.usize(..games.len())]).collect();
        Series { half_points, players: series.players.clone() }
    };
    let fits = (0..RESAMPLINGS).map(|_| fit(&Vec::from_iter(all.iter().map(&mut redraw)), anchors));
    let fits = Vec::from_iter(fits);
    let margins = best.into_iter().map(|(name, rating)| {
        let squares: f64 = fits.iter().map(|fit| (fit[&name] - rating).powi(2)).sum();
        (name, 1.96 * (squares / RESAMPLINGS as f64).sqrt())
    });
    margins.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chain_hangs_from_its_anchor() {
        // Three games in four are 191 points; 1,000 games give a standard error of 12.7.
        let series = |better: &str, worse: &str| Series {
            players: [better.into(), worse.into()],
            half_points: [2, 2, 2, 0].repeat(250),
        };
        let all = [series("anchor", "middle"), series("middle", "low"), series("high", "anchor")];
        let anchors = Ratings::from([("anchor".into(), 1500.0)]);
        let (ratings, margins) = (fit(&all, &anchors), margins(&all, &anchors));
        for (name, rating) in [("high", 1691.0), ("middle", 1309.0), ("low", 1118.0)] {
            assert!((ratings[name] - rating).abs() < 2.0, "{ratings:?}");
        }
        assert!((margins["middle"] - 25.0).abs() < 4.0, "{margins:?}");
        assert!((margins["low"] - 35.0).abs() < 5.0, "{margins:?}");
    }
}

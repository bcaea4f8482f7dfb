//! Ratings from results: the most likely ones, with some players held at known ratings.

use std::collections::BTreeMap;

const SWEEPS: usize = 600;
const RESAMPLINGS: usize = 200;
const ELO_PER_LOGIT: f64 = 400.0 / std::f64::consts::LN_10;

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

pub fn expected_score(lead: f64) -> f64 {
    1.0 / (1.0 + (-lead / ELO_PER_LOGIT).exp())
}

pub fn elo_of(score: f64) -> f64 {
    let score = score.clamp(0.001, 0.999);
    ELO_PER_LOGIT * (score / (1.0 - score)).ln()
}

/// Each series counts one more draw, so that a clean sweep has a finite rating.
pub fn fit(all: &[Series], anchors: &Ratings) -> Ratings {
    let mean = anchors.values().sum::<f64>() / anchors.len() as f64;
    let mut ratings = anchors.clone();
    let names = all.iter().flat_map(|series| &series.players);
    let free = Vec::from_iter(names.filter(|&name| !anchors.contains_key(name)));
    ratings.extend(free.iter().map(|&name| (name.clone(), mean)));
    let totals = all.iter().map(|series| {
        let games = series.half_points.len() as f64;
        (&series.players, games + 1.0, series.score() * games + 0.5)
    });
    let totals = Vec::from_iter(totals);

    for &name in free.iter().cycle().take(SWEEPS * free.len()) {
        let (mut surplus, mut spread) = (0.0, 0.0);
        for &(players, games, points) in totals.iter().filter(|it| it.0.contains(name)) {
            let expected = expected_score(ratings[&players[0]] - ratings[&players[1]]);
            surplus += (points - games * expected) * if players[0] == *name { 1.0 } else { -1.0 };
            spread += games * expected * (1.0 - expected);
        }
        let step = ELO_PER_LOGIT * (surplus / spread).clamp(-1.0, 1.0);
        ratings.entry(name.clone()).and_modify(|rating| *rating += step);
    }
    ratings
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

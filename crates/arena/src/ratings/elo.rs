//! The most likely ratings under Elo's model, and their 95% intervals.
//!
//! The linear algebra is by conjugate gradients, so thousands of players cost no more than their
//! pairings.

pub(super) const ELO_PER_LOGIT: f64 = 400.0 / std::f64::consts::LN_10;
/// The mean of a group of players that no chain of games links to an anchor.
const UNANCHORED_MEAN: f64 = 1500.0;
pub(super) const NORMAL_95: f64 = 1.96;
const NEWTON_STEPS: usize = 100;
const SOLVER_STEPS: usize = 500;
/// Draws narrow an interval, but fully only once there are many more games than this.
const DRAW_DOUBT_GAMES: f64 = 10.0;

/// The mean score, from 0 to 1, of a player who is `lead` points stronger.
pub fn expected_score(lead: f64) -> f64 {
    1.0 / (1.0 + (-lead / ELO_PER_LOGIT).exp())
}

/// Wilson's interval for a rate from 0 to 1, `width` standard errors wide on each side.
pub(super) fn wilson(rate: f64, tries: f64, width: f64) -> [f64; 2] {
    let prior = width.powi(2);
    let middle = (rate * tries + prior / 2.0) / (tries + prior);
    let margin = width * (tries * rate * (1.0 - rate) + prior / 4.0).sqrt() / (tries + prior);
    [middle - margin, middle + margin]
}

/// All the games of two players.
#[derive(Clone, Copy, Debug)]
pub struct Series {
    /// Their places among the players of a [`Fit`].
    pub players: [usize; 2],
    /// How many they played.
    pub games: f64,
    /// The first player's.
    pub points: f64,
    /// How many of the games were drawn.
    pub draws: f64,
}

/// The ratings of some players, who are known by their places from 0 on.
#[derive(Debug)]
pub struct Fit {
    series: Vec<Series>,
    is_fixed: Vec<bool>,
    /// For each player, the first of those linked to it by games.
    group: Vec<usize>,
    is_group_anchored: Vec<bool>,
    logits: Vec<f64>,
}

impl Fit {
    /// `anchors` has each player's rating, if it is known. Each other player has one more game, a
    /// draw shared among its opponents, which keeps a clean sweep finite.
    pub fn new(anchors: &[Option<f64>], played: &[Series]) -> Self {
        let series = with_added_draws(played, anchors);
        let is_fixed = Vec::from_iter(anchors.iter().map(Option::is_some));
        let group = groups(anchors.len(), &series);
        let mut is_group_anchored = vec![false; anchors.len()];
        (0..anchors.len()).for_each(|player| is_group_anchored[group[player]] |= is_fixed[player]);
        let logits =
            anchors.iter().map(|it| it.unwrap_or(UNANCHORED_MEAN) / ELO_PER_LOGIT).collect();
        let mut fit = Self { series, is_fixed, group, is_group_anchored, logits };
        for _ in 0..NEWTON_STEPS {
            if fit.newton_step() < 1e-7 {
                break;
            }
        }
        fit
    }

    /// The most likely rating.
    pub fn rating(&self, player: usize) -> f64 {
        self.logits[player] * ELO_PER_LOGIT
    }

    /// Whether a chain of games links the player to one whose rating is known.
    pub fn is_anchored(&self, player: usize) -> bool {
        self.is_group_anchored[self.group[player]]
    }

    /// Half the width of the interval: against the anchors, or else against the group's mean.
    pub fn margin(&self, player: usize) -> f64 {
        let mut contrast = vec![0.0; self.logits.len()];
        contrast[player] = 1.0;
        // How far each player's surplus of points would move this rating.
        let leverage = self.solve(contrast);
        let variance = self.series.iter().map(|series| {
            let ([first, second], spread) = (series.players, self.spread(series));
            let trust = series.games / (series.games + DRAW_DOUBT_GAMES);
            let calmed = (spread - trust * series.draws / 4.0).max(spread / 4.0);
            calmed * (leverage[first] - leverage[second]).powi(2)
        });
        NORMAL_95 * ELO_PER_LOGIT * variance.sum::<f64>().sqrt()
    }

    fn expected(&self, Series { players: [first, second], .. }: &Series) -> f64 {
        expected_score(self.rating(*first) - self.rating(*second))
    }

    /// The variance of a series' points if it had no draws.
    fn spread(&self, series: &Series) -> f64 {
        let expected = self.expected(series);
        series.games * expected * (1.0 - expected)
    }

    /// One step of Newton's method, short enough not to overshoot. Returns its length.
    fn newton_step(&mut self) -> f64 {
        let mut surplus = vec![0.0; self.logits.len()];
        for series in &self.series {
            let points = series.points - series.games * self.expected(series);
            surplus[series.players[0]] += points;
            surplus[series.players[1]] -= points;
        }
        let step = self.solve(surplus);
        let stretch = |it: &Series| (step[it.players[0]] - step[it.players[1]]).abs();
        let length = self.series.iter().map(stretch).fold(0.0, f64::max);
        self.logits
            .iter_mut()
            .zip(&step)
            .for_each(|(logit, step)| *logit += step / length.max(1.0));
        length
    }

    /// The change in ratings that would account for this surplus of points.
    fn solve(&self, mut residual: Vec<f64>) -> Vec<f64> {
        let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
        let spreads = Vec::from_iter(self.series.iter().map(|series| self.spread(series)));
        self.constrain(&mut residual);
        let (mut solution, mut direction) = (vec![0.0; residual.len()], residual.clone());
        let mut error = dot(&residual, &residual);
        let tolerance = (error * 1e-12).max(1e-22);
        for _ in 0..SOLVER_STEPS {
            if error <= tolerance {
                break;
            }
            let mut effect = vec![0.0; residual.len()];
            for (&Series { players: [first, second], .. }, spread) in
                self.series.iter().zip(&spreads)
            {
                let points = spread * (direction[first] - direction[second]);
                effect[first] += points;
                effect[second] -= points;
            }
            self.constrain(&mut effect);
            let length = error / dot(&direction, &effect);
            solution.iter_mut().zip(&direction).for_each(|(sum, part)| *sum += length * part);
            residual.iter_mut().zip(&effect).for_each(|(rest, part)| *rest -= length * part);
            let earlier = std::mem::replace(&mut error, dot(&residual, &residual));
            direction
                .iter_mut()
                .zip(&residual)
                .for_each(|(it, rest)| *it = rest + error / earlier * *it);
        }
        solution
    }

    /// Keeps the anchors still, and the mean of each group without one.
    fn constrain(&self, change: &mut [f64]) {
        let mut totals = vec![(0.0, 0.0); change.len()];
        for (&group, change) in self.group.iter().zip(&*change) {
            totals[group] = (totals[group].0 + change, totals[group].1 + 1.0);
        }
        for (player, change) in change.iter_mut().enumerate() {
            let (sum, members) = totals[self.group[player]];
            if self.is_fixed[player] {
                *change = 0.0;
            } else if !self.is_anchored(player) {
                *change -= sum / members;
            }
        }
    }
}

fn with_added_draws(played: &[Series], anchors: &[Option<f64>]) -> Vec<Series> {
    let mut games = vec![0.0; anchors.len()];
    played.iter().for_each(|it| it.players.iter().for_each(|&player| games[player] += it.games));
    let add = |&series: &Series| {
        let free = series.players.into_iter().filter(|&player| anchors[player].is_none());
        let added = free.map(|player| series.games / games[player]).fold(0.0, f64::max);
        Series { games: series.games + added, points: series.points + added / 2.0, ..series }
    };
    played.iter().map(add).collect()
}

fn groups(players: usize, played: &[Series]) -> Vec<usize> {
    let mut leader = Vec::from_iter(0..players);
    let find = |leader: &mut [usize], mut player: usize| {
        while leader[player] != player {
            leader[player] = leader[leader[player]];
            player = leader[player];
        }
        player
    };
    for series in played {
        let [first, second] = series.players.map(|player| find(&mut leader, player));
        leader[first.max(second)] = first.min(second);
    }
    (0..players).map(|player| find(&mut leader, player)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn series(players: [usize; 2], wins: u32, draws: u32, losses: u32) -> Series {
        let [wins, draws, losses] = [wins, draws, losses].map(f64::from);
        Series { players, games: wins + draws + losses, points: wins + draws / 2.0, draws }
    }

    #[test]
    fn a_chain_hangs_from_its_anchor() {
        // Three games in four are 191 points; 1,000 games give a standard error of 12.7.
        let played = [series([0, 1], 750, 0, 250), series([1, 2], 750, 0, 250)];
        let fit = Fit::new(&[Some(1500.0), None, None], &played);
        for (player, rating, margin) in [(0, 1500.0, 0.0), (1, 1309.0, 24.9), (2, 1118.0, 35.2)] {
            assert!((fit.rating(player) - rating).abs() < 1.0, "{fit:?}");
            assert!((fit.margin(player) - margin).abs() < 0.2, "{}", fit.margin(player));
        }
    }

    #[test]
    fn a_clean_sweep_is_finite() {
        let played = [series([0, 1], 10, 0, 0), series([2, 0], 10, 0, 0)];
        let fit = Fit::new(&[Some(2700.0), None, None], &played);
        // 10.5 points to 0.5 are odds of 21.
        let gap = 400.0 * 21_f64.log10();
        assert!((fit.rating(1) - (2700.0 - gap)).abs() < 0.01, "{fit:?}");
        assert!((fit.rating(2) - (2700.0 + gap)).abs() < 0.01, "{fit:?}");
        assert!((400.0..600.0).contains(&fit.margin(1)));
    }

    #[test]
    fn players_without_an_anchor_are_rated_among_themselves() {
        let fit = Fit::new(&[None, None, Some(600.0)], &[series([0, 1], 7500, 0, 2500)]);
        assert!(!fit.is_anchored(0) && fit.is_anchored(2));
        assert!((fit.rating(0) - 1595.4).abs() < 0.1 && (fit.rating(1) - 1404.6).abs() < 0.1);
        assert!((fit.margin(0) - 3.93).abs() < 0.05, "{}", fit.margin(0));
    }

    /// The part of simulated players whose interval holds their true rating.
    fn coverage(games: u32, drawishness: f64) -> f64 {
        let (mut rng, mut covered, trials) = (fastrand::Rng::with_seed(games.into()), 0, 500);
        let anchors = [Some(1150.0), Some(1650.0), None, None, None, None];
        for _ in 0..trials {
            let truth = anchors.map(|anchor| anchor.unwrap_or(900.0 + 1000.0 * rng.f64()));
            let pairs = (0..6).flat_map(|first| (0..first).map(move |second| [first, second]));
            let played = Vec::from_iter(pairs.map(|[first, second]| {
                let score = 1.0 / (1.0 + 10_f64.powf((truth[second] - truth[first]) / 400.0));
                let draw = drawishness * 2.0 * score.min(1.0 - score);
                let rolls = Vec::from_iter((0..games).map(|_| rng.f64()));
                let below = |bound: f64| rolls.iter().filter(|&&roll| roll < bound).count() as u32;
                let (wins, unbeaten) = (below(score - draw / 2.0), below(score + draw / 2.0));
                series([first, second], wins, unbeaten - wins, games - unbeaten)
            }));
            let fit = Fit::new(&anchors, &played);
            covered +=
                (2..6).filter(|&it| (fit.rating(it) - truth[it]).abs() <= fit.margin(it)).count();
        }
        covered as f64 / f64::from(4 * trials)
    }

    #[test]
    fn intervals_cover_the_truth() {
        for (games, drawishness, most) in
            [(2, 0.0, 0.995), (10, 0.0, 0.975), (100, 0.0, 0.97), (10, 0.4, 0.99), (100, 0.4, 0.97)]
        {
            let coverage = coverage(games, drawishness);
            println!("{games} games a pairing, drawishness {drawishness}: {coverage}");
            assert!((0.935..=most).contains(&coverage), "{games}, {drawishness}: {coverage}");
        }
    }
}

//! The games of two players, and how much they tell.

use std::collections::HashMap;

use super::elo::Series;

#[derive(Default)]
pub struct Meetings {
    /// The first player's.
    points: f64,
    draws: f64,
    /// How often each game was played, by its course and by whether the first player had White.
    copies: HashMap<(u64, bool), u32>,
}

impl Meetings {
    pub fn add(&mut self, game: (u64, bool), points: f64) {
        self.points += points;
        self.draws += f64::from(points == 0.5);
        *self.copies.entry(game).or_default() += 1;
    }

    pub fn merge(&mut self, other: Self) {
        (self.points, self.draws) = (self.points + other.points, self.draws + other.draws);
        other
            .copies
            .into_iter()
            .for_each(|(it, count)| *self.copies.entry(it).or_default() += count);
    }

    pub fn games(&self) -> u32 {
        self.copies.values().sum()
    }

    pub fn repeats(&self) -> u32 {
        self.games() - self.copies.len() as u32
    }

    /// The score stays, over Kish's effective number of games: copies are no new evidence.
    pub fn series(&self, players: [usize; 2]) -> Series {
        let games = f64::from(self.games());
        let weight = games / self.copies.values().map(|&it| f64::from(it).powi(2)).sum::<f64>();
        let [games, points, draws] = [games, self.points, self.draws].map(|it| it * weight);
        Series { players, games, points, draws }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn counted(games: impl IntoIterator<Item = (u64, f64)>) -> [f64; 3] {
        let mut meetings = Meetings::default();
        games.into_iter().for_each(|(course, points)| meetings.add((course, true), points));
        let Series { games, points, draws, .. } = meetings.series([0, 1]);
        [games, points, draws]
    }

    #[test]
    fn copies_keep_the_score_and_add_no_games() {
        let distinct = [(1, 1.0), (2, 0.5), (3, 0.0), (4, 1.0)];
        assert_eq!(counted(distinct), [4.0, 2.5, 1.0]);
        assert_eq!(counted(distinct.repeat(16)), [4.0, 2.5, 1.0]);
        // One win is played ten times over, and there are ten different losses.
        let [games, points, _] =
            counted([(0, 1.0); 10].into_iter().chain((1..=10).map(|it| (it, 0.0))));
        assert!(games < 11.0 && points == games / 2.0, "{points} of {games}");
    }
}

//! Results by colour and opening, where the player leaves the book, and mistakes that come again.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use kibitzer_locales::{LEARN, message, sentences};
use kibitzer_rules::{ByColor, Color, opening_name};
use tiny_sort::stable::sort_by_key;

use super::chart::{Chart, ChartKind, Unit};
use super::example::Sample;
use super::{Row, Section};
use crate::digest::{Digest, Moment};
use crate::games::Phase;
use crate::hash::without_counters;
use crate::repeats::Repeats;
use crate::words::{percent, whole};

const OPENINGS_A_COLOR: usize = 3;
const MOST_REPEATS: usize = 3;
/// An opening is shown from this many games.
const FEWEST_GAMES: u32 = 4;

#[derive(Clone, Debug, Default)]
pub struct Repertoire {
    scores: ByColor<Score>,
    /// By the name before its colon, such as "Italian Game".
    families: ByColor<BTreeMap<String, Family>>,
    /// Each with the opening's name.
    errors: Repeats<(Sample, Option<String>), 1024>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Score {
    points: f64,
    games: u32,
}

#[derive(Clone, Debug, Default)]
struct Family {
    score: Score,
    /// The games in which the player left the book first, and the sum of those moves' numbers.
    exits: u32,
    exit_moves: u32,
    ways_out: Repeats<Sample, 32>,
}

impl Score {
    fn add(&mut self, digest: &Digest) {
        if let Some(result) = digest.result {
            (self.points, self.games) = (self.points + result.points(), self.games + 1);
        }
    }

    fn percent(self) -> f64 {
        100.0 * self.points / f64::from(self.games.max(1))
    }
}

fn identity(moment: &Moment) -> String {
    format!("{} {}", without_counters(&moment.fen), moment.played)
}

impl Repertoire {
    pub fn add(&mut self, game: u32, digest: &Digest) {
        self.scores[digest.color].add(digest);
        let name = digest.opening.as_ref().and_then(|it| it.name.split(':').next());
        if let Some(name) = name {
            let family = self.families[digest.color].entry(name.into()).or_default();
            family.score.add(digest);
            if let Some(exit) = digest.book_exit.as_ref().filter(|it| it.is_own) {
                family.exits += 1;
                family.exit_moves += exit.moment.ply / 2 + 1;
                let sample = || Sample::new(game, digest, &exit.moment);
                family.ways_out.add(identity(&exit.moment), sample);
            }
        }
        let faults = digest.faults.iter().filter(|it| it.phase == Phase::Opening);
        for moment in faults.map(|it| &it.moment).chain(&digest.slips) {
            let sample = || (Sample::new(game, digest, moment), name.map(opening_name));
            self.errors.add(identity(moment), sample);
        }
    }

    pub fn section(&self) -> Section {
        let mut section =
            Section { title: message!(LEARN, "learn-openings"), ..Section::default() };
        for color in Color::ALL.into_iter().filter(|&color| self.scores[color].games > 0) {
            self.tell_of(color, &mut section);
        }
        let repeats = self.errors.ranked().into_iter().filter(|it| it.count > 1).take(MOST_REPEATS);
        for repeat in repeats {
            let (count, (sample, opening)) = (repeat.count, &repeat.value);
            let Some((played, best)) = sample.shown().zip(sample.shown_best()) else { continue };
            section.sentences.push(match opening {
                Some(opening) => message!(LEARN, "learn-repeat-in", opening, played, best, count),
                None => message!(LEARN, "learn-repeat", played, best, count),
            });
            section.examples.extend(sample.example());
        }
        if section.examples.is_empty() {
            section.sentences.push(message!(LEARN, "learn-repeat-none"));
        }
        section
    }

    fn tell_of(&self, color: Color, section: &mut Section) {
        let (all, side) = (self.scores[color], if color == Color::White { "w" } else { "b" });
        let (score, games) = (percent(all.percent()), all.games);
        section.sentences.push(message!(LEARN, "learn-color-score", color, score, games));
        section.rows.push(Row::new(side, all.points, games));
        let mut families = Vec::from_iter(&self.families[color]);
        families.retain(|(_, it)| it.score.games >= FEWEST_GAMES);
        sort_by_key(&mut families, |(_, it)| Reverse(it.score.games));
        let row = |(name, it): &(&String, &Family)| {
            Row::new(format!("{side} {name}"), it.score.points, it.score.games)
        };
        section.rows.extend(families.iter().map(row));
        families.truncate(OPENINGS_A_COLOR);
        section
            .sentences
            .extend(families.iter().map(|(name, it)| it.text(&opening_name(name), color)));
        if !families.is_empty() {
            let values =
                families.iter().map(|&(name, it)| (opening_name(name), it.score.percent(), None));
            let heading = message!(LEARN, "learn-openings-chart", color);
            section.charts.push(Chart::new((ChartKind::Bars, Unit::Percent), heading, values));
        }
    }
}

impl Family {
    fn text(&self, opening: &str, color: Color) -> String {
        let (score, games, count) = (percent(self.score.percent()), self.score.games, self.exits);
        let number = whole(f64::from(self.exit_moves) / f64::from(count.max(1)));
        let usual = self.ways_out.ranked().into_iter().next().filter(|it| it.count > 1);
        let usual = usual.and_then(|it| {
            Some(message!(LEARN, "learn-book-usual", played = it.value.shown()?, count = it.count))
        });
        let told = [
            message!(LEARN, "learn-opening-score", opening, color, score, games),
            message!(LEARN, "learn-book-exits", count, number),
        ];
        sentences(told.into_iter().chain(usual))
    }
}

//! Time trouble, and moves made too fast.

use kibitzer_locales::{LEARN, message};

use super::chart::{Chart, ChartKind, Unit};
use super::example::{Sample, Samples};
use super::phases::FEWEST_MOVES;
use super::rates::{CLUSTERING, Rate};
use super::{Row, Section};
use crate::digest::Digest;
use crate::games::{Pace, PlayerResult};
use crate::words::{decimal, key};

#[derive(Clone, Debug, Default)]
pub struct Clock {
    /// Faults for each move, by pace.
    faults: [Rate; 3],
    /// Of the games with the clock's times.
    games_in_trouble: Rate,
    /// Of the losses.
    on_time: Rate,
    hasty: Samples,
}

impl Clock {
    pub fn add(&mut self, game: u32, digest: &Digest) {
        for pace in Pace::ALL {
            let faults = digest.faults.iter().filter(|it| it.pace == Some(pace));
            self.faults[pace as usize].add((faults.count() as u32, digest.paces[pace as usize]));
        }
        let has_times = digest.paces.iter().any(|&moves| moves > 0);
        let is_in_trouble = digest.paces[Pace::Trouble as usize] > 0;
        self.games_in_trouble.add((is_in_trouble.into(), has_times.into()));
        let is_on_time = digest.result == Some(PlayerResult::LossOnTime);
        let is_lost = is_on_time || digest.result == Some(PlayerResult::Loss);
        self.on_time.add((is_on_time.into(), is_lost.into()));
        let hasty = digest.faults.iter().filter(|it| it.pace == Some(Pace::Quick));
        if let Some(worst) = hasty.max_by(|a, b| a.cost().total_cmp(&b.cost())) {
            self.hasty.add(worst.cost(), || Sample::new(game, digest, &worst.moment));
        }
    }

    pub fn section(&self) -> Section {
        let mut section = Section { title: message!(LEARN, "learn-clock"), ..Section::default() };
        let Rate { count, of: losses } = self.on_time;
        if losses > 0 {
            section.sentences.push(message!(LEARN, "learn-clock-flagged", count, losses));
        }
        let rate = |pace: Pace| self.faults[pace as usize];
        section.rows.extend(Pace::ALL.map(|it| Row::new(key(it), rate(it).count, rate(it).of)));
        section.rows.push(Row::new("lost_on_time", count, losses));
        let Rate { count, of: games } = self.games_in_trouble;
        section.rows.push(Row::new("games_in_trouble", count, games));
        if games == 0 {
            section.sentences.push(message!(LEARN, "learn-clock-unknown"));
            return section;
        }
        section.sentences.push(message!(LEARN, "learn-clock-trouble", count, games));
        let is_worse = |pace| rate(pace).compare(rate(Pace::Considered), CLUSTERING).is_gt();
        let [quick, usual, trouble] = self.faults.map(|it| decimal(it.per_hundred()));
        if is_worse(Pace::Trouble) {
            let text = message!(LEARN, "learn-clock-trouble-costs", own = trouble, usual = &usual);
            section.sentences.push(text);
        }
        let (count, all) = (rate(Pace::Quick).count, self.faults.iter().map(|it| it.count));
        if count > 0 {
            section.sentences.push(message!(
                LEARN,
                "learn-clock-quick",
                count,
                all = all.sum::<u32>()
            ));
        }
        if is_worse(Pace::Quick) {
            section.sentences.push(message!(LEARN, "learn-clock-quick-costs", own = quick, usual));
        }
        let shown = Pace::ALL.into_iter().filter(|&pace| rate(pace).of >= FEWEST_MOVES);
        let value =
            |it| (message!(LEARN, "learn-pace", pace = key(it)), rate(it).per_hundred(), None);
        let values = Vec::from_iter(shown.map(value));
        if !values.is_empty() {
            let heading = message!(LEARN, "learn-clock-chart");
            section.charts.push(Chart::new((ChartKind::Bars, Unit::Decimal), heading, values));
        }
        section.examples = self.hasty.examples();
        section
    }
}

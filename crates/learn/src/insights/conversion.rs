//! Won positions that were not won.

use kibitzer_locales::{LEARN, message};

use super::chart::{Chart, ChartKind, Unit};
use super::example::{Sample, Samples};
use super::rates::{Rate, Rates};
use super::weaknesses::compared;
use super::{Row, Section};
use crate::digest::Digest;
use crate::games::PlayerResult;
use crate::peers::Measure;

#[derive(Clone, Debug, Default)]
pub struct Conversion {
    lost_on_time: u32,
    samples: Samples,
}

impl Conversion {
    pub fn add(&mut self, game: u32, digest: &Digest) {
        let thrown = digest.last_won.as_ref().filter(|_| digest.is_win_thrown_away() == Some(true));
        let Some(last_won) = thrown else { return };
        self.lost_on_time += u32::from(digest.result == Some(PlayerResult::LossOnTime));
        let (weight, moment) = match digest.faults.iter().find(|it| it.moment.ply == last_won.ply) {
            Some(fault) => (fault.cost(), &fault.moment),
            None => (0.0, last_won),
        };
        self.samples.add(weight, || Sample::new(game, digest, moment));
    }

    pub fn section(&self, rates: &Rates) -> Section {
        let title = message!(LEARN, "learn-conversion");
        let thrown @ Rate { count, of: games } = rates.of(Measure::WinsThrownAway);
        let rows = vec![
            Row::new("not_won", count, games),
            Row::new("lost_on_time", self.lost_on_time, games),
        ];
        if games == 0 {
            let sentences = vec![message!(LEARN, "learn-conversion-none")];
            return Section { title, sentences, rows, ..Section::default() };
        }
        let peers = rates.comparison(Measure::WinsThrownAway);
        let on_time = self.lost_on_time;
        let sentences = [
            Some(message!(LEARN, "learn-conversion-count", count, games)),
            peers.as_ref().filter(|_| count > 0).map(compared),
            (on_time > 0).then(|| message!(LEARN, "learn-conversion-on-time", count = on_time)),
        ];
        let label = message!(LEARN, "learn-conversion-label");
        let value = (label, thrown.per_hundred(), peers.map(|it| it.peers_per_hundred()));
        let heading = message!(LEARN, "learn-conversion-chart");
        Section {
            title,
            sentences: sentences.into_iter().flatten().collect(),
            charts: vec![Chart::new((ChartKind::Bars, Unit::Percent), heading, [value])],
            examples: self.samples.examples(),
            rows,
        }
    }
}

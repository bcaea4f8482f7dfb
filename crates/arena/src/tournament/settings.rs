//! A tournament, as its file describes it.

use std::path::PathBuf;

use kibitzer_rules::TimeControl;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::adjudication::EarlyEnd;
use super::entrant::{Entrant, Kind};
use super::openings::Opening;
use super::puzzles::Puzzle;
use crate::ratings::Sprt;

/// Who plays whom, and how.
#[derive(Debug)]
pub struct Tournament {
    pub(super) name: String,
    /// Otherwise it is called after its file, which may be renamed between runs.
    pub(super) is_named: bool,
    pub(super) format: Format,
    pub(super) rounds: u32,
    pub(super) concurrency: usize,
    pub(super) clock: Option<TimeControl>,
    /// The rounds take them in turn.
    pub(super) openings: Vec<Opening>,
    pub(super) puzzles: Vec<Puzzle>,
    pub(super) early_end: EarlyEnd,
    pub(super) sprt: Option<Sprt>,
    /// In dollars, over all its runs.
    pub(super) budget: Option<f64>,
    pub(super) seed: u64,
    pub(super) accuracy_nodes: u64,
    pub(super) entrants: Vec<Entrant>,
    /// `openings`, `opening_plies`, `chess960`, `puzzles` and `max_puzzles`, as they were written.
    pub(super) sources: Value,
    pub(super) files: Vec<PathBuf>,
    pub(super) warnings: Vec<String>,
}

impl Tournament {
    /// What was skipped or mended in its book, and what else its user should know before it runs.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// What a reader needs to judge its results, under the keys of the file.
    pub(super) fn public_settings(&self) -> Map<String, Value> {
        let games = (self.rounds > 0).then_some((self.format, self.rounds));
        let seconds = |ms: u64| ms as f64 / 1000.0;
        let clock =
            self.clock.map(|it| format!("{}+{}", seconds(it.base_ms), seconds(it.increment_ms)));
        let settings = json!({
            "format": games.map(|it| it.0), "rounds": games.map(|it| it.1), "clock": clock,
            "seed": self.seed, "max_moves": self.early_end.max_moves,
            "adjudication": self.early_end.adjudication, "sprt": self.sprt, "budget": self.budget,
        });
        let all = [&settings, &self.sources].into_iter().filter_map(Value::as_object).flatten();
        all.filter(|(_, it)| !it.is_null()).map(|(key, it)| (key.clone(), it.clone())).collect()
    }

    /// Whether any of its players is a language model.
    pub fn has_models(&self) -> bool {
        self.entrants.iter().any(|entrant| matches!(entrant.kind, Kind::Model(_)))
    }

    /// The files that it may need: its own, its book and puzzles, and those that its players' commands name.
    pub fn files(&self) -> Vec<PathBuf> {
        let named = self.entrants.iter().flat_map(|entrant| entrant.kind.files());
        self.files.iter().cloned().chain(named).collect()
    }
}

#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    #[default]
    #[serde(alias = "round_robin", alias = "round robin")]
    RoundRobin,
    /// The first player meets each of the others.
    Gauntlet,
}

impl Format {
    pub fn pairings(self, players: usize) -> Vec<[usize; 2]> {
        let firsts = if let Self::Gauntlet = self { 0..1 } else { 0..players };
        firsts.flat_map(|first| (first + 1..players).map(move |second| [first, second])).collect()
    }
}

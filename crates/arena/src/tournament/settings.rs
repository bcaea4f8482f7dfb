//! A tournament, as its file describes it.

use std::path::PathBuf;

use kibitzer_rules::TimeControl;
use serde::Deserialize;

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
    pub(super) files: Vec<PathBuf>,
    pub(super) warnings: Vec<String>,
}

impl Tournament {
    /// What was skipped or mended in its book, and what else its user should know before it runs.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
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

#[derive(Clone, Copy, Debug, Default, Deserialize)]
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

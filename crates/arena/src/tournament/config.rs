//! The tournament file. `docs/tournaments.md` describes it.

use std::path::{Path, PathBuf};

use kibitzer_coach::Coach;
use serde::Deserialize;
use serde_json::{Value, json};
use toml::Spanned;

use super::adjudication::{Adjudication, EarlyEnd};
use super::book::Book;
use super::entrant::{Entrant, Kind, WrittenPlayer};
use super::environment::Environment;
use super::openings::{self, Opening};
use super::puzzles::{self, Choice, Puzzle};
use super::settings::{Format, Tournament};
use super::source::Source;
use super::values::{clock, number, switch};
use crate::limits;
use crate::protocol::check_name;
use crate::ratings::Sprt;

const USUAL_OPENING_PLIES: usize = 16;
/// A sequential test that these do not decide is given up.
const USUAL_SPRT_ROUNDS: u64 = 20_000;
/// TOML gives these to the last player if they are written below it.
const SETTINGS: [&str; 15] = [
    "format",
    "rounds",
    "concurrency",
    "clock",
    "openings",
    "opening_plies",
    "chess960",
    "seed",
    "accuracy_nodes",
    "puzzles",
    "max_puzzles",
    "max_moves",
    "adjudication",
    "sprt",
    "budget",
];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    name: Option<Spanned<String>>,
    #[serde(default)]
    format: Format,
    rounds: Option<Spanned<u64>>,
    concurrency: Option<Spanned<u64>>,
    clock: Option<Spanned<toml::Value>>,
    openings: Option<Spanned<Openings>>,
    opening_plies: Option<usize>,
    chess960: Option<bool>,
    #[serde(default)]
    seed: u64,
    accuracy_nodes: Option<Spanned<u64>>,
    puzzles: Option<Spanned<PathBuf>>,
    max_puzzles: Option<Spanned<u64>>,
    max_moves: Option<Spanned<u64>>,
    adjudication: Option<Spanned<toml::Value>>,
    sprt: Option<Spanned<toml::Value>>,
    budget: Option<Spanned<f64>>,
    #[serde(default, alias = "players")]
    player: Vec<Spanned<WrittenPlayer>>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a file's name, or false for the initial position")]
enum Openings {
    File(PathBuf),
    Switch(bool),
}

impl Tournament {
    /// Reads and checks a tournament file. A mistake is named as `FILE:LINE: what`.
    pub fn read(path: &Path) -> anyhow::Result<Self> {
        Self::parse(&Source::read(path, limits::FILE_MEGABYTES)?, &Environment::REAL)
    }

    pub(crate) fn parse(source: &Source, environment: &Environment) -> anyhow::Result<Self> {
        if let Some(span) = source.undecoded.clone() {
            return Err(source.error_at(span, "this is not UTF-8 text; save the file as that"));
        }
        let written: Written = toml::from_str(&source.text).map_err(|error| {
            let span = error.span().unwrap_or_default();
            let advice = advice(
                &source.text[..source.text.floor_char_boundary(span.start)],
                source.line(span.start),
            );
            source.error_at(span, format!("{}{advice}", error.message().trim()))
        })?;
        let entrants = entrants(source, environment, &written)?;
        let sprt = switch(source, "sprt", written.sprt.as_ref(), Sprt::checked)?;
        let rounds = written.rounds(source, entrants.len(), sprt.is_some())?;
        let Written { concurrency, accuracy_nodes: nodes, max_moves, adjudication, .. } = &written;
        let early_end = EarlyEnd {
            max_moves: number(source, "max_moves", max_moves, 1..=limits::MOVES)?
                .map(|it| it as usize),
            adjudication: switch(
                source,
                "adjudication",
                adjudication.as_ref(),
                Adjudication::checked,
            )?,
        };
        let concurrency = number(source, "concurrency", concurrency, 1..=limits::GAMES_AT_ONCE)?;
        let nodes = number(source, "accuracy_nodes", nodes, 0..=limits::SEARCH_NODES)?;
        let mut warnings = Vec::new();
        let budget = written.budget(source, &entrants, &mut warnings)?;
        let openings = written.openings(source, environment, rounds as usize, &mut warnings)?;
        let puzzles = written.puzzles(source, environment, entrants.len(), &mut warnings)?;
        let files = [Some(source.path.clone()), written.book(source), written.puzzle_file(source)];
        Ok(Self {
            name: written.name(source)?,
            is_named: written.name.is_some(),
            format: written.format,
            rounds: rounds as u32,
            concurrency: concurrency.unwrap_or(1) as usize,
            clock: written.clock.as_ref().map(|text| clock(source, text)).transpose()?,
            openings,
            puzzles,
            early_end,
            sprt,
            budget,
            seed: written.seed,
            accuracy_nodes: nodes.unwrap_or(Coach::REVIEW_NODES),
            entrants,
            sources: written.sources(source),
            files: files.into_iter().flatten().collect(),
            warnings,
        })
    }
}

impl Written {
    fn name(&self, source: &Source) -> anyhow::Result<String> {
        let stem = source.path.file_stem().unwrap_or_default().to_string_lossy();
        let name = self.name.clone().unwrap_or_else(|| Spanned::new(0..0, stem.into()));
        let advice = if self.name.is_some() { "" } else { " Set `name`, or rename the file." };
        check_name(name.get_ref())
            .map_err(|why| source.error_at(name.span(), format!("{why}{advice}")))?;
        Ok(name.into_inner())
    }

    /// With puzzles, games are played only where the file asks for them.
    fn has_games(&self) -> bool {
        self.puzzles.is_none() || self.rounds.is_some() || self.sprt.is_some()
    }

    fn rounds(&self, source: &Source, players: usize, has_sprt: bool) -> anyhow::Result<u64> {
        if !self.has_games() {
            let spans = [
                self.openings.as_ref().map(Spanned::span),
                self.max_moves.as_ref().map(Spanned::span),
                self.adjudication.as_ref().map(Spanned::span),
            ];
            let rule =
                "this is for games. Beside `puzzles`, they are played only if `rounds` is set";
            return spans
                .into_iter()
                .flatten()
                .next()
                .map_or(Ok(0), |it| Err(source.error_at(it, rule)));
        }
        if let Some(sprt) = self.sprt.as_ref().filter(|_| has_sprt && players != 2) {
            return Err(
                source.error_at(sprt.span(), format!("an SPRT has two players, not {players}"))
            );
        }
        let most = limits::GAMES / (2 * self.format.pairings(players).len() as u64);
        let usual = if has_sprt { USUAL_SPRT_ROUNDS } else { 1 };
        Ok(number(source, "rounds", &self.rounds, 1..=most)?.unwrap_or(usual))
    }

    fn budget(
        &self,
        source: &Source,
        entrants: &[Entrant],
        warnings: &mut Vec<String>,
    ) -> anyhow::Result<Option<f64>> {
        let Some(budget) = &self.budget else { return Ok(None) };
        if !(budget.get_ref().is_finite() && *budget.get_ref() >= 0.0) {
            return Err(source.error_at(budget.span(), "a budget is a number of dollars, from 0"));
        }
        let is_unbounded =
            |it: &&Entrant| matches!(&it.kind, Kind::Model(it) if it.most_cost(&[]).is_none());
        warnings.extend(entrants.iter().filter(is_unbounded).map(|Entrant { seat, .. }| {
            format!(
                "{}: {} needs `prices`, and max_tokens or max_completion_tokens in `parameters`, \
                 for the budget to be certain. Until then, a request is taken to cost at most twice \
                 its dearest so far.",
                source.place(budget.span()),
                seat.name
            )
        }));
        Ok(Some(*budget.get_ref()))
    }

    /// Files go by their names alone, since a report may be published.
    fn sources(&self, source: &Source) -> Value {
        let name = |path: PathBuf| json!(path.file_name().unwrap_or_default().to_string_lossy());
        let openings = self.openings.as_ref().map(|_| self.book(source).map_or(json!(false), name));
        json!({
            "openings": openings, "opening_plies": self.opening_plies, "chess960": self.chess960,
            "puzzles": self.puzzle_file(source).map(name), "max_puzzles": self.max_puzzles,
        })
    }

    fn puzzle_file(&self, source: &Source) -> Option<PathBuf> {
        Some(source.folder().join(self.puzzles.as_ref()?.get_ref()))
    }

    fn puzzles(
        &self,
        source: &Source,
        environment: &Environment,
        players: usize,
        warnings: &mut Vec<String>,
    ) -> anyhow::Result<Vec<Puzzle>> {
        let Some((written, path)) = self.puzzles.as_ref().zip(self.puzzle_file(source)) else {
            let stray =
                |it: &Spanned<_>| Err(source.error_at(it.span(), "max_puzzles needs `puzzles`"));
            return self.max_puzzles.as_ref().map_or(Ok(Vec::new()), stray);
        };
        let most = limits::GAMES / players as u64;
        let choice = match number(source, "max_puzzles", &self.max_puzzles, 1..=most)? {
            Some(count) => Choice::Drawn { count: count as usize, seed: self.seed },
            None => Choice::All { most: most as usize },
        };
        let bytes = (environment.open_puzzles)(&path).map_err(|why| {
            source.error_at(written.span(), format!("cannot read {}: {why}", path.display()))
        })?;
        puzzles::read(&path, bytes, &choice, warnings)
    }

    fn book(&self, source: &Source) -> Option<PathBuf> {
        let Openings::File(file) = self.openings.as_ref()?.get_ref() else { return None };
        Some(source.folder().join(file))
    }

    fn openings(
        &self,
        source: &Source,
        environment: &Environment,
        rounds: usize,
        warnings: &mut Vec<String>,
    ) -> anyhow::Result<Vec<Opening>> {
        let mistake = |cause: String| {
            source.error_at(self.openings.as_ref().map_or(0..0, Spanned::span), cause)
        };
        let plies = self.opening_plies.unwrap_or(USUAL_OPENING_PLIES);
        if let Some(path) = self.book(source) {
            let source =
                &(environment.read_book)(&path).map_err(|why| mistake(format!("{why:#}")))?;
            return Book { source, chess960: self.chess960, plies }
                .draw(self.seed, rounds, warnings);
        }
        let all = match self.openings.as_ref().map(Spanned::get_ref) {
            Some(Openings::Switch(true)) => {
                let rule =
                    "openings is a file's name, or false. Leave it out for the built-in ones";
                return Err(mistake(rule.into()));
            }
            _ if self.chess960 == Some(true) => openings::chess960(),
            Some(_) => vec![Opening::default()],
            None => openings::built_in(plies),
        };
        Ok(openings::drawn(all, self.seed, rounds))
    }
}

/// For the slips that TOML's own words do not explain.
fn advice(before: &str, line: &str) -> &'static str {
    let is_setting = line.split_once('=').is_some_and(|(key, _)| SETTINGS.contains(&key.trim()));
    if is_setting && before.lines().any(|line| line.trim_start().starts_with("[[player")) {
        ". The tournament's settings go above the first [[player]]"
    } else if line.trim_start().starts_with("[player") {
        ". Each player is headed [[player]], in double brackets"
    } else if line.contains(['\u{A0}', '“', '”', '‘', '’']) {
        ". The line has a no-break space or a curly quote; type a plain one"
    } else {
        ""
    }
}

fn entrants(
    source: &Source,
    environment: &Environment,
    written: &Written,
) -> anyhow::Result<Vec<Entrant>> {
    let (players, fewest) = (&written.player, if written.has_games() { 2 } else { 1 });
    if !(fewest..=limits::PLAYERS).contains(&players.len()) {
        let most = limits::PLAYERS;
        let rule = format!("a tournament has from {fewest} to {most} tables headed [[player]]");
        return Err(source.error_at(players.last().map_or(0..0, Spanned::span), rule));
    }
    let keys = Vec::from_iter(players.iter().filter_map(|player| player.get_ref().key_variable()));
    let mut entrants = Vec::<Entrant>::new();
    for player in players {
        let entrant = Entrant::new(source, environment, player, &keys)?;
        if entrants.iter().any(|other| other.seat.name == entrant.seat.name) {
            let cause =
                format!("two players are named {:?}; give each its own `name`", entrant.seat.name);
            return Err(source.error_at(player.span(), cause));
        }
        entrants.push(entrant);
    }
    Ok(entrants)
}

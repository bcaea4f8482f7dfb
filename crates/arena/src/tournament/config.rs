//! The tournament file. `docs/tournaments.md` describes it.

use std::path::{Path, PathBuf};

use kibitzer_coach::Coach;
use kibitzer_rules::TimeControl;
use serde::Deserialize;
use toml::Spanned;

use super::book::Book;
use super::entrant::{Entrant, WrittenPlayer};
use super::environment::Environment;
use super::openings::{self, Opening};
use super::settings::{Format, Tournament};
use super::source::Source;
use crate::limits;
use crate::protocol::{check_clock, check_name};

const USUAL_OPENING_PLIES: usize = 16;
/// TOML gives these to the last player if they are written below it.
const SETTINGS: [&str; 9] = [
    "format",
    "rounds",
    "concurrency",
    "clock",
    "openings",
    "opening_plies",
    "chess960",
    "seed",
    "accuracy_nodes",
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
        let entrants = entrants(source, environment, &written.player)?;
        let games_a_round = 2 * written.format.pairings(entrants.len()).len() as u64;
        let number = |key, value: &Option<Spanned<u64>>, usual, least, most| match value {
            Some(value) if !(least..=most).contains(value.get_ref()) => {
                Err(source.error_at(value.span(), format!("{key} goes from {least} to {most}")))
            }
            _ => Ok(value.as_ref().map_or(usual, |value| *value.get_ref())),
        };
        let rounds = number("rounds", &written.rounds, 1, 1, limits::GAMES / games_a_round)?;
        let Written { concurrency, accuracy_nodes: nodes, .. } = &written;
        let mut warnings = Vec::new();
        let openings = written.openings(source, environment, rounds as usize, &mut warnings)?;
        Ok(Self {
            name: written.name(source)?,
            is_named: written.name.is_some(),
            format: written.format,
            rounds: rounds as u32,
            concurrency: number("concurrency", concurrency, 1, 1, limits::GAMES_AT_ONCE)? as usize,
            clock: written.clock.as_ref().map(|text| clock(source, text)).transpose()?,
            openings,
            seed: written.seed,
            accuracy_nodes: number(
                "accuracy_nodes",
                nodes,
                Coach::REVIEW_NODES,
                0,
                limits::SEARCH_NODES,
            )?,
            entrants,
            files: [source.path.clone()].into_iter().chain(written.book(source)).collect(),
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
    players: &[Spanned<WrittenPlayer>],
) -> anyhow::Result<Vec<Entrant>> {
    if !(2..=limits::PLAYERS).contains(&players.len()) {
        let rule =
            format!("a tournament has from 2 to {} tables headed [[player]]", limits::PLAYERS);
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

/// Seconds, and those added a move, as in `60+0.5`.
fn clock(source: &Source, value: &Spanned<toml::Value>) -> anyhow::Result<TimeControl> {
    let milliseconds = |part: &str| {
        let seconds = part.trim().parse().ok().filter(|seconds: &f64| *seconds >= 0.0)?;
        Some((seconds * 1000.0).round() as u64)
    };
    let text = match value.get_ref() {
        toml::Value::String(text) => text,
        _ => &source.text[value.span()],
    };
    let (base, increment) = text.split_once('+').unwrap_or((text, "0"));
    let (base_ms, increment_ms) =
        milliseconds(base).zip(milliseconds(increment)).ok_or_else(|| {
            source.error_at(value.span(), r#"a clock is seconds and an increment, as in "60+0.5""#)
        })?;
    check_clock(TimeControl { base_ms, increment_ms })
        .map_err(|why| source.error_at(value.span(), why))
}

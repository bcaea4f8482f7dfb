//! The tournament file. `docs/tournaments.md` describes it.

use std::path::{Path, PathBuf};

use kibitzer_rules::TimeControl;
use serde::Deserialize;
use toml::Spanned;

use super::entrant::{Entrant, WrittenPlayer};
use super::openings::{self, Opening};
use super::source::Source;
use super::{Format, Tournament};
use crate::limits;
use crate::protocol::{check_clock, check_name};
use crate::ratings::ACCURACY_NODES;

const FILE_MEGABYTES: u64 = 1;
const BOOK_MEGABYTES: u64 = 64;
const MOST_PLAYERS: usize = 200;
const MOST_GAMES: u64 = 100_000;
const MOST_AT_ONCE: u64 = 256;
const USUAL_OPENING_PLIES: usize = 16;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    name: Option<Spanned<String>>,
    #[serde(default)]
    format: Format,
    rounds: Option<Spanned<u64>>,
    concurrency: Option<Spanned<u64>>,
    clock: Option<Spanned<toml::Value>>,
    openings: Option<Spanned<Book>>,
    opening_plies: Option<usize>,
    #[serde(default)]
    chess960: bool,
    #[serde(default)]
    seed: u64,
    accuracy_nodes: Option<Spanned<u64>>,
    #[serde(default, alias = "players")]
    player: Vec<Spanned<WrittenPlayer>>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a file's name, or false for the initial position")]
enum Book {
    File(PathBuf),
    BuiltIn(bool),
}

impl Tournament {
    /// Reads and checks a tournament file. A mistake is named as `FILE:LINE: what`.
    pub fn read(path: &Path) -> anyhow::Result<Self> {
        let source = &Source::read(path, FILE_MEGABYTES)?;
        let written: Written = toml::from_str(&source.text).map_err(|error| {
            source.mistake(error.span().unwrap_or_default(), error.message().trim())
        })?;
        let entrants = entrants(source, &written.player)?;
        let games_a_round = 2 * written.format.pairings(entrants.len()).len() as u64;
        let number = |key, value: &Option<Spanned<u64>>, usual, least, most| match value {
            Some(value) if !(least..=most).contains(value.get_ref()) => {
                Err(source.mistake(value.span(), format!("{key} goes from {least} to {most}")))
            }
            _ => Ok(value.as_ref().map_or(usual, |value| *value.get_ref())),
        };
        let rounds = number("rounds", &written.rounds, 1, 1, MOST_GAMES / games_a_round)? as u32;
        let Written { concurrency, accuracy_nodes: nodes, .. } = &written;
        Ok(Self {
            name: written.name(source)?,
            format: written.format,
            concurrency: number("concurrency", concurrency, 1, 1, MOST_AT_ONCE)? as usize,
            clock: written.clock.as_ref().map(|text| clock(source, text)).transpose()?,
            openings: written.openings(source, rounds as usize)?,
            seed: written.seed,
            accuracy_nodes: number(
                "accuracy_nodes",
                nodes,
                ACCURACY_NODES,
                0,
                limits::SEARCH_NODES,
            )?,
            entrants,
        })
    }
}

impl Written {
    fn name(&self, source: &Source) -> anyhow::Result<String> {
        let Some(name) = &self.name else {
            return Ok(source.path.file_stem().unwrap_or_default().to_string_lossy().into());
        };
        check_name(name.get_ref()).map_err(|why| source.mistake(name.span(), why))?;
        Ok(name.get_ref().clone())
    }

    /// One for each round. More rounds keep the earlier ones' openings.
    fn openings(&self, source: &Source, rounds: usize) -> anyhow::Result<Vec<Opening>> {
        let mut book = match self.openings.as_ref().map(|book| (book.get_ref(), book.span())) {
            Some((Book::File(file), span)) => {
                let book = Source::read(&source.folder().join(file), BOOK_MEGABYTES)
                    .map_err(|why| source.mistake(span, format!("{why:#}")))?;
                let plies = self.opening_plies.unwrap_or(USUAL_OPENING_PLIES);
                openings::read(&book, self.chess960, plies)?
            }
            _ if self.chess960 => openings::chess960(),
            Some((Book::BuiltIn(false), _)) => vec![Opening::default()],
            _ => openings::built_in(self.opening_plies.unwrap_or(usize::MAX)),
        };
        fastrand::Rng::with_seed(self.seed).shuffle(&mut book);
        Ok(book.iter().cycle().take(rounds).cloned().collect())
    }
}

fn entrants(source: &Source, players: &[Spanned<WrittenPlayer>]) -> anyhow::Result<Vec<Entrant>> {
    if !(2..=MOST_PLAYERS).contains(&players.len()) {
        let rule = format!("a tournament has from 2 to {MOST_PLAYERS} tables headed [[player]]");
        return Err(source.mistake(players.last().map_or(0..0, Spanned::span), rule));
    }
    let keys = Vec::from_iter(players.iter().filter_map(|player| player.get_ref().key_variable()));
    let mut entrants = Vec::<Entrant>::new();
    for player in players {
        let entrant = Entrant::new(source, player, &keys)?;
        if entrants.iter().any(|other| other.seat.name == entrant.seat.name) {
            let cause = format!("two players are named {:?}", entrant.seat.name);
            return Err(source.mistake(player.span(), cause));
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
            source.mistake(value.span(), r#"a clock is seconds and an increment, as in "60+0.5""#)
        })?;
    check_clock(TimeControl { base_ms, increment_ms })
        .map_err(|why| source.mistake(value.span(), why))
}

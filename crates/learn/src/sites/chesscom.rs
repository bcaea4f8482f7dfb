//! Chess.com's monthly archives: <https://www.chess.com/news/view/published-data-api>.

use std::cmp::Reverse;

use chrono::{DateTime, Datelike};
use serde::Deserialize;
use serde::de::Error;
use tiny_sort::stable::{sort, sort_by_key};

use super::Fetch;

/// The archives' months need not begin when UTC's do.
const DAY_MS: i64 = 86_400_000;

#[derive(Deserialize)]
struct Archives {
    archives: Vec<String>,
}

#[derive(Deserialize)]
struct Month {
    games: Vec<Game>,
}

#[derive(Deserialize)]
struct Game {
    /// In seconds since 1970.
    end_time: i64,
    rules: String,
    /// A game of bughouse has none.
    pgn: Option<String>,
}

impl Fetch {
    pub(super) fn chesscom_path(&self) -> String {
        let name = self.name.to_lowercase();
        match self.months.as_ref().and_then(|months| months.last()) {
            Some((year, month)) => format!("/pub/player/{name}/games/{year}/{month:02}"),
            None => format!("/pub/player/{name}/games/archives"),
        }
    }

    pub(super) fn read_chesscom(&mut self, text: &str) -> serde_json::Result<Vec<String>> {
        let since = self.earlier.map_or(0, |it| it.since);
        let Some(months) = &mut self.months else {
            self.months = Some(months_since(text, since)?);
            return Ok(Vec::new());
        };
        let Month { mut games } = serde_json::from_str(text)?;
        months.pop();
        sort_by_key(&mut games, |it| Reverse(it.end_time));
        let mut new = Vec::new();
        for Game { end_time, rules, pgn } in games {
            let ended = end_time.saturating_mul(1000);
            if ended < since || self.is_full() {
                break;
            }
            self.newest = self.newest.max(Some(ended));
            if let Some(pgn) = pgn.filter(|_| matches!(rules.as_str(), "chess" | "chess960")) {
                self.taken += 1;
                new.push(pgn);
            }
        }
        Ok(new)
    }
}

/// The oldest first. Only the month is taken from each address, so a reply cannot send us elsewhere.
fn months_since(text: &str, since: i64) -> serde_json::Result<Vec<(i32, u32)>> {
    let first = DateTime::from_timestamp_millis(since.saturating_sub(DAY_MS)).unwrap_or_default();
    let month = |url: &String| {
        let mut parts = url.trim_end_matches('/').rsplit('/');
        let month = parts.next()?.parse().ok()?;
        Some((parts.next()?.parse().ok()?, month))
    };
    let Archives { archives } = serde_json::from_str(text)?;
    let months: Option<Vec<_>> = archives.iter().map(month).collect();
    let mut months = months.ok_or_else(|| Error::custom("an archive has no month"))?;
    months.retain(|&month| month >= (first.year(), first.month()));
    sort(&mut months);
    Ok(months)
}

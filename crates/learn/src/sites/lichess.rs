//! Lichess's export of a user's games: <https://lichess.org/api#tag/Games/operation/apiGamesUser>.

use serde::Deserialize;

use super::Fetch;

/// The API refuses an earlier `since`.
const EARLIEST_MS: i64 = 1_356_998_400_070;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Game {
    created_at: i64,
    status: String,
    variant: String,
    pgn: String,
}

impl Fetch {
    /// `since` goes by a game's start. So games that are still going on are asked for too, and hold
    /// the bookmark back until they are over.
    pub(super) fn lichess_path(&self) -> String {
        let range = match self.earlier {
            Some(bookmark) => format!("since={}", bookmark.since.max(EARLIEST_MS)),
            None => format!("max={}", self.most),
        };
        let name = self.name.to_lowercase();
        format!("/api/games/user/{name}?pgnInJson=true&clocks=true&ongoing=true&{range}")
    }

    pub(super) fn read_lichess(&mut self, text: &str) -> serde_json::Result<Vec<String>> {
        let mut games = Vec::new();
        // An empty line only keeps the connection open.
        for line in text.lines().filter(|line| !line.trim().is_empty()) {
            let Game { created_at, status, variant, pgn } = serde_json::from_str(line)?;
            self.newest = self.newest.max(Some(created_at));
            match (status.as_str(), variant.as_str()) {
                ("created" | "started", _) => {
                    self.unfinished = Some(self.unfinished.unwrap_or(i64::MAX).min(created_at));
                }
                ("aborted" | "noStart", _) => {}
                (_, "standard" | "chess960" | "fromPosition") => games.push(pgn),
                _ => {}
            }
        }
        Ok(games)
    }
}

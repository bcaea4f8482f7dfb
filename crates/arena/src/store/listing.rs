//! The list of games. A page costs the same however many games are stored.

use rusqlite::params;
use serde::Deserialize;

use super::Store;
use super::games::{conclusion, public_seat, time_control};
use crate::game::GameId;
use crate::protocol::{Listed, Page, Player};

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Live,
    Finished,
}

impl Store {
    pub fn list_games(
        &self,
        status: Option<Status>,
        before: Option<GameId>,
        limit: usize,
    ) -> rusqlite::Result<Page> {
        let filter = match status {
            Some(Status::Live) => "result IS NULL",
            Some(Status::Finished) => "result IS NOT NULL",
            None => "true",
        };
        let sql = format!(
            "SELECT id, tournament, chess960, created_at,
             ifnull(plies, (SELECT count(*) FROM events WHERE game = games.id AND kind = 'move')),
             w.name, w.level, w.ladder, w.rating, w.legal_moves, w.max_illegal, w.version, w.random,
             b.name, b.level, b.ladder, b.rating, b.legal_moves, b.max_illegal, b.version, b.random,
             base_ms, increment_ms, result, reason
         FROM games
         CROSS JOIN seats w ON w.game = id AND w.color = 'w'
         CROSS JOIN seats b ON b.game = id AND b.color = 'b'
         WHERE {filter} AND id < ? ORDER BY id DESC LIMIT ?"
        );
        let mut select = self.db.prepare(&sql)?;
        let rows =
            select.query_map(params![before.unwrap_or(GameId(i64::MAX)), limit + 1], |row| {
                Ok(Listed {
                    id: row.get(0)?,
                    tournament: row.get(1)?,
                    chess960: row.get(2)?,
                    created_at: row.get(3)?,
                    ply: row.get(4)?,
                    white: Player::of(&public_seat(row, 5)?),
                    black: Player::of(&public_seat(row, 13)?),
                    time_control: time_control(row)?,
                    outcome: conclusion(row)?,
                })
            })?;
        let mut games = rows.collect::<Result<Vec<_>, _>>()?;
        let has_more = games.len() > limit;
        games.truncate(limit);
        Ok(Page { next: games.last().map(|last| last.id).filter(|_| has_more), games })
    }
}

//! Writing games, and reading them back by replay.

use std::fmt::Display;
use std::sync::Arc;

use kibitzer_rules::{ByColor, Color, Outcome, Start, TimeControl};
use rusqlite::{Connection, OptionalExtension, Row, params};

use super::{Json, Store, Word, wall_time};
use crate::error::{ApiError, ArenaCode};
use crate::game::{
    Anchor, ArenaGame, Conclusion, Event, GameId, Host, Seat, Slot, Terms, TokenHash,
};

impl Store {
    /// `origin` is the host's clock now.
    pub fn create_game(&self, terms: Terms, origin: u64) -> rusqlite::Result<ArenaGame> {
        let (created_at, slot) = (wall_time(), terms.slot.as_ref());
        let sql = "INSERT INTO games (created_at, host, origin, tournament, round, fixture, fen,
               chess960, base_ms, increment_ms, clock_waits, rated, book_plies, fair_start,
               seed, puzzle) VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)";
        let id = GameId(self.db.prepare_cached(sql)?.insert(params![
            created_at,
            Word(terms.host),
            origin,
            slot.map(|it| &it.tournament),
            slot.map(|it| it.round),
            slot.map(|it| &it.key),
            terms.start.given_fen(),
            terms.start.position().is_chess960(),
            terms.clock.map(|clock| clock.base_ms),
            terms.clock.map(|clock| clock.increment_ms),
            terms.clock_waits,
            terms.is_rated,
            terms.book_plies,
            terms.has_fair_start,
            terms.seed.map(u64::cast_signed),
            terms.puzzle.as_ref().map(Json),
        ])?);
        for color in Color::ALL {
            let seat = &terms.seats[color];
            self.db
                .prepare_cached("INSERT INTO seats VALUES (?,?,?,?,?,?,?,?,?,NULL,?,?)")?
                .execute(params![
                    id,
                    Word(color),
                    seat.name,
                    seat.anchor.and_then(|it| it.level),
                    seat.anchor.map(|it| it.ladder),
                    seat.anchor.map(|it| it.rating),
                    seat.token.map(|hash| hash.0),
                    seat.sees_legal_moves,
                    seat.max_illegal,
                    seat.version,
                    seat.is_random,
                ])?;
        }
        let game = ArenaGame::new(id, Arc::new(terms), created_at, origin);
        self.append_events(&game, &[])?;
        Ok(game)
    }

    /// Stores the last events of `game`, and its ending if it has one.
    pub fn append_events(&self, game: &ArenaGame, events: &[Event]) -> rusqlite::Result<()> {
        let (first, at) = (game.revision as usize - events.len(), wall_time());
        let mut insert =
            self.db.prepare_cached("INSERT INTO events VALUES (NULL,?,?,?,?,?,?,?,?,?)")?;
        for (number, Event { color, kind, text, code, time, search }) in (first..).zip(events) {
            insert.execute(params![
                game.id,
                number,
                Word(color),
                Word(kind),
                text,
                code,
                time,
                at,
                search.map(Json),
            ])?;
        }
        if let Some(Ending { conclusion, plies, fen }) = Ending::of(game) {
            let sql =
                "UPDATE games SET result = ?, reason = ?, plies = ?, final_fen = ? WHERE id = ?";
            let [result, reason] = conclusion.words();
            self.db.prepare_cached(sql)?.execute(params![result, reason, plies, fen, game.id])?;
        }
        Ok(())
    }

    pub fn load_game(&self, id: GameId) -> Result<ArenaGame, ApiError> {
        let mut select = self.db.prepare_cached("SELECT * FROM games WHERE id = ?")?;
        let mut rows = select.query([id])?;
        let row = rows.next()?.ok_or_else(|| GameId::not_found(id))?;
        let read = || {
            let seats = ByColor {
                white: seat(&self.db, id, Color::White)?,
                black: seat(&self.db, id, Color::Black)?,
            };
            Ok::<_, rusqlite::Error>((
                terms(row, seats)?,
                row.get("created_at")?,
                row.get("origin")?,
            ))
        };
        let (terms, created_at, origin) = read().map_err(|error| unreadable(id, error))?;
        let mut game = ArenaGame::new(id, Arc::new(terms), created_at, origin);
        self.catch_up(&mut game)?;
        if let Some(Conclusion::Played(stored)) =
            conclusion(row).map_err(|it| unreadable(id, it))?
        {
            game.chess.keep_flag_ruling(stored);
        }
        Ok(game)
    }

    /// Applies the stored events that `game` has not seen.
    pub fn catch_up(&self, game: &mut ArenaGame) -> Result<(), ApiError> {
        let sql = "SELECT number, color, kind, text, code, time, search FROM events
               WHERE game = ? AND number >= ? ORDER BY number";
        let (id, mut select) = (game.id, self.db.prepare_cached(sql)?);
        let events = select.query_map(params![id, game.revision], |row| {
            let (number, Word(color), Word(kind), text, code, time, search) = row.try_into()?;
            let search = Option::map(search, |Json(search)| search);
            Ok((number, Event { color, kind, text, code, time, search }))
        })?;
        for event in events {
            let (number, event): (u32, _) = event.map_err(|error| unreadable(id, error))?;
            if number != game.revision {
                return Err(damaged(id, format!("Event {} is missing.", game.revision)));
            }
            game.apply(&event).map_err(|why| damaged(id, format!("Event {number}: {why}")))?;
        }
        Ok(())
    }

    pub fn game_in_slot(&self, key: &str) -> rusqlite::Result<Option<(GameId, bool)>> {
        let sql = "SELECT id, result IS NOT NULL FROM games WHERE fixture = ?";
        self.db.prepare_cached(sql)?.query_row([key], |row| row.try_into()).optional()
    }

    /// The host's unfinished games in which something can happen while no agent is there.
    pub fn unattended_games(&self, host: Host) -> rusqlite::Result<Vec<GameId>> {
        let sql = "SELECT id FROM games WHERE result IS NULL AND host = ? AND (base_ms IS NOT NULL
               OR EXISTS (SELECT 1 FROM seats WHERE game = id AND (rating IS NOT NULL OR random)))";
        self.db.prepare(sql)?.query_map([Word(host)], |row| row.get(0))?.collect()
    }

    pub fn game_ids(&self) -> rusqlite::Result<Vec<GameId>> {
        self.db
            .prepare("SELECT id FROM games ORDER BY id")?
            .query_map([], |row| row.get(0))?
            .collect()
    }

    pub fn last_event(&self) -> rusqlite::Result<i64> {
        self.db
            .prepare_cached("SELECT ifnull(max(id), 0) FROM events")?
            .query_row([], |row| row.get(0))
    }

    /// The games with events after the first of these, up to the second.
    pub fn changed_games(&self, after: i64, last: i64) -> rusqlite::Result<Vec<GameId>> {
        let sql = "SELECT DISTINCT game FROM events NOT INDEXED WHERE id > ? AND id <= ?";
        self.db.prepare_cached(sql)?.query_map([after, last], |row| row.get(0))?.collect()
    }
}

fn terms(row: &Row, seats: ByColor<Seat>) -> rusqlite::Result<Terms> {
    let start = Start::from_fen(&row.get::<_, String>("fen")?, row.get("chess960")?);
    let slot = |key| {
        Ok::<_, rusqlite::Error>(Slot {
            key,
            tournament: row.get("tournament")?,
            round: row.get("round")?,
        })
    };
    Ok(Terms {
        host: row.get::<_, Word<Host>>("host")?.0,
        slot: row.get::<_, Option<String>>("fixture")?.map(slot).transpose()?,
        start: start.map_err(rusqlite::types::FromSqlError::other)?,
        book_plies: row.get("book_plies")?,
        has_fair_start: row.get("fair_start")?,
        clock: time_control(row)?,
        clock_waits: row.get("clock_waits")?,
        is_rated: row.get("rated")?,
        seed: row.get::<_, Option<i64>>("seed")?.map(i64::cast_unsigned),
        puzzle: row.get::<_, Option<_>>("puzzle")?.map(|Json(puzzle)| puzzle),
        seats,
    })
}

fn seat(db: &Connection, id: GameId, color: Color) -> rusqlite::Result<Seat> {
    let sql = "SELECT name, level, ladder, rating, legal_moves, max_illegal, version, random,
               token_hash FROM seats WHERE game = ? AND color = ?";
    db.prepare_cached(sql)?.query_row(params![id, Word(color)], |row| {
        Ok(Seat { token: row.get::<_, Option<_>>(8)?.map(TokenHash), ..public_seat(row, 0)? })
    })
}

/// From the eight columns that begin with `name` at `first`.
pub(super) fn public_seat(row: &Row, first: usize) -> rusqlite::Result<Seat> {
    let anchor = |rating| {
        Ok::<_, rusqlite::Error>(Anchor {
            level: row.get(first + 1)?,
            ladder: row.get(first + 2)?,
            rating,
        })
    };
    Ok(Seat {
        name: row.get(first)?,
        version: row.get(first + 6)?,
        anchor: row.get::<_, Option<u16>>(first + 3)?.map(anchor).transpose()?,
        is_random: row.get(first + 7)?,
        token: None,
        sees_legal_moves: row.get(first + 4)?,
        max_illegal: row.get(first + 5)?,
    })
}

pub(super) fn time_control(row: &Row) -> rusqlite::Result<Option<TimeControl>> {
    let control = |base_ms| Ok(TimeControl { base_ms, increment_ms: row.get("increment_ms")? });
    row.get::<_, Option<u64>>("base_ms")?.map(control).transpose()
}

pub(super) fn conclusion(row: &Row) -> rusqlite::Result<Option<Conclusion>> {
    Ok(match row.get_ref("result")?.as_str_or_null()? {
        None => None,
        Some(Conclusion::NO_RESULT) => Some(Conclusion::ABORTED),
        Some(_) => {
            let (Word(result), Word(reason)) = (row.get("result")?, row.get("reason")?);
            Some(Conclusion::Played(Outcome { result, reason }))
        }
    })
}

/// How a game ended, which is stored beside its events.
#[derive(Debug, PartialEq)]
pub struct Ending {
    pub conclusion: Conclusion,
    pub plies: usize,
    pub fen: String,
}

impl Ending {
    pub fn of(game: &ArenaGame) -> Option<Self> {
        let conclusion = game.conclusion()?;
        Some(Self { conclusion, plies: game.ply(), fen: game.chess.position().fen() })
    }

    pub fn stored(store: &Store, id: GameId) -> Result<Option<Self>, ApiError> {
        let sql = "SELECT result, reason, plies, final_fen FROM games WHERE id = ?";
        let ending = store.db.prepare_cached(sql)?.query_row([id], |row| {
            let ending = |conclusion| Ok(Self { conclusion, plies: row.get(2)?, fen: row.get(3)? });
            conclusion(row)?.map(ending).transpose()
        });
        ending.map_err(|error| unreadable(id, error))
    }
}

/// A row that makes no sense spoils one game, while a failing disk may spoil any.
fn unreadable(id: GameId, error: rusqlite::Error) -> ApiError {
    match error {
        rusqlite::Error::SqliteFailure(..) => error.into(),
        _ => damaged(id, format!("{error}.")),
    }
}

pub fn damaged(id: GameId, cause: impl Display) -> ApiError {
    ArenaCode::Damaged.because(format!("The record of game {id} does not hold. {cause}"))
}

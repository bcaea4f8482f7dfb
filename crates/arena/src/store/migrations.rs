//! The file's versions, and the way from each to the next.

use std::collections::HashMap;

use anyhow::ensure;
use kibitzer_rules::{ByColor, Game, Start};
use rusqlite::backup::Backup;
use rusqlite::{Connection, OptionalExtension, params};
use rusqlite_migration::{M, Migrations};

use super::Store;
use crate::game::{GameId, is_fair_start};

/// The file's version is the number of these that it has had. Add to them; never change one.
fn migrations() -> Vec<M<'static>> {
    vec![
        M::up_with_hook(include_str!("schema-1.sql"), |db| {
            Ok(db.pragma_update(None, "application_id", APPLICATION_ID)?)
        }),
        M::up_with_hook(include_str!("schema-2.sql"), |db| Ok(judge_starts(db)?)),
        M::up(include_str!("schema-3.sql")),
    ]
}

const APPLICATION_ID: i32 = i32::from_be_bytes(*b"Kbtz");

/// 0 for an empty file. Another program's file and a newer one are refused.
pub(super) fn version(db: &Connection) -> anyhow::Result<usize> {
    let sql = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
               FROM pragma_application_id, pragma_user_version";
    let (id, version, objects): (i32, usize, u32) = db.query_row(sql, [], |row| row.try_into())?;
    let known = migrations().len();
    ensure!(
        version <= known,
        "it has version {version}, from a newer Kibitzer; this one reads up to {known}. Upgrade \
         Kibitzer, or name another file with --db"
    );
    ensure!(id == APPLICATION_ID || objects + version as u32 == 0, "it belongs to another program");
    Ok(version)
}

pub(super) fn upgrade(db: &mut Connection) -> anyhow::Result<()> {
    match Migrations::new(migrations()).to_latest(db) {
        // The library's message would quote the whole schema.
        Err(rusqlite_migration::Error::RusqliteError { err, .. }) => Err(err.into()),
        done => Ok(done?),
    }
}

/// For a reader that must not change the file. An older one is upgraded in a temporary copy.
pub(super) fn upgraded_copy(db: Connection) -> anyhow::Result<Connection> {
    if version(&db)? == migrations().len() {
        return Ok(db);
    }
    let mut copy = Connection::open("")?;
    Backup::new(&db, &mut copy)?.step(-1)?;
    upgrade(&mut copy)?;
    Ok(copy)
}

/// Version 1 rated a tournament's games from any start.
fn judge_starts(db: &Connection) -> rusqlite::Result<()> {
    let sql =
        "SELECT id, fen, chess960, (SELECT ifnull(group_concat(text, ' ' ORDER BY number), '')
                   FROM events WHERE game = games.id AND number < book_plies)
               FROM games WHERE tournament IS NOT NULL";
    let games: Vec<(GameId, String, bool, String)> =
        db.prepare(sql)?.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?;
    let is_fair = |(fen, chess960, moves): &(String, bool, String)| {
        let Ok(mut game) = Start::from_fen(fen, *chess960).map(Game::new) else { return false };
        moves.split_whitespace().all(|text| game.play(text).is_ok()) && is_fair_start(&game)
    };
    let mut judged = HashMap::new();
    for (id, fen, chess960, moves) in games {
        if !*judged.entry((fen, chess960, moves)).or_insert_with_key(is_fair) {
            db.execute("UPDATE games SET fair_start = false WHERE id = ?", [id])?;
        }
    }
    Ok(())
}

/// A scheduled game, which version 1 may hold under a key that leaves out the players' files.
pub struct Adoption {
    pub former_key: String,
    pub key: String,
    /// When a player's file last changed, in milliseconds since 1970. Older games are not its own.
    pub changed_at: u64,
    pub book_plies: usize,
    pub versions: ByColor<Option<String>>,
}

impl Store {
    pub fn has_former_keys(&self) -> rusqlite::Result<bool> {
        self.db.prepare("SELECT 1 FROM games WHERE fixture GLOB 'v1:*'")?.exists([])
    }

    /// Lets a tournament go on from the games that version 1 stored.
    pub fn adopt(&self, game: &Adoption) -> rusqlite::Result<()> {
        let Adoption { former_key, key, changed_at, book_plies, versions } = game;
        let sql = "UPDATE OR IGNORE games SET fixture = ?, book_plies = ?
               WHERE fixture = 'v1:' || ? AND created_at >= ? RETURNING id";
        let values = params![key, book_plies, former_key, changed_at];
        let id = self.db.prepare_cached(sql)?.query_row(values, |row| row.get::<_, GameId>(0));
        if let Some(id) = id.optional()? {
            let sql = "UPDATE seats SET version = iif(color = 'w', ?, ?) WHERE game = ?";
            self.db.prepare_cached(sql)?.execute(params![versions.white, versions.black, id])?;
        }
        Ok(())
    }
}

//! The SQLite file. All of the arena's SQL is in this folder.

pub mod games;
pub mod hosts;
pub mod listing;
pub mod migrations;
pub mod results;

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant, SystemTime};

use anyhow::Context;
use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, ErrorCode, OpenFlags, ToSql};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::json::{from_word, word};
use crate::limits;
use crate::table::GameId;

/// Busy pages are written many times between checkpoints, and copied only once.
const CHECKPOINT_PAGES: u32 = 4000;

/// Opens the file for writing, and creates or upgrades it.
pub fn open(path: &Path) -> anyhow::Result<Connection> {
    let opened = || {
        if path.exists() {
            // Even closing a writable connection could change a file that is not ours to change.
            migrations::version(&reader(path)?)?;
        } else if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        let mut db =
            connect(path, OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE)?;
        use_write_ahead_log(&db)?;
        db.pragma_update(None, "synchronous", "FULL")?;
        db.pragma_update(None, "fullfsync", true)?;
        db.pragma_update(None, "wal_autocheckpoint", CHECKPOINT_PAGES)?;
        db.pragma_update(None, "cache_size", -16_000)?;
        migrations::upgrade(&mut db)?;
        anyhow::Ok(db)
    };
    opened().with_context(|| format!("cannot open the arena's database {}", path.display()))
}

pub fn reader(path: &Path) -> rusqlite::Result<Connection> {
    connect(path, OpenFlags::SQLITE_OPEN_READ_ONLY)
}

fn connect(path: &Path, access: OpenFlags) -> rusqlite::Result<Connection> {
    // A relative name such as `:memory:` must be a file too.
    let db = Connection::open_with_flags(Path::new(".").join(path), access)?;
    db.busy_timeout(limits::DATABASE_WAIT)?;
    db.set_prepared_statement_cache_capacity(32);
    Ok(db)
}

/// SQLite does not wait for this change by itself when two processes create a file together.
fn use_write_ahead_log(db: &Connection) -> rusqlite::Result<()> {
    let began = Instant::now();
    loop {
        match db.pragma_update(None, "journal_mode", "WAL") {
            Err(error)
                if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy)
                    && began.elapsed() < limits::DATABASE_WAIT =>
            {
                std::thread::sleep(Duration::from_millis(10));
            }
            done => return done,
        }
    }
}

/// Takes the lock that writers share.
pub fn begin(db: &Connection) -> rusqlite::Result<()> {
    db.prepare_cached("BEGIN IMMEDIATE")?.execute([]).map(drop)
}

pub fn commit(db: &Connection) -> rusqlite::Result<()> {
    db.prepare_cached("COMMIT")?.execute([]).map(drop)
}

pub fn roll_back(db: &Connection) {
    // SQLite may have done so by itself.
    let _ = db.execute_batch("ROLLBACK");
}

/// Writes more than any action does.
pub fn write_filler(db: &Connection) -> rusqlite::Result<()> {
    db.execute("REPLACE INTO filler VALUES (1, randomblob(65536))", []).map(drop)
}

/// Changes when another connection commits.
pub fn data_version(db: &Connection) -> rusqlite::Result<i64> {
    db.prepare_cached("PRAGMA data_version")?.query_row([], |row| row.get(0))
}

/// What SQLite finds wrong with the file itself.
pub fn damage(db: &Connection) -> rusqlite::Result<Vec<String>> {
    let sql = "SELECT integrity_check FROM pragma_integrity_check WHERE integrity_check != 'ok'
               UNION SELECT format('Some %s belong to no game.', \"table\")
               FROM pragma_foreign_key_check";
    db.prepare(sql)?.query_map([], |row| row.get(0))?.collect()
}

/// Milliseconds since 1970.
pub fn wall_time() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64)
}

/// A unit variant, stored under its name in JSON.
struct Word<T>(T);

impl<T: Serialize> ToSql for Word<T> {
    fn to_sql(&self, assign: Assign) -> rusqlite::Result<()> {
        word(&self.0).to_sql(assign)
    }
}

impl<T: DeserializeOwned> FromSql for Word<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        from_word(value.as_str()?).map(Self).map_err(FromSqlError::other)
    }
}

impl ToSql for GameId {
    fn to_sql(&self, assign: Assign) -> rusqlite::Result<()> {
        self.0.to_sql(assign)
    }
}

impl FromSql for GameId {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        value.as_i64().map(Self)
    }
}

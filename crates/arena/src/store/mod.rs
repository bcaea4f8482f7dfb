//! The SQLite file. All of the arena's SQL is in this folder, behind [`Store`].

mod error;
mod games;
mod hosts;
mod listing;
mod migrations;
mod requests;
mod results;
mod reviews;

use std::fs::{self, File};
use std::path::Path;
use std::time::SystemTime;

use anyhow::Context;
pub use rusqlite::Result;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef};
use rusqlite::{Connection, OpenFlags, ToSql};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub use self::error::is_storage_failure;
pub use self::games::{Ending, damaged};
pub use self::hosts::{HEARTBEAT, HostClocks};
pub use self::listing::Status;
pub use self::migrations::Adoption;
pub use self::requests::{Charge, Reply, Request, RequestStatus, StoredRequest, Tokens};
pub use self::results::{Conduct, FinishedGame, Side};
pub use self::reviews::Verdict;
use crate::game::GameId;
use crate::json::{from_word, word};
use crate::limits;

/// Busy pages are written many times between checkpoints, and copied only once.
const CHECKPOINT_PAGES: u32 = 4000;

/// One connection to the file.
pub struct Store {
    db: Connection,
}

impl Store {
    /// Opens the file for writing, and creates or upgrades it.
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        let opened = || {
            if path.exists() {
                // Even closing a writable connection could change a file that is not ours to change.
                migrations::version(&Self::reader(path)?.db)?;
            } else if let Some(folder) = path.parent() {
                fs::create_dir_all(folder)?;
            }
            // Two processes that open one file at once must not both create or upgrade it.
            let lock_path = path.with_added_extension("lock");
            let lock = File::create(&lock_path)?;
            lock.lock()?;
            let mut db =
                connect(path, OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE)?;
            db.pragma_update(None, "journal_mode", "WAL")?;
            db.pragma_update(None, "synchronous", "FULL")?;
            db.pragma_update(None, "fullfsync", true)?;
            db.pragma_update(None, "wal_autocheckpoint", CHECKPOINT_PAGES)?;
            db.pragma_update(None, "cache_size", -16_000)?;
            migrations::upgrade(&mut db)?;
            // Whoever was waiting for the lock may have removed it already.
            let _ = fs::remove_file(lock_path);
            anyhow::Ok(Self { db })
        };
        opened().with_context(|| format!("cannot open the arena's database {}", path.display()))
    }

    /// For a file that is open for writing elsewhere, and so is up to date.
    pub fn reader(path: &Path) -> Result<Self> {
        connect(path, OpenFlags::SQLITE_OPEN_READ_ONLY).map(|db| Self { db })
    }

    /// Reads a file of any version without changing it. Also returns what SQLite finds wrong with it.
    pub fn inspect(path: &Path) -> anyhow::Result<(Self, Vec<String>)> {
        let Self { db } = Self::reader(path)?;
        migrations::version(&db)?;
        let damage = damage(&db).unwrap_or_else(|error| vec![error.to_string()]);
        Ok((Self { db: migrations::upgraded_copy(db)? }, damage))
    }

    /// All that `read` reads is of one moment, whatever other processes write meanwhile.
    pub fn snapshot<T>(&self, read: impl FnOnce() -> T) -> Result<T> {
        let _transaction = self.db.unchecked_transaction()?;
        Ok(read())
    }

    /// Takes the lock that writers share.
    pub fn begin(&self) -> Result<()> {
        self.db.prepare_cached("BEGIN IMMEDIATE")?.execute([]).map(drop)
    }

    pub fn commit(&self) -> Result<()> {
        self.db.prepare_cached("COMMIT")?.execute([]).map(drop)
    }

    pub fn roll_back(&self) {
        // SQLite may have done so by itself.
        let _ = self.db.execute_batch("ROLLBACK");
    }

    /// Writes more than any action does.
    pub fn write_filler(&self) -> Result<()> {
        self.db.execute("REPLACE INTO filler VALUES (1, randomblob(65536))", []).map(drop)
    }

    /// Changes when another connection commits.
    pub fn data_version(&self) -> Result<i64> {
        self.db.prepare_cached("PRAGMA data_version")?.query_row([], |row| row.get(0))
    }
}

fn connect(path: &Path, access: OpenFlags) -> Result<Connection> {
    // A relative name such as `:memory:` must be a file too.
    let db = Connection::open_with_flags(Path::new(".").join(path), access)?;
    db.busy_timeout(limits::DATABASE_WAIT)?;
    db.set_prepared_statement_cache_capacity(32);
    Ok(db)
}

fn damage(db: &Connection) -> Result<Vec<String>> {
    let sql = "SELECT integrity_check FROM pragma_integrity_check WHERE integrity_check != 'ok'
               UNION SELECT format('Some %s belong to no game.', \"table\")
               FROM pragma_foreign_key_check";
    db.prepare(sql)?.query_map([], |row| row.get(0))?.collect()
}

/// Milliseconds since 1970.
fn wall_time() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64)
}

/// A unit variant, stored under its name in JSON.
struct Word<T>(T);

impl<T: Serialize> ToSql for Word<T> {
    fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
        Ok(word(&self.0).into())
    }
}

impl<T: DeserializeOwned> FromSql for Word<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        from_word(value.as_str()?).map(Self).map_err(FromSqlError::other)
    }
}

/// A value that is stored as JSON.
struct Json<T>(T);

impl<T: Serialize> ToSql for Json<T> {
    fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
        let failure = |error| rusqlite::Error::ToSqlConversionFailure(Box::new(error));
        serde_json::to_string(&self.0).map(Into::into).map_err(failure)
    }
}

impl<T: DeserializeOwned> FromSql for Json<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        serde_json::from_str(value.as_str()?).map(Self).map_err(FromSqlError::other)
    }
}

impl ToSql for GameId {
    fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
        self.0.to_sql()
    }
}

impl FromSql for GameId {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        value.as_i64().map(Self)
    }
}

//! The file that keeps fetched games and reviews, so that neither is got twice.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, bail};
use kibitzer_learn::{Bookmark, Digest, Effort, Exercise, GameHead, Site};
use kibitzer_locales::{REPORTS, message};
use kibitzer_rules::Color;
use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params};
use serde::{Deserialize, Serialize};

use crate::output;

/// "KibL", by which SQLite's header tells our file from others.
const APPLICATION_ID: i32 = 0x4B69_624C;
const VERSION: i32 = 1;
/// How long to wait for another run that is writing.
const PATIENCE: Duration = Duration::from_secs(30);
/// The games of this run. A game without a date counts as the oldest, and of two with the same
/// date, the later in the input as the newer. `player` is the account that a game was fetched for.
const RUN: &str = "
    CREATE TEMP TABLE run (
        number INTEGER PRIMARY KEY, id TEXT UNIQUE, white TEXT, black TEXT, began INTEGER, player TEXT, pgn TEXT
    );
    CREATE INDEX temp.run_by_age ON run (began, number);";

#[derive(Debug, clap::Args)]
pub struct StoreArgs {
    /// Where fetched games and reviews are kept [default: kibitzer/learning.db in your data folder]
    #[arg(long, value_name = "FILE", env = "KIBITZER_STORE")]
    store: Option<PathBuf>,
    /// Keep nothing, and use nothing that was kept
    #[arg(long)]
    no_store: bool,
}

impl StoreArgs {
    /// Only a file that the user has named is worth stopping for.
    pub fn open(&self) -> anyhow::Result<Store> {
        let usual = || Some(dirs::data_local_dir()?.join("kibitzer").join("learning.db"));
        match (&self.store, usual()) {
            _ if self.no_store => Store::temporary(),
            (Some(path), _) => Store::open(path),
            (None, Some(path)) => Store::open(&path).or_else(|error| {
                output::warn(message!(REPORTS, "learning-not-kept", cause = format!("{error:#}")));
                Store::temporary()
            }),
            (None, None) => Store::temporary(),
        }
    }
}

/// What is known of one side of a game. Exercises are `None` until they have been sought.
#[derive(Debug, Serialize, Deserialize)]
pub struct Findings {
    pub digest: Digest,
    pub own: Option<Vec<Exercise>>,
    pub substitutes: Option<Vec<Exercise>>,
}

/// A game of this run.
#[derive(Debug)]
pub struct Waiting {
    pub number: u32,
    pub id: String,
    pub color: Color,
    pub pgn: String,
}

#[derive(Debug)]
pub struct Store(Connection);

impl Store {
    fn open(path: &Path) -> anyhow::Result<Self> {
        let opened = || {
            fs::create_dir_all(path.parent().unwrap_or(path))?;
            let store = Self::prepare(Connection::open(path)?)?;
            // Another run may be making the same change, which is then as good.
            let _ = store.0.pragma_update(None, "journal_mode", "WAL");
            store.0.pragma_update(None, "synchronous", "NORMAL")?;
            anyhow::Ok(store)
        };
        opened()
            .with_context(|| message!(REPORTS, "learning-store", file = path.display().to_string()))
    }

    /// SQLite removes the file of an empty name when it is closed.
    fn temporary() -> anyhow::Result<Self> {
        Self::prepare(Connection::open("")?)
    }

    fn prepare(mut db: Connection) -> anyhow::Result<Self> {
        db.busy_timeout(PATIENCE)?;
        let change = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let number = |sql| change.query_row(sql, [], |row| row.get::<_, i32>(0));
        let tables = number("SELECT count(*) FROM sqlite_schema")?;
        match (number("PRAGMA application_id")?, number("PRAGMA user_version")?) {
            (APPLICATION_ID, VERSION) => {}
            (APPLICATION_ID, _) => bail!(message!(REPORTS, "learning-store-newer")),
            (0, 0) if tables == 0 => {
                change.execute_batch(include_str!("schema-1.sql"))?;
                change.pragma_update(None, "application_id", APPLICATION_ID)?;
                change.pragma_update(None, "user_version", VERSION)?;
            }
            _ => bail!(message!(REPORTS, "learning-store-foreign")),
        }
        change.commit()?;
        db.execute_batch(RUN)?;
        Ok(Self(db))
    }

    /// Adds a game to this run, unless it has it already.
    pub fn enlist(&self, number: u32, head: &GameHead, pgn: &str) -> anyhow::Result<bool> {
        let sql = "INSERT OR IGNORE INTO run VALUES (?, ?, ?, ?, ?, NULL, ?)";
        let [white, black] = [&head.white, &head.black].map(|name| name.to_lowercase());
        let values = params![number, head.id, white, black, head.when.unwrap_or(i64::MIN), pgn];
        Ok(self.0.prepare_cached(sql)?.execute(values)? > 0)
    }

    /// Adds an account's games, numbered from the oldest and after `earlier`, and says how many it has.
    pub fn enlist_account(&self, site: Site, name: &str, earlier: u32) -> anyhow::Result<u32> {
        let sql = "REPLACE INTO run
            SELECT ? + row_number() OVER (ORDER BY began, id), id, white, black, coalesce(began, ?), name, pgn
            FROM fetched WHERE site = ? AND name = ?";
        Ok(self.0.execute(sql, params![earlier, i64::MIN, site.name(), name.to_lowercase()])?
            as u32)
    }

    /// Drops the games that `player` did not play from this run, and says how many they were.
    pub fn keep_only(&self, player: &str) -> anyhow::Result<u32> {
        self.0.execute(
            "UPDATE run SET player = ? WHERE player IS NULL",
            [player.trim().to_lowercase()],
        )?;
        Ok(self.0.execute("DELETE FROM run WHERE player NOT IN (white, black)", [])? as u32)
    }

    pub fn run_length(&self) -> anyhow::Result<u32> {
        Ok(self.0.query_row("SELECT count(*) FROM run", [], |row| row.get(0))?)
    }

    /// One query for each game, so that none is open while findings are kept.
    pub fn newest_first(&self) -> impl Iterator<Item = anyhow::Result<Waiting>> {
        let sql =
            "SELECT began, number, id, player = white, pgn FROM run WHERE (began, number) < (?, ?)
            ORDER BY began DESC, number DESC LIMIT 1";
        let mut last = (i64::MAX, u32::MAX);
        let mut next = move || -> anyhow::Result<Option<Waiting>> {
            let game = self.0.prepare_cached(sql)?.query_row(last, |row| {
                last = (row.get(0)?, row.get(1)?);
                let color = if row.get(3)? { Color::White } else { Color::Black };
                Ok(Waiting { number: last.1, id: row.get(2)?, color, pgn: row.get(4)? })
            });
            Ok(game.optional()?)
        };
        std::iter::from_fn(move || next().transpose())
    }

    /// Findings that cannot be read are found again.
    pub fn findings(
        &self,
        id: &str,
        color: Color,
        effort: Effort,
    ) -> anyhow::Result<Option<Findings>> {
        let sql = "SELECT findings FROM findings WHERE id = ? AND color = ? AND effort = ?";
        let key = (id, side(color), serde_json::to_string(&effort)?);
        let text: Option<String> =
            self.0.prepare_cached(sql)?.query_row(key, |row| row.get(0)).optional()?;
        let findings = text.and_then(|text| serde_json::from_str::<Findings>(&text).ok());
        Ok(findings.filter(|it| it.digest.version == Digest::VERSION))
    }

    /// A search that is bounded by time cannot be repeated, and is not kept.
    pub fn keep(&self, findings: &Findings) -> anyhow::Result<()> {
        let Digest { id, color, effort, .. } = &findings.digest;
        if !matches!(effort, Effort::MovetimeMs(_)) {
            let values = (
                id,
                side(*color),
                serde_json::to_string(effort)?,
                serde_json::to_string(findings)?,
            );
            self.0.prepare_cached("REPLACE INTO findings VALUES (?, ?, ?, ?)")?.execute(values)?;
        }
        Ok(())
    }

    pub fn keep_game(
        &self,
        site: Site,
        name: &str,
        head: &GameHead,
        pgn: &str,
    ) -> anyhow::Result<()> {
        let [name, white, black] = [name, &head.white, &head.black].map(str::to_lowercase);
        let sql = "INSERT OR IGNORE INTO fetched VALUES (?, ?, ?, ?, ?, ?, ?)";
        self.0.prepare_cached(sql)?.execute((
            site.name(),
            name,
            &head.id,
            white,
            black,
            head.when,
            pgn,
        ))?;
        Ok(())
    }

    pub fn bookmark(&self, site: Site, name: &str) -> anyhow::Result<Option<Bookmark>> {
        let sql = "SELECT since, most FROM accounts WHERE site = ? AND name = ?";
        let read = |row: &rusqlite::Row| Ok(Bookmark { since: row.get(0)?, most: row.get(1)? });
        Ok(self.0.query_row(sql, (site.name(), name.to_lowercase()), read).optional()?)
    }

    pub fn set_bookmark(&self, site: Site, name: &str, bookmark: Bookmark) -> anyhow::Result<()> {
        let values = (site.name(), name.to_lowercase(), bookmark.since, bookmark.most);
        self.0.execute("REPLACE INTO accounts VALUES (?, ?, ?, ?)", values)?;
        Ok(())
    }
}

fn side(color: Color) -> &'static str {
    if color == Color::White { "w" } else { "b" }
}

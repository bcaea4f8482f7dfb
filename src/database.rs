//! The flag by which commands name the arena's file.

use std::path::PathBuf;

use anyhow::Context;

#[derive(Debug, clap::Args)]
pub struct DatabaseArgs {
    /// The arena's database [default: kibitzer/arena.db in your data folder]
    #[arg(long, value_name = "FILE", env = "KIBITZER_DB")]
    db: Option<PathBuf>,
}

impl DatabaseArgs {
    pub fn is_named(&self) -> bool {
        self.db.is_some()
    }

    pub fn path(&self) -> anyhow::Result<PathBuf> {
        let usual = || Some(dirs::data_local_dir()?.join("kibitzer").join("arena.db"));
        self.db.clone().or_else(usual).context("you have no data folder; name a file with --db")
    }
}

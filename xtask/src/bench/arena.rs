//! The arena's speed. `bench/arena` measures it, and this finds what that needs.

use std::path::PathBuf;

use xshell::{Shell, cmd};

use crate::tools::{self, Tool};

const SQLITE: Tool = Tool { names: &["sqlite3"], package: "sqlite3" };

pub fn run(sh: &Shell) -> anyhow::Result<()> {
    // Another build may be named, to compare with.
    let named = sh.var_os("KIBITZER").map(|path| Ok(path.into()));
    let kibitzer: PathBuf = named.unwrap_or_else(|| super::build_ours(sh))?;
    let [sqlite] = tools::require(sh, [&SQLITE])?;
    Ok(cmd!(sh, "cargo run --locked --package kibitzer-arena-bench -- {kibitzer} {sqlite}")
        .run()?)
}

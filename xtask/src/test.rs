//! Every test: the crates, the command, and the page in real browsers.

use xshell::{Shell, cmd};

use crate::tools::{self, Tool};

pub const CHROMIUM: Tool =
    Tool { names: &["chromium", "chromium-browser", "google-chrome"], package: "chromium" };

/// Debian puts it outside the usual path.
pub const PGN_EXTRACT: Tool =
    Tool { names: &["pgn-extract", "/usr/games/pgn-extract"], package: "pgn-extract" };

pub fn run(sh: &Shell) -> anyhow::Result<()> {
    cmd!(sh, "cargo test --workspace --locked").run()?;

    let npm = tools::node_packages(sh)?;
    if sh.var_os("CHROMIUM").is_none() {
        let [chromium] = tools::require(sh, [&CHROMIUM])?;
        sh.set_var("CHROMIUM", chromium);
    }
    tools::other_browsers(sh)?;
    Ok(cmd!(sh, "{npm} test").run()?)
}

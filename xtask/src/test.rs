//! Every test: the crates, the command, the Python package, and the page in real browsers.

use std::env::{self, consts::EXE_SUFFIX};
use std::path::{Path, PathBuf};
use std::thread;

use xshell::{Shell, cmd};

use crate::tools::{self, Tool};
use crate::{lint, wheel};

pub const CHROMIUM: Tool =
    Tool { names: &["chromium", "chromium-browser", "google-chrome"], package: "chromium" };

/// Debian puts it outside the usual path.
pub const PGN_EXTRACT: Tool =
    Tool { names: &["pgn-extract", "/usr/games/pgn-extract"], package: "pgn-extract" };

const CHROMIUM_SHELL: Tool =
    Tool { names: &["chromium-headless-shell"], package: "chromium-headless-shell" };
/// The tests of the arena's players look for processes that were left behind.
const PS: Tool = Tool { names: &["ps"], package: "procps" };
const CURL: Tool = Tool { names: &["curl"], package: "curl" };
const PYTHON_PACKAGES: [&str; 2] = [tools::PYTHON_CHESS, "mcp==2.4.1"];
/// Ignored tests that take minutes or need Syzygy's tables. `docs/contributing.md` says when to run them.
const MEASUREMENTS: [&str; 4] = [
    "how_often_the_rules_hold",
    "lucena_wins_and_philidor_draws",
    "the_published_tables_agree_with_ours",
    "time_to_solve",
];

pub fn run(sh: &Shell, lints: bool) -> anyhow::Result<()> {
    // Installing mostly waits for the network, so the compiler works meanwhile.
    let prepared = sh.clone();
    let installing = thread::spawn(move || {
        prepare_oracles(&prepared)?;
        wheel::packages(&prepared)?;
        prepare_browsers(&prepared).map(|npm| (prepared, npm))
    });
    let built = cmd!(sh, "cargo test --workspace --locked --no-run").run();
    let (sh, npm) = installing.join().expect("installing does not panic")?;
    built?;
    // Before clippy takes the lock on the target folder.
    wheel::install(&sh)?;
    let for_lints = sh.clone();
    let linting = lints.then(|| thread::spawn(move || lint::run_at_leisure(&for_lints)));
    let tested = test(&sh, &npm);
    linting.map(|linting| linting.join().expect("linting does not panic")).transpose()?;
    tested
}

fn test(sh: &Shell, npm: &Path) -> anyhow::Result<()> {
    // The tests that need other programs are those that a plain `cargo test` lists as ignored.
    let skipped = MEASUREMENTS.map(|name| format!("--skip={name}"));
    cmd!(sh, "cargo test --workspace --locked --no-fail-fast -- --include-ignored {skipped...}")
        .run()?;
    wheel::test(sh)?;
    // `cargo test` has built it beside this program, wherever the target folder is.
    let kibitzer = env::current_exe()?.with_file_name(format!("kibitzer{EXE_SUFFIX}"));
    Ok(cmd!(sh, "{npm} test").env("KIBITZER", kibitzer).run()?)
}

/// Names the browsers in the shell's variables, and returns npm's path.
fn prepare_browsers(sh: &Shell) -> anyhow::Result<PathBuf> {
    let npm = tools::node_packages(sh)?;
    if sh.var_os("CHROMIUM").is_none() {
        let [chromium] = tools::require(sh, [&CHROMIUM])?;
        sh.set_var("CHROMIUM", chromium);
        // Without it the tests are only slower.
        if let Ok([shell]) = tools::require(sh, [&CHROMIUM_SHELL]) {
            sh.set_var("CHROMIUM_SHELL", shell);
        }
    }
    tools::other_browsers(sh)?;
    sh.set_var("NGINX", tools::nginx(sh)?);
    Ok(npm)
}

/// Names the programs that check our PGN, explanations and MCP in the shell's variables.
pub fn prepare_oracles(sh: &Shell) -> anyhow::Result<()> {
    let [pgn_extract] = tools::require(sh, [&PGN_EXTRACT])?;
    if cfg!(unix) {
        tools::require(sh, [&PS, &CURL])?;
    }
    let (python, packages) = tools::python_packages(sh, &PYTHON_PACKAGES)?;
    sh.set_var("PGN_EXTRACT", pgn_extract);
    sh.set_var("PYTHON", python);
    sh.set_var("PYTHONPATH", packages);
    Ok(())
}

//! Every test: the crates, the command, and the page in real browsers.

use std::env::{self, consts::EXE_SUFFIX};
use std::path::PathBuf;
use std::thread;

use xshell::{Shell, cmd};

use crate::tools::{self, Tool};

pub const CHROMIUM: Tool =
    Tool { names: &["chromium", "chromium-browser", "google-chrome"], package: "chromium" };

/// Debian puts it outside the usual path.
pub const PGN_EXTRACT: Tool =
    Tool { names: &["pgn-extract", "/usr/games/pgn-extract"], package: "pgn-extract" };

const CHROMIUM_SHELL: Tool =
    Tool { names: &["chromium-headless-shell"], package: "chromium-headless-shell" };
const PYTHON: Tool = Tool { names: &["python3"], package: "python3" };
const PIP: Tool = Tool { names: &["pip3"], package: "python3-pip" };
const PYTHON_CHESS: &str = "chess==1.11.2";

pub fn run(sh: &Shell) -> anyhow::Result<()> {
    // Installing mostly waits for the network, so the compiler works meanwhile.
    let for_page = sh.clone();
    let installing = thread::spawn(move || prepare_browsers(&for_page).map(|npm| (for_page, npm)));
    let tested = cmd!(sh, "cargo test --workspace --locked").run();
    let (for_page, npm) = installing.join().expect("installing does not panic")?;
    tested?;
    oracles(sh)?;

    // `cargo test` has built it beside this program, wherever the target folder is.
    let kibitzer = env::current_exe()?.with_file_name(format!("kibitzer{EXE_SUFFIX}"));
    Ok(cmd!(for_page, "{npm} test").env("KIBITZER", kibitzer).run()?)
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
    Ok(npm)
}

/// The tests that hand our PGN and our explanations to other programs, which a plain `cargo test` lists as ignored.
fn oracles(sh: &Shell) -> anyhow::Result<()> {
    let [pgn_extract, python, pip] = tools::require(sh, [&PGN_EXTRACT, &PYTHON, &PIP])?;
    let packages = sh.current_dir().join("target/python").join(PYTHON_CHESS);
    if !packages.join("chess").exists() {
        cmd!(sh, "{pip} install --quiet --target {packages} {PYTHON_CHESS}").run()?;
    }
    cmd!(sh, "cargo test --workspace --locked --test pgn --test cli -- --ignored")
        .env("PGN_EXTRACT", pgn_extract)
        .env("PYTHON", python)
        .env("PYTHONPATH", packages)
        .run()?;
    Ok(())
}

//! The checks that run no code.

use xshell::{Shell, cmd};

use crate::{tools, wasm};

/// On Linux a priority belongs to one thread, and passes to the programs that it starts.
pub fn run_at_leisure(sh: &Shell) -> anyhow::Result<()> {
    #[cfg(target_os = "linux")]
    rustix::process::nice(10)?;
    run(sh)
}

pub fn run(sh: &Shell) -> anyhow::Result<()> {
    wasm::check_stamp(sh)?;
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "cargo clippy --workspace --all-targets --locked -- --deny warnings").run()?;
    let npm = tools::node_packages(sh)?;
    for script in ["format:check", "lint", "types"] {
        cmd!(sh, "{npm} run --silent {script}").run()?;
    }
    Ok(())
}

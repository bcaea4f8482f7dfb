//! The checks that run no code.

use std::collections::BTreeSet;
use std::env;
use std::path::Path;

use xshell::{Shell, cmd};

use crate::{tools, wasm, wheel};

const PYTHON_LINTERS: [&str; 3] = [tools::PYTHON_CHESS, "mypy==2.5.0", "ruff==0.17.8"];
/// The Python that is not a test, and so has types.
const TYPED_PYTHON: [&str; 3] = ["bench/**/*.py", "crates/train/**/*.py", "examples/*.py"];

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
    python(sh)
}

pub fn python(sh: &Shell) -> anyhow::Result<()> {
    let (python, packages) = tools::python_packages(sh, &PYTHON_LINTERS)?;
    let _path = sh.push_env("PYTHONPATH", &packages);
    cmd!(sh, "{python} -m ruff format --check").run()?;
    cmd!(sh, "{python} -m ruff check").run()?;

    let root = glob::Pattern::escape(&sh.current_dir().to_string_lossy());
    let mut folders = BTreeSet::new();
    for pattern in TYPED_PYTHON {
        for file in glob::glob(&Path::new(&root).join(pattern).to_string_lossy())? {
            folders.extend(file?.parent().map(Path::to_owned));
        }
    }
    // One at a time, since two folders may have modules of the same name.
    for folder in folders {
        cmd!(sh, "{python} -m mypy {folder}").run()?;
    }
    // The package is held to strict types, against the libraries that it extends.
    let path = env::join_paths([packages, wheel::packages(sh)?.1])?;
    Ok(cmd!(sh, "{python} -m mypy --config-file pyproject.toml").env("PYTHONPATH", path).run()?)
}

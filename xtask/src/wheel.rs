//! The Python package, tested as it is installed from its wheel.

use std::env;
use std::path::PathBuf;

use xshell::{Shell, cmd};

use crate::tools;

const PACKAGES: [&str; 6] = [
    tools::PYTHON_CHESS,
    "gymnasium==1.4.0",
    "maturin==1.17.3",
    "numpy==2.4.6",
    "pettingzoo==1.28.0",
    "pytest==9.2.0",
];
const BUILT: &str = "target/python/wheel";
const INSTALLED: &str = "target/python/installed";

/// Python, and the folder with what builds, tests and extends the package.
pub fn packages(sh: &Shell) -> anyhow::Result<(PathBuf, PathBuf)> {
    tools::python_packages(sh, &PACKAGES)
}

/// Builds the wheel from the libraries that `cargo test --workspace` builds, and installs it.
pub fn install(sh: &Shell) -> anyhow::Result<()> {
    let (python, packages) = packages(sh)?;
    for folder in [BUILT, INSTALLED] {
        sh.remove_path(folder)?;
    }
    let maturin = packages.join("bin/maturin");
    cmd!(sh, "{maturin} build --quiet --profile dev --interpreter {python} --out {BUILT}")
        .args(["--auditwheel", "skip", "--compression-method", "stored"])
        .env("CARGO", sh.current_dir().join("xtask/cargo-for-maturin"))
        .env("REAL_CARGO", env::var_os("CARGO").unwrap_or("cargo".into()))
        .run()?;
    let wheel = sh.read_dir(BUILT)?;
    Ok(cmd!(sh, "{python} -m pip install --quiet --no-index --target {INSTALLED} {wheel...}")
        .run()?)
}

pub fn test(sh: &Shell) -> anyhow::Result<()> {
    let (python, packages) = packages(sh)?;
    let installed = sh.current_dir().join(INSTALLED);
    let tests = cmd!(sh, "{python} -m pytest --quiet")
        .env("KIBITZER", installed.join("bin/kibitzer"))
        .env("PYTHONPATH", env::join_paths([installed, packages])?);
    Ok(tests.run()?)
}

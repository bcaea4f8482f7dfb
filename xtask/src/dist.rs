//! An archive of the release for this machine's platform, which needs nothing from the checkout.

use std::env::consts::EXE_SUFFIX;
use std::fs::File;
use std::path::Path;

use anyhow::Context;
use flate2::Compression;
use flate2::write::GzEncoder;
use xshell::{Shell, cmd};

use crate::tools;

const PROGRAMS: [&str; 2] = ["kibitzer", "kibitzer-uci"];
const FILES: [&str; 3] = ["README.md", "LICENSE-APACHE", "LICENSE-MIT"];
const FOLDERS: [&str; 2] = ["docs", "examples"];
/// Each shell, and the name under which it looks for the script.
const COMPLETIONS: [(&str, &str); 4] = [
    ("bash", "kibitzer.bash"),
    ("fish", "kibitzer.fish"),
    ("powershell", "_kibitzer.ps1"),
    ("zsh", "_kibitzer"),
];

pub fn build(sh: &Shell) -> anyhow::Result<()> {
    cmd!(sh, "cargo build --release --locked --target-dir target").run()?;
    let platform = cmd!(sh, "rustc --print host-tuple").read()?;
    let name = format!("kibitzer-{}-{platform}", env!("CARGO_PKG_VERSION"));
    let folder = sh.current_dir().join("target/dist").join(&name);
    sh.remove_path(&folder)?;
    sh.create_dir(&folder)?;

    let programs = PROGRAMS.map(|program| format!("target/release/{program}{EXE_SUFFIX}"));
    for file in programs.iter().map(String::as_str).chain(FILES) {
        sh.copy_file(file, &folder)?;
    }
    write_licences(sh, &platform, &folder.join("LICENSES-THIRD-PARTY"))?;
    let kibitzer = folder.join(PROGRAMS[0]);
    cmd!(sh, "{kibitzer} manual {folder}/man/man1").run()?;
    for (shell, file) in COMPLETIONS {
        let script = cmd!(sh, "{kibitzer} completions {shell}").output()?.stdout;
        sh.write_file(folder.join("completions").join(file), script)?;
    }

    let path = folder.with_file_name(format!("{name}.tar.gz"));
    let file = File::create(&path).with_context(|| format!("cannot write {}", path.display()))?;
    let mut archive = tar::Builder::new(GzEncoder::new(file, Compression::best()));
    archive.mode(tar::HeaderMode::Deterministic);
    archive.append_dir_all(&name, &folder)?;
    for folder in FOLDERS {
        archive.append_dir_all(format!("{name}/{folder}"), sh.current_dir().join(folder))?;
    }
    archive.into_inner()?.finish()?;
    sh.remove_path(folder)?;
    println!("{}", path.display());
    Ok(())
}

/// Most of the libraries in the binaries ask that their licence travel with them.
fn write_licences(sh: &Shell, platform: &str, file: &Path) -> anyhow::Result<()> {
    tools::cargo_plugin(sh, "about", &["--features", "cli"])?;
    cmd!(sh, "cargo fetch --locked").run()?;
    cmd!(sh, "cargo about generate --frozen --fail --target {platform} --output-file {file}")
        .args(["--config", "xtask/licences/about.toml", "xtask/licences/about.hbs"])
        .run()?;
    Ok(())
}

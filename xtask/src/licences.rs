//! The licences of the libraries in the binaries, most of which ask to travel with them.

use std::collections::{BTreeMap, HashSet};
use std::fmt::Write;
use std::path::PathBuf;

use serde::Deserialize;
use xshell::{Shell, cmd};

const FILE_NAMES: [&str; 4] = ["licen", "copying", "notice", "unlicense"];

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    version: String,
    license: Option<String>,
    /// None for our own crates.
    source: Option<String>,
    manifest_path: PathBuf,
}

/// Each text once, under the libraries that share it.
pub fn texts(sh: &Shell, platform: &str) -> anyhow::Result<String> {
    let tree = cmd!(sh, "cargo tree --locked --edges normal,no-proc-macro --prefix none").read()?;
    let linked = HashSet::<_>::from_iter(tree.lines().map(|line| line.trim_end_matches(" (*)")));
    let metadata =
        cmd!(sh, "cargo metadata --locked --format-version 1 --filter-platform {platform}");
    let Metadata { packages } = serde_json::from_str(&metadata.read()?)?;

    let mut users = BTreeMap::<String, Vec<String>>::new();
    for Package { name, version, license, source, manifest_path } in packages {
        let name = format!("{name} v{version}");
        if source.is_none() || !linked.contains(&*name) {
            continue;
        }
        let files = sh.read_dir(manifest_path.with_file_name(""))?.into_iter().filter(|path| {
            let file = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            path.is_file() && FILE_NAMES.iter().any(|start| file.starts_with(start))
        });
        let mut texts = files.map(|path| sh.read_file(path)).collect::<Result<Vec<_>, _>>()?;
        if texts.is_empty() {
            texts.push(format!("Licensed as {}.", license.unwrap_or_default()));
        }
        texts.into_iter().for_each(|text| users.entry(text).or_default().push(name.clone()));
    }
    let mut all = String::new();
    for (text, names) in users {
        writeln!(all, "{:=<80}\n{}\n\n{text}", "", names.join("\n"))?;
    }
    Ok(all)
}

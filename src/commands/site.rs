use std::fs;
use std::path::PathBuf;

use anyhow::Context;
use serde_json::json;

use crate::output::Output;
use crate::page::{self, Backing};

/// Write the page as a static site, which works from any host and under any sub-path
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  kibitzer site public/chess")]
pub struct Args {
    /// The folder to write to. It is created; files of the same names are replaced
    dir: PathBuf,
}

pub fn run(args: &Args, output: Output) -> anyhow::Result<()> {
    let assets = page::assets(Backing::None);
    for asset in &assets {
        let path = args.dir.join(&asset.path);
        fs::create_dir_all(path.parent().unwrap_or(&args.dir))
            .and_then(|()| fs::write(&path, &asset.bytes))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    let (files, dir) = (assets.len(), args.dir.display().to_string());
    output.show(&json!({ "dir": dir, "files": files }), || format!("Wrote {files} files to {dir}"))
}

use std::fs;
use std::path::PathBuf;

use anyhow::Context;
use kibitzer_files::{Destination, Kind};
use memchr::memmem;
use serde_json::json;

use crate::language;
use crate::output::Output;
use crate::page::{self, Backing, INDEX};

/// What a folder may have under the page's names: anything if the page is there, and else nothing.
const OWN_INDEX: Kind = Kind::new("Kibitzer's page", is_own_index);
const BESIDE_OWN_INDEX: Kind = Kind::new("part of Kibitzer's page", |_| true);
const ELSEWHERE: Kind = Kind::new("part of Kibitzer's page", |_| false);

/// Write the page as a static site, which works from any host and under any sub-path
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  kibitzer site public/chess")]
pub struct Args {
    /// The folder to write to. It is created. An earlier copy of the page is replaced, and no other file
    dir: PathBuf,
}

pub fn run(args: &Args, output: Output) -> anyhow::Result<()> {
    let mut assets = page::assets(Backing::None, language::asked());
    // The index goes first, so that a run which is cut short can be repeated.
    assets.sort_by_key(|asset| asset.path != INDEX);
    let has_page = fs::read(args.dir.join(INDEX)).is_ok_and(|index| is_own_index(&index));
    let check = |asset: &page::Asset| {
        let path = args.dir.join(asset.path);
        fs::create_dir_all(path.parent().unwrap_or(&args.dir))
            .with_context(|| format!("cannot write {}", path.display()))?;
        let kind = match (asset.path == INDEX, has_page) {
            (true, _) => OWN_INDEX,
            (false, true) => BESIDE_OWN_INDEX,
            (false, false) => ELSEWHERE,
        };
        anyhow::Ok(Destination::check(&path, kind, &[])?)
    };
    let destinations = assets.iter().map(check).collect::<Result<Vec<_>, _>>()?;
    for (destination, asset) in destinations.iter().zip(&assets) {
        destination.write(asset.bytes())?;
    }
    let (files, dir) = (assets.len(), args.dir.display().to_string());
    output.show(&json!({ "dir": dir, "files": files }), || format!("Wrote {files} files to {dir}"))
}

fn is_own_index(head: &[u8]) -> bool {
    ["<title>Kibitzer</title>", "<meta name=\"version\""]
        .iter()
        .all(|mark| memmem::find(head, mark.as_bytes()).is_some())
}

use std::fs;
use std::path::PathBuf;

use anyhow::Context;
use clap::Command;
use serde_json::json;

use crate::output::Output;
use crate::uci_cli;

/// Write a man page for each command
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  kibitzer manual man/man1")]
pub struct Args {
    /// The folder to write to. It is created; files of the same names are replaced
    dir: PathBuf,
}

pub fn run(args: &Args, program: Command, output: Output) -> anyhow::Result<()> {
    let dir = args.dir.display().to_string();
    fs::create_dir_all(&args.dir)
        .and_then(|()| clap_mangen::generate_to(program, &args.dir))
        .and_then(|()| clap_mangen::generate_to(uci_cli::command(), &args.dir))
        .with_context(|| format!("cannot write to {dir}"))?;
    output.show(&json!({ "dir": dir }), || format!("Wrote the man pages to {dir}"))
}

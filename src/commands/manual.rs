use std::fs;
use std::path::PathBuf;

use anyhow::Context;
use clap::Command;
use clap_mangen::Man;
use kibitzer_files::{Destination, Kind};
use serde_json::json;

use crate::output::Output;
use crate::uci_cli;

/// Write a man page for each command
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  kibitzer manual man/man1")]
pub struct Args {
    /// The folder to write to. It is created; man pages of the same names are replaced
    dir: PathBuf,
}

pub fn run(args: &Args, program: Command, output: Output) -> anyhow::Result<()> {
    let dir = args.dir.display().to_string();
    fs::create_dir_all(&args.dir).with_context(|| format!("cannot write to {dir}"))?;
    let mut pages = Vec::new();
    for program in [program, uci_cli::command()] {
        let mut program = program.disable_help_subcommand(true);
        program.build();
        for command in program.get_subcommands().chain([&program]) {
            let page = Man::new(command.clone());
            let path = args.dir.join(page.get_filename());
            pages.push((page, Destination::check(&path, Kind::MAN_PAGE, &[])?));
        }
    }
    for (page, destination) in pages {
        destination.write_with(|out| page.render(out))?;
    }
    output.show(&json!({ "dir": dir }), || format!("Wrote the man pages to {dir}"))
}

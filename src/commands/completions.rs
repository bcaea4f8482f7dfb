use std::io::{self, Write};

use clap::Command;
use clap_complete::Shell;

/// Print a script that completes kibitzer's commands and flags in a shell
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  kibitzer completions bash > kibitzer.bash")]
pub struct Args {
    /// The shell that is to read it
    shell: Shell,
}

pub fn run(args: &Args, mut program: Command) -> anyhow::Result<()> {
    // The generator would panic on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut program, "kibitzer", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

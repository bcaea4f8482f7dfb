//! The arguments of `kibitzer-uci`, whose man page `kibitzer` writes.

use clap::Command;

pub fn command() -> Command {
    let bench = Command::new("bench")
        .about("Run a fixed search, whose node count is the engine's signature")
        .after_help("Example:\n  kibitzer-uci bench");
    Command::new("kibitzer-uci")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Kibitzer's engine. Without a command, it speaks UCI on standard input and output")
        .after_help("Example:\n  echo 'go depth 10' | kibitzer-uci")
        .subcommand(bench)
}

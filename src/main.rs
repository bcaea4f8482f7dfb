//! The `kibitzer` binary.

use std::env;
use std::process::ExitCode;

fn main() -> ExitCode {
    kibitzer::run(env::args_os().collect())
}

//! Fuzzing the parsers with cargo-fuzz, on the usual toolchain.

use xshell::{Shell, cmd};

use crate::tools;

/// Seeds besides a target's own.
const FIXTURES: [(&str, &str); 4] = [
    ("compressed", "crates/files/tests/compressed"),
    ("pgn", "crates/rules/tests/cases/files"),
    ("pgn", "crates/rules/tests/cases/pgn"),
    ("saved_game", "crates/rules/tests/fixtures"),
];
/// An input that takes longer or more is a finding.
const CAPS: [&str; 2] = ["-timeout=10", "-rss_limit_mb=1024"];
/// Short inputs run more often. The tests of the limits have the long ones.
const LONGEST_INPUT: &str = "-max_len=2048";

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Targets in fuzz/targets [default: all]
    targets: Vec<String>,
    /// For each target
    #[arg(long, default_value_t = 600)]
    seconds: u32,
}

pub fn run(sh: &Shell, args: &Args) -> anyhow::Result<()> {
    tools::cargo_plugin(sh, "fuzz", &[])?;
    let all = cmd!(sh, "cargo fuzz list").read()?;
    let asked = args.targets.iter().map(String::as_str);
    let targets =
        if args.targets.is_empty() { all.lines().collect() } else { Vec::from_iter(asked) };
    sh.set_var("CARGO_PROFILE_RELEASE_LTO", "off");
    sh.set_var("CARGO_PROFILE_RELEASE_OPT_LEVEL", "1");
    for target in targets {
        let corpus = sh.create_dir(format!("target/fuzz/corpus/{target}"))?;
        let fixtures = FIXTURES.iter().filter(|it| it.0 == target).map(|it| it.1);
        // The parsers have no unsafe code for a sanitizer to watch. Overflow is checked.
        cmd!(sh, "cargo fuzz run --sanitizer none --debug-assertions --features libfuzzer")
            .args(["--codegen-units", "16", "--target-dir", "target/fuzz", target])
            .arg(corpus)
            .arg(format!("fuzz/inputs/{target}"))
            .args(fixtures)
            .args(["--", "-dict=fuzz/words.dict", &format!("-max_total_time={}", args.seconds)])
            .args(CAPS)
            .arg(LONGEST_INPUT)
            .run()?;
    }
    Ok(())
}

//! Holding the move generator against published counts, in lines of `FEN ;D1 20 ;D2 400`.

use std::fs;

use anyhow::{Context, ensure};
use kibitzer_rules::{Start, perft};

use crate::args::PerftSuiteArgs;

#[derive(Debug, Default, PartialEq)]
struct Tally {
    matched: usize,
    nodes: u64,
    skipped: usize,
    /// A line number, and what happened there.
    refused: Vec<(usize, String)>,
    wrong: Vec<(usize, String)>,
}

pub fn run(args: &PerftSuiteArgs) -> anyhow::Result<()> {
    let (mut matched, mut wrong) = (0, 0);
    for path in &args.files {
        let name = path.display();
        let suite = fs::read_to_string(path).with_context(|| format!("cannot read {name}"))?;
        let tally = check(&suite, args.chess960, args.max_nodes).context(name.to_string())?;
        for (line, what) in tally.refused.iter().chain(&tally.wrong) {
            println!("{name}:{line}: {what}");
        }
        println!(
            "{name}: {} counts match ({} nodes), {} wrong, {} skipped, {} positions refused",
            tally.matched,
            tally.nodes,
            tally.wrong.len(),
            tally.skipped,
            tally.refused.len()
        );
        matched += tally.matched;
        wrong += tally.wrong.len();
    }
    ensure!(wrong == 0, "{wrong} counts are wrong");
    ensure!(matched > 0, "no count was checked");
    Ok(())
}

fn check(suite: &str, chess960: bool, max_nodes: u64) -> anyhow::Result<Tally> {
    let mut tally = Tally::default();
    for (number, line) in (1..).zip(suite.lines()) {
        let mut parts = line.split(';').map(str::trim);
        let Some(fen) = parts.next().filter(|it| !it.is_empty() && !it.starts_with('#')) else {
            continue;
        };
        let start = match Start::from_fen(fen, chess960) {
            Ok(start) => start,
            Err(error) => {
                tally.refused.push((number, format!("refused {fen}: {}", error.cause)));
                continue;
            }
        };
        for count in parts.filter(|part| !part.is_empty()) {
            let (depth, expected) = read_count(count)
                .with_context(|| format!("line {number}: {count:?} is not like \"D1 20\""))?;
            if expected > max_nodes {
                tally.skipped += 1;
                continue;
            }
            let counted = perft(start.position(), depth);
            if counted == expected {
                tally.matched += 1;
                tally.nodes += counted;
            } else {
                // A forgotten --chess960 shows as a dropped castling right.
                let warnings = start.warnings().join(" ");
                let what = format!("depth {depth} has {counted}, not {expected}. {warnings}");
                tally.wrong.push((number, what.trim_end().into()));
            }
        }
    }
    Ok(tally)
}

fn read_count(count: &str) -> Option<(u8, u64)> {
    let [depth, nodes] = Vec::from_iter(count.split_whitespace())[..] else { return None };
    Some((depth.strip_prefix('D')?.parse().ok()?, nodes.parse().ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_are_matched_skipped_or_reported_with_their_line() {
        let suite = "# Bare kings\n\n\
                     k7/8/8/8/8/8/8/K7 w - - ;D1 3 ;D2 10 ;D3 54;\n\
                     8/8/8/8/8/8/8/K7 w - - ;D1 3\n";
        let expected = Tally {
            matched: 1,
            nodes: 3,
            skipped: 1,
            refused: vec![(4, "refused 8/8/8/8/8/8/8/K7 w - -: Black has no king".into())],
            wrong: vec![(3, "depth 2 has 9, not 10.".into())],
        };
        assert_eq!(check(suite, false, 50).unwrap(), expected);
    }

    #[test]
    fn a_malformed_count_is_an_error() {
        let error = check("k7/8/8/8/8/8/8/K7 w - - ;3", false, 50).unwrap_err();
        assert_eq!(error.to_string(), "line 1: \"3\" is not like \"D1 20\"");
    }
}

//! A suite of positions, each with its best moves.

use std::path::Path;
use std::{fs, thread};

use anyhow::{Context, ensure};
use kibitzer_rules::{Move, Start};

use crate::args::TacticsArgs;
use crate::process::EngineProcess;

struct Problem {
    start: Start,
    best: Vec<Move>,
    line: String,
}

impl Problem {
    fn read(line: &str) -> anyhow::Result<Self> {
        let start = Start::from_fen(line, false)?;
        let operations = line.split(';').map(|operation| format!(" {}", operation.trim()));
        let best = { operations }.find_map(|it| Some(it.split_once(" bm ")?.1.to_owned()));
        let best = best.context("there is no bm")?;
        let best = best.split_whitespace().map(|text| start.position().parse_move(text));
        Ok(Self { best: best.collect::<Result<_, _>>()?, start, line: line.into() })
    }
}

pub fn run(kibitzer: &Path, args: &TacticsArgs) -> anyhow::Result<()> {
    let (suite, limit) = (read_suite(&args.suite)?, format!("movetime {}", args.movetime));
    let solved = thread::scope(|scope| {
        let parts = suite.chunks(suite.len().div_ceil(args.jobs.get()));
        let jobs = Vec::from_iter(parts.map(|part| scope.spawn(|| solve(kibitzer, part, &limit))));
        let counts = jobs.into_iter().map(|job| job.join().expect("solving does not panic"));
        counts.sum::<anyhow::Result<usize>>()
    })?;
    println!("{solved} of {} solved at {} ms each", suite.len(), args.movetime);
    Ok(())
}

fn read_suite(path: &Path) -> anyhow::Result<Vec<Problem>> {
    let name = path.display();
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {name}"))?;
    let lines = (1..).zip(text.lines().map(str::trim));
    let problems = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#')).map(
        |(number, line)| Problem::read(line).with_context(|| format!("{name}, line {number}")),
    );
    let problems = problems.collect::<anyhow::Result<Vec<_>>>()?;
    ensure!(!problems.is_empty(), "{name} has no position");
    Ok(problems)
}

fn solve(kibitzer: &Path, part: &[Problem], limit: &str) -> anyhow::Result<usize> {
    let (mut engine, mut solved) = (EngineProcess::start("Kibitzer", &[kibitzer], &[])?, 0);
    for Problem { start, best, line } in part {
        let played = start.position().parse_move(&engine.search(start, limit)?.mv)?;
        if best.contains(&played) {
            solved += 1;
        } else {
            println!("played {} in {line}", start.position().san(played));
        }
    }
    Ok(solved)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_best_moves_are_found_in_any_operation() {
        for operations in ["bm Ka2  Kb1; id \"x\";", "id \"x\";bm Ka2 Kb1"] {
            let problem = Problem::read(&format!("k7/8/8/8/8/8/8/K7 w - - {operations}")).unwrap();
            let best = problem.best.iter().map(|&mv| problem.start.position().san(mv));
            assert_eq!(Vec::from_iter(best), ["Ka2", "Kb1"]);
        }
        assert!(Problem::read("k7/8/8/8/8/8/8/K7 w - - am Ka2;").is_err());
    }
}

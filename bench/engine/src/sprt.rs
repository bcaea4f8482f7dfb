//! Two builds as a tournament with a sequential test.

use anyhow::{Context, ensure};

use crate::args::SprtArgs;
use crate::matches::{Entrant, Match, PgnFile};

pub fn run(args: &SprtArgs) -> anyhow::Result<()> {
    ensure!(args.games >= 2, "--games must be at least 2");
    let go = args.nodes.map(|nodes| format!("nodes {nodes}"));
    let entrants = [
        Entrant::engine("new", &args.new, &args.option, go.clone())?,
        Entrant::engine("old", &args.old, &[], go)?,
    ];
    let mut file =
        args.pgn.as_deref().map(|pgn| PgnFile::open(pgn, &args.matches.book)).transpose()?;
    let (clock, sprt) = (args.nodes.is_none().then_some(args.tc), Some([args.elo0, args.elo1]));
    let mut flags = 0;
    let played =
        Match { args: &args.matches, entrants, clock, pairs: args.games / 2, seed: 0, sprt };
    let result = played.play(|pair| {
        flags += pair.iter().filter(|it| it.tag("Termination") == Some("time forfeit")).count();
        file.iter_mut().try_for_each(|file| file.add(&pair))
    })?;

    let result = result.context("no pair of games was played")?;
    let verdict = result.verdict().unwrap_or_default();
    let line = format!("{verdict} {}, {flags} lost on time", result.in_brief());
    ensure!(result.has_passed(), line);
    println!("{line}");
    Ok(())
}

use std::fmt::Write;
use std::path::PathBuf;

use anyhow::bail;
use clap::ArgGroup;
use kibitzer_learn::{Example, Insights, Tally, TallyOptions};
use kibitzer_locales::{REPORTS, message};

use crate::learning::{Archive, Entry, GamesArgs, Wanted, html};
use crate::output::{BOLD, DIM, Output};
use crate::rating_args;

/// Find what you keep getting wrong in your games, and what you do well
#[derive(Debug, clap::Args)]
#[command(
    group(ArgGroup::new("source").required(true).multiple(true)),
    after_help = "A limit is for each move that looks like a mistake [default: 20000 nodes].\n\n\
    Examples:\n  kibitzer insights games.pgn --html insights.html\n  kibitzer insights --lichess NAME"
)]
pub struct Args {
    #[command(flatten)]
    games: GamesArgs,
    /// Your rating on lichess, for games that give none
    #[arg(long, value_name = "R", allow_negative_numbers = true, value_parser = rating_args::parser())]
    rating: Option<u16>,
    /// Also write a report with charts and boards, as one page that needs no other file
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
}

pub fn run(args: &Args, output: Output) -> anyhow::Result<()> {
    let destination = args.games.destination(args.html.as_deref())?;
    let (entries, mut archive) = (args.games.entries()?, Archive::open(&args.games)?);
    for entry in entries {
        match entry {
            Entry::Record(record, _) => archive.add(&record)?,
            Entry::Puzzle(_) => bail!(message!(REPORTS, "insights-puzzles")),
            Entry::Refused(line) => archive.refuse(&line),
        }
    }
    archive.fetch()?;
    let options =
        TallyOptions { player: archive.player()?, rating: args.rating, practised_since: None };
    let mut tally = Tally::new(options);
    archive.review(Wanted::Digest, |number, findings, _| {
        tally.add(number, &findings.digest);
        Ok(true)
    })?;
    let insights = tally.insights();
    if let Some(destination) = destination {
        destination.write(html::insights(&insights)?)?;
    }
    output.show(&insights, || text(&insights))?;
    archive.finish()
}

fn text(it: &Insights) -> String {
    let title = message!(REPORTS, "insights-title", player = &it.player);
    let mut lines = vec![format!("{BOLD}{title}{BOLD:#}"), it.summary.clone()];
    let heading = |title: &str| format!("\n{BOLD}{title}{BOLD:#}");
    if !it.weaknesses.is_empty() {
        lines.push(heading(&message!(REPORTS, "insights-weaknesses")));
    }
    for (place, weakness) in (1..).zip(&it.weaknesses) {
        let mut told = format!("{place}. {BOLD}{}{BOLD:#}\n   {}", weakness.name, weakness.text);
        let change = Some(&weakness.change)
            .filter(|it| it.verdict != kibitzer_learn::TrendVerdict::TooEarly);
        for line in change.map(|it| &it.text).into_iter().chain([&weakness.advice]) {
            let _ = write!(told, "\n   {line}");
        }
        lines.push(told);
        lines.extend(weakness.examples.iter().map(example));
    }
    if !it.strengths.is_empty() {
        lines.push(heading(&message!(REPORTS, "insights-strengths")));
        lines.extend(it.strengths.iter().map(|it| format!("   {}", it.text)));
    }
    let sections = [&it.phases, &it.clock, &it.conversion, &it.openings, &it.trend];
    for section in sections.into_iter().filter(|_| it.is_enough) {
        lines.push(heading(&section.title));
        lines.extend(section.sentences.iter().map(|it| format!("   {it}")));
        lines.extend(section.charts.iter().map(|it| format!("   {DIM}{}{DIM:#}", it.text)));
    }
    if !it.weaknesses.is_empty() {
        lines.push(format!("\n{}", message!(REPORTS, "insights-practise")));
    }
    lines.join("\n")
}

fn example(it: &Example) -> String {
    format!("     {DIM}{}{DIM:#}", it.text)
}

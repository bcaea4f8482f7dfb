use std::collections::HashSet;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::ensure;
use clap::ArgGroup;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use kibitzer_learn::{Exercise, ExerciseKind, Tutor, basic_endings, built_in_puzzles};
use kibitzer_locales::{REPORTS, message};

use crate::learning::html::{self, Problem};
use crate::learning::{Archive, Entry, GamesArgs, Wanted, in_order};
use crate::output::{self, Output};
use crate::{language, rating_args};

/// `--rating` takes the exercises that are within this of it.
const RATING_REACH: u16 = 150;

/// Make exercises from your mistakes, or read puzzles from lichess's CSV, EPD or PGN
#[derive(Debug, clap::Args)]
#[command(
    group(ArgGroup::new("source").required(true).multiple(true)),
    after_help = "A limit is for each move that looks like a mistake [default: 20000 nodes]. \
    An exercise is then verified with at least 300000.\n\n\
    Examples:\n  kibitzer exercises games.pgn > exercises.pgn\n  \
    kibitzer exercises --puzzles --theme fork --rating 1200 --count 12 --html worksheet.html"
)]
pub struct Args {
    #[command(flatten)]
    games: GamesArgs,
    /// Take Kibitzer's own puzzles
    #[arg(long, group = "source")]
    puzzles: bool,
    /// Take the basic endings
    #[arg(long, group = "source")]
    endings: bool,
    /// Where too many moves avoid a mistake, ask for its refutation from the other side
    #[arg(long)]
    refutations: bool,
    /// Add the won endings that you threw away and that have no single answer, to be played out
    #[arg(long)]
    play_outs: bool,
    /// Only those with this cause or motif, such as ignored_threat or fork
    #[arg(long, value_name = "THEME")]
    theme: Option<String>,
    /// Only those rated within 150 of this
    #[arg(long, value_name = "R", allow_negative_numbers = true, value_parser = rating_args::parser())]
    rating: Option<u16>,
    /// Stop after this many
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    count: Option<u64>,
    /// Also write a worksheet to print: six diagrams to a page, and then the answers
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
}

/// Prints the exercises that are asked for.
struct Printer<'a> {
    args: &'a Args,
    output: Output,
    offered: u64,
    printed: u64,
    /// Only for a worksheet.
    kept: Vec<Exercise>,
}

pub fn run(args: &Args, output: Output) -> anyhow::Result<()> {
    let destination = args.games.destination(args.html.as_deref())?;
    let mut printer = Printer { args, output, offered: 0, printed: 0, kept: Vec::new() };
    let mut archive = Archive::open(&args.games)?;
    given(args, &mut archive, &mut printer)?;
    archive.fetch()?;
    if printer.wants_more() && (printer.offered == 0 || !archive.is_empty()?) {
        archive.player()?;
        own(args, &archive, &mut printer)?;
    }
    if printer.printed == 0 {
        let warning = match printer.offered {
            0 => message!(REPORTS, "exercises-none"),
            count => message!(REPORTS, "exercises-none-chosen", count),
        };
        // A worksheet of nothing would only destroy the last one.
        ensure!(destination.is_none(), warning);
        output::warn(warning);
    }
    if let Some(destination) = destination {
        destination.write(html::worksheet(&problems(args, printer.kept)?)?)?;
    }
    archive.finish()
}

/// Prints those that are built in or in the files, and leaves the files' games in the archive.
fn given(args: &Args, archive: &mut Archive, printer: &mut Printer) -> anyhow::Result<()> {
    let (progress, entries) = (counter(None)?, args.games.entries()?);
    let endings = if args.endings { basic_endings() } else { Vec::new() };
    let puzzles = if args.puzzles { built_in_puzzles() } else { &[] };
    let imported = entries.filter_map(|entry| {
        let exercise = match entry {
            Entry::Puzzle(puzzle) => Ok(*puzzle),
            Entry::Record(record, place)
                if !args.games.is_players(&record) && Exercise::is_in(&record) =>
            {
                Exercise::from_record(&record, language::notation())
                    .map_err(|refusal| format!("{place} {refusal}"))
            }
            Entry::Record(record, _) => return archive.add(&record).err().map(Err),
            Entry::Refused(line) => Err(line),
        };
        exercise.map_err(|line| progress.suspend(|| archive.refuse(&line))).ok().map(Ok)
    });
    let all = endings.into_iter().chain(puzzles.iter().cloned()).map(Ok).chain(imported);
    let complete = |tutor: &mut Tutor, mut exercise| {
        tutor.complete(&mut exercise);
        Ok(exercise)
    };
    in_order(all, args.games.effort(), complete, |exercise| {
        progress.inc(1);
        printer.offer(exercise, &progress)
    })
}

fn own(args: &Args, archive: &Archive, printer: &mut Printer) -> anyhow::Result<()> {
    let wanted =
        if args.refutations || args.play_outs { Wanted::Substitutes } else { Wanted::Exercises };
    // A position in which the player went wrong in several games is one exercise.
    let mut seen = HashSet::new();
    archive.review(wanted, |_, findings, progress| {
        let is_asked = |it: &Exercise| {
            if it.kind == ExerciseKind::Refute { args.refutations } else { args.play_outs }
        };
        let substitutes = findings.substitutes.into_iter().flatten().filter(is_asked);
        for exercise in findings.own.into_iter().flatten().chain(substitutes) {
            if seen.insert(exercise.id.clone()) && !printer.offer(exercise, progress)? {
                return Ok(false);
            }
        }
        Ok(true)
    })
}

fn problems(args: &Args, exercises: Vec<Exercise>) -> anyhow::Result<Vec<Problem>> {
    let (progress, mut problems) = (counter(Some(exercises.len()))?, Vec::new());
    let solve = |tutor: &mut Tutor, exercise: Exercise| {
        Ok(Problem { task: exercise.task()?, solution: tutor.solution(&exercise)?, exercise })
    };
    in_order(exercises.into_iter().map(Ok), args.games.effort(), solve, |problem| {
        progress.inc(1);
        problems.push(problem);
        Ok(true)
    })?;
    Ok(problems)
}

fn counter(length: Option<usize>) -> anyhow::Result<ProgressBar> {
    let (bar, template) = match length {
        Some(length) => (ProgressBar::new(length as u64), "{wide_bar} {pos}/{len}"),
        None => (ProgressBar::no_length(), "{spinner} {pos}"),
    };
    Ok(bar
        .with_style(ProgressStyle::with_template(template)?)
        .with_finish(ProgressFinish::AndClear))
}

impl Printer<'_> {
    /// Says whether more are wanted.
    fn offer(&mut self, exercise: Exercise, progress: &ProgressBar) -> anyhow::Result<bool> {
        self.offered += 1;
        let is_chosen = self.args.theme.as_ref().is_none_or(|theme| exercise.has_theme(theme))
            && self.args.rating.is_none_or(|it| it.abs_diff(exercise.rating) <= RATING_REACH);
        if is_chosen {
            let text = match self.output.json {
                true => serde_json::to_string(&exercise)? + "\n",
                false => exercise.to_record()?.to_string(),
            };
            progress.suspend(|| io::stdout().write_all(text.as_bytes()))?;
            self.printed += 1;
            self.kept.extend(self.args.html.is_some().then_some(exercise));
        }
        Ok(self.wants_more())
    }

    fn wants_more(&self) -> bool {
        self.args.count.is_none_or(|count| self.printed < count)
    }
}

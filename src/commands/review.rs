use std::collections::VecDeque;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::{Arc, mpsc};

use anyhow::{Context, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use kibitzer_coach::{Coach, Review};
use kibitzer_engine::Limits;
use kibitzer_files::{Destination, Kind};
use kibitzer_locales::{REPORTS, message};
use kibitzer_rules::pgn::{Reader, Record, Tags};
use kibitzer_rules::{Opening, Openings};
use serde::Serialize;

use crate::engine_args::{EngineArgs, Engines};
use crate::language;
use crate::limit_args::LimitArgs;
use crate::output::{self, AlreadyReported, Output};
use crate::rating_args::RatingArgs;
use crate::report;
use crate::text_file::EncodingArgs;

/// How many games are read ahead of the one that is printed next. The bar counts those read.
const GAMES_AHEAD: usize = 1000;

/// Review games: judge each move, say why, and give each side's accuracy
#[derive(Debug, clap::Args)]
#[command(after_help = "A limit is for the average position [default: 80000 nodes].\n\n\
    Examples:\n  kibitzer review games.pgn > reviewed.pgn\n  kibitzer review game.pgn --html report.html")]
pub struct Args {
    /// A file of games, compressed or not; - is standard input
    file: PathBuf,
    #[command(flatten)]
    limit: LimitArgs,
    #[command(flatten)]
    engine: EngineArgs,
    #[command(flatten)]
    learner: RatingArgs,
    #[command(flatten)]
    encoding: EncodingArgs,
    /// Also write a report with boards and graphs, as one page that needs no other file
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
}

#[derive(Serialize)]
struct GameLine<'a> {
    tags: &'a Tags,
    #[serde(skip_serializing_if = "Option::is_none")]
    opening: Option<&'a Opening>,
    #[serde(flatten)]
    review: &'a Review,
}

pub fn run(args: &Args, output: Output) -> anyhow::Result<()> {
    let name = kibitzer_files::name(&args.file);
    let text = args.encoding.open(&args.file, &ProgressBar::hidden());
    let text = text.with_context(|| message!(REPORTS, "reviewing-unreadable", file = &name))?;
    kibitzer_files::ensure_stdout_is_not_read(&[&args.file])?;
    let html = args.html.as_ref().map(|path| Destination::check(path, Kind::HTML, &[&args.file]));
    let html = html.transpose()?;
    let engines = Arc::new(args.engine.open()?);
    let count = message!(REPORTS, "progress-moves", done = "{pos}", all = "{len}", time = "{eta}");
    let style = ProgressStyle::with_template(&format!("{{wide_bar}} {count}"))?;
    let progress = ProgressBar::new(0).with_style(style).with_finish(ProgressFinish::AndClear);
    let limits = args.limit.or(Limits::default().nodes(Coach::REVIEW_NODES));

    let (mut refused, mut games, mut sections) = (0, 0, Vec::new());
    let mut records = Reader::new(text).with_letters(language::notation()).filter_map(|record| {
        let complain = |line: String| progress.suspend(|| io::stderr().write_all(line.as_bytes()));
        refused += u64::from(record.is_err());
        let record = record.map_err(|error| complain(format!("{name}:{error}\n"))).ok()?;
        for warning in record.warnings() {
            progress.suspend(|| output::warn(format_args!("{name}:{warning}")));
        }
        Some(start(record, limits, args.learner.rating, Arc::clone(&engines), &progress))
    });
    let mut waiting = VecDeque::from_iter(records.by_ref().take(GAMES_AHEAD));
    let mut is_incomplete = false;
    while let Some(next) = waiting.pop_front() {
        let (record, review) = next.recv()?;
        let text = match output.json {
            true => {
                let opening = Openings::built_in().of(&record.positions());
                serde_json::to_string(&GameLine { tags: record.tags(), opening, review: &review })?
                    + "\n"
            }
            false => review
                .annotate(&record)
                .unwrap_or_else(|cause| {
                    let cause = cause.to_string();
                    let warning = message!(REPORTS, "reviewing-left-out", file = &name, cause);
                    progress.suspend(|| output::warn(warning));
                    is_incomplete = true;
                    record.clone()
                })
                .to_string(),
        };
        progress.suspend(|| io::stdout().write_all(text.as_bytes()))?;
        sections.extend(args.html.is_some().then(|| report::Section::new(&record, &review)));
        waiting.extend(records.next());
        games += 1;
    }
    progress.finish_and_clear();

    ensure!(games + refused > 0, message!(REPORTS, "reviewing-empty", file = name));
    // A report of nothing would only destroy the last one.
    if let Some(html) = html.filter(|_| games > 0) {
        html.write(report::render(&sections)?)?;
    }
    if refused > 0 || is_incomplete { Err(AlreadyReported.into()) } else { Ok(()) }
}

/// Games are reviewed on all cores, in the order in which they were started.
fn start(
    record: Record,
    limits: Limits,
    rating: Option<u16>,
    engines: Arc<Engines>,
    progress: &ProgressBar,
) -> mpsc::Receiver<(Record, Review)> {
    let ((sender, receiver), progress) = (mpsc::channel(), progress.clone());
    progress.inc_length(record.mainline().filter(|node| node.mv().is_some()).count() as u64);
    rayon::spawn_fifo(move || {
        let review =
            Coach::new(engines.engine())
                .for_rating(rating)
                .review(&record, limits, |_, _| progress.inc(1));
        // The last owner tells of damaged tables, so it must be the thread that outlives the others.
        drop(engines);
        // Nobody listens after a failure to print.
        let _ = sender.send((record, review));
    });
    receiver
}

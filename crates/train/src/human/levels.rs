//! Setting the games of a level beside those of people with its rating, by their errors.

use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use kibitzer_engine::{Engine, Limits};
use kibitzer_files::{Destination, Kind};
use kibitzer_players::{HumanPlayer, Level, Player, Style};
use kibitzer_rules::pgn::Record;
use kibitzer_rules::{Color, Game};
use rayon::prelude::*;

use super::errors::{self, Sample};
use super::games::{self, RatedGame};
use super::model::ModelArg;

/// People count for a rating if both players are this near it.
const NEAR: u16 = 125;
/// A shorter game was abandoned.
const LEAST_PLIES: usize = 10;
const LARGEST_FACTOR: f64 = 100.0;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// People's games, with the tags WhiteElo, BlackElo and TimeControl
    #[arg(value_name = "PGN")]
    people: PathBuf,
    #[command(flatten)]
    model: ModelArg,
    /// The ratings to measure [default: those of levels 1 to 9]
    #[arg(long, value_delimiter = ',', value_parser = rating)]
    ratings: Vec<u16>,
    /// Try each level with its care multiplied by each of these. With none, only people are measured
    #[arg(long, value_delimiter = ',', default_value = "1", num_args = 0.., value_parser = factor)]
    care: Vec<f64>,
    /// Multiply the moves that each level samples, and the nodes that it searches, by this
    #[arg(long, default_value_t = 1.0, value_parser = factor)]
    effort: f64,
    /// Multiply how much each level favours the likelier moves by this
    #[arg(long, default_value_t = 1.0, value_parser = factor)]
    focus: f64,
    /// Leave the people out
    #[arg(long)]
    levels_only: bool,
    /// How many games each row has
    #[arg(long, default_value = "200")]
    games: NonZeroUsize,
    /// Stop after this long, with as many games as there are by then
    #[arg(long)]
    seconds: Option<NonZeroU64>,
    /// The review's nodes for each position
    #[arg(long, default_value_t = kibitzer_coach::Coach::REVIEW_NODES)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
    /// Write the levels' games to this file
    #[arg(long, value_name = "OUT")]
    pgn: Option<PathBuf>,
}

/// People of a rating, or a level.
struct Row {
    rating: u16,
    style: Option<Style>,
    people: Vec<RatedGame>,
    samples: Mutex<Vec<Sample>>,
}

fn rating(text: &str) -> Result<u16, String> {
    let (least, most) = (Level::WEAKEST.rating(), Level::TOP.rating());
    let rating = text.parse().ok().filter(|it| (least..=most).contains(it));
    rating.ok_or_else(|| format!("expected a rating from {least} to {most}"))
}

fn factor(text: &str) -> Result<f64, String> {
    let factor = text.parse().ok().filter(|it| (0.0..=LARGEST_FACTOR).contains(it));
    factor.ok_or_else(|| format!("expected a number from 0 to {LARGEST_FACTOR}"))
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let out = args.pgn.as_ref().map(|it| Destination::check(it, Kind::PGN, &[&args.people]));
    let (out, rows, predictor) = (out.transpose()?, rows(args)?, args.model.loader()?);
    let time = args.seconds.map_or(Duration::MAX, |it| Duration::from_secs(it.get()));
    let (began, games) = (Instant::now(), args.games.get());
    let bar = crate::progress_bar(games.saturating_mul(rows.len()))?;
    let work = (0..games).flat_map(|number| rows.iter().map(move |row| (number, row)));
    work.take_while(|_| began.elapsed() < time).par_bridge().try_for_each(|(number, row)| {
        let (record, would_resign) = match (row.style, row.people.get(number)) {
            (Some(style), _) => {
                let player = HumanPlayer::new(style, &Engine::new(|| 0));
                play(player.with_predictor(predictor()), row.rating, number as u64)?
            }
            (None, Some(game)) => (game.record.clone(), None),
            (None, None) => return Ok(()),
        };
        let sample = Sample::new(record, would_resign, Limits::default().nodes(args.nodes));
        row.samples.lock().expect("no thread panics with it").push(sample);
        bar.inc(1);
        anyhow::Ok(())
    })?;
    bar.finish_and_clear();

    println!("rating  players     {}", errors::COLUMNS);
    let mut pgn = String::new();
    for row in rows {
        let samples = row.samples.into_inner()?;
        let name = row.style.map_or("people".into(), |it| format!("care {:.3}", it.care));
        println!("{:>6}  {name:<11} {}", row.rating, errors::figures(&samples));
        pgn.extend(
            samples.iter().filter(|_| row.style.is_some()).map(|it| format!("{}\n", it.record)),
        );
    }
    Ok(out.map_or(Ok(()), |out| out.write(pgn))?)
}

fn rows(args: &Args) -> anyhow::Result<Vec<Row>> {
    let usual = Level::all().filter(|&it| it != Level::TOP).map(Level::rating);
    let ratings = if args.ratings.is_empty() { usual.collect() } else { args.ratings.clone() };
    let mut rows = Vec::new();
    for rating in ratings {
        let styles = args.care.iter().map(|factor| {
            let mut style = Style::of(rating);
            style.care *= factor;
            style.focus = (style.focus * args.focus).min(1.0);
            style.samples = (f64::from(style.samples) * args.effort).max(1.0) as u32;
            style.nodes = (style.nodes as f64 * args.effort) as u64;
            Some(style)
        });
        let styles = (!args.levels_only).then_some(None).into_iter().chain(styles);
        rows.extend(styles.map(|style| Row {
            rating,
            style,
            people: vec![],
            samples: <_>::default(),
        }));
    }
    let mut games = games::read(&args.people)?.take_while(|_| !args.levels_only);
    let wants = |row: &Row| row.style.is_none() && row.people.len() < args.games.get();
    while rows.iter().any(wants)
        && let Some(game) = games.next()
    {
        let is_near =
            |row: &Row| Color::ALL.iter().all(|&it| game.ratings[it].abs_diff(row.rating) <= NEAR);
        if game.pace.is_blitz_or_slower()
            && game.moves.len() >= LEAST_PLIES
            && let Some(row) = rows.iter_mut().find(|row| wants(row) && is_near(row))
        {
            row.people.push(game);
        }
    }
    Ok(rows)
}

/// A game of `player` against itself, to its end as over UCI, and the side that would
/// first have resigned.
fn play(
    mut player: HumanPlayer,
    rating: u16,
    seed: u64,
) -> anyhow::Result<(Record, Option<Color>)> {
    let (mut game, mut would_resign) = (Game::default(), None);
    while let Some(decision) =
        player.decide(&game, Limits::default(), seed << 16 | u64::from(rating))
    {
        would_resign = would_resign.or(decision.would_resign.then_some(game.position().turn()));
        game.play_move(decision.mv)?;
    }
    let mut record = Record::from(&game);
    for tag in ["WhiteElo", "BlackElo"] {
        record.set_tag(tag, &rating.to_string())?;
    }
    Ok((record, would_resign))
}

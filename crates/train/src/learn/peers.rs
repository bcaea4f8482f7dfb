//! The table of how often players go wrong, from a sample that covers each rating and speed alike.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::sync::Mutex;

use anyhow::{Context, ensure};
use kibitzer_learn::peers::{Measure, RATINGS, TERMS, terms};
use kibitzer_learn::{Digest, GameHead, Phase, Speed, Tutor};
use kibitzer_rules::Color;
use kibitzer_rules::pgn::{Reader, Record};
use rayon::prelude::*;

use super::linear::{dot, fit};

const BANDS: usize = 6;
const SPEEDS: usize = 3;
/// Of one player, so that nobody's own habits become the table's.
const MOST_GAMES_EACH: u32 = 3;
/// A cell keeps this many times its share, since some games are then dropped for their players.
const SPARE_FACTOR: usize = 8;
/// The table's slow games are rapid ones, as most people's are. These seconds for forty moves are classical.
const CLASSICAL_SECONDS: u32 = 1500;
/// What happened less often has no row.
const FEWEST_EVENTS: u32 = 15;
/// A row's effects of rating and speed are drawn towards those of all faults, as if they differed
/// from them by about a quarter.
const STIFFNESS: [f64; TERMS] = [1e-6, 16.0, 16.0, 16.0];
const NEWTON_STEPS: usize = 30;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Games with both ratings and a TimeControl, compressed or not
    file: PathBuf,
    /// How many of them to review, each for both players
    #[arg(long, default_value_t = 720)]
    games: usize,
    /// Keep each review in this file as it is done, and take up those that it has
    #[arg(long, value_name = "FILE")]
    digests: PathBuf,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let kept = || -> anyhow::Result<Vec<Digest>> {
        let text = fs::read_to_string(&args.digests)?;
        Ok(text.lines().map(serde_json::from_str).collect::<Result<_, _>>()?)
    };
    let out = Mutex::new(File::options().create(true).append(true).open(&args.digests)?);
    let sample = sample(args)?;
    let done = BTreeSet::from_iter(kept()?.into_iter().map(|it| it.id));
    let left = Vec::from_iter(sample.iter().filter(|(id, _)| !done.contains(id)));
    let progress = crate::progress_bar(left.len())?;
    let review = |tutor: &mut Tutor, (_, record): &(String, Record)| {
        let mut lines = String::new();
        for digest in tutor.digests(record, &Color::ALL)? {
            lines += &(serde_json::to_string(&digest)? + "\n");
        }
        progress.inc(1);
        anyhow::Ok(out.lock().expect("no writer panics").write_all(lines.as_bytes())?)
    };
    left.into_iter().par_bridge().try_for_each_init(|| Tutor::new(crate::engine()), review)?;
    progress.finish_and_clear();

    let mut digests = kept()?;
    let ids = BTreeSet::from_iter(sample.iter().map(|(id, _)| id));
    digests.retain(|it| ids.contains(&it.id));
    ensure!(!digests.is_empty(), "no game has both ratings and a time control");
    print!("{}", table(&digests));
    Ok(())
}

/// Each game with its id. The cells take turns, so any beginning of the sample is as even as the whole.
fn sample(args: &Args) -> anyhow::Result<Vec<(String, Record)>> {
    let file = kibitzer_files::open(&args.file)
        .with_context(|| format!("cannot read {}", args.file.display()))?;
    let mut cells = vec![BTreeMap::new(); BANDS * SPEEDS];
    let most = SPARE_FACTOR * args.games.div_ceil(cells.len());
    let mut rng = fastrand::Rng::with_seed(1);
    for record in Reader::new(file).filter_map(Result::ok) {
        if let Some(cell) = cell(&record).map(|cell| &mut cells[cell]) {
            cell.insert(rng.u64(..), record);
            if cell.len() > most {
                cell.pop_last();
            }
        }
    }
    let (mut sample, mut games_of) = (Vec::new(), BTreeMap::<String, u32>::new());
    while sample.len() < args.games && cells.iter().any(|cell| !cell.is_empty()) {
        for cell in &mut cells {
            let mut games = std::iter::from_fn(|| cell.pop_first());
            sample.extend(games.find_map(|(_, record)| {
                let GameHead { id, white, black, .. } = GameHead::of(&record).ok()?;
                let names =
                    Vec::from_iter([white, black].into_iter().filter(|it| it != GameHead::NOBODY));
                if names.iter().any(|name| games_of.get(name) >= Some(&MOST_GAMES_EACH)) {
                    return None;
                }
                names.into_iter().for_each(|name| *games_of.entry(name).or_default() += 1);
                Some((id, record))
            }));
        }
    }
    sample.truncate(args.games);
    Ok(sample)
}

fn cell(record: &Record) -> Option<usize> {
    let rating = |side| {
        let is_person = record.tag(&format!("{side}Title")) != Some("BOT");
        let rating: u16 = record.tag(&format!("{side}Elo")).filter(|_| is_person)?.parse().ok()?;
        (RATINGS[0]..RATINGS[1]).contains(&rating).then(|| usize::from(rating - RATINGS[0]))
    };
    let band =
        (rating("White")? + rating("Black")?) / 2 * BANDS / usize::from(RATINGS[1] - RATINGS[0]);
    let (speed, control) = (Speed::of(record), record.tag("TimeControl")?);
    let seconds = control.split_once('+').and_then(|(base, increment)| {
        Some(u32::from(base.parse::<u16>().ok()?) + 40 * u32::from(increment.parse::<u16>().ok()?))
    });
    let is_rapid = control == "rapid" || seconds.is_some_and(|it| it < CLASSICAL_SECONDS);
    (speed != Speed::Slow || is_rapid).then_some(band * SPEEDS + speed as usize)
}

fn table(digests: &[Digest]) -> String {
    let causes = digests.iter().flat_map(|it| &it.faults).map(|it| Measure::GamesWith(it.cause));
    let others = [Measure::Faults, Measure::WinsThrownAway];
    let measures =
        BTreeSet::from_iter(causes.chain(Phase::ALL.map(Measure::FaultsIn)).chain(others));
    let overall = regression(digests, Measure::Faults, [0.0; TERMS]).1;
    let mut table = format!(
        "# Written by `kibitzer-train learn peers`, from {} sides of games.\n\
        # measure\tevents\tlog of the rate at 1500 in blitz\t500 more in rating\tbullet\tslow\n",
        digests.len()
    );
    for measure in measures {
        let (events, weights) = regression(digests, measure, overall);
        if events >= FEWEST_EVENTS {
            let weights = weights.map(|it| format!("{it:.3}")).join("\t");
            table += &format!("{}\t{events}\t{weights}\n", measure.name());
        }
    }
    table
}

/// Poisson's, by iteratively reweighted least squares. It also gives the number of events.
fn regression(digests: &[Digest], measure: Measure, prior: [f64; TERMS]) -> (u32, [f64; TERMS]) {
    let counts = Vec::from_iter(digests.iter().filter_map(|digest| {
        let (count, of) = measure.count(digest);
        (of > 0).then_some((terms(digest.lichess_rating()?, digest.speed), count, of))
    }));
    let events = counts.iter().map(|it| it.1).sum::<u32>();
    let chances = counts.iter().map(|it| it.2).sum::<u32>();
    let mut weights = [0.0; TERMS];
    weights[0] = (f64::from(events.max(1)) / f64::from(chances.max(1))).ln();
    for _ in 0..NEWTON_STEPS {
        let observations = counts.iter().map(|&(terms, count, of)| {
            let log_rate = dot(&terms, &weights);
            let expected = log_rate.exp() * f64::from(of);
            (terms, log_rate + (f64::from(count) - expected) / expected, expected)
        });
        weights = fit(observations, prior, STIFFNESS);
    }
    (events, weights)
}

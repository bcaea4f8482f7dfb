//! How well the model predicts the moves of players that training never saw.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::ensure;
use kibitzer_players::human::Prediction;
use rayon::prelude::*;

use super::games::{self, RatedGame};
use super::model::ModelArg;

/// These half-moves are left out, as the first moves are played from memory.
const OPENING_PLIES: usize = 10;
const BAND: u16 = 200;
const CLUB_RATINGS: std::ops::Range<u16> = 1100..2000;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Games with the tags WhiteElo, BlackElo and TimeControl. Those of blitz and slower count
    #[arg(value_name = "PGN")]
    games: PathBuf,
    #[command(flatten)]
    model: ModelArg,
    /// Count every player, and not only those whom training holds out
    #[arg(long)]
    all: bool,
    /// Give the model each position alone, without the moves before it
    #[arg(long)]
    without_history: bool,
}

struct Guess {
    rating: u16,
    is_named: bool,
    /// Each move's probability, the highest first.
    probabilities: Vec<f64>,
    played: usize,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let predictor = args.model.loader()?;
    let games = games::read(&args.games)?.filter(|game| game.pace.is_blitz_or_slower());
    let games = games.filter(|game| args.all || game.is_held_out()).par_bridge();
    let guess = |predictor: &mut kibitzer_players::human::Predictor, game: RatedGame| {
        let guesses = (OPENING_PLIES..game.moves.len()).filter_map(|ply| {
            let us =
                Some(game.positions[ply].turn()).filter(|&us| args.all || game.holds_out(us))?;
            let known = &game.positions[if args.without_history { ply } else { 0 }..=ply];
            let predictions: Vec<Prediction> = predictor.predict(known, game.ratings[us]);
            Some(Guess {
                rating: game.ratings[us],
                is_named: game.players[us].is_some(),
                played: predictions.iter().position(|it| it.mv == game.moves[ply])?,
                probabilities: predictions.iter().map(|it| it.probability).collect(),
            })
        });
        Vec::from_iter(guesses)
    };
    let guesses: Vec<_> = games.map_init(predictor, guess).flatten_iter().collect();
    ensure!(!guesses.is_empty(), "{} has no such moves", args.games.display());

    println!("{:<22} {:>7} {:>8} {:>9}", "ratings", "moves", "matched", "log-loss");
    let in_band = |it: &Guess| (it.rating + BAND / 2) / BAND;
    for band in std::collections::BTreeSet::from_iter(guesses.iter().map(in_band)) {
        let name = format!("{} to {}", (band * BAND).saturating_sub(BAND / 2), band * BAND + 99);
        print_row(&name, guesses.iter().filter(|it| in_band(it) == band));
    }
    let club = guesses.iter().filter(|it| CLUB_RATINGS.contains(&it.rating));
    print_row("1100 to 1999", club.clone());
    print_row("of them, named players", club.filter(|it| it.is_named));
    print_row("all", guesses.iter());
    print_calibration(&guesses);
    Ok(())
}

fn print_row<'a>(name: &str, guesses: impl Iterator<Item = &'a Guess> + Clone) {
    let count = guesses.clone().count() as f64;
    let matched = 100.0 * guesses.clone().filter(|it| it.played == 0).count() as f64 / count;
    let log_loss = -guesses.map(|it| it.probabilities[it.played].ln()).sum::<f64>() / count;
    if count > 0.0 {
        println!("{name:<22} {count:>7} {matched:>7.1}% {log_loss:>9.3}");
    }
}

fn print_calibration(guesses: &[Guess]) {
    let mut tenths = BTreeMap::<u8, [f64; 3]>::new();
    for guess in guesses {
        for (index, &probability) in guess.probabilities.iter().enumerate() {
            let [count, given, played] =
                tenths.entry((10.0 * probability).round() as u8).or_default();
            *count += 1.0;
            *given += probability;
            *played += f64::from(index == guess.played);
        }
    }
    println!("\n{:>8} {:>7} {:>7}", "moves", "given", "played");
    for [count, given, played] in tenths.into_values() {
        println!("{count:>8} {:>6.1}% {:>6.1}%", 100.0 * given / count, 100.0 * played / count);
    }
}

//! Rating the levels: each plays the one below it, and some play Stockfish at a set `UCI_Elo`.

use std::fs::File;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use kibitzer_rules::Color;
use kibitzer_rules::pgn::Reader;
use xshell::Shell;

use self::Seat::{Level, Stockfish};
use super::player::{Entrant, Pace};
use super::ratings::{self, Ratings, Series};
use super::{Archive, Match, Venue, half_points};
use crate::tools::{self, Tool};

pub const STOCKFISH: Tool =
    Tool { names: &["stockfish", "/usr/games/stockfish"], package: "stockfish" };

#[derive(Clone, Copy)]
enum Seat {
    Level(u8),
    Stockfish(u16),
}

/// A level, its opponent, and their pairs of games: fewer where the games are slow.
const SCHEDULE: [(u8, Seat, usize); 16] = [
    (2, Level(1), 100),
    (3, Level(2), 100),
    (4, Level(3), 100),
    (4, Stockfish(1350), 25),
    (5, Level(4), 100),
    (5, Stockfish(1600), 25),
    (6, Level(5), 75),
    (6, Stockfish(1800), 25),
    (7, Level(6), 60),
    (7, Stockfish(2000), 20),
    (8, Level(7), 50),
    (8, Stockfish(2200), 15),
    (9, Level(8), 40),
    (9, Stockfish(2500), 10),
    (10, Level(9), 3),
    (10, Stockfish(2850), 4),
];

/// From this level up, a game that both sides see as decided is not played out.
const ADJUDICATED_FROM: u8 = 8;
const TOP_LEVEL: u8 = 10;
/// What the page gives the top level, and the most that Stockfish gets.
const MOVETIME: &str = "movetime 1000";
const LEAST_STOCKFISH_DEPTH: u32 = 8;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A PGN file for the games. Those that it already has are not played again
    pgn: PathBuf,
    #[command(flatten)]
    venue: Venue,
    /// The highest level to play
    #[arg(long, value_name = "LEVEL", default_value_t = TOP_LEVEL)]
    up_to: u8,
    /// Rate the top level alone, with the one below it held at this rating
    #[arg(long, value_name = "RATING", conflicts_with = "up_to")]
    top_above: Option<f64>,
    /// Play this many times the usual number of games
    #[arg(long, default_value_t = 1.0)]
    scale: f64,
}

impl Seat {
    fn name(self) -> String {
        match self {
            Level(level) => format!("Level {level}"),
            Stockfish(elo) => format!("Stockfish {elo}"),
        }
    }

    fn entrant(self, kibitzer: &Path, stockfish: &Path) -> Entrant {
        match self {
            Level(level) => {
                let pace = Pace::Fixed(if level == TOP_LEVEL { MOVETIME } else { "" }.into());
                Entrant::new(&self.name(), kibitzer, pace).with("Level", level)
            }
            Stockfish(elo) => {
                // Stockfish 15.1 chooses its move at this depth, however long it searches on.
                let skill = ((f64::from(elo) - 1346.6) / 143.4).powf(1.0 / 0.806);
                let depth = (1 + skill as u32).max(LEAST_STOCKFISH_DEPTH);
                let pace = Pace::Fixed(format!("depth {depth} {MOVETIME}"));
                let entrant = Entrant::new(&self.name(), stockfish, pace);
                entrant.with("UCI_LimitStrength", true).with("UCI_Elo", elo)
            }
        }
    }
}

pub fn run(sh: &Shell, args: &Args) -> anyhow::Result<()> {
    let [stockfish] = tools::require(sh, [&STOCKFISH])?;
    let (kibitzer, mut archive) = (crate::bench::build_engine(sh)?, Archive::open(&args.pgn)?);
    let (mut all, mut anchors) = (Vec::new(), Ratings::new());
    let levels = args.top_above.map_or(1..=args.up_to.min(TOP_LEVEL), |_| TOP_LEVEL..=TOP_LEVEL);
    anchors.extend(args.top_above.map(|rating| (Level(TOP_LEVEL - 1).name(), rating)));
    for (level, opponent, pairs) in SCHEDULE.into_iter().filter(|row| levels.contains(&row.0)) {
        let seats = [Level(level), opponent];
        let played = read_series(&args.pgn, seats)?.half_points.len() / 2;
        let meeting = Match {
            entrants: seats.map(|seat| seat.entrant(&kibitzer, &stockfish)),
            is_adjudicated: level >= ADJUDICATED_FROM,
        };
        let wanted = (pairs as f64 * args.scale).ceil() as usize;
        let keep = |pair| archive.add(&pair).map(ControlFlow::Continue);
        args.venue.play(&meeting, played..wanted, keep)?;

        let series = read_series(&args.pgn, seats)?;
        let (games, percent) = (series.half_points.len(), 100.0 * series.score());
        println!("Level {level} against {}: {percent:.1}% of {games} games", opponent.name());
        all.push(series);
        if let Stockfish(elo) = opponent {
            anchors.insert(opponent.name(), elo.into());
        }
    }
    if !anchors.is_empty() {
        let (ratings, margins) = (ratings::fit(&all, &anchors), ratings::margins(&all, &anchors));
        for name in levels.map(|level| Level(level).name()) {
            println!("{name}: {:.0} ± {:.0}", ratings[&name], margins[&name]);
        }
    }
    Ok(())
}

fn read_series(path: &Path, seats: [Seat; 2]) -> anyhow::Result<Series> {
    let mut series = Series { players: seats.map(Seat::name), half_points: Vec::new() };
    let [first, second] = series.players.each_ref().map(|name| Some(name.as_str()));
    for game in Reader::new(File::open(path)?) {
        let game = game?;
        let names = [game.tag("White"), game.tag("Black")];
        if names == [first, second] {
            series.half_points.push(half_points(&game, Color::White));
        } else if names == [second, first] {
            series.half_points.push(half_points(&game, Color::Black));
        }
    }
    Ok(series)
}

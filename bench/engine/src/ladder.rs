//! Rating the levels: each plays the one below it, and some play Stockfish at a set `UCI_Elo`.

use std::fs::File;
use std::path::Path;

use kibitzer_arena::elo::Fit;
use kibitzer_rules::pgn::Reader;

use self::Seat::{Level, Stockfish};
use crate::args::{LadderArgs, TOP_LEVEL};
use crate::matches::{Entrant, Match, PgnFile, half_points, series};

#[derive(Clone, Copy, PartialEq)]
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

/// The most that Stockfish gets, which is what the top level takes.
const MOVETIME: &str = "movetime 1000";
const LEAST_STOCKFISH_DEPTH: u32 = 8;

impl Seat {
    fn entrant(self, stockfish: &Path) -> anyhow::Result<Entrant> {
        match self {
            Level(level) => Ok(Entrant::level(level)),
            Stockfish(elo) => {
                // Stockfish 15.1 chooses its move at this depth, however long it searches on.
                let skill = ((f64::from(elo) - 1346.6) / 143.4).powf(1.0 / 0.806);
                let depth = (1 + skill as u32).max(LEAST_STOCKFISH_DEPTH);
                let options = [
                    ("UCI_LimitStrength".into(), "true".into()),
                    ("UCI_Elo".into(), elo.to_string()),
                ];
                let go = format!("depth {depth} {MOVETIME}");
                Entrant::engine(&format!("Stockfish {elo}"), stockfish, &options, Some(go))
            }
        }
    }
}

pub fn run(stockfish: &Path, args: &LadderArgs) -> anyhow::Result<()> {
    let mut file = PgnFile::open(&args.pgn, &args.matches.book)?;
    let levels = args.top_above.map_or(1..=args.up_to.min(TOP_LEVEL), |_| TOP_LEVEL..=TOP_LEVEL);
    let (mut seats, mut all) = (Vec::new(), Vec::new());
    for (level, opponent, pairs) in SCHEDULE.into_iter().filter(|row| levels.contains(&row.0)) {
        let entrants = [Entrant::level(level), opponent.entrant(stockfish)?];
        let names = entrants.each_ref().map(|entrant| entrant.name.clone());
        let played = read_scores(&args.pgn, &names)?.len() / 2;
        let pairs = ((pairs as f64 * args.scale).ceil() as usize).saturating_sub(played);
        // A run that resumes draws other openings than those that it has.
        Match { args: &args.matches, entrants, clock: None, pairs, seed: played, sprt: None }
            .play(|pair| file.add(&pair))?;

        let places = [Level(level), opponent].map(|seat| place(&mut seats, seat));
        let series = series(places, &read_scores(&args.pgn, &names)?);
        if series.games > 0.0 {
            let (games, percent) = (series.games, 100.0 * series.points / series.games);
            println!("{} against {}: {percent:.1}% of {games} games", names[0], names[1]);
            all.push(series);
        }
    }

    let known = |seat: &Seat| match *seat {
        Stockfish(elo) => Some(elo.into()),
        Level(level) => args.top_above.filter(|_| level < TOP_LEVEL),
    };
    let fit = Fit::new(&Vec::from_iter(seats.iter().map(known)), &all);
    for level in levels {
        let place = seats.iter().position(|&seat| seat == Level(level));
        if let Some(place) = place.filter(|&place| fit.is_anchored(place)) {
            println!("Level {level}: {:.0} ± {:.0}", fit.rating(place), fit.margin(place));
        } else {
            println!("Level {level}: not rated, as no chain of games links it to Stockfish");
        }
    }
    Ok(())
}

/// The seat's place among `seats`, to which it is added if it is new.
fn place(seats: &mut Vec<Seat>, seat: Seat) -> usize {
    seats.iter().position(|&it| it == seat).unwrap_or_else(|| {
        seats.push(seat);
        seats.len() - 1
    })
}

/// The first player's half-points in each of the file's games between the two.
fn read_scores(path: &Path, [first, second]: &[String; 2]) -> anyhow::Result<Vec<usize>> {
    let mut scores = Vec::new();
    for game in Reader::new(File::open(path)?) {
        let game = game?;
        let names = ["White", "Black"].map(|tag| game.tag(tag).unwrap_or_default());
        if names == [first, second] || names == [second, first] {
            scores.push(half_points(&game, first));
        }
    }
    Ok(scores)
}

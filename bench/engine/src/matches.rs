//! A match of two players, played as one of the arena's tournaments.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fs::{self, File, OpenOptions};
use std::io::Write;
use std::path::{self, Path};
use std::time::Duration;

use anyhow::{Context, anyhow, bail};
use kibitzer_arena::elo::Series;
use kibitzer_arena::{MatchResult, Progress, Tournament};
use kibitzer_files::{Destination, Kind};
use kibitzer_rules::Color;
use kibitzer_rules::pgn::Record;
use tokio::sync::mpsc;
use toml::{Table, Value};

use crate::args::MatchArgs;

const REPORT_EVERY_PAIRS: u32 = 25;

/// A player's name, and its `[[player]]` of a tournament file.
#[derive(Clone)]
pub struct Entrant {
    pub name: String,
    table: Table,
}

impl Entrant {
    pub fn level(level: u8) -> Self {
        let table = Table::from_iter([("level".into(), level.into())]);
        Self { name: format!("Level {level}"), table }
    }

    /// `go` is the words after that command, beside the clock's.
    pub fn engine(
        name: &str,
        program: &Path,
        options: &[(String, String)],
        go: Option<String>,
    ) -> anyhow::Result<Self> {
        // A bare name is looked for in `PATH`.
        let is_bare = program.components().count() == 1;
        let program = if is_bare { program.display().to_string() } else { absolute(program)? };
        let options = options.iter().map(|(name, value)| (name.clone(), value.as_str().into()));
        let mut table = Table::from_iter([
            ("name".into(), name.into()),
            ("uci".into(), vec![program].into()),
            ("options".into(), Table::from_iter(options).into()),
        ]);
        table.extend(go.map(|go| ("go".into(), go.into())));
        Ok(Self { name: name.into(), table })
    }
}

pub struct Match<'a> {
    pub args: &'a MatchArgs,
    pub entrants: [Entrant; 2],
    /// The time on each clock, and what is added after each move.
    pub clock: Option<[Duration; 2]>,
    /// Each has an opening of its own, which is played with both colours.
    pub pairs: usize,
    /// Draws the openings.
    pub seed: usize,
    /// The two gains in Elo that a sequential test decides between.
    pub sprt: Option<[f64; 2]>,
}

impl Match<'_> {
    /// Hands on each pair of games as it ends. An illegal move or a crash is an error.
    pub fn play(
        &self,
        mut on_pair: impl FnMut([Record; 2]) -> anyhow::Result<()>,
    ) -> anyhow::Result<Option<MatchResult>> {
        if self.pairs == 0 {
            return Ok(None);
        }
        let folder = tempfile::tempdir()?;
        let (file, database) = (folder.path().join("match.toml"), folder.path().join("match.db"));
        fs::write(&file, self.tournament_file()?.to_string())?;
        let tournament = Tournament::read(&file)
            .map_err(|error| anyhow!(without_place(&format!("{error:#}"), &file)))?;
        tournament.warnings().iter().for_each(|warning| eprintln!("warning: {warning}"));

        let (sender, mut finished) = mpsc::unbounded_channel();
        let last_note = RefCell::new(String::new());
        let play = async {
            // Moved in, so that the channel closes when the tournament ends.
            let sender = sender;
            let report = |progress| match progress {
                Progress::Note(note) => *last_note.borrow_mut() = note,
                Progress::Finished(game) => drop(sender.send((*game, last_note.take()))),
                Progress::Paired(result) if result.pairs() % REPORT_EVERY_PAIRS == 0 => {
                    eprintln!("{}", result.in_brief());
                }
                _ => {}
            };
            let results = tournament.run(&database, &report).await?;
            if let Some((player, cause)) = results.pauses().next() {
                bail!("{player} cannot play: {}", without_place(cause, &file));
            }
            Ok(results.of_match().cloned())
        };
        let pair_up = async {
            let mut unpaired = HashMap::new();
            while let Some((game, result)) = finished.recv().await {
                if game.tag("Termination") == Some("rules infraction") {
                    bail!("{result}\n\n{game}");
                }
                let round = game.tag("Round").unwrap_or_default().to_owned();
                if let Some(other) = unpaired.remove(&round) {
                    on_pair([other, game])?;
                } else {
                    unpaired.insert(round, game);
                }
            }
            Ok(())
        };
        tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
            tokio::select! {
                done = async { tokio::try_join!(pair_up, play) } => done.map(|((), result)| result),
                _ = tokio::signal::ctrl_c() => Err(anyhow!("stopped")),
            }
        })
    }

    fn tournament_file(&self) -> anyhow::Result<Table> {
        let number = |number: usize| i64::try_from(number).map(Value::from);
        let players = self.entrants.iter().map(|entrant| entrant.table.clone());
        let mut file = Table::from_iter([
            ("rounds".into(), number(self.pairs)?),
            ("concurrency".into(), number(self.args.jobs.get())?),
            ("seed".into(), number(self.seed)?),
            ("openings".into(), absolute(&self.args.book)?.into()),
            ("accuracy_nodes".into(), 0.into()),
            ("player".into(), Vec::from_iter(players).into()),
        ]);
        file.extend(self.clock.map(|clock| {
            let [base, increment] = clock.map(|time| time.as_secs_f64());
            ("clock".into(), format!("{base}+{increment}").into())
        }));
        file.extend(self.sprt.map(|[elo0, elo1]| {
            let bounds = [("elo0".into(), elo0.into()), ("elo1".into(), elo1.into())];
            ("sprt".into(), Table::from_iter(bounds).into())
        }));
        Ok(file)
    }
}

/// An error without the `FILE:LINE: ` of a tournament file that the user never sees.
fn without_place(error: &str, file: &Path) -> String {
    let placed = error.strip_prefix(&*file.to_string_lossy()).and_then(|it| it.split_once(": "));
    placed.map_or(error, |(_, cause)| cause).into()
}

/// A tournament file's paths start from its own folder.
fn absolute(path: &Path) -> anyhow::Result<String> {
    let text = path::absolute(path)?.into_os_string().into_string();
    text.map_err(|_| anyhow!("the path {} is not UTF-8", path.display()))
}

/// What the player of this name scored: 2 for a win, 1 for a draw, 0 for a loss.
pub fn half_points(game: &Record, name: &str) -> usize {
    let color = if game.tag("White") == Some(name) { Color::White } else { Color::Black };
    let winner = game.result().and_then(|result| result.winner());
    winner.map_or(1, |winner| 2 * usize::from(winner == color))
}

/// The games of two players, from the first one's half-points in each.
pub fn series(players: [usize; 2], half_points: &[usize]) -> Series {
    Series {
        players,
        games: half_points.len() as f64,
        points: half_points.iter().sum::<usize>() as f64 / 2.0,
        draws: half_points.iter().filter(|&&it| it == 1).count() as f64,
    }
}

/// A PGN file that grows by whole pairs of games.
pub struct PgnFile(File);

impl PgnFile {
    /// The book, and a file that holds anything but PGN, are refused.
    pub fn open(path: &Path, book: &Path) -> anyhow::Result<Self> {
        Destination::check(path, Kind::PGN, &[book])?;
        let file = OpenOptions::new().append(true).create(true).open(path);
        Ok(Self(file.with_context(|| format!("cannot open {}", path.display()))?))
    }

    pub fn add(&mut self, [first, second]: &[Record; 2]) -> anyhow::Result<()> {
        Ok(self.0.write_all(format!("{first}\n{second}\n").as_bytes())?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// White mates at once.
    const BOOK: &str =
        "6k1/5ppp/8/8/8/8/8/R5K1 w - - id \"a\";\n# b\n7k/5ppp/8/8/8/8/8/1R4K1 w - -\n";

    /// Level 8's half-points in each pair of games.
    fn play(opponent: Entrant, pairs: usize) -> anyhow::Result<Vec<[usize; 2]>> {
        let folder = tempfile::tempdir()?;
        let args = &MatchArgs { book: folder.path().join("book.epd"), jobs: 2.try_into()? };
        fs::write(&args.book, BOOK)?;
        let (entrants, mut scores) = ([Entrant::level(8), opponent], Vec::new());
        Match { args, entrants, clock: None, pairs, seed: 0, sprt: None }.play(|pair| {
            assert_eq!(pair[0].tag("FEN"), pair[1].tag("FEN"));
            let mut score = pair.map(|game| half_points(&game, "Level 8"));
            score.sort_unstable();
            scores.push(score);
            Ok(())
        })?;
        Ok(scores)
    }

    #[test]
    fn each_opening_is_played_with_both_colours() {
        assert_eq!(play(Entrant::level(9), 3).unwrap(), [[0, 2]; 3]);
    }

    #[test]
    fn games_are_added_neither_to_the_book_nor_to_a_file_of_another_kind() {
        let folder = tempfile::tempdir().unwrap();
        let [book, games, notes] = ["book", "games", "notes"].map(|it| folder.path().join(it));
        let game = "[Event \"a\"]\n\n1. e4 *\n";
        for (path, text) in [(&book, game), (&games, game), (&notes, "Buy milk")] {
            fs::write(path, text).unwrap();
        }
        let opens = [&book, &games, &notes].map(|path| PgnFile::open(path, &book).is_ok());
        assert_eq!(opens, [false, true, false]);
    }

    #[cfg(unix)]
    #[test]
    fn an_illegal_move_or_an_engine_that_does_not_start_is_an_error() {
        let error = |script: &str| {
            let mut engine = Entrant::engine("bad", Path::new("sh"), &[], None).unwrap();
            engine.table.insert("uci".into(), vec!["sh", "-c", script].into());
            play(engine, 2).unwrap_err().to_string()
        };
        let illegal = error(
            "while read word rest; do case $word in uci) echo uciok;; isready) echo readyok;; \
             go) echo bestmove a1h8;; esac; done",
        );
        assert!(illegal.contains("tried an illegal move"), "{illegal}");
        assert!(error("exit 3").starts_with("bad cannot play"));
    }
}

//! A file of openings. All of it is checked, but only those that are drawn are built.

use std::ops::Range;

use anyhow::{anyhow, ensure};
use kibitzer_rules::pgn::Reader;
use kibitzer_rules::{Refusal, Start};

use super::openings::{Opening, drawn};
use super::source::Source;

pub struct Book<'a> {
    pub source: &'a Source,
    /// The variant, if the tournament names one.
    pub chess960: Option<bool>,
    /// How far a game's moves are followed.
    pub plies: usize,
}

impl Book<'_> {
    /// From a `.pgn` file's games, or any other file's lines of FEN or EPD.
    pub fn draw(
        &self,
        seed: u64,
        rounds: usize,
        warnings: &mut Vec<String>,
    ) -> anyhow::Result<Vec<Opening>> {
        let Source { path, undecoded, .. } = self.source;
        warnings.extend(undecoded.clone().map(|span| {
            let place = self.source.place(span);
            format!("{place}: some bytes are not UTF-8 text. The openings are still read.")
        }));
        // As in `book.pgn` and `book.pgn.zip`.
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_pgn = name.rsplit('.').take(2).any(|ending| ending.eq_ignore_ascii_case("pgn"));
        let spans = if is_pgn { self.games()? } else { self.lines()? };
        ensure!(!spans.is_empty(), "{} has no opening", path.display());

        let has_solution = |it: &&Range<usize>| {
            self.source.text[(*it).clone()].split([' ', '\t', ';']).any(|word| word == "bm")
        };
        warnings.extend(spans.iter().find(has_solution).filter(|_| !is_pgn).map(|span| {
            let place = self.source.place(span.clone());
            format!(
                "{place}: games begin from these positions, and `bm` is not used. To test players \
                 on it, write `puzzles` in place of `openings`."
            )
        }));

        // One is enough, as a book tends to repeat its flaw on every line.
        let mut flaw = None;
        let openings = drawn(spans, seed, rounds).into_iter().map(|span| {
            let text = &self.source.text[span.clone()];
            let opening = if is_pgn { self.of_game(text) } else { self.of_line(text) };
            let opening = opening.and_then(Opening::checked).map_err(|why| {
                self.source.error_at(span.clone(), format!("this is no opening. {why}"))
            })?;
            if let Some(warning) = opening.start.warnings().first().filter(|_| flaw.is_none()) {
                flaw = Some(format!("{}: {warning}", self.source.place(span)));
            }
            Ok(opening)
        });
        let openings = openings.collect();
        warnings.extend(flaw);
        openings
    }

    fn games(&self) -> anyhow::Result<Vec<Range<usize>>> {
        let games = Reader::new(self.source.text.as_bytes()).summaries().map(|game| {
            let game = game.map_err(|error| anyhow!("{}:{error}", self.source.path.display()))?;
            let span = game.span.start as usize..game.span.end as usize;
            if let Some(diagram) = &game.diagram {
                return Err(self
                    .source
                    .error_at(span, format!("this is no opening. {}", diagram.cause())));
            }
            match self.chess960.filter(|&wanted| wanted != game.final_position.is_chess960()) {
                None => Ok(span),
                Some(wanted) => {
                    let is = if wanted { "has no tag" } else { "has the tag" };
                    let cause =
                        format!("this game {is} [Variant \"Chess960\"], but chess960 = {wanted}");
                    Err(self.source.error_at(span, cause))
                }
            }
        });
        games.collect()
    }

    fn lines(&self) -> anyhow::Result<Vec<Range<usize>>> {
        let (mut spans, mut end) = (Vec::new(), 0);
        for line in self.source.text.split_inclusive('\n') {
            let span = end..end + line.len();
            end = span.end;
            if !line.trim().is_empty() && !line.trim_start().starts_with('#') {
                self.of_line(line).map_err(|why| {
                    let hint = "Each line is a FEN or an EPD, unless the file's name ends in .pgn.";
                    self.source.error_at(span.clone(), format!("{why} {hint}"))
                })?;
                spans.push(span);
            }
        }
        Ok(spans)
    }

    fn of_game(&self, text: &str) -> Result<Opening, Refusal> {
        let record = Reader::new(text.as_bytes()).next().expect("a game was found here")?;
        let mut position = *record.start().position();
        let moves = record.mainline().take(self.plies).map_while(|node| node.mv()).map(|mv| {
            position.play(mv);
            position.uci(mv)
        });
        Ok(Opening::new(record.start().clone(), moves.collect()))
    }

    fn of_line(&self, line: &str) -> Result<Opening, Refusal> {
        // With a semicolon, any word after the fields is read as an operation of EPD.
        let start = Start::read(&format!("{};", line.trim()), self.chess960)?;
        Ok(Opening::new(start, Vec::new()))
    }
}

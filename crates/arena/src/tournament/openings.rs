//! Where a tournament's games begin.

use anyhow::{anyhow, ensure};
use kibitzer_rules::pgn::Reader;
use kibitzer_rules::{Game, Position, Refusal, Start};

use super::source::Source;

/// The moves are played in the game, so that players see how it began.
#[derive(Clone, Debug, Default)]
pub struct Opening {
    pub start: Start,
    pub moves: Vec<String>,
}

impl Opening {
    fn checked(self) -> Result<Self, Refusal> {
        let mut game = Game::new(self.start.clone());
        self.moves.iter().try_for_each(|text| game.play(text).map(drop))?;
        game.outcome().map_or(Ok(self), |outcome| Err(outcome.into()))
    }
}

pub fn built_in(plies: usize) -> Vec<Opening> {
    let opening = |line: &str| Opening {
        moves: line.split(' ').take(plies).map(String::from).collect(),
        ..Opening::default()
    };
    include_str!("openings.txt").lines().map(opening).collect()
}

pub fn chess960() -> Vec<Opening> {
    let starts = (0..960).filter_map(Position::chess960);
    starts.map(|position| Opening { start: position.into(), moves: Vec::new() }).collect()
}

/// A `.pgn` file's games as far as `plies`, or any other file's lines of FEN or EPD.
pub fn read(book: &Source, chess960: bool, plies: usize) -> anyhow::Result<Vec<Opening>> {
    let is_pgn = book.path.extension().is_some_and(|it| it.eq_ignore_ascii_case("pgn"));
    let openings = if is_pgn { of_games(book, plies)? } else { of_lines(book, chess960)? };
    ensure!(!openings.is_empty(), "{} has no opening", book.path.display());
    Ok(openings)
}

fn of_games(book: &Source, plies: usize) -> anyhow::Result<Vec<Opening>> {
    let name = book.path.display();
    let openings = (1..).zip(Reader::new(book.text.as_bytes())).map(|(number, record)| {
        let record = record.map_err(|error| anyhow!("{name}:{error}"))?;
        let mut position = *record.start().position();
        let moves = record.mainline().take(plies).map_while(|node| node.mv()).map(|mv| {
            position.play(mv);
            position.uci(mv)
        });
        let opening = Opening { start: record.start().clone(), moves: moves.collect() };
        opening.checked().map_err(|why| anyhow!("{name}: game {number} is no opening. {why}"))
    });
    openings.collect()
}

fn of_lines(book: &Source, chess960: bool) -> anyhow::Result<Vec<Opening>> {
    let lines = (1..).zip(book.text.lines().map(str::trim));
    let lines = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    let openings = lines.map(|(number, line)| {
        // After four fields come FEN's counters, or EPD's operations.
        let words = line.split(';').next().unwrap_or(line).split_whitespace().enumerate();
        let fields =
            words.take(6).take_while(|(place, word)| *place < 4 || word.parse::<u32>().is_ok());
        let fen = Vec::from_iter(fields.map(|(_, word)| word)).join(" ");
        let start =
            if chess960 { Start::from_fen(&fen, true) } else { Start::from_unlabelled_fen(&fen) };
        let opening =
            start.map(|start| Opening { start, moves: Vec::new() }).map_err(Refusal::from);
        opening
            .and_then(Opening::checked)
            .map_err(|why| anyhow!("{}:{number}: {why}", book.path.display()))
    });
    openings.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_openings_are_legal_and_differ() {
        let mut lines =
            Vec::from_iter(built_in(99).into_iter().map(|it| it.checked().unwrap().moves));
        lines.sort();
        lines.dedup();
        assert_eq!(lines.len(), 48);
    }
}

//! A self-play game as one line of text, so that files of games simply concatenate:
//!
//! `v1;SEED;FEN;WHITE'S HALF-POINTS;MOVE SCORE MOVE SCORE ...`
//!
//! A score is White's advantage before its move, in centipawns. The game is read as Chess960, so
//! castling is king takes rook.

use std::path::PathBuf;
use std::str::FromStr;
use std::{fmt, fs};

use anyhow::{Context, bail, ensure};
use kibitzer_rules::{Move, Position, Start};
use rayon::prelude::*;

#[derive(Debug, PartialEq)]
pub struct Playout {
    pub seed: u64,
    pub start: Position,
    /// 2 if White won, 1 for a draw, 0 if Black won.
    pub half_points: u8,
    pub moves: Vec<(Move, i32)>,
}

impl Playout {
    /// Each position, with the move played from it and its score.
    pub fn turns(&self) -> impl Iterator<Item = (Position, Move, i32)> {
        let turns = self.start.replay(self.moves.iter().map(|&(mv, _)| mv));
        turns.zip(&self.moves).map(|((position, mv), &(_, score))| (position, mv, score))
    }
}

impl fmt::Display for Playout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let turns =
            self.turns().map(|(position, mv, score)| format!("{} {score}", position.uci(mv)));
        let moves = turns.collect::<Vec<_>>().join(" ");
        write!(f, "v1;{};{};{};{moves}", self.seed, self.start.fen(), self.half_points)
    }
}

impl FromStr for Playout {
    type Err = anyhow::Error;

    fn from_str(line: &str) -> anyhow::Result<Self> {
        let ["v1", seed, fen, half_points, moves] = line.split(';').collect::<Vec<_>>()[..] else {
            bail!("this is not a game of version 1");
        };
        let start = *Start::from_fen(fen, true)?.position();
        let half_points = half_points.parse().context("the result is not a number")?;
        ensure!(half_points <= 2, "the result is not 0, 1 or 2");
        let seed = seed.parse().context("the seed is not a number")?;
        let mut playout = Self { seed, start, half_points, moves: Vec::new() };
        let (mut position, mut words) = (start, moves.split_whitespace());
        while let Some(word) = words.next() {
            let mv = position.parse_move(word)?;
            let score = words.next().and_then(|score| score.parse().ok());
            playout.moves.push((mv, score.with_context(|| format!("{word} has no score"))?));
            position.play(mv);
        }
        Ok(playout)
    }
}

/// In the order of their seeds, so that a fit does not depend on which thread finished first.
pub fn read_games(paths: &[PathBuf]) -> anyhow::Result<Vec<Playout>> {
    let mut games: Vec<Playout> = Vec::new();
    for path in paths {
        let name = path.display();
        let text = fs::read_to_string(path).with_context(|| format!("cannot read {name}"))?;
        // A run that is still going, or was stopped, may have left half a line.
        let lines = Vec::from_iter(text.split_inclusive('\n').filter(|line| line.ends_with('\n')));
        let read = lines.par_iter().enumerate().map(|(index, line)| {
            line.trim_end().parse().with_context(|| format!("{name}, line {}", index + 1))
        });
        games.extend(read.collect::<anyhow::Result<Vec<Playout>>>()?);
    }
    games.sort_by_key(|game| game.seed);
    Ok(games)
}

#[cfg(test)]
mod tests {
    use super::*;

    const VERSION_1: &str = "v1;7;4k3/8/8/8/8/8/8/4K2R w K - 0 1;2;e1h1 650 e8d7 -12";

    #[test]
    fn version_1_opens_and_is_written_back_alike() {
        let playout: Playout = VERSION_1.parse().unwrap();
        let turns = playout.turns().map(|(position, mv, score)| (position.san(mv), score));
        assert_eq!(turns.collect::<Vec<_>>(), [("O-O".into(), 650), ("Kd7".into(), -12)]);
        assert_eq!(playout.to_string(), VERSION_1);
    }

    #[test]
    fn a_damaged_line_names_the_cause() {
        for (from, to, cause) in [
            ("v1", "v2", "version 1"),
            (";2;", ";3;", "0, 1 or 2"),
            (" -12", "", "e8d7 has no score"),
        ] {
            let error = VERSION_1.replace(from, to).parse::<Playout>().unwrap_err();
            assert!(error.to_string().contains(cause), "{error}");
        }
    }
}

//! The names of openings, looked up by position so that transpositions find them too.

use std::fmt;
use std::sync::LazyLock;

use serde::Serialize;

use crate::Position;
use crate::messages::OpeningText;

/// Written by `xtask/tests/openings.rs`.
static LIST: &str = include_str!("list.tsv");

/// An opening's code and name. It displays as `C60 Ruy Lopez`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Opening {
    /// Its code in the Encyclopaedia of Chess Openings, from `A00` to `E99`.
    pub eco: String,
    /// Its English name, in the form `Family: Variation, Subvariation`.
    pub name: String,
}

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.eco, self.name)
    }
}

/// The positions that have a name. The names are those of lichess's
/// [chess-openings](https://github.com/lichess-org/chess-openings), by its contributors, under CC0.
///
/// ```
/// use kibitzer_rules::{Game, Openings};
///
/// let mut game = Game::default();
/// for text in ["Nf3", "Nc6", "e4", "e5", "Bb5"] {
///     game.play(text)?;
/// }
/// let opening = Openings::built_in().of(game.positions()).unwrap();
/// assert_eq!(opening.to_string(), "C60 Ruy Lopez");
/// # Ok::<(), kibitzer_rules::Refusal>(())
/// ```
#[derive(Debug)]
pub struct Openings {
    /// In the order of the [keys](Position::key).
    by_key: Vec<(u64, Opening)>,
}

impl Openings {
    /// The list that comes with the crate. It is read when it is first asked for, and a program
    /// that never asks does not hold it.
    pub fn built_in() -> &'static Self {
        static OPENINGS: LazyLock<Openings> =
            LazyLock::new(|| Openings::from_list(LIST).expect("the built-in list is valid"));
        &OPENINGS
    }

    /// The built-in list as text, for a program that must start small and load it later. Only the
    /// same release can read it.
    pub fn list() -> &'static str {
        LIST
    }

    /// Reads the text that [`list`](Self::list) gives; `None` for any other text.
    pub fn from_list(list: &str) -> Option<Self> {
        let entries = list.lines().filter(|line| !line.starts_with('#')).map(|line| {
            let (key, rest) = line.split_once('\t')?;
            let (eco, name) = rest.split_once('\t')?;
            Some((
                u64::from_str_radix(key, 16).ok()?,
                Opening { eco: eco.into(), name: name.into() },
            ))
        });
        let by_key: Vec<_> = entries.collect::<Option<_>>()?;
        (!by_key.is_empty() && by_key.is_sorted_by_key(|(key, _)| *key)).then_some(Self { by_key })
    }

    /// The opening of the latest position of `line` that has a name.
    pub fn of(&self, line: &[Position]) -> Option<&Opening> {
        line.iter().rev().find_map(|position| {
            let index = self.by_key.binary_search_by_key(&position.key(), |(key, _)| *key).ok()?;
            Some(&self.by_key[index].1)
        })
    }

    /// What to show a player: the opening of `line`, or else the number of its Chess960 start.
    pub fn label(&self, line: &[Position]) -> Option<String> {
        self.of(line).map(Opening::to_string).or_else(|| {
            let number = line.first().filter(|start| start.is_chess960())?.chess960_number()?;
            Some(OpeningText::Chess960 { number: number.into() }.to_string())
        })
    }
}

//! The names of openings, looked up by position so that transpositions find them too.

mod names;

use std::fmt;
use std::sync::LazyLock;

use serde::Serialize;

pub use self::names::opening_name;
use crate::Position;
use crate::messages::OpeningText;

/// Written by `xtask/tests/openings.rs`.
static LIST: &str = include_str!("list.tsv");

/// An opening's code and name. It displays as `C60 Ruy Lopez`, in the player's language.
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
        write!(f, "{} {}", self.eco, opening_name(&self.name))
    }
}

/// The book: the lines that have a name. The names are those of lichess's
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
    openings: Vec<Opening>,
    /// Each position on the way to a named one, in the order of the keys.
    nodes: Vec<Node>,
}

#[derive(Clone, Copy, Debug)]
struct Node {
    key: u64,
    /// Its own name, or else the last one on the way to it, as a place in `openings`.
    opening: Option<usize>,
    is_named: bool,
    lines: usize,
}

/// What the book knows of a position that has a name, or lies on the way to one.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct BookEntry<'a> {
    /// Its own name, or else the last one on the way to it. The initial position has none.
    pub opening: Option<&'a Opening>,
    /// How many named lines pass through it or end in it.
    pub lines: usize,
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
        let root = Position::initial();
        let mut nodes = vec![Node { key: root.key(), opening: None, is_named: false, lines: 0 }];
        // The line in hand: each position, and its place in `nodes`.
        let (mut path, mut openings) = (vec![(root, 0)], Vec::new());
        for row in list.lines().filter(|row| !row.starts_with('#')) {
            let [shared, moves, eco, name] = Vec::from_iter(row.split('\t'))[..] else {
                return None;
            };
            path.truncate(1 + shared.parse::<usize>().ok().filter(|&plies| plies < path.len())?);
            for text in moves.split(' ') {
                let &(position, parent) = path.last()?;
                let next = position.after(position.parse_move(text).ok()?);
                path.push((next, nodes.len()));
                nodes.push(Node { key: next.key(), is_named: false, lines: 0, ..nodes[parent] });
            }
            let end = nodes.last_mut()?;
            (end.opening, end.is_named) = (Some(openings.len()), true);
            openings.push(Opening { eco: eco.into(), name: name.into() });
            path.iter().for_each(|&(_, node)| nodes[node].lines += 1);
        }
        // Of the ways to one position, the named one stays, or else the most trodden.
        nodes.sort_unstable_by_key(|node| (node.key, !node.is_named, !node.lines, node.opening));
        nodes.dedup_by(|other, kept| {
            kept.lines += if other.key == kept.key { other.lines } else { 0 };
            other.key == kept.key
        });
        (!openings.is_empty()).then_some(Self { openings, nodes })
    }

    fn node(&self, position: &Position) -> Option<Node> {
        let index = self.nodes.binary_search_by_key(&position.key(), |node| node.key).ok()?;
        Some(self.nodes[index])
    }

    /// The opening of the latest position of `line` that has a name.
    pub fn of(&self, line: &[Position]) -> Option<&Opening> {
        let named = line.iter().rev().find_map(|it| self.node(it).filter(|node| node.is_named))?;
        self.openings.get(named.opening?)
    }

    /// `None` for a position that is out of the book.
    pub fn entry(&self, position: &Position) -> Option<BookEntry<'_>> {
        let Node { opening, lines, .. } = self.node(position)?;
        Some(BookEntry { opening: opening.map(|place| &self.openings[place]), lines })
    }

    /// What to show a player: the opening of `line`, or else the number of its Chess960 start.
    pub fn label(&self, line: &[Position]) -> Option<String> {
        self.of(line).map(Opening::to_string).or_else(|| {
            let number = line.first().filter(|start| start.is_chess960())?.chess960_number()?;
            Some(OpeningText::Chess960 { number: number.into() }.to_string())
        })
    }
}

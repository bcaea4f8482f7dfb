//! Arrows and circles on the board, which comments hold as `[%cal Ge2e4]` and `[%csl Rd5]`.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Square;

/// An arrow, or a circle on one square. It displays as PGN writes it: `Ge2e4` or `Rd5`.
///
/// ```
/// use kibitzer_rules::pgn::{Reader, Shape, ShapeColor};
///
/// let mut record = Reader::new("1. e4 {[%cal Gg1f3] Next.}".as_bytes()).next().unwrap()?;
/// let e4 = record.mainline().next().unwrap();
/// let (id, mut shapes) = (e4.id(), Vec::from_iter(e4.shapes()));
/// shapes.push(Shape { color: ShapeColor::Red, from: "d5".parse()?, to: None });
/// record.set_shapes(id, &shapes)?;
/// assert!(record.to_string().contains("1. e4 {[%csl Rd5] [%cal Gg1f3] Next.}"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Shape {
    /// Its colour.
    pub color: ShapeColor,
    /// The circle's square, or the arrow's tail.
    pub from: Square,
    /// The arrow's head; `None` for a circle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to: Option<Square>,
}

/// The colours that programs agree on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs)]
pub enum ShapeColor {
    Green,
    Red,
    Yellow,
    Blue,
}

impl ShapeColor {
    const ALL: [Self; 4] = [Self::Green, Self::Red, Self::Yellow, Self::Blue];

    fn letter(self) -> char {
        match self {
            Self::Green => 'G',
            Self::Red => 'R',
            Self::Yellow => 'Y',
            Self::Blue => 'B',
        }
    }
}

/// The command for circles, then that for arrows.
pub(super) const COMMANDS: [&str; 2] = ["csl", "cal"];

impl Shape {
    /// One entry of a command.
    pub(super) fn parse(entry: &str) -> Option<Self> {
        let letter = entry.chars().next()?.to_ascii_uppercase();
        let color = ShapeColor::ALL.into_iter().find(|color| color.letter() == letter)?;
        let (from, to) = entry[1..].split_at_checked(2)?;
        let from = from.parse().ok()?;
        let to = if to.is_empty() { None } else { Some(to.parse().ok()?) };
        Some(Self { color, from, to: to.filter(|&to| to != from) })
    }

    /// The command that it is written in.
    pub(super) fn command(self) -> &'static str {
        COMMANDS[usize::from(self.to.is_some_and(|to| to != self.from))]
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.color.letter(), self.from)?;
        self.to.filter(|&to| to != self.from).map_or(Ok(()), |to| write!(f, "{to}"))
    }
}

/// The entries of a command's value.
pub(super) fn entries(value: &str) -> impl Iterator<Item = &str> {
    value.split([',', ' ', '\n']).filter(|entry| !entry.is_empty())
}

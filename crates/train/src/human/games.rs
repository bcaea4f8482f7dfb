//! People's games, with what their tags say about the players and the pace.

use std::path::Path;

use anyhow::Context;
use kibitzer_rules::pgn::{Reader, Record};
use kibitzer_rules::{ByColor, Color, Move, Position};

/// One player in this many is held out, with every game that they play.
const HELD_OUT_EVERY: u64 = 50;
/// The seconds for forty moves below which a game is bullet, and from which it is classical.
const BULLET_SECONDS: u32 = 180;
const CLASSICAL_SECONDS: u32 = 1500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Bullet,
    BlitzOrRapid,
    Classical,
    Unknown,
}

impl Pace {
    /// From a `TimeControl` tag: `300+2`, or a word such as `blitz`.
    fn new(control: &str) -> Self {
        let (base, increment) = control.split_once('+').unwrap_or((control, "0"));
        let seconds = base.parse::<u32>().ok().zip(increment.parse::<u32>().ok());
        match (seconds.map(|(base, it)| base.saturating_add(it.saturating_mul(40))), control) {
            (Some(..BULLET_SECONDS), _) | (_, "bullet" | "ultrabullet") => Self::Bullet,
            (Some(CLASSICAL_SECONDS..), _) | (_, "classical" | "-") => Self::Classical,
            (Some(_), _) | (_, "blitz" | "rapid") => Self::BlitzOrRapid,
            _ => Self::Unknown,
        }
    }

    pub fn is_blitz_or_slower(self) -> bool {
        matches!(self, Self::BlitzOrRapid | Self::Classical)
    }
}

#[derive(Debug)]
pub struct RatedGame {
    pub positions: Vec<Position>,
    pub moves: Vec<Move>,
    pub ratings: ByColor<u16>,
    /// A hash of each name, where there is one.
    pub players: ByColor<Option<u64>>,
    pub pace: Pace,
    pub record: Record,
}

impl RatedGame {
    /// `None` for a game without both ratings, of a bot, or with a null move.
    fn new(record: Record) -> Option<Self> {
        let tag = |color, suffix| {
            record
                .tag(&format!("{}{suffix}", if color == Color::White { "White" } else { "Black" }))
        };
        let [white, black] = Color::ALL.map(|color| {
            tag(color, "Elo").filter(|_| tag(color, "Title") != Some("BOT"))?.parse().ok()
        });
        let name = |color| tag(color, "").filter(|name| !matches!(*name, "" | "?"));
        Some(Self {
            ratings: ByColor { white: white?, black: black? },
            moves: record.mainline().map(|node| node.mv()).collect::<Option<_>>()?,
            positions: record.positions(),
            players: ByColor::from_fn(|color| Some(hash(name(color)?.bytes().map(u64::from)))),
            pace: Pace::new(record.tag("TimeControl").unwrap_or("?")),
            record,
        })
    }

    /// A number that only the same moves share.
    pub fn id(&self) -> u64 {
        hash(self.moves.iter().map(|mv| mv.to_bits().into()))
    }

    /// Whether training never sees this player. One without a name is held out for this game alone.
    pub fn holds_out(&self, color: Color) -> bool {
        self.players[color].unwrap_or_else(|| self.id()).is_multiple_of(HELD_OUT_EVERY)
    }

    pub fn is_held_out(&self) -> bool {
        Color::ALL.iter().any(|&color| self.holds_out(color))
    }
}

/// The rated games of a file. Those that cannot be read are left out, as a large database has a few.
pub fn read(path: &Path) -> anyhow::Result<impl Iterator<Item = RatedGame> + Send + use<>> {
    let file =
        kibitzer_files::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    let name = kibitzer_files::name(path);
    Ok(Reader::new(file).filter_map(move |record| {
        RatedGame::new(record.inspect_err(|error| eprintln!("{name}: {error}")).ok()?)
    }))
}

fn hash(values: impl Iterator<Item = u64>) -> u64 {
    values.fold(1, |hash, value| {
        let mixed = (hash ^ value).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        mixed ^ mixed >> 29
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pace_counts_the_increment() {
        let paces = ["120+1", "120+2", "900+15", "bullet", "?"].map(Pace::new);
        use Pace::*;
        assert_eq!(paces, [Bullet, BlitzOrRapid, Classical, Bullet, Unknown]);
    }
}

//! What tells one game from another.

use chrono::NaiveDate;
use kibitzer_locales::{LEARN, message};
use kibitzer_rules::pgn::Record;
use kibitzer_rules::{Color, Refusal};
use serde::{Deserialize, Serialize};

use crate::hash;
use crate::words::invalid;

/// Who played a game, and when.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct GameHead {
    /// The same for a game from a site and from a file, whatever its comments.
    pub id: String,
    /// White's name.
    pub white: String,
    /// Black's name.
    pub black: String,
    /// When it began, in milliseconds since 1970.
    #[cfg_attr(feature = "typescript", tsify(type = "number | null"))]
    pub when: Option<i64>,
}

/// How a game ended for one of its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum PlayerResult {
    Win,
    Draw,
    Loss,
    LossOnTime,
}

impl GameHead {
    /// The name of a player who has none.
    pub const NOBODY: &str = "?";

    /// A diagram, or a game without moves, is refused.
    pub fn of(record: &Record) -> Result<Self, Refusal> {
        let turns = record.turns().map_while(|(position, node)| Some(position.uci(node.mv()?)));
        let moves = Vec::from_iter(turns);
        if moves.is_empty() || record.diagram().is_some() {
            return Err(invalid(message!(LEARN, "learn-no-moves")));
        }
        let tag = |name| {
            let value = record.tag(name).map(str::trim);
            value.filter(|it| !matches!(*it, "" | "-")).unwrap_or(Self::NOBODY)
        };
        let (white, black, when) = (tag("White"), tag("Black"), when(record));
        let facts = [
            white.to_lowercase(),
            black.to_lowercase(),
            when.unwrap_or_default().to_string(),
            tag("Round").into(),
            record.start().position().fen(),
        ];
        let id = hash::id(facts.iter().chain(&moves).map(String::as_str));
        Ok(Self { id, white: white.into(), black: black.into(), when })
    }

    /// The side that `name` played, in any case of letters.
    pub fn color_of(&self, name: &str) -> Option<Color> {
        let name = name.trim().to_lowercase();
        Color::ALL.into_iter().find(|&color| self.name(color).to_lowercase() == name)
    }

    /// A side's name.
    pub fn name(&self, color: Color) -> &str {
        if color == Color::White { &self.white } else { &self.black }
    }
}

/// A month or a day that is unknown counts as the first.
fn when(record: &Record) -> Option<i64> {
    let numbers = |tags: [&str; 2]| {
        tags.into_iter().find_map(|tag| {
            let mut fields = record.tag(tag)?.split(['.', '-', '/', ':']).map(|it| it.parse().ok());
            let first: u32 = fields.next()??;
            Some((first, fields.next().flatten(), fields.next().flatten()))
        })
    };
    let (year, month, day) = numbers(["UTCDate", "Date"])?;
    let date =
        NaiveDate::from_ymd_opt(year.try_into().ok()?, month.unwrap_or(1), day.unwrap_or(1))?;
    let time = numbers(["UTCTime", "Time"]).and_then(|(hours, minutes, seconds)| {
        date.and_hms_opt(hours, minutes.unwrap_or(0), seconds.unwrap_or(0))
    });
    Some(time.or(date.and_hms_opt(0, 0, 0))?.and_utc().timestamp_millis())
}

impl PlayerResult {
    pub(crate) fn of(record: &Record, color: Color) -> Option<Self> {
        let termination = record.tag("Termination").unwrap_or_default().to_lowercase();
        let is_on_time = termination == "time forfeit" || termination.ends_with(" on time");
        Some(match record.result()?.winner() {
            None => Self::Draw,
            Some(winner) if winner == color => Self::Win,
            Some(_) if is_on_time => Self::LossOnTime,
            Some(_) => Self::Loss,
        })
    }

    pub(crate) fn points(self) -> f64 {
        match self {
            Self::Win => 1.0,
            Self::Draw => 0.5,
            Self::Loss | Self::LossOnTime => 0.0,
        }
    }
}

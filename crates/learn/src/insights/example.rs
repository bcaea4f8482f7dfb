//! A position from the player's games that shows a finding.

use kibitzer_locales::{LEARN, message, sentences};
use kibitzer_rules::{Color, Notation};
use serde::Serialize;

use crate::digest::{Digest, Moment};
use crate::words::{game_label, numbered_move, shown_move};

/// One of the player's moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Example {
    /// The number with which its game was [added](crate::Tally::add).
    pub game: u32,
    /// The game's [id](crate::GameHead::id).
    pub game_id: String,
    /// How many half-moves came before it.
    pub ply: u32,
    /// The position before it.
    pub fen: String,
    /// Whether the game is Chess960.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub chess960: bool,
    /// The player's side.
    pub color: Color,
    /// The move.
    pub played: Notation,
    /// A better one.
    #[cfg_attr(feature = "typescript", tsify(type = "Notation | null"))]
    pub best: Option<Notation>,
    /// A caption.
    pub text: String,
}

/// What is kept of an example until it is certain to be shown.
#[derive(Clone, Debug)]
pub struct Sample {
    pub moment: Moment,
    game: u32,
    game_id: String,
    chess960: bool,
    opponent: Option<String>,
    when: Option<i64>,
}

impl Sample {
    pub fn new(game: u32, digest: &Digest, moment: &Moment) -> Self {
        Self {
            moment: moment.clone(),
            game,
            game_id: digest.id.clone(),
            chess960: digest.chess960,
            opponent: digest.opponent.clone(),
            when: digest.when,
        }
    }

    /// The move with its number.
    pub fn shown(&self) -> Option<String> {
        self.moment.read(self.chess960).map(|(position, mv)| numbered_move(&position, mv))
    }

    pub fn shown_best(&self) -> Option<String> {
        let (position, _) = self.moment.read(self.chess960)?;
        Some(shown_move(&position, position.parse_move(self.moment.best.as_ref()?).ok()?))
    }

    pub fn example(&self) -> Option<Example> {
        let ((position, mv), played) = (self.moment.read(self.chess960)?, self.shown()?);
        let best = self.moment.best.as_ref().and_then(|uci| position.parse_move(uci).ok());
        let caption = match self.shown_best() {
            Some(best) => message!(LEARN, "learn-example", played, best),
            None => message!(LEARN, "learn-example-last-won", played),
        };
        let origin = game_label(self.opponent.as_deref(), self.when);
        Some(Example {
            game: self.game,
            game_id: self.game_id.clone(),
            ply: self.moment.ply,
            fen: self.moment.fen.clone(),
            chess960: self.chess960,
            color: position.turn(),
            played: position.notation(mv),
            best: best.map(|mv| position.notation(mv)),
            text: sentences([caption].into_iter().chain(origin)),
        })
    }
}

/// The few weightiest samples, each of another position. Of equals, those added first stay.
#[derive(Clone, Debug, Default)]
pub struct Samples(Vec<(f64, Sample)>);

impl Samples {
    const MOST: usize = 3;

    pub fn add(&mut self, weight: f64, sample: impl FnOnce() -> Sample) {
        let place = self.0.partition_point(|(other, _)| *other >= weight);
        let is_new = |new: &Sample| self.0.iter().all(|(_, it)| it.moment.fen != new.moment.fen);
        if let Some(sample) = (place < Self::MOST).then(sample).filter(is_new) {
            self.0.insert(place, (weight, sample));
            self.0.truncate(Self::MOST);
        }
    }

    pub fn examples(&self) -> Vec<Example> {
        self.0.iter().filter_map(|(_, sample)| sample.example()).collect()
    }
}

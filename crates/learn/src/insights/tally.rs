//! Adding up digests, in memory that does not grow with their number.

use kibitzer_locales::{LEARN, message, sentences};
use serde::Deserialize;

use super::clock::Clock;
use super::conversion::Conversion;
use super::openings::Repertoire;
use super::periods::Periods;
use super::rates::Rates;
use super::weaknesses::{self, Causes};
use super::{FEWEST_GAMES, Insights, Section, phases, strengths, trend};
use crate::digest::Digest;
use crate::peers::Measure;

/// With fewer games than this, the order of the weaknesses is still likely to change.
const SETTLED_GAMES: u32 = 50;

/// What a [`Tally`] needs besides the games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TallyOptions {
    /// The player's name.
    pub player: String,
    /// The player's rating on lichess, for games that give none.
    #[cfg_attr(feature = "typescript", tsify(type = "number | null"))]
    pub rating: Option<u16>,
    /// When the player began to practise, in milliseconds since 1970.
    #[cfg_attr(feature = "typescript", tsify(type = "number | null"))]
    pub practised_since: Option<i64>,
}

/// The counts over one player's games.
#[derive(Clone, Debug)]
pub struct Tally {
    options: TallyOptions,
    games: u32,
    clean_games: u32,
    /// That of the newest game that has one, and whether it was converted from chess.com's.
    rating: Option<(u16, bool)>,
    is_shallow: bool,
    causes: Causes,
    rates: Rates,
    periods: Periods,
    clock: Clock,
    conversion: Conversion,
    repertoire: Repertoire,
}

impl Tally {
    /// A tally of no games.
    pub fn new(options: TallyOptions) -> Self {
        Self {
            periods: Periods::new(options.practised_since),
            options,
            games: 0,
            clean_games: 0,
            rating: None,
            is_shallow: false,
            causes: Causes::default(),
            rates: Rates::default(),
            clock: Clock::default(),
            conversion: Conversion::default(),
            repertoire: Repertoire::default(),
        }
    }

    /// Counts a game that is no newer than any before it. Examples name it by `number`.
    pub fn add(&mut self, number: u32, digest: &Digest) {
        let rating = digest.lichess_rating();
        self.games += 1;
        self.clean_games += u32::from(digest.faults.is_empty());
        self.rating = self.rating.or(rating.map(|rating| (rating, digest.is_chesscom)));
        self.is_shallow |= !digest.effort.is_comparable();
        self.causes.add(number, digest);
        self.rates.add(digest, rating.or(self.options.rating));
        self.periods.add_older(digest);
        self.clock.add(number, digest);
        self.conversion.add(number, digest);
        self.repertoire.add(number, digest);
    }

    /// What the games so far show.
    pub fn insights(&self) -> Insights {
        let (games, rates, is_enough) = (self.games, &self.rates, self.games >= FEWEST_GAMES);
        let (mut weaknesses, mut strengths) = (Vec::new(), Vec::new());
        if is_enough {
            weaknesses = self.causes.weaknesses(games, rates, self.periods.halves().as_ref());
            strengths = strengths::of(rates, &weaknesses, [self.clean_games, games]);
        }
        let shown = |section: Section| match is_enough {
            true => section,
            false => Section {
                sentences: vec![message!(LEARN, "learn-section-too-few")],
                charts: Vec::new(),
                examples: Vec::new(),
                ..section
            },
        };
        Insights {
            player: self.options.player.clone(),
            games,
            rating: self.rating(),
            is_enough,
            summary: self.summary(weaknesses.is_empty()),
            costs: weaknesses::chart(&weaknesses, games),
            weaknesses,
            strengths,
            phases: shown(phases::section(rates)),
            clock: shown(self.clock.section()),
            conversion: shown(self.conversion.section(rates)),
            openings: shown(self.repertoire.section()),
            trend: trend::section(&self.periods),
        }
    }

    fn rating(&self) -> Option<u16> {
        self.rating.map(|(rating, _)| rating).or(self.options.rating)
    }

    fn summary(&self, has_no_weakness: bool) -> String {
        let (games, faults) = (self.games, self.rates.of(Measure::Faults).count);
        if games < FEWEST_GAMES {
            return message!(LEARN, "learn-too-few", games, needed = FEWEST_GAMES);
        }
        let peers = match self.rating() {
            None => message!(LEARN, "learn-peers-unrated"),
            Some(_) if self.is_shallow => message!(LEARN, "learn-peers-shallow"),
            Some(_) if !self.rates.is_compared() => message!(LEARN, "learn-peers-too-few"),
            Some(rating) if matches!(self.rating, Some((_, true))) => {
                message!(LEARN, "learn-peers-converted", rating = rating / 50 * 50)
            }
            Some(rating) => message!(LEARN, "learn-peers", rating),
        };
        let caveat = match games {
            _ if has_no_weakness => Some(message!(LEARN, "learn-no-habit")),
            ..SETTLED_GAMES => Some(message!(LEARN, "learn-provisional")),
            _ => None,
        };
        sentences(
            [message!(LEARN, "learn-summary", games, faults), peers].into_iter().chain(caveat),
        )
    }
}

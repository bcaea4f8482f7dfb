//! Standings: each player's rating, results and conduct.

pub mod elo;
mod export;
mod pentanomial;
mod puzzles;
mod series;
mod tally;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use kibitzer_locales::{REPORTS, all_of, message};
use kibitzer_players::Level;
use kibitzer_rules::{Color, Reason};
use serde::Serialize;

use self::elo::Fit;
pub use self::export::dollars;
pub use self::pentanomial::{MatchResult, Pentanomial, Sprt};
use self::puzzles::PuzzleScore;
pub use self::puzzles::{Tries, Try};
pub use self::tally::Tally;
use crate::store::{self, Conduct, FinishedGame, Side, Store};

/// Players with their ratings. It prints as tables, and serialises as `/api/leaderboard` does.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Standings {
    /// The version of the built-in levels, which anchor the ratings.
    ladder_version: u32,
    /// Finished games.
    games: u32,
    /// By group, then by rating.
    players: Vec<Standing>,
    /// Those with too few games to be shown.
    more_players: usize,
}

/// The help that a player had. The same name with other help is another player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
struct Aids {
    coach: bool,
    retries: bool,
    legal_moves: bool,
}

#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
struct Standing {
    /// Of several versions under one name, all but the latest to play have theirs added to it.
    name: String,
    /// A hash of a tournament player's settings and files.
    version: Option<String>,
    /// A built-in level.
    level: Option<u8>,
    /// Whether its rating is held, as a level's and that of an opponent by rating are.
    fixed: bool,
    aids: Aids,
    /// The aids in words.
    group: String,
    /// Null without a rated game.
    rating: Option<i32>,
    /// The ends of the 95% interval.
    low: Option<i32>,
    high: Option<i32>,
    /// If false, no chain of games leads to a level, and the rating is among its opponents only.
    anchored: bool,
    games: u32,
    rated_games: u32,
    /// The other games, by their cause.
    unrated_games: BTreeMap<Unrated, u32>,
    /// The rated games that repeat an earlier one. They do not narrow the interval.
    repeated_games: u32,
    wins: u32,
    draws: u32,
    losses: u32,
    forfeits: u32,
    /// By refusal code.
    illegal_moves: BTreeMap<String, u32>,
    /// A language model's replies that marked no move.
    format_failures: u32,
    /// Those, and its replies that were not finished, by code.
    unread_replies: BTreeMap<String, u32>,
    /// The mean of the reviewed games, in percent, over the player's own moves.
    accuracy: Option<f64>,
    reviewed_games: u32,
    /// A language model's replies, their tokens, and how long one took.
    replies: u64,
    prompt_tokens: u64,
    completion_tokens: u64,
    /// Among the completion's tokens, and among the prompt's.
    reasoning_tokens: u64,
    cached_tokens: u64,
    mean_latency_ms: Option<u64>,
    /// What its requests cost in dollars, where that is known: in all, and in a finished game.
    cost: Option<f64>,
    cost_per_game: Option<f64>,
    #[serde(flatten)]
    #[cfg_attr(test, schema(ignore))]
    puzzles: Option<PuzzleScore>,
    #[serde(skip)]
    cost_of_games: Option<f64>,
    #[serde(skip)]
    accuracy_sum: f64,
    #[serde(skip)]
    latency_sum_ms: u64,
}

/// Why a game is not rated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
enum Unrated {
    /// It was created with a FEN, or with one name in both seats.
    Terms,
    /// A side never moved.
    NoMove,
    /// Its opening is lopsided, or an ending, and a player's rating hangs from the levels.
    UnfairStart,
}

impl Standings {
    /// From all finished games, showing at most `most` players.
    pub(crate) fn of(store: &Store, most: usize) -> store::Result<Self> {
        let mut tally = Tally::default();
        store.finished_games(|finished| tally.add(&finished))?;
        Ok(Self::of_tally(tally, most))
    }

    pub(crate) fn cost(&self) -> Option<f64> {
        self.players.iter().map(|player| player.cost).fold(None, sum).map(to_nanodollars)
    }

    pub(crate) fn of_tally(tally: Tally, most: usize) -> Self {
        let games = tally.games;
        let (players, fit) = tally.finish();
        let mut shown = Vec::from_iter(players.into_iter().enumerate());
        shown.sort_by_key(|(_, player)| Reverse(player.games));
        let more_players = shown.split_off(most.min(shown.len())).len();
        let mut players =
            Vec::from_iter(shown.into_iter().map(|(place, it)| it.rated(&fit, place)));
        players.sort_by_cached_key(|it| {
            let solving = it.puzzles.as_ref().and_then(|it| Some(it.puzzle_rating?.rating));
            let is_adrift = !it.anchored && it.games > 0;
            (it.aids, is_adrift, Reverse((it.rating, solving)), it.name.clone())
        });
        Self { ladder_version: Level::LADDER_VERSION, games, players, more_players }
    }
}

impl Aids {
    fn in_words(self) -> String {
        let aids =
            [(self.legal_moves, "legal-moves"), (self.retries, "retries"), (self.coach, "coach")];
        let had = aids.into_iter().filter(|&(had, _)| had);
        match all_of(had.map(|(_, aid)| message!(REPORTS, "standings-aid", aid))) {
            aids if aids.is_empty() => message!(REPORTS, "standings-unaided"),
            aids => message!(REPORTS, "standings-aided", aids),
        }
    }
}

impl Standing {
    fn add(&mut self, FinishedGame { outcome, sides, .. }: &FinishedGame, color: Color) {
        let (Side { accuracy, conduct, .. }, winner) = (&sides[color], outcome.result.winner());
        self.games += 1;
        self.wins += u32::from(winner == Some(color));
        self.draws += u32::from(winner.is_none());
        self.losses += u32::from(winner == Some(!color));
        self.forfeits += u32::from(winner == Some(!color) && outcome.reason == Reason::Forfeit);
        self.reviewed_games += u32::from(accuracy.is_some());
        self.accuracy_sum += accuracy.unwrap_or(0.0);
        self.cost_of_games = sum(self.cost_of_games, conduct.usage.cost);
        self.add_conduct(conduct);
    }

    fn add_conduct(&mut self, Conduct { illegal, format_failures, unread, usage, .. }: &Conduct) {
        for (sums, counts) in
            [(&mut self.illegal_moves, illegal), (&mut self.unread_replies, unread)]
        {
            counts.iter().for_each(|(code, count)| *sums.entry(code.clone()).or_default() += count);
        }
        self.format_failures += format_failures;
        self.replies += usage.replies;
        self.prompt_tokens += usage.prompt_tokens;
        self.completion_tokens += usage.completion_tokens;
        self.reasoning_tokens += usage.reasoning_tokens;
        self.cached_tokens += usage.cached_tokens;
        self.latency_sum_ms += usage.latency_ms;
        self.cost = sum(self.cost, usage.cost);
    }

    fn rated(mut self, fit: &Fit, place: usize) -> Self {
        if self.rated_games > 0 || self.fixed {
            let (rating, margin) = (fit.rating(place), fit.margin(place));
            [self.low, self.rating, self.high] =
                [rating - margin, rating, rating + margin].map(|it| Some(it.round() as i32));
            self.anchored = fit.is_anchored(place);
        }
        self.accuracy = (self.reviewed_games > 0)
            .then(|| (10.0 * self.accuracy_sum / f64::from(self.reviewed_games)).round() / 10.0);
        self.mean_latency_ms = self.latency_sum_ms.checked_div(self.replies);
        self.cost = self.cost.map(to_nanodollars);
        self.cost_per_game =
            self.cost_of_games.map(|cost| to_nanodollars(cost / f64::from(self.games)));
        self
    }
}

/// Of the costs that are known.
fn sum(one: Option<f64>, other: Option<f64>) -> Option<f64> {
    one.into_iter().chain(other).reduce(|one, other| one + other)
}

/// Without the dust that adding leaves.
fn to_nanodollars(cost: f64) -> f64 {
    (cost * 1e9).round() / 1e9
}

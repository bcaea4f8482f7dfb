//! What a run of a tournament hands back.

mod losses;
mod requests;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::{fmt, io};

use kibitzer_coach::Review;
use kibitzer_locales::{REPORTS, message};
use kibitzer_rules::Color;
use serde::Serialize;
use serde_json::{Map, Value};

use self::losses::{Losses, Subject};
use super::entrant::{Entrant, Kind};
use super::pairs::Pairs;
use super::schedule::{Pairing, Stored};
use super::settings::Tournament;
use crate::Standings;
use crate::error::ArenaCode;
use crate::game::{ArenaGame, GameId};
use crate::json::word;
use crate::ratings::{MatchResult, Tally, Tries, Try, dollars};
use crate::store::{Conduct, Side, Store};

/// A tournament as far as it has been played. It prints as its standings, and serialises with
/// all that a report needs.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Results {
    name: String,
    #[serde(flatten)]
    standings: Standings,
    unfinished: usize,
    /// Why each of these players or games cannot go on.
    paused: BTreeMap<String, String>,
    stopped: Option<Stop>,
    /// Of every request, in dollars.
    cost: Option<f64>,
    settings: Map<String, Value>,
    /// By the players' names.
    player_settings: BTreeMap<String, Value>,
    /// How many games ended for each reason.
    endings: BTreeMap<String, u32>,
    r#match: Option<MatchResult>,
    cross_table: Vec<Meeting>,
    losses: Vec<Losses>,
    review: Option<ReviewMethod>,
    /// Those that have begun, in the order of the schedule, and whether each is a solved puzzle.
    #[serde(skip)]
    games: Vec<(Stored, bool)>,
    #[serde(skip)]
    database: PathBuf,
}

/// Why a run ended before its schedule did.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "by", rename_all = "snake_case", rename_all_fields = "camelCase")]
#[non_exhaustive]
pub enum Stop {
    /// Its caller stopped it.
    Interrupted,
    /// Another request might have passed the budget.
    Budget {
        /// In dollars.
        budget: f64,
        /// All that counts against it, with the most that requests of unknown cost may have cost.
        spent: f64,
        /// The most that this request was expected to cost.
        next_request: f64,
    },
}

/// One player's games against one other.
#[derive(Debug, Default, Serialize)]
struct Meeting {
    player: String,
    opponent: String,
    wins: u32,
    draws: u32,
    losses: u32,
}

#[derive(Debug, Serialize)]
struct ReviewMethod {
    version: &'static str,
    nodes: u64,
}

/// The sums over the games so far. Players are known by their names.
#[derive(Default)]
struct Sums<'a> {
    meetings: BTreeMap<[&'a str; 2], Meeting>,
    tries: HashMap<&'a str, Tries>,
    losses: Vec<Losses>,
}

impl Results {
    pub(super) fn gather(
        tournament: &Tournament,
        (schedule, stored): (&[Pairing], &[Option<Stored>]),
        database: &Path,
        paused: BTreeMap<String, String>,
        stopped: Option<Stop>,
    ) -> anyhow::Result<Self> {
        let (store, mut tally) = (Store::reader(database)?, Tally::default());
        let over: HashSet<GameId> =
            stored.iter().flatten().filter(|it| it.is_over).map(|it| it.id).collect();
        let mut endings = BTreeMap::new();
        store.finished_games(|game| {
            if over.contains(&game.id) {
                *endings.entry(word(game.outcome.reason)).or_default() += 1;
                tally.add(&game);
            }
        })?;
        let (mut conduct, mut pairs) = (store.conduct()?, Pairs::new(tournament));
        let (mut sums, mut games) = (Sums::new(tournament), Vec::new());
        for (pairing, &stored) in schedule.iter().zip(stored) {
            let game = match stored.map(|it| store.load_game(it.id)).transpose() {
                Err(error) if !error.is(ArenaCode::Damaged) => return Err(error.into()),
                game => game.ok().flatten(),
            };
            if let Some(pairs) = &mut pairs {
                pairs.add(pairing, game.as_ref());
            }
            let Some((stored, game)) = stored.zip(game) else { continue };
            games.push((stored, pairing.puzzle.is_some_and(|it| it.is_solved(&game))));
            for (color, Entrant { seat, .. }) in pairing.players() {
                let conduct = conduct.remove(&(game.id, color)).unwrap_or_default();
                if stored.is_over {
                    sums.add(pairing, &game, color, &conduct, &store)?;
                }
                // What was paid for counts, also outside the finished games.
                if pairing.puzzle.is_some() || !stored.is_over && conduct.usage.replies > 0 {
                    tally.add_conduct(&Side { seat: seat.clone(), accuracy: None, conduct });
                }
            }
        }
        for Entrant { seat, .. } in
            tournament.entrants.iter().filter(|_| !tournament.puzzles.is_empty())
        {
            let side = Side { seat: seat.clone(), accuracy: None, conduct: Conduct::default() };
            tally.set_puzzles(&side, sums.tries.remove(&*seat.name).unwrap_or_default().score());
        }

        let is_decided = pairs.as_ref().is_some_and(Pairs::is_decided);
        let is_unfinished = |(pairing, stored): &(&Pairing, &Option<Stored>)| {
            !stored.is_some_and(|it| it.is_over) && (pairing.puzzle.is_some() || !is_decided)
        };
        let (standings, nodes) =
            (Standings::of_tally(tally, usize::MAX), tournament.accuracy_nodes);
        Ok(Self {
            name: tournament.name.clone(),
            unfinished: schedule.iter().zip(stored).filter(is_unfinished).count(),
            paused,
            stopped,
            cost: standings.cost(),
            standings,
            settings: tournament.public_settings(),
            player_settings: tournament
                .entrants
                .iter()
                .map(|it| (it.seat.name.clone(), it.public_settings()))
                .collect(),
            endings,
            r#match: pairs.and_then(|pairs| pairs.result()),
            cross_table: sums.meetings.into_values().collect(),
            losses: sums.losses.into_iter().filter_map(Losses::finished).collect(),
            review: (nodes > 0).then_some(ReviewMethod { version: Review::VERSION, nodes }),
            games,
            database: database.into(),
        })
    }

    /// Each player or game that waits for a later run, with the cause.
    pub fn pauses(&self) -> impl Iterator<Item = (&str, &str)> {
        self.paused.iter().map(|(player, cause)| (player.as_str(), cause.as_str()))
    }

    /// Why the run ended early, if it did.
    pub fn stopped(&self) -> Option<Stop> {
        self.stopped
    }

    /// What the pairs of games say, if there are two players and they have played one.
    pub fn of_match(&self) -> Option<&MatchResult> {
        self.r#match.as_ref()
    }

    /// Writes the standings, a row for each player.
    pub fn write_csv(&self, file: impl io::Write) -> anyhow::Result<()> {
        Ok(self.standings.write_csv(file)?)
    }

    /// Writes the finished games, in the order of the schedule.
    pub fn write_pgn(&self, mut file: impl io::Write) -> anyhow::Result<()> {
        let store = Store::open(&self.database)?;
        for (Stored { id, .. }, _) in self.games.iter().filter(|(it, _)| it.is_over) {
            write!(file, "{}", store.load_game(*id)?.to_record()?)?;
        }
        Ok(file.flush()?)
    }

    /// Writes a line of JSON for each request to a model, also those of unfinished games.
    pub fn write_jsonl(&self, mut file: impl io::Write) -> anyhow::Result<()> {
        let store = Store::open(&self.database)?;
        for &(Stored { id, .. }, is_solved) in &self.games {
            requests::write(&store, (id, is_solved), &self.player_settings, &mut file)?;
        }
        Ok(file.flush()?)
    }
}

impl<'a> Sums<'a> {
    fn new(tournament: &Tournament) -> Self {
        // The built-in opponents are only yardsticks, unless nobody else plays.
        let is_on_trial = |it: &Entrant| !matches!(it.kind, Kind::Bot(_));
        let is_any_on_trial = tournament.entrants.iter().any(is_on_trial);
        let studied = tournament.entrants.iter().filter(|it| is_on_trial(it) || !is_any_on_trial);
        let losses = studied.flat_map(|it| {
            [Subject::Games, Subject::Puzzles].map(|subject| Losses::new(&it.seat.name, subject))
        });
        Self { losses: losses.collect(), ..Self::default() }
    }

    /// One side of a game that is over.
    fn add(
        &mut self,
        pairing: &Pairing<'a>,
        game: &ArenaGame,
        color: Color,
        conduct: &Conduct,
        store: &Store,
    ) -> anyhow::Result<()> {
        let [player, opponent] =
            [color, !color].map(|color| pairing.entrants[color].map_or("", |it| &*it.seat.name));
        let winner = game.chess.outcome().and_then(|outcome| outcome.result.winner());
        let (subject, is_lost) = match pairing.puzzle.zip(game.terms.puzzle.as_ref()) {
            Some((puzzle, label)) => {
                let (given, is_solved) = (&puzzle.exercise, puzzle.is_solved(game));
                self.tries.entry(player).or_default().add(&Try {
                    rating: if given.rating == 0 { label.rating } else { given.rating },
                    is_estimated: given.rating == 0,
                    themes: if given.themes.is_empty() { &label.themes } else { &given.themes },
                    is_solved,
                    cost: conduct.usage.cost,
                });
                (Subject::Puzzles, !is_solved)
            }
            None => {
                let meeting = self.meetings.entry([player, opponent]).or_default();
                (meeting.player, meeting.opponent) = (player.into(), opponent.into());
                meeting.wins += u32::from(winner == Some(color));
                meeting.draws += u32::from(winner.is_none());
                meeting.losses += u32::from(winner == Some(!color));
                (Subject::Games, winner == Some(!color))
            }
        };
        if let Some(losses) = self.losses.iter_mut().find(|it| it.is_of(player, subject)) {
            losses.add(game, color, is_lost, &store.verdicts(game.id)?);
        }
        Ok(())
    }
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n\n{}", self.name, self.standings)?;
        self.r#match.iter().try_for_each(|result| write!(f, "\n\n{result}"))?;
        let spent =
            self.cost.map(|cost| message!(REPORTS, "standings-spent", cost = dollars(cost)));
        spent.iter().try_for_each(|spent| write!(f, "\n\n{spent}"))
    }
}

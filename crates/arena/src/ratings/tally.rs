//! From finished games to players, and to the games that rate them.

use std::collections::{BTreeMap, HashMap};

use kibitzer_players::Level;
use kibitzer_rules::Color;

use super::elo::Fit;
use super::puzzles::PuzzleScore;
use super::series::Meetings;
use super::{Aids, Standing, Unrated};
use crate::game::Anchor;
use crate::store::{FinishedGame, Side};

/// By the places of the two players, the lower first.
type Pairings = BTreeMap<[usize; 2], Meetings>;

#[derive(PartialEq, Eq, Hash)]
struct Identity {
    name: String,
    version: Option<String>,
    anchor: Option<Anchor>,
    aids: Aids,
}

#[derive(Default)]
pub struct Tally {
    pub games: u32,
    places: HashMap<Identity, usize>,
    players: Vec<Standing>,
    anchors: Vec<Option<f64>>,
    /// For each player, its last game's place among all.
    last_games: Vec<u32>,
    rated: Pairings,
    from_unfair_starts: Pairings,
}

impl Tally {
    pub fn add(&mut self, finished: &FinishedGame) {
        self.games += 1;
        let [white, black] = Color::ALL.map(|color| {
            let place = self.place_of(&finished.sides[color]);
            self.players[place].add(finished, color);
            self.last_games[place] = self.games;
            place
        });
        let players = [white.min(black), white.max(black)];
        let pairings = match finished {
            FinishedGame { is_rated: false, .. } => {
                return self.leave_unrated(players, Unrated::Terms, 1);
            }
            FinishedGame { have_both_moved: false, .. } => {
                return self.leave_unrated(players, Unrated::NoMove, 1);
            }
            FinishedGame { has_fair_start: false, .. } => &mut self.from_unfair_starts,
            _ => &mut self.rated,
        };
        let first = if white < black { Color::White } else { Color::Black };
        let points =
            finished.outcome.result.winner().map_or(0.5, |winner| f64::from(winner == first));
        pairings.entry(players).or_default().add((finished.course, white < black), points);
    }

    /// A side of a puzzle, or of a game that is not over.
    pub fn add_conduct(&mut self, side: &Side) {
        let place = self.place_of(side);
        self.players[place].add_conduct(&side.conduct);
    }

    pub fn set_puzzles(&mut self, side: &Side, score: PuzzleScore) {
        let place = self.place_of(side);
        self.players[place].puzzles = Some(score);
    }

    /// The players, each at its place in the fit.
    pub(super) fn finish(mut self) -> (Vec<Standing>, Fit) {
        let mut fit = self.fit();
        if !self.from_unfair_starts.is_empty() {
            // Such games still order players whom nothing ties to the levels' scale.
            for (players, meetings) in std::mem::take(&mut self.from_unfair_starts) {
                match players.iter().any(|&player| fit.is_anchored(player)) {
                    true => self.leave_unrated(players, Unrated::UnfairStart, meetings.games()),
                    false => self.rated.entry(players).or_default().merge(meetings),
                }
            }
            fit = self.fit();
        }
        for (players, meetings) in &self.rated {
            for &player in players {
                self.players[player].rated_games += meetings.games();
                self.players[player].repeated_games += meetings.repeats();
            }
        }
        self.name_earlier_versions();
        (self.players, fit)
    }

    fn fit(&self) -> Fit {
        let series = self.rated.iter().map(|(&players, meetings)| meetings.series(players));
        Fit::new(&self.anchors, &Vec::from_iter(series))
    }

    fn leave_unrated(&mut self, players: [usize; 2], cause: Unrated, games: u32) {
        for player in players {
            *self.players[player].unrated_games.entry(cause).or_default() += games;
        }
    }

    fn place_of(&mut self, Side { seat, conduct, .. }: &Side) -> usize {
        let aids = Aids {
            coach: conduct.was_coached,
            retries: seat.max_illegal != Some(0),
            legal_moves: seat.sees_legal_moves,
        };
        let (anchor, version) = (seat.anchor, &seat.version);
        let aids = if anchor.is_some() { Aids::default() } else { aids };
        let identity = Identity { name: seat.name.clone(), version: version.clone(), anchor, aids };
        *self.places.entry(identity).or_insert_with(|| {
            let name = match anchor.filter(|it| it.ladder != Level::LADDER_VERSION) {
                Some(Anchor { ladder, .. }) => format!("{} (ladder {ladder})", seat.name),
                None => seat.name.clone(),
            };
            let (level, group, version) =
                (anchor.and_then(|it| it.level), aids.in_words(), version.clone());
            self.players.push(Standing {
                name,
                version,
                level,
                fixed: anchor.is_some(),
                aids,
                group,
                ..Standing::default()
            });
            self.anchors.push(anchor.map(|it| it.rating.into()));
            self.last_games.push(0);
            self.players.len() - 1
        })
    }

    /// Of one name's versions, the latest to play keeps it bare.
    fn name_earlier_versions(&mut self) {
        let mut places = Vec::from_iter(0..self.players.len());
        places.sort_by_key(|&place| self.last_games[place]);
        let players = places.into_iter().map(|place| &self.players[place]);
        let latest: HashMap<_, _> =
            players.map(|it| (it.name.clone(), it.version.clone())).collect();
        for Standing { name, version, .. } in &mut self.players {
            if latest[name] != *version {
                *name += &format!(" (version {})", version.as_deref().unwrap_or("unknown"));
            }
        }
    }
}

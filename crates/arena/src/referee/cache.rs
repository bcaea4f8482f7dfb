//! The unfinished games in memory, as they are on disk, and how many of them there may be.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Instant;

use kibitzer_rules::{Color, Position};

use super::live::{Feed, LiveGame};
use crate::error::{ApiError, ArenaCode, Rule};
use crate::game::{ArenaGame, GameId, Host};

pub struct GameCache {
    host: Host,
    most_games: usize,
    games: HashMap<GameId, LiveGame>,
}

impl GameCache {
    pub fn new(host: Host, most_games: usize) -> Self {
        Self { host, most_games, games: HashMap::new() }
    }

    pub fn len(&self) -> usize {
        self.games.len()
    }

    pub fn get(&self, id: GameId) -> Option<Arc<ArenaGame>> {
        self.games.get(&id).map(|live| live.game.borrow().clone())
    }

    pub fn get_mut(&mut self, id: GameId) -> Option<&mut LiveGame> {
        self.games.get_mut(&id)
    }

    pub fn follow(&self, id: GameId) -> Option<Feed> {
        self.games.get(&id).map(|live| live.game.subscribe())
    }

    /// Shows the game to those who follow it. A finished one then leaves.
    pub fn put(&mut self, game: Arc<ArenaGame>) {
        let (id, is_over) = (game.id, game.turn().is_none());
        let live = self.games.entry(id).or_insert_with(|| LiveGame::new(game.clone()));
        live.game.send_replace(game);
        if is_over {
            self.remove(id);
        }
    }

    pub fn remove(&mut self, id: GameId) {
        self.games.remove(&id);
    }

    /// Lets the games go that nobody plays or follows, and visits those whose clocks this host runs.
    pub fn sweep(&mut self, mut visit_timed: impl FnMut(&ArenaGame)) {
        let now = Instant::now();
        self.games.retain(|_, live| {
            if live.is_timed_by(self.host) {
                visit_timed(&live.game.borrow());
            }
            live.is_in_play(self.host, now) || live.is_followed()
        });
    }

    /// Refuses unless there is room for one more game, beside `uncommitted` new ones.
    pub fn ensure_room(&self, uncommitted: usize) -> Result<(), ApiError> {
        let (free, now) = (self.most_games.saturating_sub(uncommitted), Instant::now());
        let in_play = || self.games.values().filter(|live| live.is_in_play(self.host, now)).count();
        if self.games.len() < free || in_play() < free {
            return Ok(());
        }
        Err(ArenaCode::TooMany
            .because(format!(
                "{} games are being played already. Finish or resign some first.",
                self.most_games
            ))
            .by_limit(Rule::LiveGames, self.most_games))
    }

    /// The asker's one seat that is to move at any of these positions. Only a process on pipes
    /// knows who asks: it has one client, while a server has many.
    pub fn own_seat_at(&self, positions: &[Position]) -> Option<(GameId, Color)> {
        let games = self.games.values().filter(|_| self.host == Host::Mcp);
        let mut found = games.filter_map(|live| {
            let game = live.game.borrow();
            let stands = positions.iter().any(|it| it.repeats(game.chess.position()));
            stands.then_some(game.id).zip(game.turn().filter(|&turn| live.seated[turn]))
        });
        found.next().filter(|_| found.next().is_none())
    }
}

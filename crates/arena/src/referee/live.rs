//! An unfinished game in memory, and how long it may stay there.

use std::sync::Arc;
use std::time::Instant;

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use kibitzer_rules::{ByColor, Color};
use tokio::sync::{mpsc, watch};

use crate::error::{ApiError, ArenaCode, Rule};
use crate::game::{ArenaGame, Host};
use crate::limits;

const SEAT_QUOTA: Quota =
    Quota::per_second(limits::SEAT_REQUESTS_A_SECOND).allow_burst(limits::SEAT_BURST);

/// A game as it is on disk, and as it changes.
pub type Feed = watch::Receiver<Arc<ArenaGame>>;
/// Takes the games whose built-in levels this process is to play.
pub type BotRequests = mpsc::UnboundedSender<Feed>;

pub struct LiveGame {
    pub game: watch::Sender<Arc<ArenaGame>>,
    /// When a seat last used it through this process. Spectators do not count.
    played: Option<Instant>,
    /// The seats whose tokens this process has been shown.
    pub seated: ByColor<bool>,
    /// Whether this process plays its levels. A spectator's does not.
    has_bot: bool,
    rates: ByColor<DefaultDirectRateLimiter>,
}

impl LiveGame {
    pub fn new(game: Arc<ArenaGame>) -> Self {
        let rates = ByColor::from_fn(|_| RateLimiter::direct(SEAT_QUOTA));
        let (game, seated) = (watch::Sender::new(game), ByColor::default());
        Self { game, played: None, seated, has_bot: false, rates }
    }

    pub fn is_timed_by(&self, host: Host) -> bool {
        let game = self.game.borrow();
        game.clock_runs() && game.terms.host == host
    }

    /// Whether it takes one of the host's places for games.
    pub fn is_in_play(&self, host: Host, now: Instant) -> bool {
        self.played.is_some_and(|played| now - played <= limits::IDLE_GAME)
            || self.is_timed_by(host)
    }

    pub fn is_followed(&self) -> bool {
        self.game.receiver_count() > usize::from(self.has_bot)
    }

    /// Notes that the game is played through this process, which then moves its bots.
    pub fn mark_played(&mut self, bots: &BotRequests) {
        self.played = Some(Instant::now());
        let terms = self.game.borrow().terms.clone();
        let seats_a_bot = Color::ALL.iter().any(|&color| terms.seats[color].bot().is_some());
        if seats_a_bot && !self.has_bot && terms.host != Host::Tournament {
            self.has_bot = bots.send(self.game.subscribe()).is_ok();
        }
    }

    pub fn count_request(&mut self, color: Color) -> Result<(), ApiError> {
        self.seated[color] = true;
        self.rates[color].check().map_err(|_| {
            ArenaCode::TooMany
                .because(format!(
                    "This seat has sent more than {} requests a second. To wait for your turn, ask \
                 for the view with wait=30.",
                    limits::SEAT_REQUESTS_A_SECOND
                ))
                .by_limit(Rule::RequestRate, limits::SEAT_REQUESTS_A_SECOND.get())
        })
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::game::tests::game;

    #[test]
    fn a_game_keeps_its_place_for_an_hour_or_while_its_clock_runs() {
        let (played, hour) = (Instant::now(), Duration::from_secs(3600));
        for (settings, idle, is_in_play) in [
            ("", hour, true),
            ("", hour + Duration::from_millis(1), false),
            (r#", "clock": {"baseMs": 1000}"#, hour * 2, true),
        ] {
            let live = LiveGame { played: Some(played), ..LiveGame::new(Arc::new(game(settings))) };
            assert_eq!(live.is_in_play(Host::Server, played + idle), is_in_play, "{idle:?}");
        }
    }

    #[test]
    fn a_seat_has_a_burst_and_then_a_rate() {
        let (mut live, began) = (LiveGame::new(Arc::new(game(""))), Instant::now());
        let mut allowed =
            || (0..100_000).take_while(|_| live.count_request(Color::White).is_ok()).count();
        let burst = allowed();
        std::thread::sleep(Duration::from_millis(100));
        let later = allowed();
        // A slow machine earns more, so the most is reckoned from the time that has passed.
        let earned = began.elapsed().as_millis() as usize / 5 + 1;
        assert!(burst >= 2000 && later >= 19 && burst + later <= 2000 + earned, "{burst} {later}");
    }
}

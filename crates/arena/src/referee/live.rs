//! An unfinished game in the desk's memory, and how long it may stay there.

use std::sync::Arc;
use std::time::Instant;

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use kibitzer_rules::{ByColor, Color};
use tokio::sync::watch;

use crate::fault::{ArenaCode, Fault};
use crate::limits;
use crate::table::{Host, Table};

const SEAT_QUOTA: Quota =
    Quota::per_second(limits::SEAT_REQUESTS_A_SECOND).allow_burst(limits::SEAT_BURST);

pub struct Live {
    pub table: watch::Sender<Arc<Table>>,
    /// When a seat last used it through this process. Spectators do not count.
    pub played: Option<Instant>,
    /// The seats whose tokens this process has been shown.
    pub seated: ByColor<bool>,
    /// Whether this process plays its levels. A spectator's does not.
    pub is_attended: bool,
    rates: ByColor<DefaultDirectRateLimiter>,
}

impl Live {
    pub fn new(table: Arc<Table>) -> Self {
        let rates = ByColor::from_fn(|_| RateLimiter::direct(SEAT_QUOTA));
        let (table, seated) = (watch::Sender::new(table), ByColor::default());
        Self { table, played: None, seated, is_attended: false, rates }
    }

    pub fn is_timed_by(&self, host: Host) -> bool {
        let table = self.table.borrow();
        table.clock_runs() && table.terms.host == host
    }

    /// Whether it takes one of the host's places for games.
    pub fn is_in_play(&self, host: Host, now: Instant) -> bool {
        self.played.is_some_and(|played| now - played <= limits::IDLE_GAME)
            || self.is_timed_by(host)
    }

    pub fn is_followed(&self) -> bool {
        self.table.receiver_count() > usize::from(self.is_attended)
    }

    pub fn count_request(&self, color: Color) -> Result<(), Fault> {
        self.rates[color].check().map_err(|_| {
            ArenaCode::TooMany.because(format!(
                "This seat has sent more than {} requests a second. To wait for your turn, ask \
                 for the view with wait=30.",
                limits::SEAT_REQUESTS_A_SECOND
            ))
        })
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use governor::clock::FakeRelativeClock;

    use super::*;
    use crate::table::tests::table;

    #[test]
    fn a_game_keeps_its_place_for_an_hour_or_while_its_clock_runs() {
        let (played, hour) = (Instant::now(), Duration::from_secs(3600));
        for (settings, idle, is_in_play) in [
            ("", hour, true),
            ("", hour + Duration::from_millis(1), false),
            (r#", "clock": {"baseMs": 1000}"#, hour * 2, true),
        ] {
            let live = Live { played: Some(played), ..Live::new(Arc::new(table(settings))) };
            assert_eq!(live.is_in_play(Host::Server, played + idle), is_in_play, "{idle:?}");
        }
    }

    #[test]
    fn a_seat_has_a_burst_and_then_a_rate() {
        let rate = RateLimiter::direct_with_clock(SEAT_QUOTA, FakeRelativeClock::default());
        let allowed = || (0..).take_while(|_| rate.check().is_ok()).count();
        assert_eq!(allowed(), 2000);
        rate.clock().advance(Duration::from_secs(1));
        assert_eq!(allowed(), 200);
    }
}

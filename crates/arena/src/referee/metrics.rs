//! What the arena tells of itself: Prometheus metrics, and a log line for each thing that happens.

use std::time::Duration;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::{Metric, Registry};

use crate::game::{ArenaGame, Conclusion, Event, EventKind, GameId};
use crate::json::word;

type Labels<const N: usize> = [(&'static str, String); N];

#[derive(Debug)]
pub struct Metrics {
    pub live_games: Gauge,
    pub waiting: Gauge,
    pub commit_seconds: Histogram,
    pub storage_failures: Counter,
    moves: Counter,
    illegal_moves: Family<Labels<1>, Counter>,
    games_created: Counter,
    games_finished: Family<Labels<1>, Counter>,
    requests: Family<Labels<2>, Counter>,
    request_seconds: Family<Labels<1>, Histogram>,
    registry: Registry,
}

/// From half a millisecond to half a minute.
fn durations() -> Histogram {
    Histogram::new(exponential_buckets(0.0005, 3.0, 11))
}

fn add<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
    registry.register(name, help, metric.clone());
    metric
}

impl Default for Metrics {
    fn default() -> Self {
        let mut registry = Registry::with_prefix("kibitzer");
        let all = &mut registry;
        Self {
            live_games: add(all, "live_games", "Unfinished games in memory", Gauge::default()),
            waiting: add(all, "waiting", "Long polls and event streams", Gauge::default()),
            commit_seconds: add(
                all,
                "commit_seconds",
                "Transactions, with their sync",
                durations(),
            ),
            storage_failures: add(all, "storage_failures", "Failed commits", Counter::default()),
            moves: add(all, "moves", "Moves stored", Counter::default()),
            illegal_moves: add(all, "illegal_moves", "Moves refused, by code", Family::default()),
            games_created: add(all, "games_created", "Games created", Counter::default()),
            games_finished: add(all, "games_finished", "Games ended, by reason", Family::default()),
            requests: add(all, "http_requests", "Requests, by route and status", Family::default()),
            request_seconds: add(
                all,
                "http_request_seconds",
                "Time to an answer's headers, by route",
                Family::new_with_constructor(durations),
            ),
            registry,
        }
    }
}

impl Metrics {
    pub fn text(&self) -> String {
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry)
            .expect("writing to a string does not fail");
        text
    }

    /// `route` is a pattern, never an address, which could hold anything.
    pub fn note_request(&self, method: &str, route: &str, status: u16, took: Duration) {
        tracing::debug!(method, route, status, micros = took.as_micros() as u64, "request");
        let route = ("route", route.to_owned());
        self.requests.get_or_create(&[route.clone(), ("status", status.to_string())]).inc();
        self.request_seconds.get_or_create(&[route]).observe(took.as_secs_f64());
    }

    pub(super) fn note_event(&self, id: GameId, Event { color, kind, code, .. }: &Event) {
        tracing::debug!(game = %id, %color, kind = word(kind), code, "event");
        if let Some(code) = code {
            self.illegal_moves.get_or_create(&[("code", code.clone())]).inc();
        }
        self.moves.inc_by(u64::from(*kind == EventKind::Move));
    }

    pub(super) fn note_game(&self, game: &ArenaGame, is_new: bool) {
        let (id, seats) = (game.id.0, &game.terms.seats);
        if is_new {
            tracing::info!(
                game = id,
                white = seats.white.name,
                black = seats.black.name,
                "game created"
            );
            self.games_created.inc();
        }
        if let Some([result, reason]) = game.conclusion().map(Conclusion::words) {
            tracing::info!(game = id, result, reason, plies = game.ply(), "game finished");
            self.games_finished.get_or_create(&[("reason", reason)]).inc();
        }
    }
}

//! Live games of random moves. Each has two connections: one posts its move while the other waits
//! for it in a long poll.

use std::thread;
use std::time::{Duration, Instant};

use anyhow::Context;
use kibitzer_rules::Game;
use serde_json::{Value, json};

use crate::client::Connection;

pub const GAMES: usize = 1000;
const LONGEST_PLIES: usize = 80;
const STACK_BYTES: usize = 256 << 10;

pub struct Pairing {
    seats: [Connection; 2],
    rng: fastrand::Rng,
    created: Value,
    game: Game,
}

pub struct Measured {
    pub moves_a_second: f64,
    /// Until a move was acknowledged, in order.
    latencies: Vec<Duration>,
}

impl Measured {
    pub fn percentile_ms(&self, percent: usize) -> f64 {
        self.latencies[self.latencies.len() * percent / 100].as_secs_f64() * 1000.0
    }
}

impl Pairing {
    pub fn new(address: &str, seed: u64) -> anyhow::Result<Self> {
        let seats = [Connection::open(address)?, Connection::open(address)?];
        let rng = fastrand::Rng::with_seed(seed);
        let mut pairing = Self { seats, rng, created: Value::Null, game: Game::default() };
        pairing.create()?;
        Ok(pairing)
    }

    fn create(&mut self) -> anyhow::Result<()> {
        let [white, black] =
            ["w", "b"].map(|side| json!({ "agent": format!("{side}{}", self.rng.u8(..50)) }));
        let terms = json!({ "white": white, "black": black, "clock": { "baseMs": 3_600_000 } });
        self.created =
            serde_json::from_slice(self.seats[0].ask("/api/games", "", &terms.to_string())?)?;
        self.game = Game::default();
        Ok(())
    }

    /// Returns when the move was acknowledged. A game that ends is replaced.
    fn play(&mut self) -> anyhow::Result<Instant> {
        let (position, ply) = (*self.game.position(), self.game.moves().len());
        let text =
            position.uci(*self.rng.choice(position.legal_moves().iter()).context("no move")?);
        self.game.play(&text)?;
        let (mover, waiter) = (ply % 2, 1 - ply % 2);
        let route =
            |rest| format!("/api/games/{}/{rest}", self.created["id"].as_str().unwrap_or_default());
        let token =
            |seat: usize| self.created["tokens"][["w", "b"][seat]].as_str().unwrap_or_default();

        self.seats[waiter].send(&route("view?wait=60"), token(waiter), "")?;
        let action = format!(r#"{{"type":"move","move":"{text}","ply":{ply}}}"#);
        self.seats[mover].ask(&route("actions"), token(mover), &action)?;
        let acknowledged = Instant::now();
        self.seats[waiter].receive()?;

        let is_over = self.game.outcome().is_some();
        if !is_over && ply + 1 == LONGEST_PLIES {
            self.seats[waiter].ask(&route("actions"), token(waiter), r#"{"type":"resign"}"#)?;
        }
        if is_over || ply + 1 == LONGEST_PLIES {
            self.create()?;
        }
        Ok(acknowledged)
    }

    /// With a `pause`, a move's latency counts from when it was due, so a stall cannot hide.
    fn play_until(
        &mut self,
        end: Instant,
        pause: Option<Duration>,
    ) -> anyhow::Result<Vec<Duration>> {
        let mut due = Instant::now() + pause.unwrap_or_default().mul_f64(self.rng.f64());
        let mut latencies = Vec::new();
        while due < end {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            latencies.push(self.play()? - due);
            due = pause.map_or_else(Instant::now, |pause| due + pause);
        }
        Ok(latencies)
    }
}

/// As fast as the server answers, or else at this many moves a second.
pub fn measure(
    pairings: &mut [Pairing],
    seconds: u64,
    rate: Option<f64>,
) -> anyhow::Result<Measured> {
    let pause = rate.map(|rate| Duration::from_secs_f64(pairings.len() as f64 / rate));
    let began = Instant::now();
    let end = began + Duration::from_secs(seconds);
    let mut latencies = thread::scope(|scope| {
        let players = pairings.iter_mut().map(|pairing| {
            let builder = thread::Builder::new().stack_size(STACK_BYTES);
            builder.spawn_scoped(scope, move || pairing.play_until(end, pause))
        });
        let players = players.collect::<Result<Vec<_>, _>>()?.into_iter();
        players
            .map(|it| it.join().expect("a player does not panic"))
            .collect::<anyhow::Result<Vec<_>>>()
    })?
    .concat();
    let moves_a_second = latencies.len() as f64 / began.elapsed().as_secs_f64();
    latencies.sort();
    Ok(Measured { moves_a_second, latencies })
}

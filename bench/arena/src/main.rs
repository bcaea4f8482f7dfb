//! The arena under load on loopback, empty and with many games stored. It needs Linux's `/proc`.

mod client;
mod load;

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::Context;
use clap::Parser;
use serde_json::Value;
use xshell::{Shell, cmd};

use self::client::Connection;
use self::load::{GAMES, Pairing, measure};

const SECONDS: u64 = 10;

struct Server {
    process: Child,
    address: String,
}

impl Server {
    fn start(kibitzer: &Path, file: &Path) -> anyhow::Result<Self> {
        let mut command = Command::new(kibitzer);
        command.args(["serve", "--port", "0", "--no-open", "--json", "--db"]).arg(file);
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let line = BufReader::new(process.stdout.take().context("no pipe")?).lines().next();
        let news: Value = serde_json::from_str(&line.context("the server did not start")??)?;
        let url = news["url"].as_str().with_context(|| news.to_string())?;
        Ok(Self {
            process,
            address: url.trim_start_matches("http://").trim_end_matches('/').into(),
        })
    }

    fn peak_megabytes(&self) -> anyhow::Result<u64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id()))?;
        let peak = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1);
        Ok(peak.context("no VmHWM")?.parse::<u64>()? / 1024)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        drop(self.process.kill().and_then(|()| self.process.wait()));
    }
}

#[derive(Debug, Parser)]
struct Programs {
    kibitzer: PathBuf,
    sqlite: PathBuf,
}

fn main() -> anyhow::Result<()> {
    let (Programs { kibitzer, sqlite }, sh) = (Programs::parse(), Shell::new()?);
    rlimit::increase_nofile_limit(4 * GAMES as u64)?;
    // Not the system's temporary folder, which may be in memory.
    let folder = sh.current_dir().join("target/bench-arena");
    sh.remove_path(&folder)?;
    sh.create_dir(&folder)?;
    println!(
        "The disk appends 4 KB and syncs {:.0} times a second.",
        sync_rate(&folder.join("sync"))?
    );
    println!("{GAMES} live games with clocks; each move is posted, and awaited by a long poll.\n");
    println!(" stored  start ms  list ms  moves/s  at half: median ms  99% ms  peak MB");

    let played = folder.join("played.db");
    row(&kibitzer, &played, 0)?;
    for stored in [10_000, 100_000] {
        let file = folder.join(format!("{stored}.db"));
        drop(Server::start(&kibitzer, &file)?);
        let (sql, _inside) = (copy_games(stored), sh.push_dir(&folder));
        cmd!(sh, "{sqlite} {file} {sql}").quiet().run()?;
        row(&kibitzer, &file, stored)?;
    }
    Ok(sh.remove_path(&folder)?)
}

fn row(kibitzer: &Path, file: &Path, stored: usize) -> anyhow::Result<()> {
    let start_ms = median_ms(9, || {
        Connection::open(&Server::start(kibitzer, file)?.address)?.ask("/healthz", "", "").map(drop)
    })?;
    let server = Server::start(kibitzer, file)?;
    let pairings = (0..GAMES as u64).map(|seed| Pairing::new(&server.address, seed));
    let mut pairings = pairings.collect::<anyhow::Result<Vec<_>>>()?;
    let full = measure(&mut pairings, SECONDS, None)?;
    let half = measure(&mut pairings, SECONDS, Some(full.moves_a_second / 2.0))?;

    let mut reader = Connection::open(&server.address)?;
    let list_ms = median_ms(99, || reader.ask("/api/games?status=finished", "", "").map(drop))?;
    let (rate, median, tail) =
        (full.moves_a_second, half.percentile_ms(50), half.percentile_ms(99));
    let peak = server.peak_megabytes()?;
    println!(
        "{stored:7}  {start_ms:8.1}  {list_ms:7.2}  {rate:7.0}  {median:18.1}  {tail:6.1}  {peak:7}"
    );
    Ok(())
}

fn median_ms(rounds: usize, mut work: impl FnMut() -> anyhow::Result<()>) -> anyhow::Result<f64> {
    let times = (0..rounds).map(|_| {
        let began = Instant::now();
        work().map(|()| began.elapsed())
    });
    let mut times = times.collect::<anyhow::Result<Vec<_>>>()?;
    times.sort();
    Ok(times[rounds / 2].as_secs_f64() * 1000.0)
}

fn sync_rate(path: &Path) -> anyhow::Result<f64> {
    let (mut file, began, mut syncs) = (File::create(path)?, Instant::now(), 0);
    while began.elapsed() < Duration::from_secs(2) {
        file.write_all(&[0; 4096])?;
        file.sync_data()?;
        syncs += 1;
    }
    Ok(f64::from(syncs) / began.elapsed().as_secs_f64())
}

/// Whole games, move for move: the finished ones of the first run, again and again.
fn copy_games(count: usize) -> String {
    format!(
        "ATTACH 'played.db' AS played;
         CREATE TEMP TABLE copies AS
             WITH RECURSIVE laps(lap) AS (SELECT 1 UNION ALL SELECT lap + 1 FROM laps LIMIT 1000)
             SELECT id AS original FROM laps CROSS JOIN played.games WHERE result IS NOT NULL LIMIT {count};
         INSERT INTO games (id, created_at, host, origin, fen, chess960, base_ms, increment_ms,
                 clock_waits, rated, result, reason, plies, final_fen)
             SELECT copies.rowid, created_at, host, origin, fen, chess960, base_ms, increment_ms,
                 clock_waits, rated, result, reason, plies, final_fen
             FROM copies CROSS JOIN played.games ON id = original;
         INSERT INTO seats (game, color, name, token_hash, legal_moves)
             SELECT copies.rowid, color, name, token_hash, legal_moves
             FROM copies CROSS JOIN played.seats ON game = original;
         INSERT INTO events (game, number, color, kind, text, time, at)
             SELECT copies.rowid, number, color, kind, text, time, at
             FROM copies CROSS JOIN played.events ON game = original;"
    )
}

//! A UCI engine in a child process.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use anyhow::{Context, anyhow};
use kibitzer_rules::Game;

/// An engine that is silent for this long has hung.
const PATIENCE: Duration = Duration::from_secs(120);
const MATE_CP: i32 = 30_000;

/// How long an entrant thinks.
#[derive(Clone, Debug)]
pub enum Pace {
    Clock {
        base: Duration,
        increment: Duration,
    },
    /// The words after `go`, for every move.
    Fixed(String),
}

#[derive(Clone, Debug)]
pub struct Entrant {
    pub name: String,
    pub command: Vec<String>,
    /// Each as `Name=value`.
    pub options: Vec<String>,
    pub pace: Pace,
}

impl Entrant {
    pub fn new(name: &str, program: impl AsRef<std::path::Path>, pace: Pace) -> Self {
        let command = vec![program.as_ref().display().to_string()];
        Self { name: name.into(), command, options: Vec::new(), pace }
    }

    pub fn with(mut self, options: &[impl ToString]) -> Self {
        self.options.extend(options.iter().map(ToString::to_string));
        self
    }
}

/// A move, and the last that the engine said of its search.
#[derive(Debug, Default)]
pub struct Answer {
    pub mv: String,
    /// For the side to move.
    pub centipawns: i32,
    pub nodes: u64,
    pub milliseconds: u64,
}

pub struct Player {
    pub entrant: Entrant,
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
}

impl Player {
    pub fn start(entrant: &Entrant) -> anyhow::Result<Self> {
        let mut command = Command::new(&entrant.command[0]);
        command.args(&entrant.command[1..]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child =
            command.spawn().with_context(|| format!("cannot start {}", entrant.command[0]))?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        let (sender, lines) = mpsc::channel();
        let output = BufReader::new(output).lines().map_while(Result::ok);
        thread::spawn(move || { output }.try_for_each(|line| sender.send(line)));

        let mut player = Self { entrant: entrant.clone(), child, input, lines };
        let mut declared = Vec::new();
        player.ask("uci", "uciok", |line| declared.push(line.to_lowercase()))?;
        for option in &entrant.options {
            let (name, value) = option.split_once('=').context("an option is Name=value")?;
            let declaration = format!("option name {} type", name.to_lowercase());
            let is_declared = declared.iter().any(|line| line.starts_with(&declaration));
            anyhow::ensure!(is_declared, "{} has no option {name}", entrant.name);
            writeln!(player.input, "setoption name {name} value {value}")?;
        }
        Ok(player)
    }

    pub fn process_id(&self) -> u32 {
        self.child.id()
    }

    pub fn new_game(&mut self) -> anyhow::Result<()> {
        self.ask("ucinewgame\nisready", "readyok", |_| {}).map(drop)
    }

    pub fn go(&mut self, game: &Game, limits: &str) -> anyhow::Result<Answer> {
        let played = game.positions().iter().zip(game.moves());
        let moves = Vec::from_iter(played.map(|(before, played)| before.uci(played.mv))).join(" ");
        let fen = game.start().position().fen();
        let mut answer = Answer::default();
        let command = format!("position fen {fen} moves {moves}\ngo {limits}");
        let last = self.ask(&command, "bestmove", |line| answer.hear(line))?;
        Ok(Answer { mv: last.split_whitespace().nth(1).unwrap_or_default().into(), ..answer })
    }

    /// Returns the line that begins with `end`, and lets `hear` read those before it.
    fn ask(&mut self, text: &str, end: &str, mut hear: impl FnMut(&str)) -> anyhow::Result<String> {
        let name = &self.entrant.name;
        let sent = self.input.write_all(format!("{text}\n").as_bytes());
        sent.with_context(|| format!("{name} has stopped listening"))?;
        loop {
            let line = self.lines.recv_timeout(PATIENCE);
            let line = line.map_err(|_| anyhow!("{name} gave no {end} after:\n{text}"))?;
            if line.starts_with(end) {
                return Ok(line);
            }
            hear(&line);
        }
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        drop(self.child.kill().and_then(|()| self.child.wait()));
    }
}

impl Answer {
    fn hear(&mut self, line: &str) {
        let after = |key| line.split(' ').skip_while(|&word| word != key).nth(1)?.parse().ok();
        if after("multipv").is_none_or(|rank: i64| rank == 1) {
            let mate = after("mate").map(|moves: i64| moves.signum() * i64::from(MATE_CP));
            self.centipawns = after("cp").or(mate).map_or(self.centipawns, |score| score as i32);
        }
        if let Some((nodes, time)) = after("nodes").zip(after("time")) {
            (self.nodes, self.milliseconds) = (nodes as u64, time as u64);
        }
    }
}

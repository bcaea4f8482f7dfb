//! A UCI engine in a child process.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use anyhow::{Context, bail};
use kibitzer_matchplay::uci::{self, Question, Search, Setting};
use kibitzer_rules::Game;

/// An engine that is silent for this long has hung.
const PATIENCE: Duration = Duration::from_secs(120);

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
    pub options: Vec<Setting>,
    pub pace: Pace,
}

impl Entrant {
    pub fn new(name: &str, program: impl AsRef<std::path::Path>, pace: Pace) -> Self {
        let command = vec![program.as_ref().display().to_string()];
        Self { name: name.into(), command, options: Vec::new(), pace }
    }

    pub fn with(mut self, option: &str, value: impl ToString) -> Self {
        self.options.push((option.into(), value.to_string()));
        self
    }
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
        let commands = player.ask(uci::greeting(&entrant.options))?.commands();
        let commands = commands.map_err(|cause| anyhow::anyhow!("{}: {cause}", entrant.name))?;
        player.ask(uci::new_game(&commands))?;
        Ok(player)
    }

    pub fn process_id(&self) -> u32 {
        self.child.id()
    }

    pub fn new_game(&mut self) -> anyhow::Result<()> {
        self.ask(uci::new_game(&[]))
    }

    pub fn go(&mut self, game: &Game, limits: &str) -> anyhow::Result<Search> {
        self.ask(uci::search(game, limits))
    }

    fn ask<T>(&mut self, mut question: Question<T>) -> anyhow::Result<T> {
        let name = &self.entrant.name;
        let sent = self.input.write_all(format!("{}\n", question.text).as_bytes());
        sent.with_context(|| format!("{name} has stopped listening"))?;
        while let Ok(line) = self.lines.recv_timeout(PATIENCE) {
            if question.hear(&line) {
                return Ok(question.answer);
            }
        }
        bail!("{name} gave no {} after:\n{}", question.end, question.text)
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        drop(self.child.kill().and_then(|()| self.child.wait()));
    }
}

//! A UCI engine in a child process, for searches of single positions.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use anyhow::{Context, bail};
use kibitzer_players::uci::client::{self, Question, Search, Setting};
use kibitzer_rules::{Game, Start};

/// An engine that is silent for this long has hung.
const TIMEOUT: Duration = Duration::from_secs(120);

pub struct EngineProcess {
    pub name: String,
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
}

impl EngineProcess {
    /// `words` are the program and its arguments.
    pub fn start(name: &str, words: &[&Path], options: &[Setting]) -> anyhow::Result<Self> {
        let mut command = Command::new(words[0]);
        command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child =
            command.spawn().with_context(|| format!("cannot start {}", words[0].display()))?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        let (sender, lines) = mpsc::channel();
        let output = BufReader::new(output).lines().map_while(Result::ok);
        thread::spawn(move || { output }.try_for_each(|line| sender.send(line)));

        let mut engine = Self { name: name.into(), child, input, lines };
        let commands = engine.ask(client::greeting(options))?.commands();
        let commands = commands.map_err(|cause| anyhow::anyhow!("{name}: {cause}"))?;
        engine.ask(client::new_game(&commands))?;
        Ok(engine)
    }

    pub fn process_id(&self) -> u32 {
        self.child.id()
    }

    /// Searches `start` as a new game. `limits` are the words after `go`.
    pub fn search(&mut self, start: &Start, limits: &str) -> anyhow::Result<Search> {
        self.ask(client::new_game(&[]))?;
        self.ask(client::search(&Game::new(start.clone()), limits))
    }

    fn ask<T>(&mut self, mut question: Question<T>) -> anyhow::Result<T> {
        let name = &self.name;
        let sent = self.input.write_all(format!("{}\n", question.text).as_bytes());
        sent.with_context(|| format!("{name} has stopped listening"))?;
        while let Ok(line) = self.lines.recv_timeout(TIMEOUT) {
            if question.read_line(&line) {
                return Ok(question.answer);
            }
        }
        bail!("{name} gave no {} after:\n{}", question.end, question.text)
    }
}

impl Drop for EngineProcess {
    fn drop(&mut self) {
        drop(self.child.kill().and_then(|()| self.child.wait()));
    }
}

//! The input thread: it reads each command at once, and queues the slow ones for the worker.

use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::Sender;
use std::sync::{Arc, Weak};
use std::thread::Thread;

use kibitzer_engine::{Evaluator, Signals};
use kibitzer_rules::Position;

use super::go::Go;
use super::options::{self, Name, Options};
use super::worker::{Job, Search};
use super::{Output, position, quoted};

/// A search that may not have sent its `bestmove`. The worker drops the signals once it has.
struct PendingSearch {
    signals: Weak<Signals>,
    is_open_ended: bool,
}

pub struct Session<'a, 'w> {
    output: &'a Output<'w>,
    jobs: Sender<Job>,
    worker: Thread,
    options: Options,
    /// The words of the last `position`, to be read again if the variant changes.
    setup: String,
    /// Empty after a refused `position`, so that no other position is searched in its place.
    positions: Vec<Position>,
    pending: Vec<PendingSearch>,
    has_quit: bool,
}

impl<'a, 'w> Session<'a, 'w> {
    pub fn new(output: &'a Output<'w>, jobs: Sender<Job>, worker: Thread) -> Self {
        let session = Self {
            output,
            jobs,
            worker,
            options: Options::default(),
            setup: "startpos".into(),
            positions: vec![Position::initial()],
            pending: Vec::new(),
            has_quit: false,
        };
        session.queue(Job::Hash(options::DEFAULT_HASH_MB));
        session
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// As the protocol asks, unknown words before a command are skipped.
    pub fn handle_line(&mut self, line: &str) {
        let words: Vec<_> = line.split_whitespace().collect();
        self.pending.retain(|search| search.signals.strong_count() > 0);
        for (at, word) in words.iter().enumerate() {
            if self.run_command(word, &words[at + 1..], line) {
                return;
            }
            if at == 0 {
                self.output.info_string(format_args!("there is no command {}", quoted(word)));
            }
        }
    }

    /// Returns whether this is a command.
    fn run_command(&mut self, command: &str, words: &[&str], line: &str) -> bool {
        match command.to_ascii_lowercase().as_str() {
            "uci" => self.identify(),
            "isready" if self.is_searching() => self.output.send("readyok"),
            "isready" => self.queue(Job::Ready),
            "setoption" => self.set_option(words, line),
            "ucinewgame" => self.queue(Job::Clear),
            "position" => self.set_position(words.join(" ")),
            "go" => self.go(words),
            "stop" => self.stop(|_| true),
            "ponderhit" => self.ponder_hit(),
            "bench" => self.queue(Job::Bench),
            "debug" | "register" => {}
            "quit" => {
                self.stop(|_| true);
                self.has_quit = true;
            }
            _ => return false,
        }
        true
    }

    fn identify(&self) {
        self.output.send(concat!("id name Kibitzer ", env!("CARGO_PKG_VERSION")));
        self.output.send("id author the Kibitzer developers");
        options::declared().iter().for_each(|option| self.output.send(option));
        self.output.send("uciok");
    }

    fn set_option(&mut self, words: &[&str], line: &str) {
        match self.options.set(words) {
            Ok(Name::Hash) => self.queue(Job::Hash(self.options.get(Name::Hash))),
            Ok(Name::Threads) => self.queue(Job::Threads(self.options.get(Name::Threads))),
            Ok(Name::Hce) => self.queue(Job::Evaluator(match self.options.is_on(Name::Hce) {
                true => Evaluator::Hce,
                false => Evaluator::Nnue,
            })),
            Ok(Name::SyzygyPath) => {
                self.queue(Job::Syzygy(options::text_of(line).map(String::from)))
            }
            Ok(Name::EvalFile) => {
                self.queue(Job::Network(options::text_of(line).map(String::from)))
            }
            Ok(Name::ClearHash) => self.queue(Job::Clear),
            Ok(Name::Chess960) if !self.setup.is_empty() => self.set_position(self.setup.clone()),
            Ok(_) => {}
            Err(cause) => self.output.info_string(cause),
        }
    }

    fn set_position(&mut self, setup: String) {
        let words: Vec<_> = setup.split(' ').collect();
        match position::read(&words, self.options.is_on(Name::Chess960)) {
            Ok((positions, warnings)) => {
                warnings.iter().for_each(|warning| self.output.info_string(warning));
                self.positions = positions;
            }
            Err(cause) => self.clear_position(cause),
        }
        self.setup = setup;
    }

    pub fn clear_position(&mut self, cause: String) {
        self.output.info_string(format_args!("no position is set: {cause}"));
        self.positions.clear();
        self.setup.clear();
    }

    fn go(&mut self, words: &[&str]) {
        // The new search would wait behind an endless one for ever.
        self.stop(|search| search.is_open_ended);
        let overhead_ms = self.options.get(Name::MoveOverhead) as u64;
        let go = Go::read(words, self.positions.last(), overhead_ms);
        go.errors.iter().for_each(|error| self.output.info_string(error));

        let signals = Arc::new(Signals { stop: false.into(), pondering: go.ponders.into() });
        let is_open_ended = go.is_open_ended();
        self.pending.push(PendingSearch { signals: Arc::downgrade(&signals), is_open_ended });
        self.queue(Job::Search(Box::new(Search {
            positions: self.positions.clone(),
            lines: self.options.get(Name::MultiPv),
            shows_wdl: self.options.is_on(Name::ShowWdl),
            style: self.options.style(),
            seed: match self.options.get(Name::Seed) {
                0 => RandomState::new().hash_one(()),
                seed => seed as u64,
            },
            go,
            signals,
        })));
    }

    fn is_searching(&self) -> bool {
        self.signals().any(|signals| !signals.stop.load(Relaxed))
    }

    fn signals(&self) -> impl Iterator<Item = Arc<Signals>> {
        self.pending.iter().filter_map(|search| search.signals.upgrade())
    }

    /// Stops the chosen searches, and any that is pondering.
    fn stop(&self, is_chosen: impl Fn(&PendingSearch) -> bool) {
        for search in &self.pending {
            if let Some(signals) = search.signals.upgrade()
                && (is_chosen(search) || signals.pondering.load(Relaxed))
            {
                signals.stop.store(true, Relaxed);
            }
        }
        self.worker.unpark();
    }

    fn ponder_hit(&self) {
        self.signals().for_each(|signals| signals.pondering.store(false, Relaxed));
        self.worker.unpark();
    }

    fn queue(&self, job: Job) {
        self.jobs.send(job).expect("the worker outlives the session");
    }
}

impl Drop for Session<'_, '_> {
    fn drop(&mut self) {
        self.stop(|search| search.is_open_ended);
    }
}

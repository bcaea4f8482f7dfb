//! The listening thread: it reads each command at once, and queues the slow ones for the thinker.

use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::Sender;
use std::sync::{Arc, Weak};
use std::thread::Thread;

use kibitzer_rules::Position;

use super::go::Go;
use super::options::{self, Name, Options};
use super::thinker::{Job, Search};
use super::{Voice, position, quoted};
use crate::budget::Signals;

/// A search that may still owe its `bestmove`. The thinker drops the signals when it has paid.
struct Owed {
    signals: Weak<Signals>,
    is_open_ended: bool,
}

pub struct Session<'a, 'w> {
    voice: &'a Voice<'w>,
    jobs: Sender<Job>,
    thinker: Thread,
    options: Options,
    /// The words of the last `position`, to be read again if the variant changes.
    setup: String,
    /// Empty after a refused `position`, so that no other position is searched in its place.
    positions: Vec<Position>,
    owed: Vec<Owed>,
    has_quit: bool,
}

impl<'a, 'w> Session<'a, 'w> {
    pub fn new(voice: &'a Voice<'w>, jobs: Sender<Job>, thinker: Thread) -> Self {
        let session = Self {
            voice,
            jobs,
            thinker,
            options: Options::default(),
            setup: "startpos".into(),
            positions: vec![Position::initial()],
            owed: Vec::new(),
            has_quit: false,
        };
        session.queue(Job::Hash(options::DEFAULT_HASH_MB));
        session
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// As the protocol asks, unknown words before a command are skipped.
    pub fn hear(&mut self, line: &str) {
        let words: Vec<_> = line.split_whitespace().collect();
        self.owed.retain(|owed| owed.signals.strong_count() > 0);
        for (at, word) in words.iter().enumerate() {
            if self.obey(word, &words[at + 1..]) {
                return;
            }
            if at == 0 {
                self.voice.remark(format_args!("there is no command {}", quoted(word)));
            }
        }
    }

    /// Returns whether this is a command.
    fn obey(&mut self, command: &str, words: &[&str]) -> bool {
        match command.to_ascii_lowercase().as_str() {
            "uci" => self.introduce(),
            "isready" if self.is_searching() => self.voice.say("readyok"),
            "isready" => self.queue(Job::Ready),
            "setoption" => self.set_option(words),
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

    fn introduce(&self) {
        self.voice.say(concat!("id name Kibitzer ", env!("CARGO_PKG_VERSION")));
        self.voice.say("id author the Kibitzer developers");
        options::declared().iter().for_each(|option| self.voice.say(option));
        self.voice.say("uciok");
    }

    fn set_option(&mut self, words: &[&str]) {
        match self.options.set(words) {
            Ok(Name::Hash) => self.queue(Job::Hash(self.options.get(Name::Hash))),
            Ok(Name::Threads) => self.queue(Job::Threads(self.options.get(Name::Threads))),
            Ok(Name::NamedTerms) => {
                self.queue(Job::Evaluator(match self.options.is_on(Name::NamedTerms) {
                    true => crate::Evaluator::NamedTerms,
                    false => crate::Evaluator::Network,
                }))
            }
            Ok(Name::ClearHash) => self.queue(Job::Clear),
            Ok(Name::Chess960) if !self.setup.is_empty() => self.set_position(self.setup.clone()),
            Ok(_) => {}
            Err(cause) => self.voice.remark(cause),
        }
    }

    fn set_position(&mut self, setup: String) {
        let words: Vec<_> = setup.split(' ').collect();
        match position::read(&words, self.options.is_on(Name::Chess960)) {
            Ok((positions, warnings)) => {
                warnings.iter().for_each(|warning| self.voice.remark(warning));
                self.positions = positions;
            }
            Err(cause) => self.lose_position(cause),
        }
        self.setup = setup;
    }

    pub fn lose_position(&mut self, cause: String) {
        self.voice.remark(format_args!("no position is set: {cause}"));
        self.positions.clear();
        self.setup.clear();
    }

    fn go(&mut self, words: &[&str]) {
        // The new search would wait behind an endless one for ever.
        self.stop(|owed| owed.is_open_ended);
        let overhead_ms = self.options.get(Name::MoveOverhead) as u64;
        let mut go = Go::read(words, self.positions.last(), overhead_ms);
        go.faults.iter().for_each(|fault| self.voice.remark(fault));
        if let Some(handicap) = self.options.handicap() {
            go.limits = go.limits.handicapped(handicap);
        }

        let signals = Arc::new(Signals { stop: false.into(), pondering: go.ponders.into() });
        let is_open_ended = go.is_open_ended();
        self.owed.push(Owed { signals: Arc::downgrade(&signals), is_open_ended });
        self.queue(Job::Search(Box::new(Search {
            positions: self.positions.clone(),
            lines: self.options.get(Name::MultiPv),
            seed: if go.is_repeatable { 0 } else { RandomState::new().hash_one(()) },
            go,
            signals,
        })));
    }

    fn is_searching(&self) -> bool {
        self.signals().any(|signals| !signals.stop.load(Relaxed))
    }

    fn signals(&self) -> impl Iterator<Item = Arc<Signals>> {
        self.owed.iter().filter_map(|owed| owed.signals.upgrade())
    }

    /// Stops the chosen searches, and any that is pondering.
    fn stop(&self, is_chosen: impl Fn(&Owed) -> bool) {
        for owed in &self.owed {
            if let Some(signals) = owed.signals.upgrade()
                && (is_chosen(owed) || signals.pondering.load(Relaxed))
            {
                signals.stop.store(true, Relaxed);
            }
        }
        self.thinker.unpark();
    }

    fn ponder_hit(&self) {
        self.signals().for_each(|signals| signals.pondering.store(false, Relaxed));
        self.thinker.unpark();
    }

    fn queue(&self, job: Job) {
        self.jobs.send(job).expect("the thinker outlives the session");
    }
}

impl Drop for Session<'_, '_> {
    fn drop(&mut self) {
        self.stop(|owed| owed.is_open_ended);
    }
}

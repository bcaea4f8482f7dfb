//! The options, and the `setoption` command.

use std::fmt;

use super::quoted;
use crate::{Level, Style};
use kibitzer_engine::Engine;

/// A fuzzer would spend all of its time on filling the usual hash table.
pub const DEFAULT_HASH_MB: usize = if cfg!(fuzzing) { 1 } else { 16 };
const OPTIONS: usize = 15;
const MAX_LINES: usize = 256;
const DEFAULT_OVERHEAD_MS: usize = 10;
const MAX_OVERHEAD_MS: usize = 5000;
const DEFAULT_RATING: usize = 1500;
/// How UCI writes an empty string.
const NO_TEXT: &str = "<empty>";
/// The most that a GUI's field for a number holds.
const MAX_SEED: usize = i32::MAX as usize;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Name {
    Hash,
    ClearHash,
    Threads,
    MultiPv,
    MoveOverhead,
    Ponder,
    Chess960,
    LimitStrength,
    Elo,
    Level,
    Seed,
    Hce,
    ShowWdl,
    SyzygyPath,
    EvalFile,
}

#[derive(Clone, Copy)]
enum Kind {
    Button,
    Check,
    /// Its value is acted on, and not kept.
    Text,
    Spin {
        default: usize,
        min: usize,
        max: usize,
    },
}

pub struct Declared(Name, &'static str, Kind);

/// In the order of [`Name`].
pub fn declared() -> [Declared; OPTIONS] {
    let spin = |default, min, max| Kind::Spin { default, min, max };
    let [weakest, top] = [Level::WEAKEST, Level::TOP];
    [
        Declared(Name::Hash, "Hash", spin(DEFAULT_HASH_MB, 1, Engine::MAX_HASH_MB)),
        Declared(Name::ClearHash, "Clear Hash", Kind::Button),
        Declared(Name::Threads, "Threads", spin(1, 1, Engine::MAX_THREADS)),
        Declared(Name::MultiPv, "MultiPV", spin(1, 1, MAX_LINES)),
        Declared(
            Name::MoveOverhead,
            "Move Overhead",
            spin(DEFAULT_OVERHEAD_MS, 0, MAX_OVERHEAD_MS),
        ),
        Declared(Name::Ponder, "Ponder", Kind::Check),
        Declared(Name::Chess960, "UCI_Chess960", Kind::Check),
        Declared(Name::LimitStrength, "UCI_LimitStrength", Kind::Check),
        Declared(
            Name::Elo,
            "UCI_Elo",
            spin(DEFAULT_RATING, weakest.rating().into(), top.rating().into()),
        ),
        Declared(
            Name::Level,
            "Level",
            spin(top.number().into(), weakest.number().into(), top.number().into()),
        ),
        Declared(Name::Seed, "Seed", spin(0, 0, MAX_SEED)),
        Declared(Name::Hce, "Named Terms", Kind::Check),
        Declared(Name::ShowWdl, "UCI_ShowWDL", Kind::Check),
        Declared(Name::SyzygyPath, "SyzygyPath", Kind::Text),
        Declared(Name::EvalFile, "EvalFile", Kind::Text),
    ]
}

impl fmt::Display for Declared {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "option name {} type ", self.1)?;
        match self.2 {
            Kind::Button => write!(f, "button"),
            Kind::Check => write!(f, "check default false"),
            Kind::Text => write!(f, "string default {NO_TEXT}"),
            Kind::Spin { default, min, max } => {
                write!(f, "spin default {default} min {min} max {max}")
            }
        }
    }
}

/// The value in a `setoption` line, with the spaces in it, unless it is empty.
pub fn text_of(line: &str) -> Option<&str> {
    let words = line.split_inclusive(char::is_whitespace);
    let before: usize =
        words.take_while(|word| !word.trim().eq_ignore_ascii_case("value")).map(str::len).sum();
    let text = line.get(before + "value".len()..)?.trim();
    let unquoted = text.strip_prefix('"').and_then(|text| text.strip_suffix('"')).unwrap_or(text);
    Some(unquoted).filter(|text| !["", NO_TEXT].contains(text))
}

/// Each option's value, with 1 for true.
pub struct Options([usize; OPTIONS]);

impl Default for Options {
    fn default() -> Self {
        Self(declared().map(|Declared(_, _, kind)| match kind {
            Kind::Spin { default, .. } => default,
            Kind::Button | Kind::Check | Kind::Text => 0,
        }))
    }
}

impl Options {
    pub fn get(&self, name: Name) -> usize {
        self.0[name as usize]
    }

    pub fn is_on(&self, name: Name) -> bool {
        self.get(name) == 1
    }

    /// Reads `name NAME value VALUE`. After an error nothing has changed.
    pub fn set(&mut self, words: &[&str]) -> Result<Name, String> {
        let mut parts = words.splitn(2, |word| word.eq_ignore_ascii_case("value"));
        let asked = match parts.next() {
            Some([first, name @ ..]) if first.eq_ignore_ascii_case("name") => name.join(" "),
            _ => return Err("\"name\" must follow \"setoption\"".into()),
        };
        let value = parts.next().unwrap_or_default().join(" ");
        let found = declared().into_iter().find(|option| option.1.eq_ignore_ascii_case(&asked));
        let Declared(name, label, kind) =
            found.ok_or_else(|| format!("there is no option {}", quoted(&asked)))?;

        let refuse = |wanted: &str| format!("{label} takes {wanted}, not {}", quoted(&value));
        self.0[name as usize] = match kind {
            Kind::Button | Kind::Text => 0,
            Kind::Check => {
                value.to_lowercase().parse::<bool>().map_err(|_| refuse("true or false"))?.into()
            }
            Kind::Spin { min, max, .. } => {
                let number = value.parse().ok().filter(|number| (min..=max).contains(number));
                number.ok_or_else(|| refuse(&format!("a whole number from {min} to {max}")))?
            }
        };
        Ok(name)
    }

    /// `UCI_Elo` overrides `Level` while `UCI_LimitStrength` is on. `None` is full strength.
    pub fn style(&self) -> Option<Style> {
        let rating = match self.is_on(Name::LimitStrength) {
            true => self.get(Name::Elo) as u16,
            false => Level::new(self.get(Name::Level) as u8)?.rating(),
        };
        (rating < Level::TOP.rating()).then(|| Style::of(rating))
    }
}

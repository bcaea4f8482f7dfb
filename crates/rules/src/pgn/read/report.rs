//! The errors and warnings of the game that is being read.

use std::fmt::Display;

use crate::messages::{Located, PgnWarning};
use crate::pgn::{PgnError, Warning};

/// More would bury the first, and could fill memory.
const MOST_WARNINGS: usize = 20;

/// Boxed, so that the paths without an error stay small.
pub type Fallible<T = ()> = Result<T, Box<PgnError>>;

#[derive(Debug)]
pub struct Report {
    game: u64,
    pub warnings: Vec<Warning>,
    has_stray_punctuation: bool,
    /// The last warning that could explain an illegal move.
    pub likely_cause: Option<Located>,
}

impl Report {
    pub fn new(game: u64) -> Self {
        Self { game, warnings: Vec::new(), has_stray_punctuation: false, likely_cause: None }
    }

    #[cold]
    pub fn error(&self, line: u64, word: &str, reason: impl Display) -> Box<PgnError> {
        Box::new(PgnError { line, game: self.game, word: word.into(), reason: reason.to_string() })
    }

    #[cold]
    pub fn warn(&mut self, line: u64, message: impl Display) {
        let message = match self.warnings.len() {
            ..MOST_WARNINGS => message.to_string(),
            MOST_WARNINGS => PgnWarning::MoreWarnings.to_string(),
            _ => return,
        };
        self.warnings.push(Warning { line, game: self.game, message });
    }

    /// Warns of something that may have left the board other than the writer meant.
    #[cold]
    pub fn warn_of_likely_cause(&mut self, line: u64, message: impl Display) {
        let warning = message.to_string();
        self.warn(line, &warning);
        self.likely_cause = Some(Located::LikelyCause { line, warning });
    }

    /// Warns once in a game, for a list with commas would have one after every move.
    pub fn skip_punctuation(&mut self, line: u64, text: &[u8]) {
        if !std::mem::replace(&mut self.has_stray_punctuation, true) {
            let text = String::from_utf8_lossy(text).as_ref().into();
            self.warn(line, PgnWarning::PunctuationSkipped { text });
        }
    }
}

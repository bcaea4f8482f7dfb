//! A comment's prose, and the `[%name value]` commands that programs put in it.

use serde::Serialize;

/// A comment, with single spaces between its words.
///
/// ```
/// use kibitzer_rules::pgn::{Eval, Reader};
///
/// let text = "1. e4 { [%eval -0.25] Best by test. [%clk 0:02:58.9] }";
/// let record = Reader::new(text.as_bytes()).next().unwrap()?;
/// let comment = record.mainline().next().unwrap().comments().next().unwrap();
/// assert_eq!(comment.prose(), "Best by test.");
/// assert_eq!(comment.clock_ms(), Some(178_900));
/// assert_eq!(comment.eval(), Some(Eval::Centipawns(-25)));
/// # Ok::<(), kibitzer_rules::pgn::PgnError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comment<'a>(pub(super) &'a str);

/// The value of an `[%eval]`, from White's side. In JSON it is `{cp}` or `{mate}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Eval {
    /// Hundredths of a pawn.
    #[serde(rename = "cp")]
    Centipawns(i32),
    /// Moves to mate, negative when Black mates.
    #[serde(rename = "mate")]
    Mate(i32),
}

impl<'a> Comment<'a> {
    /// The whole text, commands included.
    pub fn text(self) -> &'a str {
        self.0
    }

    /// The text without its commands, which may leave nothing.
    pub fn prose(self) -> String {
        let words = self.parts().flat_map(|(prose, _)| prose.split_whitespace());
        words.collect::<Vec<_>>().join(" ")
    }

    /// The milliseconds that `[%clk]` gives the mover.
    pub fn clock_ms(self) -> Option<u64> {
        let mut fields = self.command("clk")?.rsplit(':');
        let seconds: f64 = fields.next()?.parse().ok()?;
        let mut ms = (0.0..1e9).contains(&seconds).then(|| (seconds * 1000.0).round() as u64)?;
        for (unit_ms, field) in [60_000, 3_600_000].into_iter().zip(&mut fields) {
            ms += unit_ms * u64::from(field.parse::<u32>().ok()?);
        }
        fields.next().is_none().then_some(ms)
    }

    /// The value of `[%eval]`, without the depth that may follow it.
    pub fn eval(self) -> Option<Eval> {
        let value = self.command("eval")?.split([',', ' ']).next()?;
        if let Some(moves) = value.strip_prefix('#') {
            return moves.parse().ok().map(Eval::Mate);
        }
        let pawns: f64 = value.parse().ok()?;
        (pawns.abs() < 1e6).then(|| Eval::Centipawns((pawns * 100.0).round() as i32))
    }

    fn command(self, name: &str) -> Option<&'a str> {
        self.parts().find_map(|(_, command)| {
            let (found, value) = command.split_once(' ')?;
            (found == name).then(|| value.trim())
        })
    }

    /// Each stretch of prose, with the inside of the command that ends it.
    fn parts(self) -> impl Iterator<Item = (&'a str, &'a str)> {
        let mut rest = Some(self.0);
        std::iter::from_fn(move || {
            let text = rest.take()?;
            let split = text.split_once("[%").and_then(|(prose, tail)| {
                let (command, after) = tail.split_once(']')?;
                rest = Some(after);
                Some((prose, command))
            });
            Some(split.unwrap_or((text, "")))
        })
    }
}

pub(super) fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || letter.is_control() || matches!(letter, '\u{200B}' | '\u{FEFF}')
}

/// Appends `text` with single spaces between its words, which is all that wrapped lines can keep.
pub(super) fn push_words(text: &str, comment: &mut String) {
    for word in text.split(is_gap).filter(|word| !word.is_empty()) {
        if !comment.is_empty() {
            comment.push(' ');
        }
        comment.push_str(word);
    }
}

/// Any text as a comment. PGN cannot escape a brace, so braces become parentheses.
pub(super) fn from_plain_text(text: &str) -> String {
    let mut comment = String::new();
    push_words(&text.replace('{', "(").replace('}', ")"), &mut comment);
    comment
}

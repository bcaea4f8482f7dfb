//! A comment's prose, and the `[%name value]` commands that programs put in it.

use serde::{Deserialize, Serialize};

use super::tag_start::is_like_tag;
use super::{Shape, shape};

pub(super) const PARAGRAPH_BREAK: &str = "\n\n";

/// A comment, with single spaces between its words and a blank line between its paragraphs.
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

/// Where a comment stands: `({Before} 2. Bf4 {After} 2... Nf6) {AfterVariation}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Place {
    /// Before the first move of a variation.
    Before,
    /// Straight after a move, or at the start of the game.
    After,
    /// After the variation that a move starts.
    AfterVariation,
}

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
        from_plain_text(&Vec::from_iter(self.parts().map(|(prose, _)| prose)).join(" "))
    }

    /// The text without the commands of these names.
    pub fn without(self, names: &[&str]) -> String {
        let is_kept = |command: &&str| !names.contains(&split_command(command).0);
        let parts = self.parts().map(|(prose, command)| match command.filter(is_kept) {
            Some(command) => format!("{prose}[%{command}]"),
            None => format!("{prose} "),
        });
        from_plain_text(&String::from_iter(parts))
    }

    /// The arrows of `[%cal]` and the circles of `[%csl]`.
    pub fn shapes(self) -> impl Iterator<Item = Shape> + use<'a> {
        let values = shape::COMMANDS.into_iter().flat_map(move |name| self.values(name));
        values.flat_map(shape::entries).filter_map(Shape::parse)
    }

    /// The milliseconds that `[%clk]` gives the mover.
    pub fn clock_ms(self) -> Option<u64> {
        let mut fields = self.values("clk").next()?.rsplit(':');
        let seconds: f64 = fields.next()?.parse().ok()?;
        let mut ms = (0.0..1e9).contains(&seconds).then(|| (seconds * 1000.0).round() as u64)?;
        for (unit_ms, field) in [60_000, 3_600_000].into_iter().zip(&mut fields) {
            ms += unit_ms * u64::from(field.parse::<u32>().ok()?);
        }
        fields.next().is_none().then_some(ms)
    }

    /// The value of `[%eval]`, without the depth that may follow it. It is in pawns, but for
    /// ChessBase's form, which is a whole number of centipawns and a depth: `[%eval 25,18]`.
    pub fn eval(self) -> Option<Eval> {
        let whole = self.values("eval").next()?;
        let (value, rest) = whole.split_at(whole.find([',', ' ']).unwrap_or(whole.len()));
        if let Some(moves) = value.strip_prefix('#') {
            return moves.parse().ok().map(Eval::Mate);
        }
        if let (Ok(score), true) = (value.parse(), rest.starts_with(',')) {
            return Some(from_chessbase(score));
        }
        let pawns: f64 = value.parse().ok()?;
        (pawns.abs() < 1e6).then(|| Eval::Centipawns((pawns * 100.0).round() as i32))
    }

    /// The inside of each command.
    pub(super) fn commands(self) -> impl Iterator<Item = &'a str> {
        self.parts().filter_map(|(_, command)| command)
    }

    /// The value of each command with this name.
    pub(super) fn values(self, name: &'static str) -> impl Iterator<Item = &'a str> {
        let commands = self.commands().map(split_command);
        commands.filter_map(move |(found, value)| (found == name).then_some(value))
    }

    /// Each stretch of prose, with the inside of the command that ends it.
    fn parts(self) -> impl Iterator<Item = (&'a str, Option<&'a str>)> {
        let mut rest = Some(self.0);
        std::iter::from_fn(move || {
            let text = rest.take()?;
            let split = text.split_once("[%").and_then(|(prose, tail)| {
                let (command, after) = tail.split_once(']')?;
                rest = Some(after);
                Some((prose, Some(command)))
            });
            Some(split.unwrap_or((text, None)))
        })
    }
}

/// A command's name and its value.
fn split_command(command: &str) -> (&str, &str) {
    let (name, value) = command.split_once([' ', '\n']).unwrap_or((command, ""));
    (name, value.trim())
}

/// ChessBase counts the half-moves to a mate down from the largest score.
fn from_chessbase(score: i16) -> Eval {
    const LONGEST_MATE_PLIES: i32 = 767;
    let score = i32::from(score);
    match i32::from(i16::MAX) - score.abs() {
        plies @ ..=LONGEST_MATE_PLIES => Eval::Mate(score.signum() * ((plies + 1) / 2)),
        _ => Eval::Centipawns(score),
    }
}

pub(super) fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || letter.is_control() || matches!(letter, '\u{200B}' | '\u{FEFF}')
}

/// The lines of a text, whichever system's breaks it has.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'))
}

/// Writes lines as words and paragraphs, which is all that wrapped text can keep. A paragraph
/// ends at `gap` blank lines.
pub(super) fn tidy<'a>(lines: impl Iterator<Item = &'a str>, gap: usize, comment: &mut String) {
    comment.clear();
    let (mut paragraph, mut blank_lines) = (0, 0);
    for line in lines {
        let mut words = line.split(is_gap).filter(|word| !word.is_empty()).peekable();
        blank_lines = if words.peek().is_none() { blank_lines + 1 } else { 0 };
        if blank_lines == gap {
            end_paragraph(comment, paragraph);
            paragraph = comment.len();
        }
        for word in words {
            if !comment.is_empty() {
                comment.push_str(if paragraph == comment.len() { PARAGRAPH_BREAK } else { " " });
            }
            comment.push_str(word);
        }
    }
    end_paragraph(comment, paragraph);
}

/// A paragraph that starts like a tag joins the one before, or readers would see another game.
fn end_paragraph(comment: &mut String, start: usize) {
    if comment[start..].strip_prefix(PARAGRAPH_BREAK).is_some_and(is_like_tag) {
        comment.replace_range(start..start + PARAGRAPH_BREAK.len(), " ");
    }
}

/// Any text as a comment. PGN cannot escape a brace, so braces become parentheses.
pub(super) fn from_plain_text(text: &str) -> String {
    let mut comment = String::new();
    tidy(lines(&text.replace('{', "(").replace('}', ")")), 1, &mut comment);
    comment
}

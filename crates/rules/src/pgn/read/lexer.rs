//! Passing over the gaps between tokens: blanks, line breaks, escape lines, the quote marks of a
//! mail and the markup of a web page.

use std::io::Read;

use super::input::Input;
use super::move_cache::MoveCache;
use super::token::{LONGEST_TOKEN, Token};
use super::tokenize::token;
use crate::notation::{Letters, is_blank};
use crate::pgn::tag_start::starts_standard_tag;
use crate::pgn::text::{first_char, line_length};

/// What comes along when a game is copied from a page's source or a forum, and the lines it ends.
const MARKUP: [(&str, u32); 10] = [
    ("<br>", 1),
    ("<br/>", 1),
    ("<br />", 1),
    ("<p>", 1),
    ("</p>", 1),
    ("<pre>", 1),
    ("</pre>", 1),
    ("[pgn]", 1),
    ("[/pgn]", 1),
    ("&nbsp;", 0),
];

#[derive(Debug)]
pub struct Lexer<R: ?Sized> {
    /// The line breaks since the last token. The input starts as if after a blank line.
    breaks: u32,
    /// Where the last line that was entered between tokens starts.
    line_start: u64,
    /// Where the last token ends.
    pub token_end: u64,
    /// Whether a `>` starts this line.
    pub is_quoted: bool,
    /// Whether a blank line follows each line of this game, as its tags show.
    pub is_double_spaced: bool,
    /// The text of the last comment.
    pub comment: String,
    pub letters: Letters,
    pub move_cache: MoveCache,
    pub input: Input<R>,
}

impl<R> Lexer<R> {
    pub fn new(source: R) -> Self {
        let (input, comment, move_cache) =
            (Input::new(source), String::new(), MoveCache::default());
        let (is_quoted, is_double_spaced) = (false, false);
        Self {
            input,
            breaks: 2,
            line_start: 0,
            token_end: 0,
            is_quoted,
            is_double_spaced,
            comment,
            letters: Letters::English,
            move_cache,
        }
    }
}

impl<R: Read + ?Sized> Lexer<R> {
    /// The next token and its length. It stays the next until it is [taken](Self::take).
    pub fn peek(&mut self) -> (Token, usize) {
        self.skip_gap();
        token(self.input.ahead(LONGEST_TOKEN), self.letters)
    }

    #[inline(always)]
    pub fn take(&mut self, length: usize) {
        self.input.advance(length);
        self.end_token();
    }

    /// Takes a token that may span lines.
    pub fn take_lines(&mut self, length: usize) {
        self.input.advance_lines(length);
        self.end_token();
    }

    /// Takes tokens whose line breaks have been counted, and that no quote mark interrupts.
    pub fn take_counted(&mut self, length: usize, breaks: u64) {
        self.input.line += breaks;
        self.is_quoted &= breaks == 0;
        self.take(length);
    }

    #[inline(always)]
    fn end_token(&mut self) {
        self.breaks = 0;
        self.token_end = self.input.offset();
    }

    /// The text of the token that was peeked.
    pub fn word(&self, length: usize) -> String {
        String::from_utf8_lossy(self.input.seen(length)).into()
    }

    pub fn starts_line(&self) -> bool {
        self.breaks > 0
    }

    /// Whether the tag that comes next can end a game that has no result. Within a line, a bracket
    /// and a quote may as well be a remark.
    pub fn tag_starts_game(&mut self) -> bool {
        self.starts_line() || starts_standard_tag(self.input.ahead(LONGEST_TOKEN))
    }

    pub fn follows_blank_line(&self) -> bool {
        self.breaks > 1
    }

    /// Where the next token starts, or its line if it is the first there: from that place it reads
    /// the same again.
    pub fn token_start(&self) -> u64 {
        if self.starts_line() { self.line_start } else { self.input.offset() }
    }

    #[inline(always)]
    pub fn skip_gap(&mut self) {
        loop {
            match self.input.ahead(2) {
                [b' ', ..] => self.input.advance(1),
                [b'\n', ..] => self.end_line(),
                [] | [b'(' | b')' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'{', ..] => return,
                // The markup in brackets starts with `[P` or `[/`.
                [b'[', b'A'..=b'O' | b'Q'..=b'Z'] => return,
                _ => {
                    if !self.skip_unusual_gap() {
                        return;
                    }
                }
            }
        }
    }

    fn end_line(&mut self) {
        self.input.advance(1);
        self.input.line += 1;
        self.breaks = self.breaks.saturating_add(1);
        self.line_start = self.input.offset();
        self.is_quoted = false;
    }

    #[inline(never)]
    fn skip_unusual_gap(&mut self) -> bool {
        let starts_line = self.starts_line();
        match self.input.ahead(LONGEST_TOKEN) {
            [b'\r', b'\n', ..] => self.input.advance(1),
            [b'\r', ..] => self.end_line(),
            // Tabs and form feeds, and the NULs and Ctrl-Z that pad old files.
            [0..0x20 | 0x7F, ..] => self.input.advance(1),
            [b'%', ..] if starts_line => self.skip_line(),
            [b'>', ..] if starts_line => {
                self.is_quoted = true;
                self.input.advance(1);
            }
            text @ ([b'<' | b'&', ..] | [b'[', b'p' | b'P' | b'/', ..]) => {
                let Some((length, breaks)) = markup(text) else { return false };
                self.input.advance(length);
                if breaks > 0 {
                    self.breaks = self.breaks.saturating_add(breaks);
                    self.line_start = self.input.offset();
                }
                // The break in the source that follows one on the page makes no blank line.
                if breaks > 0 && matches!(self.input.ahead(1), b"\n" | b"\r") {
                    self.breaks -= 1;
                }
            }
            text @ [0x80..=0xFF, ..] => {
                let Some(blank) = first_char(text).filter(|&it| is_blank(it)) else { return false };
                self.input.advance(blank.len_utf8());
            }
            _ => return false,
        }
        true
    }

    /// Passes the rest of a line of any length, up to its break.
    pub fn skip_line(&mut self) {
        while let length @ 1.. = line_length(self.input.ahead(4096)) {
            self.input.advance(length);
        }
    }
}

/// The length of the markup that `text` starts with, and the lines that it ends.
pub fn markup(text: &[u8]) -> Option<(usize, u32)> {
    let starts_with = |it: &str| {
        text.get(..it.len()).is_some_and(|start| start.eq_ignore_ascii_case(it.as_bytes()))
    };
    MARKUP.iter().find(|(it, _)| starts_with(it)).map(|(it, breaks)| (it.len(), *breaks))
}

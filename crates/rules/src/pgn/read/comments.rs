//! Finding where a comment ends, even when its brace is missing.

use std::io::Read;

use memchr::{memchr, memchr2_iter};

use super::lexer::Lexer;
use super::token::LONGEST_TOKEN;
use crate::pgn::comment::{from_plain_text, lines, tidy};
use crate::pgn::limits::LONGEST_COMMENT;
use crate::pgn::tag_start::{is_like_tag, unquoted};
use crate::pgn::text::{line_length, valid_start};

/// How far the end is looked for: the longest comment, with room for line breaks and indents.
const FARTHEST_END: usize = 2 * LONGEST_COMMENT;
const FIRST_LOOK: usize = 256;

#[derive(Clone, Copy, Debug)]
pub enum CommentError {
    Unclosed,
    TooLong,
}

pub struct ReadComment<'a> {
    pub text: &'a str,
    /// Whether it holds a `{` or a line like a tag, as it would if its own `}` were missing.
    pub is_doubtful: bool,
}

/// How many bytes a comment takes, and what ends it.
enum Extent {
    Closed { length: usize, is_doubtful: bool },
    Broken { length: usize, error: CommentError },
}

impl<R: Read + ?Sized> Lexer<R> {
    /// Whether nothing but white space follows the comment that starts here.
    pub fn comment_ends_input(&mut self) -> bool {
        let Extent::Closed { length, .. } = self.comment_extent() else { return false };
        let rest = &self.input.ahead(length + FIRST_LOOK)[length..];
        rest.len() < FIRST_LOOK && rest.iter().all(|&byte| byte <= b' ')
    }

    /// Takes the comment that starts here. After an error, the next game is still ahead.
    pub fn take_comment(&mut self) -> Result<ReadComment<'_>, CommentError> {
        let has_braces = self.input.seen(1) == b"{";
        let (length, is_doubtful) = match self.comment_extent() {
            Extent::Closed { length, is_doubtful } => (length, is_doubtful),
            Extent::Broken { length, error } => {
                self.take_lines(length);
                match error {
                    CommentError::TooLong if has_braces => self.skip_to_brace(),
                    CommentError::TooLong => self.skip_line(),
                    CommentError::Unclosed => {}
                }
                return Err(error);
            }
        };
        let inside = &self.input.seen(length)[1..length - usize::from(has_braces)];
        let inside = String::from_utf8_lossy(inside);
        if has_braces {
            let is_quoted = |index| self.is_quoted && index > 0;
            let lines = lines(&inside).enumerate();
            let lines = lines.map(|(at, line)| if is_quoted(at) { unquoted(line) } else { line });
            tidy(lines, 1 + usize::from(self.is_double_spaced), &mut self.comment);
        } else {
            self.comment = from_plain_text(&inside);
        }
        self.take_lines(length);
        Ok(ReadComment { text: &self.comment, is_doubtful })
    }

    /// Passes the rest of a comment of any length, or stops where the next game starts.
    fn skip_to_brace(&mut self) {
        loop {
            let text = self.input.ahead(LONGEST_COMMENT);
            let brace = memchr(b'}', text);
            let end = tag_line(text, brace.unwrap_or(text.len())).or(brace.map(|at| at + 1));
            match end.or((text.len() < LONGEST_COMMENT).then_some(text.len())) {
                Some(end) => return self.take_lines(end),
                None => self.take_lines(LONGEST_COMMENT - LONGEST_TOKEN),
            }
        }
    }

    fn comment_extent(&mut self) -> Extent {
        let mut look = FIRST_LOOK;
        loop {
            let text = self.input.ahead(look);
            let is_all = text.len() < look;
            let found =
                if text[0] == b'{' { braced_extent(text) } else { line_extent(text, is_all) };
            match found {
                Some(extent) => return extent,
                None if !is_all && look < FARTHEST_END => look *= 2,
                None => {
                    let (length, error) = match tag_line(text, text.len()) {
                        Some(length) => (length, CommentError::Unclosed),
                        None if is_all => (text.len(), CommentError::Unclosed),
                        // The next game's first tag may lie across the edge.
                        None => (text.len() - LONGEST_TOKEN, CommentError::TooLong),
                    };
                    return Extent::Broken { length, error };
                }
            }
        }
    }
}

fn line_extent(text: &[u8], is_all: bool) -> Option<Extent> {
    let length = line_length(text);
    (length < text.len() || is_all).then_some(Extent::Closed { length, is_doubtful: false })
}

/// A comment may quote a game's tags, and may hold a `{`. One that does both, in that order, has
/// run on into the next game.
fn braced_extent(text: &[u8]) -> Option<Extent> {
    let mut from = 0;
    for brace in memchr2_iter(b'{', b'}', text).skip(1) {
        if text[brace] == b'}' {
            let tag = tag_line(&text[from..brace], brace - from);
            let is_doubtful = from > 0 || tag.is_some();
            return Some(Extent::Closed { length: brace + 1, is_doubtful });
        }
        if let Some(tag) = tag_line(&text[from..], brace - from) {
            return Some(Extent::Broken { length: from + tag, error: CommentError::Unclosed });
        }
        from = brace;
    }
    None
}

/// The first break before `end` that a tag follows.
fn tag_line(text: &[u8], end: usize) -> Option<usize> {
    memchr2_iter(b'\n', b'\r', &text[..end]).find(|&at| {
        let line = &text[at + 1..text.len().min(at + LONGEST_TOKEN)];
        let line = &line[..line_length(line)];
        line.contains(&b'[') && is_like_tag(valid_start(line))
    })
}

//! Breaking movetext into lines that no reader misreads.

use std::fmt::{self, Write};

/// The standard asks for fewer than 80 columns. A column is counted as a byte, to be safe.
const LONGEST_LINE: usize = 79;

/// Writes text that has single spaces as lines. Only a comment with no place to break overruns one.
pub(super) fn write_lines(text: &str, out: &mut impl Write) -> fmt::Result {
    text.split('\n').try_for_each(|paragraph| write_paragraph(paragraph, out))
}

fn write_paragraph(mut text: &str, out: &mut impl Write) -> fmt::Result {
    let mut room = LONGEST_LINE;
    if text.bytes().next().is_some_and(|first| is_markup(first) || first == b'>') {
        out.write_char(' ')?;
        room -= 1;
    }
    while let Some(space) = place_to_break(text.as_bytes(), room) {
        out.write_str(&text[..space])?;
        text = &text[space + 1..];
        let line_break = if is_markup(text.as_bytes()[0]) { "\n " } else { "\n" };
        out.write_str(line_break)?;
        room = LONGEST_LINE + 1 - line_break.len();
    }
    out.write_str(text)?;
    out.write_char('\n')
}

fn place_to_break(text: &[u8], room: usize) -> Option<usize> {
    if text.len() <= room {
        return None;
    }
    let is_possible = |&at: &usize| text[at] == b' ' && may_start_line(&text[at + 1..]);
    let is_good = |&at: &usize| !is_markup(text[at + 1]) && !binds_to_next(&text[..at]);
    let mut fitting = (1..=room).rev().filter(is_possible);
    let best = fitting.clone().find(is_good);
    best.or_else(|| fitting.next()).or_else(|| (room..text.len()).find(is_possible))
}

/// Even behind an indent, readers would take these for a tag or a quoted mail.
fn may_start_line(text: &[u8]) -> bool {
    matches!(text, [b'[', b'%', ..]) || !matches!(text, [] | [b'[' | b'>', ..])
}

/// In the first column these start an escape line, a comment or a tag, so they get an indent.
fn is_markup(byte: u8) -> bool {
    matches!(byte, b'%' | b';' | b'[')
}

/// Whether `text` ends in a move number or a command's name, which should stay with what follows.
fn binds_to_next(text: &[u8]) -> bool {
    let word = text.rsplit(|&byte| byte == b' ').next().unwrap_or(text);
    matches!(word, [.., b'0'..=b'9' | b'.', b'.'])
        || word.windows(2).any(|pair| pair == b"[%") && !word.contains(&b']')
}

//! Where games begin and end, when prose surrounds them or one of them is broken.

use std::io::Read;

use super::lexer::{Lexer, markup};
use super::token::{LONGEST_TOKEN, Token};
use super::tokenize::token;
use crate::notation::{Letters, is_blank};
use crate::pgn::text::{first_char, line_length, valid_start};

/// How much of a line is read to tell prose from moves.
const SAMPLE: usize = 512;

/// A sentence may name a move or two. A line with more is a game, whatever else is on it.
const MOST_MOVES_IN_PROSE: usize = 2;

/// Lines outside any game that were skipped.
#[derive(Debug)]
pub struct Prose {
    pub line: u64,
    pub first_line: String,
}

impl<R: Read + ?Sized> Lexer<R> {
    /// Skips titles, greetings, signatures and rules, up to what may belong to a game.
    pub fn skip_prose(&mut self) -> Option<Prose> {
        let mut prose = None;
        while !matches!(self.peek().0, Token::Tag | Token::Comment | Token::End) {
            let (first, length) = self.peek();
            if first == Token::Position && self.starts_line() {
                break;
            }
            let (line, sample) = (self.input.line, self.input.ahead(SAMPLE));
            let sample = &sample[..line_length(sample)];
            if is_movetext(sample, self.letters) {
                if let Token::Result(_) = first {
                    prose.get_or_insert(Prose { line, first_line: self.word(length) });
                    self.take(length);
                    continue;
                }
                break;
            }
            let first_line = || String::from_utf8_lossy(sample).trim_end().into();
            prose.get_or_insert_with(|| Prose { line, first_line: first_line() });
            while let (token, length) = self.peek()
                && !matches!(token, Token::Tag | Token::End)
            {
                self.take(length);
                self.skip_gap();
                if self.starts_line() {
                    break;
                }
            }
        }
        prose
    }

    /// Whether the line that comes next starts a game's moves.
    pub fn moves_follow(&mut self) -> bool {
        let is_word = !matches!(self.peek().0, Token::Position | Token::Result(_));
        let sample = self.input.ahead(SAMPLE);
        is_word && is_movetext(&sample[..line_length(sample)], self.letters)
    }

    /// Whether the move number 1 that comes next starts a game, after `plies` of the one before.
    pub fn restarts_numbering(&mut self, length: usize, plies: usize) -> bool {
        let is_placed = if plies > 1 { self.starts_line() } else { self.follows_blank_line() };
        let text = self.input.ahead(LONGEST_TOKEN);
        let number = valid_start(&text[..length]);
        let is_blacks = number.ends_with("..")
            || number.ends_with('…')
            || token(text[length..].trim_ascii_start(), self.letters).0 == Token::Filler;
        plies > 0 && is_placed && !is_blacks
    }

    /// Skips the rest of a game that was refused after `plies` moves, `nesting` variations deep.
    /// False if a tag came before any move or result, and so may be this game's still.
    pub fn skip_game(&mut self, mut plies: usize, mut nesting: usize) -> bool {
        let (mut follows_result, mut has_result) = (false, false);
        loop {
            let (token, length) = self.peek();
            let is_next_game = match token {
                Token::End => true,
                Token::Position => self.starts_line(),
                Token::Tag => follows_result || self.tag_starts_game(),
                Token::Number(1) if follows_result => true,
                Token::Number(1) if nesting == 0 || self.follows_blank_line() => {
                    self.restarts_numbering(length, plies)
                }
                _ => follows_result && nesting == 0 && self.starts_line(),
            };
            if is_next_game {
                return token != Token::Tag || plies > 0 || has_result;
            }
            follows_result = matches!(token, Token::Result(_));
            has_result |= follows_result;
            match token {
                Token::Comment => {
                    // The game has its error already.
                    let _ = self.take_comment();
                    continue;
                }
                Token::Move(_) => plies += 1,
                Token::Open => nesting += 1,
                Token::Close => nesting = nesting.saturating_sub(1),
                _ => {}
            }
            self.take(length);
        }
    }
}

/// Whether a line outside any game starts one that has no tags. In doubt it does, since a game is
/// reported when it is wrong.
fn is_movetext(line: &[u8], letters: Letters) -> bool {
    let moves = || words(line, letters).filter(|(token, _)| matches!(token, Token::Move(_)));
    // Two words mostly decide, which matters where many games share a line.
    match Vec::from_iter(words(line, letters).take(2))[..] {
        [(Token::Number(1), _)]
        | [(Token::Number(1), _), (Token::NullMove | Token::Comment, _)] => true,
        [(Token::Number(1), _), (Token::Unknown, [_, .., b'0'..=b'9' | b'+'])] => true,
        [(Token::Number(_), _), (Token::Move(_), _)] | [(Token::Move(_), _), ..] => true,
        [(Token::Number(1), _), _] => moves().next().is_some(),
        _ if words(line, letters).any(|(token, _)| token == Token::Unknown) => {
            moves().count() > MOST_MOVES_IN_PROSE
        }
        _ => moves().next().is_some(),
    }
}

/// The tokens of a line, up to a tag.
fn words(mut line: &[u8], letters: Letters) -> impl Iterator<Item = (Token, &[u8])> {
    std::iter::from_fn(move || {
        loop {
            let window = &line[..line.len().min(LONGEST_TOKEN)];
            let first = first_char(line);
            let blank = first.filter(|&it| is_blank(it) || it.is_control()).map(char::len_utf8);
            let (token, length) = match (blank, markup(window)) {
                (Some(length), _) | (_, Some((length, 0))) => (Token::Filler, length),
                (_, Some(_)) => return None,
                _ => token(window, letters),
            };
            let word = line.split_off(..length)?;
            match token {
                Token::Tag | Token::End => return None,
                Token::Filler | Token::Stray => {}
                _ => return Some((token, word)),
            }
        }
    })
}

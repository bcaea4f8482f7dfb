//! Movetext whose meaning shows only in what follows it: the results `0-0` and `+/-`, an electronic
//! board's signal of the result, and a continuation in brackets.

use std::io::Read;

use super::builder::Builder;
use super::movetext::Movetext;
use super::report::Fallible;
use super::token::{LONGEST_TOKEN, Token};
use super::tokenize::token;
use crate::messages::PgnWarning;
use crate::notation::{WrittenMove, is_blank};
use crate::pgn::Comment;
use crate::pgn::score::Score;
use crate::pgn::text::{first_char, line_length};
use crate::{Bitboard, Color, GameResult, Role, Square};

/// Room for a few moves with their comments.
const FARTHEST_LOOK: usize = 4096;
const MOST_TOKENS: usize = 6;

impl<R: Read + ?Sized, B: Builder> Movetext<'_, R, B> {
    /// Whether the castling that comes next is the game's last word, and stands for a double forfeit.
    pub fn is_double_forfeit(&mut self, length: usize, tag: Option<&str>) -> bool {
        let word = self.lexer.word(length);
        if self.follows_number || self.nesting() > 0 || Score::read(&word).is_none() {
            return false;
        }
        let is_expected = match tag.and_then(Score::read) {
            Some(Score::Irregular(None)) => true,
            // Where moves have numbers, one of White's would have its own.
            _ => self.number_shift.is_some() && self.position().turn() == Color::White,
        };
        is_expected && self.is_last_word(length)
    }

    /// Whether the glyph that comes next is the game's last word, and repeats the forfeit in its tag.
    pub fn is_forfeit(&mut self, length: usize, tag: Option<&str>) -> bool {
        let tagged = tag.and_then(Score::read);
        matches!(tagged, Some(Score::Irregular(Some(_))))
            && self.nesting() == 0
            && Score::read(&self.lexer.word(length)) == tagged
            && self.is_last_word(length)
    }

    fn is_last_word(&mut self, length: usize) -> bool {
        matches!(
            self.tokens_after(length)[..],
            [Token::End | Token::Tag | Token::Position | Token::Number(1) | Token::Unknown, ..]
        )
    }

    /// Whether the illegal move that comes next is a signal. On a DGT board, an arbiter enters the
    /// result by putting both kings in the centre: on light squares if White won, on dark ones if
    /// Black did.
    pub fn is_result_signal(&mut self, written: WrittenMove, length: usize) -> bool {
        let Some(first) = central_king_square(written).filter(|_| self.nesting() == 0) else {
            return false;
        };
        let mut ahead = self.tokens_after(length);
        ahead.retain(|token| !matches!(token, Token::Number(_) | Token::Filler));
        let (squares, result) = match ahead[..] {
            [Token::Result(Some(result)), ..] => (Bitboard::from(first), result),
            [Token::Move(other), Token::Result(Some(result)), ..] => {
                let Some(second) = central_king_square(other) else { return false };
                (Bitboard::from(first) | second, result)
            }
            _ => return false,
        };
        match result {
            GameResult::WhiteWins => (squares & Bitboard::DARK).is_empty(),
            GameResult::BlackWins => (squares & !Bitboard::DARK).is_empty(),
            GameResult::Draw => true,
        }
    }

    /// Passes the signal up to the result. Its clock times belong to no move, but words are kept.
    pub fn skip_result_signal(&mut self, length: usize) -> Fallible {
        let word = self.excerpt(length);
        self.report.warn(self.lexer.input.line, PgnWarning::ResultSignalSkipped { word });
        loop {
            match self.lexer.peek() {
                (Token::Result(_) | Token::End, _) => return Ok(()),
                (Token::Comment, _) => {
                    let comment = self.lexer.take_comment().map(|it| Comment(it.text).prose());
                    if let Some(prose) = comment.ok().filter(|prose| !prose.is_empty()) {
                        self.add_comment(&prose)?;
                    }
                }
                (_, length) => self.lexer.take(length),
            }
        }
    }

    /// At a variation's first number. If the brackets hold what follows the last move, and no
    /// alternative to it, the variation repeats that move, which is how PGN can say so.
    pub fn open_continuation(&mut self, number: u32, length: usize) -> Fallible {
        let Some((position, last)) = self.interrupted_at() else { return Ok(()) };
        let due = position.fullmove_number().wrapping_add(self.number_shift.unwrap_or(0));
        // Nearly every variation is told at a glance, as `12. Nf3` where Black would go on.
        let text = self.lexer.input.ahead(LONGEST_TOKEN);
        let is_whites =
            matches!(text[length - 1..], [b'.', b' ', b'A'..=b'z', ..]) && text[length - 2] != b'.';
        if number != due || is_whites && position.turn() == Color::Black {
            return Ok(());
        }
        let word = self.lexer.word(length);
        let (has_ellipsis, written) = match self.tokens_after(length)[..] {
            [Token::Move(written), ..] => (word.ends_with("..") || word.ends_with('…'), written),
            [Token::Filler, Token::Move(written), ..] => (true, written),
            _ => return Ok(()),
        };
        if has_ellipsis == (position.turn() == Color::Black) && position.resolve(written).is_some()
        {
            self.report.warn(self.lexer.input.line, PgnWarning::Continuation);
            self.play(last, length)?;
        }
        Ok(())
    }

    /// The next few tokens after the one of this length, without comments.
    fn tokens_after(&mut self, length: usize) -> Vec<Token> {
        let (letters, all) = (self.lexer.letters, self.lexer.input.ahead(FARTHEST_LOOK));
        let (mut text, mut tokens) = (&all[length..], Vec::new());
        // Near the edge of the view a token may be cut, and the edge is not the input's end.
        let margin = if all.len() < FARTHEST_LOOK { 0 } else { LONGEST_TOKEN };
        while tokens.len() < MOST_TOKENS && !tokens.contains(&Token::End) {
            let is_gap = |&letter: &char| is_blank(letter) || letter.is_control() || letter == '>';
            let length = match (text, first_char(text).filter(is_gap)) {
                (_, Some(gap)) => gap.len_utf8(),
                ([b'{', ..], _) => memchr::memchr(b'}', text).map_or(text.len(), |at| at + 1),
                ([b';' | b'%', ..], _) => line_length(text),
                _ if text.len() < margin => break,
                _ => {
                    let (token, length) = token(&text[..text.len().min(LONGEST_TOKEN)], letters);
                    tokens.push(token);
                    length
                }
            };
            text = &text[length..];
        }
        tokens
    }
}

fn central_king_square(written: WrittenMove) -> Option<Square> {
    let WrittenMove::Piece(pattern) = written else { return None };
    let is_central = matches!(pattern.to, Square::D4 | Square::E4 | Square::D5 | Square::E5);
    (is_central && pattern.role == Some(Role::King)).then_some(pattern.to)
}

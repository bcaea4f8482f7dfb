//! One game from end to end: what precedes it, its tags, its movetext and what trails it.

use std::io::Read;
use std::ops::Range;

use super::boundary::Prose;
use super::builder::Builder;
use super::header::Header;
use super::movetext::Movetext;
use super::report::Fallible;
use super::tag_pair::LONGEST_TAG;
use super::token::Token;
use crate::messages::{LimitText, PgnProblem, PgnWarning};
use crate::notation::epd;
use crate::pgn::comment::from_plain_text;
use crate::pgn::text::line_length;
use crate::pgn::{Diagram, Tags};
use crate::{GameResult, Start};

/// What is known of a game besides its moves.
pub struct GameInfo {
    pub tags: Tags,
    /// `None` for the initial position of standard chess.
    pub start: Option<Start>,
    pub diagram: Option<Box<Diagram>>,
    pub result: Option<GameResult>,
    pub span: Range<u64>,
}

impl<R: Read + ?Sized, B: Builder> Movetext<'_, R, B> {
    /// Reads the next game, if there is one. After an error, the game after it is next.
    pub fn read_game(&mut self, is_first: bool) -> Fallible<Option<GameInfo>> {
        let mut header = Header::new();
        self.lexer.is_double_spaced = false;
        let info = self.read_info(&mut header, is_first);
        // A source that fails looks like the end of the input, and is the cause of what went wrong.
        if !matches!(info, Ok(Some(GameInfo { result: Some(_), .. })))
            && self.lexer.input.failure.is_some()
            && self.lexer.peek().0 == Token::End
            && let Some(failure) = self.lexer.input.failure.take()
        {
            let reason = PgnProblem::InputFailed { failure: failure.to_string() };
            return Err(self.report.error(self.lexer.input.line, "", reason));
        }
        info
    }

    fn read_info(&mut self, header: &mut Header, is_first: bool) -> Fallible<Option<GameInfo>> {
        let Some(begin) = self.read_preamble(is_first)? else { return Ok(None) };
        let has_movetext = self.read_header(header);
        let read = header.start(&mut self.report).and_then(|start| {
            start.iter().for_each(|start| self.start_from(*start.position()));
            self.ensure_first_move_is_there(header)?;
            let written =
                if has_movetext { self.read(header.tags.get("Result")) } else { Ok(None) };
            match &header.diagram {
                Some((_, refusal)) if written.is_err() || self.plies() > 0 => Err(refusal.clone()),
                _ => Ok((start, written?)),
            }
        });
        let (start, written) = read.inspect_err(|_| self.skip_rest(header))?;
        if written.is_none() && !header.tags.is_empty() && self.lexer.peek().0 == Token::Number(1) {
            self.report.warn(self.lexer.input.line, PgnWarning::GameWithoutTags);
        }
        let end = *self.position();
        let result =
            header.settle_result(written, self.irregular_score.as_deref(), &end, &mut self.report);
        let span = begin..self.read_trailer()?;
        let diagram = header.diagram.take().map(|(diagram, _)| diagram);
        Ok(Some(GameInfo { tags: std::mem::take(&mut header.tags), start, diagram, result, span }))
    }

    /// Passes prose, and keeps comments as the game's opening ones. Returns where the game begins.
    fn read_preamble(&mut self, is_first: bool) -> Fallible<Option<u64>> {
        let (mut begin, mut first_prose) = (None, None);
        loop {
            if let Some(prose) = self.lexer.skip_prose() {
                self.warn_of(&prose);
                first_prose.get_or_insert(prose);
            }
            let begin = *begin.get_or_insert(self.lexer.token_start());
            match (self.lexer.peek().0, &first_prose) {
                (Token::Comment, _) => self.read_comment()?,
                (Token::End, Some(Prose { line, first_line })) if is_first => {
                    let word = first_line.split_whitespace().next().unwrap_or_default();
                    let reason = PgnProblem::NotPgn { text: first_line.as_str().into() };
                    return Err(self.report.error(*line, word, reason));
                }
                (Token::End, _) => return Ok(None),
                _ => return Ok(Some(begin)),
            }
        }
    }

    /// Reads the tags, and any comments among them. False if the next game's tags follow.
    fn read_header(&mut self, header: &mut Header) -> bool {
        match self.lexer.peek().0 {
            Token::Tag => {}
            Token::Position if self.lexer.starts_line() => return self.read_position_line(header),
            _ => return true,
        }
        while header.read_tags(self.lexer, &mut self.report) {
            if self.lexer.peek().0 != Token::Comment {
                return true;
            }
            if let Err(error) = self.read_comment() {
                header.fail(error);
                return true;
            }
        }
        false
    }

    /// Reads a line of FEN or EPD in place of tags, with its operations as the opening comment and
    /// its `id` as the event. False unless moves follow it.
    fn read_position_line(&mut self, header: &mut Header) -> bool {
        let line = self.lexer.input.line;
        let length = line_length(self.lexer.input.ahead(LONGEST_TAG));
        let text = self.lexer.word(length);
        let operations = epd::split(&text).1;
        if let Some(id) = epd::operand(operations, "id") {
            header.add_implied("Event", id, line, &mut self.report);
        }
        let fen = Vec::from_iter(epd::fen_fields(&text)).join(" ");
        header.add_implied("FEN", &fen, line, &mut self.report);
        if length == LONGEST_TAG {
            let reason = LimitText::Epd { kibibytes: LONGEST_TAG >> 10 };
            header.fail(self.report.error(line, &fen, reason));
        }
        self.lexer.take(length);
        self.lexer.skip_line();
        let comment = Some(from_plain_text(operations)).filter(|it| !it.is_empty());
        if let Some(Err(error)) = comment.map(|comment| self.add_comment(&comment)) {
            header.fail(error);
        }
        self.has_ended = !self.lexer.moves_follow();
        !self.has_ended
    }

    /// Skips what is left of a game that was refused, which may include some of its tags.
    fn skip_rest(&mut self, header: &mut Header) {
        header.is_interrupted = true;
        while !self.has_ended
            && !self.lexer.skip_game(self.plies(), self.nesting())
            && !header.tags.is_empty()
            && header.read_tags(self.lexer, &mut self.report)
        {}
    }

    /// Moves without tags that start late are the rest of some game, perhaps after a stray result.
    fn ensure_first_move_is_there(&mut self, header: &Header) -> Fallible {
        if header.tags.is_empty()
            && let (Token::Number(2..), length) = self.lexer.peek()
        {
            return Err(self.refuse(length, PgnProblem::NoFirstMove { word: self.excerpt(length) }));
        }
        Ok(())
    }

    /// Keeps the comments after the result, unless they head the next game, and passes the prose
    /// after them. Returns where the game ends.
    fn read_trailer(&mut self) -> Fallible<u64> {
        while self.lexer.peek().0 == Token::Comment
            && (!self.lexer.follows_blank_line() || self.lexer.comment_ends_input())
        {
            self.read_comment()?;
        }
        let end = self.lexer.token_end;
        self.lexer.skip_prose().iter().for_each(|prose| self.warn_of(prose));
        Ok(end)
    }

    fn warn_of(&mut self, prose: &Prose) {
        let text = prose.first_line.as_str().into();
        self.report.warn(prose.line, PgnWarning::ProseSkipped { text });
    }
}

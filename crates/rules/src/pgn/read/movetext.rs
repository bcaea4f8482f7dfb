//! Playing through a game's movetext, with its variations.

use std::fmt::Display;
use std::io::Read;

use kibitzer_locales::sentences;

use super::builder::Builder;
use super::comments::CommentError;
use super::lexer::Lexer;
use super::line::Line;
use super::report::{Fallible, Report};
use super::token::Token;
use crate::messages::{EditProblem, Excerpt, PgnProblem, PgnWarning};
use crate::notation::{WrittenMove, diagnosis, foreign, is_blank};
use crate::pgn::limits::{DEEPEST_NESTING, Limit, Size};
use crate::pgn::{Glyph, PgnError, Place};
use crate::{GameResult, Move, Position, Refusal, RefusalCode};

pub struct Movetext<'a, R: ?Sized, B> {
    pub lexer: &'a mut Lexer<R>,
    pub report: Report,
    pub builder: B,
    pub size: Size,
    pub line: Line,
    /// The lines that the open variations interrupt, each with the input line of its `(`.
    interrupted: Vec<(Line, u64)>,
    /// Whether the builder holds notes for a move that is still to come.
    pub has_waiting_notes: bool,
    /// Whether the game has been read to its end, rightly or not.
    pub has_ended: bool,
    /// By how much the written move numbers differ from the position's.
    pub number_shift: Option<u32>,
    /// Whether the last word was a move number.
    pub follows_number: bool,
    /// A score after the moves that is no usual result, such as `1/2-0`.
    pub irregular_score: Option<String>,
}

impl<'a, R: Read + ?Sized, B: Builder> Movetext<'a, R, B> {
    pub fn new(lexer: &'a mut Lexer<R>, report: Report, start: Position) -> Self {
        Self {
            lexer,
            report,
            builder: B::default(),
            size: Size::default(),
            line: Line::new(start),
            interrupted: Vec::new(),
            has_waiting_notes: false,
            has_ended: false,
            number_shift: None,
            follows_number: false,
            irregular_score: None,
        }
    }

    pub fn start_from(&mut self, start: Position) {
        self.line = Line::new(start);
    }

    /// The half-moves of the main line so far.
    pub fn plies(&self) -> usize {
        self.interrupted.first().map_or(self.line.plies, |(main, _)| main.plies)
    }

    /// How many variations are open.
    pub fn nesting(&self) -> usize {
        self.interrupted.len()
    }

    /// At the start of a variation: where the line around it stands, and that line's last move.
    pub fn interrupted_at(&self) -> Option<(Position, Option<Move>)> {
        let (line, _) = self.interrupted.last().filter(|_| self.line.plies == 0)?;
        Some((line.position, line.last_move()?))
    }

    pub fn position(&self) -> &Position {
        &self.line.position
    }

    /// Reads to the end of the game, and returns the result that is written there.
    pub fn read(&mut self, result_tag: Option<&str>) -> Fallible<Option<GameResult>> {
        loop {
            self.read_fast();
            let (token, length) = self.lexer.peek();
            match token {
                Token::Move(WrittenMove::Castling(_))
                    if self.is_double_forfeit(length, result_tag) =>
                {
                    return self.end_by_forfeit(length);
                }
                Token::Glyph(_) if self.is_forfeit(length, result_tag) => {
                    return self.end_by_forfeit(length);
                }
                Token::Move(written) => match self.position().resolve(written) {
                    Some(mv) => self.play(Some(mv), length)?,
                    None if self.is_result_signal(written, length) => {
                        self.skip_result_signal(length)?;
                        continue;
                    }
                    None => return Err(self.refuse_move(written, length)),
                },
                Token::Number(1) if self.is_next_game(length) => return self.end(None),
                Token::Number(number) => {
                    self.open_continuation(number, length)?;
                    self.check_number(number);
                }
                Token::Filler => {}
                Token::Comment => {
                    self.follows_number = false;
                    self.read_comment()?;
                    continue;
                }
                Token::Tag if !self.lexer.tag_starts_game() => {
                    let word = self.excerpt(length);
                    return Err(self.refuse(length, PgnProblem::StrayBracket { word }));
                }
                Token::Tag | Token::End => return self.end(None),
                Token::Position if self.lexer.starts_line() => return self.end(None),
                Token::Result(result) => {
                    let is_irregular = result.is_none() && length > 1;
                    let irregular =
                        is_irregular.then(|| self.lexer.word(length).replace(is_blank, ""));
                    self.lexer.take(length);
                    if self.interrupted.is_empty() || !self.variation_goes_on() {
                        self.irregular_score = irregular;
                        return self.end(result);
                    }
                    let text = result.map(|result| result.to_string()).or(irregular);
                    text.map_or(Ok(()), |text| self.add_comment(&text))?;
                    continue;
                }
                _ => self.read_rare(token, length)?,
            }
            self.follows_number =
                matches!(token, Token::Number(_)) || self.follows_number && token == Token::Filler;
            self.lexer.take(length);
        }
    }

    fn read_rare(&mut self, token: Token, length: usize) -> Fallible {
        match token {
            Token::NullMove => self.pass(length),
            Token::Glyph(glyph) => self.add_glyph(glyph, length),
            Token::DrawOffer => self.add_comment("(=)"),
            Token::Open => self.open_variation(),
            Token::Close if !self.interrupted.is_empty() => {
                self.close_variation();
                Ok(())
            }
            Token::Close | Token::Stray => {
                self.report.skip_punctuation(self.lexer.input.line, self.lexer.input.seen(length));
                Ok(())
            }
            _ => {
                let word = self.excerpt(length);
                let (text, letters) = (self.lexer.word(length), self.lexer.letters);
                let problem = match foreign::letter_in(&text) {
                    _ if !letters.reads_english() && foreign::is_move_somewhere(&text) => {
                        PgnProblem::OtherLetters { word, notation: letters.language() }
                    }
                    Some(letter) => PgnProblem::ForeignWord { word, letter },
                    None => PgnProblem::UnknownWord { word },
                };
                Err(self.refuse(length, problem))
            }
        }
    }

    fn pass(&mut self, length: usize) -> Fallible {
        if self.position().in_check() {
            return Err(
                self.refuse(length, self.move_problem(length, EditProblem::PassInCheck.into()))
            );
        }
        self.play(None, length)
    }

    pub fn play(&mut self, mv: Option<Move>, length: usize) -> Fallible {
        self.size.add_move().map_err(|limit| self.refuse_over_limit(length, limit))?;
        self.line.play(mv, self.builder.push_move(self.line.node, mv));
        if self.has_waiting_notes {
            self.has_waiting_notes = false;
            self.builder.attach_notes(self.line.node, Place::Before);
        }
        Ok(())
    }

    /// Numbers may start anywhere, but a jump in them is the only sign of moves that were lost.
    fn check_number(&mut self, number: u32) {
        let shift = number.wrapping_sub(self.position().fullmove_number());
        if let Some(earlier) = self.number_shift.replace(shift).filter(|&it| it != shift) {
            let due = self.position().fullmove_number().wrapping_add(earlier);
            let message = PgnWarning::WrongNumber { number, due };
            self.report.warn_of_likely_cause(self.lexer.input.line, message);
        }
    }

    /// Games without tags or results are told apart by their numbering alone.
    fn is_next_game(&mut self, length: usize) -> bool {
        let may_end = self.interrupted.is_empty() || self.lexer.follows_blank_line();
        may_end && self.lexer.restarts_numbering(length, self.line.plies)
    }

    #[inline]
    pub fn read_comment(&mut self) -> Fallible {
        let line = self.lexer.input.line;
        let opener = if self.lexer.input.seen(1) == b";" { ";" } else { "{" };
        let refuse = |reason: &dyn Display| self.report.error(line, opener, reason);
        let comment = self.lexer.take_comment().map_err(|error| match error {
            CommentError::Unclosed => refuse(&PgnProblem::UnclosedComment),
            CommentError::TooLong => refuse(&Limit::Comment.text()),
        })?;
        if comment.text.is_empty() {
            return Ok(());
        }
        self.size.add_note(comment.text.len()).map_err(|limit| refuse(&limit.text()))?;
        self.builder.push_comment(comment.text);
        if comment.is_doubtful {
            self.report.warn_of_likely_cause(line, PgnWarning::DoubtfulComment);
        }
        self.place_note();
        Ok(())
    }

    pub fn add_comment(&mut self, text: &str) -> Fallible {
        let refuse = |limit: Limit| self.report.error(self.lexer.input.line, text, limit.text());
        self.size.add_note(text.len()).map_err(refuse)?;
        self.builder.push_comment(text);
        self.place_note();
        Ok(())
    }

    fn add_glyph(&mut self, glyph: Glyph, length: usize) -> Fallible {
        if self.line.plies == 0 && self.interrupted.is_empty() {
            let message = PgnWarning::GlyphSkipped { word: self.excerpt(length) };
            self.report.warn(self.lexer.input.line, message);
            return Ok(());
        }
        self.size.add_note(0).map_err(|limit| self.refuse_over_limit(length, limit))?;
        self.builder.push_glyph(glyph);
        self.place_note();
        Ok(())
    }

    /// A note belongs to the last move, but at the start of a variation to the next.
    #[inline]
    fn place_note(&mut self) {
        self.has_waiting_notes = self.line.plies == 0 && !self.interrupted.is_empty();
        match (self.has_waiting_notes, self.line.follows_variation()) {
            (true, _) => {}
            (false, true) => self.builder.attach_late_notes(self.line.node),
            (false, false) => self.builder.attach_notes(self.line.node, Place::After),
        }
    }

    fn open_variation(&mut self) -> Fallible {
        if self.plies() == 0 {
            return Err(self.refuse(1, PgnProblem::VariationWithoutMove));
        }
        if self.interrupted.len() == DEEPEST_NESTING {
            return Err(self.refuse_over_limit(1, Limit::Nesting));
        }
        let variation = self.line.variation();
        self.interrupted
            .push((std::mem::replace(&mut self.line, variation), self.lexer.input.line));
        Ok(())
    }

    fn close_variation(&mut self) {
        if let Some((line, _)) = self.interrupted.pop() {
            self.line = line;
        }
        // A variation without moves leaves its notes to the move that it would have replaced.
        if self.has_waiting_notes {
            self.place_note();
        }
    }

    /// Whether a result inside a variation is that of a quoted game, and not this one's end.
    fn variation_goes_on(&mut self) -> bool {
        match self.lexer.peek().0 {
            Token::Close | Token::Comment | Token::Glyph(_) => true,
            Token::Tag | Token::End | Token::Number(1) => false,
            _ => !self.lexer.starts_line(),
        }
    }

    fn end_by_forfeit(&mut self, length: usize) -> Fallible<Option<GameResult>> {
        self.irregular_score = Some(self.lexer.word(length));
        self.lexer.take(length);
        self.end(None)
    }

    fn end(&mut self, result: Option<GameResult>) -> Fallible<Option<GameResult>> {
        self.has_ended = true;
        let Some(&(_, line)) = self.interrupted.last() else { return Ok(result) };
        Err(self.report.error(line, "(", PgnProblem::UnclosedVariation))
    }

    #[cold]
    fn refuse_move(&self, written: WrittenMove, length: usize) -> Box<PgnError> {
        let problem =
            self.move_problem(length, diagnosis::explain(self.position(), written).into());
        let cause = self.report.likely_cause.iter().map(ToString::to_string);
        self.refuse(length, sentences([problem.to_string()].into_iter().chain(cause)))
    }

    fn move_problem(&self, length: usize, refusal: Refusal) -> PgnProblem {
        let (word, depth) = (self.excerpt(length), self.nesting());
        let (color, number) = (self.position().turn(), self.position().fullmove_number());
        let Refusal { code, message: refusal, .. } = refusal;
        match code {
            RefusalCode::Ambiguous => {
                PgnProblem::AmbiguousMove { word, color, number, depth, refusal }
            }
            RefusalCode::Unreadable => {
                PgnProblem::ForeignMove { word, color, number, depth, refusal }
            }
            _ => PgnProblem::IllegalMove { word, color, number, depth, refusal },
        }
    }

    #[cold]
    fn refuse_over_limit(&self, length: usize, limit: Limit) -> Box<PgnError> {
        self.refuse(
            length,
            PgnProblem::OneTooMany { word: self.excerpt(length), limit: limit.text() },
        )
    }

    /// An error at the next token.
    #[cold]
    pub fn refuse(&self, length: usize, reason: impl Display) -> Box<PgnError> {
        self.report.error(self.lexer.input.line, &self.lexer.word(length), reason)
    }

    /// The next token, for a message.
    #[cold]
    pub fn excerpt(&self, length: usize) -> Excerpt {
        self.lexer.word(length).as_str().into()
    }
}

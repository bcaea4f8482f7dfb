//! A game's tag section, and the start and result that it gives.

use std::io::Read;

use super::lexer::Lexer;
use super::report::{Fallible, Report};
use super::tag_pair::{self, LONGEST_TAG, TagPair};
use super::token::Token;
use crate::messages::{PgnProblem, PgnWarning};
use crate::pgn::limits::Limit;
use crate::pgn::score::Score;
use crate::pgn::tags::{on_one_line, result_text};
use crate::pgn::{Diagram, PgnError, Tags};
use crate::{GameResult, Outcome, Position, Start};

/// Values of the Variant tag, in lower case and without their spaces and signs.
const STANDARD: &[&str] = &[
    "",
    "standard",
    "standardchess",
    "normal",
    "chess",
    "classical",
    "classic",
    "orthodox",
    "regular",
    "fromposition",
    "setup",
    "odds",
    "oddschess",
    "thematic",
];
const CHESS960: &[&str] = &[
    "chess960",
    "960",
    "fischerandom",
    "fischerrandom",
    "fischerandomchess",
    "fischerrandomchess",
    "fischer",
    "frc",
    "dfrc",
    "freestyle",
    "freestylechess",
    "wildfr",
    "chess9lx",
];

#[derive(Debug)]
pub struct Header {
    pub tags: Tags,
    fen_line: Option<u64>,
    variant_line: Option<u64>,
    set_up_line: Option<u64>,
    result_line: u64,
    /// What the FEN shows if it is no legal position, and the error that any move makes of it.
    pub diagram: Option<(Box<Diagram>, Box<PgnError>)>,
    /// The first error. The section is read to its end all the same, to find where the game does.
    first_error: Fallible,
    /// Whether something other than tags has come since the first.
    pub is_interrupted: bool,
}

impl Header {
    pub fn new() -> Self {
        let (fen_line, variant_line, set_up_line) = (None, None, None);
        Self {
            tags: Tags::preallocated(),
            fen_line,
            variant_line,
            set_up_line,
            result_line: 0,
            diagram: None,
            first_error: Ok(()),
            is_interrupted: false,
        }
    }

    /// Reads the tags that come next. False if it stopped at the first tag of another game.
    pub fn read_tags(
        &mut self,
        lexer: &mut Lexer<impl Read + ?Sized>,
        report: &mut Report,
    ) -> bool {
        let mut is_spaced = None;
        loop {
            lexer.is_double_spaced = is_spaced == Some(true);
            lexer.skip_gap();
            let (line, is_apart) =
                (lexer.input.line, self.is_interrupted || lexer.follows_blank_line());
            let text = lexer.input.ahead(LONGEST_TAG);
            let Some(pair) = tag_pair::read(text) else {
                let (Token::Stray, length) = lexer.peek() else { return true };
                report.skip_punctuation(line, lexer.input.seen(length));
                lexer.take(length);
                continue;
            };
            let earlier = self.tags.index_of(&pair.name);
            // A game with neither moves nor a result ends where its tags start again.
            if earlier.is_some() && is_apart
                || earlier == Some(0) && self.repeats(&text[pair.length..])
            {
                return false;
            }
            is_spaced = (!self.tags.is_empty()).then(|| is_apart && is_spaced != Some(false));
            self.add(&pair, earlier.is_some(), line, report);
            match (pair.length, pair.flaw) {
                (LONGEST_TAG, _) => {
                    self.refuse(report, line, &pair.name, Limit::Tag);
                    lexer.take_lines(LONGEST_TAG);
                    lexer.skip_line();
                }
                (length, Some(flaw)) => {
                    report.warn(line, flaw.warning(&pair.name));
                    lexer.take_lines(length);
                }
                (length, None) => lexer.take(length),
            }
        }
    }

    /// Adds a tag that the text implies.
    pub fn add_implied(&mut self, name: &str, value: &str, line: u64, report: &mut Report) {
        let pair = TagPair { name: name.into(), value: on_one_line(value), length: 0, flaw: None };
        self.add(&pair, false, line, report);
    }

    /// Whether `text` starts with a tag that this game has already.
    fn repeats(&self, text: &[u8]) -> bool {
        tag_pair::read(text.trim_ascii_start())
            .is_some_and(|pair| self.tags.get(&pair.name).is_some())
    }

    #[inline]
    fn add(&mut self, pair: &TagPair<'_>, is_repeated: bool, line: u64, report: &mut Report) {
        let (name, value) = (&*pair.name, &*pair.value);
        if is_repeated && self.tags.get(name) != Some(value) {
            report.warn(line, PgnWarning::TagRepeated { name: name.into(), value: value.into() });
        }
        let added =
            if is_repeated { self.tags.set(name, value) } else { self.tags.push(name, value) };
        if let Err(limit) = added {
            // The name alone is kept if it fits, so that it marks the next game's tags.
            let _ = self.tags.set(name, "");
            self.refuse(report, line, name, limit);
        }
        let is = |standard: &str| name.eq_ignore_ascii_case(standard);
        match name.len() {
            3 if is("FEN") => self.fen_line = Some(line),
            5 if is("SetUp") && value == "1" => self.set_up_line = Some(line),
            6 if is("Result") => self.result_line = line,
            7 if is("Variant") => self.variant_line = Some(line),
            _ => {}
        }
    }

    fn refuse(&mut self, report: &Report, line: u64, name: &str, limit: Limit) {
        let problem = PgnProblem::TagRefused { name: name.into(), limit: limit.text() };
        self.fail(report.error(line, name, problem));
    }

    pub fn fail(&mut self, error: Box<PgnError>) {
        if self.first_error.is_ok() {
            self.first_error = Err(error);
        }
    }

    /// Where the game starts, unless that is the initial position of standard chess.
    pub fn start(&mut self, report: &mut Report) -> Fallible<Option<Start>> {
        std::mem::replace(&mut self.first_error, Ok(()))?;
        let is_chess960 = self.is_chess960(report)?;
        let given = self.fen_line.and_then(|line| Some((line, self.tags.get("FEN")?)));
        let Some((line, fen)) = given.filter(|(_, fen)| !matches!(fen.trim(), "" | "?" | "-"))
        else {
            if let Some(line) = self.set_up_line {
                report.warn(line, PgnWarning::SetUpWithoutFen);
            } else if let Some(line) = self.variant_line.filter(|_| is_chess960) {
                report.warn_of_likely_cause(line, PgnWarning::Chess960WithoutFen);
            }
            return Ok(is_chess960
                .then(|| Position::chess960(Position::STANDARD_ARRAY))
                .flatten()
                .map(Start::from));
        };
        let start =
            if is_chess960 { Start::from_fen(fen, true) } else { Start::from_unlabelled_fen(fen) };
        let start = start.or_else(|error| {
            let refusal = report.error(line, fen, &error);
            let Some(diagram) = Diagram::new(&error) else { return Err(refusal) };
            report.warn(line, PgnWarning::KeptAsDiagram { cause: error.cause });
            self.diagram = Some((diagram.into(), refusal));
            Ok(Diagram::placeholder(is_chess960))
        })?;
        start.warnings().iter().for_each(|warning| report.warn_of_likely_cause(line, warning));
        Ok(Some(start))
    }

    fn is_chess960(&self, report: &Report) -> Fallible<bool> {
        let Some(line) = self.variant_line else { return Ok(false) };
        let name = self.tags.get("Variant").unwrap_or_default();
        let key = name.replace(|letter: char| !letter.is_alphanumeric(), "").to_lowercase();
        if STANDARD.contains(&key.as_str()) || CHESS960.contains(&key.as_str()) {
            return Ok(CHESS960.contains(&key.as_str()));
        }
        Err(report.error(line, name, PgnProblem::UnknownVariant { name: name.into() }))
    }

    /// The game's result, given the one after its moves, and the Result tag made to agree. Of two
    /// that differ the tag counts, unless the board shows that the other is right.
    pub fn settle_result(
        &mut self,
        written: Option<GameResult>,
        irregular: Option<&str>,
        end: &Position,
        report: &mut Report,
    ) -> Option<GameResult> {
        if let Some(score) = irregular {
            match self.tags.get("Result").and_then(Score::read) {
                Some(Score::Irregular(_)) => {}
                Some(Score::Usual(Some(tagged))) => {
                    let (tagged, written) = (result_text(Some(tagged)), score.into());
                    report.warn(self.result_line, PgnWarning::IrregularEnding { tagged, written });
                }
                _ => self.tags.set("Result", score).expect("a score is within the limits"),
            }
        }
        let Some(tag) = self.tags.get("Result") else { return written };
        if tag == result_text(written) {
            return written;
        }
        let line = self.result_line;
        let result = match (Score::read(tag), written) {
            (Some(Score::Irregular(tagged)), _) => {
                if let Some(written) = written.filter(|&written| Some(written) != tagged) {
                    let written = result_text(Some(written));
                    report.warn(line, PgnWarning::IrregularTag { tagged: tag.into(), written });
                }
                return tagged;
            }
            (Some(Score::Usual(Some(tagged))), Some(written)) if tagged != written => {
                let on_board = Outcome::on_the_board(&[*end]).map(|outcome| outcome.result);
                let result = if on_board == Some(written) { written } else { tagged };
                let [tagged, written, taken] = [tagged, written, result].map(Some).map(result_text);
                report.warn(line, PgnWarning::ResultsDiffer { tagged, written, taken });
                Some(result)
            }
            (Some(Score::Usual(tagged)), _) => tagged.or(written),
            (None, _) => {
                if !matches!(tag, "" | "?") {
                    let (tagged, taken) = (tag.into(), result_text(written));
                    report.warn(line, PgnWarning::TagIsNoResult { tagged, taken });
                }
                written
            }
        };
        self.tags.set("Result", result_text(result)).expect("a result is within the limits");
        result
    }
}

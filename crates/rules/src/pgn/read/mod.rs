//! The streaming reader. From the bottom up: `input` holds a window of bytes, `lexer` and `tokenize`
//! cut it into words, `header` and `movetext` give them meaning, and `game` joins the two.
//! `fast_path` reads what programs write without the lexer.

mod boundary;
mod builder;
mod comments;
mod fast_path;
mod game;
mod header;
mod input;
mod lexer;
mod line;
mod lookahead;
mod move_cache;
mod movetext;
mod report;
mod scan;
mod spelling;
mod tag_pair;
mod token;
mod tokenize;

use std::io::Read;
use std::ops::Range;

use self::builder::{Builder, Discard};
use self::game::GameInfo;
use self::lexer::Lexer;
use self::move_cache::MoveCache;
use self::movetext::Movetext;
use self::report::Report;
use super::{Diagram, PgnError, Record, Tags, Warning};
use crate::{GameResult, Letters, Position, Start};

/// Reads games from UTF-8, one at a time and in bounded memory. It buffers for itself.
///
/// A line that starts with a FEN or an EPD is a game from that position.
///
/// A bad game is an `Err`, and the games after it are still read. Input that is empty, or holds only
/// comments, has no items.
///
/// ```
/// use kibitzer_rules::pgn::Reader;
///
/// let text = "1. e4 e5 1-0\n\n1. d4 Ke7 0-1\n\n1. c4 *";
/// let games: Vec<_> = Reader::new(text.as_bytes()).collect();
/// assert!(matches!(games[..], [Ok(_), Err(_), Ok(_)]));
/// ```
#[derive(Debug)]
pub struct Reader<R: ?Sized> {
    games: u64,
    initial: Start,
    lexer: Lexer<R>,
}

/// A game that was validated, variations and all, without keeping its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// The tags.
    pub tags: Tags,
    /// The half-moves of the main line.
    pub plies: usize,
    /// Where the main line ends. With a diagram it is two bare kings, which stand for nothing.
    pub final_position: Position,
    /// The picture that stands in place of a game, if the FEN is no legal position.
    pub diagram: Option<Box<Diagram>>,
    /// The result; `None` for `*`.
    pub result: Option<GameResult>,
    /// What was skipped or mended.
    pub warnings: Vec<Warning>,
    /// The game's bytes in the input. Read on their own, they give the same game.
    pub span: Range<u64>,
}

impl<R: Read> Reader<R> {
    /// A reader at the start of `source`.
    pub fn new(source: R) -> Self {
        Self { lexer: Lexer::new(source), games: 0, initial: Start::default() }
    }

    /// Reads the moves in these letters, and refuses those of any other language. A FEN has the
    /// English ones everywhere, and a game that is written again has them too.
    ///
    /// ```
    /// use kibitzer_rules::{Letters, pgn::Reader};
    ///
    /// let mut games = Reader::new("1. e4 e5 2. Re2 Cf6 *".as_bytes()).with_letters(Letters::Spanish);
    /// assert!(games.next().unwrap()?.to_string().contains("2. Ke2 Nf6"));
    /// # Ok::<(), kibitzer_rules::pgn::PgnError>(())
    /// ```
    #[must_use]
    pub fn with_letters(mut self, letters: Letters) -> Self {
        if letters != self.lexer.letters {
            (self.lexer.letters, self.lexer.move_cache) = (letters, MoveCache::default());
        }
        self
    }

    /// The remaining games in brief, which is quicker. It refuses exactly the same ones.
    ///
    /// ```
    /// use kibitzer_rules::pgn::Reader;
    ///
    /// let text = "[White \"Anna\"] 1. e4 e5 1-0 [White \"Ben\"] 1. d4 0-1";
    /// let second = Reader::new(text.as_bytes()).summaries().nth(1).unwrap()?;
    /// assert_eq!((second.tags.get("White"), second.plies), (Some("Ben"), 1));
    /// let (start, end) = (second.span.start as usize, second.span.end as usize);
    /// assert_eq!(&text[start..end], "[White \"Ben\"] 1. d4 0-1");
    /// # Ok::<(), kibitzer_rules::pgn::PgnError>(())
    /// ```
    pub fn summaries(mut self) -> impl Iterator<Item = Result<Summary, PgnError>> {
        std::iter::from_fn(move || Reader::next_summary(&mut self))
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, PgnError>;

    fn next(&mut self) -> Option<Self::Item> {
        Reader::next_record(self)
    }
}

/// For any source, so that the reader is compiled once, and optimised with this crate.
impl<'a> Reader<dyn Read + 'a> {
    fn next_summary(&mut self) -> Option<Result<Summary, PgnError>> {
        self.read::<Discard, _>(|GameInfo { tags, diagram, result, span, .. }, read, _| {
            let (plies, final_position) = (read.plies(), *read.position());
            let warnings = read.report.warnings;
            Summary { tags, plies, final_position, diagram, result, warnings, span }
        })
    }

    fn next_record(&mut self) -> Option<Result<Record, PgnError>> {
        self.read(|GameInfo { tags, start, diagram, result, .. }, read, initial| {
            let start = start.unwrap_or_else(|| initial.clone());
            let Movetext { builder: tree, size, report, .. } = read;
            Record { tags, start, diagram, tree, size, result, warnings: report.warnings }
        })
    }

    fn read<B: Builder, T>(
        &mut self,
        finish: impl FnOnce(GameInfo, Movetext<'_, dyn Read + 'a, B>, &Start) -> T,
    ) -> Option<Result<T, PgnError>> {
        self.games += 1;
        let report = Report::new(self.games);
        let mut movetext = Movetext::new(&mut self.lexer, report, *self.initial.position());
        let info = movetext.read_game(self.games == 1).transpose()?;
        Some(info.map(|info| finish(info, movetext, &self.initial)).map_err(|error| *error))
    }
}

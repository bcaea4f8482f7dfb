//! Exercises from other people's files: lichess's puzzle CSV, EPD and PGN.

use std::io::{Cursor, Read};

use csv::{ByteRecord, ReaderBuilder};
use kibitzer_locales::{LEARN, message};
use kibitzer_rules::pgn::Reader;
use kibitzer_rules::{Letters, Refusal, Start};

use super::Exercise;
use crate::words::invalid;

/// So much of a file tells its format.
const HEAD_BYTES: u64 = 1024;
const HEAD_LINES: usize = 4;
/// In lichess's own file, which has ten columns.
const LICHESS_THEMES_COLUMN: usize = 7;

/// Why one entry of a file is no exercise. It says where that is.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ImportError(String);

/// Whether a file that begins with `head` is a CSV of puzzles. 1,024 bytes are enough to tell.
pub fn is_puzzle_list(head: &[u8]) -> bool {
    delimiter(head).is_some()
}

/// A spreadsheet may have saved the file again with semicolons or tabs.
fn delimiter(head: &[u8]) -> Option<u8> {
    let text = String::from_utf8_lossy(head);
    let is_fen = |text: &str| text.matches('/').count() == 7;
    let parts = |line: &str, delimiter: u8| {
        let fields = Vec::from_iter(line.split(char::from(delimiter)).map(bare));
        let has = |name: &str| fields.iter().any(|it| it.eq_ignore_ascii_case(name));
        has("FEN") && has("Moves")
            || matches!(fields[..], [id, fen, _, ..] if is_fen(fen) && !id.contains(['/', '[', '{']))
    };
    let mut lines = text.split(['\n', '\r']).filter(|it| !it.trim().is_empty()).take(HEAD_LINES);
    lines.find_map(|line| b",;\t".iter().copied().find(|&delimiter| parts(line, delimiter)))
}

fn bare(field: &str) -> &str {
    field.trim_matches(|letter: char| letter.is_whitespace() || "\"\u{FEFF}".contains(letter))
}

/// Each entry of a file as an exercise, or why it is none. The format is told from the text.
/// Solutions are checked to be legal, and otherwise trusted.
///
/// ```
/// let epd = "6k1/5ppp/8/8/8/8/8/R5K1 w - - bm Ra8#; id \"Back rank\";";
/// let exercise = kibitzer_learn::import(epd.as_bytes()).next().unwrap()?;
/// assert_eq!((exercise.id.as_str(), exercise.solution[0].as_str()), ("Back rank", "a1a8"));
/// # Ok::<(), kibitzer_learn::ImportError>(())
/// ```
pub fn import<'a>(
    source: impl Read + 'a,
) -> Box<dyn Iterator<Item = Result<Exercise, ImportError>> + 'a> {
    import_with_letters(source, Letters::English)
}

/// The same for PGN whose pieces have another language's letters.
pub fn import_with_letters<'a>(
    mut source: impl Read + 'a,
    letters: Letters,
) -> Box<dyn Iterator<Item = Result<Exercise, ImportError>> + 'a> {
    let mut head = Vec::new();
    if let Err(error) = source.by_ref().take(HEAD_BYTES).read_to_end(&mut head) {
        return Box::new([Err(ImportError(error.to_string()))].into_iter());
    }
    let delimiter = delimiter(&head);
    // One type of reader, so that the parsers are compiled once.
    let text: Box<dyn Read + 'a> = Box::new(Cursor::new(head).chain(source));
    if let Some(delimiter) = delimiter {
        return Box::new(rows(text, delimiter));
    }
    Box::new(Reader::new(text).with_letters(letters).zip(1_u64..).map(move |(record, number)| {
        let record = record.map_err(|error| ImportError(Refusal::from(error).message))?;
        Exercise::from_record(&record, letters).map_err(|refusal| {
            ImportError(message!(LEARN, "learn-import-entry", number, reason = refusal.message))
        })
    }))
}

fn rows(text: impl Read, delimiter: u8) -> impl Iterator<Item = Result<Exercise, ImportError>> {
    let mut builder = ReaderBuilder::new();
    let reader = builder.has_headers(false).flexible(true).delimiter(delimiter);
    let mut header = None;
    reader.from_reader(text).into_byte_records().filter_map(move |record| {
        let record = match record {
            Ok(record) => record,
            Err(error) => return Some(Err(ImportError(error.to_string()))),
        };
        let row = fields(&record);
        if row.iter().any(|it| it.eq_ignore_ascii_case("FEN")) {
            header = Some(row);
            return None;
        }
        let line = record.position().map_or(0, csv::Position::line);
        let located = |refusal: Refusal| {
            ImportError(message!(LEARN, "learn-import-line", line, reason = refusal.message))
        };
        let is_blank = row.iter().all(String::is_empty);
        (!is_blank).then(|| puzzle(&row, header.as_deref()).map_err(located))
    })
}

fn fields(record: &ByteRecord) -> Vec<String> {
    let text = |field| bare(&String::from_utf8_lossy(field)).into();
    record.iter().map(text).collect()
}

/// The FEN is the position before the opponent's move, which is the first of the moves.
fn puzzle(row: &[String], header: Option<&[String]>) -> Result<Exercise, Refusal> {
    let field = |name: &str, usual: usize| {
        let is_named = |it: &String| it.replace([' ', '_'], "").eq_ignore_ascii_case(name);
        let named = |header: &[String]| header.iter().position(is_named);
        header.map_or(Some(usual), named).and_then(|at| row.get(at)).map_or("", String::as_str)
    };
    let before = *Start::from_unlabelled_fen(field("FEN", 1))?.position();
    let (mut end, mut moves) = (before, Vec::new());
    for text in field("Moves", 2).split_whitespace() {
        moves.push(end.parse_move(text)?);
        end.play(moves[moves.len() - 1]);
    }
    let [lead_in, first, ..] = moves[..] else {
        return Err(invalid(message!(LEARN, "learn-import-short")));
    };
    let mut exercise = Exercise::given(&[before, before.after(lead_in)], &moves[1..], &[first])?;
    exercise.set_rating(field("Rating", 3))?;
    let themes = field("Themes", LICHESS_THEMES_COLUMN.min(row.len() - 1).max(4));
    let is_word = |it: &&str| it.starts_with(char::is_alphabetic);
    exercise.themes = themes.split_whitespace().filter(is_word).map(String::from).collect();
    if !field("PuzzleId", 0).is_empty() {
        exercise.id = field("PuzzleId", 0).into();
    }
    Ok(exercise)
}

//! The games and the puzzles that files hold.

use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use anyhow::Context;
use indicatif::ProgressBar;
use kibitzer_learn::{Exercise, import, is_puzzle_list};
use kibitzer_locales::{REPORTS, message};
use kibitzer_rules::pgn::{Reader, Record};

use crate::text_file::EncodingArgs;
use crate::{language, output};

/// So much of a file tells whether it is a list of puzzles.
const HEAD_BYTES: u64 = 1024;

pub enum Entry {
    /// Of PGN or EPD, with its place for a message.
    Record(Box<Record>, String),
    /// Of a CSV.
    Puzzle(Box<Exercise>),
    /// A line that says where and why.
    Refused(String),
}

pub fn entries(
    files: &[PathBuf],
    encoding: &EncodingArgs,
) -> anyhow::Result<impl Iterator<Item = Entry>> {
    let unreadable =
        |path: &Path| message!(REPORTS, "reviewing-unreadable", file = kibitzer_files::name(path));
    // A pipe must not be opened twice, so this only looks.
    for path in files.iter().filter(|path| !kibitzer_files::is_stdin(path) && !path.exists()) {
        encoding.open(path, &ProgressBar::hidden()).with_context(|| unreadable(path))?;
    }
    Ok(files.iter().flat_map(|path| {
        let name = kibitzer_files::name(path);
        let opened = encoding.open(path, &ProgressBar::hidden()).and_then(|mut text| {
            let mut head = Vec::new();
            text.by_ref().take(HEAD_BYTES).read_to_end(&mut head)?;
            Ok((is_puzzle_list(&head), Cursor::new(head).chain(text)))
        });
        let entries: Box<dyn Iterator<Item = Entry>> = match opened {
            Ok((true, text)) => Box::new(puzzles(name, text)),
            Ok((false, text)) => Box::new(records(name, text)),
            Err(error) => {
                let line =
                    message!(REPORTS, "file-unreadable", file = name, cause = error.to_string());
                Box::new([Entry::Refused(line)].into_iter())
            }
        };
        entries
    }))
}

fn puzzles(name: String, text: impl Read + 'static) -> impl Iterator<Item = Entry> {
    import(text).map(move |puzzle| match puzzle {
        Ok(puzzle) => Entry::Puzzle(puzzle.into()),
        Err(error) => Entry::Refused(format!("{name}: {error}")),
    })
}

fn records(name: String, text: impl Read) -> impl Iterator<Item = Entry> {
    let reader = Reader::new(text).with_letters(language::notation());
    reader.zip(1_u64..).map(move |(record, number)| match record {
        Ok(record) => {
            record.warnings().iter().for_each(|it| output::warn(format_args!("{name}:{it}")));
            Entry::Record(record.into(), message!(REPORTS, "learning-entry", file = &name, number))
        }
        Err(error) => Entry::Refused(format!("{name}:{error}")),
    })
}

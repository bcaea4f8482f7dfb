//! Reading games.

use std::io::{self, Cursor, Read};
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;
use kibitzer_rules::pgn::{Reader, Record};
use kibitzer_rules::{Refusal, RefusalCode};
use pyo3::prelude::*;

use crate::boundary::{Result, invalid, warn};

/// The games of a file or a text, each as PGN. It goes on after one that is refused.
#[pyclass(frozen)]
#[allow(missing_debug_implementations)]
pub struct Games(Mutex<Reader<Box<dyn Read + Send>>>);

#[pymethods]
impl Games {
    #[new]
    fn new(py: Python, path: PathBuf, encoding: &str) -> Result<Self> {
        let find = |label: &str| Encoding::for_label_no_replacement(label.as_bytes());
        let found = find(encoding).or_else(|| find(&encoding.replace(['-', '_'], "")));
        let rule = "encoding: expected a name such as utf-8, latin1 or windows-1251.";
        let encoding = found.ok_or_else(|| invalid(rule))?;
        let bytes = py.detach(|| kibitzer_files::open(&path)).map_err(|error| {
            let cause = kibitzer_files::cause_of(&error);
            PyErr::from(io::Error::new(error.kind(), format!("{}: {cause}", path.display())))
        })?;
        let text = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding))
            .bom_override(true)
            .build(bytes);
        Ok(Self(Mutex::new(Reader::new(Box::new(text)))))
    }

    #[staticmethod]
    fn of_text(text: String) -> Self {
        Self(Mutex::new(Reader::new(Box::new(Cursor::new(text)))))
    }

    fn read(&self, py: Python) -> Result<Option<String>> {
        let next = py.detach(|| self.0.lock().unwrap_or_else(PoisonError::into_inner).next());
        let Some(record) = next.transpose().map_err(Refusal::from)? else { return Ok(None) };
        record.warnings().iter().try_for_each(|warning| warn(py, format!("line {warning}")))?;
        Ok(Some(record.to_string()))
    }
}

pub fn only_game(py: Python, pgn: &str) -> Result<Record> {
    let mut games = Reader::new(pgn.as_bytes());
    let refused = |message| Refusal::new(RefusalCode::InvalidPgn, message);
    let record = games.next().ok_or_else(|| refused("The text has no game."))?;
    let record = record.map_err(Refusal::from)?;
    if games.next().is_some() {
        let advice = "The text has several games. read_games(io.StringIO(text)) gives each.";
        return Err(refused(advice).into());
    }
    record.warnings().iter().try_for_each(|warning| warn(py, format!("line {warning}")))?;
    Ok(record)
}

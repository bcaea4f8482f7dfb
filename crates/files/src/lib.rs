//! The files that Kibitzer's commands read and write.
//!
//! [`open`] reads a file, compressed or not. Every result is written through a [`Destination`],
//! which destroys nothing.
#![deny(missing_docs)]

mod input;
mod output;

use std::io;
use std::path::Path;

use kibitzer_locales::{REPORTS, message};

pub use input::{decompress, open, open_counting};
pub use output::{Destination, Kind, ensure_stdout_is_not_read};

/// Whether an input's path is `-`, which stands for standard input.
pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// What messages call an input.
pub fn name(path: &Path) -> String {
    if is_stdin(path) { "<stdin>".into() } else { path.display().to_string() }
}

/// Why a file cannot be used. The system's own words are in English, so the commonest have ours.
pub fn cause_of(error: &io::Error) -> String {
    let is_own = error.get_ref().is_some();
    let kind = match error.kind() {
        io::ErrorKind::NotFound if !is_own => "missing",
        io::ErrorKind::PermissionDenied if !is_own => "forbidden",
        io::ErrorKind::IsADirectory if !is_own => "folder",
        _ => "other",
    };
    message!(REPORTS, "file-cause", kind, cause = error.to_string())
}

fn damaged(format: &str, cause: impl ToString) -> io::Error {
    invalid_data(message!(REPORTS, "archive-damaged", format, cause = cause.to_string()))
}

fn invalid_data(cause: impl ToString) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, cause.to_string())
}

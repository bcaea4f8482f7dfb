//! The files that Kibitzer's commands read and write.
//!
//! [`open`] reads a file, compressed or not. Every result is written through a [`Destination`],
//! which destroys nothing.
#![deny(missing_docs)]

mod input;
mod output;

use std::io;
use std::path::Path;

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

fn invalid_data(cause: impl ToString) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, cause.to_string())
}

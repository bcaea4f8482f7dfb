//! All that reading a tournament file asks of the machine, so that a fuzzer can stand in for it.

use std::path::{Path, PathBuf};
use std::{env, io};

use super::source::Source;
use super::version::Snapshot;
use crate::limits;

pub struct Environment {
    pub read_book: fn(&Path) -> anyhow::Result<Source>,
    pub open_puzzles: fn(&Path) -> io::Result<Box<dyn io::Read>>,
    /// By its name, and the folder where a relative one starts.
    pub find_program: fn(&str, &Path) -> Option<PathBuf>,
    pub variable: fn(&str) -> Option<String>,
    pub snapshot: fn(&Path) -> io::Result<Option<Snapshot>>,
}

impl Environment {
    pub const REAL: Self = Self {
        read_book: |path| Source::read(path, limits::BOOK_MEGABYTES),
        open_puzzles: |path| Ok(Box::new(kibitzer_files::open(path)?)),
        find_program: |name, folder| which::which_in(name, env::var_os("PATH"), folder).ok(),
        variable: |name| env::var(name).ok(),
        snapshot: Snapshot::take,
    };
}

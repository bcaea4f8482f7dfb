//! A text file that the user wrote, whose mistakes are named with their lines.

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};

pub struct Source {
    pub path: PathBuf,
    pub text: String,
}

impl Source {
    pub fn read(path: &Path, most_megabytes: u64) -> anyhow::Result<Self> {
        let (mut bytes, most, name) = (Vec::new(), most_megabytes << 20, path.display());
        let read = File::open(path).and_then(|file| file.take(most + 1).read_to_end(&mut bytes));
        read.with_context(|| format!("cannot read {name}"))?;
        ensure!(bytes.len() as u64 <= most, "{name} is larger than {most_megabytes} MB");
        let (text, _, is_lossy) = encoding_rs::UTF_8.decode(&bytes);
        let source =
            Self { path: path.into(), text: text.replace("\r\n", "\n").replace('\r', "\n") };
        match source.text.find('\u{FFFD}').filter(|_| is_lossy) {
            Some(at) => {
                Err(source.mistake(at..at, "this is not UTF-8 text; save the file as that"))
            }
            None => Ok(source),
        }
    }

    /// Relative paths in the file start here.
    pub fn folder(&self) -> PathBuf {
        Path::new(".").join(self.path.parent().unwrap_or(&self.path))
    }

    /// `FILE:LINE`
    pub fn place(&self, span: Range<usize>) -> String {
        let line = self.text.bytes().take(span.start).filter(|&byte| byte == b'\n').count() + 1;
        format!("{}:{line}", self.path.display())
    }

    pub fn mistake(&self, span: Range<usize>, cause: impl Display) -> anyhow::Error {
        anyhow!("{}: {cause}", self.place(span))
    }
}

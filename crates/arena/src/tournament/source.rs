//! A text file that the user wrote, whose mistakes are named with their lines.

use std::fmt::Display;
use std::io::Read;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};

pub struct Source {
    pub path: PathBuf,
    pub text: String,
    /// Where the first bytes were that are not UTF-8.
    pub undecoded: Option<Range<usize>>,
}

impl Source {
    pub fn read(path: &Path, most_megabytes: u64) -> anyhow::Result<Self> {
        let (mut bytes, most, name) = (Vec::new(), most_megabytes << 20, path.display());
        let read =
            kibitzer_files::open(path).and_then(|file| file.take(most + 1).read_to_end(&mut bytes));
        read.with_context(|| format!("cannot read {name}"))?;
        ensure!(bytes.len() as u64 <= most, "{name} is larger than {most_megabytes} MB");
        Ok(Self::new(path, &bytes))
    }

    pub fn new(path: &Path, bytes: &[u8]) -> Self {
        let (text, _, is_lossy) = encoding_rs::UTF_8.decode(bytes);
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let undecoded = is_lossy.then(|| text.find('\u{FFFD}')).flatten().map(|at| at..at);
        Self { path: path.into(), text, undecoded }
    }

    /// Relative paths in the file start here.
    pub fn folder(&self) -> PathBuf {
        Path::new(".").join(self.path.parent().unwrap_or(&self.path))
    }

    /// The line that has the byte at this offset.
    pub fn line(&self, offset: usize) -> &str {
        self.text.lines().nth(self.lines_before(offset)).unwrap_or_default()
    }

    fn lines_before(&self, offset: usize) -> usize {
        self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }

    /// `FILE:LINE`
    pub fn place(&self, span: Range<usize>) -> String {
        format!("{}:{}", self.path.display(), self.lines_before(span.start) + 1)
    }

    pub fn error_at(&self, span: Range<usize>, cause: impl Display) -> anyhow::Error {
        anyhow!("{}: {cause}", self.place(span))
    }
}

//! The text files that commands read, as UTF-8, and write.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, ensure};
use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;
use indicatif::ProgressBar;

use crate::output;

/// The flag of every command that reads text files.
#[derive(Debug, clap::Args)]
pub struct EncodingArgs {
    /// The files' encoding, such as latin1 or windows-1251; a byte order mark overrides it [default: utf-8]
    #[arg(long, value_name = "E", value_parser = parse_encoding)]
    encoding: Option<&'static Encoding>,
}

fn parse_encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    let find = |label: &str| Encoding::for_label_no_replacement(label.as_bytes());
    find(label)
        .or_else(|| find(&label.replace(['-', '_'], "")))
        .ok_or("expected a name such as utf-8, utf-16le, latin1, windows-1251 or shift_jis")
}

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// What messages call the file.
pub fn name(path: &Path) -> String {
    if is_stdin(path) { "<stdin>".into() } else { path.display().to_string() }
}

/// Called before the work, so that a bad path for its result costs none.
pub fn check_writable(path: &Path, inputs: &[&Path]) -> anyhow::Result<()> {
    let target = path.canonicalize().ok();
    let is_input = target.is_some() && inputs.iter().any(|it| it.canonicalize().ok() == target);
    ensure!(!is_input, "the result would overwrite {}, which is read", path.display());
    let file = File::options().write(true).create(true).truncate(false).open(path);
    file.map(drop).with_context(|| format!("{} cannot be written", path.display()))
}

impl EncodingArgs {
    /// The file's text. The bytes that are read advance `progress`.
    pub fn open(&self, path: &Path, progress: &ProgressBar) -> io::Result<impl Read + use<>> {
        let bytes: Box<dyn Read> = if is_stdin(path) {
            Box::new(io::stdin().lock())
        } else if path.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        } else {
            Box::new(File::open(path)?)
        };
        let encoding = self.encoding.unwrap_or(UTF_8);
        let text = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding))
            .bom_override(true)
            .build_with_buffer(progress.wrap_read(bytes), vec![0; 64 << 10])?;
        let warning = format!(
            "{}: Some bytes are not {} text, and were read as \u{FFFD}. Name the file's encoding \
             with --encoding, such as latin1 or windows-1251.",
            name(path),
            encoding.name()
        );
        Ok(Watched { text, warning: Some(warning), progress: progress.clone() })
    }
}

/// Decoded text, with a warning at the first character that stands for bytes that did not decode.
struct Watched<R> {
    text: R,
    warning: Option<String>,
    progress: ProgressBar,
}

impl<R: Read> Read for Watched<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.text.read(buffer)?;
        let is_lossy =
            |_: &mut _| memchr::memmem::find(&buffer[..length], "\u{FFFD}".as_bytes()).is_some();
        if let Some(warning) = self.warning.take_if(is_lossy) {
            self.progress.suspend(|| output::warn(warning));
        }
        Ok(length)
    }
}

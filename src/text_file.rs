//! The text files that commands read, as UTF-8.

use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;
use indicatif::ProgressBar;
use kibitzer_locales::{REPORTS, message};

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

impl EncodingArgs {
    /// The file's text. The bytes that are read advance `progress`.
    pub fn open(&self, path: &Path, progress: &ProgressBar) -> io::Result<impl Read + use<>> {
        let bar = progress.clone();
        let bytes = kibitzer_files::open_counting(path, move |bytes| bar.inc(bytes))
            .map_err(|error| io::Error::new(error.kind(), kibitzer_files::cause_of(&error)))?;
        let encoding = self.encoding.unwrap_or(UTF_8);
        let text = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding))
            .bom_override(true)
            .build_with_buffer(bytes, vec![0; 64 << 10])?;
        let (file, encoding) = (kibitzer_files::name(path), encoding.name());
        let warning = message!(REPORTS, "file-undecoded", file, encoding);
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

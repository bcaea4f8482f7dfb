//! Reading a file that may be compressed. Its first bytes tell how, whatever its name is.

mod zip;
mod zstd;

use std::fs::File;
use std::io::{self, BufReader, Cursor, Read};
use std::path::Path;
use std::sync::Arc;

use bzip2::bufread::MultiBzDecoder;
use flate2::bufread::MultiGzDecoder;
use kibitzer_locales::{REPORTS, message};

use crate::{damaged, invalid_data, is_stdin};

type Bytes = Box<dyn Read + Send>;
type OnRead = Arc<dyn Fn(u64) + Send + Sync>;

const BUFFER_BYTES: usize = 64 << 10;
const MAGIC_BYTES: u64 = 6;
/// What a tar archive says of itself, and where.
const TAR_MAGIC: (usize, &[u8]) = (257, b"ustar");

/// The contents of a file, or of standard input for `-`. Gzip, Zstandard, bzip2 and zip are
/// decompressed as they are read.
pub fn open(path: &Path) -> io::Result<impl Read + Send + use<>> {
    open_counting(path, |_| {})
}

/// [`open`], which tells `on_read` how many more bytes of the file itself it has read.
pub fn open_counting<F: Fn(u64) + Send + Sync + 'static>(
    path: &Path,
    on_read: F,
) -> io::Result<impl Read + Send + use<F>> {
    if is_stdin(path) {
        return decode(Box::new(io::stdin()), None, Arc::new(on_read));
    }
    if path.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    let file = File::open(path)?;
    let seekable = file.metadata()?.is_file().then(|| file.try_clone()).transpose()?;
    decode(Box::new(file), seekable, Arc::new(on_read))
}

/// [`open`] for bytes from anywhere.
pub fn decompress<R: Read + Send + 'static>(source: R) -> io::Result<impl Read + Send + use<R>> {
    decode(Box::new(source), None, Arc::new(|_| {}))
}

fn decode(source: Bytes, seekable: Option<File>, on_read: OnRead) -> io::Result<Bytes> {
    let (magic, mut source) = peek(source, MAGIC_BYTES)?;
    if let [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] = magic[..] {
        // The list of a zip archive's files is at its end, so a pipe's must be stored first.
        let spool = || {
            let mut file = tempfile::tempfile()?;
            io::copy(&mut source, &mut file).map(|_| file)
        };
        let members = zip::Members::new(seekable.map_or_else(spool, Ok)?, on_read)?;
        return Ok(Box::new(Damage(members, "zip")));
    }
    let source = Counted(source, on_read);
    let buffered = |source| BufReader::with_capacity(BUFFER_BYTES, source);
    let text: Bytes = match magic[..] {
        [0x1F, 0x8B, ..] => Box::new(Damage(MultiGzDecoder::new(buffered(source)), "gzip")),
        [b'B', b'Z', b'h', b'1'..=b'9', 0x31 | 0x17, ..] => {
            Box::new(Damage(MultiBzDecoder::new(buffered(source)), "bzip2"))
        }
        [0x28, 0xB5, 0x2F, 0xFD, ..] | [0x50..=0x5F, 0x2A, 0x4D, 0x18, ..] => {
            Box::new(Damage(zstd::Frames::new(buffered(source)), "Zstandard"))
        }
        [0xFD, b'7', b'z', b'X', b'Z', 0] => return Err(unsupported("xz")),
        [b'7', b'z', 0xBC, 0xAF, 0x27, 0x1C] => return Err(unsupported("sevenzip")),
        [b'R', b'a', b'r', b'!', 0x1A, 7] => return Err(unsupported("rar")),
        _ => return Ok(Box::new(source)),
    };
    let (at, word) = TAR_MAGIC;
    let (head, text) = peek(text, (at + word.len()) as u64)?;
    if head.get(at..) == Some(word) { Err(unsupported("tar")) } else { Ok(text) }
}

/// The first bytes, and a source that still starts with them.
fn peek(mut source: Bytes, count: u64) -> io::Result<(Vec<u8>, Bytes)> {
    let mut head = Vec::new();
    source.by_ref().take(count).read_to_end(&mut head)?;
    // A terminal that has ended its input once would wait for more.
    let rest = if (head.len() as u64) < count { Box::new(io::empty()) } else { source };
    Ok((head.clone(), Box::new(Cursor::new(head).chain(rest))))
}

fn unsupported(kind: &str) -> io::Error {
    invalid_data(message!(REPORTS, "archive-unsupported", kind))
}

struct Counted<R>(R, OnRead);

impl<R: Read> Read for Counted<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|&length| (self.1)(length as u64))
    }
}

/// A decoder, whose errors name its format.
struct Damage<R>(R, &'static str);

impl<R: Read> Read for Damage<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(|error| match error.kind() {
            _ if error.raw_os_error().is_some() => error,
            io::ErrorKind::Unsupported => invalid_data(error),
            _ => damaged(self.1, error),
        })
    }
}

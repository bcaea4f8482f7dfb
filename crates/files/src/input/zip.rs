//! The chess files of a zip archive, one after another.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::vec;

use flate2::CrcReader;
use flate2::bufread::DeflateDecoder;
use kibitzer_locales::{REPORTS, message};
use rawzip::{CompressionMethod, RECOMMENDED_BUFFER_SIZE, ZipArchive, ZipFileHeaderRecord};

use super::{BUFFER_BYTES, Bytes, Counted, OnRead};
use crate::invalid_data;

const CHESS_ENDINGS: [&str; 3] = [".pgn", ".epd", ".fen"];
const MOST_MEMBERS: usize = 200_000;
/// So that one file's last line does not run into the next one's first.
const SEPARATOR: &[u8] = b"\n\n";

/// Where a file lies in the archive.
struct Member {
    start: u64,
    end: u64,
    is_deflated: bool,
    crc: u32,
}

pub struct Members {
    file: File,
    on_read: OnRead,
    waiting: vec::IntoIter<Member>,
    /// The file that is being read, and the checksum that it must have.
    current: Option<(CrcReader<Bytes>, u32)>,
    separator: &'static [u8],
}

impl Members {
    pub fn new(file: File, on_read: OnRead) -> io::Result<Self> {
        let waiting = list(file.try_clone()?)?.into_iter();
        Ok(Self { file, on_read, waiting, current: None, separator: b"" })
    }

    fn open(&mut self, member: &Member) -> io::Result<Bytes> {
        self.file.seek(SeekFrom::Start(member.start))?;
        let stored = self.file.try_clone()?.take(member.end.saturating_sub(member.start));
        let stored = BufReader::with_capacity(BUFFER_BYTES, Counted(stored, self.on_read.clone()));
        Ok(if member.is_deflated {
            Box::new(DeflateDecoder::new(stored))
        } else {
            Box::new(stored)
        })
    }
}

impl Read for Members {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.separator.is_empty() && !buffer.is_empty() {
            let Some((text, crc)) = &mut self.current else {
                let Some(member) = self.waiting.next() else { return Ok(0) };
                self.current = Some((CrcReader::new(self.open(&member)?), member.crc));
                continue;
            };
            match text.read(buffer)? {
                0 if text.crc().sum() != *crc => {
                    return Err(invalid_data(message!(REPORTS, "archive-checksum")));
                }
                0 => self.current = None,
                length => return Ok(length),
            }
            if self.waiting.len() > 0 {
                self.separator = SEPARATOR;
            }
        }
        self.separator.read(buffer)
    }
}

/// The files that are named as chess files, or else the only one.
fn list(file: File) -> io::Result<Vec<Member>> {
    let damaged = |error| crate::damaged("zip", error);
    let mut buffer = vec![0; RECOMMENDED_BUFFER_SIZE];
    let archive = ZipArchive::from_file(file, &mut buffer).map_err(damaged)?;
    let locate = |entry: &ZipFileHeaderRecord<'_>| {
        let is_deflated = match entry.compression_method() {
            _ if entry.flags().is_encrypted() => return Err(unreadable("password")),
            CompressionMethod::STORE => false,
            CompressionMethod::DEFLATE => true,
            _ => return Err(unreadable("method")),
        };
        let found = archive.get_entry(entry.wayfinder()).map_err(damaged)?;
        let (start, end) = found.compressed_data_range();
        Ok(Member { start, end, is_deflated, crc: entry.crc32() })
    };

    let (mut members, mut other, mut others) = (Vec::new(), None, 0);
    let mut entries = archive.entries(&mut buffer);
    while let Some(entry) = entries.next_entry().map_err(damaged)? {
        let path = String::from_utf8_lossy(entry.file_path().as_bytes()).to_lowercase();
        // macOS adds a hidden twin of each file, with the same ending.
        let is_hidden = path.rsplit(['/', '\\']).next().is_some_and(|name| name.starts_with('.'));
        if entry.is_dir() || is_hidden {
            continue;
        }
        if !CHESS_ENDINGS.iter().any(|ending| path.ends_with(ending)) {
            other.get_or_insert_with(|| locate(&entry));
            others += 1;
        } else if members.len() == MOST_MEMBERS {
            return Err(unreadable("members"));
        } else {
            members.push(locate(&entry)?);
        }
    }
    if members.is_empty() {
        let missing = || invalid_data(message!(REPORTS, "archive-no-games"));
        members.push(other.filter(|_| others == 1).ok_or_else(missing)??);
    }
    Ok(members)
}

fn unreadable(reason: &str) -> io::Error {
    invalid_data(message!(REPORTS, "archive-unreadable", reason, limit = MOST_MEMBERS))
}

//! A window that slides over the input, and the count of its lines.

use std::io::{self, Read};

const USUAL_CAPACITY: usize = 128 << 10;

#[derive(Debug)]
pub struct Input<R: ?Sized> {
    buffer: Vec<u8>,
    /// The unread part of `buffer`.
    at: usize,
    end: usize,
    /// The bytes that have left `buffer`.
    discarded: u64,
    is_exhausted: bool,
    /// Why the source ended early.
    pub failure: Option<io::Error>,
    pub line: u64,
    source: R,
}

impl<R> Input<R> {
    pub fn new(source: R) -> Self {
        let (buffer, failure) = (Vec::new(), None);
        Self { source, buffer, at: 0, end: 0, discarded: 0, is_exhausted: false, failure, line: 1 }
    }
}

impl<R: Read + ?Sized> Input<R> {
    /// The next `count` bytes, or all that are left. Never more, so that nothing depends on the
    /// pieces in which the source delivers them.
    #[inline(always)]
    pub fn ahead(&mut self, count: usize) -> &[u8] {
        if self.end - self.at < count {
            self.fill(count);
        }
        &self.buffer[self.at..self.end.min(self.at + count)]
    }

    /// The next `count` bytes, which [`ahead`](Self::ahead) has shown.
    #[inline(always)]
    pub fn seen(&self, count: usize) -> &[u8] {
        &self.buffer[self.at..self.at + count]
    }

    /// As much of what comes next as happens to be at hand.
    #[inline(always)]
    pub fn buffered(&self) -> &[u8] {
        &self.buffer[self.at..self.end]
    }

    /// Passes bytes that hold no line break.
    #[inline(always)]
    pub fn advance(&mut self, count: usize) {
        self.at += count;
    }

    /// Passes bytes that may hold line breaks: LF, CRLF or CR.
    pub fn advance_lines(&mut self, count: usize) {
        let text = self.ahead(count + 1);
        let breaks = memchr::memchr2_iter(b'\n', b'\r', &text[..count]);
        self.line += breaks.filter(|&at| !text[at..].starts_with(b"\r\n")).count() as u64;
        self.at += count;
    }

    #[inline(always)]
    pub fn offset(&self) -> u64 {
        self.discarded + self.at as u64
    }

    #[cold]
    fn fill(&mut self, count: usize) {
        if self.is_exhausted {
            return;
        }
        // With room to spare, a byte is moved once at most on average.
        if self.at + 2 * count > self.buffer.len() {
            self.buffer.copy_within(self.at..self.end, 0);
            self.discarded += self.at as u64;
            (self.at, self.end) = (0, self.end - self.at);
            self.buffer.resize(self.buffer.len().max(3 * count).max(USUAL_CAPACITY), 0);
        }
        while self.end - self.at < count && !self.is_exhausted {
            match self.source.read(&mut self.buffer[self.end..]) {
                Ok(0) => self.is_exhausted = true,
                Ok(read) => self.end += read,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => (self.failure, self.is_exhausted) = (Some(error), true),
            }
        }
    }
}

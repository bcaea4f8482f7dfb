//! Telling what a file is by how it starts.

/// A kind of file that a command writes, and so may replace.
#[derive(Clone, Copy, Debug)]
pub struct Kind {
    pub(super) name: &'static str,
    pub(super) starts: fn(&[u8]) -> bool,
}

impl Kind {
    /// Games with tags.
    pub const PGN: Self = Self::new("PGN", is_pgn);
    /// A whole web page.
    pub const HTML: Self = Self::new("HTML", is_html);
    /// A tournament's standings, in CSV.
    pub const STANDINGS: Self = Self::new("a table of standings", is_standings);
    /// A tournament's requests to models, in lines of JSON.
    pub const REQUESTS: Self = Self::new("a list of requests", is_requests);
    /// A page of the manual, in roff.
    pub const MAN_PAGE: Self = Self::new("a man page", is_man_page);

    /// `name` completes "it is not …". `starts` judges a file's first 64 KiB.
    pub const fn new(name: &'static str, starts: fn(&[u8]) -> bool) -> Self {
        Self { name, starts }
    }
}

/// Without a byte order mark and leading white space. Empty for bytes that are no text.
fn text(head: &[u8]) -> &[u8] {
    let head = if head.contains(&0) { &[] } else { head };
    head.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(head).trim_ascii_start()
}

fn lines(head: &[u8]) -> impl Iterator<Item = &[u8]> {
    let lines = text(head).split(|&byte| matches!(byte, b'\n' | b'\r'));
    lines.map(<[u8]>::trim_ascii).filter(|line| !line.is_empty())
}

fn is_pgn(head: &[u8]) -> bool {
    let Some([b'[', tag @ ..]) = lines(head).find(|line| !matches!(line[0], b'%' | b';')) else {
        return false;
    };
    let name = tag.iter().take_while(|&&byte| byte.is_ascii_alphanumeric() || byte == b'_').count();
    name > 0 && tag[name..].starts_with(b" \"")
}

fn is_html(head: &[u8]) -> bool {
    let head = text(head).to_ascii_lowercase();
    head.starts_with(b"<!doctype html") || head.starts_with(b"<html")
}

/// A spreadsheet may have saved it again with semicolons or quotes.
fn is_standings(head: &[u8]) -> bool {
    let titles =
        text(head).split(|byte| b",;\t\"".contains(byte)).filter(|title| !title.is_empty());
    titles.take(3).eq([&b"name"[..], b"level", b"legal_moves_shown"])
}

fn is_requests(head: &[u8]) -> bool {
    text(head).starts_with(br#"{"game":"#)
}

fn is_man_page(head: &[u8]) -> bool {
    let mut requests = lines(head).take_while(|line| matches!(line[0], b'.' | b'\''));
    requests.any(|line| line.starts_with(b".TH "))
}

//! Fetching a player's games from lichess or chess.com, without doing any of the I/O.

mod chesscom;
mod lichess;

use kibitzer_locales::{LEARN, message};
use kibitzer_rules::{Refusal, quoted};
use serde::{Deserialize, Serialize};

use crate::words::invalid;

const LONGEST_NAME: usize = 50;
/// Lichess asks for a full minute's rest after a 429, and chess.com names no time.
const REST_SECONDS: u32 = 60;
const LONGEST_REST_SECONDS: u32 = 300;
const MOST_RESTS: u8 = 2;

/// A site that publishes its players' games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Site {
    Lichess,
    Chesscom,
}

impl Site {
    /// What people call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Lichess => "lichess",
            Self::Chesscom => "chess.com",
        }
    }

    /// The beginning of every address that is asked.
    pub fn origin(self) -> &'static str {
        match self {
            Self::Lichess => "https://lichess.org",
            Self::Chesscom => "https://api.chess.com",
        }
    }
}

/// How far an account's games have been fetched. Store it, and give it to the next fetch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Bookmark {
    /// Games from this time on are new, in milliseconds since 1970.
    pub since: i64,
    /// How many games the first fetch asked for. One that asks for more begins again.
    pub most: u32,
}

/// A GET request. Make one at a time, as both sites ask.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Request {
    /// It begins with the site's [origin](Site::origin).
    pub url: String,
    /// Its `Accept` header.
    pub accept: String,
    /// Whether the reply has a game on each line, and can be read as it comes.
    pub is_streamed: bool,
}

/// The site wants a rest before the same request is made again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Wait {
    /// How long.
    pub ms: u32,
    /// That in words.
    pub text: String,
}

/// One fetch of an account's games. It says what to ask, and reads the replies.
///
/// ```
/// use kibitzer_learn::{Fetch, Site};
///
/// let mut fetch = Fetch::new(Site::Lichess, "Anna", None, 100)?;
/// while let Some(request) = fetch.request() {
///     assert!(request.url.starts_with("https://lichess.org/api/games/user/anna?"));
///     assert_eq!(fetch.status(200, None)?, None);
///     let line = r#"{"createdAt":1700000000000,"status":"resign","variant":"standard","pgn":"1. e4 1-0"}"#;
///     assert_eq!(fetch.read(line)?, ["1. e4 1-0"]);
///     fetch.end_reply();
/// }
/// assert_eq!(fetch.bookmark().unwrap().since, 1_700_000_000_001);
/// # Ok::<(), kibitzer_rules::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Fetch {
    site: Site,
    name: String,
    earlier: Option<Bookmark>,
    most: u32,
    taken: u32,
    /// The time of the newest game so far, and of the oldest that is not over yet.
    newest: Option<i64>,
    unfinished: Option<i64>,
    /// Chess.com's years and months that are left, the next one last; `None` until it has listed them.
    months: Option<Vec<(i32, u32)>>,
    rests: u8,
    is_done: bool,
}

impl Fetch {
    /// How many games a first fetch takes, unless it is told otherwise.
    pub const USUAL_GAMES: u32 = 300;

    /// For the `most` newest games of the account `name`, or with a bookmark for all that are new.
    pub fn new(
        site: Site,
        name: &str,
        bookmark: Option<Bookmark>,
        most: u32,
    ) -> Result<Self, Refusal> {
        let name = name.trim().trim_start_matches('@');
        let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || "_-".contains(letter);
        if !(1..=LONGEST_NAME).contains(&name.len()) || !name.chars().all(is_allowed) {
            let text =
                message!(LEARN, "learn-site-bad-name", name = quoted(name), site = site.name());
            return Err(invalid(text));
        }
        Ok(Self {
            site,
            name: name.into(),
            earlier: bookmark.filter(|it| it.most >= most),
            most: most.max(1),
            taken: 0,
            newest: None,
            unfinished: None,
            months: None,
            rests: 0,
            is_done: false,
        })
    }

    /// The account's name, as games have it but for the case of its letters.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What to ask next, until all is fetched.
    pub fn request(&self) -> Option<Request> {
        let (path, accept) = match self.site {
            _ if self.is_done => return None,
            Site::Lichess => (self.lichess_path(), "application/x-ndjson"),
            Site::Chesscom => (self.chesscom_path(), "application/json"),
        };
        let url = format!("{}{path}", self.site.origin());
        Some(Request { url, accept: accept.into(), is_streamed: self.site == Site::Lichess })
    }

    /// Takes a reply's status and the seconds of its `Retry-After`. With `None`, go on to read it.
    pub fn status(&mut self, code: u16, retry_after: Option<u32>) -> Result<Option<Wait>, Refusal> {
        let (site, name) = (self.site.name(), &self.name);
        let seconds = retry_after.unwrap_or(REST_SECONDS);
        match code {
            200 => Ok(None),
            404 | 410 if self.months.is_none() => {
                Err(invalid(message!(LEARN, "learn-site-unknown-name", site, name)))
            }
            429 if self.rests < MOST_RESTS && seconds <= LONGEST_REST_SECONDS => {
                self.rests += 1;
                let text = message!(LEARN, "learn-site-rest", site, seconds);
                Ok(Some(Wait { ms: 1000 * seconds, text }))
            }
            429 => Err(invalid(message!(LEARN, "learn-site-busy", site))),
            _ => Err(invalid(message!(LEARN, "learn-site-failed", site, code))),
        }
    }

    /// The PGN of each new game in `text`, the newest first. That is the whole reply, or any run of
    /// whole lines of one that is streamed. Other variants than Chess960 are left out.
    pub fn read(&mut self, text: &str) -> Result<Vec<String>, Refusal> {
        let games = match self.site {
            Site::Lichess => self.read_lichess(text),
            Site::Chesscom => self.read_chesscom(text),
        };
        games
            .map_err(|_| invalid(message!(LEARN, "learn-site-unreadable", site = self.site.name())))
    }

    /// To be called when a reply has been read to its end.
    pub fn end_reply(&mut self) {
        self.rests = 0;
        self.is_done = self.months.as_ref().is_none_or(Vec::is_empty) || self.is_full();
    }

    /// For a request that got no reply, or only a part of one.
    pub fn outage(&self) -> Refusal {
        invalid(message!(LEARN, "learn-site-outage", site = self.site.name()))
    }

    /// Where the next fetch begins. It moves only once this one is complete, so that a fetch that
    /// breaks off leaves no gap.
    pub fn bookmark(&self) -> Option<Bookmark> {
        let Some(newest) = self.newest.filter(|_| self.is_done) else { return self.earlier };
        let since = newest.saturating_add(1).min(self.unfinished.unwrap_or(i64::MAX));
        Some(Bookmark { since, most: self.earlier.map_or(self.most, |it| it.most) })
    }

    fn is_full(&self) -> bool {
        self.earlier.is_none() && self.taken >= self.most
    }
}

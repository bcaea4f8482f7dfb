//! Every limit that a user can meet. `docs/command-line.md` lists them.

use std::num::NonZeroU32;
use std::time::Duration;

// Requests.
pub const BODY_BYTES: usize = 64 << 10;
pub const BODY_TIME: Duration = Duration::from_secs(10);
pub const CONNECTIONS: Patience =
    Patience { idle: Duration::from_secs(120), unread: Duration::from_secs(30) };
pub const ADDRESS_REQUESTS_A_SECOND: NonZeroU32 = NonZeroU32::new(1000).unwrap();
/// The burst is a whole long game, played as fast as the disk allows.
pub const SEAT_BURST: NonZeroU32 = NonZeroU32::new(2000).unwrap();
pub const SEAT_REQUESTS_A_SECOND: NonZeroU32 = NonZeroU32::new(200).unwrap();
pub const WAIT: Duration = Duration::from_secs(300);
pub const PAGE_GAMES: usize = 500;
pub const PAGE_PLAYERS: usize = 1000;
/// How long another process may hold the file before an action fails.
pub const DATABASE_WAIT: Duration = Duration::from_secs(10);

// Requests of a kind that are being answered or wait for their turn.
pub const LISTINGS: usize = 1000;
pub const LEADERBOARDS: usize = 32;

// Games.
pub const NAME_CHARS: usize = 100;
pub const OPENING_PLIES: usize = 600;
pub const CLOCK_MS: u64 = 30 * 24 * 3_600_000;
/// After this long, a game without a running clock gives up its place until a seat comes back.
pub const IDLE_GAME: Duration = Duration::from_secs(3600);
/// Of one seat in one game, since each takes room on disk.
pub const ILLEGAL_MOVES: u32 = 2000;
pub const DRAW_OFFERS: u32 = 2000;
/// An illegal move may be a page of chatter.
pub const ILLEGAL_MOVE_CHARS: usize = 80;
pub const ILLEGAL_MOVES_SHOWN: usize = 20;

// The coach.
/// It answers one for each core at a time, and this many more wait. A trainer sends whole batches.
pub const WAITING_QUESTIONS: usize = 1024;
pub const SEARCH_NODES: u64 = 5_000_000;
pub const SEARCH_LINES: u64 = 10;
pub const REVIEW_NODES: u64 = 200_000;
pub const REVIEW_PLIES: usize = 600;
/// A look at the leaderboard has this many of the latest games reviewed, in the background.
pub const REVIEWED_GAMES: u32 = 50;

// A tournament's file.
pub const FILE_MEGABYTES: u64 = 1;
pub const BOOK_MEGABYTES: u64 = 64;
pub const PLAYERS: usize = 200;
pub const GAMES: u64 = 100_000;
pub const MOVES: u64 = 10_000;
pub const GAMES_AT_ONCE: u64 = 256;
pub const TIMEOUT_SECONDS: f64 = 86_400.0;

// A tournament's players.
pub const LINE_BYTES: usize = 64 << 10;
/// Answers in one turn that are neither a move nor an illegal one, such as offers of a draw
/// and a model's replies that mark no move.
pub const STALLS: u32 = 10;
/// A player that fails on its first turn in this many games has a wrong setting.
pub const FALSE_STARTS: u32 = 3;
/// The instructions that one rendering of a prompt may take.
pub const TEMPLATE_STEPS: u64 = 100_000;
pub const PROMPT_KILOBYTES: usize = 1024;
pub const ANSWER_MEGABYTES: u64 = 8;
pub const CONNECT_TIME: Duration = Duration::from_secs(15);
/// Empty, filtered and cut-off replies cost tokens, so only this many are asked for in a row.
pub const UNFINISHED_REPLIES: u32 = 4;

/// When a connection is closed.
#[derive(Clone, Copy, Debug)]
pub struct Patience {
    /// For the headers of its next request. Proxies wait less, so they are the ones to close it.
    pub idle: Duration,
    /// For it to take more of an answer.
    pub unread: Duration,
}

/// The limits that depend on the machine.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Capacity {
    /// Unfinished games whose clock runs, or that a seat has used in the last hour.
    pub live_games: NonZeroU32,
    /// Long polls and event streams.
    pub waiting: NonZeroU32,
}

impl Default for Capacity {
    fn default() -> Self {
        const USUAL: NonZeroU32 = NonZeroU32::new(5000).unwrap();
        Self { live_games: USUAL, waiting: USUAL }
    }
}

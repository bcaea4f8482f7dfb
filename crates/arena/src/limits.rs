//! Every limit of the arena. `docs/agents.md` lists them for users.

use std::num::NonZeroU32;
use std::time::Duration;

pub const BODY_BYTES: usize = 64 << 10;
pub const BODY_TIME: Duration = Duration::from_secs(10);
pub const NAME_CHARS: usize = 100;
pub const CLOCK_MS: u64 = 30 * 24 * 3_600_000;
pub const WAIT: Duration = Duration::from_secs(300);
pub const PAGE_GAMES: usize = 500;
pub const PAGE_PLAYERS: usize = 1000;

/// Illegal moves and draw offers of one seat in one game, since each takes room on disk.
pub const ASIDES: u32 = 2000;
/// The burst is a whole long game, played as fast as the disk allows.
pub const SEAT_BURST: NonZeroU32 = NonZeroU32::new(2000).unwrap();
pub const SEAT_REQUESTS_A_SECOND: NonZeroU32 = NonZeroU32::new(200).unwrap();

pub const SEARCH_NODES: u64 = 5_000_000;
pub const SEARCH_LINES: u8 = 10;
pub const REVIEW_NODES: u64 = 200_000;
pub const REVIEW_PLIES: usize = 600;
/// Questions to the coach that are being answered or wait for their turn.
pub const QUESTIONS: usize = 16;

/// The limits that depend on the machine.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Capacity {
    /// Unfinished games whose clock runs, or that were touched in the last hour.
    pub live_games: usize,
    /// Long polls and event streams.
    pub waiting: usize,
}

impl Default for Capacity {
    fn default() -> Self {
        Self { live_games: 5000, waiting: 5000 }
    }
}

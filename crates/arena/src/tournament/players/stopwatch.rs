//! Time that passes only while the referee runs, so that Ctrl-Z or a sleeping laptop costs nobody.

use std::mem::replace;
use std::pin::pin;
use std::time::{Duration, Instant};

const TICK: Duration = Duration::from_millis(25);
/// If a tick takes longer than this, the referee was not running.
const LONGEST_TICK: Duration = Duration::from_millis(250);

/// What `work` gives within `limit`, and the time that it took.
pub async fn timed<T>(limit: Duration, work: impl Future<Output = T>) -> (Option<T>, Duration) {
    let (mut work, mut spent, mut ticked) = (pin!(work), Duration::ZERO, Instant::now());
    loop {
        let done = tokio::time::timeout(TICK.min(limit - spent), &mut work).await.ok();
        let tick = replace(&mut ticked, Instant::now()).elapsed();
        if tick <= LONGEST_TICK {
            spent += tick;
        }
        if done.is_some() || spent >= limit {
            return (done, spent);
        }
    }
}

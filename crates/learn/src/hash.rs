//! Names that stay the same on every machine and in every version, since they are stored.

use std::hash::Hasher;

use fnv::FnvHasher;

pub fn hash<'a>(parts: impl IntoIterator<Item = &'a str>) -> u64 {
    let mut hasher = FnvHasher::default();
    for part in parts {
        hasher.write(part.as_bytes());
        hasher.write_u8(0);
    }
    hasher.finish()
}

pub fn id<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
    format!("{:016x}", hash(parts))
}

/// A FEN without its two counters, which is the same whenever the position is.
pub fn without_counters(fen: &str) -> &str {
    fen.match_indices(' ').nth(3).map_or(fen, |(end, _)| &fen[..end])
}

//! Names that stay the same on every machine and in every version, since they are stored.

/// FNV-1a over the parts, with a separator after each.
pub fn hash<'a>(parts: impl IntoIterator<Item = &'a str>) -> u64 {
    let bytes = parts.into_iter().flat_map(|part| part.bytes().chain([0]));
    bytes.fold(0xCBF2_9CE4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3)
    })
}

pub fn id<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
    format!("{:016x}", hash(parts))
}

/// A FEN without its two counters, which is the same whenever the position is.
pub fn without_counters(fen: &str) -> &str {
    fen.match_indices(' ').nth(3).map_or(fen, |(end, _)| &fen[..end])
}

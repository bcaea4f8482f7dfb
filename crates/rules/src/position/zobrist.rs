//! The random numbers whose XOR is a position's key.

use crate::{Bitboard, Color, Role, Square};

/// SplitMix64's output function: fixed, so that keys are the same in every build.
const fn random(index: usize) -> u64 {
    let mut bits = (index as u64 + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}

const CASTLING_ROW: usize = 12;
const EN_PASSANT_ROW: usize = 13;

static KEYS: [[u64; 64]; 14] = {
    let mut keys = [[0; 64]; 14];
    let mut index = 0;
    while index < 14 * 64 {
        keys[index / 64][index % 64] = random(index);
        index += 1;
    }
    keys
};

pub(super) const BLACK_TO_MOVE: u64 = random(14 * 64);

#[inline]
pub(super) fn piece(color: Color, role: Role, square: Square) -> u64 {
    KEYS[role as usize * 2 + color as usize][square.index()]
}

#[inline]
pub(super) fn castling(rooks: Bitboard) -> u64 {
    rooks.into_iter().fold(0, |key, rook| key ^ KEYS[CASTLING_ROW][rook.index()])
}

#[inline]
pub(super) fn en_passant(target: Option<Square>) -> u64 {
    target.map_or(0, |square| KEYS[EN_PASSANT_ROW][square.index()])
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn the_numbers_are_splitmix64s_and_none_is_used_twice() {
        assert_eq!([random(0), random(1)], [0xE220_A839_7B1D_CDAF, 0x6E78_9E6A_A1B9_65F4]);
        let keys = KEYS.as_flattened().iter().chain([&BLACK_TO_MOVE]);
        assert_eq!(HashSet::<&u64>::from_iter(keys).len(), 14 * 64 + 1);
    }
}

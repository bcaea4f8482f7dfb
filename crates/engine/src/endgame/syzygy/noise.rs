//! Files in the Syzygy format whose results are noise, for tests of any number of men.

use fastrand::Rng;
use kibitzer_rules::Piece;

use super::checksum;
use super::index::Encoding;
use super::material::Material;

/// A symbol of the top level stands for 256 results, and has a code of four bits.
const LEVELS: usize = 9;
const BLOCKS: usize = 64;
const SPAN_BITS: u8 = 20;

/// The `.rtbw` file with this name, whose men are in the order of `men`.
pub fn file(name: &str, men: &str, rng: &mut Rng) -> Vec<u8> {
    let material = Material::parse(name).unwrap();
    let (pawns, pieces) =
        (material.sides_with_pawns(), men.chars().map(|it| Piece::from_char(it).unwrap()));
    let sides = if material == material.swapped() { 1 } else { 2 };
    let mut bytes = vec![0x71, 0xE8, 0x23, 0x5D, sides - 1 + if pawns > 0 { 2 } else { 0 }];
    let mut sizes = Vec::new();
    for file in 0..if pawns > 0 { 4 } else { 1 } {
        // The two sides put the leading group first and second among the digits.
        bytes.extend(&[if men.len() > 3 { 0x10 } else { 0 }, 0x01][..pawns.max(1)]);
        bytes.extend(pieces.clone().map(|it| 0x11 * (1 + it.role as u8 + 8 * it.color as u8)));
        let size = Encoding::new(material, pieces.clone().collect(), [0, 1], file).unwrap().size;
        sizes.extend(vec![size; sides.into()]);
    }
    for _ in &sizes {
        bytes.resize(bytes.len().next_multiple_of(2), 0);
        bytes.extend([
            0,
            6,
            SPAN_BITS,
            0,
            BLOCKS as u8,
            0,
            0,
            0,
            4,
            4,
            16 * (LEVELS as u8 - 1),
            0,
            16 * LEVELS as u8,
            0,
        ]);
        for (level, symbol) in
            (0..LEVELS as u32).flat_map(|level| (0..16).map(move |it| (level, it)))
        {
            let mut half = || 16 * (level - 1) + rng.u32(..16);
            let both =
                if level == 0 { 0xFF_F000 | (2 * (symbol % 3)) } else { half() | half() << 12 };
            bytes.extend(&both.to_le_bytes()[..3]);
        }
    }
    for _ in 0..sizes.iter().map(|size| size.div_ceil(1 << SPAN_BITS)).sum() {
        bytes.extend([rng.u8(17..46), 0, 0, 0, rng.u8(..), rng.u8(..128)]);
    }
    bytes.extend([0xFF, 0x7F].repeat(BLOCKS * sizes.len()));
    bytes.resize(bytes.len().next_multiple_of(64), 0);
    bytes.extend((0..64 * BLOCKS * sizes.len()).map(|_| rng.u8(..)));
    signed(bytes)
}

pub fn signed(mut contents: Vec<u8>) -> Vec<u8> {
    contents.extend(checksum::of(&contents));
    contents
}

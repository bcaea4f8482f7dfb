//! Sliding attacks for any processor, by "kindergarten" bitboards: a multiplication gathers one
//! line's six inner squares into an index. The tables take 9 KB, which suits WebAssembly.

use super::{Cpu, sealed::Sealed};
use crate::board::rays::{slide, slide_table};
use crate::{Bitboard, File, Square};

const A_FILE: u64 = Bitboard::file(File::A).0;
/// Moves the squares of files b to g, one from each, to the top six bits.
const GATHER_FILES: u64 = Bitboard::file(File::B).0;
/// Moves a2 to a7 to the top six bits.
const GATHER_RANKS: u64 = 0x0004_0810_2040_8000;

static RISING: [u64; 64] = slide_table(&[(1, 1), (-1, -1)], 0);
static FALLING: [u64; 64] = slide_table(&[(1, -1), (-1, 1)], 0);

/// By file and inner occupancy: the files that a slider reaches, repeated on every rank.
static FILES_REACHED: [[u64; 64]; 8] = {
    let mut table = [[0; 64]; 8];
    let mut index = 0;
    while index < 8 * 64 {
        let (file, inner) = (index / 64, index % 64);
        table[file][inner] = slide(file, &[(1, 0), (-1, 0)], (inner as u64) << 1) * A_FILE;
        index += 1;
    }
    table
};

/// By rank and inner occupancy: the squares that a rook reaches on the a-file.
static RANKS_REACHED: [[u64; 64]; 8] = {
    let mut table = [[0; 64]; 8];
    let mut index = 0;
    while index < 8 * 64 {
        let (rank, inner) = (index / 64, index as u64 % 64);
        let mut occupied = 0;
        let mut bit = 0;
        while bit < 6 {
            occupied |= (inner >> bit & 1) << (8 * bit + 8);
            bit += 1;
        }
        table[rank][gather(occupied, GATHER_RANKS)] = slide(rank * 8, &[(0, 1), (0, -1)], occupied);
        index += 1;
    }
    table
};

#[inline(always)]
const fn gather(line: u64, multiplier: u64) -> usize {
    (line.wrapping_mul(multiplier) >> 58) as usize
}

/// The instructions that every processor of the target has.
#[derive(Clone, Copy, Debug)]
pub struct Portable;

impl Sealed for Portable {}

impl Cpu for Portable {
    #[inline(always)]
    fn bishop(self, square: Square, occupied: Bitboard) -> Bitboard {
        let reached = &FILES_REACHED[square.index() & 7];
        let (rising, falling) = (RISING[square.index()], FALLING[square.index()]);
        Bitboard(
            reached[gather(occupied.0 & rising, GATHER_FILES)] & rising
                | reached[gather(occupied.0 & falling, GATHER_FILES)] & falling,
        )
    }

    #[inline(always)]
    fn rook(self, square: Square, occupied: Bitboard) -> Bitboard {
        let (file, rank) = (square.index() & 7, square.index() >> 3);
        let on_rank = FILES_REACHED[file][(occupied.0 >> (8 * rank + 1)) as usize & 63];
        let on_file = RANKS_REACHED[rank][gather(occupied.0 >> file & A_FILE, GATHER_RANKS)];
        Bitboard(on_rank & 0xFF << (8 * rank) | on_file << file)
    }

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
}

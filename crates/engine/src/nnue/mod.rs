//! The efficiently updatable network (NNUE): the pieces → a layer of neurons for each side → one output.
//!
//! An input is a piece on a square as one side sees it: from its own end of the board, and mirrored
//! so that its king is on the left. The king's place chooses among a few sets of inputs. The first
//! neurons see the board's patterns too. All arithmetic is in integers, so every machine agrees.

mod accumulator;
pub mod file;
mod kernel;
pub mod patterns;
mod simd;
mod update;

use std::sync::{Arc, LazyLock};
use std::{fmt, iter};

use kibitzer_rules::{Board, Color, File, Role, Square};

pub(crate) use self::accumulator::Accumulators;
use self::file::{NetworkError, Weights};

/// The inputs of a king bucket: two owners, six roles, 64 squares.
pub const INPUTS: usize = 768;
/// A mirrored king stands on half of the board.
pub const KING_SQUARES: usize = 32;
/// The number of pieces chooses among this many sets of output weights.
pub const OUTPUT_BUCKETS: usize = 8;
/// A side has a multiple of this many neurons.
pub const TILE: usize = 128;
/// The neurons that see patterns. Many patterns change with each move, so theirs are summed afresh.
pub const PATTERN_NEURONS: usize = 32;
/// What a neuron holds when it is fully active.
pub const NEURON_ONE: i16 = 255;
/// What an output weight of 1 is stored as. Up to twice that, its product with a neuron fits 16 bits.
pub const OUTPUT_ONE: i16 = 64;

/// The neurons whose numbers fill a cache line. Only the first block sees the patterns.
const BLOCK: usize = PATTERN_NEURONS;
/// A power of two, so that a row's number is masked and not checked.
const PATTERN_ROWS: usize = (2 * patterns::PATTERNS).next_power_of_two();

#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Block([i16; BLOCK]);

impl Block {
    const ZERO: Self = Self([0; BLOCK]);

    /// The blocks of `numbers`, and then zeros without end.
    fn padded(numbers: &[i16]) -> impl Iterator<Item = Self> {
        numbers.as_chunks().0.iter().copied().map(Self).chain(iter::repeat(Self::ZERO))
    }
}

/// The weights that an [`Engine`](crate::Engine) evaluates with. Clones share them, and the
/// default is the embedded network.
#[derive(Clone)]
pub struct Network {
    /// The rows of [`Weights`], and a row of zeros.
    blocks: Arc<[Block]>,
    patterns: Arc<[Block; PATTERN_ROWS]>,
    /// The blocks of a row.
    width: usize,
    bias_row: usize,
    king_buckets: [u8; KING_SQUARES],
    output_biases: [i16; OUTPUT_BUCKETS],
    centipawns: i16,
}

impl Default for Network {
    fn default() -> Self {
        static EMBEDDED: LazyLock<Network> = LazyLock::new(|| {
            Network::read(file::EMBEDDED)
                .expect("the engine is built with a network that it can read")
        });
        EMBEDDED.clone()
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Network({} → {})", self.bias_row, self.width * BLOCK)
    }
}

impl Network {
    /// No network's file is longer.
    pub const MAX_BYTES: u64 = 256 << 20;

    /// Reads a file that `kibitzer-train` wrote.
    pub fn read(file: &[u8]) -> Result<Self, NetworkError> {
        let weights = Weights::decode(file)?;
        if can_overflow(&weights) {
            return Err(NetworkError::Overflow);
        }
        let width = weights.hidden / BLOCK;
        let patterns: Arc<[Block]> = Block::padded(&weights.patterns).take(PATTERN_ROWS).collect();
        Ok(Self {
            blocks: Block::padded(&weights.rows).take(weights.rows.len() / BLOCK + width).collect(),
            patterns: patterns.try_into().map_err(|_| NetworkError::Length)?,
            width,
            bias_row: weights.inputs(),
            king_buckets: weights.king_buckets,
            output_biases: weights.output_biases,
            centipawns: weights.centipawns,
        })
    }

    #[inline(always)]
    fn row(&self, row: usize) -> &[Block] {
        &self.blocks[row * self.width..][..self.width]
    }

    #[inline(always)]
    fn output_row(&self, bucket: usize, is_mover: bool) -> &[Block] {
        self.row(self.bias_row + 1 + 2 * bucket + usize::from(!is_mover))
    }

    #[inline(always)]
    fn zeros(&self) -> &[Block] {
        self.output_row(OUTPUT_BUCKETS, true)
    }

    /// From the sum of each squared neuron times its weight.
    #[inline(always)]
    fn centipawns(&self, sum: i32, bucket: usize) -> i32 {
        let output = sum / i32::from(NEURON_ONE) + i32::from(self.output_biases[bucket]);
        (i64::from(output) * i64::from(self.centipawns)
            / (i64::from(NEURON_ONE) * i64::from(OUTPUT_ONE))) as i32
    }
}

/// In some position: the sum of 32 pieces and the bias, a product, or the sum of products. The
/// patterns' sum saturates.
fn can_overflow(weights: &Weights) -> bool {
    let (inputs, outputs) = weights.rows.split_at((weights.inputs() + 1) * weights.hidden);
    let (one, size) = (i64::from(NEURON_ONE), |weight: &i16| i64::from(*weight).abs());
    let pulls_too_far = |bucket: &[i16], sign: i16| {
        let pull = bucket.iter().filter(|weight| weight.signum() == sign).map(size).sum::<i64>();
        one * one * pull > i32::MAX.into()
    };
    inputs.iter().any(|weight| 33 * size(weight) > i16::MAX.into())
        || outputs.iter().any(|weight| one * size(weight) > i16::MAX.into())
        || outputs
            .chunks(2 * weights.hidden)
            .any(|it| pulls_too_far(it, 1) || pulls_too_far(it, -1))
}

/// How one side looks at the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Perspective {
    viewer: Color,
    /// Turns a square's index into that of the square as it is seen.
    flips: u8,
    king_bucket: u8,
}

impl Perspective {
    /// It changes when the viewer's king crosses the middle of the board, or leaves its bucket.
    #[inline(always)]
    pub fn new(board: &Board, viewer: Color, king_buckets: &[u8; KING_SQUARES]) -> Self {
        let king = board.king(viewer);
        let flips = 56 * viewer as u8 + 7 * u8::from(king.file() >= File::E);
        let seen = usize::from(king as u8 ^ flips);
        Self { viewer, flips, king_bucket: king_buckets[seen / 8 % 8 * 4 + seen % 4] }
    }

    /// The input of the piece on `square`.
    #[inline(always)]
    pub fn input(self, board: &Board, square: Square) -> usize {
        let role = board.role_at(square).unwrap_or(Role::King) as usize;
        let is_theirs = !board.by_color(self.viewer).contains(square);
        INPUTS * usize::from(self.king_bucket)
            + (6 * usize::from(is_theirs) + role) * 64
            + (square.index() ^ usize::from(self.flips)) % 64
    }

    /// A different number for each, from 0 up to four times the number of king buckets.
    #[inline(always)]
    fn index(self) -> usize {
        4 * usize::from(self.king_bucket) + 2 * self.viewer as usize + usize::from(self.flips & 1)
    }
}

/// The set of output weights for a board.
#[inline(always)]
pub fn output_bucket(board: &Board) -> usize {
    ((board.occupied().len() as usize - 1) / 4).min(OUTPUT_BUCKETS - 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weights_that_could_overflow_are_refused() {
        let changes: [fn(&mut [i16]); 3] = [
            |rows| rows[5] = 993,
            |rows| rows[rows.len() - 7] = -129,
            |rows| rows.iter_mut().rev().take(512).for_each(|weight| *weight = 65),
        ];
        for change in changes {
            let mut weights = Weights::decode(file::EMBEDDED).unwrap();
            change(&mut weights.rows);
            assert_eq!(Network::read(&weights.encode()).err(), Some(NetworkError::Overflow));
        }
    }
}

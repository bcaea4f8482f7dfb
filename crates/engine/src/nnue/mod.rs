//! The efficiently updatable network (NNUE): 768 inputs → `HIDDEN` neurons for each side → one output.
//!
//! An input is a piece on a square as one side sees it: from its own end of the board, and mirrored
//! so that its king is on the left. All arithmetic is in integers, so every machine agrees.

mod accumulator;
pub mod file;
mod kernel;
mod simd;

use std::sync::OnceLock;

use kibitzer_rules::{Board, Color, File, Role, Square};

pub(crate) use self::accumulator::Accumulators;

/// Two owners, six roles, 64 squares.
pub const INPUTS: usize = 768;
/// The neurons of each side.
pub const HIDDEN: usize = 256;
/// The number of pieces chooses among this many sets of output weights.
pub const BUCKETS: usize = 4;
/// What a neuron holds when it is fully active.
pub const NEURON_ONE: i16 = 255;
/// What an output weight of 1 is stored as. Up to twice that, its product with a neuron fits 16 bits.
pub const OUTPUT_ONE: i16 = 64;

/// A number for each neuron.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(64))]
struct Row([i16; HIDDEN]);

struct Network {
    inputs: Box<[Row; INPUTS]>,
    bias: Row,
    /// For the neurons of the side to move, and of the other.
    outputs: [[Row; 2]; BUCKETS],
    /// In units of `NEURON_ONE * OUTPUT_ONE`.
    output_biases: [i16; BUCKETS],
    /// What an output of 1 is worth.
    centipawns: i16,
}

static NETWORK: OnceLock<Network> = OnceLock::new();

/// Puts another network in the embedded one's place, before any is used.
#[cfg(feature = "tuning")]
pub fn replace(file: &[u8]) -> Result<(), &'static str> {
    let network = Network::read(file)?;
    NETWORK.set(network).map_err(|_| "a network is already in use")
}

impl Network {
    fn in_use() -> &'static Self {
        NETWORK.get_or_init(|| {
            Self::read(file::EMBEDDED).expect("the tests read the embedded network")
        })
    }

    fn read(file: &[u8]) -> Result<Self, &'static str> {
        let numbers = file::decode(file)?;
        let (rows, rest) = numbers.as_chunks();
        let mut inputs = crate::util::boxed(Row([0; HIDDEN]));
        inputs.iter_mut().zip(rows).for_each(|(input, row)| *input = Row(*row));
        let network = Self {
            inputs,
            bias: Row(rows[INPUTS]),
            outputs: std::array::from_fn(|it| [1, 2].map(|side| Row(rows[INPUTS + 2 * it + side]))),
            output_biases: std::array::from_fn(|bucket| rest[bucket]),
            centipawns: rest[BUCKETS],
        };
        network.cannot_overflow().then_some(network).ok_or("this network's weights are too large")
    }

    /// In any position: the sum of 32 pieces and the bias, a product, and the sum of products.
    fn cannot_overflow(&self) -> bool {
        let (one, size) = (i64::from(NEURON_ONE), |weight: &i16| i64::from(*weight).abs());
        let mut inputs = self.inputs.iter().chain([&self.bias]).flat_map(|row| &row.0);
        inputs.all(|weight| 33 * size(weight) <= i16::MAX.into())
            && self.outputs.iter().all(|rows| {
                let mut sizes = rows.iter().flat_map(|row| &row.0).map(size);
                one * one * sizes.clone().sum::<i64>() <= i32::MAX.into()
                    && sizes.all(|size| one * size <= i16::MAX.into())
            })
    }

    /// From the sum of each squared neuron times its weight.
    #[inline(always)]
    fn centipawns(&self, sum: i32, bucket: usize) -> i32 {
        let output = sum / i32::from(NEURON_ONE) + i32::from(self.output_biases[bucket]);
        (i64::from(output) * i64::from(self.centipawns)
            / (i64::from(NEURON_ONE) * i64::from(OUTPUT_ONE))) as i32
    }
}

/// How one side looks at the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Perspective {
    viewer: Color,
    /// Turns a square's index into that of the square as it is seen.
    flips: u8,
}

impl Perspective {
    /// It changes when the viewer's king crosses the middle of the board.
    #[inline(always)]
    pub fn new(board: &Board, viewer: Color) -> Self {
        let is_mirrored = board.king(viewer).file() >= File::E;
        Self { viewer, flips: 56 * viewer as u8 + 7 * u8::from(is_mirrored) }
    }

    /// The input of the piece on `square`.
    #[inline(always)]
    pub fn input(self, board: &Board, square: Square) -> usize {
        let role = board.role_at(square).unwrap_or(Role::King) as usize;
        let is_theirs = !board.by_color(self.viewer).contains(square);
        (6 * usize::from(is_theirs) + role) * 64 + (square.index() ^ usize::from(self.flips)) % 64
    }
}

/// The set of output weights for a board.
#[inline(always)]
pub fn bucket(board: &Board) -> usize {
    ((board.occupied().len() as usize - 1) / 8).min(BUCKETS - 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weights_that_could_overflow_are_refused() {
        let changes: [fn(&mut Network); 3] = [
            |network| network.inputs[5].0[0] = 993,
            |network| network.outputs[1][0].0[7] = -129,
            |network| network.outputs[2] = [Row([65; HIDDEN]); 2],
        ];
        for change in changes {
            let mut network = Network::read(file::EMBEDDED).unwrap();
            change(&mut network);
            assert!(!network.cannot_overflow());
        }
    }
}

//! The network's file: a header, the low byte of each 16-bit number, and then each high byte.
//!
//! The header is `kbtznn04`, a byte for the number of tiles of neurons, and a byte for each king
//! square's bucket. The numbers are the rest of [`Weights`], in the order of its fields. Each king
//! bucket after the first holds its differences from the first, and 128 is added to every number.
//! Nearly all high bytes are then zero and most low ones alike, which makes the page's download small.

use super::patterns::{PATTERNS, VERSION_3_PATTERNS};
use super::{INPUTS, KING_SQUARES, OUTPUT_BUCKETS, PATTERN_NEURONS, TILE};

const MAGIC: &[u8] = b"kbtznn";
const VERSION: &[u8; 2] = b"04";
const OFFSET: i16 = 128;
const MAX_HIDDEN: usize = 4096;
/// The length of [`Weights::patterns`].
pub const PATTERN_WEIGHTS: usize = 2 * PATTERNS * PATTERN_NEURONS;

/// The embedded network.
pub static EMBEDDED: &[u8] = include_bytes!(env!("EMBEDDED_NETWORK"));

/// Why a file is not a network that the engine can use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NetworkError {
    /// It has another program's header, or none.
    #[error("this is not a Kibitzer network")]
    NotANetwork,
    /// A later Kibitzer wrote it.
    #[error("this network is of a later version than 4")]
    Version,
    /// Its header describes no network that can be run.
    #[error(
        "a network has a multiple of {TILE} neurons up to {MAX_HIDDEN}, and up to {KING_SQUARES} king buckets"
    )]
    Shape,
    /// It has fewer or more numbers than its shape needs.
    #[error("this network is cut short, or has bytes after its end")]
    Length,
    /// Some position would overflow the engine's integers.
    #[error("this network's weights are too large")]
    Overflow,
}

/// A file's numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights {
    /// The neurons of each side.
    pub hidden: usize,
    /// The bucket of each square of files a to d, from the king's own first rank up.
    pub king_buckets: [u8; KING_SQUARES],
    /// `hidden` numbers each: every king bucket's inputs, the bias, and every output bucket's
    /// weights for the side to move and for the other.
    pub rows: Vec<i16>,
    /// For each pattern, the weights of the first neurons of its owner, and then of the other side.
    pub patterns: Vec<i16>,
    /// In units of `NEURON_ONE * OUTPUT_ONE`.
    pub output_biases: [i16; OUTPUT_BUCKETS],
    /// What an output of 1 is worth.
    pub centipawns: i16,
}

impl Weights {
    /// Reads a file of any version.
    pub fn decode(file: &[u8]) -> Result<Self, NetworkError> {
        let rest = file.strip_prefix(MAGIC).ok_or(NetworkError::NotANetwork)?;
        let (version, bytes) = rest.split_first_chunk().ok_or(NetworkError::Length)?;
        match version {
            b"01" => Self::from_version_1(bytes),
            b"02" => Self::from_shape(bytes, 0),
            b"03" => Self::from_shape(bytes, 2 * VERSION_3_PATTERNS * PATTERN_NEURONS),
            VERSION => Self::from_shape(bytes, PATTERN_WEIGHTS),
            _ => Err(NetworkError::Version),
        }
    }

    /// Version 2 had no patterns and version 3 only the first ones, which is the same as zeros for the rest.
    fn from_shape(bytes: &[u8], pattern_weights: usize) -> Result<Self, NetworkError> {
        let split = bytes.split_first_chunk::<{ 1 + KING_SQUARES }>();
        let (&[tiles, king_buckets @ ..], planes) = split.ok_or(NetworkError::Length)?;
        let (hidden, inputs) = (TILE * usize::from(tiles), inputs(king_buckets));
        if !(1..=MAX_HIDDEN).contains(&hidden) || inputs > KING_SQUARES * INPUTS {
            return Err(NetworkError::Shape);
        }
        let count = (inputs + 1 + 2 * OUTPUT_BUCKETS) * hidden;
        let (mut rows, [output_biases @ .., centipawns]) =
            numbers::<{ OUTPUT_BUCKETS + 1 }>(planes, count + pattern_weights)?;
        let mut patterns = rows.split_off(count);
        patterns.resize(PATTERN_WEIGHTS, 0);
        let mut weights = Self { hidden, king_buckets, rows, patterns, output_biases, centipawns };
        weights.combine_with_first_bucket(i16::wrapping_add);
        Ok(weights)
    }

    /// It had 256 neurons, no king buckets or patterns, and half of the output buckets.
    fn from_version_1(planes: &[u8]) -> Result<Self, NetworkError> {
        const HIDDEN: usize = 256;
        let (rows, last) = numbers::<5>(planes, (INPUTS + 1 + OUTPUT_BUCKETS) * HIDDEN)?;
        let (inputs, outputs) = rows.split_at((INPUTS + 1) * HIDDEN);
        let outputs = outputs.chunks(2 * HIDDEN).flat_map(|bucket| bucket.repeat(2));
        Ok(Self {
            hidden: HIDDEN,
            centipawns: last[4],
            king_buckets: [0; _],
            rows: inputs.iter().copied().chain(outputs).collect(),
            patterns: vec![0; PATTERN_WEIGHTS],
            output_biases: std::array::from_fn(|bucket| last[bucket / 2]),
        })
    }

    /// The number of rows that come before the bias.
    pub fn inputs(&self) -> usize {
        inputs(self.king_buckets)
    }

    fn combine_with_first_bucket(&mut self, combine: fn(i16, i16) -> i16) {
        let end = self.inputs() * self.hidden;
        let (first, others) = self.rows[..end].split_at_mut(INPUTS * self.hidden);
        for (weight, &base) in others.iter_mut().zip(first.iter().cycle()) {
            *weight = combine(*weight, base);
        }
    }

    /// The file of these numbers.
    #[cfg(any(test, feature = "tuning"))]
    pub fn encode(mut self) -> Vec<u8> {
        self.combine_with_first_bucket(i16::wrapping_sub);
        let header = [MAGIC, VERSION, &[(self.hidden / TILE) as u8], &self.king_buckets].concat();
        let numbers =
            [&self.rows[..], &self.patterns, &self.output_biases, &[self.centipawns]].concat();
        let plane =
            |byte: usize| numbers.iter().map(move |it| it.wrapping_add(OFFSET).to_le_bytes()[byte]);
        header.into_iter().chain(plane(0)).chain(plane(1)).collect()
    }
}

fn inputs(king_buckets: [u8; KING_SQUARES]) -> usize {
    INPUTS * (1 + usize::from(king_buckets.into_iter().fold(0, u8::max)))
}

/// The first `count` numbers, and the `N` that end the file.
fn numbers<const N: usize>(
    planes: &[u8],
    count: usize,
) -> Result<(Vec<i16>, [i16; N]), NetworkError> {
    if planes.len() != 2 * (count + N) {
        return Err(NetworkError::Length);
    }
    let number =
        |at: usize| i16::from_le_bytes([planes[at], planes[count + N + at]]).wrapping_sub(OFFSET);
    Ok(((0..count).map(number).collect(), std::array::from_fn(|at| number(count + at))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_file_names_the_cause() {
        let weights = Weights::decode(EMBEDDED).unwrap();
        for (file, cause) in [
            (EMBEDDED[1..].to_vec(), NetworkError::NotANetwork),
            ([b"kbtznn05", &EMBEDDED[8..]].concat(), NetworkError::Version),
            (EMBEDDED[..7].to_vec(), NetworkError::Length),
            (EMBEDDED[..1000].to_vec(), NetworkError::Length),
            (EMBEDDED[..EMBEDDED.len() / 4 * 2].to_vec(), NetworkError::Length),
            ([EMBEDDED, b"\n"].concat(), NetworkError::Length),
            (Weights { hidden: 100, ..weights }.encode(), NetworkError::Shape),
        ] {
            assert_eq!(Weights::decode(&file).err(), Some(cause), "{} bytes", file.len());
        }
    }
}

//! The network's file: a header, the low byte of each number, and then each high byte.
//!
//! 128 is added to each number first. Nearly all high bytes are then zero, so the page's download
//! is a quarter smaller than with plain 16-bit numbers.

use super::{BUCKETS, HIDDEN, INPUTS};

const HEADER: &[u8; 8] = b"kbtznn01";
const OFFSET: i16 = 128;
/// In the order of `Network`'s fields.
const NUMBERS: usize = (INPUTS + 1 + 2 * BUCKETS) * HIDDEN + BUCKETS + 1;

/// The embedded network.
pub static EMBEDDED: &[u8] = include_bytes!("weights.bin");

/// A file's numbers.
pub fn decode(file: &[u8]) -> Result<Vec<i16>, &'static str> {
    let bytes = file.strip_prefix(HEADER).ok_or("this is not a network of version 1")?;
    if bytes.len() != 2 * NUMBERS {
        return Err("this network is cut short, or has another shape");
    }
    let pairs = bytes.iter().zip(&bytes[NUMBERS..]);
    Ok(pairs.map(|(&low, &high)| i16::from_le_bytes([low, high]).wrapping_sub(OFFSET)).collect())
}

/// The file of these numbers.
#[cfg(feature = "tuning")]
pub fn encode(numbers: &[i16]) -> Vec<u8> {
    let plane =
        |byte: usize| numbers.iter().map(move |it| it.wrapping_add(OFFSET).to_le_bytes()[byte]);
    HEADER.iter().copied().chain(plane(0)).chain(plane(1)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_file_names_the_cause() {
        assert!(decode(&EMBEDDED[1..]).unwrap_err().contains("version 1"));
        assert!(decode(&EMBEDDED[..1000]).unwrap_err().contains("cut short"));
    }
}

//! The model's file: [`MAGIC`], a version of two bytes, a byte each for the numbers of the board's
//! and the moves' blocks, and then the layers. A layer is a scale and its biases, as `f32`, and a
//! signed byte for each input and output. All is little-endian.

use super::math::Layer;

const MAGIC: &[u8] = b"KIBHUM";
const VERSION: u16 = 2;
/// Version 1 did not state its blocks.
const BLOCKS_OF_VERSION_1: [u8; 2] = [1, 2];
/// No trained scale or bias comes near this, and below it no sum can overflow.
const LARGEST_NUMBER: f32 = 100.0;

/// Why a file is not a model of human moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ModelError {
    /// It begins in another way.
    #[error("this is not a model of human moves")]
    OtherFile,
    /// It has this version.
    #[error("this model has version {0}, and only those up to {VERSION} can be read")]
    OtherVersion(u16),
    /// Its length or one of its numbers is wrong.
    #[error("this model is damaged")]
    Damaged,
}

pub struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    /// With the numbers of the board's blocks and of the moves'.
    pub fn new(file: &'a [u8]) -> Result<(Self, [u8; 2]), ModelError> {
        let mut reader = Self(file.strip_prefix(MAGIC).ok_or(ModelError::OtherFile)?);
        let blocks = match u16::from_le_bytes(reader.bytes()?) {
            1 => BLOCKS_OF_VERSION_1,
            VERSION => reader.bytes()?,
            other => return Err(ModelError::OtherVersion(other)),
        };
        Ok((reader, blocks))
    }

    pub fn layer<const N: usize>(&mut self, inputs: usize) -> Result<Layer<N>, ModelError> {
        let (scale, mut bias) = (self.number()?, [0.0; N]);
        for value in &mut bias {
            *value = self.number()?;
        }
        let row = |_| Ok(self.bytes()?.map(|byte| f32::from(byte.cast_signed()) * scale));
        Ok(Layer { weights: (0..inputs).map(row).collect::<Result<_, _>>()?, bias })
    }

    pub fn finish(self) -> Result<(), ModelError> {
        self.0.is_empty().then_some(()).ok_or(ModelError::Damaged)
    }

    fn number(&mut self) -> Result<f32, ModelError> {
        let number = f32::from_le_bytes(self.bytes()?);
        (number.abs() <= LARGEST_NUMBER).then_some(number).ok_or(ModelError::Damaged)
    }

    fn bytes<const N: usize>(&mut self) -> Result<[u8; N], ModelError> {
        let (bytes, rest) = self.0.split_first_chunk().ok_or(ModelError::Damaged)?;
        self.0 = rest;
        Ok(*bytes)
    }
}

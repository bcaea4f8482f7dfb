//! Which instructions run the network. On x86-64 that is decided at run time.
#![allow(unsafe_code)]

use kibitzer_rules::Position;

use super::BLOCK;
use super::simd::{self, Simd};

/// The network's forward pass, written once for any instructions. A block has `N` vectors.
pub trait Forward {
    fn evaluate_with<S: Simd, const N: usize>(
        &mut self,
        simd: S,
        position: &Position,
        ply: usize,
    ) -> i32;
}

/// A value is the proof that the processor has its instructions.
#[derive(Clone, Copy, Debug)]
pub enum Kernel {
    Plain,
    #[cfg(target_arch = "x86_64")]
    Avx2(simd::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(simd::Avx512),
    #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
    Neon,
    #[cfg(target_feature = "simd128")]
    Simd128,
}

macro_rules! evaluate {
    ($Simd:ty, $simd:expr, $accumulators:expr, $position:expr, $ply:expr) => {
        $accumulators.evaluate_with::<$Simd, { BLOCK / <$Simd>::WIDTH }>($simd, $position, $ply)
    };
}

impl Kernel {
    /// Those that this processor has, the fastest last.
    pub fn all() -> impl Iterator<Item = Self> {
        let kernels = [
            Some(Self::Plain),
            #[cfg(target_arch = "x86_64")]
            simd::Avx2::detect().map(Self::Avx2),
            #[cfg(target_arch = "x86_64")]
            simd::Avx512::detect().map(Self::Avx512),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            Some(Self::Neon),
            #[cfg(target_feature = "simd128")]
            Some(Self::Simd128),
        ];
        kernels.into_iter().flatten()
    }

    pub fn fastest() -> Self {
        Self::all().last().unwrap_or(Self::Plain)
    }

    #[inline(always)]
    pub fn run(self, it: &mut impl Forward, position: &Position, ply: usize) -> i32 {
        match self {
            Self::Plain => plain(it, position, ply),
            #[cfg(target_arch = "x86_64")]
            // SAFETY: `simd` exists only where `detect` found these features.
            Self::Avx2(simd) => unsafe { avx2(simd, it, position, ply) },
            #[cfg(target_arch = "x86_64")]
            // SAFETY: as above.
            Self::Avx512(simd) => unsafe { avx512(simd, it, position, ply) },
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            Self::Neon => evaluate!(simd::Neon, simd::Neon, it, position, ply),
            #[cfg(target_feature = "simd128")]
            Self::Simd128 => evaluate!(simd::Simd128, simd::Simd128, it, position, ply),
        }
    }
}

#[inline(never)]
fn plain(it: &mut impl Forward, position: &Position, ply: usize) -> i32 {
    evaluate!(simd::Plain, simd::Plain, it, position, ply)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,popcnt")]
fn avx2(simd: simd::Avx2, it: &mut impl Forward, position: &Position, ply: usize) -> i32 {
    evaluate!(simd::Avx2, simd, it, position, ply)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512bw,bmi1,popcnt")]
fn avx512(simd: simd::Avx512, it: &mut impl Forward, position: &Position, ply: usize) -> i32 {
    evaluate!(simd::Avx512, simd, it, position, ply)
}

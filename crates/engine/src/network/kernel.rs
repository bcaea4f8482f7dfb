//! Which instructions run the network. On x86-64 that is decided at run time.
#![allow(unsafe_code)]

use kibitzer_rules::Position;

use super::Accumulators;
use super::lanes::{self, Lanes};

/// A value is the proof that the processor has its instructions.
#[derive(Clone, Copy, Debug)]
pub enum Kernel {
    Plain,
    #[cfg(target_arch = "x86_64")]
    Avx2(lanes::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(lanes::Avx512),
    #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
    Neon,
    #[cfg(target_feature = "simd128")]
    Simd128,
}

macro_rules! evaluate {
    ($Lanes:ty, $lanes:expr, $accumulators:expr, $position:expr, $ply:expr) => {
        $accumulators.evaluate_with::<$Lanes, { <$Lanes>::TILE }>($lanes, $position, $ply)
    };
}

impl Kernel {
    /// Those that this processor has, the fastest last.
    pub fn all() -> impl Iterator<Item = Self> {
        let kernels = [
            Some(Self::Plain),
            #[cfg(target_arch = "x86_64")]
            lanes::Avx2::detect().map(Self::Avx2),
            #[cfg(target_arch = "x86_64")]
            lanes::Avx512::detect().map(Self::Avx512),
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
    pub fn run(self, it: &mut Accumulators, position: &Position, ply: usize) -> i32 {
        match self {
            Self::Plain => plain(it, position, ply),
            #[cfg(target_arch = "x86_64")]
            // SAFETY: `lanes` exists only where `detect` found these features.
            Self::Avx2(lanes) => unsafe { avx2(lanes, it, position, ply) },
            #[cfg(target_arch = "x86_64")]
            // SAFETY: as above.
            Self::Avx512(lanes) => unsafe { avx512(lanes, it, position, ply) },
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            Self::Neon => evaluate!(lanes::Neon, lanes::Neon, it, position, ply),
            #[cfg(target_feature = "simd128")]
            Self::Simd128 => evaluate!(lanes::Simd128, lanes::Simd128, it, position, ply),
        }
    }
}

#[inline(never)]
fn plain(it: &mut Accumulators, position: &Position, ply: usize) -> i32 {
    evaluate!(lanes::Plain, lanes::Plain, it, position, ply)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,popcnt")]
fn avx2(lanes: lanes::Avx2, it: &mut Accumulators, position: &Position, ply: usize) -> i32 {
    evaluate!(lanes::Avx2, lanes, it, position, ply)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512bw,bmi1,popcnt")]
fn avx512(lanes: lanes::Avx512, it: &mut Accumulators, position: &Position, ply: usize) -> i32 {
    evaluate!(lanes::Avx512, lanes, it, position, ply)
}

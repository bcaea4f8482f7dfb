//! The few vector operations that the network needs, for each set of instructions.
#![allow(unsafe_code)]

/// Vectors of 16-bit numbers, whose arithmetic wraps unless it says otherwise.
pub trait Simd: Copy {
    const WIDTH: usize;
    type Vector: Copy;
    /// Running sums, of 32 bits each.
    type Sums;

    /// The first `WIDTH` numbers.
    fn load(self, numbers: &[i16]) -> Self::Vector;
    fn store(self, numbers: &mut [i16], vector: Self::Vector);
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn saturating_add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn subtract(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Held between 0 and `most`.
    fn clip(self, vector: Self::Vector, most: i16) -> Self::Vector;
    fn no_sums(self) -> Self::Sums;
    /// Adds each `value * weight * value`. The first product must fit 16 bits.
    fn add_squares(
        self,
        sums: Self::Sums,
        values: Self::Vector,
        weights: Self::Vector,
    ) -> Self::Sums;
    fn total(self, sums: Self::Sums) -> i32;
}

macro_rules! simd {
    ($Name:ident: $width:literal in $Vector:ty, $Sums:ty;
     |$a:ident, $b:ident| $add:expr, $saturating_add:expr, $subtract:expr, $clip:expr;
     |$sums:ident, $values:ident, $weights:ident| $add_squares:expr) => {
        #[allow(unused_unsafe)]
        impl Simd for $Name {
            const WIDTH: usize = $width;
            type Vector = $Vector;
            type Sums = $Sums;

            #[inline(always)]
            fn load(self, numbers: &[i16]) -> $Vector {
                // SAFETY: the slice has a vector's bytes, and any bytes are a vector.
                unsafe { numbers[..$width].as_ptr().cast::<$Vector>().read_unaligned() }
            }

            #[inline(always)]
            fn store(self, numbers: &mut [i16], vector: $Vector) {
                // SAFETY: the slice has a vector's bytes, and any bytes are numbers.
                unsafe { numbers[..$width].as_mut_ptr().cast::<$Vector>().write_unaligned(vector) }
            }

            #[inline(always)]
            fn add(self, $a: $Vector, $b: $Vector) -> $Vector {
                // SAFETY: `self` exists only where the processor has these instructions.
                unsafe { $add }
            }

            #[inline(always)]
            fn saturating_add(self, $a: $Vector, $b: $Vector) -> $Vector {
                // SAFETY: as in `add`.
                unsafe { $saturating_add }
            }

            #[inline(always)]
            fn subtract(self, $a: $Vector, $b: $Vector) -> $Vector {
                // SAFETY: as in `add`.
                unsafe { $subtract }
            }

            #[inline(always)]
            fn clip(self, $a: $Vector, $b: i16) -> $Vector {
                // SAFETY: as in `add`.
                unsafe { $clip }
            }

            #[inline(always)]
            fn no_sums(self) -> $Sums {
                // SAFETY: any bytes are sums.
                unsafe { std::mem::zeroed() }
            }

            #[inline(always)]
            fn add_squares(self, $sums: $Sums, $values: $Vector, $weights: $Vector) -> $Sums {
                // SAFETY: as in `add`.
                unsafe { $add_squares }
            }

            #[inline(always)]
            fn total(self, sums: $Sums) -> i32 {
                // SAFETY: the sizes are checked at compile time, and any bytes are numbers.
                let sums: [i32; $width / 2] = unsafe { std::mem::transmute(sums) };
                sums.into_iter().fold(0, i32::wrapping_add)
            }
        }
    };
}

#[derive(Clone, Copy, Debug)]
pub struct Plain;

impl Simd for Plain {
    const WIDTH: usize = 1;
    type Vector = i16;
    type Sums = i32;

    fn load(self, numbers: &[i16]) -> i16 {
        numbers[0]
    }

    fn store(self, numbers: &mut [i16], vector: i16) {
        numbers[0] = vector;
    }

    fn add(self, a: i16, b: i16) -> i16 {
        a.wrapping_add(b)
    }

    fn saturating_add(self, a: i16, b: i16) -> i16 {
        a.saturating_add(b)
    }

    fn subtract(self, a: i16, b: i16) -> i16 {
        a.wrapping_sub(b)
    }

    fn clip(self, vector: i16, most: i16) -> i16 {
        vector.clamp(0, most)
    }

    fn no_sums(self) -> i32 {
        0
    }

    fn add_squares(self, sums: i32, value: i16, weight: i16) -> i32 {
        sums.wrapping_add(i32::from(value.wrapping_mul(weight)) * i32::from(value))
    }

    fn total(self, sums: i32) -> i32 {
        sums
    }
}

#[cfg(target_arch = "x86_64")]
pub use x86::{Avx2, Avx512};

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use super::Simd;

    #[derive(Clone, Copy, Debug)]
    pub struct Avx2(());

    #[derive(Clone, Copy, Debug)]
    pub struct Avx512(());

    impl Avx2 {
        pub fn detect() -> Option<Self> {
            let has_bit_counts =
                is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("popcnt");
            (has_bit_counts && is_x86_feature_detected!("avx2")).then_some(Self(()))
        }
    }

    impl Avx512 {
        pub fn detect() -> Option<Self> {
            Avx2::detect().filter(|_| is_x86_feature_detected!("avx512bw")).map(|_| Self(()))
        }
    }

    simd! { Avx2: 16 in __m256i, __m256i;
        |a, b| _mm256_add_epi16(a, b), _mm256_adds_epi16(a, b), _mm256_sub_epi16(a, b),
            _mm256_min_epi16(_mm256_max_epi16(a, _mm256_setzero_si256()), _mm256_set1_epi16(b));
        |sums, values, weights|
            _mm256_add_epi32(sums, _mm256_madd_epi16(_mm256_mullo_epi16(values, weights), values))
    }

    simd! { Avx512: 32 in __m512i, __m512i;
        |a, b| _mm512_add_epi16(a, b), _mm512_adds_epi16(a, b), _mm512_sub_epi16(a, b),
            _mm512_min_epi16(_mm512_max_epi16(a, _mm512_setzero_si512()), _mm512_set1_epi16(b));
        |sums, values, weights|
            _mm512_add_epi32(sums, _mm512_madd_epi16(_mm512_mullo_epi16(values, weights), values))
    }
}

#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
pub use arm::Neon;

#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod arm {
    use std::arch::aarch64::*;

    use super::Simd;

    #[derive(Clone, Copy, Debug)]
    pub struct Neon;

    simd! { Neon: 8 in int16x8_t, int32x4_t;
        |a, b| vaddq_s16(a, b), vqaddq_s16(a, b), vsubq_s16(a, b),
            vminq_s16(vmaxq_s16(a, vdupq_n_s16(0)), vdupq_n_s16(b));
        |sums, values, weights| {
            let weighted = vmulq_s16(values, weights);
            let low = vmull_s16(vget_low_s16(weighted), vget_low_s16(values));
            vaddq_s32(sums, vmlal_high_s16(low, weighted, values))
        }
    }
}

#[cfg(target_feature = "simd128")]
pub use wasm::Simd128;

#[cfg(target_feature = "simd128")]
mod wasm {
    use std::arch::wasm32::*;

    use super::Simd;

    #[derive(Clone, Copy, Debug)]
    pub struct Simd128;

    simd! { Simd128: 8 in v128, v128;
        |a, b| i16x8_add(a, b), i16x8_add_sat(a, b), i16x8_sub(a, b),
            i16x8_min(i16x8_max(a, i16x8_splat(0)), i16x8_splat(b));
        |sums, values, weights| i32x4_add(sums, i32x4_dot_i16x8(i16x8_mul(values, weights), values))
    }
}

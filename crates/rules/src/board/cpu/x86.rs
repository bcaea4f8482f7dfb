//! The x86-64 fast paths: AVX2 with POPCNT and BMI, and sliding attacks by PEXT where that is fast.
#![allow(unsafe_code)]

use std::arch::x86_64::{__cpuid, _pext_u64};
use std::sync::OnceLock;

use super::{Cpu, Portable, sealed::Sealed};
use crate::{Bitboard, File, Rank, Square};

/// Proof that the processor has AVX2, BMI1, BMI2, LZCNT and POPCNT.
#[derive(Clone, Copy, Debug)]
pub(super) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }
}

impl Sealed for Avx2 {}

impl Cpu for Avx2 {
    #[inline(always)]
    fn bishop(self, square: Square, occupied: Bitboard) -> Bitboard {
        Portable.bishop(square, occupied)
    }

    #[inline(always)]
    fn rook(self, square: Square, occupied: Bitboard) -> Bitboard {
        Portable.rook(square, occupied)
    }

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn compiled_for_avx2<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` exists only where `detect` found these features.
        unsafe { compiled_for_avx2(work) }
    }
}

/// One slider on one square: its attacks for each arrangement of the squares that can block it.
#[derive(Debug)]
struct Lookup {
    blockers: u64,
    attacks: &'static [Bitboard],
}

impl Lookup {
    fn new(square: Square, rays: Bitboard, plain: impl Fn(Bitboard) -> Bitboard) -> Self {
        // The last square of a ray blocks nothing behind it.
        let edge_files = Bitboard::file(File::A) | Bitboard::file(File::H);
        let edge_ranks = Bitboard::rank(Rank::First) | Bitboard::rank(Rank::Eighth);
        let ray_ends = edge_files & !Bitboard::file(square.file())
            | edge_ranks & !Bitboard::rank(square.rank());
        let blockers = (rays & !ray_ends).0;
        // The subsets in rising order, which is the order of their PEXT indices.
        let subsets = std::iter::successors(Some(0), |&subset: &u64| {
            (subset != blockers).then(|| subset.wrapping_sub(blockers) & blockers)
        });
        let attacks: Vec<_> = subsets.map(|subset| plain(Bitboard(subset))).collect();
        assert_eq!(attacks.len(), 1 << blockers.count_ones());
        Self { blockers, attacks: attacks.leak() }
    }

    #[inline(always)]
    fn get(&self, _: Avx2, occupied: Bitboard) -> Bitboard {
        // SAFETY: `Avx2` proves BMI2. PEXT yields one bit for each blocker, and `new` asserts that
        // there is an entry for each such number.
        unsafe { *self.attacks.get_unchecked(_pext_u64(occupied.0, self.blockers) as usize) }
    }
}

/// 840 KB, filled in under a millisecond on first use.
#[derive(Debug)]
struct Tables {
    bishops: [Lookup; 64],
    rooks: [Lookup; 64],
}

impl Tables {
    fn new() -> Self {
        let squares: [Square; 64] = std::array::from_fn(|index| Square::from_low_bits(index as u8));
        Self {
            bishops: squares.map(|from| {
                Lookup::new(from, Portable.bishop(from, Bitboard::EMPTY), |on| {
                    Portable.bishop(from, on)
                })
            }),
            rooks: squares.map(|from| {
                Lookup::new(from, Portable.rook(from, Bitboard::EMPTY), |on| {
                    Portable.rook(from, on)
                })
            }),
        }
    }
}

/// [`Avx2`] on a processor whose PEXT takes a few cycles.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pext {
    avx2: Avx2,
    tables: &'static Tables,
}

impl Pext {
    pub(super) fn detect(avx2: Avx2) -> Option<Self> {
        static TABLES: OnceLock<Option<Tables>> = OnceLock::new();
        let is_fast = || has_fast_pext(__cpuid(0).ebx.to_le_bytes(), __cpuid(1).eax);
        let tables = TABLES.get_or_init(|| is_fast().then(Tables::new)).as_ref()?;
        Some(Self { avx2, tables })
    }
}

/// AMD's processors before Zen 3, and Hygon's, take hundreds of cycles over PEXT.
fn has_fast_pext(vendor_start: [u8; 4], signature: u32) -> bool {
    const ZEN_3_FAMILY: u32 = 0x19;
    let family = (signature >> 8 & 0xF) + (signature >> 20 & 0xFF);
    vendor_start == *b"Genu" || family >= ZEN_3_FAMILY
}

impl Sealed for Pext {}

impl Cpu for Pext {
    #[inline(always)]
    fn bishop(self, square: Square, occupied: Bitboard) -> Bitboard {
        self.tables.bishops[square.index()].get(self.avx2, occupied)
    }

    #[inline(always)]
    fn rook(self, square: Square, occupied: Bitboard) -> Bitboard {
        self.tables.rooks[square.index()].get(self.avx2, occupied)
    }

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        self.avx2.enter(work)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pext_is_chosen_only_where_it_is_fast() {
        for (name, vendor_start, signature, is_fast) in [
            ("Haswell", b"Genu", 0x0003_06C3, true),
            ("Excavator", b"Auth", 0x0066_0F01, false),
            ("Zen 2", b"Auth", 0x0083_0F10, false),
            ("Dhyana", b"Hygo", 0x0090_0F01, false),
            ("Zen 3", b"Auth", 0x00A0_0F11, true),
            ("Zen 5", b"Auth", 0x00B4_0F40, true),
        ] {
            assert_eq!(has_fast_pext(*vendor_start, signature), is_fast, "{name}");
        }
    }
}

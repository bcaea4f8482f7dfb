//! The transposition table: what earlier searches found, shared by all threads without locks.
//!
//! Two threads may tear an entry from its key. That is as harmless as a collision of keys: a
//! stored move is checked before it is played.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU16, AtomicU64};

use crate::huge_pages::{self, HugePages};
use crate::score::{Score, is_mate};

const WAYS: usize = 3;
const AGES: u8 = 32;
const CLUSTERS_PER_MB: usize = (1 << 20) / size_of::<Cluster>();

/// What an entry's score says about the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    None,
    Upper,
    Lower,
    Exact,
}

#[derive(Clone, Copy)]
pub struct Entry {
    /// The best move's bits, or 0.
    pub mv: u16,
    pub score: Score,
    /// The static evaluation, uncorrected.
    pub eval: Score,
    pub depth: i32,
    pub bound: Bound,
    /// Whether the position has been on a best line.
    pub was_pv: bool,
}

impl Entry {
    /// Whether the entry shows on which side of `threshold` the true score lies.
    #[inline(always)]
    pub fn settles(&self, threshold: Score) -> bool {
        let needed = if self.score >= threshold { Bound::Lower } else { Bound::Upper };
        self.bound as u8 & needed as u8 != 0
    }

    /// Mates are stored as distances from the entry's own position.
    #[inline(always)]
    fn pack(self, ply: usize, age: u8) -> u64 {
        let score = self.score + mate_shift(self.score, ply);
        let flags = age << 3 | u8::from(self.was_pv) << 2 | self.bound as u8;
        u64::from(self.mv)
            | u64::from(score as u16) << 16
            | u64::from(self.eval as u16) << 32
            // One more, so that no entry in use is zero.
            | u64::from(self.depth as u8 + 1) << 48
            | u64::from(flags) << 56
    }

    #[inline(always)]
    fn unpack(data: u64, ply: usize) -> Self {
        let score = Score::from((data >> 16) as i16);
        let bounds = [Bound::None, Bound::Upper, Bound::Lower, Bound::Exact];
        Self {
            mv: data as u16,
            score: score - mate_shift(score, ply),
            eval: ((data >> 32) as i16).into(),
            depth: depth_of(data),
            bound: bounds[(data >> 56 & 3) as usize],
            was_pv: data >> 58 & 1 == 1,
        }
    }
}

#[inline(always)]
fn mate_shift(score: Score, ply: usize) -> Score {
    if is_mate(score) { score.signum() * ply as Score } else { 0 }
}

#[inline(always)]
fn depth_of(data: u64) -> i32 {
    i32::from((data >> 48) as u8) - 1
}

/// Half a cache line.
#[derive(Default)]
#[repr(align(32))]
struct Cluster {
    data: [AtomicU64; WAYS],
    keys: [AtomicU16; WAYS],
}

pub struct TranspositionTable {
    clusters: HugePages<Cluster>,
    age: u8,
}

impl TranspositionTable {
    pub fn new(megabytes: usize) -> Self {
        Self { clusters: huge_pages::small(megabytes * CLUSTERS_PER_MB, Cluster::default), age: 0 }
    }

    /// The old table is freed before the new one is touched, so the two never take memory at once.
    /// `None`, and no change, if there is not that much.
    pub fn resize(&mut self, megabytes: usize) -> Option<()> {
        let count = megabytes.checked_mul(CLUSTERS_PER_MB)?;
        let room = huge_pages::reserve(count)?;
        *self = Self::new(0);
        self.clusters = huge_pages::fill(room, count, Cluster::default);
        Some(())
    }

    pub fn clear(&mut self) {
        self.clusters.fill_with(Cluster::default);
        self.age = 0;
    }

    /// Makes what is stored so far the first to be replaced.
    pub fn begin_search(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    /// How many of a thousand entries this search has written.
    pub fn hashfull(&self) -> usize {
        let sample = self.clusters.iter().flat_map(|cluster| &cluster.data).take(1000);
        let stored = sample.map(|data| data.load(Relaxed));
        stored.filter(|&data| data != 0 && self.staleness(data) == 0).count()
    }

    #[inline(always)]
    fn cluster(&self, key: u64) -> &Cluster {
        // The high bits choose the cluster, and the low ones tell its entries apart.
        &self.clusters[(((key >> 32) * self.clusters.len() as u64) >> 32) as usize]
    }

    #[inline(always)]
    fn staleness(&self, data: u64) -> i32 {
        (self.age.wrapping_sub((data >> 59) as u8) % AGES).into()
    }

    #[inline(always)]
    #[allow(unsafe_code, unused_variables)]
    pub fn prefetch(&self, key: u64) {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 processor has the instruction, and it is only a hint.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(self.cluster(key)).cast());
        }
    }

    #[inline(always)]
    pub fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let cluster = self.cluster(key);
        let way = cluster.keys.iter().position(|stored| stored.load(Relaxed) == key as u16)?;
        let data = cluster.data[way].load(Relaxed);
        (data != 0).then(|| Entry::unpack(data, ply))
    }

    #[inline(always)]
    pub fn store(&self, key: u64, ply: usize, mut entry: Entry) {
        let cluster = self.cluster(key);
        let data = [0, 1, 2].map(|way| cluster.data[way].load(Relaxed));
        let way = match cluster.keys.iter().position(|stored| stored.load(Relaxed) == key as u16) {
            Some(way) => {
                let credit = 4 + 2 * i32::from(entry.was_pv);
                let is_outranked = entry.depth + credit <= depth_of(data[way]);
                if is_outranked && entry.bound != Bound::Exact && self.staleness(data[way]) == 0 {
                    return;
                }
                if entry.mv == 0 {
                    entry.mv = data[way] as u16;
                }
                way
            }
            None => {
                let worth = |&way: &usize| match data[way] {
                    0 => i32::MIN,
                    stored => depth_of(stored) - 4 * self.staleness(stored),
                };
                (0..WAYS).min_by_key(worth).unwrap_or(0)
            }
        };
        cluster.keys[way].store(key as u16, Relaxed);
        cluster.data[way].store(entry.pack(ply, self.age), Relaxed);
    }
}

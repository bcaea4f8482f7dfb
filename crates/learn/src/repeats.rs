//! Counting what comes again, in bounded memory.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use tiny_sort::stable::sort_by_key;

/// Counts keys, and keeps a value from the first time that each was seen. When it is full, it
/// forgets the rarer half, so a count may be too low but never too high.
#[derive(Clone, Debug)]
pub struct Repeats<V, const MOST: usize> {
    entries: BTreeMap<String, Repeat<V>>,
    seen: u64,
}

#[derive(Clone, Debug)]
pub struct Repeat<V> {
    pub count: u32,
    pub value: V,
    first_seen: u64,
}

impl<V, const MOST: usize> Default for Repeats<V, MOST> {
    fn default() -> Self {
        Self { entries: BTreeMap::new(), seen: 0 }
    }
}

impl<V, const MOST: usize> Repeats<V, MOST> {
    pub fn add(&mut self, key: String, value: impl FnOnce() -> V) {
        if self.entries.len() >= MOST && !self.entries.contains_key(&key) {
            let last_kept = self.ranked()[MOST / 2].rank();
            self.entries.retain(|_, it| it.rank() <= last_kept);
        }
        self.seen += 1;
        let new = || Repeat { count: 0, value: value(), first_seen: self.seen };
        self.entries.entry(key).or_insert_with(new).count += 1;
    }

    /// The most frequent first, and of those the one that was seen first.
    pub fn ranked(&self) -> Vec<&Repeat<V>> {
        let mut all = Vec::from_iter(self.entries.values());
        sort_by_key(&mut all, |it| it.rank());
        all
    }
}

impl<V> Repeat<V> {
    fn rank(&self) -> (Reverse<u32>, u64) {
        (Reverse(self.count), self.first_seen)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_frequent_outlasts_any_number_of_rare_keys() {
        let mut repeats = Repeats::<u32, 8>::default();
        for number in 0..1000 {
            repeats.add(number.to_string(), || number);
            repeats.add("often".into(), || 7);
            assert!(repeats.entries.len() <= 8);
        }
        let first = repeats.ranked()[0];
        assert_eq!((first.count, first.value), (1000, 7));
    }
}

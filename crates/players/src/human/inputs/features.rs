//! Turning what is known into the small numbers that the model reads.

use kibitzer_rules::Bitboard;

/// How many numbers describe the position as a whole.
pub const POSITION_FEATURES: usize = 24;
/// How many numbers describe a move.
pub const MOVE_FEATURES: usize = 88;
/// What a feature of 1 is stored as.
pub const ONE: i32 = 32;

/// Collects `N` features.
pub struct Features<const N: usize> {
    values: [i8; N],
    len: usize,
}

impl<const N: usize> Features<N> {
    pub fn new() -> Self {
        Self { values: [0; N], len: 0 }
    }

    /// `value`, counted in units of `unit`.
    pub fn scaled(&mut self, value: i32, unit: i32) {
        self.values[self.len] = (value * ONE / unit).clamp(-127, 127) as i8;
        self.len += 1;
    }

    pub fn flag(&mut self, is_set: bool) {
        self.scaled(is_set.into(), 1);
    }

    pub fn count(&mut self, squares: Bitboard, unit: i32) {
        self.scaled(squares.len() as i32, unit);
    }

    /// A value of any size, squeezed between -3 and 3. `half` is the value that gets half of that.
    pub fn squashed(&mut self, value: i32, half: i32) {
        self.scaled(3 * value, value.abs() + half);
    }

    pub fn finish(self) -> [i8; N] {
        assert_eq!(self.len, N, "every feature is given");
        self.values
    }
}

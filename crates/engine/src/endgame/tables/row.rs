//! The values of 64 positions at once, with a word for each bit of a value.

/// A distance has this many bits.
pub const DISTANCE_BITS: usize = 7;

/// For the side to move, with a bit for each square of the black king. A position that is both won
/// and lost is illegal, and one that is neither is drawn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Row {
    pub won: u64,
    pub lost: u64,
    /// The lowest bit first.
    pub plies: [u64; DISTANCE_BITS],
}

impl Row {
    /// Worse than what any move leads to.
    pub const MATED: Self = Self { won: 0, lost: !0, plies: [0; _] };

    #[inline(always)]
    pub fn map(mut self, change: impl Fn(u64) -> u64) -> Self {
        (self.won, self.lost) = (change(self.won), change(self.lost));
        self.plies.iter_mut().for_each(|bits| *bits = change(*bits));
        self
    }

    #[inline(always)]
    pub fn legal(&self) -> u64 {
        !(self.won & self.lost)
    }

    /// For the side that has just moved into these positions.
    #[inline(always)]
    pub fn backed_up(mut self) -> Self {
        (self.won, self.lost) = (self.lost, self.won);
        let mut carry = !0;
        for bits in &mut self.plies {
            (*bits, carry) = (*bits ^ carry, *bits & carry);
        }
        self
    }

    /// Takes the legal values of `other` on `squares` that are better: a quicker win or a slower loss.
    #[inline(always)]
    pub fn improve(&mut self, other: &Self, squares: u64) {
        let mut is_quicker = 0;
        for (own, others) in self.plies.iter().zip(other.plies) {
            is_quicker = own & !others | is_quicker & !(own ^ others);
        }
        let is_better =
            other.won & (!self.won | is_quicker) | self.lost & !(other.lost & is_quicker);
        let taken = is_better & other.legal() & squares;
        let take = |own: &mut u64, others: u64| *own ^= (*own ^ others) & taken;
        take(&mut self.won, other.won);
        take(&mut self.lost, other.lost);
        self.plies.iter_mut().zip(other.plies).for_each(|(own, others)| take(own, others));
    }

    /// Hands on `squares` in sets of one distance each.
    #[inline(always)]
    pub fn split(&self, mut squares: u64, mut each: impl FnMut(usize, u64)) {
        while squares != 0 {
            let first = squares.trailing_zeros();
            let (mut plies, mut alike) = (0, squares);
            for (place, bits) in self.plies.iter().enumerate() {
                let bit = bits >> first & 1;
                plies |= bit << place;
                alike &= bits ^ bit.wrapping_sub(1);
            }
            each(plies as usize, alike);
            squares ^= alike;
        }
    }

    /// Exchanges the index of a row with the index of a bit, and so one king with the other.
    pub fn transpose(rows: &mut [Self; 64]) {
        for shift in [32, 16, 8, 4, 2, 1] {
            let lower = u64::MAX / ((1 << shift) + 1);
            let swap = |first: &mut u64, second: &mut u64| {
                let differing = (*first >> shift ^ *second) & lower;
                (*first, *second) = (*first ^ differing << shift, *second ^ differing);
            };
            for pair in rows.chunks_exact_mut(2 * shift) {
                let (firsts, seconds) = pair.split_at_mut(shift);
                for (first, second) in firsts.iter_mut().zip(seconds) {
                    swap(&mut first.won, &mut second.won);
                    swap(&mut first.lost, &mut second.lost);
                    first.plies.iter_mut().zip(&mut second.plies).for_each(|(a, b)| swap(a, b));
                }
            }
        }
    }
}

//! One side's part of an evaluation: its sums are brought up to date, and go on to the output in
//! the same pass. Few vectors are alive at a time, as WebAssembly's compilers spill any more.

use kibitzer_rules::{Bitboard, Board, Color};

use super::patterns::Patterns;
use super::simd::Simd;
use super::{BLOCK, Block, NEURON_ONE, Network, PATTERN_ROWS, Perspective};

/// The pieces that have gone from one board, and those that have come to the other.
pub struct Changes<'a> {
    boards: [&'a Board; 2],
    squares: [Bitboard; 2],
}

impl<'a> Changes<'a> {
    /// The boards differ in the squares `changed`.
    #[inline(always)]
    pub fn between(earlier: &'a Board, board: &'a Board, changed: Bitboard) -> Self {
        let squares = [changed & earlier.occupied(), changed & board.occupied()];
        Self { boards: [earlier, board], squares }
    }

    #[inline(always)]
    pub fn from_nothing(board: &'a Board) -> Self {
        Self { boards: [board; 2], squares: [Bitboard::EMPTY, board.occupied()] }
    }

    /// How many times one piece can be taken away and one added, where either may be none.
    #[inline(always)]
    fn pairs(&self) -> u32 {
        self.squares[0].len().max(self.squares[1].len())
    }
}

/// Makes row `to` of `sums` from row `from`. A block has `N` vectors.
pub struct Update<'a, S> {
    pub simd: S,
    pub network: &'a Network,
    pub view: Perspective,
    pub changes: Changes<'a>,
    pub sums: &'a mut [Block],
    pub from: usize,
    pub to: usize,
}

/// The weights of a piece that has gone, and of one that has come.
type Pair<'a> = [&'a [Block]; 2];

impl<'a, S: Simd> Update<'a, S> {
    /// Adds this side's part of the output to `total`.
    #[inline(always)]
    pub fn run<const N: usize>(
        mut self,
        patterns: [S::Vector; N],
        outputs: &[Block],
        total: S::Sums,
    ) -> S::Sums {
        while self.changes.pairs() > 2 {
            let pairs = [self.next_pair(), self.next_pair()];
            for block in 0..self.network.width {
                self.block::<N>(&pairs, block);
            }
            self.from = self.to;
        }
        if self.changes.pairs() == 2 {
            let pairs = [self.next_pair(), self.next_pair()];
            self.last_pass(&pairs, patterns, outputs, total)
        } else {
            let pairs = [self.next_pair()];
            self.last_pass(&pairs, patterns, outputs, total)
        }
    }

    #[inline(always)]
    fn next_pair(&mut self) -> Pair<'a> {
        let mut pair = [self.network.zeros(); 2];
        for (at, row) in pair.iter_mut().enumerate() {
            if let Some(square) = self.changes.squares[at].first() {
                self.changes.squares[at] ^= square;
                *row = self.network.row(self.view.input(self.changes.boards[at], square));
            }
        }
        pair
    }

    #[inline(always)]
    fn last_pass<const N: usize>(
        &mut self,
        pairs: &[Pair],
        patterns: [S::Vector; N],
        outputs: &[Block],
        mut total: S::Sums,
    ) -> S::Sums {
        let mut first = self.block::<N>(pairs, 0);
        for (sum, patterns) in first.iter_mut().zip(patterns) {
            *sum = self.simd.saturating_add(*sum, patterns);
        }
        total = output(self.simd, first, &outputs[0], total);
        for (block, outputs) in outputs.iter().enumerate().skip(1) {
            total = output(self.simd, self.block::<N>(pairs, block), outputs, total);
        }
        total
    }

    /// Stores and returns the new sums of one block.
    #[inline(always)]
    fn block<const N: usize>(&mut self, pairs: &[Pair], block: usize) -> [S::Vector; N] {
        let (simd, width) = (self.simd, self.network.width);
        let (from, to) = (self.from * width + block, self.to * width + block);
        let mut sums = [simd.load(&Block::ZERO.0); N];
        assert!(from.max(to) < self.sums.len());
        for (part, sum) in sums.iter_mut().enumerate() {
            let at = part * S::WIDTH;
            *sum = simd.load(&self.sums[from].0[at..]);
            for [gone, come] in pairs {
                *sum = simd.subtract(*sum, simd.load(&gone[block].0[at..]));
                *sum = simd.add(*sum, simd.load(&come[block].0[at..]));
            }
            simd.store(&mut self.sums[to].0[at..], *sum);
        }
        sums
    }
}

#[inline(always)]
fn output<S: Simd, const N: usize>(
    simd: S,
    sums: [S::Vector; N],
    weights: &Block,
    mut total: S::Sums,
) -> S::Sums {
    for (part, &sum) in sums.iter().enumerate() {
        let weights = simd.load(&weights.0[part * S::WIDTH..]);
        total = simd.add_squares(total, simd.clip(sum, NEURON_ONE), weights);
    }
    total
}

/// What the patterns add to the first block of `viewer`'s sums.
#[inline(always)]
pub fn sum_patterns<S: Simd, const N: usize>(
    simd: S,
    network: &Network,
    patterns: &Patterns,
    viewer: Color,
) -> [S::Vector; N] {
    const { assert!(N * S::WIDTH == BLOCK) };
    let mut sums = [simd.load(&Block::ZERO.0); N];
    for rows in patterns.rows() {
        let weights = &network.patterns[(rows[0] ^ viewer as usize) % PATTERN_ROWS].0;
        for (part, sum) in sums.iter_mut().enumerate() {
            *sum = simd.saturating_add(*sum, simd.load(&weights[part * S::WIDTH..]));
        }
    }
    sums
}

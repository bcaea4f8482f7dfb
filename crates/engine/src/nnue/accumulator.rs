//! The neurons' sums, kept for each ply and updated only when a position is evaluated.
//!
//! No move is tracked. Each ply remembers the board that it last evaluated, and a new board starts
//! from the nearer of its own ply's and the one before: as a rule its sibling or its parent.

use arrayvec::ArrayVec;
use kibitzer_rules::{Bitboard, Board, Color, Position, Role};

use super::kernel::{Forward, Kernel};
use super::simd::Simd;
use super::{HIDDEN, NEURON_ONE, Network, Perspective, Row, bucket};

#[derive(Clone, Copy)]
struct Slot {
    /// White's neurons, and Black's.
    sums: [Row; 2],
    board: Board,
}

pub struct Accumulators {
    network: &'static Network,
    kernel: Kernel,
    slots: Vec<Slot>,
}

impl Default for Accumulators {
    fn default() -> Self {
        Self { network: Network::in_use(), kernel: Kernel::fastest(), slots: Vec::new() }
    }
}

impl Accumulators {
    /// Centipawns for the side to move. `ply` changes only how long that takes.
    #[inline(always)]
    pub fn evaluate(&mut self, position: &Position, ply: usize) -> i32 {
        if ply + 1 >= self.slots.len() {
            self.grow(position.board(), ply + 2);
        }
        self.kernel.run(self, position, ply)
    }

    #[cold]
    fn grow(&mut self, board: &Board, length: usize) {
        let last = self.slots.last().copied().unwrap_or_else(|| self.fresh_slot(board));
        self.slots.resize(length, last);
    }

    fn fresh_slot(&self, board: &Board) -> Slot {
        let sums = Color::ALL.map(|viewer| {
            let (view, mut sum) = (Perspective::new(board, viewer), self.network.bias);
            for square in board.occupied() {
                let weights = &self.network.inputs[view.input(board, square)];
                sum.0
                    .iter_mut()
                    .zip(weights.0)
                    .for_each(|(sum, weight)| *sum = sum.wrapping_add(weight));
            }
            sum
        });
        Slot { sums, board: *board }
    }
}

impl Forward for Accumulators {
    /// The `N` vectors stay in registers from their load to the output.
    #[inline(always)]
    fn evaluate_with<S: Simd, const N: usize>(
        &mut self,
        simd: S,
        position: &Position,
        ply: usize,
    ) -> i32 {
        let (network, board, here) = (self.network, position.board(), ply + 1);
        let near = [ply, here].map(|index| (index, differences(&self.slots[index].board, board)));
        let (source, changed) = near[usize::from(near[1].1.len() < near[0].1.len())];
        let (bucket, mut total) = (bucket(board), simd.no_sums());

        for viewer in Color::ALL {
            let (earlier, view) = (&self.slots[source].board, Perspective::new(board, viewer));
            let is_fresh = view != Perspective::new(earlier, viewer);
            let (mut gone, mut come) = (ArrayVec::<&Row, 32>::new(), ArrayVec::<&Row, 32>::new());
            for square in if is_fresh { Bitboard::EMPTY } else { changed & earlier.occupied() } {
                gone.push(&network.inputs[view.input(earlier, square)]);
            }
            for square in if is_fresh { board.occupied() } else { changed & board.occupied() } {
                come.push(&network.inputs[view.input(board, square)]);
            }
            let outputs = &network.outputs[bucket][usize::from(viewer != position.turn())];
            for tile in 0..HIDDEN / (N * S::WIDTH) {
                let first = tile * N * S::WIDTH;
                let start = if is_fresh {
                    &network.bias
                } else {
                    &self.slots[source].sums[viewer as usize]
                };
                let mut sum = load::<S, N>(simd, start, first);
                for row in &gone {
                    let weights = load::<S, N>(simd, row, first);
                    for part in 0..N {
                        sum[part] = simd.subtract(sum[part], weights[part]);
                    }
                }
                for row in &come {
                    let weights = load::<S, N>(simd, row, first);
                    for part in 0..N {
                        sum[part] = simd.add(sum[part], weights[part]);
                    }
                }
                let kept = &mut self.slots[here].sums[viewer as usize].0;
                for (part, sum) in sum.into_iter().enumerate() {
                    let at = first + part * S::WIDTH;
                    simd.store(&mut kept[at..], sum);
                    total = simd.add_squares(
                        total,
                        simd.clip(sum, NEURON_ONE),
                        simd.load(&outputs.0[at..]),
                    );
                }
            }
        }
        self.slots[here].board = *board;
        network.centipawns(simd.total(total), bucket)
    }
}

#[inline(always)]
fn load<S: Simd, const N: usize>(simd: S, row: &Row, first: usize) -> [S::Vector; N] {
    const { assert!(HIDDEN.is_multiple_of(N * S::WIDTH)) };
    let mut vectors = [simd.load(&row.0); N];
    for (part, vector) in vectors.iter_mut().enumerate() {
        *vector = simd.load(&row.0[first + part * S::WIDTH..]);
    }
    vectors
}

/// The squares that do not hold the same on both boards.
#[inline(always)]
fn differences(one: &Board, other: &Board) -> Bitboard {
    let mut squares = one.by_color(Color::White) ^ other.by_color(Color::White);
    for role in Role::ALL {
        squares |= one.by_role(role) ^ other.by_role(role);
    }
    squares
}

#[cfg(test)]
mod tests {
    use super::*;

    /// From nothing, in wide integers, and without vectors.
    fn by_definition(position: &Position) -> i32 {
        let (board, network) = (position.board(), Network::in_use());
        let sides =
            [position.turn(), !position.turn()].into_iter().zip(&network.outputs[bucket(board)]);
        let terms = sides.flat_map(|(viewer, outputs)| {
            outputs.0.into_iter().enumerate().map(move |(neuron, output)| {
                let inputs = board
                    .occupied()
                    .into_iter()
                    .map(|it| Perspective::new(board, viewer).input(board, it));
                let weights = inputs.map(|input| &network.inputs[input]).chain([&network.bias]);
                let sum: i64 = weights.map(|row| i64::from(row.0[neuron])).sum();
                sum.clamp(0, NEURON_ONE.into()).pow(2) * i64::from(output)
            })
        });
        network.centipawns(terms.sum::<i64>().try_into().unwrap(), bucket(board))
    }

    #[test]
    fn every_kernel_updates_to_what_a_full_refresh_gives() {
        let mut all = Vec::from_iter(
            Kernel::all().map(|kernel| Accumulators { kernel, ..Default::default() }),
        );
        println!("{:?}", Vec::from_iter(Kernel::all()));
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..40 {
            // As a search does: down a line, back up, and past positions that it does not evaluate.
            let mut line = vec![Position::chess960(rng.u16(..960)).unwrap()];
            for _ in 0..300 {
                let (ply, position) = (line.len() - 1, line[line.len() - 1]);
                if rng.u8(..4) > 0 {
                    let expected = by_definition(&position);
                    for it in &mut all {
                        assert_eq!(
                            it.evaluate(&position, ply),
                            expected,
                            "{:?} {}",
                            it.kernel,
                            position.fen()
                        );
                    }
                }
                match rng.choice(position.legal_moves()).filter(|_| rng.u8(..8) > 0) {
                    Some(mv) => line.push(position.after(mv)),
                    None => line.truncate(line.len().saturating_sub(rng.usize(1..4)).max(1)),
                }
            }
        }
    }
}

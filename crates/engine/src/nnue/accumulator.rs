//! The neurons' sums, kept for each ply and updated only when a position is evaluated.
//!
//! No move is tracked. Each ply remembers the board that it last evaluated, and a new board starts
//! from the nearer of its own ply's and the one before: as a rule its sibling or its parent. Where a
//! king has changed its side's perspective, that side starts from the last board seen in the new one.

use kibitzer_rules::cpu::Cpu;
use kibitzer_rules::{Bitboard, Board, Color, Position, Role};

use super::kernel::{Forward, Kernel};
use super::patterns::Patterns;
use super::simd::Simd;
use super::update::{Changes, Update, sum_patterns};
use super::{Block, INPUTS, Network, Perspective, output_bucket};

pub struct Accumulators {
    network: Network,
    kernel: Kernel,
    /// Rows of sums: one for each perspective, and then White's and Black's for each slot.
    sums: Vec<Block>,
    /// What each perspective's row was last brought up to. At first it is the bias alone.
    refreshed: Vec<Option<Board>>,
    /// What each slot's rows stand for. A ply has the slot after its own number.
    slots: Vec<Slot>,
    /// Those of the position being evaluated.
    patterns: Patterns,
}

#[derive(Clone, Copy)]
struct Slot {
    board: Board,
    /// `None` until the slot is first used.
    views: [Option<Perspective>; 2],
}

impl Accumulators {
    pub fn new(network: Network) -> Self {
        let perspectives = 4 * network.bias_row / INPUTS;
        let sums = network.row(network.bias_row).repeat(perspectives);
        let refreshed = vec![None; perspectives];
        let (kernel, patterns) = (Kernel::fastest(), Patterns::default());
        Self { network, kernel, sums, refreshed, slots: Vec::new(), patterns }
    }

    /// Centipawns for the side to move. `ply` changes only how long that takes.
    #[inline(never)]
    pub fn evaluate(&mut self, cpu: impl Cpu, position: &Position, ply: usize) -> i32 {
        if ply + 1 >= self.slots.len() {
            self.grow(position.board(), ply + 2);
        }
        cpu.enter(
            #[inline(always)]
            || self.patterns.find(cpu, &position.board().into()),
        );
        self.kernel.run(self, position, ply)
    }

    #[cold]
    fn grow(&mut self, board: &Board, slots: usize) {
        self.slots.resize(slots, Slot { board: *board, views: [None; 2] });
        self.sums.resize(self.row_of(slots, Color::White) * self.network.width, Block::ZERO);
    }

    #[inline(always)]
    fn row_of(&self, slot: usize, viewer: Color) -> usize {
        self.refreshed.len() + 2 * slot + viewer as usize
    }
}

impl Forward for Accumulators {
    #[inline(always)]
    fn evaluate_with<S: Simd, const N: usize>(
        &mut self,
        simd: S,
        position: &Position,
        ply: usize,
    ) -> i32 {
        let (board, here, width) = (position.board(), ply + 1, self.network.width);
        let near = [ply, here].map(|index| (index, differences(&self.slots[index].board, board)));
        let (source, changed) = near[usize::from(near[1].1.len() < near[0].1.len())];
        let (bucket, mut total, mut views) = (output_bucket(board), simd.no_sums(), [None; 2]);

        for viewer in Color::ALL {
            let (network, slot) = (&self.network, &self.slots[source]);
            let view = Perspective::new(board, viewer, &network.king_buckets);
            let (is_new_view, kept) = (slot.views[viewer as usize] != Some(view), view.index());
            let (from, changes) = match (is_new_view, &self.refreshed[kept]) {
                (false, _) => {
                    (self.row_of(source, viewer), Changes::between(&slot.board, board, changed))
                }
                (true, Some(earlier)) => {
                    (kept, Changes::between(earlier, board, differences(earlier, board)))
                }
                (true, None) => (kept, Changes::from_nothing(board)),
            };
            let to = self.row_of(here, viewer);
            let patterns = sum_patterns::<S, N>(simd, network, &self.patterns, viewer);
            let outputs = network.output_row(bucket, viewer == position.turn());
            let update = Update { simd, network, view, changes, sums: &mut self.sums, from, to };
            total = update.run(patterns, outputs, total);
            if is_new_view {
                self.sums.copy_within(to * width..(to + 1) * width, kept * width);
                self.refreshed[kept] = Some(*board);
            }
            views[viewer as usize] = Some(view);
        }
        self.slots[here] = Slot { board: *board, views };
        self.network.centipawns(simd.total(total), bucket)
    }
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
    use kibitzer_rules::cpu::Portable;

    use super::*;
    use crate::nnue::{BLOCK, NEURON_ONE};

    /// From nothing, in wide integers, and without vectors.
    fn by_definition(network: &Network, position: &Position) -> i32 {
        let (board, bucket) = (position.board(), output_bucket(position.board()));
        let mut patterns = Patterns::default();
        patterns.find(Portable, &board.into());
        let patterns = &patterns;
        let terms = Color::ALL.into_iter().flat_map(|viewer| {
            let view = Perspective::new(board, viewer, &network.king_buckets);
            let outputs = network.output_row(bucket, viewer == position.turn());
            outputs.iter().flat_map(|block| block.0).enumerate().map(move |(neuron, output)| {
                let inputs = board.occupied().into_iter().map(|it| view.input(board, it));
                let rows = inputs.chain([network.bias_row]).map(|row| network.row(row));
                let sum: i64 =
                    rows.map(|row| i64::from(row[neuron / BLOCK].0[neuron % BLOCK])).sum();
                let rows = patterns.rows().map(|rows| &network.patterns[rows[viewer as usize]].0);
                let seen = rows.filter_map(|row| row.get(neuron));
                let sum = sum + seen.map(|&weight| i64::from(weight)).sum::<i64>();
                sum.clamp(0, NEURON_ONE.into()).pow(2) * i64::from(output)
            })
        });
        network.centipawns(terms.sum::<i64>().try_into().unwrap(), bucket)
    }

    #[test]
    fn a_file_of_each_version_evaluates_as_it_did() {
        let evaluate = |file: &str, fen| {
            let file = std::fs::read(format!("tests/fixtures/{file}")).unwrap();
            let start = kibitzer_rules::Start::from_fen(fen, false).unwrap();
            Accumulators::new(Network::read(&file).unwrap()).evaluate(Portable, start.position(), 0)
        };
        let fens = [
            "4k3/ppp5/8/8/8/8/PPPPP3/4K3 w",
            "4k3/ppp5/8/8/8/4K3/PPPPP3/8 b",
            "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKB1R w",
        ];
        assert_eq!(fens.map(|fen| evaluate("network-v1.bin", fen)), [357, -397, -220]);
        // A side has 1000 times the square of a 17th for each pawn, or two with its king past the second rank.
        assert_eq!(fens.map(|fen| evaluate("network-v2.bin", fen)), [55, -314, 0]);
        // These have every kind of pattern of their version, whose order and meaning are part of the file.
        let fens = [
            "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w",
            "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 b",
            "r5k1/P4ppp/1q6/8/1b1p4/3B1N2/5PPP/3QR1K1 w",
        ];
        assert_eq!(fens.map(|fen| evaluate("network-v3.bin", fen)), [-4, -38, 413]);
        let fens =
            [fens[0], fens[1], fens[2], "8/5kp1/1P6/P7/3p4/8/8/K7 w", "r3k3/8/2q5/8/1N6/8/8/4K3 w"];
        assert_eq!(fens.map(|fen| evaluate("network-v4.bin", fen)), [27, -50, 468, 1046, -1114]);
    }

    #[test]
    fn every_kernel_updates_to_what_a_full_refresh_gives() {
        let network = Network::default();
        let with = |kernel| Accumulators { kernel, ..Accumulators::new(network.clone()) };
        let mut all = Vec::from_iter(Kernel::all().map(with));
        println!("{:?}", Vec::from_iter(Kernel::all()));
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..40 {
            // As a search does: down a line, back up, and past positions that it does not evaluate.
            let mut line = vec![Position::chess960(rng.u16(..960)).unwrap()];
            for _ in 0..300 {
                let (ply, position) = (line.len() - 1, line[line.len() - 1]);
                if rng.u8(..4) > 0 {
                    let expected = by_definition(&network, &position);
                    for it in &mut all {
                        assert_eq!(
                            it.evaluate(Portable, &position, ply),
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

//! The network, as `crates/train/human/network.py` defines it.
//!
//! Residual blocks turn the board into a vector for each square. A move joins its own features to
//! the vectors of its two squares, and further blocks compare the moves and give each a logit.

use kibitzer_rules::cpu::{self, Cpu, Task};
use kibitzer_rules::{Bitboard, Square};

use super::file::{ModelError, Reader};
use super::inputs::{Inputs, MOVE_FEATURES, ONE, PLANES, POSITION_FEATURES};
use super::math::{Layer, add, add_product, normalised, relu};

const CONDITIONS: usize = 8;
const CONTEXT: usize = POSITION_FEATURES + CONDITIONS;
const BOARD_WIDTH: usize = 32;
const MOVE_WIDTH: usize = 64;

type SquareVector = [f32; BOARD_WIDTH];
type MoveVector = [f32; MOVE_WIDTH];

pub struct Network {
    planes: Layer<BOARD_WIDTH>,
    context: Layer<BOARD_WIDTH>,
    board_blocks: Vec<BoardBlock>,
    features: Layer<MOVE_WIDTH>,
    ends: Layer<MOVE_WIDTH>,
    whole: Layer<MOVE_WIDTH>,
    move_blocks: Vec<MoveBlock>,
    logit: Layer<1>,
}

/// A square hears from its neighbours, its targets, its attackers and the whole board.
struct BoardBlock {
    near: Layer<BOARD_WIDTH>,
    lines: Layer<BOARD_WIDTH>,
    whole: Layer<BOARD_WIDTH>,
    out: Layer<BOARD_WIDTH>,
}

/// A move is compared with the strongest signs among all the moves.
struct MoveBlock {
    own: Layer<MOVE_WIDTH>,
    rivals: Layer<MOVE_WIDTH>,
    out: Layer<MOVE_WIDTH>,
}

impl Network {
    pub fn read(file: &[u8]) -> Result<Self, ModelError> {
        let (mut file, [board_blocks, move_blocks]) = Reader::new(file)?;
        let network = Self {
            planes: file.layer(PLANES + 64)?,
            context: file.layer(CONTEXT)?,
            board_blocks: Result::from_iter(
                (0..board_blocks).map(|_| BoardBlock::read(&mut file)),
            )?,
            features: file.layer(MOVE_FEATURES)?,
            ends: file.layer(3 * BOARD_WIDTH)?,
            whole: file.layer(BOARD_WIDTH + CONTEXT)?,
            move_blocks: Result::from_iter((0..move_blocks).map(|_| MoveBlock::read(&mut file)))?,
            logit: file.layer(MOVE_WIDTH)?,
        };
        file.finish().map(|()| network)
    }

    /// One for each move of `inputs`.
    pub fn logits(&self, inputs: &Inputs, rating: u16) -> Vec<f32> {
        let context = [&inputs.features.map(feature)[..], &conditions(rating)].concat();
        cpu::dispatch(Forward { network: self, inputs, context: &context })
    }
}

struct Forward<'a> {
    network: &'a Network,
    inputs: &'a Inputs,
    context: &'a [f32],
}

impl Task for Forward<'_> {
    type Output = Vec<f32>;

    fn run(self, cpu: impl Cpu) -> Vec<f32> {
        let Self { network, inputs, context } = self;
        let mut board = vec![network.context.apply(cpu, context); 64];
        let (by_plane, by_place) = network.planes.weights.split_at(PLANES);
        for (square, vector) in Bitboard::FULL.into_iter().zip(&mut board) {
            let rows = by_plane.iter().zip(inputs.planes).filter(|(_, it)| it.contains(square));
            rows.for_each(|(row, _)| add(vector, row, 1.0));
            add(vector, &by_place[square.index()], 1.0);
        }
        for block in &network.board_blocks {
            block.run(cpu, &mut board, &inputs.attacks, context);
        }
        let board = Vec::from_iter(board.iter().map(normalised));

        let whole = network.whole.apply(cpu, &summary(&board, context));
        let mut moves = vec![whole; inputs.moves.len()];
        for (mv, vector) in inputs.moves.iter().zip(&mut moves) {
            let [from, to] = mv.squares.map(|square| board[square.index()]);
            let both = std::array::from_fn(|index| from[index] * to[index] / 2.0);
            network.features.add(cpu, &mv.features.map(feature), vector);
            network.ends.add(cpu, [from, to, both].as_flattened(), vector);
        }
        for block in &network.move_blocks {
            block.run(cpu, &mut moves);
        }
        let weights = network.logit.weights.as_flattened();
        let logit =
            |it| normalised(it).iter().zip(weights).map(|(value, by)| value * by).sum::<f32>();
        moves.iter().map(logit).collect()
    }
}

impl BoardBlock {
    fn read(file: &mut Reader) -> Result<Self, ModelError> {
        Ok(Self {
            near: file.layer(9 * BOARD_WIDTH)?,
            lines: file.layer(2 * BOARD_WIDTH)?,
            whole: file.layer(BOARD_WIDTH + CONTEXT)?,
            out: file.layer(BOARD_WIDTH)?,
        })
    }

    fn run(
        &self,
        cpu: impl Cpu,
        board: &mut [SquareVector],
        attacks: &[Bitboard],
        context: &[f32],
    ) {
        let seen = Vec::from_iter(board.iter().map(normalised));
        let mut hidden = vec![self.whole.apply(cpu, &summary(&seen, context)); 64];
        // One direction at a time, so that its weights stay in the cache.
        for (direction, weights) in self.near.weights.chunks(BOARD_WIDTH).enumerate() {
            for (square, sums) in hidden.iter_mut().enumerate() {
                let (rank, file) = (square / 8 + direction / 3, square % 8 + direction % 3);
                if (1..=8).contains(&rank) && (1..=8).contains(&file) {
                    add_product(cpu, weights, &seen[8 * (rank - 1) + file - 1], sums);
                }
            }
        }
        let mut lines = vec![[[0.0; BOARD_WIDTH]; 2]; 64];
        for (attacker, targets) in attacks.iter().enumerate() {
            for target in targets.into_iter().map(Square::index) {
                add(&mut lines[attacker][0], &seen[target], 0.25);
                add(&mut lines[target][1], &seen[attacker], 0.5);
            }
        }
        for (sums, lines) in hidden.iter_mut().zip(&lines) {
            self.lines.add(cpu, lines.as_flattened(), sums);
        }
        for (vector, sums) in board.iter_mut().zip(hidden) {
            self.out.add(cpu, &relu(sums), vector);
        }
    }
}

impl MoveBlock {
    fn read(file: &mut Reader) -> Result<Self, ModelError> {
        let mut layer = || file.layer(MOVE_WIDTH);
        Ok(Self { own: layer()?, rivals: layer()?, out: layer()? })
    }

    fn run(&self, cpu: impl Cpu, moves: &mut [MoveVector]) {
        let seen = Vec::from_iter(moves.iter().map(normalised));
        let highest: MoveVector = std::array::from_fn(|index| {
            seen.iter().map(|vector| vector[index]).fold(f32::MIN, f32::max) / 2.0
        });
        let rivals = self.rivals.apply(cpu, &highest);
        for (vector, seen) in moves.iter_mut().zip(&seen) {
            let mut hidden = rivals;
            self.own.add(cpu, seen, &mut hidden);
            self.out.add(cpu, &relu(hidden), vector);
        }
    }
}

fn feature(stored: i8) -> f32 {
    f32::from(stored) / ONE as f32
}

/// The rating, as slopes that begin at several points. Training uses the other four for the pace
/// and for mirroring, and at zero they stand for a blitz or rapid game as it is.
fn conditions(rating: u16) -> [f32; CONDITIONS] {
    let steps = (f32::from(rating.clamp(400, 2800)) - 1600.0) / 400.0;
    let [low, high, highest] = relu([-1.0 - steps, steps, steps - 1.5]);
    [steps, low, high, highest, 0.0, 0.0, 0.0, 0.0]
}

/// The mean of the squares' vectors, and then the context.
fn summary(board: &[SquareVector], context: &[f32]) -> Vec<f32> {
    let mut mean = [0.0; BOARD_WIDTH];
    board.iter().for_each(|vector| add(&mut mean, vector, 1.0 / 64.0));
    [&mean, context].concat()
}

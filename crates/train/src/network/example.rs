//! Positions with their labels, 32 bytes each.

use fastrand::Rng;
use kibitzer_engine::tuning;
use kibitzer_engine::tuning::nnue::patterns::Placement;
use kibitzer_engine::tuning::nnue::{INPUTS, KING_SQUARES, Perspective};
use kibitzer_rules::{Bitboard, Color, Position, Role};

use crate::playout::Playout;

/// Beyond this many centipawns, a score says only that the game is decided.
const DECIDED: i32 = 2500;
/// The centipawns at which the odds of winning are e to 1, on lichess's scale.
pub const CENTIPAWNS_PER_LOGIT: f32 = 271.6;
/// Points nearer than this to 0 or 1 have no useful logit.
const CERTAIN: f32 = 0.001;
const RANDOM_PLIES: std::ops::RangeInclusive<usize> = 1..=4;

/// As the side to move sees it.
#[derive(Clone, Copy, Debug)]
pub struct Example {
    occupied: u64,
    /// For each occupied square in order, four bits: its input in the first king bucket, divided by 64.
    pieces: [u8; 16],
    /// Turns a square into the same one as the other side sees it.
    other_flips: u8,
    pub bucket: u8,
    /// The points that the network should expect, in 65,535ths.
    label: u16,
    /// By the hand-crafted evaluation.
    pub centipawns: i16,
    /// The game's result, from 0 to 2; a draw if the position is from no game.
    pub half_points: u8,
    /// Whether the best move wins no material at once.
    pub is_quiet: bool,
}

/// How a position's label is mixed.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Labelling {
    /// How much a label owes to the next position's, and not to its own score
    #[arg(long, default_value_t = 0.8, value_parser = crate::fraction)]
    foresight: f32,
    /// How much it then owes to the game's result
    #[arg(long, default_value_t = 0.1, value_parser = crate::fraction)]
    result_share: f32,
}

impl Example {
    pub fn new(position: &Position, points: f32, half_points: u8) -> Self {
        let board = position.board();
        let [ours, theirs] =
            [position.turn(), !position.turn()].map(|it| Perspective::new(board, it, &[0; _]));
        let (mut occupied, mut kinds, mut pieces) = (0_u64, [0; 64], [0; 16]);
        for input in board.occupied().into_iter().map(|square| ours.input(board, square)) {
            occupied |= 1 << (input % 64);
            kinds[input % 64] = (input / 64) as u8;
        }
        for (place, square) in Bitboard(occupied).into_iter().enumerate() {
            pieces[place / 2] |= kinds[square.index()] << (place % 2 * 4);
        }
        let king = board.king(Color::White);
        let other_flips = ((ours.input(board, king) ^ theirs.input(board, king)) % 64) as u8;
        let bucket = tuning::nnue::output_bucket(board) as u8;
        let label = to_label(points);
        let centipawns = tuning::by_hce(position) as i16;
        Self {
            occupied,
            pieces,
            other_flips,
            bucket,
            label,
            centipawns,
            half_points,
            is_quiet: true,
        }
    }

    /// Writes each piece's input for the side to move and for the other, and returns their number.
    #[inline(always)]
    pub fn inputs(
        &self,
        king_buckets: &[u8; KING_SQUARES],
        inputs: &mut [[usize; 32]; 2],
    ) -> usize {
        let (mut rest, count) = (self.occupied, self.occupied.count_ones() as usize);
        let [ours, theirs] = &mut *inputs;
        for (place, (ours, theirs)) in ours.iter_mut().zip(theirs).take(count).enumerate() {
            let square = rest.trailing_zeros() as usize;
            let kind = self.kind(place);
            *ours = kind * 64 + square;
            *theirs = (kind + 6) % 12 * 64 + (square ^ usize::from(self.other_flips));
            rest &= rest - 1;
        }
        for side in inputs {
            let king = side[..count].iter().find(|&input| input / 64 == Role::King as usize);
            let square = king.map_or(0, |input| input % 64);
            let first = INPUTS * usize::from(king_buckets[square / 8 * 4 + square % 4]);
            side[..count].iter_mut().for_each(|input| *input += first);
        }
        count
    }

    /// With the side to move as White.
    #[inline(always)]
    pub fn placement(&self) -> Placement {
        let mut placement = Placement::default();
        for (place, square) in Bitboard(self.occupied).into_iter().enumerate() {
            placement.by_role[self.kind(place) % 6] |= square;
            placement.by_color[self.kind(place) / 6] |= square;
        }
        placement
    }

    #[inline(always)]
    fn kind(&self, place: usize) -> usize {
        usize::from(self.pieces[place / 2] >> (place % 2 * 4) & 15)
    }

    /// The expected points, from 0 to 1.
    #[inline(always)]
    pub fn label(&self) -> f32 {
        f32::from(self.label) / f32::from(u16::MAX)
    }

    /// Keeps only this `share` of the label's distance from `logit`.
    pub fn anchor(&mut self, logit: f32, share: f32) {
        let points = self.label().clamp(CERTAIN, 1.0 - CERTAIN);
        let own = (points / (1.0 - points)).ln();
        self.label = to_label(expected_points(logit + share * (own - logit)));
    }
}

fn to_label(points: f32) -> u16 {
    (points * f32::from(u16::MAX)).round() as u16
}

#[inline(always)]
pub fn expected_points(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

fn points_of(centipawns: i32) -> f32 {
    expected_points(centipawns as f32 / CENTIPAWNS_PER_LOGIT)
}

/// A game's positions out of check. The scores that follow one see further than its own search did, and
/// are less a matter of luck than the result, so its label is a fading mean of them: TD(λ).
pub fn searched(playout: &Playout, mix: Labelling) -> impl Iterator<Item = Example> {
    let result = f32::from(playout.half_points) / 2.0;
    let mut later = result;
    Vec::from_iter(playout.turns()).into_iter().rev().filter_map(move |(position, mv, score)| {
        later = mix.foresight * later + (1.0 - mix.foresight) * points_of(score);
        let points = later + mix.result_share * (result - later);
        (!position.in_check() && score.abs() < DECIDED).then(|| {
            let example = match position.turn() {
                Color::White => Example::new(&position, points, playout.half_points),
                Color::Black => Example::new(&position, 1.0 - points, 2 - playout.half_points),
            };
            Example { is_quiet: !tuning::wins_material(&position, mv), ..example }
        })
    })
}

/// Positions a few random moves off the game, labelled by the hand-crafted evaluation. They cost a
/// hundredth of a search, and are as lopsided and odd as most of what a search evaluates.
pub fn off_game(playout: &Playout, rng: &mut Rng) -> impl Iterator<Item = Example> {
    playout.turns().filter_map(|(mut position, ..)| {
        for _ in 0..rng.usize(RANDOM_PLIES) {
            position.play(*rng.choice(position.legal_moves().iter())?);
        }
        let position = tuning::settle(position)?;
        Some(Example::new(&position, points_of(tuning::by_hce(&position)), 1))
    })
}

#[cfg(test)]
mod tests {
    use kibitzer_rules::Start;

    use super::*;

    #[test]
    fn a_trade_is_quiet_and_taking_back_is_not() {
        let game = "v1;0;4k3/8/2p5/3p4/4P3/8/8/4K3 w - - 0 1;1;e4d5 -90 c6d5 -90 e1d2 -90";
        let mix = Labelling { foresight: 0.0, result_share: 0.0 };
        let quiet = Vec::from_iter(searched(&game.parse().unwrap(), mix).map(|it| it.is_quiet));
        assert_eq!(quiet, [true, false, true]);
    }

    #[test]
    fn an_anchored_label_keeps_a_share_of_its_logit() {
        for (share, logit) in [(0.0, -1.0), (0.25, 0.0), (1.0, 3.0)] {
            let mut example = Example::new(&Position::initial(), expected_points(3.0), 1);
            example.anchor(-1.0, share);
            assert!((example.label() - expected_points(logit)).abs() < 1e-3, "{share}");
        }
    }

    #[test]
    fn an_example_has_the_inputs_that_the_engine_uses() {
        for fen in ["r3k3/pp6/8/3N4/8/8/PP6/1K6 b - -", "4k3/7q/8/8/8/8/P7/6K1 w - -"] {
            let position = *Start::from_fen(fen, false).unwrap().position();
            let (board, mut inputs) = (position.board(), [[0; 32]; 2]);
            let king_buckets = std::array::from_fn(|square| square as u8);
            let count = Example::new(&position, 0.5, 1).inputs(&king_buckets, &mut inputs);
            for (viewer, mut found) in [position.turn(), !position.turn()].into_iter().zip(inputs) {
                let view = Perspective::new(board, viewer, &king_buckets);
                let mut expected =
                    Vec::from_iter(board.occupied().into_iter().map(|it| view.input(board, it)));
                expected.sort_unstable();
                found[..count].sort_unstable();
                assert_eq!(found[..count], expected, "{fen}");
            }
        }
    }
}

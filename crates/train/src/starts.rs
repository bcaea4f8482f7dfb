//! Start positions for `gpu/train.py`, each as the bytes of a `Start` of `gpu/games.cuh`.

use std::io::{self, Write};
use std::path::PathBuf;

use fastrand::Rng;
use kibitzer_rules::{Color, Position, Role};
use rayon::prelude::*;

use crate::opening::{self, HumanGame};

/// The first positions carry a count of their move tree, which the card's moves are held against.
const COUNTED: u64 = 2000;
const COUNTED_PLIES: u8 = 3;
const LANES_PER_SIDE: usize = 16;
const NO_PIECE: u16 = 6 << 6;
const NO_SQUARE: u16 = 64;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[arg(long, default_value_t = 2_000_000)]
    count: u64,
    /// People's games, as PGN. Half of the positions are from them
    #[arg(long, value_name = "FILE")]
    human_games: Option<PathBuf>,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let humans = args.human_games.as_deref().map(HumanGame::read).transpose()?.unwrap_or_default();
    let starts = (0..args.count).into_par_iter().filter_map(|seed| {
        let rng = &mut Rng::with_seed(seed);
        let position = match !humans.is_empty() && rng.bool() {
            true => humans[rng.usize(..humans.len())].position(rng),
            false => opening::choose(rng)(rng),
        };
        encode(&position, if seed < COUNTED { leaves(&position, COUNTED_PLIES) } else { 0 })
    });
    Ok(io::stdout().write_all(&starts.collect::<Vec<_>>().concat())?)
}

/// As perft, but a pawn only ever becomes a queen.
fn leaves(position: &Position, depth: u8) -> u32 {
    let moves = position.legal_moves().into_iter();
    let moves = moves.filter(|mv| mv.promotion().is_none_or(|role| role == Role::Queen));
    moves.map(|mv| if depth == 1 { 1 } else { leaves(&position.after(mv), depth - 1) }).sum()
}

/// `None` if a side has more men than lanes.
fn encode(position: &Position, leaves: u32) -> Option<Vec<u8>> {
    let (mut pieces, mut castling) = ([[NO_PIECE; LANES_PER_SIDE]; 2], 0_u32);
    for color in Color::ALL {
        let men = Role::ALL.into_iter().rev().flat_map(|role| {
            position.board().pieces(color, role).into_iter().map(move |square| (role, square))
        });
        for (lane, (role, square)) in men.enumerate() {
            *pieces[color as usize].get_mut(lane)? = (role as u16) << 6 | square as u16;
            let may_castle = position.castling_rooks().contains(square);
            castling |= u32::from(may_castle) << (LANES_PER_SIDE * color as usize + lane);
        }
    }
    let en_passant = position.en_passant().map_or(NO_SQUARE, |square| square as u16);
    let mut bytes = Vec::from_iter(pieces.as_flattened().iter().flat_map(|it| it.to_le_bytes()));
    bytes.extend(castling.to_le_bytes());
    bytes.extend([position.turn() as u16, en_passant].map(u16::to_le_bytes).concat());
    bytes.extend(leaves.to_le_bytes());
    Some(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_side_has_its_king_first_and_its_rooks_may_castle() {
        let initial = Position::initial();
        let bytes = encode(&initial, leaves(&initial, 3)).unwrap();
        assert_eq!([&bytes[..2], &bytes[32..34]], [[64 + 4, 1], [64 + 60, 1]]);
        assert_eq!(bytes[64..72], [0b1100, 0, 0b1100, 0, 0, 0, 64, 0]);
        assert_eq!(bytes[72..], 8902_u32.to_le_bytes());
    }
}

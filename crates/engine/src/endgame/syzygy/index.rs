//! A position's place in a part of a file. Like men form a group, and each group is one digit of it.

use std::sync::LazyLock;

use arrayvec::ArrayVec;
use kibitzer_rules::{Bitboard, File, Piece, Rank, Role, Square, attacks};

use super::material::{MAX_MEN, Material};
use crate::endgame::symmetry::{Symmetry, square};
use crate::geometry::from_edge;

pub type Squares = ArrayVec<Square, MAX_MEN>;

/// The placings of three men, and of two kings, that differ by more than a turn of the board.
const THREE_MEN: u64 = 31_332;
const TWO_KINGS: u64 = 462;
/// The squares below the a1-h8 diagonal, and those of them in the triangle a1-d1-d4.
const BELOW: u64 = 0x0080_C0E0_F0F8_FCFE;
const TRIANGLE_BELOW: u64 = 0x0008_0C0E;

/// How one part orders its men.
pub struct Encoding {
    pub pieces: ArrayVec<Piece, MAX_MEN>,
    /// Each group's size, and what its digit is multiplied by.
    groups: ArrayVec<(usize, u64), MAX_MEN>,
    sides_with_pawns: usize,
    /// How many positions there are.
    pub size: u64,
}

impl Encoding {
    /// `order` has the places among the digits of the leading group, and of the other side's pawns.
    /// `file` is that of the leading pawn.
    pub fn new(
        material: Material,
        pieces: ArrayVec<Piece, MAX_MEN>,
        order: [usize; 2],
        file: usize,
    ) -> Option<Self> {
        let sides_with_pawns = material.sides_with_pawns();
        let leading = match sides_with_pawns {
            0 if material.has_unique_man() => 3,
            0 => 2,
            _ => pieces.iter().take_while(|&piece| *piece == pieces[0]).count(),
        };
        let sizes = pieces[leading..].chunk_by(|a, b| a == b).map(<[_]>::len);
        let mut groups: ArrayVec<_, _> =
            [leading].into_iter().chain(sizes).map(|size| (size, 0)).collect();
        let pawns = pieces.iter().filter(|piece| piece.role == Role::Pawn).count();
        let special = sides_with_pawns.max(1);
        let in_special: usize = groups.get(..special)?.iter().map(|(size, _)| size).sum();
        if pawns > 0
            && (in_special != pawns || pieces[..pawns].iter().any(|it| it.role != Role::Pawn))
        {
            return None;
        }

        let (mut others, mut size) = (special..groups.len(), 1_u64);
        for place in 0..groups.len() {
            let group =
                order[..special].iter().position(|&it| it == place).or_else(|| others.next())?;
            let men = groups[group].0;
            let placings = match group {
                0 if pawns > 0 => leading_pawns_before(men, file, 6),
                0 if men == 3 => THREE_MEN,
                0 => TWO_KINGS,
                1 if special == 2 => binomial(48 - leading, men),
                _ => binomial(64 - groups[..group].iter().map(|(men, _)| men).sum::<usize>(), men),
            };
            (groups[group].1, size) = (size, size.checked_mul(placings)?);
        }
        Some(Self { pieces, groups, sides_with_pawns, size })
    }

    /// `squares` are in the order of the pieces, with the leading pawn first.
    pub fn index(&self, mut squares: Squares) -> Option<u64> {
        let leading = self.groups[0].0;
        let first = squares[0];
        let has_pawns = self.sides_with_pawns > 0;
        let mut symmetry = Symmetry {
            files: first.file() > File::D,
            ranks: !has_pawns && first.rank() > Rank::Fourth,
            diagonal: false,
        };
        let off_diagonal = squares[..leading]
            .iter()
            .map(|&it| symmetry.square(it))
            .find(|&it| !is_on_diagonal(it));
        symmetry.diagonal =
            !has_pawns && off_diagonal.is_some_and(|it| !Bitboard(BELOW).contains(it));
        squares.iter_mut().for_each(|it| *it = symmetry.square(*it));

        let digit = match squares[..leading] {
            _ if has_pawns => leading_pawns(&mut squares[..leading]),
            [first, second] => two_kings(first, second)?,
            [first, second, third] => three_men(first, second, third),
            _ => return None,
        };
        let (mut index, mut placed) = (digit * self.groups[0].1, leading);
        for (group, &(men, factor)) in self.groups.iter().enumerate().skip(1) {
            let (earlier, later) = squares.split_at_mut(placed);
            later[..men].sort_unstable_by_key(|it| it.index());
            let first_rank = if group == 1 && self.sides_with_pawns == 2 { 8 } else { 0 };
            for (nth, at) in (1..).zip(&later[..men]) {
                let taken = earlier.iter().filter(|it| it.index() < at.index()).count();
                index += factor * binomial(at.index().checked_sub(taken + first_rank)?, nth);
            }
            placed += men;
        }
        Some(index)
    }
}

/// From 47 down: the leading pawn is the nearest to an edge, and then the least advanced.
pub fn pawn_order(pawn: Square) -> usize {
    47 - 12 * from_edge(pawn.file())
        - 2 * (pawn.rank() as usize - 1)
        - usize::from(pawn.file() > File::D)
}

fn leading_pawns(pawns: &mut [Square]) -> u64 {
    let before =
        leading_pawns_before(pawns.len(), pawns[0].file() as usize, pawns[0].rank() as usize - 1);
    pawns[1..].sort_unstable_by_key(|&pawn| pawn_order(pawn));
    before + (1..).zip(&pawns[1..]).map(|(nth, &pawn)| binomial(pawn_order(pawn), nth)).sum::<u64>()
}

/// The placings of `count` pawns whose leader is on one of the first `ranks` squares of `file`.
fn leading_pawns_before(count: usize, file: usize, ranks: usize) -> u64 {
    (1..=ranks).map(|rank| binomial(pawn_order(square(8 * rank + file)), count - 1)).sum()
}

fn three_men(first: Square, second: Square, third: Square) -> u64 {
    let after = |at: Square, earlier: &[Square]| {
        earlier.iter().filter(|it| it.index() < at.index()).count() as u64
    };
    let (past_one, past_two) = (after(second, &[first]), after(third, &[first, second]));
    let [first_rank, second_rank, third_rank] = [first, second, third].map(|it| it.rank() as u64);
    let (second_free, third_free) = (second as u64 - past_one, third as u64 - past_two);
    const FIRST_OFF: u64 = 6 * 63 * 62;
    const SECOND_OFF: u64 = FIRST_OFF + 4 * 28 * 62;
    const THIRD_OFF: u64 = SECOND_OFF + 4 * 7 * 28;
    if !is_on_diagonal(first) {
        (place_among(TRIANGLE_BELOW, first) * 63 + second_free) * 62 + third_free
    } else if !is_on_diagonal(second) {
        FIRST_OFF + (first_rank * 28 + place_among(BELOW, second)) * 62 + third_free
    } else if !is_on_diagonal(third) {
        SECOND_OFF + (first_rank * 7 + second_rank - past_one) * 28 + place_among(BELOW, third)
    } else {
        THIRD_OFF + (first_rank * 7 + second_rank - past_one) * 6 + third_rank - past_two
    }
}

fn two_kings(first: Square, second: Square) -> Option<u64> {
    static PLACES: LazyLock<Vec<Option<u16>>> = LazyLock::new(|| {
        let firsts = Bitboard(TRIANGLE_BELOW).into_iter().chain([0, 9, 18, 27].map(square));
        let pairs = firsts.flat_map(|first| {
            (!attacks::king(first) ^ first).into_iter().map(move |it| [first, it])
        });
        let is_kept = |&[first, second]: &[Square; 2]| {
            !is_on_diagonal(first) || is_on_diagonal(second) || Bitboard(BELOW).contains(second)
        };
        let mut pairs: Vec<_> = pairs.filter(is_kept).collect();
        pairs.sort_by_key(|pair| pair.iter().all(|&it| is_on_diagonal(it)));
        let mut places = vec![None; 64 * 64];
        for (place, [first, second]) in (0..).zip(pairs) {
            places[64 * first.index() + second.index()] = Some(place);
        }
        places
    });
    PLACES[64 * first.index() + second.index()].map(u64::from)
}

fn place_among(squares: u64, at: Square) -> u64 {
    (squares & ((1 << at.index()) - 1)).count_ones().into()
}

fn is_on_diagonal(at: Square) -> bool {
    at.file() as u8 == at.rank() as u8
}

fn binomial(of: usize, chosen: usize) -> u64 {
    (0..chosen).fold(1, |ways, nth| ways * of.saturating_sub(nth) as u64 / (nth as u64 + 1))
}

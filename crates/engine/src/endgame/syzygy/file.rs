//! One file: its header, and the value of a position in it.

use arrayvec::ArrayVec;
use kibitzer_rules::{Color, Piece, Position, Role, Square};

use super::checksum;
use super::index::{Encoding, Squares, pawn_order};
use super::material::{MAX_MEN, Material};
use super::pairs::{Cursor, Pairs, number};
use crate::geometry::from_edge;

/// The flags of a part with distances.
mod flag {
    pub const BLACK_TO_MOVE: u8 = 1;
    pub const MAPPED: u8 = 2;
    /// For wins and for losses: distances are in half-moves, and not in moves.
    pub const IN_PLIES: [u8; 2] = [4, 8];
    pub const WIDE_MAP: u8 = 16;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// Results.
    Wdl,
    /// Distances to zeroing.
    Dtz,
}

impl Kind {
    pub fn extension(self) -> &'static str {
        if self == Self::Wdl { "rtbw" } else { "rtbz" }
    }

    fn magic(self) -> usize {
        if self == Self::Wdl { 0x5D23_E871 } else { 0xA50C_66D7 }
    }
}

pub enum Stored {
    /// From -2 for a loss.
    Wdl(i8),
    /// What a stored distance means depends on the result.
    Dtz { if_won: Option<u32>, if_lost: Option<u32> },
    /// The file has distances only for the other side to move.
    OtherSide,
}

/// The positions with one side to move, and the leading pawn on one file.
struct Part {
    encoding: Encoding,
    pairs: Pairs,
    /// For wins and losses, where the distances are listed and how many there are.
    maps: [(usize, usize); 2],
}

pub struct Header {
    material: Material,
    kind: Kind,
    sides: usize,
    /// By file, and then by side.
    parts: Vec<Part>,
}

impl Header {
    pub fn read(bytes: &[u8], material: Material, kind: Kind) -> Option<Self> {
        let cursor = &mut Cursor { bytes, at: 0 };
        let (magic, flags) = (cursor.number(4)?, cursor.number(1)?);
        let has_pawns = material.sides_with_pawns() > 0;
        if magic != kind.magic() || (flags & 2 != 0) != has_pawns {
            return None;
        }
        let sides = if kind == Kind::Wdl && material != material.swapped() { 2 } else { 1 };
        let mut encodings = Vec::new();
        for file in 0..if has_pawns { 4 } else { 1 } {
            encodings.extend(read_encodings(cursor, material, file, sides)?);
        }
        cursor.align(2);
        let parts = encodings.into_iter().map(|encoding| {
            let pairs = Pairs::read(cursor, encoding.size, kind == Kind::Wdl)?;
            Some(Part { encoding, pairs, maps: [(0, 0); 2] })
        });
        let mut parts: Vec<_> = parts.collect::<Option<_>>()?;
        for part in
            parts.iter_mut().filter(|it| kind == Kind::Dtz && it.pairs.flags & flag::MAPPED != 0)
        {
            let size = part.map_entry_bytes();
            cursor.align(size);
            let mut map =
                || cursor.number(size).and_then(|count| Some((cursor.skip(count * size)?, count)));
            // The last two are for results that the fifty-move rule turns into draws.
            part.maps = [map()?, map()?, map()?, map()?].first_chunk().copied()?;
        }
        cursor.align(2);
        for (section, alignment) in [1, 1, 64].into_iter().enumerate() {
            for Part { pairs, .. } in &mut parts {
                cursor.align(alignment);
                pairs.sections[section] = cursor.skip(pairs.section_bytes[section])?;
            }
        }
        cursor.skip(checksum::BYTES)?;
        Some(Self { material, kind, sides, parts })
    }

    /// `is_swapped` says that the file has the position's colours the other way round.
    pub fn value(&self, bytes: &[u8], position: &Position, is_swapped: bool) -> Option<Stored> {
        let is_symmetric = self.material == self.material.swapped();
        let white = match is_swapped {
            _ if is_symmetric => position.turn(),
            true => Color::Black,
            false => Color::White,
        };
        let side = usize::from(position.turn() != white);
        let squares_of = |Piece { role, color }| {
            let color = if color == Color::White { white } else { !white };
            position
                .board()
                .pieces(color, role)
                .into_iter()
                .map(move |at: Square| at.relative_to(white))
        };
        let first = self.parts[0].encoding.pieces[0];
        let leader =
            squares_of(first).filter(|_| first.role == Role::Pawn).max_by_key(|&it| pawn_order(it));
        let file = leader.map_or(0, |pawn| from_edge(pawn.file()));
        let part = self.parts.get(file * self.sides + side % self.sides)?;
        let is_one_sided = self.kind == Kind::Dtz && (leader.is_some() || !is_symmetric);
        if is_one_sided && usize::from(part.pairs.flags & flag::BLACK_TO_MOVE) != side {
            return Some(Stored::OtherSide);
        }

        let mut squares = Squares::from_iter(leader);
        for &piece in &part.encoding.pieces[squares.len()..] {
            squares.push(squares_of(piece).find(|square| !squares.contains(square))?);
        }
        let value = part.pairs.value(bytes, part.encoding.index(squares)?)?;
        match self.kind {
            Kind::Wdl => (value <= 4).then(|| Stored::Wdl(value as i8 - 2)),
            Kind::Dtz => {
                let [if_won, if_lost] = [0, 1].map(|map| part.distance(bytes, value, map));
                Some(Stored::Dtz { if_won, if_lost })
            }
        }
    }
}

impl Part {
    fn map_entry_bytes(&self) -> usize {
        if self.pairs.flags & flag::WIDE_MAP != 0 { 2 } else { 1 }
    }

    fn distance(&self, bytes: &[u8], mut value: usize, map: usize) -> Option<u32> {
        if self.pairs.flags & flag::MAPPED != 0 {
            let ((start, count), size) = (self.maps[map], self.map_entry_bytes());
            value = number(bytes, start + value * size, size).filter(|_| value < count)?;
        }
        Some(1 + value as u32 * if self.pairs.flags & flag::IN_PLIES[map] != 0 { 1 } else { 2 })
    }
}

/// Each byte has a half for each side to move.
fn read_encodings(
    cursor: &mut Cursor,
    material: Material,
    file: usize,
    sides: usize,
) -> Option<Vec<Encoding>> {
    let leading = cursor.number(1)?;
    let other_pawns = if material.sides_with_pawns() == 2 { cursor.number(1)? } else { 0xFF };
    let codes: Vec<_> = (0..material.men()).map(|_| cursor.number(1)).collect::<Option<_>>()?;
    let encodings = (0..sides).map(|side| {
        let half = |byte: usize| byte >> (4 * side) & 15;
        let (mut pieces, mut counts) = (ArrayVec::<_, MAX_MEN>::new(), [[0; 6]; 2]);
        for code in codes.iter().map(|&byte| half(byte)) {
            let (role, color) =
                (*Role::ALL.get((code & 7).checked_sub(1)?)?, Color::ALL[code >> 3]);
            pieces.push(Piece { role, color });
            counts[color as usize][role as usize] += 1;
        }
        let order = [half(leading), half(other_pawns)];
        Encoding::new(material, Some(pieces).filter(|_| Material(counts) == material)?, order, file)
    });
    encodings.collect()
}

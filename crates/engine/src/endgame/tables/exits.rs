//! The moves that leave a table: captures and pawn moves.

use std::sync::Arc;

use kibitzer_rules::{Bitboard, Color, Piece, Rank, Role, Square, attacks};

use super::key::{Key, Man, Men, Metric, Placement};
use super::row::Row;
use super::table::Table;
use crate::endgame::symmetry::square;
use crate::geometry::{beside, step};

/// Gives a finished table.
pub type Lookup<'a> = dyn FnMut(&Key) -> Option<Arc<Table>> + 'a;

/// The moves that leave a table from one placing of the men, wherever the kings are.
pub struct Exits {
    metric: Metric,
    exits: Vec<Exit>,
}

struct Exit {
    mover: Mover,
    after: Rows,
    /// The captures en passant that it allows.
    en_passant: Vec<Rows>,
}

enum Mover {
    /// A piece or pawn, if no king stands on these squares.
    Man(Bitboard),
    /// A king that captures on this square.
    King(Color, Square),
}

/// The values of one placing of the men, for each square of the white king.
enum Rows {
    InTable(Arc<Table>, Placement, Color),
    /// From a table with the colours swapped, whose words are for the other king.
    Transposed(Box<[Row; 64]>),
}

impl Exits {
    /// The error is a table that has to be solved first.
    pub fn new(men: &Men, turn: Color, metric: Metric, lookup: &mut Lookup) -> Result<Self, Key> {
        let needed = if metric == Metric::Mate { metric } else { Metric::Result };
        let mut rows = |men, turn| Rows::new(Placement::new(men, needed), turn, lookup);
        let (occupied, enemies) = (squares(men, |_| true), squares(men, |it| it.color != turn));
        let mut exits = Vec::new();
        for &man in men {
            let Man { piece, square: from } = man;
            if piece.color != turn {
                let after = rows(men.iter().copied().filter(|&it| it != man).collect(), !turn)?;
                exits.push(Exit { mover: Mover::King(turn, from), after, en_passant: Vec::new() });
                continue;
            }
            let captures = attacks::of(piece, from, occupied) & enemies;
            for to in captures | pushes(man, occupied) {
                let promotes = man.is_pawn() && to.relative_to(turn).rank() == Rank::Eighth;
                let passed = attacks::between(from, to);
                let roles: &[Role] = if promotes { &Role::PROMOTIONS } else { &[piece.role] };
                for &role in roles {
                    let next =
                        moved(men, from, to, Man { piece: Piece { role, ..piece }, square: to });
                    let mut en_passant = Vec::new();
                    if let Some(skipped) = passed.first().filter(|_| man.is_pawn()) {
                        let pawn = Piece { role: Role::Pawn, color: !turn };
                        for taker in beside(to.into()) & squares(men, |it| it == pawn) {
                            let landed = Man { piece: pawn, square: skipped };
                            en_passant.push(rows(moved(&next, taker, to, landed), turn)?);
                        }
                    }
                    let after = rows(next, !turn)?;
                    exits.push(Exit { mover: Mover::Man(passed | to), after, en_passant });
                }
            }
        }
        Ok(Self { metric, exits })
    }

    /// The best that they achieve with the white king on `king`, or [`Row::MATED`] if none is legal.
    #[inline(always)]
    pub fn best(&self, king: Square) -> Row {
        let mut best = Row::MATED;
        for Exit { mover, after, en_passant } in &self.exits {
            let (mut row, squares) = match *mover {
                Mover::Man(path) if !path.contains(king) => (after.row(king), !path.0),
                Mover::King(Color::White, to) if attacks::king(to).contains(king) => {
                    (after.row(to), !0)
                }
                Mover::King(Color::Black, to) => {
                    let spread = |bits: u64| (bits >> to.index() & 1).wrapping_neg();
                    (after.row(king).map(spread), attacks::king(to).0)
                }
                _ => continue,
            };
            for capture in en_passant {
                row.improve(&capture.row(king).backed_up(), row.legal());
            }
            if self.metric != Metric::Mate {
                row.plies = [0; _];
            }
            best.improve(&row.backed_up(), squares);
        }
        best
    }
}

impl Rows {
    fn new(placement: Placement, turn: Color, lookup: &mut Lookup) -> Result<Self, Key> {
        let Some(table) = lookup(&placement.key) else { return Err(placement.key) };
        if !placement.swaps_colors {
            return Ok(Self::InTable(table, placement, turn));
        }
        let swapped = Self::InTable(table, placement, !turn);
        let mut rows = Box::new(std::array::from_fn(|king| swapped.row(square(king))));
        Row::transpose(&mut rows);
        Ok(Self::Transposed(rows))
    }

    fn row(&self, king: Square) -> Row {
        match self {
            Self::InTable(table, placement, turn) => {
                let (word, symmetry) = placement.word(king);
                let row = table.row(*turn, word);
                if symmetry == Default::default() {
                    row
                } else {
                    row.map(|bits| symmetry.undo(bits))
                }
            }
            Self::Transposed(rows) => rows[king.index()],
        }
    }
}

#[inline(always)]
pub fn squares(men: &[Man], is_wanted: impl Fn(Piece) -> bool) -> Bitboard {
    men.iter().filter(|man| is_wanted(man.piece)).fold(Bitboard::EMPTY, |all, man| all | man.square)
}

fn pushes(man: Man, occupied: Bitboard) -> Bitboard {
    if !man.is_pawn() {
        return Bitboard::EMPTY;
    }
    let color = man.piece.color;
    let single = step(color, man.square.into()) & !occupied;
    single | step(color, single & Bitboard::rank(Rank::Third.relative_to(color))) & !occupied
}

/// Without the men on `from` and `taken`, and with `landed`.
fn moved(men: &Men, from: Square, taken: Square, landed: Man) -> Men {
    let staying = men.iter().filter(|man| man.square != from && man.square != taken);
    staying.copied().chain([landed]).collect()
}

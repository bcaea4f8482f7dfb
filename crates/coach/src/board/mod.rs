//! What can be read off a board without searching.

pub mod activity;
pub mod king;
pub mod pawns;

use kibitzer_rules::{Bitboard, Color, File, Move, Piece, Position, Rank, Role, Square, attacks};
use serde::{Deserialize, Serialize};

/// d4, e4, d5 and e5.
pub const CENTRE: Bitboard = Bitboard(0x0000_0018_1800_0000);
/// After this move a piece on its first rank has come back, or is shut in.
const LAST_OPENING_MOVE: u32 = 20;
/// A set-up position often starts from move 1, so the pawns must agree.
const OPENING_PAWNS: u32 = 10;
/// With no more than these points of pieces on the board, a king may come out.
const ENDING_POINTS: u32 = 24;

/// A piece on its square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(missing_docs)]
pub struct PlacedPiece {
    pub color: Color,
    pub role: Role,
    pub square: Square,
}

impl PlacedPiece {
    pub(crate) fn at(position: &Position, square: Square) -> Option<Self> {
        let Piece { role, color } = position.board().piece_at(square)?;
        Some(Self { color, role, square })
    }

    pub(crate) fn king(position: &Position, color: Color) -> Self {
        Self { color, role: Role::King, square: position.board().king(color) }
    }

    /// In points. The king outweighs everything.
    pub(crate) fn worth(self) -> i32 {
        if self.role == Role::King { 100 } else { self.role.points().into() }
    }

    pub(crate) fn is_minor(self) -> bool {
        matches!(self.role, Role::Knight | Role::Bishop)
    }

    /// A knight, bishop, rook or queen.
    pub(crate) fn is_officer(self) -> bool {
        !matches!(self.role, Role::Pawn | Role::King)
    }

    pub(crate) fn is_slider(self) -> bool {
        matches!(self.role, Role::Bishop | Role::Rook | Role::Queen)
    }

    /// From its own side, from 1 to 8.
    pub(crate) fn rank(self) -> usize {
        self.square.rank().relative_to(self.color) as usize + 1
    }

    /// The squares that it attacks or defends.
    pub(crate) fn reach(self, position: &Position) -> Bitboard {
        self.reach_through(position.board().occupied())
    }

    pub(crate) fn reach_through(self, occupied: Bitboard) -> Bitboard {
        attacks::of(Piece { role: self.role, color: self.color }, self.square, occupied)
    }

    /// How many squares it reaches that its own side does not hold.
    pub(crate) fn scope(self, position: &Position) -> u32 {
        (self.reach(position) & !position.board().by_color(self.color)).len()
    }

    pub(crate) fn targets(self, position: &Position) -> impl Iterator<Item = Self> {
        pieces_on(position, self.reach(position) & position.board().by_color(!self.color))
    }

    pub(crate) fn attackers(self, position: &Position) -> Bitboard {
        position.attackers(self.square, !self.color)
    }

    pub(crate) fn defenders(self, position: &Position) -> Bitboard {
        position.attackers(self.square, self.color)
    }

    /// Whether the enemy, given the move, wins material by taking it.
    pub(crate) fn is_en_prise(self, position: &Position) -> bool {
        match with_turn(position, !self.color) {
            Some(position) => gain_on(&position, self.square) > 0,
            None => pieces_on(position, self.attackers(position))
                .any(|by| by.worth() < self.worth() || self.defenders(position).is_empty()),
        }
    }

    /// A knight or bishop that still stands where the game began.
    pub(crate) fn is_undeveloped(self, position: &Position) -> bool {
        let files = if self.role == Role::Knight { [File::B, File::G] } else { [File::C, File::F] };
        self.is_minor()
            && self.rank() == 1
            && is_opening(position)
            && (position.is_chess960() || files.contains(&self.square.file()))
    }
}

pub fn pieces_on(position: &Position, squares: Bitboard) -> impl Iterator<Item = PlacedPiece> {
    squares.into_iter().filter_map(|square| PlacedPiece::at(position, square))
}

pub fn army(position: &Position, color: Color) -> impl Iterator<Item = PlacedPiece> {
    pieces_on(position, position.board().by_color(color))
}

/// Knights, bishops, rooks and queens.
pub fn officers(position: &Position, color: Color) -> Bitboard {
    let board = position.board();
    board.by_color(color) & !board.by_role(Role::Pawn) & !board.by_role(Role::King)
}

/// The position with `color` to move, unless that leaves the other king in check.
pub fn with_turn(position: &Position, color: Color) -> Option<Position> {
    if position.turn() == color { Some(*position) } else { position.after_pass() }
}

pub fn is_opening(position: &Position) -> bool {
    position.fullmove_number() <= LAST_OPENING_MOVE
        && position.board().by_role(Role::Pawn).len() >= OPENING_PAWNS
        && !is_ending(position)
}

pub fn is_ending(position: &Position) -> bool {
    let pieces =
        pieces_on(position, officers(position, Color::White) | officers(position, Color::Black));
    pieces.map(|piece| u32::from(piece.role.points())).sum::<u32>() <= ENDING_POINTS
}

/// How many of `color`'s knights and bishops have yet to come out.
pub fn undeveloped(position: &Position, color: Color) -> u32 {
    army(position, color).filter(|piece| piece.is_undeveloped(position)).count() as u32
}

pub fn has_queen(position: &Position, color: Color) -> bool {
    position.board().pieces(color, Role::Queen).any()
}

pub fn files_apart(a: Square, b: Square) -> u8 {
    (a.file() as u8).abs_diff(b.file() as u8)
}

/// `color`'s points less the other side's.
pub fn lead(position: &Position, color: Color) -> i32 {
    position.board().points(color) as i32 - position.board().points(!color) as i32
}

/// In king's steps.
pub fn distance(a: Square, b: Square) -> u8 {
    files_apart(a, b).max((a.rank() as u8).abs_diff(b.rank() as u8))
}

pub fn home_rank(color: Color) -> Bitboard {
    Bitboard::rank(Rank::First.relative_to(color))
}

/// The points that a move wins or loses, if each side goes on taking on its square for as long as
/// that pays, in the best order. Only legal captures count.
pub fn exchange(position: &Position, mv: Move) -> i32 {
    let (us, after) = (position.turn(), position.after(mv));
    lead(&after, us) - lead(position, us) - gain_on(&after, mv.landing())
}

/// The points that the side to move can win on a square.
pub fn gain_on(position: &Position, square: Square) -> i32 {
    gain_up_to(position, square, i32::MAX)
}

/// It stops at a gain of `enough`, which keeps a crowded square quick.
fn gain_up_to(position: &Position, square: Square, enough: i32) -> i32 {
    let us = position.turn();
    let captures = position.legal_moves().into_iter().filter(|mv| {
        let victim = if mv.is_en_passant() {
            Square::new(mv.to().file(), mv.from().rank())
        } else {
            mv.to()
        };
        victim == square
            && position.captured(*mv).is_some()
            && mv.promotion().is_none_or(|role| role == Role::Queen)
    });
    let mut best = 0;
    for mv in captures {
        let after = position.after(mv);
        let won = lead(&after, us) - lead(position, us);
        if best < won.min(enough) {
            best = best.max(won - gain_up_to(&after, mv.landing(), won - best));
        }
    }
    best
}

pub fn mates_in_one(position: &Position) -> bool {
    position.legal_moves().iter().any(|&mv| position.after(mv).is_checkmate())
}

/// A slider, the enemy piece that it attacks, and the enemy piece behind that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct XRay {
    pub by: PlacedPiece,
    pub front: PlacedPiece,
    pub behind: PlacedPiece,
}

pub fn x_rays(position: &Position, color: Color) -> Vec<XRay> {
    let (board, mut found) = (position.board(), Vec::new());
    for by in army(position, color).filter(|piece| piece.is_slider()) {
        for front in by.targets(position) {
            let beyond = by.reach_through(board.occupied() ^ front.square) & !by.reach(position);
            let behind = pieces_on(position, beyond & board.by_color(!color));
            found.extend(behind.map(|behind| XRay { by, front, behind }));
        }
    }
    found
}

//! A move of an ending with its result, and the measures that all ideas share.

use kibitzer_engine::{Eval, ExactResult};
use kibitzer_rules::{Bitboard, Color, File, Position, Rank, Role, Square};

use crate::board::{PlacedPiece, officers, pawns, pieces_on};
use crate::detect::prober::Prober;
use crate::line::{Line, Step};

/// Beyond the tables, a score of at least this is a win, and one of at most that is a draw.
const WON_CP: i32 = 250;
const DRAWN_CP: i32 = 70;

/// The move at `ply` of a line.
#[derive(Clone, Copy)]
pub struct Scene<'a, 'engine> {
    pub line: &'a Line,
    pub ply: usize,
    pub step: Step<'a>,
    /// For the mover, after the move. There is none where the search's score is in between.
    pub result: Option<ExactResult>,
    /// Whether tables give that.
    pub is_exact: bool,
    pub prober: &'a Prober<'engine>,
}

impl<'a, 'engine> Scene<'a, 'engine> {
    pub fn new(line: &'a Line, ply: usize, prober: &'a Prober<'engine>) -> Option<Self> {
        let step = line.step(ply)?;
        let exact = prober.exact(step.after).map(|result| !result);
        let result = exact.or_else(|| likely_result(line.eval, step.color()));
        Some(Self { line, ply, step, result, is_exact: exact.is_some(), prober })
    }

    pub fn us(&self) -> Color {
        self.step.color()
    }

    pub fn wins(&self) -> bool {
        self.result == Some(ExactResult::Win)
    }

    pub fn draws(&self) -> bool {
        self.result == Some(ExactResult::Draw)
    }

    pub fn holds(&self) -> bool {
        self.wins() || self.draws()
    }

    pub fn moves(&self, role: Role) -> bool {
        self.step.origin().role == role
    }

    pub fn their_king(&self) -> PlacedPiece {
        PlacedPiece::king(self.step.after, !self.us())
    }

    /// The moves of the line after this one.
    pub fn sequel(&self) -> impl Iterator<Item = Step<'a>> + use<'a> {
        self.line.steps().skip(self.ply + 1)
    }

    /// Where `piece` stood after this move, if it is as given after so many `plies` more.
    pub fn traced(&self, piece: PlacedPiece, plies: usize) -> PlacedPiece {
        let steps = (1..=plies).rev().filter_map(|later| self.line.step(self.ply + later));
        steps.fold(piece, |piece, step| if step.mover() == piece { step.origin() } else { piece })
    }
}

pub fn likely_result(eval: Eval, color: Color) -> Option<ExactResult> {
    match eval.centipawns_for(color) {
        WON_CP.. => Some(ExactResult::Win),
        score if score.abs() <= DRAWN_CP => Some(ExactResult::Draw),
        score => (score <= -WON_CP).then_some(ExactResult::Loss),
    }
}

pub fn men(position: &Position) -> u32 {
    position.board().occupied().len()
}

pub fn is_pawn_ending(position: &Position) -> bool {
    Color::ALL.into_iter().all(|color| officers(position, color).is_empty())
}

/// The men of a side beside its king, if they are just these, in this order.
pub fn only<const N: usize>(
    position: &Position,
    color: Color,
    roles: [Role; N],
) -> Option<[PlacedPiece; N]> {
    let board = position.board();
    let mut left = board.by_color(color) & !board.by_role(Role::King);
    let mut found = [PlacedPiece::king(position, color); N];
    for (place, role) in found.iter_mut().zip(roles) {
        *place = PlacedPiece::at(position, (left & board.by_role(role)).first()?)?;
        left ^= place.square;
    }
    left.is_empty().then_some(found)
}

pub fn pawns_of(position: &Position, color: Color) -> impl Iterator<Item = PlacedPiece> {
    pieces_on(position, pawns::of(position, color))
}

/// The passed pawn that is furthest on.
pub fn runner(position: &Position, color: Color) -> Option<PlacedPiece> {
    pawns::passed(position, color).max_by_key(|pawn| pawn.rank())
}

pub fn queening_square(pawn: PlacedPiece) -> Square {
    Square::new(pawn.square.file(), Rank::Eighth.relative_to(pawn.color))
}

pub fn path(pawn: PlacedPiece) -> Bitboard {
    Bitboard::file(pawn.square.file()) & pawns::ahead(pawn.color, pawn.square)
}

pub fn is_rooks_pawn(pawn: PlacedPiece) -> bool {
    matches!(pawn.square.file(), File::A | File::H)
}

pub fn is_light(square: Square) -> bool {
    (square.file() as u8 + square.rank() as u8) % 2 == 1
}

/// From 1 to 8, as `color` looks.
pub fn rank_for(color: Color, square: Square) -> u8 {
    square.rank().relative_to(color) as u8 + 1
}

pub fn files_apart(a: Square, b: Square) -> u8 {
    (a.file() as u8).abs_diff(b.file() as u8)
}

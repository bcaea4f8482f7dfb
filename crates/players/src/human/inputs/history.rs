//! The last moves of the game, which is where a person's eyes are.

use kibitzer_rules::{Move, MoveList, Position};

/// How many half-moves are remembered.
pub const PLIES: usize = 6;

#[derive(Clone, Copy)]
pub struct Turn<'a> {
    pub before: &'a Position,
    pub mv: Move,
}

impl Turn<'_> {
    /// What the move captured, in pawns.
    pub fn captured_points(self) -> i32 {
        self.before.captured(self.mv).map_or(0, |role| role.points().into())
    }
}

pub struct History<'a> {
    positions: &'a [Position],
    /// The latest first.
    pub last: [Option<Turn<'a>>; PLIES],
    /// What the mover could play at its last turn.
    pub last_choices: MoveList,
}

impl<'a> History<'a> {
    pub fn new(positions: &'a [Position]) -> Self {
        let mut turns = positions.array_windows().rev().map_while(|[before, after]| {
            let left = before.board().occupied() & !after.board().occupied();
            let leads_there = |mv: &Move| {
                (left.contains(mv.from()) || mv.castling_side().is_some())
                    && before.after(*mv).key() == after.key()
            };
            Some(Turn { before, mv: before.legal_moves().into_iter().find(leads_there)? })
        });
        let mut last = [None; PLIES];
        last.iter_mut().zip(&mut turns).for_each(|(slot, turn)| *slot = Some(turn));
        let last_choices = last[1].map(|turn| turn.before.legal_moves()).unwrap_or_default();
        Self { positions, last, last_choices }
    }

    /// The move `ago` half-moves before the last one.
    pub fn mv(&self, ago: usize) -> Option<Move> {
        self.last[ago].map(|turn| turn.mv)
    }

    /// How often `position` has been on the board, up to and including now.
    pub fn occurrences(&self, position: &Position) -> i32 {
        let reach = self.positions.iter().rev().take(position.halfmove_clock() as usize + 1);
        reach.filter(|earlier| earlier.key() == position.key()).count() as i32
    }
}

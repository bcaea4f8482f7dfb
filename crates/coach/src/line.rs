//! A line of play with every position along it.

use kibitzer_engine::Eval;
use kibitzer_rules::{Bitboard, Color, Game, Move, Position, Role, Square};

use crate::board::PlacedPiece;

pub const PAWN_CP: i32 = 100;

#[derive(Clone, Debug)]
pub struct Line {
    /// One more than the moves.
    pub positions: Vec<Position>,
    pub moves: Vec<Move>,
    /// The search's verdict on the first position, if the line's first move is played.
    pub eval: Eval,
    pub depth: u8,
    /// The side whose score owes so much to the first move that even a slow gain is that move's doing.
    pub pressing: Option<Color>,
}

/// One move, with the boards on either side of it.
#[derive(Clone, Copy, Debug)]
pub struct Step<'a> {
    pub before: &'a Position,
    pub after: &'a Position,
    pub mv: Move,
}

impl Line {
    pub fn new(start: &Position, moves: &[Move], eval: Eval, depth: u8) -> Self {
        let mut line =
            Self { positions: vec![*start], moves: Vec::new(), eval, depth, pressing: None };
        moves.iter().for_each(|&mv| line.push(mv));
        line
    }

    pub fn push(&mut self, mv: Move) {
        self.positions.push(self.end().after(mv));
        self.moves.push(mv);
    }

    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    pub fn end(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// A line that comes from a search has a move.
    pub fn first(&self) -> Step<'_> {
        Step { before: &self.positions[0], after: &self.positions[1], mv: self.moves[0] }
    }

    pub fn step(&self, ply: usize) -> Option<Step<'_>> {
        let mv = *self.moves.get(ply)?;
        Some(Step { before: &self.positions[ply], after: &self.positions[ply + 1], mv })
    }

    pub fn steps(&self) -> impl Iterator<Item = Step<'_>> {
        (0..self.moves.len()).filter_map(|ply| self.step(ply))
    }

    /// Its first moves, in SAN.
    pub fn san(&self, plies: usize) -> Vec<String> {
        self.steps().take(plies).map(Step::san).collect()
    }

    /// The rest of it from the reply on, if it has one.
    pub fn reply(&self) -> Option<Self> {
        let eval = later(self.eval, self.start().turn());
        let moves = self.moves.get(1..).filter(|moves| !moves.is_empty())?;
        Some(Self {
            pressing: self.pressing,
            ..Self::new(&self.positions[1], moves, eval, self.depth)
        })
    }

    /// The rest of it from `ply` on, if it has a move there.
    pub fn from(&self, ply: usize) -> Option<Self> {
        (0..ply).try_fold(self.clone(), |line, _| line.reply())
    }

    /// The same, begun a move earlier.
    pub fn preceded_by(&self, before: &Position, mv: Move) -> Self {
        let eval = match self.eval {
            Eval::Mate { winner, moves } if winner == before.turn() => {
                Eval::Mate { winner, moves: moves.saturating_add(1) }
            }
            eval => eval,
        };
        Self::new(before, &[&[mv], &self.moves[..]].concat(), eval, self.depth)
    }

    /// A search does not care what a pawn becomes if it is taken at once, but a reader expects a
    /// queen. A knight may be meant for its check, and the first move is the caller's own.
    pub fn without_needless_underpromotions(mut self) -> Self {
        for ply in 1..self.moves.len().saturating_sub(1) {
            let (mv, before) = (self.moves[ply], self.positions[ply]);
            let is_needless = matches!(mv.promotion(), Some(Role::Rook | Role::Bishop))
                && self.moves[ply + 1].landing() == mv.landing();
            let is_queening = |it: &Move| {
                (it.from(), it.landing()) == (mv.from(), mv.landing())
                    && it.promotion() == Some(Role::Queen)
            };
            if is_needless && let Some(&mv) = before.legal_moves().iter().find(|it| is_queening(it))
            {
                (self.moves[ply], self.positions[ply + 1]) = (mv, before.after(mv));
            }
        }
        self
    }

    /// Whether it is better than another line by a pawn or more.
    pub fn is_clearly_above(&self, other: &Self) -> bool {
        self.score() >= other.score() + PAWN_CP
    }

    /// In centipawns, for the side that begins it.
    pub fn score(&self) -> i32 {
        self.eval.material_for(self.start().turn())
    }
}

/// A verdict as it stands once `mover` has made the first move of its line.
pub fn later(eval: Eval, mover: Color) -> Eval {
    match eval {
        Eval::Mate { winner, moves } if winner == mover => {
            Eval::Mate { winner, moves: moves.saturating_sub(1) }
        }
        eval => eval,
    }
}

/// A game's moves.
pub fn steps_of(game: &Game) -> impl Iterator<Item = Step<'_>> + Clone {
    let moves = game.positions().windows(2).zip(game.moves());
    moves.map(|(at, played)| Step { before: &at[0], after: &at[1], mv: played.mv })
}

impl Step<'_> {
    pub fn color(self) -> Color {
        self.before.turn()
    }

    pub fn to(self) -> Square {
        self.mv.landing()
    }

    /// The piece where it stood.
    pub fn origin(self) -> PlacedPiece {
        PlacedPiece::at(self.before, self.mv.from()).expect("a legal move moves a piece")
    }

    /// The piece where it has landed; for castling, the king.
    pub fn mover(self) -> PlacedPiece {
        PlacedPiece::at(self.after, self.to()).expect("a legal move lands a piece")
    }

    pub fn victim(self) -> Option<PlacedPiece> {
        let [before, after] =
            [self.before, self.after].map(|it| it.board().by_color(!self.color()));
        PlacedPiece::at(self.before, (before & !after).first()?)
    }

    pub fn takes_on(self, square: Square) -> bool {
        self.victim().is_some_and(|victim| victim.square == square)
    }

    pub fn changes_material(self) -> bool {
        self.victim().is_some() || self.mv.promotion().is_some()
    }

    pub fn is_forcing(self) -> bool {
        self.changes_material() || self.after.in_check()
    }

    pub fn is_castling(self) -> bool {
        self.mv.castling_side().is_some()
    }

    /// The squares that the piece attacks now, and did not before.
    pub fn new_reach(self) -> Bitboard {
        self.mover().reach(self.after) & !self.origin().reach(self.before)
    }

    pub fn san(self) -> String {
        self.before.san(self.mv)
    }
}

/// The position before the game's last move, and that move's square, if it captured.
pub fn last_capture(history: &[Position]) -> Option<(&Position, Square)> {
    let [.., before, now] = history else { return None };
    let [ours, ours_now] = [before, now].map(|it| it.board().by_color(now.turn()));
    let landed = now.board().by_color(before.turn()) & !before.board().by_color(before.turn());
    (ours != ours_now).then_some((before, landed.first()?))
}

#[cfg(test)]
mod tests {
    use kibitzer_rules::Start;

    use super::*;

    #[test]
    fn a_pawn_that_is_taken_as_it_promotes_becomes_a_queen() {
        let start = Start::from_fen("7r/1P1k4/8/8/8/8/8/K7 b - - 0 1", false).unwrap();
        for (found, shown) in [
            ("Kd6 b8=R Rxb8", "Kd6 b8=Q+ Rxb8"),
            ("Ke6 b8=B Rxb8", "Ke6 b8=Q Rxb8"),
            ("Kc6 b8=N+ Rxb8", "Kc6 b8=N+ Rxb8"),
            ("Rh7 b8=R Kc7", "Rh7 b8=R Kc7"),
        ] {
            let mut line = Line::new(start.position(), &[], Eval::Centipawns(0), 1);
            found.split(' ').for_each(|text| line.push(line.end().parse_move(text).unwrap()));
            assert_eq!(line.without_needless_underpromotions().san(3).join(" "), shown);
        }
    }
}

//! One of the winner's moves, and what the rest of its line makes of it.

use kibitzer_rules::{Color, Position};

use crate::board::{PlacedPiece, pieces_on};
use crate::detect::payoff::Payoff;
use crate::line::{Line, Step};

/// A move, its answer and the blow: less shows no motif.
const SHORTEST_PLIES: usize = 3;
/// How far the motifs of a winning move are sought, where its gain is not yet on the board.
const UNCASHED_PLIES: usize = 5;

/// The first `plies` of a line, in which the `winner` comes by its gain.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    pub winner: Color,
    pub plies: usize,
    pub is_mate: bool,
    /// Whether the gain is a pawn at most.
    pub is_small: bool,
}

impl Span {
    pub fn of(payoff: &Payoff) -> Self {
        let (is_mate, is_small) = (payoff.is_mate(), payoff.points() <= 1);
        Self { winner: payoff.winner, plies: payoff.plies, is_mate, is_small }
    }

    pub fn searched_plies(self) -> usize {
        self.plies.max(SHORTEST_PLIES)
    }

    /// For a first move that the search finds far better than any other.
    pub fn uncashed(winner: Color) -> Self {
        Self { winner, plies: UNCASHED_PLIES, is_mate: false, is_small: true }
    }
}

pub struct Moment<'a> {
    pub line: &'a Line,
    pub ply: usize,
    pub step: Step<'a>,
    pub span: Span,
    /// The position before the loser's last move.
    pub earlier: Option<&'a Position>,
}

impl Moment<'_> {
    /// The move so many plies later, if it is part of the win.
    pub fn later(&self, plies: usize) -> Option<Step<'_>> {
        self.line.step(self.ply + plies).filter(|_| self.ply + plies < self.span.searched_plies())
    }

    /// The winner's move, one of its next two, that takes `victim` where it stands now.
    pub fn capture_of(&self, victim: PlacedPiece) -> Option<Step<'_>> {
        let steps = (1..=4).map_while(|plies| self.later(plies));
        let mut while_it_stays = steps.take_while(|step| step.mv.from() != victim.square);
        while_it_stays.find(|step| step.victim() == Some(victim))
    }

    /// Whether taking `target` with `by` would win something, were nothing else going on.
    pub fn is_prey(&self, by: PlacedPiece, target: PlacedPiece) -> bool {
        target.worth() > by.worth() || is_loose(self.step.after, target)
    }

    /// Whether it is one of the winner's first so many moves. Later ones mostly tidy up.
    pub fn is_within(&self, moves: usize) -> bool {
        self.ply / 2 < moves
    }

    /// The piece that the loser has just taken, and the one that took it.
    pub fn last_capture(&self) -> Option<(PlacedPiece, PlacedPiece)> {
        let (then, now, winner) = (self.earlier?, self.step.before, self.step.color());
        let lost = then.board().by_color(winner) & !now.board().by_color(winner);
        let landed = now.board().by_color(!winner) & !then.board().by_color(!winner);
        pieces_on(then, lost).next().zip(pieces_on(now, landed).next())
    }
}

/// Whether nothing guards it, not even from behind a piece that attacks it.
pub fn is_loose(position: &Position, piece: PlacedPiece) -> bool {
    let board = position.board();
    let mut guards = pieces_on(position, board.by_color(piece.color));
    let occupied = board.occupied() & !piece.attackers(position);
    !guards.any(|guard| guard.reach_through(occupied).contains(piece.square))
}

/// Whether it is attacked by a lesser piece, or attacked and loose. Pins are not looked at.
pub fn is_exposed(position: &Position, piece: PlacedPiece) -> bool {
    let mut attackers = pieces_on(position, piece.attackers(position));
    attackers.any(|by| by.worth() < piece.worth() || is_loose(position, piece))
}

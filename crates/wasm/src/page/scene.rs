//! Everything that the page shows of the position at a study's cursor.

use kibitzer_rules::pgn::{Diagram, Shape, ShapeColor};
use kibitzer_rules::{ByColor, Color, GameResult, Outcome, Piece, Role, Square};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::cursor::Cursor;
use super::last_move::LastMove;
use super::targets::{self, Target};
use crate::boundary::BySquare;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Scene {
    node: usize,
    fen: String,
    /// Why no move can be played, if this is only a diagram.
    #[serde(skip_serializing_if = "Option::is_none")]
    unplayable: Option<String>,
    turn: Color,
    chess960: bool,
    pieces: BySquare<Piece>,
    targets: BySquare<Vec<Target>>,
    /// The king that is in check.
    #[serde(skip_serializing_if = "Option::is_none")]
    check: Option<Square>,
    #[serde(skip_serializing_if = "Option::is_none")]
    last_move: Option<LastMove>,
    comments: Vec<String>,
    shapes: Vec<BoardShape>,
    /// What each side has taken, the least valuable first.
    captured: ByColor<Vec<Role>>,
    /// Each side's lead in points of material on the board, or 0.
    lead: ByColor<u32>,
    /// Each side's latest `[%clk]`, in milliseconds.
    #[tsify(type = "ByColor<number | null>")]
    clocks: ByColor<Option<u64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    outcome: Option<Outcome>,
    /// The outcome in words.
    #[serde(skip_serializing_if = "Option::is_none")]
    ending: Option<String>,
    /// The outcome's, or the record's at the end of its main line.
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<GameResult>,
    can_go_forward: bool,
    is_on_main_line: bool,
    can_promote: bool,
    can_delete: bool,
}

/// An arrow, or a circle if it ends where it starts.
#[derive(Debug, Serialize, Deserialize, Tsify)]
pub struct BoardShape {
    from: Square,
    to: Square,
    color: ShapeColor,
}

impl From<Shape> for BoardShape {
    fn from(Shape { from, to, color }: Shape) -> Self {
        Self { from, to: to.unwrap_or(from), color }
    }
}

impl From<BoardShape> for Shape {
    fn from(BoardShape { from, to, color }: BoardShape) -> Self {
        Self { from, to: (to != from).then_some(to), color }
    }
}

impl Scene {
    pub fn of(cursor: &Cursor) -> Self {
        let (here, position, outcome) = (cursor.node(), cursor.position(), cursor.outcome());
        let diagram = cursor.record().diagram();
        let board = diagram.map_or(position.board(), Diagram::board);
        let can_go_forward = here.children().next().is_some();
        let is_on_main_line = cursor.is_on_main_line();
        let recorded = cursor.record().result().filter(|_| is_on_main_line && !can_go_forward);
        let moves_of = |color| cursor.moves().filter(move |(before, _)| before.turn() == color);

        Self {
            node: here.id().index(),
            fen: diagram.map_or_else(|| position.fen(), |diagram| diagram.fen().into()),
            unplayable: cursor.unplayable(),
            turn: position.turn(),
            chess960: position.is_chess960(),
            pieces: board.iter().collect(),
            targets: if diagram.is_some() { BySquare::new() } else { targets::legal(position) },
            check: position.in_check().then(|| board.king(position.turn())),
            last_move: cursor
                .moves()
                .next_back()
                .map(|(before, node)| LastMove::new(before, node.mv())),
            comments: here.comments().map(|comment| comment.prose()).collect(),
            shapes: here.shapes().map(BoardShape::from).collect(),
            captured: ByColor::from_fn(|color| {
                let taken =
                    moves_of(color).filter_map(|(before, node)| before.captured(node.mv()?));
                let mut taken = Vec::from_iter(taken);
                taken.sort();
                taken
            }),
            lead: ByColor::from_fn(|color| {
                board.points(color).saturating_sub(board.points(!color))
            }),
            clocks: ByColor::from_fn(|color| {
                let mut comments = moves_of(color).rev().flat_map(|(_, node)| node.comments());
                comments.find_map(|comment| comment.clock_ms())
            }),
            outcome,
            ending: outcome.map(|outcome| outcome.to_string()),
            result: outcome.map(|outcome| outcome.result).or(recorded),
            can_go_forward,
            is_on_main_line,
            can_promote: cursor.can_promote(),
            can_delete: cursor.can_remove(),
        }
    }
}

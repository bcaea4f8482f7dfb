//! A record, and a place in it: one of its moves, with the line that leads there.

use kibitzer_locales::{BINDINGS, message};
use kibitzer_rules::pgn::{Node, NodeId, Record};
use kibitzer_rules::{Outcome, Position};
use serde::Deserialize;
use tsify::Tsify;

use super::played::Played;

mod edit;

#[derive(Clone, Debug)]
pub struct Cursor {
    record: Record,
    /// The moves that no edit may change, if this is a recorded game.
    played: Option<Played>,
    /// From the root to the cursor.
    line: Vec<NodeId>,
    /// The position at each node of `line`.
    positions: Vec<Position>,
}

#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Step {
    First,
    Back,
    Forward,
    Last,
    PreviousVariation,
    NextVariation,
}

/// The cursor starts at the end of the main line.
impl From<Record> for Cursor {
    fn from(record: Record) -> Self {
        let end = record.mainline().last().unwrap_or(record.root()).id();
        let mut cursor = Self { record, played: None, line: Vec::new(), positions: Vec::new() };
        cursor.set(end);
        cursor
    }
}

impl Cursor {
    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn played(&self) -> Option<&Played> {
        self.played.as_ref()
    }

    pub fn node(&self) -> Node<'_> {
        self.record.node(self.line[self.line.len() - 1])
    }

    pub fn position(&self) -> &Position {
        &self.positions[self.positions.len() - 1]
    }

    /// From the start to the cursor.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// Each move up to the cursor, with the position before it.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = (&Position, Node<'_>)> {
        self.positions.iter().zip(self.line[1..].iter().map(|&id| self.record.node(id)))
    }

    /// A recorded game that played on past a draw has not ended there.
    pub fn outcome(&self) -> Option<Outcome> {
        let is_end = self.node().children().next().is_none() && self.record.diagram().is_none();
        Outcome::on_the_board(&self.positions).filter(|_| is_end)
    }

    /// Why no move can be played, if the record is only a diagram.
    pub fn unplayable(&self) -> Option<String> {
        let diagram = self.record.diagram()?;
        Some(message!(BINDINGS, "edit-diagram", cause = diagram.cause()))
    }

    pub fn is_on_main_line(&self) -> bool {
        self.path().all(|place| place == 0)
    }

    /// Which child is taken at each ply.
    pub fn path(&self) -> impl Iterator<Item = usize> {
        self.moves().map(|(_, node)| place_among_siblings(node))
    }

    /// Follows a [`path`](Self::path) as far as it leads.
    pub fn follow(&mut self, mut path: impl Iterator<Item = usize>) {
        let end =
            path.try_fold(self.record.root(), |node, place| node.children().nth(place).ok_or(node));
        self.set(end.unwrap_or_else(|last| last).id());
    }

    /// Whether the cursor moved.
    pub fn go_to(&mut self, to: Option<NodeId>) -> bool {
        to.filter(|&id| id != self.node().id()).map(|id| self.set(id)).is_some()
    }

    /// Whether the cursor moved.
    pub fn step(&mut self, step: Step) -> bool {
        let node = self.node();
        let to = match step {
            Step::First => Some(self.record.root()),
            Step::Back => node.parent(),
            Step::Forward => node.children().next(),
            Step::Last => std::iter::successors(Some(node), |node| node.children().next()).last(),
            Step::PreviousVariation => self.sibling(-1),
            Step::NextVariation => self.sibling(1),
        };
        self.go_to(to.map(Node::id))
    }

    fn set(&mut self, id: NodeId) {
        let mut nodes: Vec<_> =
            std::iter::successors(Some(self.record.node(id)), |node| node.parent()).collect();
        nodes.reverse();
        self.positions = vec![*self.record.start().position()];
        for (ply, node) in nodes[1..].iter().enumerate() {
            self.positions.push(node.after(&self.positions[ply]));
        }
        self.line = nodes.iter().map(|node| node.id()).collect();
    }

    fn sibling(&self, offset: isize) -> Option<Node<'_>> {
        let node = self.node();
        node.parent()?.children().nth(place_among_siblings(node).checked_add_signed(offset)?)
    }
}

fn place_among_siblings(node: Node) -> usize {
    let place =
        node.parent().and_then(|up| up.children().position(|child| child.id() == node.id()));
    place.unwrap_or_default()
}

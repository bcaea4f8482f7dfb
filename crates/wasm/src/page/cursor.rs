//! A record, and a place in it: one of its moves, with the line that leads there.

use kibitzer_rules::pgn::{Node, NodeId, Record};
use kibitzer_rules::{Move, Outcome, Position, Refusal};
use serde::Deserialize;
use tsify::Tsify;

#[derive(Clone, Debug)]
pub struct Cursor {
    record: Record,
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
        let mut cursor = Self { record, line: Vec::new(), positions: Vec::new() };
        cursor.set(end);
        cursor
    }
}

impl Cursor {
    pub fn record(&self) -> &Record {
        &self.record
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
        Outcome::on_the_board(&self.positions).filter(|_| self.node().children().next().is_none())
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

    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), Refusal> {
        self.record.set_tag(name, value)
    }

    /// Playing on from a resignation keeps the game's result, until the board has one of its own.
    pub fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        let extends_game = self.is_on_main_line() && self.node().children().next().is_none();
        let node = self.record.add_move(self.node().id(), mv)?;
        self.set(node);
        if extends_game && self.outcome().is_some() { self.judge_main_line() } else { Ok(()) }
    }

    pub fn promote(&mut self) -> Result<(), Refusal> {
        if self.is_on_main_line() {
            return Ok(());
        }
        self.record.promote(self.node().id())?;
        self.judge_main_line()
    }

    /// Deletes the move at the cursor and all that follows. False at the start, which has none.
    pub fn remove(&mut self) -> Result<bool, Refusal> {
        let Some(parent) = self.node().parent().map(Node::id) else { return Ok(false) };
        let cuts_game = self.is_on_main_line();
        self.record.remove(self.node().id())?;
        self.set(parent);
        if cuts_game {
            self.judge_main_line()?;
        }
        Ok(true)
    }

    /// The recorded ending belonged to another main line. This one has the board's, or none.
    fn judge_main_line(&mut self) -> Result<(), Refusal> {
        let here = self.node().id();
        self.step(Step::Last);
        let outcome = self.outcome();
        self.set(here);
        if self.record.tag("Termination").is_some() {
            self.set_tag("Termination", if outcome.is_some() { "normal" } else { "unterminated" })?;
        }
        self.set_tag("Result", &outcome.map_or("*".into(), |outcome| outcome.result.to_string()))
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

//! The line of play that is being read, and those that its variations interrupt.

use crate::pgn::NodeId;
use crate::pgn::tree::play;
use crate::{Move, Position};

/// How far the main line or a variation has come.
pub struct Line {
    pub position: Position,
    pub plies: usize,
    /// The last move, and the node before it.
    pub node: NodeId,
    parent: NodeId,
    /// How many moves it had when its last variation began.
    plies_at_variation: Option<usize>,
    /// An earlier position and the moves since. Only a variation needs the position before the last
    /// move, and catching up then is much cheaper than a copy at every move.
    earlier: Position,
    since: Vec<Option<Move>>,
}

impl Line {
    pub fn new(position: Position) -> Self {
        Self::after_node(NodeId::ROOT, position, 256)
    }

    fn after_node(node: NodeId, position: Position, usual_plies: usize) -> Self {
        let since = Vec::with_capacity(usual_plies);
        Self {
            position,
            plies: 0,
            node,
            parent: node,
            plies_at_variation: None,
            earlier: position,
            since,
        }
    }

    /// Plays a legal move or null move, which the tree knows as `node`.
    #[inline(always)]
    pub fn play(&mut self, mv: Option<Move>, node: NodeId) {
        play(&mut self.position, mv);
        self.since.push(mv);
        self.plies += 1;
        self.parent = std::mem::replace(&mut self.node, node);
    }

    /// Whether a variation stands between the last move and what is read now.
    #[inline(always)]
    pub fn follows_variation(&self) -> bool {
        self.plies_at_variation == Some(self.plies)
    }

    /// The last move or null move, unless there is none.
    pub fn last_move(&self) -> Option<Option<Move>> {
        self.since.last().copied()
    }

    /// A line that replaces the last move.
    pub fn variation(&mut self) -> Self {
        self.plies_at_variation = Some(self.plies);
        for mv in self.since.drain(..self.since.len().saturating_sub(1)) {
            play(&mut self.earlier, mv);
        }
        Self::after_node(self.parent, self.earlier, 16)
    }
}

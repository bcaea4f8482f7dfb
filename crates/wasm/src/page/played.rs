//! Which moves of a study are the recorded game's, as opposed to those that were tried later.

use kibitzer_locales::{BINDINGS, message};
use kibitzer_rules::pgn::{Node, NodeId, Record};
use kibitzer_rules::{Move, Refusal, RefusalCode};

#[derive(Clone, Debug)]
pub struct Played {
    /// By node index.
    is_recorded: Vec<bool>,
    /// The game's last move.
    end: NodeId,
}

impl Played {
    /// Finds the moves of `game`, its variations too, in `study`, which has the same main line.
    pub fn find(game: &Record, study: &Record) -> Self {
        let (mut is_recorded, mut waiting) = (Vec::new(), vec![(game.root(), study.root())]);
        while let Some((theirs, ours)) = waiting.pop() {
            let index = ours.id().index();
            is_recorded.resize(is_recorded.len().max(index + 1), false);
            is_recorded[index] = true;
            waiting.extend(theirs.children().filter_map(|it| Some((it, counterpart(it, ours)?))));
        }
        Self { is_recorded, end: study.mainline().last().unwrap_or(study.root()).id() }
    }

    pub fn has(&self, node: Node) -> bool {
        self.is_recorded.get(node.id().index()).is_some_and(|&it| it)
    }

    /// Whether `node` repeats the game's last move, for the moves that are tried after it.
    pub fn is_repeated_end(&self, record: &Record, node: Node) -> bool {
        let end = record.node(self.end);
        let parent = |node: Node| node.parent().map(Node::id);
        node.id() != self.end && parent(node) == parent(end) && node.mv() == end.mv()
    }

    /// The node that takes a move after `id`. PGN's main line is the game, so what follows its end
    /// goes in a variation that repeats the last move: `40. Kf2 (40. Kf2 Ke7) 1-0`.
    pub fn branch_point(&self, record: &mut Record, id: NodeId) -> Result<NodeId, Refusal> {
        if id != self.end {
            return Ok(id);
        }
        let end = record.node(id);
        let parent = end.parent().ok_or_else(|| {
            let message = message!(BINDINGS, "edit-recorded-without-moves");
            Refusal::new(RefusalCode::InvalidInput, message)
        })?;
        let repeated = parent.children().find(|&it| self.is_repeated_end(record, it)).map(Node::id);
        let (parent, mv) = (parent.id(), end.mv());
        repeated.map_or_else(|| record.add_variation(parent, mv), Ok)
    }
}

/// The child of `parent` that stands for `node` of another record. A move may occur twice among
/// siblings, and the second then stands for the second.
pub fn counterpart<'a>(node: Node, parent: Node<'a>) -> Option<Node<'a>> {
    let rank = with_move(node.parent()?, node.mv()).position(|it| it.id() == node.id())?;
    with_move(parent, node.mv()).nth(rank)
}

fn with_move(parent: Node, mv: Option<Move>) -> impl Iterator<Item = Node> {
    parent.children().filter(move |child| child.mv() == mv)
}

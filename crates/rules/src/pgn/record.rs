//! One game as PGN holds it: tags, a tree of annotated moves, and a result.

use std::iter::successors;

use super::limits::{DEEPEST_NESTING, Limit, Size};
use super::score::Score;
use super::tags::{self, START_TAGS, result_text};
use super::tree::{Tree, play};
use super::{Diagram, Node, NodeId, Place, Tags, Warning};
use crate::messages::EditProblem;
use crate::{GameResult, Move, Position, Refusal, Start};

/// A recorded game. Its moves are legal, and it stays within the [limits](super#limits).
///
/// It displays in export format, with a blank line at the end. Two records are equal when they are
/// the same game: when they would be exported alike.
///
/// ```
/// use kibitzer_rules::pgn::Record;
/// use kibitzer_rules::{Position, Start};
///
/// let mut record = Record::new(Start::default());
/// record.set_tag("White", "Morphy, \"Paul\"")?;
/// let (root, start) = (record.root().id(), Position::initial());
/// record.add_move(root, start.parse_move("e4")?)?;
/// let d4 = record.add_move(root, start.parse_move("d4")?)?;
/// record.add_comment(d4, "Slower.")?;
/// assert!(record.to_string().ends_with("1. e4 (1. d4 {Slower.}) *\n\n"));
/// record.promote(d4)?;
/// assert!(record.to_string().ends_with("1. d4 {Slower.} (1. e4) *\n\n"));
/// # Ok::<(), kibitzer_rules::Refusal>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    pub(super) tags: Tags,
    pub(super) start: Start,
    pub(super) diagram: Option<Box<Diagram>>,
    pub(super) tree: Tree,
    pub(super) size: Size,
    pub(super) result: Option<GameResult>,
    pub(super) warnings: Vec<Warning>,
}

impl Record {
    /// A game without tags or moves.
    pub fn new(start: Start) -> Self {
        let (tags, tree, size) = Default::default();
        Self { tags, start, diagram: None, tree, size, result: None, warnings: Vec::new() }
    }

    /// The tags as they were read or set. Export adds the standard ones that are missing.
    pub fn tags(&self) -> &Tags {
        &self.tags
    }

    /// The value of the tag with this name, in any case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.get(name)
    }

    /// Sets a tag to any text, with spaces for its line breaks. `Result` takes only a result, and
    /// sets the game's. `FEN`, `SetUp` and `Variant` are refused, for they follow from the start.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), Refusal> {
        if !tags::is_name(name) {
            return Err(EditProblem::BadTagName { name: name.into() }.into());
        }
        match tags::standard_name(name) {
            Some(name) if START_TAGS.contains(&name) => {
                Err(EditProblem::SetStartTag { name }.into())
            }
            Some("Result") => {
                let score = Score::read(value)
                    .ok_or_else(|| EditProblem::BadResult { text: value.into() })?;
                let is_usual = matches!(score, Score::Usual(_));
                let value = if is_usual {
                    result_text(score.result()).into()
                } else {
                    tags::on_one_line(value)
                };
                self.tags.set(name, &value)?;
                self.result = score.result();
                Ok(())
            }
            _ => Ok(self.tags.set(name, &tags::on_one_line(value))?),
        }
    }

    /// Removes a tag, if it is there. Without `Result` the game has none. Export writes the seven
    /// standard tags all the same, and the tags for the start are refused.
    pub fn remove_tag(&mut self, name: &str) -> Result<(), Refusal> {
        match tags::standard_name(name) {
            Some(name) if START_TAGS.contains(&name) => {
                return Err(EditProblem::RemoveStartTag { name }.into());
            }
            Some("Result") => self.result = None,
            _ => {}
        }
        self.tags.remove(name);
        Ok(())
    }

    /// The picture that the record holds in place of a game, if its FEN is no legal position.
    pub fn diagram(&self) -> Option<&Diagram> {
        self.diagram.as_deref()
    }

    /// Where the game begins. With a [`diagram`](Self::diagram) it is two bare kings, which stand
    /// for nothing.
    pub fn start(&self) -> &Start {
        &self.start
    }

    /// The result; `None` for `*`, and for a score such as `0-0` or `1/2-0`, which its tag keeps.
    pub fn result(&self) -> Option<GameResult> {
        self.result
    }

    /// What the reader skipped or mended.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// The node before the first move.
    pub fn root(&self) -> Node<'_> {
        self.tree.root()
    }

    /// The node with this id.
    ///
    /// # Panics
    ///
    /// If the record has no such node, or no longer. [`node_at`](Self::node_at) checks.
    pub fn node(&self, id: NodeId) -> Node<'_> {
        self.node_at(id.index()).expect("the node is in this record")
    }

    /// The node with this [`NodeId::index`], unless there is none or it was removed.
    pub fn node_at(&self, index: usize) -> Option<Node<'_>> {
        self.tree.get(index)
    }

    /// The moves of the main line.
    pub fn mainline(&self) -> impl Iterator<Item = Node<'_>> {
        successors(self.root().first_child(), |node| node.first_child())
    }

    /// The moves of the main line, each with the position that it is played in.
    pub fn turns(&self) -> impl Iterator<Item = (Position, Node<'_>)> {
        self.mainline().scan(*self.start.position(), |position, node| {
            let next = node.after(position);
            Some((std::mem::replace(position, next), node))
        })
    }

    /// The start, then the position after each move of the main line.
    pub fn positions(&self) -> Vec<Position> {
        let mut positions = vec![*self.start.position()];
        for node in self.mainline() {
            positions.push(node.after(&positions[positions.len() - 1]));
        }
        positions
    }

    /// The position after a node's move, found by replay. It panics as [`node`](Self::node) does.
    pub fn position(&self, id: NodeId) -> Position {
        let moves: Vec<_> = self.node(id).path_to_root().map(Node::mv).collect();
        let mut position = *self.start.position();
        moves.into_iter().rev().for_each(|mv| play(&mut position, mv));
        position
    }

    /// The child of `parent` that has this move. If there is none it is added, as the last child,
    /// which replays the line that leads there.
    pub fn add_move(&mut self, parent: NodeId, mv: Move) -> Result<NodeId, Refusal> {
        let node = self.find(parent)?;
        if let Some(child) = node.children().find(|child| child.mv() == Some(mv)) {
            return Ok(child.id());
        }
        self.add_variation(parent, Some(mv))
    }

    /// Adds a move, or with `None` a null move, as the last child of `parent`, even if another child
    /// has that move.
    pub fn add_variation(&mut self, parent: NodeId, mv: Option<Move>) -> Result<NodeId, Refusal> {
        let node = self.find(parent)?;
        if let Some(diagram) = &self.diagram {
            return Err(EditProblem::Diagram { cause: diagram.cause().into() }.into());
        }
        let mut position = self.position(parent);
        match mv {
            Some(mv) => position.try_play(mv)?,
            None if position.in_check() => return Err(EditProblem::PassInCheck.into()),
            None => {}
        }
        let nesting = node.path_to_root().filter(|node| node.starts_variation()).count();
        if nesting == DEEPEST_NESTING && node.first_child().is_some() {
            return Err(Limit::Nesting.into());
        }
        self.size.add_move()?;
        Ok(self.tree.push_move(parent, mv))
    }

    /// Removes a move and all that follows from it. If it continued its line, its first variation
    /// takes its place.
    pub fn remove(&mut self, id: NodeId) -> Result<(), Refusal> {
        let node = self.find(id)?;
        let parent = node.parent().ok_or(EditProblem::RemoveStart)?;
        let (parent, others) = (parent.id(), other_children(parent, id));
        // What follows a variation is about the line that goes on, and stays when the variation goes.
        let earlier = self.node(parent).children().take_while(|child| child.id() != id);
        if let Some(previous) = earlier.last() {
            let place =
                if previous.starts_variation() { Place::AfterVariation } else { Place::After };
            self.tree.move_late_comments(id, previous.id(), place);
        }
        let (mut size, mut removed) = (self.size, Vec::new());
        for (node, _) in self.node(id).subtree() {
            size.remove_move();
            node.note_sizes().for_each(|(_, bytes)| size.remove_note(bytes));
            removed.push(node.id());
        }
        self.size = size;
        removed.into_iter().for_each(|id| self.tree.mark_removed(id));
        self.tree.set_children(parent, &others);
        others.first().into_iter().for_each(|&first| self.tree.move_comments_after(first));
        Ok(())
    }

    /// Makes the line through a node the main line. Each move that it displaces becomes the first
    /// variation there.
    pub fn promote(&mut self, id: NodeId) -> Result<(), Refusal> {
        let mut tree = self.tree.clone();
        for node in self.find(id)?.path_to_root().filter(|node| node.starts_variation()) {
            move_child(&mut tree, node, 0);
        }
        self.set_tree(tree)
    }

    /// Puts a move at this place among its parent's children: 0 continues the line, and 1 is the
    /// first variation.
    pub fn move_variation(&mut self, id: NodeId, place: usize) -> Result<(), Refusal> {
        let mut tree = self.tree.clone();
        move_child(&mut tree, self.find(id)?, place);
        self.set_tree(tree)
    }

    fn set_tree(&mut self, tree: Tree) -> Result<(), Refusal> {
        if tree.root().subtree().any(|(_, nesting)| nesting > DEEPEST_NESTING) {
            return Err(Limit::Nesting.into());
        }
        self.tree = tree;
        Ok(())
    }

    pub(super) fn find(&self, id: NodeId) -> Result<Node<'_>, Refusal> {
        self.node_at(id.index()).ok_or_else(|| EditProblem::NoSuchMove.into())
    }
}

impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        let alike = |((a, _), (b, _)): ((Node<'_>, _), (Node<'_>, _))| {
            a.mv() == b.mv()
                && a.children().count() == b.children().count()
                && a.glyphs().eq(b.glyphs())
                && [Place::Before, Place::After, Place::AfterVariation]
                    .into_iter()
                    .all(|place| a.comments_at(place).eq(b.comments_at(place)))
        };
        self.exported_tags().eq(other.exported_tags())
            && self.root().subtree().zip(other.root().subtree()).all(alike)
    }
}

impl Eq for Record {}

/// When another move comes to continue the line, the old one takes along all that followed it.
fn move_child(tree: &mut Tree, node: Node<'_>, place: usize) {
    let Some(parent) = node.parent() else { return };
    let mut children = other_children(parent, node.id());
    children.insert(place.min(children.len()), node.id());
    if let Some(main) = parent.first_child().filter(|main| main.id() != children[0]) {
        main.variations().for_each(|it| tree.move_late_comments(it.id(), main.id(), Place::After));
        tree.move_comments_after(children[0]);
    }
    tree.set_children(parent.id(), &children);
}

fn other_children(parent: Node<'_>, child: NodeId) -> Vec<NodeId> {
    parent.children().map(Node::id).filter(|&other| other != child).collect()
}

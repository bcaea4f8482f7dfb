//! A game's moves and variations. Nodes and their notes lie in arrays and point to each other by
//! index, so that nothing recurses, not even `Drop`.

use std::fmt;
use std::iter::successors;
use std::num::NonZeroU32;

use super::{Comment, Glyph};
use crate::{Move, Position};

/// Names a node of one [`Record`](super::Record), for as long as that lives. The name of a removed
/// node is never used again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(NonZeroU32);

impl NodeId {
    pub(super) const ROOT: Self = Self(NonZeroU32::MIN);

    /// A small number, 0 for the root. [`Record::node_at`](super::Record::node_at) finds the node
    /// again.
    pub fn index(self) -> usize {
        self.0.get() as usize - 1
    }

    fn from_index(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index as u32))
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Links {
    mv: Option<Move>,
    is_removed: bool,
    parent: Option<NodeId>,
    first_child: Option<NodeId>,
    last_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
    /// The ends of a list in [`Tree::notes`].
    notes: Option<(u32, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum NoteKind {
    CommentBefore,
    CommentAfter,
    Glyph(Glyph),
}

#[derive(Clone, Copy, Debug)]
struct Note {
    kind: NoteKind,
    /// Its text in [`Tree::comments`].
    start: u32,
    end: u32,
    /// A note only ever follows an earlier one, so the next is never the first in the array.
    next: Option<NonZeroU32>,
}

#[derive(Clone, Debug)]
pub(super) struct Tree {
    nodes: Vec<Links>,
    notes: Vec<Note>,
    /// How many of `notes` belong to a node. The others wait for [`attach_notes`](Self::attach_notes).
    attached: usize,
    comments: String,
}

impl Default for Tree {
    fn default() -> Self {
        let mut nodes = Vec::with_capacity(128);
        nodes.push(Links::default());
        Self { nodes, notes: Vec::new(), attached: 0, comments: String::new() }
    }
}

impl Tree {
    pub fn root(&self) -> Node<'_> {
        Node { tree: self, id: NodeId::ROOT }
    }

    pub fn get(&self, index: usize) -> Option<Node<'_>> {
        let is_there = !self.nodes.get(index)?.is_removed;
        is_there.then(|| Node { tree: self, id: NodeId::from_index(index) })
    }

    /// Adds a last child.
    #[inline]
    pub fn push_move(&mut self, parent: NodeId, mv: Option<Move>) -> NodeId {
        let id = NodeId::from_index(self.nodes.len());
        self.nodes.push(Links { mv, parent: Some(parent), ..Links::default() });
        match self.nodes[parent.index()].last_child.replace(id) {
            Some(elder) => self.nodes[elder.index()].next_sibling = Some(id),
            None => self.nodes[parent.index()].first_child = Some(id),
        }
        id
    }

    pub fn push_comment(&mut self, text: &str) {
        self.push_note(NoteKind::CommentAfter, text);
    }

    pub fn push_glyph(&mut self, glyph: Glyph) {
        self.push_note(NoteKind::Glyph(glyph), "");
    }

    fn push_note(&mut self, kind: NoteKind, text: &str) {
        let start = self.comments.len() as u32;
        self.comments.push_str(text);
        self.notes.push(Note { kind, start, end: self.comments.len() as u32, next: None });
    }

    /// Gives a node the notes pushed since the last call, its comments to stand before or after it.
    pub fn attach_notes(&mut self, id: NodeId, before: bool) {
        for index in self.attached as u32..self.notes.len() as u32 {
            let kind = &mut self.notes[index as usize].kind;
            if before && *kind == NoteKind::CommentAfter {
                *kind = NoteKind::CommentBefore;
            }
            let (first, last) = self.nodes[id.index()].notes.unwrap_or((index, index));
            if last != index {
                self.notes[last as usize].next = NonZeroU32::new(index);
            }
            self.nodes[id.index()].notes = Some((first, index));
        }
        self.attached = self.notes.len();
    }

    /// Replaces the children of `parent` by some of them, in a new order.
    pub fn set_children(&mut self, parent: NodeId, children: &[NodeId]) {
        let links = &mut self.nodes[parent.index()];
        (links.first_child, links.last_child) =
            (children.first().copied(), children.last().copied());
        for (place, child) in children.iter().enumerate() {
            self.nodes[child.index()].next_sibling = children.get(place + 1).copied();
        }
    }

    /// Only a variation's first move can have comments before it, so a move that now continues its
    /// line takes them after it.
    pub fn move_comments_after(&mut self, id: NodeId) {
        let indices: Vec<usize> = self.note_indices(id).collect();
        for index in indices {
            if self.notes[index].kind == NoteKind::CommentBefore {
                self.notes[index].kind = NoteKind::CommentAfter;
            }
        }
    }

    pub fn mark_removed(&mut self, id: NodeId) {
        self.nodes[id.index()].is_removed = true;
    }

    #[inline]
    fn note_indices(&self, id: NodeId) -> impl Iterator<Item = usize> {
        let first = self.nodes[id.index()].notes.map(|(first, _)| first as usize);
        successors(first, |&index| self.notes[index].next.map(|next| next.get() as usize))
    }
}

/// A move with what is said of it, or the root, which stands for the start.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    tree: &'a Tree,
    id: NodeId,
}

impl<'a> Node<'a> {
    /// Its name in the record.
    pub fn id(self) -> NodeId {
        self.id
    }

    /// The move; `None` for a null move, and for the root.
    pub fn mv(self) -> Option<Move> {
        self.links().mv
    }

    /// The position after its move or null move.
    ///
    /// # Panics
    ///
    /// If that cannot be played in `before`.
    pub fn after(self, before: &Position) -> Position {
        let pass = || before.after_pass().expect("nobody passes in check");
        self.mv().map_or_else(pass, |mv| before.after(mv))
    }

    /// The node before; `None` for the root.
    pub fn parent(self) -> Option<Self> {
        self.follow(self.links().parent)
    }

    /// The move that continues this line, then the first move of each variation to it.
    pub fn children(self) -> impl Iterator<Item = Self> {
        successors(self.first_child(), |child| child.next_sibling())
    }

    /// The comments after the move. The root's are the game's opening comments.
    pub fn comments(self) -> impl Iterator<Item = Comment<'a>> {
        self.comments_of_kind(NoteKind::CommentAfter)
    }

    /// The comments before the move, which only the first move of a variation has.
    pub fn comments_before(self) -> impl Iterator<Item = Comment<'a>> {
        self.comments_of_kind(NoteKind::CommentBefore)
    }

    /// The glyphs after the move.
    pub fn glyphs(self) -> impl Iterator<Item = Glyph> {
        self.notes().filter_map(|note| match note.kind {
            NoteKind::Glyph(glyph) => Some(glyph),
            _ => None,
        })
    }

    pub(super) fn first_child(self) -> Option<Self> {
        self.follow(self.links().first_child)
    }

    pub(super) fn next_sibling(self) -> Option<Self> {
        self.follow(self.links().next_sibling)
    }

    pub(super) fn starts_variation(self) -> bool {
        self.parent().is_some_and(|parent| parent.links().first_child != Some(self.id))
    }

    /// This node, and those before it back to the first move.
    pub(super) fn way_back(self) -> impl Iterator<Item = Self> {
        successors(Some(self), |node| node.parent()).filter(|node| node.id != NodeId::ROOT)
    }

    /// This node and all that follow from it, parents first, each with how many variations deeper
    /// it lies.
    pub(super) fn subtree(self) -> impl Iterator<Item = (Self, usize)> {
        let mut waiting = vec![(self, 0)];
        std::iter::from_fn(move || {
            let (node, depth) = waiting.pop()?;
            let children = node.children().enumerate();
            waiting.extend(children.map(|(place, child)| (child, depth + usize::from(place > 0))));
            Some((node, depth))
        })
    }

    pub(super) fn has_notes(self) -> bool {
        self.links().notes.is_some()
    }

    /// The bytes of each comment, and 0 for each glyph.
    pub(super) fn note_sizes(self) -> impl Iterator<Item = usize> {
        self.notes().map(|note| (note.end - note.start) as usize)
    }

    fn comments_of_kind(self, kind: NoteKind) -> impl Iterator<Item = Comment<'a>> {
        let notes = self.notes().filter(move |note| note.kind == kind);
        notes.map(move |note| Comment(&self.tree.comments[note.start as usize..note.end as usize]))
    }

    fn notes(self) -> impl Iterator<Item = &'a Note> {
        self.tree.note_indices(self.id).map(move |index| &self.tree.notes[index])
    }

    fn links(self) -> &'a Links {
        &self.tree.nodes[self.id.index()]
    }

    fn follow(self, link: Option<NodeId>) -> Option<Self> {
        link.map(|id| Self { id, ..self })
    }
}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Node").field("index", &self.id.index()).field("mv", &self.mv()).finish()
    }
}

/// Plays a record's move or null move, which was legal when it was added.
#[inline(always)]
pub(super) fn play(position: &mut Position, mv: Option<Move>) {
    match mv {
        Some(mv) => position.play_unchecked(mv),
        None => *position = position.after_pass().expect("nobody passes in check"),
    }
}

//! A game's moves and variations. Nodes and their notes lie in arrays and point to each other by
//! index, so that nothing recurses, not even `Drop`.

mod node;

use std::iter::successors;
use std::num::NonZeroU32;

pub use node::Node;

use super::{Glyph, Place};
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
pub(super) enum NoteKind {
    Comment(Place),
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
        self.push_note(NoteKind::Comment(Place::After), text);
    }

    pub fn push_glyph(&mut self, glyph: Glyph) {
        self.push_note(NoteKind::Glyph(glyph), "");
    }

    pub fn push_note(&mut self, kind: NoteKind, text: &str) {
        let start = self.comments.len() as u32;
        self.comments.push_str(text);
        self.notes.push(Note { kind, start, end: self.comments.len() as u32, next: None });
    }

    /// Gives a node the notes pushed since the last call. Comments that have no other place get this.
    pub fn attach_notes(&mut self, id: NodeId, place: Place) {
        for index in self.attached..self.notes.len() {
            let kind = &mut self.notes[index].kind;
            if *kind == NoteKind::Comment(Place::After) {
                *kind = NoteKind::Comment(place);
            }
            self.link_note(id, index as u32);
        }
        self.attached = self.notes.len();
    }

    /// Gives the notes pushed since the last call to a move that the reader has come back to from
    /// its variations.
    pub fn attach_late_notes(&mut self, id: NodeId) {
        let node = Node { tree: self, id };
        let last = node.parent().and_then(|parent| parent.links().last_child);
        let Some(last) = last.filter(|&last| last != id && !node.starts_variation()) else {
            return self.attach_notes(id, Place::After);
        };
        for index in self.attached..self.notes.len() {
            let mut owner = id;
            if let NoteKind::Comment(place) = &mut self.notes[index].kind {
                (owner, *place) = (last, Place::AfterVariation);
            }
            self.link_note(owner, index as u32);
        }
        self.attached = self.notes.len();
    }

    fn link_note(&mut self, id: NodeId, index: u32) {
        let (first, last) = self.nodes[id.index()].notes.unwrap_or((index, index));
        if last != index {
            self.notes[last as usize].next = NonZeroU32::new(index);
        }
        self.notes[index as usize].next = None;
        self.nodes[id.index()].notes = Some((first, index));
    }

    pub fn remove_notes(&mut self, id: NodeId, is_removed: impl Fn(NoteKind) -> bool) {
        let indices = self.note_indices(id).filter(|&index| !is_removed(self.notes[index].kind));
        let kept = Vec::from_iter(indices);
        self.nodes[id.index()].notes = None;
        kept.into_iter().for_each(|index| self.link_note(id, index as u32));
    }

    /// Moves the comments after one variation to a place of another node.
    pub fn move_late_comments(&mut self, from: NodeId, to: NodeId, place: Place) {
        let is_late = |kind| kind == NoteKind::Comment(Place::AfterVariation);
        let late = self.note_indices(from).map(|at| self.notes[at]).filter(|it| is_late(it.kind));
        let late = Vec::from_iter(late.map(|it| Note { kind: NoteKind::Comment(place), ..it }));
        self.remove_notes(from, is_late);
        self.notes.extend(late);
        self.attach_notes(to, place);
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

    /// Only a variation's first move can have comments elsewhere, so a move that now continues its
    /// line takes them after it.
    pub fn move_comments_after(&mut self, id: NodeId) {
        let indices: Vec<usize> = self.note_indices(id).collect();
        for index in indices {
            if let NoteKind::Comment(place) = &mut self.notes[index].kind {
                *place = Place::After;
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

/// Plays a record's move or null move, which was legal when it was added.
#[inline(always)]
pub(super) fn play(position: &mut Position, mv: Option<Move>) {
    match mv {
        Some(mv) => position.play_unchecked(mv),
        None => *position = position.after_pass().expect("nobody passes in check"),
    }
}

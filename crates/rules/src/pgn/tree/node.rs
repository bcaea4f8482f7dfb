//! One node of the tree, and the ways from it to others.

use std::fmt;
use std::iter::successors;

use super::{Links, NodeId, Note, NoteKind, Tree};
use crate::pgn::{Comment, Glyph, Place};
use crate::{Move, Position};

/// A move with what is said of it, or the root, which stands for the start.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub(super) tree: &'a Tree,
    pub(super) id: NodeId,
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

    /// The first move of each variation to this move. One that starts a variation itself has none.
    pub fn variations(self) -> impl Iterator<Item = Self> {
        let first = self.next_sibling().filter(|_| !self.starts_variation());
        successors(first, |node| node.next_sibling())
    }

    /// The comments after the move, with those after its variations. The root's are the game's
    /// opening comments.
    pub fn comments(self) -> impl Iterator<Item = Comment<'a>> {
        let later = self.variations().flat_map(|first| first.comments_at(Place::AfterVariation));
        self.comments_at(Place::After).chain(later)
    }

    /// The comments before the move, which only the first move of a variation has.
    pub fn comments_before(self) -> impl Iterator<Item = Comment<'a>> {
        self.comments_at(Place::Before)
    }

    /// The glyphs after the move.
    pub fn glyphs(self) -> impl Iterator<Item = Glyph> {
        self.notes().filter_map(|note| match note.kind {
            NoteKind::Glyph(glyph) => Some(glyph),
            _ => None,
        })
    }

    pub(in crate::pgn) fn first_child(self) -> Option<Self> {
        self.follow(self.links().first_child)
    }

    pub(in crate::pgn) fn next_sibling(self) -> Option<Self> {
        self.follow(self.links().next_sibling)
    }

    pub(in crate::pgn) fn starts_variation(self) -> bool {
        self.parent().is_some_and(|parent| parent.links().first_child != Some(self.id))
    }

    /// This node, and those before it back to the first move.
    pub(in crate::pgn) fn path_to_root(self) -> impl Iterator<Item = Self> {
        successors(Some(self), |node| node.parent()).filter(|node| node.id != NodeId::ROOT)
    }

    /// This node and all that follow from it, parents first, each with how many variations deeper
    /// it lies.
    pub(in crate::pgn) fn subtree(self) -> impl Iterator<Item = (Self, usize)> {
        let mut waiting = vec![(self, 0)];
        std::iter::from_fn(move || {
            let (node, depth) = waiting.pop()?;
            let children = node.children().enumerate();
            waiting.extend(children.map(|(place, child)| (child, depth + usize::from(place > 0))));
            Some((node, depth))
        })
    }

    pub(in crate::pgn) fn has_notes(self) -> bool {
        self.links().notes.is_some()
    }

    /// The bytes of each comment, and 0 for each glyph.
    pub(in crate::pgn) fn note_sizes(self) -> impl Iterator<Item = (NoteKind, usize)> {
        self.notes().map(|note| (note.kind, (note.end - note.start) as usize))
    }

    /// The comments at one place.
    pub fn comments_at(self, place: Place) -> impl Iterator<Item = Comment<'a>> {
        let notes = self.notes().filter(move |note| note.kind == NoteKind::Comment(place));
        notes.map(move |note| Comment(&self.tree.comments[note.start as usize..note.end as usize]))
    }

    fn notes(self) -> impl Iterator<Item = &'a Note> {
        self.tree.note_indices(self.id).map(move |index| &self.tree.notes[index])
    }

    pub(super) fn links(self) -> &'a Links {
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

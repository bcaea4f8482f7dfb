//! Where the reader puts what it finds: in a tree, or nowhere.

use crate::Move;
use crate::pgn::tree::Tree;
use crate::pgn::{Glyph, NodeId, Place};

/// The calls of [`Tree`] that reading needs.
pub trait Builder: Default {
    fn push_move(&mut self, parent: NodeId, mv: Option<Move>) -> NodeId;
    fn push_comment(&mut self, text: &str);
    /// Takes bytes, so that only a builder that keeps them pays for making them text.
    fn push_utf8_comment(&mut self, text: &[u8]);
    fn push_glyph(&mut self, glyph: Glyph);
    fn attach_notes(&mut self, id: NodeId, place: Place);
    fn attach_late_notes(&mut self, id: NodeId);
}

impl Builder for Tree {
    #[inline]
    fn push_move(&mut self, parent: NodeId, mv: Option<Move>) -> NodeId {
        self.push_move(parent, mv)
    }

    fn push_comment(&mut self, text: &str) {
        self.push_comment(text);
    }

    fn push_utf8_comment(&mut self, text: &[u8]) {
        self.push_comment(str::from_utf8(text).unwrap_or_default());
    }

    fn push_glyph(&mut self, glyph: Glyph) {
        self.push_glyph(glyph);
    }

    fn attach_notes(&mut self, id: NodeId, place: Place) {
        self.attach_notes(id, place);
    }

    fn attach_late_notes(&mut self, id: NodeId) {
        self.attach_late_notes(id);
    }
}

/// Keeps nothing, for a game that is only validated.
#[derive(Default)]
pub struct Discard;

impl Builder for Discard {
    #[inline]
    fn push_move(&mut self, parent: NodeId, _: Option<Move>) -> NodeId {
        parent
    }

    #[inline]
    fn push_comment(&mut self, _: &str) {}

    #[inline]
    fn push_utf8_comment(&mut self, _: &[u8]) {}

    #[inline]
    fn push_glyph(&mut self, _: Glyph) {}

    #[inline]
    fn attach_notes(&mut self, _: NodeId, _: Place) {}

    #[inline]
    fn attach_late_notes(&mut self, _: NodeId) {}
}

//! Reading and changing what is said of a move: its comments, glyphs and shapes.

use super::comment::{self, PARAGRAPH_BREAK};
use super::tree::NoteKind;
use super::{Comment, Glyph, Node, NodeId, Place, Record, Shape, shape};
use crate::Refusal;
use crate::messages::EditProblem;

impl<'a> Node<'a> {
    /// The words of its comments at one place, without their commands. A blank line ends a
    /// paragraph.
    pub fn prose(self, place: Place) -> String {
        let parts = self.comments_at(place).map(Comment::prose).filter(|it| !it.is_empty());
        Vec::from_iter(parts).join(" ")
    }

    /// The arrows and circles on the board after its move.
    pub fn shapes(self) -> impl Iterator<Item = Shape> + use<'a> {
        self.comments().flat_map(Comment::shapes)
    }
}

impl Record {
    /// Adds any text as a comment after a node's move, with parentheses for its braces.
    pub fn add_comment(&mut self, id: NodeId, text: &str) -> Result<(), Refusal> {
        self.find(id)?;
        let text = comment::from_plain_text(text);
        if !text.is_empty() {
            self.size.add_note(text.len())?;
            self.tree.push_comment(&text);
            self.tree.attach_notes(id, Place::After);
        }
        Ok(())
    }

    /// Replaces the [prose](Node::prose) at one place by what a person typed, and keeps the
    /// commands there. Each line becomes a paragraph, and nothing in it becomes a command.
    ///
    /// ```
    /// use kibitzer_rules::pgn::{Place, Reader};
    ///
    /// let mut record = Reader::new("1. e4 {Old. [%clk 0:01:00]}".as_bytes()).next().unwrap()?;
    /// let e4 = record.mainline().next().unwrap().id();
    /// record.set_comment(e4, Place::After, "New.")?;
    /// assert!(record.to_string().contains("1. e4 {[%clk 0:01:00] New.}"));
    /// # Ok::<(), kibitzer_rules::Refusal>(())
    /// ```
    pub fn set_comment(&mut self, id: NodeId, place: Place, text: &str) -> Result<(), Refusal> {
        let node = self.find(id)?;
        let prose = text.replace(['\n', '\r'], PARAGRAPH_BREAK).replace("[%", "[ %");
        let prose = comment::from_plain_text(&prose);
        if prose == node.prose(place) {
            return Ok(());
        }
        let commands = node.comments_at(place).flat_map(Comment::commands);
        let parts = commands.map(|command| format!("[%{command}]")).chain([prose]);
        self.set_comments(id, place, &[Vec::from_iter(parts).join(" ")])
    }

    /// Replaces the whole comments at one place, commands included. Empty ones are left out.
    pub fn set_comments(
        &mut self,
        id: NodeId,
        place: Place,
        texts: &[impl AsRef<str>],
    ) -> Result<(), Refusal> {
        let texts = texts.iter().map(|text| comment::from_plain_text(text.as_ref()));
        let kind = NoteKind::Comment(place);
        let notes = Vec::from_iter(texts.filter(|it| !it.is_empty()).map(|text| (kind, text)));
        if place != Place::After && !notes.is_empty() && !self.find(id)?.starts_variation() {
            return Err(EditProblem::MisplacedComment.into());
        }
        self.replace_notes(id, |old| old == kind, &notes)
    }

    /// Replaces the arrows and circles of a move or of the start. Entries in other colours, which
    /// [`Node::shapes`] leaves out, are kept.
    pub fn set_shapes(&mut self, id: NodeId, shapes: &[Shape]) -> Result<(), Refusal> {
        let node = self.find(id)?;
        if node.shapes().eq(shapes.iter().copied()) {
            return Ok(());
        }
        let commands = shape::COMMANDS.map(|name| {
            let old = node.comments().flat_map(|it| it.values(name)).flat_map(shape::entries);
            let unknown = old.filter(|entry| Shape::parse(entry).is_none()).map(String::from);
            let new = shapes.iter().filter(|shape| shape.command() == name).map(Shape::to_string);
            let entries = Vec::from_iter(new.chain(unknown)).join(",");
            if entries.is_empty() { entries } else { format!("[%{name} {entries}] ") }
        });
        let rest = |node: Node<'_>, place| {
            Vec::from_iter(node.comments_at(place).map(|it| it.without(&shape::COMMANDS)))
        };
        let later = node.variations().map(|first| (first.id(), rest(first, Place::AfterVariation)));
        let (later, mut texts) = (Vec::from_iter(later), rest(node, Place::After));
        match texts.first_mut() {
            Some(first) => first.insert_str(0, &commands.concat()),
            None => texts.push(commands.concat()),
        }
        self.set_comments(id, Place::After, &texts)?;
        later.iter().try_for_each(|(id, it)| self.set_comments(*id, Place::AfterVariation, it))
    }

    /// Adds a glyph to a move.
    pub fn add_glyph(&mut self, id: NodeId, glyph: Glyph) -> Result<(), Refusal> {
        self.find(id)?.parent().ok_or(EditProblem::GlyphWithoutMove)?;
        self.size.add_note(0)?;
        self.tree.push_glyph(glyph);
        self.tree.attach_notes(id, Place::After);
        Ok(())
    }

    /// Replaces the glyphs of a move.
    pub fn set_glyphs(&mut self, id: NodeId, glyphs: &[Glyph]) -> Result<(), Refusal> {
        if self.find(id)?.parent().is_none() && !glyphs.is_empty() {
            return Err(EditProblem::GlyphWithoutMove.into());
        }
        let notes = Vec::from_iter(glyphs.iter().map(|&it| (NoteKind::Glyph(it), String::new())));
        self.replace_notes(id, |kind| matches!(kind, NoteKind::Glyph(_)), &notes)
    }

    /// Changes nothing if the new notes would pass a limit.
    fn replace_notes(
        &mut self,
        id: NodeId,
        is_replaced: impl Fn(NoteKind) -> bool,
        new: &[(NoteKind, String)],
    ) -> Result<(), Refusal> {
        let mut size = self.size;
        let old = self.find(id)?.note_sizes().filter(|&(kind, _)| is_replaced(kind));
        old.for_each(|(_, bytes)| size.remove_note(bytes));
        new.iter().try_for_each(|(_, text)| size.add_note(text.len()))?;
        self.size = size;
        self.tree.remove_notes(id, is_replaced);
        new.iter().for_each(|(kind, text)| self.tree.push_note(*kind, text));
        self.tree.attach_notes(id, Place::After);
        Ok(())
    }
}

//! Changing the record at the cursor. A recorded game keeps its moves and its result.

use kibitzer_locales::{BINDINGS, message};
use kibitzer_rules::pgn::{Node, NodeId, Record};
use kibitzer_rules::{Move, Refusal, RefusalCode};

use super::{Cursor, Step, place_among_siblings};
use crate::page::identity;
use crate::page::merge::{FOLLOW_FROM_MOVES, merge};
use crate::page::played::{Played, counterpart};

impl Cursor {
    /// Makes `game` the part of the record that stays as it is.
    pub fn keep_to(&mut self, game: &Record) -> Result<(), Refusal> {
        let is_same = identity::of_line(&self.record) == identity::of_line(game);
        if is_same && self.record.result() == game.result() {
            self.played = Some(Played::find(game, &self.record));
            return Ok(());
        }
        let mut rebuilt = Self::from(game.clone());
        rebuilt.played = Some(Played::find(game, game));
        rebuilt.merge(&self.record)?;
        for (name, value) in self.record.tags().iter() {
            if !FOLLOW_FROM_MOVES.contains(&name) && rebuilt.record.tag(name).is_some() {
                rebuilt.record.set_tag(name, value)?;
            }
        }
        rebuilt.follow_other(self);
        *self = rebuilt;
        Ok(())
    }

    pub fn free_copy(&self) -> Self {
        Self { played: None, ..self.clone() }
    }

    pub fn merge(&mut self, other: &Record) -> Result<(), Refusal> {
        if self.record.start().position() != other.start().position() {
            return Err(refused(message!(BINDINGS, "edit-other-start")));
        }
        let mut merged = self.record.clone();
        merge(&mut merged, self.played.as_ref(), other)?;
        self.record = merged;
        Ok(())
    }

    /// Goes along the moves that lead to another cursor, as far as this record has them.
    pub fn follow_other(&mut self, other: &Self) {
        let end = other.moves().try_fold(self.record.root(), |ours, (_, theirs)| {
            counterpart(theirs, ours).ok_or(ours)
        });
        self.set(end.unwrap_or_else(|last| last).id());
    }

    /// Changes the notes of the move at the cursor.
    pub fn annotate(
        &mut self,
        change: impl FnOnce(&mut Record, NodeId) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let id = self.node().id();
        change(&mut self.record, id)
    }

    /// `None` removes the tag.
    pub fn set_tag(&mut self, name: &str, value: Option<&str>) -> Result<(), Refusal> {
        if self.played.is_some() && name.eq_ignore_ascii_case("Result") {
            return Err(refused(message!(BINDINGS, "edit-recorded-result")));
        }
        match value {
            Some(value) => self.record.set_tag(name, value),
            None => self.record.remove_tag(name),
        }
    }

    pub fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        let here = self.node().id();
        let parent = match &self.played {
            Some(played) => played.branch_point(&mut self.record, here)?,
            None => here,
        };
        let is_new = self.record.node(parent).children().next().is_none();
        let node = self.record.add_move(parent, mv)?;
        self.set(node);
        // A result that was typed in stays until the board has one of its own.
        let ends_main_line = is_new && self.is_on_main_line() && self.outcome().is_some();
        if ends_main_line { self.judge_main_line() } else { Ok(()) }
    }

    pub fn can_promote(&self) -> bool {
        !self.promotions().is_empty()
    }

    pub fn promote(&mut self) -> Result<(), Refusal> {
        if self.played.is_none() && !self.is_on_main_line() {
            self.record.promote(self.node().id())?;
            return self.judge_main_line();
        }
        let mut record = self.record.clone();
        for (id, place) in self.promotions() {
            record.move_variation(id, place)?;
        }
        self.record = record;
        Ok(())
    }

    pub fn can_remove(&self) -> bool {
        let node = self.node();
        node.parent().is_some() && !self.played.as_ref().is_some_and(|played| played.has(node))
    }

    /// Deletes the move at the cursor and all that follows.
    pub fn remove(&mut self) -> Result<(), Refusal> {
        let parent =
            self.node().parent().ok_or_else(|| refused(message!(BINDINGS, "edit-no-move")))?.id();
        if !self.can_remove() {
            return Err(refused(message!(BINDINGS, "edit-recorded-move")));
        }
        let cuts_main_line = self.is_on_main_line();
        self.record.remove(self.node().id())?;
        self.set(parent);
        if self.is_at_bare_repetition() {
            self.step(Step::Back);
            self.record.remove(parent)?;
            self.step(Step::Forward);
        }
        if cuts_main_line { self.judge_main_line() } else { Ok(()) }
    }

    /// Each move up to the cursor that promotion moves, and its new place among its siblings. A
    /// tried move goes ahead of the other tried moves, and stays behind the record's.
    fn promotions(&self) -> Vec<(NodeId, usize)> {
        let is_recorded = |node: Node| self.played.as_ref().is_some_and(|played| played.has(node));
        let tried = self.moves().map(|(_, node)| node).filter(|&node| !is_recorded(node));
        let promotions = tried.filter_map(|node| {
            let place = node.parent()?.children().take_while(|&other| is_recorded(other)).count();
            (place < place_among_siblings(node)).then_some((node.id(), place))
        });
        promotions.collect()
    }

    /// Whether this is the game's last move over again, with nothing left after it or said of it.
    fn is_at_bare_repetition(&self) -> bool {
        let (node, Some(played)) = (self.node(), &self.played) else { return false };
        played.is_repeated_end(&self.record, node)
            && !played.has(node)
            && node.children().next().is_none()
            && node.glyphs().next().is_none()
            && node.comments().chain(node.comments_before()).next().is_none()
    }

    /// The recorded ending belonged to another main line. This one has the board's, or none.
    fn judge_main_line(&mut self) -> Result<(), Refusal> {
        let here = self.node().id();
        self.step(Step::Last);
        let outcome = self.outcome();
        self.set(here);
        if self.record.tag("Termination").is_some() {
            let ending = if outcome.is_some() { "normal" } else { "unterminated" };
            self.record.set_tag("Termination", ending)?;
        }
        let result = outcome.map_or("*".into(), |outcome| outcome.result.to_string());
        self.record.set_tag("Result", &result)
    }
}

fn refused(message: String) -> Refusal {
    Refusal::new(RefusalCode::InvalidInput, message)
}

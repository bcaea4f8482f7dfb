//! Export format.

use std::borrow::Cow;
use std::fmt::{self, Write};

use super::score::Score;
use super::tags::{ROSTER, START_TAGS, result_text};
use super::tree::play;
use super::{Comment, Node, Place, Record, wrap};
use crate::{Color, Position};

/// Names for standard chess that other readers know. Any other is exported as the first.
const STANDARD_VARIANTS: [&str; 2] = ["Standard", "From Position"];

/// A longer run of `)` gets a space, where its line can break.
const MOST_CLOSERS: &str = "))))))))";

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::with_capacity(1024);
        for (name, value) in self.exported_tags() {
            push_tag(name, &value, &mut text);
        }
        text.push('\n');
        f.write_str(&text)?;

        text.clear();
        let mut movetext = Movetext { text, needs_number: true };
        movetext.push_tree(self.root(), self.start.position())?;
        movetext.text.push_str(result_text(self.result));
        wrap::write_lines(&movetext.text, f)?;
        f.write_char('\n')
    }
}

impl Record {
    /// The roster, the tags for the start, then the others in their order.
    pub(super) fn exported_tags(&self) -> impl Iterator<Item = (&str, Cow<'_, str>)> {
        let (mut roster, mut others) = (ROSTER, Vec::with_capacity(16));
        for (name, value) in self.tags.iter() {
            match roster.iter_mut().find(|(known, _)| *known == name) {
                Some(tag) => tag.1 = value,
                None if START_TAGS.contains(&name) => {}
                None => others.push((name, value.into())),
            }
        }
        let [.., (_, result)] = &mut roster;
        let usual = result_text(self.result);
        if *result != usual && !matches!(Score::read(result), Some(Score::Irregular(_))) {
            *result = usual;
        }
        let roster = roster.into_iter().map(|(name, value)| (name, value.into()));
        roster.chain(self.start_tags()).chain(others)
    }

    fn start_tags(&self) -> impl Iterator<Item = (&str, Cow<'_, str>)> {
        let start = self.start.position();
        let variant = if start.is_chess960() {
            Some("Chess960")
        } else {
            self.tag("Variant").map(|name| {
                let known = STANDARD_VARIANTS.into_iter().find(|it| it.eq_ignore_ascii_case(name));
                known.unwrap_or(STANDARD_VARIANTS[0])
            })
        };
        let is_set_up = self.tag("FEN").is_some() || *start != Position::initial();
        let fen = || self.diagram().map_or_else(|| start.fen().into(), |it| it.fen().into());
        let set_up = is_set_up.then(|| [("SetUp", "1".into()), ("FEN", fen())]);
        variant.map(|name| ("Variant", name.into())).into_iter().chain(set_up.into_iter().flatten())
    }
}

fn push_tag(name: &str, value: &str, text: &mut String) {
    text.push('[');
    text.push_str(name);
    text.push_str(" \"");
    if value.bytes().any(|byte| matches!(byte, b'"' | b'\\')) {
        text.push_str(&value.replace('\\', "\\\\").replace('"', "\\\""));
    } else {
        text.push_str(value);
    }
    text.push_str("\"]\n");
}

/// Movetext on one line, with a space after each item.
struct Movetext {
    text: String,
    /// Whether a move of Black's would be hard to place without its number.
    needs_number: bool,
}

/// A move whose variations are being written, before its own line goes on.
struct BranchPoint<'a> {
    before: Position,
    main: Node<'a>,
    /// The first move of the variation that is being written.
    variation: Option<Node<'a>>,
}

impl Movetext {
    fn push_tree(&mut self, root: Node<'_>, start: &Position) -> fmt::Result {
        self.push_comments(root.comments());
        let (mut node, mut position, mut branch_points) = (root, *start, Vec::new());
        loop {
            match node.first_child() {
                Some(main) => {
                    let has_variations = main.next_sibling().is_some();
                    if has_variations {
                        branch_points.push(BranchPoint { before: position, main, variation: None });
                    }
                    self.push_move(main, &mut position)?;
                    node = main;
                    if !has_variations {
                        continue;
                    }
                }
                None if branch_points.is_empty() => return Ok(()),
                None => self.close_variation(),
            }
            let Some(point) = branch_points.last_mut() else { continue };
            position = point.before;
            self.needs_number = true;
            if let Some(closed) = point.variation {
                self.push_comments(closed.comments_at(Place::AfterVariation));
            }
            point.variation = point.variation.unwrap_or(point.main).next_sibling();
            if let Some(variation) = point.variation {
                node = variation;
                self.text.push('(');
                self.push_comments(variation.comments_before());
                self.push_move(variation, &mut position)?;
            } else {
                node = point.main;
                play(&mut position, node.mv());
                branch_points.pop();
            }
        }
    }

    /// Writes a node's move with its notes, and plays it.
    fn push_move(&mut self, node: Node<'_>, position: &mut Position) -> fmt::Result {
        if position.turn() == Color::White {
            self.push_number(position.fullmove_number());
            self.text.push_str(". ");
        } else if self.needs_number {
            self.push_number(position.fullmove_number());
            self.text.push_str("... ");
        }
        self.needs_number = false;

        match node.mv() {
            Some(mv) => position.play_writing_san(mv, &mut self.text),
            None => {
                self.text.push_str("--");
                play(position, None);
            }
        }
        self.text.push(' ');

        if node.has_notes() {
            node.glyphs().try_for_each(|glyph| write!(self.text, "{glyph} "))?;
            self.push_comments(node.comments_at(Place::After));
        }
        Ok(())
    }

    fn push_number(&mut self, number: u32) {
        self.text.push_str(itoa::Buffer::new().format(number));
    }

    fn push_comments<'a>(&mut self, comments: impl Iterator<Item = Comment<'a>>) {
        for comment in comments {
            self.text.push('{');
            self.text.push_str(comment.text());
            self.text.push_str("} ");
            self.needs_number = true;
        }
    }

    fn close_variation(&mut self) {
        if !self.text.trim_end().ends_with(MOST_CLOSERS) {
            self.text.pop();
        }
        self.text.push_str(") ");
    }
}

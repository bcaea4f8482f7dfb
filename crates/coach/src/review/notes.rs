//! A review's notes in PGN. Each ends in a command by which a later review finds it, whatever its
//! language: `[%kibitzer WORDS,HASH]`, for its number of words and their hash. A verdict's command
//! adds its glyph, and then the person's glyphs whose place that took.

use std::hash::Hasher;
use std::iter::successors;

use fnv::FnvHasher;
use kibitzer_rules::Refusal;
use kibitzer_rules::pgn::{Comment, Glyph, Node, NodeId, Place, Record};

const COMMAND: &str = "kibitzer";

pub(super) fn signed(note: &str, glyphs: &[Glyph]) -> String {
    let words = Vec::from_iter(note.split_whitespace());
    let glyphs = String::from_iter(glyphs.iter().map(|glyph| format!(",{}", glyph.0)));
    format!("{note} [%{COMMAND} {},{:06x}{glyphs}]", words.len(), hash(&words))
}

pub(super) fn has_notes(record: &Record) -> bool {
    let mut nodes = record.mainline().chain([record.root()]);
    nodes.any(|node| node.comments().any(|it| Signature::of(it).is_some()))
}

/// Words that a person has changed stay, and so does a better line that they have added to.
pub(super) fn without_notes(reviewed: &Record) -> Result<Record, Refusal> {
    let mut record = reviewed.clone();
    for node in reviewed.mainline().chain([reviewed.root()]) {
        take_note(&mut record, node)?;
        for first in node.variations().filter(|&first| is_better_line(first)) {
            record.remove(first.id())?;
        }
    }
    Ok(record)
}

struct Signature {
    words: usize,
    hash: u64,
    glyphs: Vec<Glyph>,
}

impl Signature {
    fn of(comment: Comment<'_>) -> Option<Self> {
        let (_, rest) = comment.text().split_once(&format!("[%{COMMAND} "))?;
        let mut fields = rest.split_once(']')?.0.split(',').map(str::trim);
        Some(Self {
            words: fields.next()?.parse().ok().filter(|&count| count > 0)?,
            hash: u64::from_str_radix(fields.next()?, 16).ok()?,
            glyphs: fields.map(|it| it.parse().ok().map(Glyph)).collect::<Option<_>>()?,
        })
    }

    /// Cuts the note out of a comment, and says whether it was there. Programs join a move's
    /// comments, so a person's words may stand on both sides.
    fn cut(&self, text: &mut String) -> bool {
        let words = Vec::from_iter(text.split_inclusive(char::is_whitespace));
        let found = words.windows(self.words).rposition(|it| hash(it) == self.hash);
        let rest = found.map(|at| [&words[..at], &words[at + self.words..]].concat().concat());
        rest.map(|rest| *text = rest).is_some()
    }
}

/// Of their plain letters and digits, which no change of encoding touches.
fn hash(words: &[&str]) -> u64 {
    let mut hasher = FnvHasher::default();
    for word in words {
        hasher.write(&Vec::from_iter(word.bytes().filter(u8::is_ascii_alphanumeric)));
        hasher.write(b" ");
    }
    hasher.finish() >> 40
}

fn take_note(record: &mut Record, node: Node<'_>) -> Result<(), Refusal> {
    let later = node.variations().map(|first| (first, Place::AfterVariation));
    let places = Vec::from_iter([(node, Place::After)].into_iter().chain(later));
    let mut comments = places.iter().flat_map(|&(owner, place)| owner.comments_at(place));
    let Some(signature) = comments.find_map(Signature::of) else { return Ok(()) };
    let mut is_cut = false;
    for &(owner, place) in places.iter().rev() {
        let mut texts = Vec::from_iter(owner.comments_at(place).map(|it| it.without(&[COMMAND])));
        is_cut = is_cut || texts.iter_mut().rev().any(|text| signature.cut(text));
        record.set_comments(owner.id(), place, &texts)?;
    }
    restore_glyphs(record, node.id(), &signature.glyphs)
}

fn restore_glyphs(record: &mut Record, id: NodeId, listed: &[Glyph]) -> Result<(), Refusal> {
    let Some((_, displaced)) = listed.split_first() else { return Ok(()) };
    let others = record.node(id).glyphs().filter(|glyph| !listed.contains(glyph));
    let glyphs = Vec::from_iter(displaced.iter().copied().chain(others));
    record.set_glyphs(id, &glyphs)
}

fn is_better_line(first: Node<'_>) -> bool {
    let Some(last) = bare_line(first).and_then(|mut line| line.pop()) else { return false };
    let mut prose = last.prose(Place::After);
    let signature = last.comments().find_map(Signature::of);
    signature.is_some_and(|it| it.cut(&mut prose)) && prose.is_empty()
}

/// The moves of a variation that has no branch, and no note before its last move.
pub(super) fn bare_line(first: Node<'_>) -> Option<Vec<Node<'_>>> {
    let line = Vec::from_iter(successors(Some(first), |node| node.children().next()));
    let is_bare = |node: &Node<'_>| {
        node.children().nth(1).is_none()
            && node.glyphs().next().is_none()
            && node.comments_before().next().is_none()
            && (node.children().next().is_none() || node.comments().next().is_none())
    };
    line.iter().all(is_bare).then_some(line)
}

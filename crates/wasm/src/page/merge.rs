//! Joining two copies of a game, so that neither loses a variation or a note.

use kibitzer_rules::Refusal;
use kibitzer_rules::pgn::{Comment, Glyph, Node, NodeId, Place, Record};

use super::played::{Played, counterpart};

/// Adds what `other` has and `record` lacks. They have the same start. `record` keeps its main line
/// if it is `played`, and wins where a tag, a verdict or a command has two values.
pub fn merge(record: &mut Record, played: Option<&Played>, other: &Record) -> Result<(), Refusal> {
    for (name, value) in other.tags().iter() {
        if record.tag(name).is_none() && !FOLLOW_FROM_MOVES.contains(&name) {
            // The reader takes some names that a new tag cannot have.
            record.set_tag(name, value).ok();
        }
    }
    let mut waiting = vec![(other.root(), record.root().id())];
    while let Some((theirs, ours)) = waiting.pop() {
        merge_notes(record, ours, theirs)?;
        for child in theirs.children() {
            let parent = played.map_or(Ok(ours), |played| played.branch_point(record, ours))?;
            let found = counterpart(child, record.node(parent)).map(Node::id);
            let id = found.map_or_else(|| record.add_variation(parent, child.mv()), Ok)?;
            waiting.push((child, id));
        }
    }
    Ok(())
}

/// The tags that belong to one main line, and are not copied to another.
pub const FOLLOW_FROM_MOVES: [&str; 6] =
    ["Result", "Termination", "PlyCount", "FEN", "SetUp", "Variant"];

/// Whether a move can have only one of the two: one verdict on itself, and one on the position.
pub fn are_rivals(one: Glyph, other: Glyph) -> bool {
    one == other || matches!((one.0, other.0), (1..=6, 1..=6) | (10..=21, 10..=21))
}

fn merge_notes(record: &mut Record, id: NodeId, theirs: Node) -> Result<(), Refusal> {
    let ours = record.node(id);
    let mut glyphs = Vec::from_iter(ours.glyphs());
    let is_new = |new: &Glyph| !ours.glyphs().any(|old| are_rivals(old, *new));
    glyphs.extend(theirs.glyphs().filter(is_new));
    let is_variation = ours.parent().is_some_and(|up| up.variations().any(|it| it.id() == id));

    record.set_glyphs(id, &glyphs)?;
    for from in [Place::Before, Place::After, Place::AfterVariation] {
        let to = if is_variation { from } else { Place::After };
        for comment in theirs.comments_at(from) {
            let mut texts =
                Vec::from_iter(record.node(id).comments_at(to).map(|it| it.text().to_owned()));
            let news = news_in(comment, &texts.join(" "), &record.node(id).prose(to));
            if !news.is_empty() {
                texts.push(news);
                record.set_comments(id, to, &texts)?;
            }
        }
    }
    let ours = record.node(id);
    let new = theirs.shapes().filter(|&new| !ours.shapes().any(|old| old == new));
    record.set_shapes(id, &Vec::from_iter(ours.shapes().chain(new)))
}

/// A comment without the commands and the prose that are there already.
fn news_in(comment: Comment, text: &str, prose: &str) -> String {
    let commands = comment.text().split("[%").skip(1).filter_map(|rest| rest.split_once(']'));
    let commands = commands.map(|(command, _)| (command.split(' ').next().unwrap_or(""), command));
    let (old, new): (Vec<_>, Vec<_>) =
        commands.partition(|(name, _)| text.contains(&format!("[%{name} ")));
    if prose.contains(&comment.prose()) {
        return Vec::from_iter(new.iter().map(|(_, command)| format!("[%{command}]"))).join(" ");
    }
    comment.without(&Vec::from_iter(old.iter().map(|&(name, _)| name)))
}

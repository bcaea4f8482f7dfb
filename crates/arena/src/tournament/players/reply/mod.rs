//! The action in a language model's reply. It counts only if it is marked outside the model's
//! thinking, or is the whole reply. Nothing is read from prose, or chosen for being legal.

mod marks;
mod thinking;
mod unread;
mod written;

use kibitzer_rules::Position;

use self::marks::{Mark, Owner};
pub use self::thinking::thinking_in;
pub use self::unread::Unread;
use crate::game::Action;

/// Earlier marks are not compared with the last, so that a reply which loops costs little.
const COMPARED_MARKS: usize = 32;

/// After a mark, these go on to another choice.
const SECOND_THOUGHTS: [&str; 7] =
    ["wait", "actually", "instead", "second thought", "i prefer", "i play", "final"];
/// As much of the text after a mark as is searched for them.
const AFTERWORD_BYTES: usize = 4000;

pub fn action_in(reply: &str, position: &Position) -> Result<Action, Unread> {
    let said = without_markup(&thinking::left_out(reply).ok_or(Unread::CutOff)?);
    if said.trim().is_empty() {
        return Err(Unread::CutOff);
    }
    let marks = marks::find(&said, position.turn());
    let Some(last) = marks.iter().rposition(|mark| mark.owner == Owner::Model) else {
        return written::alone(&said, position).ok_or(Unread::Unmarked);
    };
    let (chosen, earlier, later) = (&marks[last], &marks[..last], &marks[last + 1..]);
    let action = written::leading(&chosen.content, position)?;
    let differs = |other: Action| !written::is_same(&other, &action, position);
    let rival = |marks: &[Mark], owner| {
        let nearest = marks.iter().rev().take(COMPARED_MARKS).filter(|mark| mark.owner == owner);
        let mut rivals =
            nearest.filter(|it| written::leading(&it.content, position).is_ok_and(differs));
        rivals.next().map(|mark| mark.span.end)
    };
    let (before, after) = (&said[..chosen.span.start], &said[chosen.span.end..]);
    let is_final = |rival_end| is_revision(before.get(rival_end..).unwrap_or_default(), after);
    let content_end = chosen.span.end - chosen.content.len();
    let is_open = !rival(earlier, Owner::Model).is_none_or(is_final)
        || rival(later, Owner::Unclear).is_some()
        || after
            .lines()
            .next_back()
            .and_then(|it| written::alone(it, position))
            .is_some_and(differs)
        || has_second_thought(&said[said.floor_char_boundary(content_end)..], &action, position);
    if is_open { Err(Unread::Several) } else { Ok(action) }
}

/// Without Markdown's emphasis and fences, and the special tokens that some servers let through.
fn without_markup(text: &str) -> String {
    let text = text.replace("<|begin_of_box|>", "<answer>").replace("<|end_of_box|>", "</answer>");
    let mut parts = text.split("<|");
    let first = parts.next();
    let rest = parts.map(|part| part.split_once("|>").map_or(part, |(_, after)| after));
    let text = Vec::from_iter(first.into_iter().chain(rest)).join("\n");
    let is_fence = |line: &str| {
        line.trim()
            .strip_prefix("```")
            .is_some_and(|it| it.bytes().all(|byte| byte.is_ascii_alphabetic()))
    };
    Vec::from_iter(text.lines().filter(|line| !is_fence(line)))
        .join("\n")
        .trim_end()
        .replace(['*', '`'], "")
}

/// Whether a mark replaces an earlier one, and is no item of a list or step of a plan: words
/// come `between` them, it has no heading or bullet, and nothing comes `after` it.
fn is_revision(between: &str, after: &str) -> bool {
    let between = between.to_lowercase();
    let Some((above, line)) = between.rsplit_once('\n') else { return false };
    let is_bare = line.trim_matches([' ', '#', '$']).is_empty() && !above.trim_end().ends_with(':');
    let is_called_final = line.contains("final");
    !after.contains(char::is_alphabetic)
        && (is_called_final || is_bare && above.contains(char::is_alphabetic))
}

fn has_second_thought(text: &str, action: &Action, position: &Position) -> bool {
    let text = &text[..text.floor_char_boundary(AFTERWORD_BYTES)];
    let lowered = text.to_ascii_lowercase();
    let is_word = |&(at, cue): &(usize, &str)| {
        !lowered[at + cue.len()..].starts_with(char::is_alphabetic)
            && !lowered[at + cue.len()..].starts_with(" of ")
    };
    let mut cues =
        SECOND_THOUGHTS.iter().flat_map(|cue| lowered.match_indices(cue)).filter(is_word);
    // The cue's whole line, as the other move may come before "instead".
    cues.any(|(at, _)| {
        let line = text[text[..at].rfind('\n').map_or(0, |end| end + 1)..].lines().next();
        written::names_another(line.unwrap_or_default(), action, position)
    })
}

#[cfg(test)]
mod tests;

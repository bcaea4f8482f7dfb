//! The action in a language model's reply. It counts only if it is marked outside the model's
//! thinking, or is the whole reply. Nothing is read from prose, or chosen for being legal.

mod marks;
mod thinking;
mod unread;
mod written;

use kibitzer_rules::Position;

use self::marks::{Mark, Owner};
pub use self::unread::Unread;
use crate::game::Action;

/// Earlier marks are not compared with the last, so that a reply which loops costs little.
const COMPARED_MARKS: usize = 32;

pub fn action_in(reply: &str, position: &Position) -> Result<Action, Unread> {
    let said = thinking::left_out(reply).ok_or(Unread::CutOff)?.replace(['*', '`'], "");
    let marks = marks::find(&said, position.turn());
    let Some(last) = marks.iter().rposition(|mark| mark.owner == Owner::Model) else {
        return written::alone(&said, position).ok_or(Unread::Unmarked);
    };
    let (chosen, earlier, later) = (&marks[last], &marks[..last], &marks[last + 1..]);
    let action = written::leading(&chosen.content, position)?;
    let differs = |mark: &&Mark| {
        let other = written::leading(&mark.content, position);
        other.is_ok_and(|other| !written::is_same(&other, &action, position))
    };
    // A change of mind stands on a line of its own and ends the reply. Otherwise it may be a list.
    let is_revision = |rival: usize| {
        said[rival..chosen.span.start].contains('\n')
            && !said[chosen.span.end..].contains(char::is_alphabetic)
    };
    let rival = |marks: &[Mark], owner| {
        let nearest = marks.iter().rev().take(COMPARED_MARKS);
        nearest.filter(|mark| mark.owner == owner).find(differs).map(|mark| mark.span.start)
    };
    let is_clear = rival(earlier, Owner::Model).is_none_or(is_revision)
        && rival(later, Owner::Unclear).is_none();
    if is_clear { Ok(action) } else { Err(Unread::Several) }
}

#[cfg(test)]
mod tests;

//! The book's marks and the game's story in PGN, and taking them out again.

use kibitzer_locales::{COACH, message};

use super::marks::{FIRST_BOOK_MARKS, FIRST_STORY};
use crate::explain::Explanation;

/// Stands for the words that vary.
const GAP: &str = "_";

/// For the last of `moves`. The opening is named where its name changes, and a fault is not called
/// a book move even if it has a name.
pub(super) fn book_mark(moves: &[Explanation], leaves_book: bool) -> Option<String> {
    let (it, earlier) = moves.split_last()?;
    let mut named =
        earlier.iter().rev().filter(|it| !it.is_fault).filter_map(|it| it.book.as_ref());
    match it.book.as_ref().filter(|_| !it.is_fault) {
        None => leaves_book.then(|| message!(COACH, "mark-left-book")),
        Some(book) if named.next() == Some(book) => Some(message!(COACH, "mark-book")),
        Some(book) => {
            let opening = format!("{} {}", book.eco, book.name);
            Some(message!(COACH, "mark-opening", opening))
        }
    }
}

pub(super) fn story_comment(story: &str) -> String {
    message!(COACH, "mark-story", story)
}

pub(super) fn take_book_mark(text: &mut String) {
    let today = [
        message!(COACH, "mark-opening", opening = GAP),
        message!(COACH, "mark-book"),
        message!(COACH, "mark-left-book"),
    ];
    take(text, today.iter().map(String::as_str).chain(FIRST_BOOK_MARKS));
}

pub(super) fn take_story(text: &mut String) {
    take(text, [story_comment(GAP).as_str(), FIRST_STORY]);
}

/// Cuts out the last stretch that has one of these forms. Ours were added last.
fn take<'a>(text: &mut String, forms: impl IntoIterator<Item = &'a str>) {
    let found = forms.into_iter().find_map(|form| {
        let (start, end) = form.split_once(GAP).unwrap_or((form, ""));
        let inside = text.rfind(start)? + start.len();
        Some(inside - start.len()..inside + text[inside..].find(end)? + end.len())
    });
    if let Some(range) = found {
        text.replace_range(range, "");
    }
}

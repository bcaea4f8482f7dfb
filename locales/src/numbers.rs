//! Numbers in the way that the language writes them.

use std::fmt::Display;

use crate::lists::LISTS;

/// A number that is printed in English, such as `1,250.5`, with the language's separators.
///
/// ```
/// assert_eq!(kibitzer_locales::number(format_args!("{:.1}", 87.25_f64)), "87.2");
/// ```
pub fn number(english: impl Display) -> String {
    let sign = |letter| match letter {
        '.' => LISTS.text("number-point", &[]),
        ',' => LISTS.text("number-thousands", &[]),
        _ => letter.into(),
    };
    english.to_string().chars().map(sign).collect()
}

//! How the rules' own types stand in a message.

use std::fmt::{self, Display};

use kibitzer_locales::{Arg, RULES, all_of, clauses, one_of};

use crate::{Bitboard, CastlingSide, Color, File, Rank, Role, Square};

/// A field of a message. Behind a reference, each of the many variants takes little code.
pub(super) trait Field {
    fn arg(&self) -> Arg;
}

impl<T: Clone + Into<Arg>> Field for T {
    fn arg(&self) -> Arg {
        self.clone().into()
    }
}

#[inline(never)]
pub(super) fn render(
    f: &mut fmt::Formatter<'_>,
    id: &str,
    fields: &[(&str, &dyn Field)],
) -> fmt::Result {
    let args = Vec::from_iter(fields.iter().map(|&(name, field)| (name, field.arg())));
    f.write_str(&RULES.text(id, &args))
}

/// English prints each of these as it is: `knight`, `White`, `kingside`, `e4`. Another language
/// takes it as the key of a variant.
macro_rules! displayed {
    ($($source:ty),*) => {$(
        impl From<$source> for Arg {
            fn from(value: $source) -> Self {
                Self::Text(value.to_string())
            }
        }
    )*};
}

displayed!(CastlingSide, Color, File, Rank, Role, Square);

/// "a1, c3 and e5".
impl From<Bitboard> for Arg {
    fn from(squares: Bitboard) -> Self {
        Self::Text(all_of(squares))
    }
}

macro_rules! list {
    ($name:ident, $join:ident) => {
        #[derive(Clone, Debug)]
        pub(crate) struct $name<T>(pub Vec<T>);

        impl<T: Display> From<$name<T>> for Arg {
            fn from(list: $name<T>) -> Self {
                Self::Text($join(&list.0))
            }
        }
    };
}

list!(AllOf, all_of);
list!(OneOf, one_of);
list!(Clauses, clauses);

/// A user's text, cut short and without control characters.
#[derive(Clone, Debug)]
pub(crate) struct Excerpt(String);

impl From<&str> for Excerpt {
    fn from(text: &str) -> Self {
        const LONGEST: usize = 40;
        let printable = |letter: char| if letter.is_control() { '\u{FFFD}' } else { letter };
        let cut = text.chars().nth(LONGEST).map(|_| '…');
        Self(text.chars().take(LONGEST).map(printable).chain(cut).collect())
    }
}

impl From<Excerpt> for Arg {
    fn from(excerpt: Excerpt) -> Self {
        Self::Text(excerpt.0)
    }
}

/// A user's text in quotes, as refusals show it: cut after 40 characters and without control
/// characters, so that a message stays one readable line.
///
/// ```
/// assert_eq!(kibitzer_rules::quoted("e4\n"), "\"e4\u{FFFD}\"");
/// ```
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", Excerpt::from(text).0)
}

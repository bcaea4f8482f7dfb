//! How the weights are declared.

use super::tapered::Tapered;
use super::term::Term;

/// Weights that belong together, such as a knight's worth for each number of moves.
#[derive(Clone, Copy, Debug)]
pub struct Group {
    pub term: Term,
    /// Whether these are units of danger to a king, which compound, and not centipawns.
    pub is_danger: bool,
    /// The first value's place among all the weights.
    pub first: usize,
    pub values: &'static [Tapered],
}

impl Group {
    pub const fn new(term: Term, is_danger: bool, all: &[&'static [Tapered]], at: usize) -> Self {
        let (mut first, mut earlier) = (0, 0);
        while earlier < at {
            first += all[earlier].len();
            earlier += 1;
        }
        Self { term, is_danger, first, values: all[at] }
    }
}

/// Declares each `NAME: Term = [values];` as a [`Group`], and lists them in `ALL`.
macro_rules! groups {
    ($($(#[$doc:meta])* $name:ident: $term:ident $($danger:ident)? = $values:expr;)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Place { $($name),* }
        const VALUES: &[&[Tapered]] = &[$(&$values),*];
        $(
            $(#[$doc])*
            pub const $name: Group = {
                let is_danger = !stringify!($($danger)?).is_empty();
                Group::new(Term::$term, is_danger, VALUES, Place::$name as usize)
            };
        )*
        pub const ALL: &[Group] = &[$($name),*];
    };
}
pub(super) use groups;

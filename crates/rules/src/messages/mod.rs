//! Everything that the rules say, as values. The code that finds a problem builds one of these, and
//! only its `Display` asks the catalogue for words.

/// Defines an enum in which each variant stands for one message, and each field for one of that
/// message's variables.
macro_rules! messages {
    (
        $(#[$attribute:meta])*
        enum $name:ident {
            $($variant:ident $({ $($field:ident: $type:ty),* })? => $id:literal,)*
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Debug)]
        pub(crate) enum $name {
            $($variant $({ $($field: $type),* })?,)*
        }

        #[cfg(test)]
        impl $name {
            /// Each variant's id and variables.
            pub const MESSAGES: &[(&str, &[&str])] = &[$(($id, &[$($(stringify!($field)),*)?])),*];
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                match self {
                    $(Self::$variant $({ $($field),* })? => {
                        super::args::render(f, $id, &[$($((stringify!($field), $field)),*)?])
                    })*
                }
            }
        }

        impl From<$name> for kibitzer_locales::Arg {
            fn from(message: $name) -> Self {
                Self::Text(message.to_string())
            }
        }
    };
}

mod args;
mod fen;
mod game;
mod moves;
mod pgn;
#[cfg(test)]
mod tests;

pub use args::quoted;
pub(crate) use args::{AllOf, Clauses, Excerpt, OneOf};
pub(crate) use fen::{FenLabel, FenProblem, FenWarning, InvalidRight};
pub(crate) use game::{GameProblem, OpeningText, OutcomeText};
pub(crate) use moves::{CastlingProblem, Hint, MoveProblem, PieceName};
pub(crate) use pgn::{EditProblem, LimitText, Located, PgnProblem, PgnWarning};

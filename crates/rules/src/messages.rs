//! How the rules' own types stand in a message of the catalogue.

use kibitzer_locales::Arg;

use crate::{CastlingSide, Color, File, Rank, Role, Square};

/// English prints each of these as it is: `knight`, `White`, `kingside`, `e4`. Another language
/// takes it as the key of a variant.
macro_rules! arguments {
    ($($source:ty),*) => {$(
        impl From<$source> for Arg {
            fn from(value: $source) -> Self {
                Self::Text(value.to_string())
            }
        }
    )*};
}

arguments!(CastlingSide, Color, File, Rank, Role, Square);

//! The values that a message is filled with.

/// The value of one of a message's `$variables`.
#[derive(Clone, Debug, PartialEq)]
pub enum Arg {
    /// Text that is printed as it is, or a key such as `knight` that selects a variant.
    Text(String),
    /// A number, which selects a variant by the language's rules for plurals.
    Number(f64),
}

macro_rules! from_text {
    ($($source:ty),*) => {$(
        impl From<$source> for Arg {
            fn from(text: $source) -> Self {
                Self::Text(text.into())
            }
        }
    )*};
}

macro_rules! from_integer {
    ($($source:ty),*) => {$(
        impl From<$source> for Arg {
            fn from(number: $source) -> Self {
                Self::Number(number as f64)
            }
        }
    )*};
}

from_text!(&str, String, &String, char);
from_integer!(u8, u16, u32, u64, usize, i8, i16, i32, i64);

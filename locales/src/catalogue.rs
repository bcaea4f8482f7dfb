//! A set of messages in English.

use std::fmt;
use std::sync::OnceLock;

use fluent_syntax::ast::Entry;

use crate::argument::Arg;
use crate::bundle::Bundle;
use crate::language;

/// The English messages of one part of Kibitzer. They are parsed when the first one is needed, and
/// a program holds only the catalogues that it uses.
pub struct Catalogue {
    files: &'static [&'static str],
    english: OnceLock<Bundle>,
}

impl Catalogue {
    /// A catalogue of the messages in `files`, each of which is the text of an `.ftl` file.
    pub const fn new(files: &'static [&'static str]) -> Self {
        Self { files, english: OnceLock::new() }
    }

    /// The message `id`, or the attribute `id.name`, in the chosen language or else in English.
    ///
    /// # Panics
    ///
    /// In a debug build, if the message or one of its arguments is missing. A release build
    /// answers with the id.
    pub fn text(&self, id: &str, args: &[(&str, Arg)]) -> String {
        let text = language::translation(id, args).or_else(|| self.english().format(id, args));
        debug_assert!(text.is_some(), "no message {id} takes {args:?}");
        text.unwrap_or_else(|| id.into())
    }

    /// The id of each message, in the order of the files.
    pub fn ids(&self) -> Vec<&'static str> {
        let parsed = self.files.iter().map(|&file| fluent_syntax::parser::parse_runtime(file));
        let entries = parsed.flat_map(|file| file.unwrap_or_else(|(rest, _)| rest).body);
        let id = |entry| match entry {
            Entry::<&str>::Message(message) => Some(message.id.name),
            _ => None,
        };
        entries.filter_map(id).collect()
    }

    fn english(&self) -> &Bundle {
        let parse = || Bundle::parse("en", self.files).expect("the English messages are valid");
        self.english.get_or_init(parse)
    }
}

impl fmt::Debug for Catalogue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Catalogue").finish_non_exhaustive()
    }
}

/// [`Catalogue::text`] with named arguments, as in `message!(RULES, "id", role, to = square)`. An
/// argument without a value takes the variable of its name.
#[macro_export]
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($catalogue:expr, $id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $catalogue.text($id, &[$(
            (stringify!($name), $crate::Arg::from($crate::message!(@value $name $($value)?)))
        ),*])
    };
}

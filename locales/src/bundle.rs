//! The calls to Fluent.

use std::fmt;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::argument::Arg;

/// The parsed messages of one language.
pub struct Bundle(FluentBundle<FluentResource>);

impl Bundle {
    /// Parses the texts of `.ftl` files.
    ///
    /// # Errors
    ///
    /// The error names the first thing that is wrong with the tag or the files.
    pub fn parse(language: &str, files: &[&str]) -> Result<Self, String> {
        let tag = language.parse().map_err(|_| "its name is no language tag")?;
        let mut bundle = FluentBundle::new_concurrent(vec![tag]);
        // Isolation marks would end up in terminals, JSON and PGN comments.
        bundle.set_use_isolating(false);
        for file in files {
            let file = file.trim_start_matches('\u{FEFF}');
            let resource = FluentResource::try_new(file.into()).map_err(|(_, errors)| {
                let before = &file.as_bytes()[..errors[0].pos.start.min(file.len())];
                let line = before.split(|&byte| byte == b'\n').count();
                format!("line {line}: {}", errors[0])
            })?;
            bundle.add_resource(resource).map_err(|errors| errors[0].to_string())?;
        }
        Ok(Self(bundle))
    }

    /// The names of a message's attributes.
    pub fn attributes(&self, id: &str) -> impl Iterator<Item = &str> {
        self.0.get_message(id).into_iter().flat_map(|it| it.attributes()).map(|it| it.id())
    }

    /// The message `id`, or the attribute `id.name`. It is `None` if there is no such message, or if
    /// it needs an argument that is not given.
    pub fn format(&self, id: &str, args: &[(&str, Arg)]) -> Option<String> {
        let pattern = match id.split_once('.') {
            Some((id, attribute)) => self.0.get_message(id)?.get_attribute(attribute)?.value(),
            None => self.0.get_message(id)?.value()?,
        };
        let mut values = FluentArgs::with_capacity(args.len());
        for (name, arg) in args {
            let value = match arg {
                Arg::Text(text) => FluentValue::from(text.as_str()),
                Arg::Number(number) => FluentValue::from(number),
            };
            values.set(*name, value);
        }
        let mut errors = Vec::new();
        let text = self.0.format_pattern(pattern, Some(&values), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}

impl fmt::Debug for Bundle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Bundle").finish_non_exhaustive()
    }
}

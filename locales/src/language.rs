//! The language that this process speaks.

use std::sync::{PoisonError, RwLock};

use crate::argument::Arg;
use crate::bundle::Bundle;

static CHOSEN: RwLock<Option<Bundle>> = RwLock::new(None);

/// Why a language's files cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the language {language:?} cannot be used: {cause}")]
pub struct LanguageError {
    language: String,
    cause: String,
}

/// From now on, every catalogue speaks `language`, which is a tag such as `de` or `pt-BR`. `files`
/// are the texts of its `.ftl` files. A message that they lack stays in English.
///
/// # Errors
///
/// If the tag is malformed, a file is not valid Fluent, or two messages share an id. The language
/// then stays as it was.
pub fn set_language(language: &str, files: &[&str]) -> Result<(), LanguageError> {
    let bundle = Bundle::parse(language, files)
        .map_err(|cause| LanguageError { language: language.into(), cause })?;
    *CHOSEN.write().unwrap_or_else(PoisonError::into_inner) = Some(bundle);
    Ok(())
}

/// Whether [`set_language`] has put a language in front of English.
pub fn is_translated() -> bool {
    CHOSEN.read().unwrap_or_else(PoisonError::into_inner).is_some()
}

/// The message `id` of the chosen language, if it has one. It is for words whose English is in no
/// catalogue, such as the names of openings.
pub fn translation(id: &str, args: &[(&str, Arg)]) -> Option<String> {
    CHOSEN.read().unwrap_or_else(PoisonError::into_inner).as_ref()?.format(id, args)
}

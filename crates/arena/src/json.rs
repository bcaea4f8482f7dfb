//! Reading JSON, and the names that values have in it.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::error::ApiError;

/// Reads a JSON object, or names the field that is wrong.
pub fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, ApiError> {
    if text.trim().is_empty() {
        return Err(ApiError::malformed("Expected a JSON object, but got nothing."));
    }
    let value = serde_json::from_str(text);
    from_value(value.map_err(|error| ApiError::malformed(format!("This is not JSON: {error}.")))?)
}

pub fn from_value<T: DeserializeOwned>(value: Value) -> Result<T, ApiError> {
    if !value.is_object() {
        return Err(ApiError::malformed("Expected a JSON object, in curly braces."));
    }
    serde_path_to_error::deserialize(value)
        .map_err(|error| ApiError::malformed(format!("{error}.")))
}

/// The name that a unit variant has in JSON, which is also how it is stored.
pub fn word(value: impl Serialize) -> String {
    match serde_json::to_value(value) {
        Ok(Value::String(word)) => word,
        other => unreachable!("{other:?} is not a unit variant"),
    }
}

pub fn from_word<T: DeserializeOwned>(word: &str) -> Result<T, serde::de::value::Error> {
    Deserialize::deserialize(serde::de::value::StrDeserializer::new(word))
}

//! The kinds of value in a tournament file. A mistake in one is named with its line.

use std::ops::RangeInclusive;

use kibitzer_rules::TimeControl;
use serde::de::DeserializeOwned;
use toml::Spanned;

use super::source::Source;
use crate::protocol::check_clock;

pub fn number(
    source: &Source,
    key: &str,
    value: &Option<Spanned<u64>>,
    range: RangeInclusive<u64>,
) -> anyhow::Result<Option<u64>> {
    match value {
        Some(value) if !range.contains(value.get_ref()) => {
            let (least, most) = range.into_inner();
            Err(source.error_at(value.span(), format!("{key} goes from {least} to {most}")))
        }
        _ => Ok(value.as_ref().map(|value| *value.get_ref())),
    }
}

/// A setting that is `false`, `true` for its defaults, or a table.
pub fn switch<T: DeserializeOwned + Default>(
    source: &Source,
    key: &str,
    value: Option<&Spanned<toml::Value>>,
    check: fn(T) -> Result<T, String>,
) -> anyhow::Result<Option<T>> {
    let Some(value) = value else { return Ok(None) };
    let read = match value.get_ref() {
        toml::Value::Boolean(is_on) => return Ok(is_on.then(T::default)),
        table => table.clone().try_into().map_err(|error: toml::de::Error| error.message().into()),
    };
    read.and_then(check)
        .map(Some)
        .map_err(|why| source.error_at(value.span(), format!("{key}: {why}")))
}

/// Seconds, and those added a move, as in `60+0.5`.
pub fn clock(source: &Source, value: &Spanned<toml::Value>) -> anyhow::Result<TimeControl> {
    let milliseconds = |part: &str| {
        let seconds = part.trim().parse().ok().filter(|seconds: &f64| *seconds >= 0.0)?;
        Some((seconds * 1000.0).round() as u64)
    };
    let text = match value.get_ref() {
        toml::Value::String(text) => text,
        _ => &source.text[value.span()],
    };
    let (base, increment) = text.split_once('+').unwrap_or((text, "0"));
    let (base_ms, increment_ms) =
        milliseconds(base).zip(milliseconds(increment)).ok_or_else(|| {
            source.error_at(value.span(), r#"a clock is seconds and an increment, as in "60+0.5""#)
        })?;
    check_clock(TimeControl { base_ms, increment_ms })
        .map_err(|why| source.error_at(value.span(), why))
}

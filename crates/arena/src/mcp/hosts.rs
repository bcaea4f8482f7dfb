//! What real hosts need: schemas in the subset that all of them take, and optional fields that
//! they fill with nothing.

use serde_json::{Map, Value};

/// Gemini's API refuses any other keyword, such as `additionalProperties` or the format `uint`.
const KEYWORDS: [&str; 7] =
    ["type", "description", "properties", "required", "enum", "minimum", "maximum"];

/// An optional field is one that is not `required`, and has a single type like any other.
pub fn make_plain(schema: &mut Map<String, Value>) {
    schema.retain(|keyword, _| KEYWORDS.contains(&keyword.as_str()));
    if let Some(Value::Array(types)) = schema.get("type") {
        schema["type"] = types.iter().find(|it| *it != "null").cloned().unwrap_or_default();
    }
    let properties = schema.get_mut("properties").and_then(Value::as_object_mut);
    properties
        .into_iter()
        .flat_map(Map::values_mut)
        .filter_map(Value::as_object_mut)
        .for_each(make_plain);
}

/// Drops each field that is `null`, `""`, or an object of nothing but those and `false`. Makes
/// `3.0` whole, as some hosts have only one kind of number.
pub fn tidy(fields: &mut Map<String, Value>) {
    fields.retain(|_, value| match value {
        Value::Object(inner) => {
            tidy(inner);
            inner.values().any(|it| it != false)
        }
        Value::Number(number) => {
            let whole =
                number.as_f64().filter(|it| number.is_f64() && it.fract() == 0.0 && *it >= 0.0);
            *number = whole.map_or(number.clone(), |it| (it as u64).into());
            true
        }
        _ => !value.is_null() && value != "",
    });
}

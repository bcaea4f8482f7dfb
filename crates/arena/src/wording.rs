//! Serde's and the standard library's complaints, in the words of somebody who writes JSON or TOML.

const WHOLE: &str = "a whole number from 0";
/// Rust's names for what was expected or found.
const KINDS: [(&str, &str); 14] = [
    ("u64", WHOLE),
    ("usize", WHOLE),
    ("f64", "a number"),
    ("a boolean", "true or false"),
    ("a string", "text in quotes"),
    ("string or map", "text in quotes"),
    ("a sequence", "a list"),
    ("sequence", "a list"),
    ("a map", "keys with values"),
    ("map", "keys with values"),
    ("unit", "null"),
    ("unit value", "null"),
    ("unit variant", "text in quotes"),
    ("newtype variant", "keys with values"),
];
/// These come before a value in backticks or quotes.
const LABELS: [&str; 4] = ["integer ", "floating point ", "boolean ", "string "];
/// Of a query's values, which are all text.
const PARSE_ERRORS: [(&str, &str); 5] = [
    ("invalid digit found in string", WHOLE),
    ("cannot parse integer from empty string", WHOLE),
    ("number too large to fit in target type", "a smaller number"),
    ("invalid float literal", "a number"),
    ("cannot parse float from empty string", "a number"),
];

pub fn plain(message: &str) -> String {
    let unparsed = PARSE_ERRORS.iter().find_map(|(error, expected)| {
        Some(format!("{}expected {expected}", message.strip_suffix(error)?))
    });
    let reworded = || {
        let message = message.replacen("unknown variant", "unknown choice", 1);
        message.replacen("wanted string or table", "expected text in quotes", 1)
    };
    mismatch(message).or(unparsed).unwrap_or_else(reworded)
}

fn mismatch(message: &str) -> Option<String> {
    let (place, rest) =
        message.split_once("invalid type: ").or_else(|| message.split_once("invalid value: "))?;
    let (found, expected) = rest.rsplit_once(", expected ")?;
    let value = LABELS.iter().find_map(|label| found.strip_prefix(label));
    let found = value.map_or_else(|| kind(found), |value| value.trim_matches('`'));
    Some(format!("{place}expected {}, not {found}", kind(expected)))
}

fn kind(name: &str) -> &str {
    KINDS.iter().find(|(rust, _)| *rust == name).map_or(name, |(_, plain)| plain)
}

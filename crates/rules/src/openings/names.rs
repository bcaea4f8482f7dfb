//! An opening's name in the player's language, from that language's `openings.ftl`.

use kibitzer_locales::translation;

/// An opening's English name, `Family: Variation, Subvariation`, as a player is shown it. In
/// another language it ends before the first part that has no name there.
///
/// ```
/// assert_eq!(kibitzer_rules::opening_name("Sicilian Defense: Closed"), "Sicilian Defense: Closed");
/// ```
pub fn opening_name(english: &str) -> String {
    let mut parts = english.split([':', ',']).map(str::trim).map_while(part);
    let Some(family) = parts.next() else { return english.into() };
    let variation = Vec::from_iter(parts).join(", ");
    if variation.is_empty() { family } else { format!("{family}: {variation}") }
}

/// By its own message, or else as a person's or a place's `Najdorf Variation`.
fn part(english: &str) -> Option<String> {
    translation(&format!("opening-{}", key(english)), &[]).or_else(|| {
        let (name, kind) = english.split_once(' ').filter(|(_, kind)| !kind.contains(' '))?;
        let name = name.strip_suffix("'s").unwrap_or(name);
        let words = translation("openings-english-words", &[])?;
        let is_word = |it: &str| words.split_whitespace().any(|word| word == it);
        if name.split('-').any(is_word) {
            return None;
        }
        translation(&format!("openings-{}", key(kind)), &[("name", name.into())])
    })
}

/// `kings-indian-defense`. A message's id has no letter with an accent.
fn key(english: &str) -> String {
    let kept = english.chars().filter(|it| it.is_ascii_alphanumeric() || matches!(it, ' ' | '-'));
    kept.map(|letter| if letter == ' ' { '-' } else { letter.to_ascii_lowercase() }).collect()
}

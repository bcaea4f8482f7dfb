//! Pieces of sentences.

pub(crate) use kibitzer_locales::all_of as listed;

const NUMBERS: [&str; 9] = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"];

/// "no pawns", "one pawn", "12 squares".
pub fn counted(count: u32, noun: &str) -> String {
    let number = NUMBERS.get(count as usize).map_or(count.to_string(), |&word| word.into());
    format!("{number} {noun}{}", if count == 1 { "" } else { "s" })
}

/// With a capital and a full stop.
pub fn sentence(clause: &str) -> String {
    let (first, rest) = clause.split_at(clause.chars().next().map_or(0, char::len_utf8));
    format!("{}{rest}.", first.to_uppercase())
}

/// Joins two things that one move does, with a comma where a bare "and" would be ambiguous.
pub fn both(first: &str, second: &str) -> String {
    let is_long = [first, second].iter().any(|it| it.contains(" and ") || it.contains(','));
    format!("{first}{} and {second}", if is_long { "," } else { "" })
}

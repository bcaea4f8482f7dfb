//! What makes two records the same game, whatever their notes and however they were spelled.

use kibitzer_rules::pgn::Record;

/// The tags that tell games with the same moves apart: who played, where and when.
const OCCASION: [&str; 14] = [
    "Event",
    "Site",
    "Date",
    "Round",
    "White",
    "Black",
    "Board",
    "Time",
    "UTCDate",
    "UTCTime",
    "StartTime",
    "EndTime",
    "Link",
    "GameId",
];

/// Identities are stored, so what goes into one must not change.
pub fn of_game(record: &Record) -> String {
    let mut text = line(record);
    for name in OCCASION {
        text.push('\n');
        text.push_str(known_tag(record, name).unwrap_or_default());
    }
    text.extend(record.result().map(|result| format!("\n{result}")));
    fnv1a(&text)
}

/// The same for any two records with one start and one main line.
pub fn of_line(record: &Record) -> String {
    fnv1a(&line(record))
}

/// Whether it tells of a game that took place, and is not just a line or a position.
pub fn is_recorded_game(record: &Record) -> bool {
    let is_named = ["White", "Black", "Event"].iter().any(|name| known_tag(record, name).is_some());
    let is_scored = record.result().is_some() || record.tag("Result").is_some_and(|it| it != "*");
    is_scored || (is_named && record.mainline().next().is_some())
}

fn known_tag<'a>(record: &'a Record, name: &str) -> Option<&'a str> {
    record.tag(name).map(str::trim).filter(|value| value.contains(|letter| !"?.-".contains(letter)))
}

fn line(record: &Record) -> String {
    let start = record.start().position();
    let mut text = record.diagram().map_or_else(|| start.fen(), |diagram| diagram.fen().into());
    for (before, node) in record.turns() {
        text.push(' ');
        text.push_str(&node.mv().map_or_else(|| "0000".into(), |mv| before.uci(mv)));
    }
    text
}

/// The 128-bit form, in hex.
fn fnv1a(text: &str) -> String {
    const OFFSET: u128 = 0x6c62_272e_07bb_0142_62b8_2175_6295_c58d;
    const PRIME: u128 = 0x0000_0000_0100_0000_0000_0000_0000_013b;
    let hash =
        text.bytes().fold(OFFSET, |hash, byte| (hash ^ u128::from(byte)).wrapping_mul(PRIME));
    format!("{hash:032x}")
}

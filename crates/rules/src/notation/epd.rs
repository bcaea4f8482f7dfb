//! Extended Position Description: a FEN's first four fields, then operations such as `bm Ra8#;`.

use super::is_blank;

/// Without a semicolon, only these show that an operation starts.
const USUAL_OPCODES: [&str; 9] = ["am", "bm", "c0", "ce", "dm", "fmvn", "hmvc", "id", "pv"];
const FIELDS_BEFORE_OPERATIONS: usize = 4;
/// No other word of a game has as many.
const SLASHES_OF_A_PLACEMENT: usize = 5;

/// The FEN that `text` starts with, and the operations after it.
pub(crate) fn split(text: &str) -> (&str, &str) {
    let head = text.split(';').next().unwrap_or(text);
    let is_opcode = |word: &str| match head.len() < text.len() {
        true => word.starts_with(|letter: char| letter.is_ascii_alphabetic()),
        false => USUAL_OPCODES.contains(&word),
    };
    let (mut end, mut fields) = (0, 0);
    for piece in head.split_inclusive(is_blank) {
        let word = piece.trim_end_matches(is_blank);
        if fields >= FIELDS_BEFORE_OPERATIONS && is_opcode(word) {
            break;
        }
        (end, fields) = (end + piece.len(), fields + usize::from(!word.is_empty()));
    }
    let operations = text[end..].trim_start_matches(|letter| letter == ';' || is_blank(letter));
    (text[..end].trim_matches(is_blank), operations.trim_end_matches(is_blank))
}

/// The fields of the FEN that `text` starts with, and the counters that its operations give.
pub(crate) fn fen_fields(text: &str) -> impl Iterator<Item = &str> {
    let (fen, operations) = split(text);
    let fields = fen.split(is_blank).filter(|field| !field.is_empty());
    let [halfmoves, moves] = ["hmvc", "fmvn"].map(|opcode| operand(operations, opcode));
    let lacks_counters = || fields.clone().count() == FIELDS_BEFORE_OPERATIONS;
    let counters = (halfmoves.or(moves).is_some() && lacks_counters())
        .then_some([halfmoves.unwrap_or("0"), moves.unwrap_or("1")]);
    fields.chain(counters.into_iter().flatten())
}

/// What follows an opcode, without quotes.
pub(crate) fn operand<'a>(operations: &'a str, opcode: &str) -> Option<&'a str> {
    let mut is_quoted = false;
    let mut each = operations.split(|letter| {
        is_quoted ^= letter == '"';
        letter == ';' && !is_quoted
    });
    each.find_map(|operation| {
        let (found, operand) = operation.trim_matches(is_blank).split_once(is_blank)?;
        (found == opcode).then(|| operand.trim_matches(is_blank).trim_matches('"'))
    })
}

/// The length of what looks like a FEN's first field at the start of `text`.
pub(crate) fn placement_length(text: &str) -> Option<usize> {
    let word = text.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'/');
    let slashes = word.clone().filter(|&byte| byte == b'/').count();
    (slashes >= SLASHES_OF_A_PLACEMENT && !text.starts_with('/')).then(|| word.count())
}

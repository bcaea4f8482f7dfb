//! The `position` command.

use kibitzer_rules::{Position, Start};

use super::quoted;

/// Every position of the game, the current one last, and what was dropped from the FEN. The GUI is
/// the arbiter, so moves go on past a repetition or fifty moves.
pub fn read(words: &[&str], chess960: bool) -> Result<(Vec<Position>, Vec<String>), String> {
    let (setup, moves) = match words.iter().position(|word| word.eq_ignore_ascii_case("moves")) {
        Some(at) => (&words[..at], &words[at + 1..]),
        None => (words, &[][..]),
    };
    let start = match setup {
        [kind, fen @ ..] if kind.eq_ignore_ascii_case("fen") => {
            Start::from_fen(&fen.join(" "), chess960).map_err(|error| error.to_string())?
        }
        [kind] if kind.eq_ignore_ascii_case("startpos") => {
            let shuffled = Position::chess960(Position::STANDARD_ARRAY).filter(|_| chess960);
            shuffled.unwrap_or_else(Position::initial).into()
        }
        [kind, extra, ..] if kind.eq_ignore_ascii_case("startpos") => {
            return Err(format!("\"moves\" must follow startpos, not {}", quoted(extra)));
        }
        _ => return Err("startpos or fen must follow \"position\"".into()),
    };

    let mut position = *start.position();
    let mut positions = vec![position];
    for (number, &word) in (1..).zip(moves) {
        let next = match word {
            "0000" => position.after_pass().ok_or("A side in check cannot pass.".into()),
            _ => position.parse_move(word).map(|mv| position.after(mv)).map_err(|it| it.message),
        };
        position = next.map_err(|cause| format!("move {number}, {}: {cause}", quoted(word)))?;
        positions.push(position);
    }
    Ok((positions, start.warnings().to_vec()))
}

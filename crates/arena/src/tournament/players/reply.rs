//! Finding the action in a language model's reply. It is never chosen for being legal: where a
//! reply names several moves and marks none, the model is asked again.

use kibitzer_rules::{Position, RefusalCode, split_moves};

use crate::protocol::{Action, ActionKind, from_json};

const MARKS: [&str; 4] = ["move:", "move is", "answer:", "answer is"];
const DECORATION: [char; 14] =
    ['*', '`', '"', '\'', '“', '”', '(', ')', '[', ']', ',', '.', ':', ';'];

/// Of a reply that `is_cut_off`, only a finished line with a mark counts.
pub fn action_in(
    reply: &str,
    is_cut_off: bool,
    position: &Position,
) -> Result<Action, &'static str> {
    let mut said =
        reply.rsplit("</think>").next().and_then(|it| it.split("<think>").next()).unwrap_or("");
    if is_cut_off {
        said = said.rsplit_once('\n').map_or("", |(finished, _)| finished);
    }
    if let Some(action) = marked(said, position) {
        return Ok(action);
    }
    if is_cut_off {
        return Err("The reply was cut off before it gave a move. Be brief.");
    }
    if let Some(action) = as_json(said).or_else(|| declared(said)) {
        return Ok(action);
    }
    let mut moves = moves_in(said, position);
    let first = moves.next().ok_or("The reply names no move.")?;
    let is_same = |other: &str| {
        other == first
            || position.parse_move(other).is_ok_and(|mv| position.parse_move(first) == Ok(mv))
    };
    match moves.all(is_same) {
        true => Ok(Action::playing(first)),
        false => Err("The reply names several moves or squares, and marks none as its choice."),
    }
}

/// What directly follows the last mark that an action follows.
fn marked(said: &str, position: &Position) -> Option<Action> {
    let said = said.replace(['*', '`'], "");
    let lowered = said.to_ascii_lowercase();
    MARKS.iter().find_map(|mark| {
        lowered.rmatch_indices(mark).find_map(|(at, _)| {
            let line = said[at + mark.len()..]
                .trim_start_matches([':', ' ', '\r', '\n'])
                .lines()
                .next()?;
            let first = split_moves(line).next()?;
            let whole = line.trim().trim_matches(DECORATION);
            declared(line)
                .or_else(|| is_move(whole, position).then(|| Action::playing(whole)))
                .or_else(|| moves_in(first, position).next().map(Action::playing))
        })
    })
}

fn as_json(said: &str) -> Option<Action> {
    let text = said.get(said.find('{')?..=said.rfind('}')?)?;
    let action = from_json::<Action>(text).ok().filter(|action| action.checked_move().is_ok());
    action.map(|action| Action { ply: None, ..action }).or_else(|| {
        Some(Action::playing(from_json::<serde_json::Value>(text).ok()?["move"].as_str()?))
    })
}

/// A resignation or an accepted draw, if that is all that the text says.
fn declared(text: &str) -> Option<Action> {
    match text.trim().trim_matches(DECORATION).to_lowercase().as_str() {
        "resign" | "i resign" => Some(Action::of(ActionKind::Resign)),
        "accept draw" | "accept_draw" => Some(Action::of(ActionKind::AcceptDraw)),
        _ => None,
    }
}

fn moves_in<'a>(text: &'a str, position: &'a Position) -> impl Iterator<Item = &'a str> {
    let words = text.split(DECORATION).flat_map(split_moves);
    words.filter(|word| is_move(word, position))
}

/// Legal or not. Without a rank, only castling is a move: `be` and `ad` are words.
fn is_move(text: &str, position: &Position) -> bool {
    text.contains(|letter: char| letter.is_ascii_digit() || letter == '-')
        && position.parse_move(text).err().is_none_or(|why| why.code != RefusalCode::Unreadable)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::protocol::word;

    fn read(reply: &str, is_cut_off: bool) -> String {
        match action_in(reply, is_cut_off, &Position::initial()) {
            Ok(action) => action.r#move.unwrap_or_else(|| word(action.kind)),
            Err(why) => why.into(),
        }
    }

    #[test]
    fn a_chosen_move_is_found_however_it_is_dressed() {
        for (reply, action) in [
            ("e4", "e4"),
            ("1. Nf3.", "Nf3"),
            ("I considered d4 and c4.\n\n**Move:** `e2e4`", "e2e4"),
            ("Move: d4\nOn second thought.\nMOVE: 1. e4 (the king's pawn, off e2)", "e4"),
            ("Move:\nNf3", "Nf3"),
            ("The answer is: c4\n\nYour legal moves are a3, a4", "c4"),
            ("The best move is e4, since d4 is dull.", "e4"),
            ("<think>Move: a3?</think>I play **Nc3**!", "Nc3"),
            ("I'll play Nf3 (g1f3). It would be a good start.", "Nf3"),
            ("```json\n{\"move\": \"c4\", \"why\": \"it eyes d5\"}\n```", "c4"),
            ("Move: Qh5", "Qh5"),
            ("Move: O-O", "O-O"),
            ("Move: resign", "resign"),
            ("I will not resign.\nMove: e4", "e4"),
            ("Move: accept draw.", "accept_draw"),
        ] {
            assert_eq!(read(reply, false), action, "{reply}");
        }
    }

    #[test]
    fn nothing_is_guessed() {
        for (reply, is_cut_off, cause) in [
            ("Either Qh5 or e4.", false, "several"),
            ("As a language model, I cannot.", false, "no move"),
            ("<think>Move: e4\n", false, "no move"),
            ("e4 is good, but", true, "cut off"),
            ("Move: e2e", true, "cut off"),
        ] {
            assert!(
                read(reply, is_cut_off).contains(cause),
                "{reply}: {}",
                read(reply, is_cut_off)
            );
        }
        assert_eq!(read("Move: e4\nThis move is goo", true), "e4");
    }
}

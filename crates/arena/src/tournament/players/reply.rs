//! Finding the action in a language model's reply. It is never chosen for being legal: where a
//! reply names several moves and marks none, the model is asked again.

use kibitzer_rules::Position;

use super::prose::{self, DECORATION};
use crate::protocol::{Action, ActionKind, from_json};

/// Those of the second kind also occur in passing, so they count only where none of the first does.
const MARKS: [&[&str]; 2] = [&["move:", "answer:", "\\boxed"], &["move is", "answer is"]];
/// After these, a mark heads its line.
const HEADINGS: [&str; 4] = ["", "my", "final", "my final"];
const SEVERAL: &str = "The reply names several moves or squares, and marks none as its choice.";

type Reading = Result<Action, &'static str>;

/// Of a reply that `is_cut_off`, only a finished line with a mark counts.
pub fn action_in(reply: &str, is_cut_off: bool, position: &Position) -> Reading {
    let mut said =
        reply.rsplit("</think>").next().and_then(|it| it.split("<think>").next()).unwrap_or("");
    if is_cut_off {
        said = said.rsplit_once('\n').map_or("", |(finished, _)| finished);
    }
    match marked(said, position) {
        Some(reading) if reading.is_ok() || !is_cut_off => reading,
        _ if is_cut_off => Err("The reply was cut off before it gave a move. Be brief."),
        _ => as_json(said).or_else(|| declared(said)).map_or_else(|| only_move(said, position), Ok),
    }
}

/// What follows the last mark that heads a line, or that an action follows directly.
fn marked(said: &str, position: &Position) -> Option<Reading> {
    let said = said.replace(['*', '`'], "");
    let lowered = said.to_ascii_lowercase();
    let read = |(at, mark): (usize, &str)| {
        let line = said[at + mark.len()..].trim_start_matches([':', ' ', '\r', '\n']);
        let line = line.lines().next().unwrap_or_default();
        let before = lowered[..at].rsplit('\n').next().unwrap_or_default();
        let before = before.trim_matches([' ', '#', '-']);
        let heads_line = mark.ends_with(':') && HEADINGS.contains(&before);
        leading(line, position).or_else(|| heads_line.then(|| only_move(line, position)))
    };
    MARKS.iter().find_map(|marks| {
        let mut found = Vec::from_iter(marks.iter().flat_map(|mark| lowered.match_indices(mark)));
        found.sort_unstable();
        found.into_iter().rev().find_map(read)
    })
}

/// The action that a line begins with.
fn leading(line: &str, position: &Position) -> Option<Reading> {
    let whole = line.trim().trim_matches(DECORATION);
    let bare = || prose::is_move(whole, position).then(|| Action::playing(whole));
    if let Some(action) = declared(line).or_else(bare) {
        return Some(Ok(action));
    }
    match &prose::phrases(line, position)[..] {
        [first, or, other, ..] if first.is_move && or.text == "or" && other.is_move => {
            Some(Err(SEVERAL))
        }
        [first, ..] if first.is_move => Some(Ok(Action::playing(&first.text))),
        _ => None,
    }
}

fn only_move(text: &str, position: &Position) -> Reading {
    let phrases = prose::phrases(text, position).into_iter();
    let mut moves = phrases.filter(|phrase| phrase.is_move).map(|phrase| phrase.text);
    let first = moves.next().ok_or("The reply names no move.")?;
    let meant = position.parse_move(&first).ok();
    let is_same = |other: String| {
        other == first || meant.is_some_and(|mv| position.parse_move(&other) == Ok(mv))
    };
    if moves.all(is_same) { Ok(Action::playing(first)) } else { Err(SEVERAL) }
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
            ("Move: Knight to f3", "Nf3"),
            ("I will move my knight from g1 to f3.", "Ng1f3"),
            ("Move: the Bishop takes the knight on c6", "Bxc6"),
            ("Move: pawn to e4, to open lines", "Pe4"),
            ("e2 to e4", "e2e4"),
            ("Move: e4 to control d5", "e4"),
            ("Move: d4\nNo, wait. Final answer: e4", "e4"),
            ("Move: e4\nBlack's best move is e5.\nWhy this move: it eyes d5", "e4"),
            ("Not d4. So $\\boxed{\\text{e4}}$", "e4"),
            ("d4 is dull.\n### Move: I would play e4", "e4"),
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
            ("Move: e4 or d4", false, "several"),
            ("Move: e4\nNo, wait.\nMove: castle", false, "no move"),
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

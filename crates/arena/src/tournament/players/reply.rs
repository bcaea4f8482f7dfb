//! Finding the action in a language model's reply. It is never chosen for being legal: where a
//! reply names several moves and marks none, the model is asked again.

use kibitzer_rules::Position;

use super::prose::{self, DECORATION, Phrase};
use crate::json::from_json;
use crate::table::{Action, ActionKind};

const BOXED: &str = "\\boxed";
/// Those of the second kind also occur in passing, so they count only where none of the first does.
const MARKS: [&[&str]; 2] = [&["move:", "answer:", BOXED], &["move is", "answer is"]];
/// A mark gives the model's own choice only if its sentence has nothing but these before it, or
/// its colour. So "Black's likely move:" and "the last move is" are none.
const OWN_WORDS: [&str; 17] = [
    "my",
    "final",
    "the",
    "best",
    "strongest",
    "chosen",
    "selected",
    "recommended",
    "correct",
    "so",
    "thus",
    "therefore",
    "i",
    "think",
    "believe",
    "for",
    "s",
];
/// After only these, a mark with a colon decides even if no move follows it directly.
const HEADINGS: [&str; 2] = ["my", "final"];
/// Between two moves, these leave the choice open.
const HEDGES: [&str; 7] = ["or", "and", "maybe", "perhaps", "possibly", "else", "move"];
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

/// What follows the last mark that is a heading, or that an action follows directly. No text is
/// read for two marks of a kind, so the time stays linear however many there are.
fn marked(said: &str, position: &Position) -> Option<Reading> {
    let said = said.replace(['*', '`'], "");
    let (lowered, color) = (said.to_ascii_lowercase(), position.turn().to_string().to_lowercase());
    MARKS.iter().find_map(|marks| {
        let mut found = Vec::from_iter(marks.iter().flat_map(|mark| lowered.match_indices(mark)));
        found.sort_unstable();
        let mut end = said.len();
        while let Some((at, mark)) = found.pop() {
            let before = &lowered[found.last().map_or(0, |&(earlier, _)| earlier)..at];
            let sentence = before.rsplit(['\n', '.', '!', '?']).next().unwrap_or_default();
            let mut words =
                sentence.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
            if mark != BOXED && !words.clone().all(|it| OWN_WORDS.contains(&it) || it == color) {
                continue;
            }
            let line = said[at + mark.len()..end].trim_start_matches([':', ' ', '\r', '\n']);
            let line = line.lines().next().unwrap_or_default();
            let is_heading = mark.ends_with(':') && words.all(|it| HEADINGS.contains(&it));
            let reading =
                leading(line, position).or_else(|| is_heading.then(|| only_move(line, position)));
            if reading.is_some() {
                return reading;
            }
            end = at;
        }
        None
    })
}

/// The action that a line begins with.
fn leading(line: &str, position: &Position) -> Option<Reading> {
    let whole = line.trim().trim_matches(DECORATION);
    let bare = || prose::is_move(whole, position).then(|| Action::playing(whole));
    if let Some(action) = declared(line).or_else(bare) {
        return Some(Ok(action));
    }
    let phrases = prose::phrases(line, position);
    let (first, rest) = phrases.split_first().filter(|(first, _)| first.is_move)?;
    let rest = Vec::from_iter(rest.iter().filter(|it| !is_same(first, it, position)));
    Some(if offers_another(&rest) { Err(SEVERAL) } else { Ok(Action::playing(&first.text)) })
}

/// Whether what follows a move goes on as "or d4" or ", d4, c4" do, and not as ", since d4 is dull".
fn offers_another(rest: &[&Phrase]) -> bool {
    let Some(other) = rest.iter().position(|it| it.is_move) else { return false };
    let is_hedge = |it: &&&Phrase| HEDGES.iter().any(|hedge| it.text.eq_ignore_ascii_case(hedge));
    let hedges = Vec::from_iter(rest[..other].iter().rev().take_while(is_hedge));
    match other {
        0 => rest.get(1).is_none_or(|next| next.is_move || is_hedge(&next)),
        _ => hedges.len() == other || hedges.iter().any(|it| it.text.eq_ignore_ascii_case("or")),
    }
}

fn only_move(text: &str, position: &Position) -> Reading {
    let mut moves = prose::phrases(text, position).into_iter().filter(|phrase| phrase.is_move);
    let first = moves.next().ok_or("The reply names no move.")?;
    let is_alone = moves.all(|other| is_same(&first, &other, position));
    if is_alone { Ok(Action::playing(first.text)) } else { Err(SEVERAL) }
}

fn is_same(first: &Phrase, other: &Phrase, position: &Position) -> bool {
    let meant = |phrase: &Phrase| position.parse_move(&phrase.text).ok();
    other.is_move
        && (other.text == first.text || meant(first).is_some_and(|it| meant(other) == Some(it)))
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
    use crate::json::word;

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
            ("Move: e4\nBlack's likely next move: e5", "e4"),
            ("Move: e4\nIf e5, my move: Nf3", "e4"),
            ("Not d4.\nWhite's move: e4\nBlack's move: e5", "e4"),
            ("I think the best move is e4, preparing Nf3 or Bc4.", "e4"),
            ("Move: e4. d4 is dull.", "e4"),
            ("Move: Nf3 (g1f3)", "Nf3"),
            ("Answer: the best move is e4", "e4"),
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
            ("Move: e4, d4 or c4", false, "several"),
            ("Move: e4, d4", false, "several"),
            ("Move: e4 (solid), or maybe d4 (sharp)", false, "several"),
            ("Move: e4 Move: d4", false, "several"),
            ("The last move is e5, so I play Nf3", false, "several"),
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

    #[test]
    fn a_reply_that_repeats_itself_is_read_in_linear_time() {
        let began = std::time::Instant::now();
        for words in
            ["the best move is ", "so. the move is ", "Black's move: ", "\\boxed ", "move:\n"]
        {
            assert_eq!(read(&words.repeat(10_000), false), "The reply names no move.", "{words}");
        }
        // Reading the rest of the line for each mark takes many minutes.
        assert!(began.elapsed().as_secs() < 30);
    }
}

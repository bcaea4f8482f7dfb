//! The message of a fact about a move, which its caller gives a subject.

use kibitzer_rules::Role;

use super::endings;
use super::faults;
use super::merits;
use super::message::{Message, say};
use super::motifs::motif;
use crate::facts::{Fact, Merit, Motif, Remedy, Tally, Win};

/// There is none for a fact that names its own subject.
pub fn action(fact: &Fact) -> Option<Message> {
    Some(match fact {
        Fact::Win(it) => win(it),
        Fact::Remedy(Remedy::StopsMate { by: Some(it), .. }) => {
            means(it)?.with("result", "no-mate")
        }
        _ => means(fact)?.with("result", "none"),
    })
}

pub fn win(win: &Win) -> Message {
    let (means, outright) = match win {
        Win::WinsMaterial { outright, .. } => (win.by().and_then(means), *outright),
        Win::ForcesMate { moves, .. } => (win.by().and_then(means), *moves == 1),
    };
    match (means, win) {
        (Some(means), _) if outright => means.with("result", "none"),
        (means, Win::WinsMaterial { points, pieces, tally, .. }) => {
            let message = means.unwrap_or_else(|| say("win-material"));
            let message = match *tally == Tally::Won && win.by().is_some_and(is_about_material) {
                true => message.with("result", "won-in-the-end"),
                false => message.key("result", tally),
            };
            message.material(*points, pieces.as_ref())
        }
        (means, Win::ForcesMate { moves, .. }) => {
            means.unwrap_or_else(|| say("win-mate")).with("result", "mate").with("mate", *moves)
        }
    }
}

/// After such words, "and wins a pawn" would read as a second gain.
fn is_about_material(means: &Fact) -> bool {
    matches!(
        means,
        Fact::Motif(Motif::HangingPiece { .. })
            | Fact::Merit(Merit::Takes { .. } | Merit::Trades { given: Role::Pawn, .. })
    )
}

fn means(fact: &Fact) -> Option<Message> {
    Some(match fact {
        Fact::Motif(it) => motif(it),
        Fact::Merit(it) => merits::message(it),
        Fact::Oversight(it) => faults::oversight(it),
        Fact::Endgame(it) => endings::message(it),
        Fact::Pressure(it) => faults::pressure(it),
        Fact::Remedy(it) => faults::remedy(it),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn told(points: i32, [won, given]: [&[&str]; 2], by: serde_json::Value) -> String {
        let pieces = json!({ "exchange": false, "won": won, "given": given });
        let fact = json!({ "type": "wins_material", "color": "w", "points": points,
            "pieces": pieces, "tally": "won", "by": by, "outright": false });
        win(&serde_json::from_value(fact).unwrap()).with("subject", "it").text()
    }

    #[test]
    fn a_gain_after_a_capture_is_told_as_the_sum() {
        let by = json!({ "type": "takes", "piece": { "color": "b", "role": "q", "square": "d4" } });
        let expected = "It takes the queen on d4, and in the end wins a rook for a pawn.";
        assert_eq!(told(4, [&["r"], &["p"]], by), expected);
    }

    #[test]
    fn a_threat_to_promote_is_called_that() {
        let win = json!({ "type": "wins_material", "color": "w", "points": 8,
            "pieces": null, "tally": "won", "by": null, "outright": false });
        let fact =
            json!({ "type": "threatens", "move": { "san": "b8=Q", "uci": "b7b8q" }, "win": win });
        let message = action(&serde_json::from_value(fact).unwrap()).unwrap();
        assert_eq!(message.with("subject", "it").text(), "It threatens to promote with b8=Q.");
    }

    #[test]
    fn a_long_list_of_pieces_is_told_in_points() {
        let [long, short] = [
            told(5, [&["q", "b", "n"], &["r", "r"]], json!(null)),
            told(1, [&["q"], &["r", "p", "p", "p"]], json!(null)),
        ];
        assert_eq!(long, "It wins five points of material.");
        assert_eq!(short, "It wins the queen for a rook and three pawns.");
    }
}

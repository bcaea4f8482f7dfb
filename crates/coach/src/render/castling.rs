//! The sentences of a report on castling.

use kibitzer_engine::Eval;
use kibitzer_rules::Square;

use super::message::{Message, say};
use crate::facts::{Attack, CastlingFact, Lack, Verdict};

pub fn castling(fact: &CastlingFact) -> String {
    use CastlingFact::*;
    let homes = |it: Message, king: Square, rook: Square| it.with("king", king).with("rook", rook);
    let message = match *fact {
        NeverMoved { king, rook } => homes(say("right-never-moved"), king, rook),
        RightGiven { king, rook } => homes(say("right-given"), king, rook),
        RightDenied { king, rook } => homes(say("right-denied"), king, rook),
        RightUnknown { king, rook } => homes(say("right-unknown"), king, rook),
        RightImpossible { lack } => lacking(say("right-impossible"), lack),
        RightMisclaimed { lack } => lacking(say("right-misclaimed"), lack),
        RightWithoutRook { side } => say("right-without-rook").with("side", side),
        RightLost { cause, color, number, ref r#move, square, returned } => {
            let message = if returned { say("right-lost-for-good") } else { say("right-lost") };
            let message = message.key("cause", cause).with("color", color).with("square", square);
            message.with("number", number).mv("move", r#move)
        }

        GameOver => say("condition-game-over"),
        Turn { color } => say("condition-turn").with("color", color),
        KingCheckers { ref pieces } => say("condition-check").pieces(pieces),
        KingAway => say("condition-king-away"),
        RookMissing => say("condition-rook-missing"),
        WayClear { ref squares } => say("condition-way-clear").squares(squares),
        WayBlocked { ref pieces } => {
            return capitalised(&say("condition-way-blocked").pieces(pieces).text());
        }
        WalkSafe { ref squares, lands } => {
            say("condition-walk-safe").squares(squares).key("lands", lands)
        }
        WalkAttacked { ref attacks, lands } => {
            say("condition-walk-attacked").with("attacks", attacked(attacks)).key("lands", lands)
        }

        CastlingEffect { shelter, lines, scope } => say("castle-effect")
            .with("shelter-before", shelter.before)
            .with("shelter-after", shelter.after)
            .with("lines-before", lines.before)
            .with("lines-after", lines.after)
            .with("scope-before", scope.before)
            .with("scope-after", scope.after),
        CastlingSummary { color, side, state, verdict } => say("castle-summary")
            .with("color", color)
            .with("side", side)
            .key("state", state)
            .key("verdict", verdict.unwrap_or(Verdict::Unresolved)),
    };
    message.text()
}

pub fn alternative(message: Message, castles: bool, eval: Eval, against: Eval) -> Message {
    let message = message.key("castles", castles);
    message.with("eval", eval.to_string()).with("against", against.to_string())
}

fn lacking(message: Message, lack: Lack) -> Message {
    match lack {
        Lack::KingOnSquare { square } => {
            message.with("lack", "king-on-square").with("square", square)
        }
        Lack::KingOnFirstRank => message.with("lack", "king-on-first-rank"),
        Lack::RookOnSide { side } => message.with("lack", "rook-on-side").with("side", side),
        Lack::RookOnSquare { color, square } => {
            message.with("lack", "rook-on-square").with("color", color).with("square", square)
        }
    }
}

fn attacked(attacks: &[Attack]) -> String {
    let attack =
        |it: &Attack| say("condition-attack").with("square", it.square).pieces(&it.pieces).text();
    let join =
        |earlier, next| say("condition-attacks").with("earlier", earlier).with("next", next).text();
    attacks.iter().map(attack).reduce(join).unwrap_or_default()
}

fn capitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

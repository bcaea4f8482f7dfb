//! The starts from which a game measures its players as the levels were measured.

use kibitzer_engine::{Engine, Limits};
use kibitzer_rules::{Color, Game, Role};

const NODES: u64 = 20_000;
/// From a larger lead, each player wins with one colour, and any two look equal.
const LARGEST_LEAD_CP: i32 = 150;
/// With fewer, beside kings and pawns, a level position may be one that anybody can hold.
const FEWEST_PIECES: u32 = 6;

/// Whether a game that has got this far is still level, and has most of its play before it.
pub fn is_fair_start(game: &Game) -> bool {
    let is_level = || {
        let analysis = Engine::default().analyse(game, Limits::default().nodes(NODES), 1);
        let lead = analysis.lines.first().map(|line| line.eval.material_for(Color::White));
        lead.is_some_and(|lead| lead.abs() <= LARGEST_LEAD_CP)
    };
    let pieces = [Role::Knight, Role::Bishop, Role::Rook, Role::Queen]
        .map(|role| game.position().board().by_role(role).len());
    pieces.iter().sum::<u32>() >= FEWEST_PIECES && is_level()
}

#[cfg(test)]
mod tests {
    use kibitzer_rules::Start;

    use super::*;

    #[test]
    fn gambits_are_fair_but_mates_odds_and_endings_are_not() {
        let initial = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
        for (fen, moves, is_fair) in [
            (initial, "", true),
            (initial, "e4 e5 f4 exf4", true),
            (initial, "e4 e5 d4 exd4 c3 dxc3 Bc4 cxb2 Bxb2", true),
            (initial, "f3 e5 g4", false),
            (initial, "e4 e5 Qh5 Nc6 Qxf7+", false),
            (initial, "e4 e5 Nf3 Qg5", false),
            ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq - 0 1", "", false),
            ("4k3/8/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/4K3 w - - 0 1", "", false),
        ] {
            let mut game = Game::new(Start::read(fen, None).unwrap());
            moves.split_whitespace().for_each(|text| drop(game.play(text).unwrap()));
            assert_eq!(is_fair_start(&game), is_fair, "{fen} {moves}");
        }
    }
}

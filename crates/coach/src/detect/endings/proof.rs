//! Whether a king gets somewhere by force, against every defence.

use std::collections::BTreeMap;

use kibitzer_rules::{Color, Position};

/// What is not proven within this many positions is left unsaid.
const MOST_POSITIONS: usize = 20_000;

/// `color` moves only its king, at most `moves` times. `verdict` ends a line: it is given a position
/// and the moves that are left, and says whether the aim is reached or out of reach.
pub fn king_forces(
    position: &Position,
    color: Color,
    moves: u8,
    verdict: &dyn Fn(&Position, u8) -> Option<bool>,
) -> bool {
    Proof { color, verdict, seen: BTreeMap::new() }.holds(position, moves)
}

struct Proof<'a> {
    color: Color,
    verdict: &'a dyn Fn(&Position, u8) -> Option<bool>,
    seen: BTreeMap<(u64, u8), bool>,
}

impl Proof<'_> {
    fn holds(&mut self, position: &Position, moves: u8) -> bool {
        let known = || self.seen.get(&(position.key(), moves)).copied();
        if let Some(holds) = (self.verdict)(position, moves).or_else(known) {
            return holds;
        }
        let legal = position.legal_moves();
        if moves == 0 || legal.is_empty() || self.seen.len() >= MOST_POSITIONS {
            return false;
        }
        let holds = if position.turn() == self.color {
            let mut steps =
                legal.iter().filter(|mv| mv.from() == position.board().king(position.turn()));
            steps.any(|&mv| self.holds(&position.after(mv), moves - 1))
        } else {
            legal.iter().all(|&mv| self.holds(&position.after(mv), moves))
        };
        self.seen.insert((position.key(), moves), holds);
        holds
    }
}

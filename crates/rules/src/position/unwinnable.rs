//! Proving that a side cannot mate by any series of legal moves, which decides a fallen flag.

use std::collections::BTreeMap;

use super::Position;
use super::blockade::rules_out_mate;
use crate::{Color, Role};

/// The search gives up after this many positions, which takes a few milliseconds.
const MOST_POSITIONS: usize = 10_000;
/// A line this long is no forced one, and is followed only while the position is locked.
const LONGEST_FORCED_LINE: usize = 16;
const MOST_MOVES_WHEN_LOCKED: usize = 20;

impl Position {
    /// Whether it is proved that `color` cannot mate, even with the opponent's help (article 6.9):
    /// for lack of material, through forced moves, or behind locked pawns.
    ///
    /// The work is bounded, so false means only that no proof was found. Repetitions and the
    /// fifty-move rule play no part.
    ///
    /// ```
    /// use kibitzer_rules::{Color, Start};
    ///
    /// let start = Start::from_fen("8/8/8/8/8/5k2/7q/7K w - -", false)?;
    /// assert!(start.position().cannot_mate(Color::Black), "Kxh2 is forced");
    /// # Ok::<(), kibitzer_rules::FenError>(())
    /// ```
    pub fn cannot_mate(&self, color: Color) -> bool {
        let mut seen = BTreeMap::new();
        // With each position: its depth, and whether its move could have closed a blockade.
        let mut waiting = vec![(*self, 0, true)];
        while let Some((position, depth, is_new_structure)) = waiting.pop() {
            if !position.has_mating_material(color)
                || is_new_structure && rules_out_mate(&position, color)
            {
                continue;
            }
            let moves = position.legal_moves();
            let is_mated = moves.is_empty() && position.in_check() && position.turn() != color;
            let is_locked = moves.len() <= MOST_MOVES_WHEN_LOCKED && position.has_blocked_pawn();
            if is_mated || depth > LONGEST_FORCED_LINE && !is_locked {
                return false;
            }
            for mv in moves {
                let next = position.after(mv);
                let identity = (next.board, next.turn, next.castling_rooks, next.en_passant);
                match seen.insert(next.key, identity) {
                    Some(known) if known == identity => continue,
                    None if seen.len() <= MOST_POSITIONS => {}
                    // Too many positions, or two with one key.
                    _ => return false,
                }
                let is_new_structure = next.halfmove_clock == 0
                    || position.in_check()
                    || position.en_passant.is_some()
                    || next.castling_rooks != position.castling_rooks;
                waiting.push((next, depth + 1, is_new_structure));
            }
        }
        true
    }

    fn has_blocked_pawn(&self) -> bool {
        let [white, black] = Color::ALL.map(|color| self.board.pieces(color, Role::Pawn).0);
        white << 8 & black != 0
    }
}

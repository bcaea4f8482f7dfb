//! What an engine said of the search for a move.

use kibitzer_rules::Color;
use serde::{Deserialize, Serialize};

/// The score is from the engine's own side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Search {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cp: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mate: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub depth: Option<u32>,
    /// By the referee's watch.
    pub ms: u64,
}

impl Search {
    /// As PGN's commands, whose score is from White's side: `[%eval 0.35,12] [%emt 0:00:00.104]`.
    pub fn commands(self, mover: Color) -> String {
        let whites = |score: i32| i64::from(score) * if mover == Color::White { 1 } else { -1 };
        let pawns = self.cp.map(|cp| format!("{:.2}", whites(cp) as f64 / 100.0));
        let score = pawns.or(self.mate.map(|moves| format!("#{}", whites(moves))));
        let depth = self.depth.map(|depth| format!(",{depth}")).unwrap_or_default();
        let eval = score.map(|score| format!("[%eval {score}{depth}] ")).unwrap_or_default();
        let (seconds, ms) = (self.ms / 1000, self.ms % 1000);
        let (hours, minutes) = (seconds / 3600, seconds / 60 % 60);
        format!("{eval}[%emt {hours}:{minutes:02}:{:02}.{ms:03}]", seconds % 60)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_score_is_turned_to_whites_side() {
        let search = Search { cp: Some(5), mate: None, depth: Some(12), ms: 3_661_040 };
        assert_eq!(search.commands(Color::Black), "[%eval -0.05,12] [%emt 1:01:01.040]");
        let mated = Search { mate: Some(-3), ..Search::default() };
        assert_eq!(mated.commands(Color::Black), "[%eval #3] [%emt 0:00:00.000]");
        assert_eq!(Search::default().commands(Color::White), "[%emt 0:00:00.000]");
    }
}

//! What a search is asked, and what it reports.

use kibitzer_rules::{Move, Position};

use crate::endgame::Sources;
use crate::{Analysis, Limits, Signals};

/// All that a caller can ask of [`Engine::search`](crate::Engine::search).
///
/// ```
/// use kibitzer_engine::{Engine, Limits, Query};
/// use kibitzer_rules::Game;
///
/// let game = Game::default();
/// let moves = [game.position().parse_move("a3")?];
/// let mut query = Query::new(game.positions(), Limits::default().depth(4));
/// query.root_moves = &moves;
/// let progress = Engine::default().search(query, &mut |_| {});
/// assert_eq!(progress.analysis.lines[0].moves[0], moves[0]);
/// # Ok::<(), kibitzer_rules::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Query<'a> {
    positions: &'a [Position],
    /// When to stop.
    pub limits: Limits,
    /// How many lines to find, each with another first move. It is 1 at first.
    pub lines: usize,
    /// The moves to choose from. While it is empty, every legal move is one.
    pub root_moves: &'a [Move],
    /// Lets another thread stop the search.
    pub signals: Option<&'a Signals>,
    /// Whether endgame tables are used, as they are by default.
    pub tables: bool,
    pub(crate) sources: Option<&'a Sources<'a>>,
}

impl<'a> Query<'a> {
    /// Asks for the best line from the last of `positions`. The others are the game before it.
    ///
    /// # Panics
    ///
    /// If there are no positions.
    pub fn new(positions: &'a [Position], limits: Limits) -> Self {
        assert!(!positions.is_empty(), "a search needs a position");
        Self {
            positions,
            limits,
            lines: 1,
            root_moves: &[],
            signals: None,
            tables: true,
            sources: None,
        }
    }

    /// The game so far, with the position to search last.
    pub fn positions(&self) -> &'a [Position] {
        self.positions
    }

    /// The position to search.
    pub fn position(&self) -> &'a Position {
        &self.positions[self.positions.len() - 1]
    }

    /// The legal moves that [`root_moves`](Self::root_moves) allows.
    pub fn legal_root_moves(&self) -> Vec<Move> {
        let legal = self.position().legal_moves().into_iter();
        legal.filter(|mv| self.root_moves.is_empty() || self.root_moves.contains(mv)).collect()
    }
}

/// A search so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// What it has found.
    pub analysis: Analysis,
    /// The half-moves of the longest principal line that it has followed.
    pub seldepth: usize,
    /// The time that it has taken.
    pub elapsed_ms: u64,
    /// How full it has made the hash table, in thousandths.
    pub hashfull: usize,
    /// How many positions endgame tables have answered.
    pub tbhits: u64,
}

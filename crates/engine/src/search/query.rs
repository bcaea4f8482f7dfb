//! What a search is asked, and what it reports.

use std::fmt;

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
    /// Which of the optional techniques are used.
    pub features: SearchFeatures,
    /// Lets the caller skip moves and change evaluations.
    pub hooks: Option<&'a dyn SearchHooks>,
    /// Whether endgame tables are used, as they are by default. Hooks turn them off.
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
        let features = SearchFeatures::default();
        Self {
            positions,
            limits,
            lines: 1,
            root_moves: &[],
            signals: None,
            features,
            hooks: None,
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

/// The search's techniques that can be switched. The default is how the engine plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SearchFeatures {
    /// A node far below alpha gets only a search of its captures. It is off by default.
    pub razoring: bool,
    /// A node is not pruned while the opponent has a check that looks like mate.
    pub mate_threats: bool,
    /// The root reduces quiet moves less and, without a clock, extends checks.
    pub root_sacrifices: bool,
}

impl Default for SearchFeatures {
    fn default() -> Self {
        Self { razoring: false, mate_threats: true, root_sacrifices: true }
    }
}

/// A caller's changes to what a search sees. Their effects stay in the hash table, so
/// [clear](crate::Engine::clear) the engine before it searches with other hooks, or with none.
pub trait SearchHooks: Sync + fmt::Debug {
    /// Whether to leave out `mv`, `ply` half-moves below the root. A recapture is a move to the
    /// square on which the last move ended. The root's moves are chosen by [`Query::root_moves`].
    fn skips(&self, position: &Position, mv: Move, ply: usize, is_recapture: bool) -> bool;

    /// The static evaluation to use in place of `eval`. Both are for the side to move.
    fn evaluate(&self, position: &Position, eval: i32) -> i32;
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

//! Kibitzer's coach: why a move is good or bad, what is threatened, whether to castle, and where a
//! game turned.
//!
//! ```
//! use kibitzer_coach::Coach;
//! use kibitzer_engine::Limits;
//! use kibitzer_rules::{Game, Start};
//!
//! let game = Game::new(Start::from_fen("r3k3/pp6/8/3N4/8/8/PP6/4K3 w - -", false)?);
//! let mut coach = Coach::default();
//! let explanation = coach.explain(&game, Some("Nc7+"), Limits::default().depth(6)).unwrap();
//! assert_eq!(
//!     explanation.summary,
//!     "Nc7+ forks the king on e8 and the rook on a8, and wins the exchange."
//! );
//! # Ok::<(), kibitzer_rules::FenError>(())
//! ```
//!
//! An answer is made in three stages that only run forward. Detection turns boards and searches
//! into [`facts`], selection chooses among them, and rendering makes sentences and arrows of them.
//! The crate opens no file, so it compiles to WebAssembly unchanged.
#![deny(missing_docs)]

mod advice;
mod board;
mod castling;
mod detect;
mod explain;
pub mod facts;
mod features;
mod judgement;
mod learner;
mod line;
mod render;
mod review;
mod scoring;
mod select;
mod solution;

use kibitzer_engine::Engine;

pub use advice::{Advice, Answer, Candidate, Hint, Plan, PlanStatus, ThreatReport};
pub use castling::{
    Assessment, Castling, CastlingReport, Condition, Execution, Journey, Legality, Right, Ruleset,
};
pub use detect::castling::{ConditionCode, Evidence, RightStatus};
pub use detect::plan::PlanNote;
pub use explain::{Chances, Choice, Explanation};
pub use facts::{Book, Cause, Change, Defence, Fact, Goal, Grade, MotifKind, Topic, Verdict};
pub use features::{Features, Forcing};
pub use judgement::{Judgement, winning_chances};
pub use learner::Learner;
pub use render::{Arrow, LineMotif, Statement};
pub use review::{KeyMoments, Mistake, Passage, Review, ReviewJob, ReviewPart, Ruling, accuracy};
pub use scoring::ScoredMove;
pub use solution::motifs_of;

/// Answers questions about moves, positions and games.
///
/// Each question takes the limits of its main searches, and spends parts of them on side searches.
/// They need a bound, such as [`USUAL_NODES`](Self::USUAL_NODES).
/// No answer depends on an earlier question, so without a time limit it is always the same.
#[derive(Debug)]
#[cfg_attr(not(target_family = "wasm"), derive(Default))]
pub struct Coach {
    engine: Engine,
    rating: Option<u16>,
}

impl Coach {
    /// A coach that thinks with this engine.
    pub fn new(engine: Engine) -> Self {
        Self { engine, rating: None }
    }

    /// The same coach for a learner with this rating on lichess. Without one, it speaks of players
    /// rated 1500. A review takes it for a side that has no rating among the game's tags.
    #[must_use]
    pub fn for_rating(self, rating: Option<u16>) -> Self {
        Self { rating, ..self }
    }
}

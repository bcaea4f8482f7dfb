//! Learning from your own games: what you keep getting wrong, exercises for exactly that, and when
//! to repeat them.
//!
//! ```
//! use kibitzer_engine::Engine;
//! use kibitzer_learn::Tutor;
//! use kibitzer_rules::{Color, pgn::Reader};
//!
//! let pgn = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qf3 Bc5 0-1";
//! let record = Reader::new(pgn.as_bytes()).next().unwrap()?;
//! let mut tutor = Tutor::new(Engine::default());
//! let digest = tutor.digest(&record, Color::White)?;
//! let exercise = &tutor.exercises(&digest)[0];
//! assert_eq!(exercise.accepted, ["h5f7"]);
//! assert!(tutor.rule(exercise, &[], "Qxf7#")?.is_done);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | For | Start at |
//! | --- | --- |
//! | Games from lichess or chess.com | [`Fetch`] |
//! | What is kept of a game | [`Digest`] |
//! | Weaknesses, strengths and trends | [`Tally`] |
//! | Making, importing and solving exercises | [`Exercise`] and [`Tutor`] |
//! | What to practise today | [`PracticeLog`] |
//!
//! The crate opens no file or connection and reads no clock, so it compiles to WebAssembly unchanged.
#![deny(missing_docs)]

mod digest;
mod effort;
mod exercise;
mod games;
mod hash;
mod insights;
pub mod peers;
mod practice;
mod repeats;
mod search;
mod sites;
mod words;

use kibitzer_coach::Coach;
use kibitzer_engine::Engine;
use kibitzer_players::human::Predictor;

pub use digest::{BookExit, Digest, Fault, Moment, NamedOpening};
pub use effort::Effort;
pub use exercise::{
    Exercise, ExerciseKind, ExerciseSource, HintStep, ImportError, LeadIn, RATING_FEATURES,
    Solution, Task, TryRuling, basic_endings, built_in_puzzles, import, import_with_letters,
    is_puzzle_list, puzzle_list,
};
pub use games::{GameHead, Names, Pace, Phase, PlayerResult, Speed};
pub use insights::{
    Chart, ChartKind, ChartPoint, Example, Insights, Row, Section, Strength, Tally, TallyOptions,
    Trend, TrendVerdict, Weakness,
};
pub use practice::{Attempt, DailySet, PracticeLog, Wish};
pub use sites::{Bookmark, Fetch, Request, Site, Wait};

use crate::search::Searcher;

/// Does all that takes a search: it digests games, makes exercises, and rules on answers.
///
/// No answer depends on an earlier question, so with an effort in nodes it is always the same.
#[derive(Debug)]
pub struct Tutor {
    searcher: Searcher,
    coach: Coach,
    predictor: Predictor,
    effort: Effort,
}

impl Tutor {
    /// A tutor that thinks with this engine, and takes the [usual](Effort::USUAL) effort.
    pub fn new(engine: Engine) -> Self {
        let searcher = Searcher::like(&engine);
        Self {
            searcher,
            coach: Coach::new(engine),
            predictor: Predictor::default(),
            effort: Effort::USUAL,
        }
    }

    /// The same with another effort.
    #[must_use]
    pub fn with_effort(self, effort: Effort) -> Self {
        Self { effort, ..self }
    }
}

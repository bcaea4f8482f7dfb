//! Reviewing a game: each move's judgement, each side's accuracy, and the moves that mattered.

mod accuracy;
mod annotate;
mod job;
mod moments;
mod narrative;
mod notes;
mod old_marks;
mod old_notes;
mod passage;
mod recheck;
mod retry;

use kibitzer_engine::Limits;
use kibitzer_rules::ByColor;
use kibitzer_rules::pgn::Record;
use serde::{Deserialize, Serialize};

pub use self::accuracy::accuracy;
pub use self::job::{ReviewJob, ReviewPart};
pub use self::moments::KeyMoments;
pub use self::passage::Passage;
pub use self::retry::{Mistake, Ruling};
use crate::Coach;
use crate::explain::Explanation;

/// What the coach makes of a game's main line. Its JSON holds every fact, and can be read back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Review {
    /// The [`VERSION`](Self::VERSION) that made it.
    pub version: String,
    /// In percent, by lichess's method; none for a side that made no move.
    #[cfg_attr(feature = "typescript", tsify(type = "ByColor<number | null>"))]
    pub accuracy: ByColor<Option<f64>>,
    /// One for each move but a null move.
    pub moves: Vec<Explanation>,
    /// The faults that changed who stood better, as places in `moves`.
    pub turning_points: Vec<usize>,
    /// The moves to go through with a pupil.
    pub key_moments: KeyMoments,
    /// The first move after the last one in the book.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", tsify(type = "number | null"))]
    pub left_book: Option<usize>,
    /// The opening, where the game turned and why, and last the one thing to learn.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", tsify(type = "Passage[]"))]
    pub story: Vec<Passage>,
    /// The one thing for each side to learn.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", tsify(type = "ByColor<Passage | null>"))]
    pub lessons: ByColor<Option<Passage>>,
    /// The faults that most players who are somewhat stronger avoid, the one to learn from first.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", tsify(type = "number[]"))]
    pub avoidable: Vec<usize>,
}

impl Review {
    /// One version gives one review for the same moves and nodes, on any machine. It is a hash of
    /// the sources of the rules, the engine and the coach, and of the network.
    // `cargo xtask wasm` writes it, and `cargo xtask lint` fails while it is out of date.
    pub const VERSION: &str = include_str!("version.txt");

    fn of(moves: Vec<Explanation>) -> Self {
        let passage = |part| Passage::new(part, &moves);
        Self {
            version: Self::VERSION.into(),
            accuracy: accuracy::of(&moves),
            turning_points: moments::turning_points(&moves),
            key_moments: KeyMoments::of(&moves),
            left_book: narrative::left_book(&moves),
            story: narrative::parts(&moves).into_iter().map(passage).collect(),
            lessons: ByColor::from_fn(|color| narrative::lesson_for(&moves, color).map(passage)),
            avoidable: moments::avoidable(&moves),
            moves,
        }
    }

    /// The story as one paragraph.
    pub fn story_text(&self) -> String {
        kibitzer_locales::sentences(self.story.iter().map(|passage| &passage.text))
    }

    /// Each side's accuracy without the first `plies` of `moves`, such as those of an opening
    /// book. It is `None` for a side with no later move.
    pub fn accuracy_from(&self, plies: usize) -> ByColor<Option<f64>> {
        accuracy::of(self.moves.get(plies..).unwrap_or_default())
    }
}

impl Coach {
    /// The positions that a question about one position searches, unless it is told otherwise.
    pub const USUAL_NODES: u64 = 400_000;
    /// The positions that a review searches for each move on average, unless it is told otherwise.
    pub const REVIEW_NODES: u64 = 80_000;

    /// Reviews a game's main line, with `limits` for each position. `report` hears of each move
    /// as it is done, from the last to the first, with its place in the review's `moves`.
    /// [`ReviewJob`] gives the same result with several workers.
    ///
    /// ```
    /// use kibitzer_coach::{Coach, Judgement};
    /// use kibitzer_engine::Limits;
    /// use kibitzer_rules::pgn::Reader;
    ///
    /// let record = Reader::new("1. f3 e5 2. g4 Qh4#".as_bytes()).next().unwrap()?;
    /// let review = Coach::default().review(&record, Limits::default().depth(4), |_, _| {});
    /// assert_eq!(review.moves[2].judgement, Judgement::Blunder);
    /// assert!(review.annotate(&record)?.to_string().contains("2. g4 $4"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn review(
        &mut self,
        record: &Record,
        limits: Limits,
        report: impl FnMut(usize, &Explanation),
    ) -> Review {
        let job = ReviewJob::new(record).for_rating(self.rating);
        let tablebase = self.engine.tablebase();
        let parts = (0..job.parts()).map(|index| job.search(self, index, limits, |_| {}));
        job.explain(parts, tablebase, report).expect("a job's own parts fit it")
    }
}

//! What the model of human moves adds to an answer, for a learner of some rating.

use serde::{Deserialize, Serialize};

use crate::detect::Findings;
use crate::detect::analysis::Analyser;
use crate::detect::grounds::Grounds;
use crate::detect::habits::Habits;
use crate::detect::move_facts::MoveFacts;
use crate::detect::prober::Prober;
use crate::facts::NotatedMove;
use crate::line::Line;
use crate::render::Statement;
use crate::select::habits::{self as select, Peers};

/// Where nobody has said how strong the player is.
const USUAL_RATING: u16 = 1500;

/// How players of some rating treat a move and its position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Learner {
    /// Their rating, on lichess's scale.
    pub rating: u16,
    /// The part of them that plays the move, from 0 to 1.
    pub played: f64,
    /// The part of the players rated 300 higher that makes no fault here, or one of less than half the size.
    pub avoided: f64,
    /// The best move, unless another is about as good and much easier for them to find.
    pub recommended: NotatedMove,
    /// How common the move is, and what is recommended in its place.
    pub statements: Vec<Statement>,
    /// Other moves that are natural and fail: each warning, and then its refutation. A review has none.
    pub pitfalls: Vec<Statement>,
}

/// What people play in one position, from which the parts of an answer are made.
pub(crate) struct Tuition<'a> {
    habits: Habits<'a>,
    easier: Option<Line>,
    peers: Peers,
}

impl<'a> Tuition<'a> {
    /// `is_learners` says that a `rating` is that of the person who asks.
    pub fn new(
        findings: &'a Findings<'a>,
        (rating, is_learners): (Option<u16>, bool),
        analyser: &mut Analyser,
    ) -> Self {
        let is_learners = is_learners && rating.is_some();
        let peers = Peers { rating: rating.unwrap_or(USUAL_RATING), is_learners };
        let habits = Habits::new(findings, peers.rating, analyser);
        Self { easier: habits.easier(analyser), habits, peers }
    }

    pub fn recommended(&self) -> &Line {
        self.easier.as_ref().unwrap_or(self.habits.findings.best())
    }

    /// How hard the recommended move is, in words that do not name it.
    pub fn difficulty(&self) -> Statement {
        Statement::of(&select::difficulty(&self.habits, self.recommended(), self.peers))
    }

    /// Without its pitfalls, which take further searches.
    pub fn learner(&self) -> Learner {
        let Self { habits, easier, peers } = self;
        let rounded = |part: f64| (1000.0 * part).round() / 1000.0;
        Learner {
            rating: peers.rating,
            played: rounded(habits.share(&habits.findings.played)),
            avoided: rounded(habits.avoided()),
            recommended: self.recommended().first().into(),
            statements: Statement::all(&select::about_the_move(habits, easier.as_ref(), *peers)),
            pitfalls: Vec::new(),
        }
    }

    pub fn pitfalls(&self, analyser: &mut Analyser) -> Vec<Statement> {
        let findings = self.habits.findings;
        let points = self.habits.pitfalls(analyser).into_iter().flat_map(|played| {
            let made = analyser.threat(played.first().after);
            let prober = &Prober::new(analyser.engine());
            let fault = findings.instead(played, made).tested(prober);
            let facts = &MoveFacts::of(&fault, prober);
            select::pitfall(&self.habits, facts, Grounds::of(facts, prober), self.peers)
        });
        Statement::all(&Vec::from_iter(points))
    }
}

//! What the next few moves of a line are for.

use kibitzer_rules::{Move, Position};
use serde::{Deserialize, Serialize};

use crate::explain::{combination, last_capture};
use crate::line::{Line, Step};
use crate::merits::{Merit, Subject};
use crate::statement::Topic;
use crate::words::listed;

/// A plan with more goals than this is a list of moves.
const MOST_RUNS: usize = 2;

/// What a plan is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Goal {
    Mate,
    WinMaterial,
    Develop,
    Castle,
    Centre,
    Attack,
    PassedPawn,
    PawnPlay,
    Activate,
    Harass,
    KingWalk,
    Trade,
    Consolidate,
    Manoeuvre,
}

/// A side's next moves in a line, in runs that share a goal.
pub struct Course(Vec<(Goal, Vec<String>)>);

impl Course {
    /// At most `steps` moves of the side that begins the line.
    pub fn of(history: &[Position], line: &Line, steps: usize) -> Self {
        let own = |end: usize| (0..end).step_by(2).take(steps).filter_map(|ply| line.step(ply));
        if let Some(combination) = combination(history, line) {
            let goal = if combination.payoff.is_mate() { Goal::Mate } else { Goal::WinMaterial };
            return Self(vec![(goal, own(combination.payoff.plies).map(Step::san).collect())]);
        }
        let first = Subject::first(line, last_capture(history).map(|(_, square)| square));
        let later = (2..line.moves.len()).step_by(2).filter_map(|ply| Subject::later(line, ply));
        let mut runs = Vec::<(Goal, Vec<String>)>::new();
        for subject in [first].into_iter().chain(later).take(steps) {
            let merits = subject.merits();
            let goals = Vec::from_iter(merits.iter().map(|merit| Goal::served_by(merit, &subject)));
            let goal = goals.first().copied().unwrap_or(Goal::Manoeuvre);
            // Taking back is part of whatever invited the capture.
            let follows = |current| {
                goals.contains(current) || merits.contains(&Merit::Recaptures) || goal == *current
            };
            let is_full = runs.len() == MOST_RUNS;
            match runs.last_mut() {
                Some((current, moves)) if follows(&*current) => moves.push(subject.step.san()),
                _ if is_full => break,
                _ => runs.push((goal, vec![subject.step.san()])),
            }
        }
        Self(runs)
    }

    /// What must be done first does not name a plan, if more follows.
    pub fn goal(&self) -> Goal {
        let is_chore =
            |goal: &Goal| matches!(goal, Goal::Trade | Goal::Consolidate | Goal::Manoeuvre);
        let goals = self.0.iter().map(|(goal, _)| *goal);
        goals.min_by_key(is_chore).unwrap_or(Goal::Manoeuvre)
    }

    pub fn moves(&self, line: &Line) -> Vec<Move> {
        line.moves.iter().copied().take(self.plies()).step_by(2).collect()
    }

    /// How many plies of the line show it.
    pub fn plies(&self) -> usize {
        (2 * self.0.iter().map(|(_, moves)| moves.len()).sum::<usize>()).saturating_sub(1)
    }

    /// "develop with Nf3 and Bc4, then castle with O-O".
    pub fn words(&self) -> String {
        let runs =
            self.0.iter().map(|(goal, moves)| format!("{} with {}", goal.words(), listed(moves)));
        Vec::from_iter(runs).join(", then ")
    }
}

impl Goal {
    fn served_by(merit: &Merit, subject: &Subject) -> Self {
        match (merit, merit.phrase(subject.step).kind) {
            (Merit::Castles(_), _) => Self::Castle,
            (Merit::PreparesCastling(_), _) | (_, Topic::Development) => Self::Develop,
            (Merit::MakesPasser | Merit::PushesPasser | Merit::BacksPasser(_), _) => {
                Self::PassedPawn
            }
            (Merit::Centralises | Merit::Approaches(_) | Merit::Opposition(_), _) => Self::KingWalk,
            (_, Topic::Tempo) => Self::Harass,
            (_, Topic::Centre) => Self::Centre,
            (_, Topic::Attack) => Self::Attack,
            (_, Topic::Trade) => Self::Trade,
            (Merit::Prepares { .. }, _) | (_, Topic::PawnStructure) => Self::PawnPlay,
            (_, Topic::Defence | Topic::KingSafety | Topic::Draw) => Self::Consolidate,
            _ => Self::Activate,
        }
    }

    /// What follows "to".
    fn words(self) -> &'static str {
        match self {
            Self::Mate => "force mate",
            Self::WinMaterial => "win material",
            Self::Develop => "develop",
            Self::Castle => "get the king safe",
            Self::Centre => "fight for the centre",
            Self::Attack => "attack the king",
            Self::PassedPawn => "play for the passed pawn",
            Self::PawnPlay => "use the pawns",
            Self::Activate => "activate the pieces",
            Self::Harass => "make threats",
            Self::KingWalk => "bring the king into play",
            Self::Trade => "settle the captures",
            Self::Consolidate => "shore up the position",
            Self::Manoeuvre => "manoeuvre",
        }
    }
}

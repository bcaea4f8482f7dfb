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

/// A lesser merit does not say what a move is for.
const PURPOSEFUL_WEIGHT: i32 = 30;

/// What a plan is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Goal {
    Mate,
    WinMaterial,
    Draw,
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
            let merits = subject.merits().into_iter().filter(|it| it.weight() >= PURPOSEFUL_WEIGHT);
            let goals =
                Vec::from_iter(merits.take(2).map(|merit| Goal::served_by(&merit, &subject)));
            let goal = goals.first().copied().unwrap_or(Goal::Manoeuvre);
            let follows = |current: &Goal| {
                goals.contains(current) || goal == *current || *current == Goal::Draw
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
            (Merit::Castles(_) | Merit::Air(_), _) => Self::Castle,
            (_, Topic::Draw) => Self::Draw,
            (Merit::PreparesCastling(_), _) | (_, Topic::Development) => Self::Develop,
            (Merit::MakesPasser | Merit::PushesPasser | Merit::BacksPasser(_), _) => {
                Self::PassedPawn
            }
            (Merit::Centralises | Merit::Approaches(_) | Merit::Opposition(_), _) => Self::KingWalk,
            (_, Topic::Tempo) => Self::Harass,
            (_, Topic::Centre) => Self::Centre,
            (_, Topic::Attack) => Self::Attack,
            (_, Topic::Trade) => Self::Trade,
            (Merit::Prepares { .. } | Merit::Denies { .. }, _) | (_, Topic::PawnStructure) => {
                Self::PawnPlay
            }
            (_, Topic::Defence) => Self::Consolidate,
            _ => Self::Activate,
        }
    }

    /// What follows "to".
    pub(crate) fn words(self) -> &'static str {
        match self {
            Self::Mate => "force mate",
            Self::WinMaterial => "win material",
            Self::Develop => "develop",
            Self::Castle => "get the king safe",
            Self::Centre => "fight for the centre",
            Self::Attack => "attack the king",
            Self::PassedPawn => "play for the passed pawn",
            Self::PawnPlay => "gain ground",
            Self::Activate => "activate the pieces",
            Self::Harass => "make threats",
            Self::KingWalk => "bring the king into play",
            Self::Trade => "settle the captures",
            Self::Consolidate => "defend",
            Self::Manoeuvre => "manoeuvre",
            Self::Draw => "hold the draw",
        }
    }
}

//! What the next few moves of a line are for.

use kibitzer_rules::{Move, Position};

use super::combination::combination;
use super::merits::Subject;
use crate::facts::{Goal, Merit, NotatedMove, Stage, Topic};
use crate::line::{Line, last_capture};

/// A plan with more goals than this is a list of moves.
const MOST_STAGES: usize = 2;

/// A lesser merit does not say what a move is for.
const PURPOSEFUL_WEIGHT: i32 = 30;

/// A side's next moves in a line, in stages that share a goal.
pub struct Course(pub Vec<Stage>);

impl Course {
    /// At most `steps` moves of the side that begins the line.
    pub fn of(history: &[Position], line: &Line, steps: usize) -> Self {
        let own = |end: usize| (0..end).step_by(2).take(steps).filter_map(|ply| line.step(ply));
        if let Some(combination) = combination(history, line) {
            let goal = if combination.payoff.is_mate() { Goal::Mate } else { Goal::WinMaterial };
            let moves = own(combination.payoff.plies).map(NotatedMove::from).collect();
            return Self(vec![Stage { goal, moves }]);
        }
        let first = Subject::first(line, last_capture(history).map(|(_, square)| square));
        let later = (2..line.moves.len()).step_by(2).filter_map(|ply| Subject::later(line, ply));
        let mut stages = Vec::<Stage>::new();
        for subject in [first].into_iter().chain(later).take(steps) {
            let merits = subject.merits().into_iter().filter(|it| it.weight() >= PURPOSEFUL_WEIGHT);
            let goals = Vec::from_iter(merits.take(2).map(|merit| served_by(&merit)));
            let goal = goals.first().copied().unwrap_or(Goal::Manoeuvre);
            let follows = |current: &Goal| {
                goals.contains(current) || goal == *current || *current == Goal::Draw
            };
            let is_full = stages.len() == MOST_STAGES;
            match stages.last_mut() {
                Some(stage) if follows(&stage.goal) => stage.moves.push(subject.step.into()),
                _ if is_full => break,
                _ => stages.push(Stage { goal, moves: vec![subject.step.into()] }),
            }
        }
        Self(stages)
    }

    /// What must be done first does not name a plan, if more follows.
    pub fn goal(&self) -> Goal {
        let is_chore =
            |goal: &Goal| matches!(goal, Goal::Trade | Goal::Consolidate | Goal::Manoeuvre);
        let goals = self.0.iter().map(|stage| stage.goal);
        goals.min_by_key(is_chore).unwrap_or(Goal::Manoeuvre)
    }

    pub fn moves(&self, line: &Line) -> Vec<Move> {
        line.moves.iter().copied().take(self.plies()).step_by(2).collect()
    }

    /// How many plies of the line show it.
    pub fn plies(&self) -> usize {
        (2 * self.0.iter().map(|stage| stage.moves.len()).sum::<usize>()).saturating_sub(1)
    }
}

fn served_by(merit: &Merit) -> Goal {
    match (merit, merit.topic()) {
        (Merit::Castles { .. } | Merit::Luft { .. }, _) => Goal::Castle,
        (_, Topic::Draw) => Goal::Draw,
        (Merit::PreparesCastling { .. }, _) | (_, Topic::Development) => Goal::Develop,
        (
            Merit::MakesPassedPawn | Merit::PushesPassedPawn { .. } | Merit::BacksPassedPawn { .. },
            _,
        ) => Goal::PassedPawn,
        (Merit::Centralises | Merit::Approaches { .. }, _) => Goal::KingWalk,
        (Merit::Blockades { .. } | Merit::Restrains { .. }, _) => Goal::Blockade,
        (_, Topic::Tempo) => Goal::Harass,
        (_, Topic::Centre) => Goal::Centre,
        (_, Topic::Attack) => Goal::Attack,
        (_, Topic::Trade) => Goal::Trade,
        (Merit::Prepares { .. } | Merit::Denies { .. }, _) | (_, Topic::PawnStructure) => {
            Goal::PawnPlay
        }
        (_, Topic::Defence) => Goal::Consolidate,
        _ => Goal::Activate,
    }
}

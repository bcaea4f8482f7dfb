//! Which of a line's ideas are worth telling.

use std::cmp::Reverse;
use std::mem::discriminant;

use tiny_sort::stable::sort_by_key;

use super::{LEAST_CP, LEAST_PERCENT, RIVAL_PERCENT, themes};
use crate::detect::reason::Evidence;
use crate::facts::{BreakAim, Cause, Fact, Merit, Pressure};

/// An idea of a later move than the main one's is told from this size on.
const LATER_CP: i32 = 80;
/// A first move is named for an idea of this size, where a later move's is the point.
pub const OPENING_CP: i32 = 30;
/// Where it is all that is said of the better move, an idea needs this size.
const LONE_CP: i32 = 50;

/// A fact about one move, and the centipawns that it accounts for.
#[derive(Clone)]
pub struct Idea {
    pub cause: Cause,
    pub size: i32,
    pub evidence: Evidence,
}

/// The ideas of one line that are worth telling, in the order of their moves.
#[derive(Clone, Default)]
pub struct Telling {
    pub ideas: Vec<Idea>,
    pub cause: Option<Cause>,
    pub size: i32,
}

impl Telling {
    pub fn of(mut found: Vec<Idea>) -> Self {
        sort_by_key(&mut found, |it| Reverse(it.size));
        let Some(main) = found.first().cloned() else { return Self::default() };
        let adds = |it: &&Idea| {
            let is_concrete = themes::is_concrete(&it.evidence.fact);
            let is_same_move = it.evidence.ply == main.evidence.ply;
            let percent = match (is_concrete, is_same_move) {
                (true, false) => LEAST_PERCENT,
                (false, true) if themes::is_concrete(&main.evidence.fact) => return false,
                _ => RIVAL_PERCENT,
            };
            let least = if it.evidence.ply > main.evidence.ply + 1 { LATER_CP } else { LEAST_CP };
            it.size >= least.max(main.size * percent / 100) && !repeats(it, &main)
        };
        let second = found.iter().skip(1).find(adds).cloned();
        let size = main.size + second.as_ref().map_or(0, |it| it.size / 2);
        let mut ideas = Vec::from_iter([main.clone()].into_iter().chain(second));
        if ideas.iter().all(|it| it.evidence.ply > 1) {
            let opens = |it: &Idea| it.evidence.ply <= 1 && it.size >= OPENING_CP;
            let opening = found.into_iter().find(opens);
            if opening.is_some() && !ideas.last().is_some_and(|it| is_capture(&it.evidence.fact)) {
                ideas.truncate(1);
            }
            ideas.extend(opening);
        }
        sort_by_key(&mut ideas, |it| (it.evidence.ply, !is_capture(&it.evidence.fact)));
        let leading = ideas.iter().find(|it| 2 * it.size >= main.size).map(|it| it.cause);
        Self { ideas, cause: leading, size }
    }

    /// With the `error` that makes it possible. That names the cause.
    pub fn following(mut self, error: Option<Idea>) -> Self {
        let Some(error) = error else { return self };
        let least = LEAST_CP.max(error.size * LEAST_PERCENT / 100);
        self.ideas.retain(|it| !themes::is_told_by(&it.evidence.fact, &error.evidence.fact));
        if self.ideas.iter().all(|it| it.size < least) {
            self.ideas.clear();
        }
        let cause = Some(error.cause);
        let size = self.size.max(error.size) + self.size.min(error.size) / 2;
        self.ideas.insert(0, error);
        Self { cause, size, ..self }
    }

    /// Its `count` largest ideas. The first stays if there is room, as it leads to the others.
    pub fn briefly(mut self, count: usize) -> Self {
        while self.ideas.len() > count {
            let spare = self.ideas.iter().enumerate().skip(usize::from(count > 1));
            let (least, _) = spare.min_by_key(|(_, it)| it.size).expect("one is too many");
            self.ideas.remove(least);
        }
        self
    }

    /// As the lesser of the two sides it is told by one idea, and by a late one only if that is large.
    pub fn aside(self) -> Vec<Idea> {
        let is_telling =
            |it: &Idea| it.evidence.ply <= 1 || it.evidence.ply <= 3 && it.size >= LATER_CP;
        let mut ideas = self.ideas;
        ideas.retain(is_telling);
        let is_late = |it: &Idea| it.evidence.ply > 1;
        let count = 1 + usize::from(ideas.iter().max_by_key(|it| it.size).is_some_and(is_late));
        Self { ideas, ..self }.briefly(count).ideas
    }

    /// What its first move does, if that is worth a word.
    pub fn opening(self) -> Vec<Idea> {
        let own = self.ideas.into_iter().take(1);
        own.filter(|it| it.evidence.ply == 0 && it.size >= LONE_CP).collect()
    }

    pub fn main(&self) -> Option<&Idea> {
        self.ideas.iter().min_by_key(|it| Reverse(it.size))
    }
}

/// Whether an idea adds nothing to one that is `told`.
fn repeats(idea: &Idea, told: &Idea) -> bool {
    use Merit::*;
    let (this, that) = (&idea.evidence, &told.evidence);
    let is_run = |fact: &Fact| {
        matches!(
            fact,
            Fact::Merit(StartsAttack { .. }) | Fact::Pressure(Pressure::ChasesKing { .. })
        )
    };
    let is_on_king = |it: &Idea| matches!(it.cause, Cause::AllowedAttack | Cause::MissedAttack);
    match (&this.fact, &that.fact) {
        (Fact::Merit(a), Fact::Merit(b)) if a.includes(b) || b.includes(a) => true,
        (
            Fact::Merit(Challenges { aim: BreakAim::PassedPawn, .. }),
            Fact::Merit(MakesPassedPawn),
        ) => true,
        (Fact::Merit(Threatens { r#move, .. }), _)
            if that.line.step(that.ply).is_some_and(|it| r#move.is_made_by(it)) =>
        {
            true
        }
        (_, Fact::Merit(Threatens { r#move, .. }))
            if this.line.step(this.ply).is_some_and(|it| r#move.is_made_by(it)) =>
        {
            true
        }
        (Fact::Merit(Takes { .. }), Fact::Merit(Takes { .. })) => this.ply == that.ply,
        (Fact::Merit(Challenges { piece, .. }), Fact::Merit(Attacks { piece: same }))
        | (Fact::Merit(Attacks { piece }), Fact::Merit(Challenges { piece: same, .. })) => {
            piece == same
        }
        (Fact::Merit(a), Fact::Merit(b)) if discriminant(a) == discriminant(b) => true,
        (
            Fact::Pressure(Pressure::AttacksBoth { .. }),
            Fact::Pressure(Pressure::AttacksBoth { .. }),
        ) => false,
        (Fact::Pressure(a), Fact::Pressure(b)) if discriminant(a) == discriminant(b) => true,
        (a, b) if is_run(a) || is_run(b) => is_on_king(idea) && is_on_king(told),
        (a, b) if this.ply == that.ply => {
            themes::is_attack(a) && themes::is_attack(b) || is_capture(a) && is_capture(b)
        }
        _ => false,
    }
}

fn is_capture(fact: &Fact) -> bool {
    use Merit::*;
    matches!(
        fact,
        Fact::Merit(Takes { .. } | GoodTrade { .. } | Trades { .. })
            | Fact::Pressure(Pressure::TakesWithCheck { .. })
    )
}

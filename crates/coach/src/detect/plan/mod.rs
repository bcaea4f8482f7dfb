//! One plan, kept until something changes. It follows from the pawn structure where that calls for
//! one, and is otherwise what the best line's next moves are for.

mod choice;
mod steps;
mod structure;
#[cfg(test)]
mod tests;

use kibitzer_rules::{Game, Move, Outcome, Role};
use serde::{Deserialize, Serialize};

use self::choice::{Choice, choose, is_sound, resume};
use super::Findings;
use super::analysis::Analyser;
use super::course::Course;
use super::survey::{Feature, survey};
use crate::board::activity::is_outpost;
use crate::facts::{Event, Goal, NotatedMove, PlanFact, Strategy, Survey};
use crate::line::{Line, Step, last_capture, steps_of};

const MOST_STEPS: usize = 4;
const MOST_STEPS_AFTER_A_REPLY: usize = 2;
const REPLIES: usize = 3;
const REPLIES_PERCENT: u8 = 50;
/// A reply that is worse than the best by more than this is not a likely one.
const LIKELY_CP: i32 = 70;
const KEPT_PLIES: usize = 5;
const KEEPING_PERCENT: u8 = 30;

/// All that is found about the plan of the side to move.
pub struct Planning {
    /// Whether it is the earlier plan.
    pub is_kept: bool,
    /// Why the earlier plan is given up.
    pub upset: Option<Upset>,
    pub survey: Vec<Feature>,
    /// What was known of the position when the earlier plan was made.
    pub known: Vec<Survey>,
    pub route: Route,
    pub replies: Vec<Route>,
    pub note: PlanNote,
}

/// A reason to give a plan up, and the move of the game that gave it, if one did.
pub struct Upset {
    pub fact: PlanFact,
    pub mv: Option<Move>,
}

/// A plan's `moves`, and the `plies` of a line that show them.
pub struct Route {
    pub fact: PlanFact,
    pub line: Line,
    pub moves: Vec<Move>,
    pub plies: usize,
}

/// What the coach remembers of a plan. Its fields are no stable interface.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PlanNote {
    ply: usize,
    fen: String,
    goal: Goal,
    strategy: Option<Strategy>,
    /// The moves of a plan without a strategy.
    steps: Vec<NotatedMove>,
    survey: Vec<Survey>,
}

impl Planning {
    pub fn of(
        analyser: &mut Analyser,
        findings: &Findings,
        game: &Game,
        earlier: Option<&PlanNote>,
    ) -> Self {
        let earlier = earlier.filter(|note| note.belongs_to(game));
        let (best, position) = (findings.best(), game.position());
        let course = Course::of(findings.history, best, MOST_STEPS);
        let upset = match earlier.map(|note| note.revisit(analyser, findings, game, &course)) {
            Some(Ok(kept)) => return kept,
            Some(Err(upset)) => Some(*upset),
            None => None,
        };

        let survey = survey(best, findings.history);
        let is_quiet = !position.in_check()
            && !matches!(course.goal(), Goal::Mate | Goal::WinMaterial | Goal::Draw)
            && !last_capture(findings.history).is_some_and(|(_, it)| best.first().takes_on(it));
        let choice = is_quiet.then(|| choose(analyser, findings)).flatten();
        let strategy = choice.as_ref().map(|it| it.strategy);
        let steps = course.0.iter().flat_map(|stage| stage.moves.clone());
        let note = PlanNote {
            ply: game.moves().len(),
            fen: position.fen(),
            goal: strategy.map_or(course.goal(), steps::goal),
            strategy,
            steps: steps.filter(|_| strategy.is_none()).collect(),
            survey: survey.iter().map(|feature| feature.fact.clone()).collect(),
        };
        let color = position.turn();
        let route = match choice {
            Some(Choice { strategy, step }) => {
                let (ready, line) = (step.is_some(), step.unwrap_or_else(|| best.clone()));
                let r#move = line.first().into();
                Route::first(PlanFact::StrategicPlan { color, strategy, r#move, ready }, line)
            }
            None => {
                let (moves, plies) = (course.moves(best), course.plies());
                Route {
                    fact: PlanFact::Plan { color, stages: course.0 },
                    line: best.clone(),
                    moves,
                    plies,
                }
            }
        };
        Self {
            is_kept: false,
            upset,
            survey,
            known: earlier.map_or(Vec::new(), |note| note.survey.clone()),
            replies: replies(analyser, findings, route.line.first()),
            route,
            note,
        }
    }
}

impl Route {
    /// Of a plan that names only the first move of its line.
    fn first(fact: PlanFact, line: Line) -> Self {
        Self { fact, moves: vec![line.moves[0]], line, plies: KEPT_PLIES }
    }
}

fn replies(analyser: &mut Analyser, findings: &Findings, first: Step) -> Vec<Route> {
    let history = [findings.history, &[*first.after]].concat();
    if Outcome::on_the_board(&history).is_some() {
        return Vec::new();
    }
    let lines = analyser.lines(&history, &first.after.legal_moves(), REPLIES_PERCENT, REPLIES);
    let likely = lines.iter().filter(|line| line.score() + LIKELY_CP >= lines[0].score());
    let routes = likely.filter_map(|line| {
        let (reply, rest) = (line.first(), line.reply()?);
        let course = Course::of(&[*first.after, *reply.after], &rest, MOST_STEPS_AFTER_A_REPLY);
        Some(Route {
            line: line.preceded_by(first.before, first.mv),
            moves: [&[reply.mv], &course.moves(&rest)[..]].concat(),
            plies: 2 + course.plies(),
            fact: PlanFact::PlanAfterReply {
                color: reply.color(),
                r#move: first.into(),
                reply: reply.into(),
                stages: course.0,
            },
        })
    });
    routes.collect()
}

impl PlanNote {
    pub(crate) fn goal(&self) -> Goal {
        self.goal
    }

    /// Whether it was made earlier in this game, for the side that is to move.
    fn belongs_to(&self, game: &Game) -> bool {
        let then = game.positions()[..game.moves().len()].get(self.ply);
        then.is_some_and(|then| then.fen() == self.fen && then.turn() == game.position().turn())
    }

    /// The plan, kept; or what has changed.
    fn revisit(
        &self,
        analyser: &mut Analyser,
        findings: &Findings,
        game: &Game,
        fresh: &Course,
    ) -> Result<Planning, Box<Upset>> {
        let position = game.position();
        let changed = |fact| Box::new(Upset { fact, mv: None });
        let since = Vec::from_iter(steps_of(game).skip(self.ply));
        let is_planned = |step: &Step| {
            step.color() == position.turn() && self.steps.iter().any(|mv| mv.is_made_by(*step))
        };

        if matches!(fresh.goal(), Goal::Mate | Goal::WinMaterial) && fresh.goal() != self.goal {
            return Err(changed(PlanFact::PlanYieldsToTactic));
        }
        let event = since.iter().rev().filter(|it| !is_planned(it)).find_map(|it| event(*it));
        // A new look may find more to do than to develop.
        let is_lasting = |it: &Strategy| event.is_none() || !matches!(it, Strategy::Develop { .. });
        if let Some(earlier) = self.strategy.filter(is_lasting) {
            let unfounded = || event.map_or_else(|| changed(PlanFact::PlanUnfounded), Box::new);
            let choice = resume(analyser, findings, earlier).ok_or_else(unfounded)?;
            return Ok(self.resumed(game, choice, findings.best()));
        }
        if let Some(event) = event {
            return Err(event.into());
        }
        let is_left =
            |mv: &&NotatedMove| !since.iter().any(|it| is_planned(it) && mv.is_made_by(*it));
        let left = Vec::from_iter(self.steps.iter().filter(is_left).cloned());
        if left.is_empty() {
            return Err(changed(PlanFact::PlanDone));
        }

        let moves = Vec::from_iter(left.iter().filter_map(|mv| mv.resolve(position)));
        let next = analyser.best_among(findings.history, &moves, KEEPING_PERCENT);
        let next = next.filter(|line| is_sound(findings, line));
        let next = next.ok_or_else(|| match &findings.faced {
            _ if position.in_check() => changed(PlanFact::PlanWaits),
            Some(threat) => changed(PlanFact::PlanYieldsToThreat {
                color: !position.turn(),
                r#move: threat.line.first().into(),
                win: threat.payoff.win(),
            }),
            None => changed(PlanFact::PlanOutdated),
        })?;
        let rest = Vec::from_iter(left.iter().filter(|mv| !mv.is_made_by(next.first())).cloned());
        let fact = PlanFact::PlanKept { goal: self.goal, r#move: next.first().into(), rest };
        Ok(Self { steps: left, ..self.clone() }.kept(game, Route::first(fact, next)))
    }

    fn resumed(&self, game: &Game, Choice { strategy, step }: Choice, best: &Line) -> Planning {
        let (goal, r#move) = (self.goal, step.as_ref().unwrap_or(best).first().into());
        let route = match step {
            Some(line) => Route::first(PlanFact::PlanKept { goal, r#move, rest: Vec::new() }, line),
            None => Route::first(PlanFact::PlanPostponed { goal, r#move }, best.clone()),
        };
        Self { strategy: Some(strategy), ..self.clone() }.kept(game, route)
    }

    fn kept(self, game: &Game, route: Route) -> Planning {
        Planning {
            is_kept: true,
            upset: None,
            survey: Vec::new(),
            known: Vec::new(),
            route,
            replies: Vec::new(),
            note: Self { ply: game.moves().len(), fen: game.position().fen(), ..self },
        }
    }
}

/// A move that calls for a new look at the position.
fn event(step: Step) -> Option<Upset> {
    let mover = step.mover();
    let is_pawn = step.origin().role == Role::Pawn;
    let meets_pawn = is_pawn && mover.targets(step.after).any(|target| target.role == Role::Pawn);
    let event = match step.victim() {
        _ if step.is_castling() => Event::Castling,
        Some(victim) if is_pawn && victim.role == Role::Pawn => Event::PawnTrade,
        Some(victim) if victim.role == Role::Queen => Event::QueenCapture,
        None if meets_pawn => Event::PawnBreak,
        _ if is_outpost(step.after, mover) => Event::Outpost,
        _ => return None,
    };
    let fact = PlanFact::PlanYieldsToEvent { color: step.color(), event, square: step.to() };
    Some(Upset { fact, mv: Some(step.mv) })
}

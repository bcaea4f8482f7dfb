//! One plan for the next few moves, kept until something changes.

use kibitzer_rules::{Game, Move, Outcome, Position, Role};
use serde::{Deserialize, Serialize};

use super::goal::{Course, Goal};
use super::survey;
use crate::explain::Findings;
use crate::judgement::chances_lost;
use crate::line::{Line, Step, steps_of};
use crate::merits::is_outpost;
use crate::probe::Probe;
use crate::statement::{Statement, Topic};
use crate::words::listed;

const MOST_STEPS: usize = 4;
const MOST_STEPS_AFTER_A_REPLY: usize = 2;
const REPLIES: usize = 3;
const REPLIES_PERCENT: u8 = 50;
/// A reply that is worse than the best by more than this is not a likely one.
const LIKELY_CP: i32 = 70;
const KEPT_PLIES: usize = 5;
const KEEPING_PERCENT: u8 = 30;
/// A plan is kept while its next move loses fewer winning chances than this.
const KEEPING_MARGIN: f64 = 3.5;

/// What the side to move should aim for.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Plan {
    /// How it stands to the earlier plan.
    pub status: PlanStatus,
    /// What it is for.
    pub goal: Goal,
    /// What has changed since the earlier plan, if that is given up.
    #[cfg_attr(feature = "typescript", tsify(type = "Statement | null"))]
    pub change: Option<Statement>,
    /// The position's facts, but for those that were told with the earlier plan.
    pub facts: Vec<Statement>,
    /// The plan itself.
    pub reason: Statement,
    /// How it goes on after each likely reply.
    pub replies: Vec<Statement>,
    /// To hand back with the next question in this game.
    pub note: PlanNote,
}

/// How a plan stands to the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum PlanStatus {
    New,
    Kept,
    Changed,
}

/// What the coach remembers of a plan. Its fields are no stable interface.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PlanNote {
    ply: usize,
    fen: String,
    goal: Goal,
    /// Each in UCI and in SAN.
    steps: Vec<(String, String)>,
    told: Vec<String>,
}

impl Plan {
    pub(crate) fn of(
        probe: &mut Probe,
        findings: &Findings,
        game: &Game,
        earlier: Option<&PlanNote>,
    ) -> Self {
        let earlier = earlier.filter(|note| note.belongs_to(game));
        let fresh = Course::of(findings.history, findings.best(), MOST_STEPS);
        let change = match earlier.map(|note| note.revisit(probe, findings, game, &fresh)) {
            Some(Ok(kept)) => return kept,
            Some(Err(change)) => Some(*change),
            None => None,
        };

        let (best, position) = (findings.best(), game.position());
        let mut facts = survey::facts(best, findings.history);
        let note = PlanNote {
            ply: game.moves().len(),
            fen: position.fen(),
            goal: fresh.goal(),
            steps: best
                .steps()
                .take(fresh.plies())
                .step_by(2)
                .map(|it| (it.before.uci(it.mv), it.san()))
                .collect(),
            told: facts.iter().map(|fact| fact.text.clone()).collect(),
        };
        facts.retain(|fact| earlier.is_none_or(|note| !note.told.contains(&fact.text)));
        let text = format!("{}'s plan is to {}.", position.turn(), fresh.words());
        Self {
            status: if change.is_some() { PlanStatus::Changed } else { PlanStatus::New },
            goal: fresh.goal(),
            change,
            facts,
            reason: charted(text, best, &fresh.moves(best), fresh.plies()),
            replies: replies(probe, findings),
            note,
        }
    }
}

fn charted(text: String, line: &Line, moves: &[Move], plies: usize) -> Statement {
    let reason = Statement { line: line.san(plies), ..Statement::new(Topic::Plan, text) };
    moves.iter().fold(reason, |reason, &mv| reason.pointing(mv).marking([mv.landing()]))
}

fn replies(probe: &mut Probe, findings: &Findings) -> Vec<Statement> {
    let first = findings.best().first();
    let history = [findings.history, &[*first.after]].concat();
    if Outcome::on_the_board(&history).is_some() {
        return Vec::new();
    }
    let lines = probe.lines(&history, &first.after.legal_moves(), REPLIES_PERCENT, REPLIES);
    let likely = lines.iter().filter(|line| line.score() + LIKELY_CP >= lines[0].score());
    let reasons = likely.filter_map(|line| {
        let (reply, rest) = (line.first(), line.reply()?);
        let course = Course::of(&[*first.after, *reply.after], &rest, MOST_STEPS_AFTER_A_REPLY);
        let (san, steps) = (first.san(), course.words());
        let text = format!("If {} answers {san} with {}, {steps}.", reply.color(), reply.san());
        let moves = [&[reply.mv], &course.moves(&rest)[..]].concat();
        Some(charted(text, &line.preceded_by(first.before, first.mv), &moves, 2 + course.plies()))
    });
    reasons.collect()
}

impl PlanNote {
    /// Whether it was made earlier in this game, for the side that is to move.
    fn belongs_to(&self, game: &Game) -> bool {
        let then = game.positions()[..game.moves().len()].get(self.ply);
        then.is_some_and(|then| then.fen() == self.fen && then.turn() == game.position().turn())
    }

    /// The plan, kept; or what has changed.
    fn revisit(
        &self,
        probe: &mut Probe,
        findings: &Findings,
        game: &Game,
        fresh: &Course,
    ) -> Result<Plan, Box<Statement>> {
        let position = game.position();
        let changed = |text: &str| Box::new(Statement::new(Topic::Plan, text.into()));
        let since = Vec::from_iter(steps_of(game).skip(self.ply));
        let is_planned = |step: &Step| {
            step.color() == position.turn()
                && self.steps.iter().any(|(uci, _)| *uci == step.before.uci(step.mv))
        };

        if matches!(fresh.goal(), Goal::Mate | Goal::WinMaterial) && fresh.goal() != self.goal {
            return Err(changed("The plan changes, because there is a tactic now."));
        }
        if let Some(event) =
            since.iter().rev().filter(|it| !is_planned(it)).find_map(|it| event(*it))
        {
            return Err(event.into());
        }
        let is_left = |(uci, _): &&(String, String)| {
            !since.iter().any(|it| is_planned(it) && it.before.uci(it.mv) == *uci)
        };
        let left = Vec::from_iter(self.steps.iter().filter(is_left).cloned());
        if left.is_empty() {
            return Err(changed("The earlier plan is carried out."));
        }

        let moves =
            Vec::from_iter(left.iter().filter_map(|(uci, _)| position.parse_move(uci).ok()));
        let next = probe.best_among(findings.history, &moves, KEEPING_PERCENT).filter(|line| {
            chances_lost(findings.best().eval, line.eval, position.turn()) < KEEPING_MARGIN
                && !findings.best().is_clearly_above(line)
        });
        let next = next.ok_or_else(|| match &findings.faced {
            _ if position.in_check() => changed("The plan waits, because of the check."),
            Some(menace) => {
                let text = format!(
                    "The plan changes, because {} threatens {}.",
                    !position.turn(),
                    menace.words()
                );
                changed(&text).threatened(&[], menace).into()
            }
            None => changed("The plan changes, because its next move is no longer among the best."),
        })?;
        Ok(self.kept(game.moves().len(), position, left, &next))
    }

    fn kept(
        &self,
        ply: usize,
        position: &Position,
        steps: Vec<(String, String)>,
        next: &Line,
    ) -> Plan {
        let others = steps.iter().filter(|(uci, _)| *uci != position.uci(next.moves[0]));
        let rest = match listed(others.map(|(_, san)| san)) {
            rest if rest.is_empty() => rest,
            rest => format!(", with {rest} to follow"),
        };
        let text = format!(
            "The plan to {} stands: next comes {}{rest}.",
            self.goal.words(),
            next.first().san()
        );
        Plan {
            status: PlanStatus::Kept,
            goal: self.goal,
            change: None,
            facts: Vec::new(),
            reason: charted(text, next, &next.moves[..1], KEPT_PLIES),
            replies: Vec::new(),
            note: Self { ply, fen: position.fen(), steps, ..self.clone() },
        }
    }
}

/// A move that calls for a new look at the position.
fn event(step: Step) -> Option<Statement> {
    let mover = step.mover();
    let is_pawn = step.origin().role == Role::Pawn;
    let meets_pawn = is_pawn && mover.targets(step.after).any(|target| target.role == Role::Pawn);
    let what = match step.victim() {
        _ if step.is_castling() => "has castled".into(),
        Some(victim) if is_pawn && victim.role == Role::Pawn => {
            "has changed the pawn structure".into()
        }
        Some(victim) if victim.role == Role::Queen => "has taken the queen".into(),
        None if meets_pawn => format!("has made a pawn break on {}", step.to()),
        _ if is_outpost(step.after, mover) => format!("has taken the outpost on {}", step.to()),
        _ => return None,
    };
    let text = format!("The plan changes, because {} {what}.", step.color());
    Some(Statement::new(Topic::Plan, text).marking([step.to()]).pointing(step.mv))
}

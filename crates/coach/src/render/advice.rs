//! The sentences about a position: threats, features, plans, hints and rulings.

use kibitzer_locales::{all_of, sentences};
use kibitzer_rules::{Color, File};

use super::clauses;
use super::message::{Message, say};
use super::strategy;
use crate::facts::{Danger, Grade, NotatedMove, PlanFact, Reply, Stage, Survey, Win};
use crate::select::hint::Idea;

pub fn danger(fact: &Danger) -> String {
    let message = match fact {
        Danger::Threat { color, r#move, win } if win.is_checkmate() => {
            say("threat-mate").mv("move", r#move).with("color", *color)
        }
        Danger::Threat { color, r#move, win } => threat("threatened", *color, r#move, win),
        Danger::InCheck { king, pieces } => {
            say("threat-check").with("color", king.color).pieces(pieces)
        }
        Danger::Answer { r#move, defence, comparison, close, reply } => {
            let answer = |message: Message| {
                message.mv("move", r#move).key("defence", defence).key("comparison", comparison)
            };
            match reply {
                None => answer(say("answer-holds")),
                Some(Reply { r#move, win }) if win.is_checkmate() => {
                    answer(say("answer-allows-mate")).mv("reply", r#move)
                }
                Some(Reply { r#move, win }) => {
                    let subject = if *close { "even-so" } else { "then" };
                    let loss = clauses::win(win).with("subject", subject).mv("move", r#move);
                    return sentences([answer(say("answer-holds")).text(), loss.text()]);
                }
            }
        }
    };
    message.text()
}

fn threat(subject: &str, color: Color, mv: &NotatedMove, win: &Win) -> Message {
    let side = say("coach-side").with("color", color).text();
    clauses::win(win).with("subject", subject).with("threatener", side).mv("move", mv)
}

pub fn survey(fact: &Survey) -> String {
    use Survey::*;
    let message = match *fact {
        MaterialLead { color, points } => {
            say("survey-material-lead").with("color", color).with("count", points)
        }
        KingsAlike => say("survey-kings-alike"),
        ExposedKing { color, shelter, files, attackers } => {
            let signs = [
                Some(say("survey-shelter").with("count", shelter)),
                (files > 0).then(|| say("survey-files-at-king").with("count", files)),
                (attackers > 0).then(|| say("survey-attackers").with("count", attackers)),
            ];
            let signs = all_of(signs.into_iter().flatten().map(Message::text));
            say("survey-exposed-king").with("color", color).with("signs", signs)
        }
        Undeveloped { color, ref pieces } => {
            say("survey-undeveloped").with("color", color).pieces(pieces)
        }
        PassedPawn { color, square } => {
            say("survey-passed-pawn").with("color", color).with("square", square)
        }
        OpenFiles { color, ref open, ref half } => say("survey-open-files")
            .with("color", color)
            .with("open", files(open))
            .with("open-count", open.len())
            .with("half", files(half))
            .with("half-count", half.len()),
        WorstPiece { piece, scope } => {
            say("survey-worst-piece").with("color", piece.color).piece(piece).with("count", scope)
        }
    };
    message.text()
}

fn files(files: &[File]) -> String {
    all_of(files.iter().map(|&file| say("survey-listed-file").with("file", file).text()))
}

pub fn plan(fact: &PlanFact) -> String {
    use PlanFact::*;
    let message = match fact {
        Plan { color, stages } => say("plan").with("color", *color).with("stages", course(stages)),
        StrategicPlan { color, strategy, r#move, ready } => {
            let step = say("strategy-step").mv("move", r#move).key("ready", ready);
            return sentences(
                [strategy::message(*strategy).with("color", *color), step].map(Message::text),
            );
        }
        PlanAfterReply { color, r#move, reply, stages } => say("plan-after-reply")
            .with("color", *color)
            .mv("move", r#move)
            .mv("reply", reply)
            .with("stages", course(stages)),
        PlanKept { goal, r#move, rest } => {
            say("plan-kept").key("goal", goal).mv("move", r#move).moves(rest)
        }
        PlanPostponed { goal, r#move } => {
            say("plan-postponed").key("goal", goal).mv("move", r#move)
        }
        PlanUnfounded => say("plan-unfounded"),
        PlanDone => say("plan-done"),
        PlanWaits => say("plan-waits"),
        PlanOutdated => say("plan-outdated"),
        PlanYieldsToTactic => say("plan-yields-to-tactic"),
        PlanYieldsToThreat { color, r#move, win } if win.is_checkmate() => {
            say("plan-yields-to-mate").mv("move", r#move).with("color", *color)
        }
        PlanYieldsToThreat { color, r#move, win } => threat("new-threat", *color, r#move, win),
        PlanYieldsToEvent { color, event, square } => say("plan-yields-to-event")
            .with("color", *color)
            .key("event", event)
            .with("square", *square),
    };
    message.text()
}

fn course(stages: &[Stage]) -> String {
    let stage = |it: &Stage| say("plan-stage").key("goal", it.goal).moves(&it.moves).text();
    let join =
        |earlier, next| say("plan-stages").with("earlier", earlier).with("next", next).text();
    stages.iter().map(stage).reduce(join).unwrap_or_default()
}

pub fn idea(idea: Idea) -> String {
    let message = match idea {
        Idea::Mate { moves } => say("hint-mate").with("moves", moves),
        Idea::Motif(kind) => say("hint-motif").key("motif", kind),
        Idea::Material => say("hint-material"),
        Idea::Check => say("hint-check"),
        Idea::Threat => say("hint-threat"),
        Idea::Ending(cause) => say("hint-ending").key("cause", cause),
        Idea::Quiet(topic) => say("hint-quiet").key("topic", topic),
    };
    message.text()
}

/// On `tried`, as a replacement for `mistake`.
pub fn ruling(grade: Grade, tried: &NotatedMove, mistake: &NotatedMove, is_mated: bool) -> String {
    let message = match grade {
        Grade::Best | Grade::Right if is_mated => say("retry-holds-out"),
        _ => say("retry").key("grade", grade),
    };
    message.mv("move", tried).mv("mistake", mistake).text()
}

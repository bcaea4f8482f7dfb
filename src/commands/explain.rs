use kibitzer_coach::{Advice, Candidate, Coach, PlanNote, Topic};
use kibitzer_engine::Limits;
use kibitzer_locales::{REPORTS, message};
use kibitzer_rules::{Position, opening_name, shown};

use crate::coaching::{bullet, key, numbered};
use crate::engine_args::EngineArgs;
use crate::language;
use crate::limit_args::LimitArgs;
use crate::output::{self, BOLD, DIM, Output};
use crate::position_args::PositionArgs;
use crate::rating_args::RatingArgs;

/// Say why a move is good or bad, what is threatened, and what the plan is
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  kibitzer explain --moves \"e4 e5 Bc4 Nc6 Qh5\" Nf6")]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    #[command(flatten)]
    limit: LimitArgs,
    #[command(flatten)]
    engine: EngineArgs,
    #[command(flatten)]
    learner: RatingArgs,
    /// The plan.note of an earlier answer in this game, as JSON: keep to that plan, or say why not
    #[arg(long, value_name = "NOTE", value_parser = note)]
    plan: Option<PlanNote>,
    /// The move to explain, in SAN or UCI [default: the best one]
    r#move: Option<String>,
}

fn note(text: &str) -> serde_json::Result<PlanNote> {
    serde_json::from_str(text)
}

pub fn run(args: &Args, output: Output) -> anyhow::Result<()> {
    let game = args.position.game()?;
    let limits = args.limit.or(Limits::default().nodes(Coach::USUAL_NODES));
    let engines = args.engine.open()?;
    let mut coach = Coach::new(engines.engine()).for_rating(args.learner.rating);
    let asked = language::read_move(args.r#move.as_deref())?;
    let advice =
        output::spinning(|| coach.advise(&game, asked.as_deref(), args.plan.as_ref(), limits))?;
    output.show(&advice, || describe(game.position(), &advice))
}

fn describe(position: &Position, advice: &Advice) -> String {
    let Advice { explanation: it, threat, plan, candidates, .. } = advice;
    let about = |kinds: &dyn Fn(Topic) -> bool| {
        Vec::from_iter(it.reasons.iter().filter(|reason| kinds(reason.kind)))
    };

    let answers = threat.iter().flat_map(|threat| {
        [&threat.reason].into_iter().chain(threat.answers.iter().map(|answer| &answer.reason))
    });
    let mut sections = [
        (
            message!(REPORTS, "explain-why"),
            about(&|kind| kind != Topic::Weakness && !kind.is_objection()),
        ),
        (message!(REPORTS, "explain-why-not"), about(&Topic::is_objection)),
        (message!(REPORTS, "explain-weakens"), about(&|kind| kind == Topic::Weakness)),
        (message!(REPORTS, "explain-threat"), answers.collect()),
        (
            message!(REPORTS, "explain-people"),
            it.learner.iter().flat_map(|it| it.statements.iter().chain(&it.pitfalls)).collect(),
        ),
        (
            message!(REPORTS, "explain-plan"),
            plan.change
                .iter()
                .chain(&plan.facts)
                .chain([&plan.reason])
                .chain(&plan.replies)
                .collect(),
        ),
    ];
    if it.judgement.is_fault() {
        sections.swap(0, 1);
    }
    let sections = sections.iter().filter(|(_, reasons)| !reasons.is_empty());
    let sections = sections.map(|(title, reasons)| {
        format!(
            "\n{BOLD}{title}{BOLD:#}\n{}",
            String::from_iter(reasons.iter().map(|it| bullet(position, it)))
        )
    });
    let opening = it.book.iter().map(|book| format!("{} {}", book.eco, opening_name(&book.name)));
    let labels = it.cause_text.clone().into_iter().chain(opening);
    format!(
        "{BOLD}{}{}  {}{BOLD:#}  {}{}\n{}\n{}\n{BOLD}{}{BOLD:#}\n{}\n{DIM}{}{DIM:#}",
        numbered(position, &it.line[..1]),
        it.judgement.sign(),
        it.judgement_text,
        it.eval,
        String::from_iter(labels.map(|label| format!("  {DIM}{label}{DIM:#}"))),
        it.summary,
        String::from_iter(sections),
        message!(REPORTS, "explain-candidates"),
        table(position, candidates),
        it.logic,
    )
}

fn table(position: &Position, candidates: &[Candidate]) -> String {
    let rows = candidates.iter().map(|it| {
        let forcing = Vec::from_iter(
            it.forcing.iter().map(|kind| message!(REPORTS, "explain-forcing", kind = key(kind))),
        );
        format!(
            "{} {:<7} {:<15} {:>+8.2} {:>6} {:>6}  {DIM}{}{DIM:#}\n",
            if it.is_best { '*' } else { ' ' },
            shown(&it.san),
            forcing.join(", "),
            it.priority,
            it.depth,
            it.eval,
            numbered(position, &it.line[..it.line.len().min(4)]),
        )
    });
    format!("  {DIM}{}{DIM:#}\n{}", message!(REPORTS, "explain-columns"), String::from_iter(rows))
}

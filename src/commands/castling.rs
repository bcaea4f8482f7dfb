use kibitzer_coach::{Castling, Coach, ConditionCode, Execution, Ruleset};
use kibitzer_engine::Limits;
use kibitzer_locales::{REPORTS, message};
use kibitzer_rules::{Color, Role, Start};

use crate::coaching::{bullet, key};
use crate::engine_args::EngineArgs;
use crate::language;
use crate::limit_args::LimitArgs;
use crate::output::{self, BOLD, DIM, Output};
use crate::position_args::PositionArgs;

/// Report on castling: the right, whether it is legal now, and whether it is wise
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  kibitzer castling --moves \"e4 e5 Nf3 Nc6 Bc4 Bc5\" O-O")]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    #[command(flatten)]
    limit: LimitArgs,
    #[command(flatten)]
    engine: EngineArgs,
    /// The side to report on [default: the side to move]
    #[arg(long, alias = "colour", ignore_case = true)]
    color: Option<Side>,
    /// An attempt to castle, in SAN or UCI; any other move is played first
    r#move: Option<String>,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Side {
    #[value(alias = "white")]
    W,
    #[value(alias = "black")]
    B,
}

pub fn run(args: &Args, output: Output) -> anyhow::Result<()> {
    let game = args.position.game()?;
    let color = match args.color {
        Some(Side::W) => Color::White,
        Some(Side::B) => Color::Black,
        None => game.position().turn(),
    };
    let limits = args.limit.or(Limits::default().nodes(Coach::USUAL_NODES));
    let engines = args.engine.open()?;
    let mut coach = Coach::new(engines.engine());
    let attempt = language::read_move(args.r#move.as_deref())?;
    let report = output::spinning(|| coach.castling(&game, color, attempt.as_deref(), limits))?;
    output.show(&report, || {
        [&report.kingside, &report.queenside].map(describe).join("\n").trim_end().into()
    })
}

fn describe(it: &Castling) -> String {
    let title = |name: String, state: &dyn std::fmt::Debug| {
        format!("{BOLD}{name}{BOLD:#} {}\n", message!(REPORTS, "report-state", state = key(state)))
    };
    let conflict = it.right.conflict.as_ref().map(|text| format!("  {text}\n"));
    let conditions = it.conditions.iter().filter_map(|condition| {
        let mark = if condition.holds? { '✓' } else { '✗' };
        let text = if condition.code == ConditionCode::Right {
            message!(REPORTS, "report-right-as-above")
        } else {
            condition.text.clone()
        };
        Some(format!("  {mark} {text} {DIM}({}){DIM:#}\n", condition.article))
    });
    let journeys = [(Role::King, it.king), (Role::Rook, it.rook)].into_iter();
    let journeys = journeys.filter_map(|(role, way)| {
        Some(format!(
            ", {}",
            message!(REPORTS, "report-journey", role, from = way.from?, to = way.to)
        ))
    });
    let fen = it.fen_after.as_ref().map(|fen| format!("  {DIM}{fen}{DIM:#}\n"));
    let is_shown = fen.is_some() || it.execution == Execution::Rejected;
    let execution = is_shown.then(|| {
        let heading = title(message!(REPORTS, "report-execution"), &it.execution);
        format!("{heading}  {}{}\n{}", it.san, String::from_iter(journeys), fen.unwrap_or_default())
    });
    let wisdom = it.assessment.as_ref().and_then(|assessment| {
        let start = Start::from_fen(&assessment.fen, it.ruleset == Ruleset::Chess960).ok()?;
        let reasons = assessment.reasons.iter().map(|reason| bullet(start.position(), reason));
        Some(
            title(message!(REPORTS, "report-assessment"), &assessment.verdict)
                + &String::from_iter(reasons),
        )
    });
    format!(
        "{BOLD}{}{BOLD:#}\n{}  {}\n{}{}{}{}{}",
        it.summary,
        title(message!(REPORTS, "report-right"), &it.right.status),
        it.right.text,
        conflict.unwrap_or_default(),
        title(message!(REPORTS, "report-legality"), &it.legality),
        String::from_iter(conditions),
        execution.unwrap_or_default(),
        wisdom.unwrap_or_default(),
    )
}

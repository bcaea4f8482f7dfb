use kibitzer_locales::{REPORTS, message, number};
use kibitzer_players::human::Predictor;
use kibitzer_rules::shown;
use serde::Serialize;

use crate::output::{BOLD, DIM, Output};
use crate::position_args::PositionArgs;

/// The text leaves out moves that are rarer than this.
const LEAST_SHOWN: f64 = 0.01;

/// Say how often people of a rating choose each move
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  kibitzer predict --moves \"e4 e5 Nf3\" --rating 1400")]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// The mover's rating on lichess. Below 400 counts as 400, and above 2800 as 2800
    #[arg(long, value_name = "R", default_value_t = 1500, allow_negative_numbers = true)]
    #[arg(value_parser = crate::rating_args::parser())]
    rating: u16,
}

#[derive(Serialize)]
struct Report {
    moves: Vec<Choice>,
}

#[derive(Serialize)]
struct Choice {
    san: String,
    uci: String,
    probability: f64,
}

pub fn run(args: &Args, output: Output) -> anyhow::Result<()> {
    let game = args.position.game()?;
    let predictions = Predictor::default().predict(game.positions(), args.rating);
    let moves = predictions.iter().map(|it| Choice {
        san: game.position().san(it.mv),
        uci: game.position().uci(it.mv),
        probability: it.probability,
    });
    let report = Report { moves: moves.collect() };
    output.show(&report, || describe(&report.moves))
}

fn describe(moves: &[Choice]) -> String {
    if moves.is_empty() {
        return message!(REPORTS, "predict-no-move");
    }
    let (common, rare) = moves.split_at(moves.partition_point(|it| it.probability >= LEAST_SHOWN));
    let share = |probability: f64| number(format_args!("{:.1}", 100.0 * probability));
    let rows = common
        .iter()
        .map(|it| format!("{BOLD}{:<7}{BOLD:#} {:>5}%", shown(&it.san), share(it.probability)));
    let percent = share(rare.iter().map(|it| it.probability).sum());
    let rest = message!(REPORTS, "predict-others", count = rare.len(), percent = percent);
    Vec::from_iter(rows.chain((!rare.is_empty()).then(|| format!("{DIM}{rest}{DIM:#}")))).join("\n")
}

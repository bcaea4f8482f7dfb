use kibitzer_locales::{REPORTS, message};
use kibitzer_rules::{Game, Opening, Openings, Refusal, RefusalCode, State, shown};
use serde::Serialize;

use crate::output::{BOLD, DIM, Output};
use crate::position_args::PositionArgs;
use crate::{diagram, language};

/// Show a position, its opening and its legal moves, or why a move is illegal
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  kibitzer position --moves \"d4 e6 c4 Bb4+ Nc3 Nf6\" Ne4")]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// One more move to play, in SAN or UCI
    r#move: Option<String>,
}

#[derive(Serialize)]
struct Shown<'a> {
    #[serde(flatten)]
    state: &'a State,
    #[serde(skip_serializing_if = "Option::is_none")]
    opening: Option<&'a Opening>,
}

pub fn run(args: &Args, output: Output) -> anyhow::Result<()> {
    let mut game = args.position.game()?;
    if let Some(text) = &args.r#move {
        // No move has a second slash, and every FEN does.
        if text.matches('/').count() > 1 {
            let message = message!(REPORTS, "position-not-a-move");
            return Err(Refusal::new(RefusalCode::Unreadable, message).into());
        }
        game.play(&language::notation().read(text)?)?;
    }
    let state = game.state();
    let opening = Openings::built_in().of(game.positions());
    output.show(&Shown { state: &state, opening }, || describe(&game, &state))
}

fn describe(game: &Game, state: &State) -> String {
    let status = match state.outcome {
        Some(outcome) => format!("{outcome} ({})", outcome.result),
        None if state.in_check => message!(REPORTS, "position-in-check", color = state.turn),
        None => message!(REPORTS, "position-to-move", color = state.turn),
    };
    let mut legal = Vec::from_iter(state.legal_moves.iter().map(|san| shown(san)));
    legal.sort();
    let facts = [
        (message!(REPORTS, "position-fen"), state.fen.clone()),
        (
            message!(REPORTS, "position-opening"),
            Openings::built_in().label(game.positions()).unwrap_or_default(),
        ),
        (
            message!(REPORTS, "position-moves"),
            shown(&game.start().position().numbered(game.moves().iter().map(|played| played.mv))),
        ),
        (message!(REPORTS, "position-legal"), legal.join(" ")),
    ];
    let width = facts.iter().map(|(name, _)| name.chars().count()).max().unwrap_or_default();
    let facts = facts.iter().filter(|(_, value)| !value.is_empty());
    let facts: String =
        facts.map(|(name, value)| format!("\n{DIM}{name:<width$} {DIM:#}{value}")).collect();
    format!("{}\n\n{BOLD}{status}{BOLD:#}{facts}", diagram::draw(game.position().board()))
}

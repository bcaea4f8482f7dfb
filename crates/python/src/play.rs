//! What the environments need: the rules' word on a game, and the opponents' moves.

use kibitzer_engine::Limits;
use kibitzer_players::{Level, Player};
use kibitzer_rules::Position;
use kibitzer_rules::pgn::Record;
use pyo3::prelude::*;

use crate::boundary::{Result, invalid, json, within};
use crate::setup::Setup;
use crate::worker;

/// About what the top level searches in its second. A bound by time would not repeat.
const TOP_LEVEL_NODES: u64 = 2_000_000;

#[pyfunction]
pub fn state(setup: Setup) -> Result<String> {
    Ok(json(&setup.replay()?.game.state()))
}

/// In UCI. A draw that python-chess would play on from does not bar it.
#[pyfunction]
pub fn read_move(setup: Setup, text: &str) -> Result<String> {
    let position = *setup.replay()?.game.position();
    Ok(position.uci(position.parse_move(text)?))
}

/// In UCI, or `None` if the game is over. A rating goes before the level.
#[pyfunction]
pub fn choose_move(
    py: Python,
    setup: Setup,
    level: i64,
    rating: Option<i64>,
    seed: u64,
) -> Result<Option<String>> {
    let level = within("level", level, Level::WEAKEST.number()..=Level::TOP.number())?;
    let level = Level::new(level).expect("it is within the ladder");
    let rating = rating.map(|it| within("rating", it, Level::HUMAN_RATINGS)).transpose()?;
    let game = setup.replay()?.game;
    worker::run(py, |worker| {
        let limits = Limits::default().nodes(TOP_LEVEL_NODES);
        let decision = match rating {
            None if level == Level::TOP => worker.interruption.engine().decide(&game, limits, seed),
            _ => worker.opponent(rating.unwrap_or(level.rating())).decide(&game, limits, seed),
        };
        Ok(decision.map(|it| game.position().uci(it.mv)))
    })
}

#[pyfunction]
pub fn chess960_fen(number: u16) -> Result<String> {
    Ok(Position::chess960(number).ok_or_else(|| invalid("There are 960 starts."))?.fen())
}

/// If it `is_forfeited`, the side to move has lost.
#[pyfunction]
pub fn write_pgn(setup: Setup, names: (String, String), is_forfeited: bool) -> Result<String> {
    let mut game = setup.replay()?.game;
    if is_forfeited {
        game.forfeit(game.position().turn())?;
    }
    let mut record = Record::from(&game);
    record.set_tag("White", &names.0)?;
    record.set_tag("Black", &names.1)?;
    Ok(record.to_string())
}

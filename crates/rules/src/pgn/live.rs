//! The record of a game that was played live.

use super::tags::result_text;
use super::{NodeId, Record};
use crate::{Game, Reason, Refusal, TimeControl};

/// The game with its result, its time control, and each move's clock as `[%clk]`.
///
/// ```
/// use kibitzer_rules::pgn::Record;
/// use kibitzer_rules::{Game, Start, TimeControl};
///
/// let control = TimeControl { base_ms: 180_000, increment_ms: 2000 };
/// let mut game = Game::with_clock(Start::default(), control, 0);
/// game.advance_time(500);
/// game.play("e4")?;
/// let record = Record::from(&game);
/// assert_eq!(record.tag("TimeControl"), Some("180+2"));
/// assert!(record.to_string().ends_with("1. e4 {[%clk 0:03:01.5]} *\n\n"));
/// # Ok::<(), kibitzer_rules::Refusal>(())
/// ```
impl From<&Game> for Record {
    fn from(game: &Game) -> Self {
        record_of(game).expect("the fifty-move rule ends a game far inside the limits")
    }
}

fn record_of(game: &Game) -> Result<Record, Refusal> {
    let mut record = Record::new(game.start().clone());
    record.set_tag("Result", result_text(game.outcome().map(|outcome| outcome.result)))?;
    if let Some(control) = game.time_control() {
        record.set_tag("TimeControl", &time_control(control))?;
    }
    if let Some(outcome) = game.outcome() {
        record.set_tag("Termination", termination(outcome.reason))?;
    }
    let mut node = NodeId::ROOT;
    for played in game.moves() {
        record.size.add_move()?;
        node = record.tree.push_move(node, Some(played.mv));
        if let Some(ms) = played.clock_ms {
            record.add_comment(node, &clock_command(ms))?;
        }
    }
    Ok(record)
}

/// The standard's word for an ending.
fn termination(reason: Reason) -> &'static str {
    match reason {
        Reason::Timeout | Reason::TimeoutVsInsufficientMaterial | Reason::TimeoutVsNoMate => {
            "time forfeit"
        }
        Reason::Forfeit => "rules infraction",
        Reason::Adjudication => "adjudication",
        _ => "normal",
    }
}

fn time_control(TimeControl { base_ms, increment_ms }: TimeControl) -> String {
    let seconds = |ms: u64| format!("{}{}", ms / 1000, fraction(ms));
    format!("{}+{}", seconds(base_ms), seconds(increment_ms))
}

fn clock_command(ms: u64) -> String {
    let (hours, minutes, seconds) = (ms / 3_600_000, ms / 60_000 % 60, ms / 1000 % 60);
    format!("[%clk {hours}:{minutes:02}:{seconds:02}{}]", fraction(ms))
}

/// What follows the whole seconds: nothing, `.5` or `.125`.
fn fraction(ms: u64) -> String {
    format!(".{:03}", ms % 1000).trim_end_matches('0').trim_end_matches('.').into()
}

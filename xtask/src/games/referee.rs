//! One game between two engines. An illegal move or a crash is an error, not a result.

use std::time::{Duration, Instant};

use anyhow::Context;
use kibitzer_matchplay::uci;
use kibitzer_rules::pgn::Record;
use kibitzer_rules::{Color, Game, Start};

use super::player::{Pace, Player};

/// A game is given up once the last scores are all beyond the first, or late and within the second.
const WON_CP: i64 = 600;
const DRAWN_CP: i64 = 12;
const AGREEING_PLIES: usize = 8;
const LATE_PLIES: usize = 70;
/// For the pipes and the scheduler.
const GRACE: Duration = Duration::from_millis(100);

/// `players` has White first.
pub fn play(
    start: &Start,
    mut players: [&mut Player; 2],
    is_adjudicated: bool,
) -> anyhow::Result<Record> {
    players.iter_mut().try_for_each(|player| player.new_game())?;
    let (mut game, mut scores) = (Game::new(start.clone()), Vec::new());
    let mut clocks = players.each_ref().map(|player| match player.entrant.pace {
        Pace::Clock { base, .. } => base,
        Pace::Fixed(_) => Duration::ZERO,
    });
    let (result, termination) = loop {
        if let Some(outcome) = game.outcome() {
            break (outcome.result.winner(), "normal");
        }
        if let Some(winner) = adjudicate(&scores).filter(|_| is_adjudicated) {
            break (winner, "adjudication");
        }
        let turn = game.position().turn();
        let (player, began) = (&mut players[turn as usize], Instant::now());
        let answer = player.go(&game, &limits(&player.entrant.pace, clocks))?;
        if let Pace::Clock { increment, .. } = player.entrant.pace {
            let clock = &mut clocks[turn as usize];
            if began.elapsed() > *clock + GRACE {
                break (Some(!turn), "time forfeit");
            }
            *clock = clock.saturating_sub(began.elapsed()) + increment;
        }
        let (name, fen) = (&player.entrant.name, game.position().fen());
        game.play(&answer.mv).with_context(|| format!("{name} played {} in {fen}", answer.mv))?;
        scores.push(if turn == Color::White { answer.centipawns } else { -answer.centipawns });
    };

    let mut record = Record::from(&game);
    record.set_tag("White", &players[0].entrant.name)?;
    record.set_tag("Black", &players[1].entrant.name)?;
    let result = result.map_or("1/2-1/2", |it| if it == Color::White { "1-0" } else { "0-1" });
    record.set_tag("Result", result)?;
    record.set_tag("Termination", termination)?;
    Ok(record)
}

fn limits(pace: &Pace, clocks: [Duration; 2]) -> String {
    match pace {
        Pace::Fixed(words) => words.clone(),
        Pace::Clock { increment, .. } => {
            let left = clocks.map(|clock| clock.as_millis().max(1) as u64);
            uci::clock_limits(left, increment.as_millis() as u64)
        }
    }
}

/// The winner, or `Some(None)` for a draw, once both engines agree. Scores are White's.
fn adjudicate(scores: &[i64]) -> Option<Option<Color>> {
    let last = scores.last_chunk::<AGREEING_PLIES>()?;
    if last.iter().all(|score| score.abs() <= DRAWN_CP) {
        return (scores.len() >= LATE_PLIES).then_some(None);
    }
    let leader = if last[0] > 0 { Color::White } else { Color::Black };
    last.iter().all(|score| score * last[0].signum() >= WON_CP).then_some(Some(leader))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_lasting_agreement_ends_a_game() {
        assert_eq!(adjudicate(&[-700; 8]), Some(Some(Color::Black)));
        assert_eq!(adjudicate(&[700; 7]), None);
        assert_eq!(adjudicate(&[700, -700].repeat(4)), None);
        assert_eq!(adjudicate(&[0; 69]), None);
        assert_eq!(adjudicate(&[0; 70]), Some(None));
    }
}

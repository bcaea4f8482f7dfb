//! One game of a tournament, from wherever it stands to its end.

use std::sync::Arc;

use kibitzer_rules::{ByColor, Color, Refusal, RefusalCode, TimeControl};

use super::players::{Answer, Player, Trouble, Turn};
use super::{Pairing, Progress};
use crate::fault::{ArenaCode, Fault};
use crate::store::games;
use crate::table::{Action, Host, Table, Terms};
use crate::{Arena, limits};

pub enum Ended {
    Finished(Arc<Table>),
    /// The game stays as it is for a later run.
    Paused {
        player: String,
        cause: String,
    },
    /// The same, but the player can go on with other games.
    Postponed {
        player: String,
        cause: String,
        is_first_turn: bool,
    },
}

pub async fn play(
    arena: &Arena,
    pairing: &Pairing<'_>,
    clock: Option<TimeControl>,
    report: &dyn Fn(Progress),
) -> Result<Ended, Fault> {
    let mut table = find_or_create(arena, pairing, clock).await?;
    let mut players = ByColor::from_fn(|color| Player::new(pairing.entrants[color]));
    let mut refusal = table.refused_this_turn().last().map(|(_, refusal)| refusal.into());
    // An answer that changes nothing stores no time, so the time is also kept here.
    let (mut stalls, mut time) = (0, 0);
    while let Some(color) = table.turn() {
        let turn = Turn { arena, table: &table, color, refusal: refusal.as_ref(), report };
        let (answer, spent) = match stalls {
            limits::STALLS => {
                (Err(Trouble::Loses(format!("answered {stalls} times without a move"))), 0)
            }
            _ => players[color].answer(&turn).await,
        };
        let player = || table.terms.seats[color].name.clone();
        let answer = match answer {
            Ok(answer) => Ok(answer),
            Err(Trouble::Loses(deed)) => Err(format!("{color} {deed}.")),
            Err(Trouble::Arena(fault)) => return Err(fault),
            Err(Trouble::Pauses(cause)) => return Ok(Ended::Paused { player: player(), cause }),
            Err(Trouble::Postpones(cause)) => {
                let is_first_turn = !table.have_both_moved();
                return Ok(Ended::Postponed { player: player(), cause, is_first_turn });
            }
        };

        let (ply, illegal) = (table.ply(), table.illegal[color]);
        time = table.time.max(time) + spent;
        let change = move |table: &mut Table| {
            table.pass_time(time);
            submit(table, color, answer)
        };
        (table, refusal) = match arena.change(table.id, change).await {
            Ok(changed) => (changed, None),
            Err(fault) if fault.is(ArenaCode::Storage) => return Err(fault),
            Err(fault) => (arena.table(table.id).await?, Some(fault)),
        };
        if table.ply() != ply {
            (refusal, stalls) = (None, 0);
        } else if table.illegal[color] == illegal {
            stalls += 1;
        }
    }
    let ByColor { white, black } = players;
    let view = |color| arena.view_of(&table, color);
    tokio::join!(white.leave(view(Color::White)), black.leave(view(Color::Black)));
    Ok(Ended::Finished(table))
}

fn submit(table: &mut Table, color: Color, answer: Result<Answer, String>) -> Result<(), Fault> {
    match answer {
        Ok(Answer::Actions(actions)) => {
            actions.iter().try_for_each(|action| table.act(color, action))
        }
        Ok(Answer::Babble { text, why }) => {
            Err(table.reject(color, &text, Refusal::new(RefusalCode::Unreadable, why)))
        }
        Ok(Answer::FormatFailure(why)) => {
            table.note_format_failure(color)?;
            Err(Refusal::new(RefusalCode::Unreadable, why).into())
        }
        Err(cause) => table.forfeit(color, cause),
    }
}

async fn find_or_create(
    arena: &Arena,
    Pairing { fixture, opening, entrants }: &Pairing<'_>,
    clock: Option<TimeControl>,
) -> Result<Arc<Table>, Fault> {
    let (key, moves) = (fixture.key.clone(), opening.moves.clone());
    let judge = async || arena.is_fair_start(opening.played()?).await;
    let terms = Terms {
        host: Host::Tournament,
        fixture: Some(fixture.clone()),
        start: opening.start.clone(),
        book_plies: moves.len(),
        has_fair_start: *opening.is_fair.get_or_try_init(judge).await?,
        clock,
        clock_waits: false,
        is_rated: true,
        seats: ByColor::from_fn(|color| entrants[color].seat.clone()),
    };
    let play_opening = move |table: &mut Table| {
        let mut play = |text| table.act(table.game.position().turn(), &Action::playing(text));
        moves.into_iter().try_for_each(&mut play)
    };
    let found = arena.write(move |desk| match games::by_fixture(&desk.db, &key)? {
        Some((id, _)) => desk.table(id),
        None => desk.create(terms).and_then(|id| desk.change(id, play_opening)),
    });
    found.await
}

//! One game of a tournament, from wherever it stands to its end.

use std::sync::Arc;

use kibitzer_rules::{ByColor, Color, Refusal, RefusalCode, TimeControl};

use super::player::Player;
use super::players::{Answer, PlayerError, Turn};
use super::progress::Progress;
use super::schedule::Pairing;
use crate::error::{ApiError, ArenaCode};
use crate::game::{Action, ArenaGame, Host, Terms};
use crate::{Arena, limits};

pub enum Ended {
    Finished(Arc<ArenaGame>),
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

pub async fn game(
    arena: &Arena,
    pairing: &Pairing<'_>,
    clock: Option<TimeControl>,
    report: &dyn Fn(Progress),
) -> Result<Ended, ApiError> {
    let mut game = find_or_create(arena, pairing, clock).await?;
    let mut players = ByColor::from_fn(|color| Player::new(pairing.entrants[color]));
    let mut refusal = game.refused_this_turn().last().map(|(_, refusal)| refusal.into());
    // An answer that changes nothing stores no time, so the time is also kept here.
    let (mut stalls, mut time) = (0, 0);
    while let Some(color) = game.turn() {
        let turn = Turn { arena, game: &game, color, refusal: refusal.as_ref(), report };
        let (answer, spent) = match stalls {
            limits::STALLS => {
                (Err(PlayerError::Loses(format!("answered {stalls} times without a move"))), 0)
            }
            _ => players[color].answer(&turn).await,
        };
        let player = || game.terms.seats[color].name.clone();
        let answer = match answer {
            Ok(answer) => Ok(answer),
            Err(PlayerError::Loses(deed)) => Err(format!("{color} {deed}.")),
            Err(PlayerError::Arena(error)) => return Err(error),
            Err(PlayerError::Pauses(cause)) => {
                return Ok(Ended::Paused { player: player(), cause });
            }
            Err(PlayerError::Postpones(cause)) => {
                let is_first_turn = !game.have_both_moved();
                return Ok(Ended::Postponed { player: player(), cause, is_first_turn });
            }
        };

        let (ply, illegal) = (game.ply(), game.illegal[color]);
        time = game.time.max(time) + spent;
        let change = move |game: &mut ArenaGame| {
            game.pass_time(time);
            submit(game, color, answer)
        };
        (game, refusal) = match arena.change(game.id, change).await {
            Ok(changed) => (changed, None),
            Err(error) if error.is(ArenaCode::Storage) => return Err(error),
            Err(error) => (arena.game(game.id).await?, Some(error)),
        };
        if game.ply() != ply {
            (refusal, stalls) = (None, 0);
        } else if game.illegal[color] == illegal {
            stalls += 1;
        }
    }
    let ByColor { white, black } = players;
    let view = |color| arena.view_of(&game, color);
    tokio::join!(white.leave(view(Color::White)), black.leave(view(Color::Black)));
    Ok(Ended::Finished(game))
}

fn submit(
    game: &mut ArenaGame,
    color: Color,
    answer: Result<Answer, String>,
) -> Result<(), ApiError> {
    match answer {
        Ok(Answer::Actions(actions)) => {
            actions.iter().try_for_each(|action| game.act(color, action))
        }
        Ok(Answer::NoAction { text, why }) => {
            Err(game.reject(color, &text, Refusal::new(RefusalCode::Unreadable, why)))
        }
        Ok(Answer::FormatFailure(why)) => {
            game.note_format_failure(color)?;
            Err(Refusal::new(RefusalCode::Unreadable, why).into())
        }
        Err(cause) => game.forfeit(color, cause),
    }
}

async fn find_or_create(
    arena: &Arena,
    Pairing { slot, opening, entrants }: &Pairing<'_>,
    clock: Option<TimeControl>,
) -> Result<Arc<ArenaGame>, ApiError> {
    let (key, moves) = (slot.key.clone(), opening.moves.clone());
    let judge = async || arena.is_fair_start(opening.played()?).await;
    let terms = Terms {
        host: Host::Tournament,
        slot: Some(slot.clone()),
        start: opening.start.clone(),
        book_plies: moves.len(),
        has_fair_start: *opening.is_fair.get_or_try_init(judge).await?,
        clock,
        clock_waits: false,
        is_rated: true,
        seats: ByColor::from_fn(|color| entrants[color].seat.clone()),
    };
    let play_opening = move |game: &mut ArenaGame| {
        let mut play = |text| game.act(game.chess.position().turn(), &Action::playing(text));
        moves.into_iter().try_for_each(&mut play)
    };
    let found = arena.write(move |writer| match writer.store.game_in_slot(&key)? {
        Some((id, _)) => writer.game(id),
        None => writer.create(terms).and_then(|id| writer.change(id, play_opening)),
    });
    found.await
}

//! One game of a tournament, from wherever it stands to its end.

use std::sync::Arc;

use kibitzer_rules::{ByColor, Color, Refusal, RefusalCode};
use serde_json::json;

use super::adjudication::{Adjudicator, Ruling};
use super::player::Player;
use super::players::{Answer, PlayerError, Turn, Venue};
use super::schedule::Pairing;
use super::settings::Tournament;
use crate::error::{ApiError, ArenaCode};
use crate::game::{ArenaGame, GameId, Host, Terms};
use crate::referee::Writer;
use crate::store::RequestStatus;
use crate::{Arena, limits};

pub enum Ended {
    Finished(Arc<ArenaGame>),
    /// The run is stopping, or its budget is spent.
    Stopped,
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
    venue: &Venue<'_>,
    tournament: &Tournament,
    pairing: &Pairing<'_>,
) -> Result<Ended, ApiError> {
    let arena = venue.arena;
    let mut game = find_or_create(arena, tournament, pairing).await?;
    let mut players = ByColor::from_fn(|color| pairing.entrants[color].map(Player::new));
    let mut adjudicator = Adjudicator::new(tournament.early_end);
    let mut refusal = game.refused_this_turn().last().map(|(_, refusal)| refusal.into());
    // An answer that changes nothing stores no time, so the time is also kept here.
    let (mut stalls, mut time) = (0, 0);
    while let Some(color) = game.turn() {
        let ruling = match pairing.puzzle {
            Some(puzzle) => puzzle.rule(&game),
            None => adjudicator.rule(arena, &game).await?,
        };
        if let Some(ruling) = ruling {
            let carry_out = move |game: &mut ArenaGame| match ruling {
                Ruling::Reply(text) => game.play(color, &text, None),
                Ruling::End { winner, cause } => game.adjudicate(winner, cause),
            };
            game = arena.change(game.id, carry_out).await?;
            continue;
        }

        let turn = Turn { venue, game: &game, color, refusal: refusal.as_ref() };
        let (answer, spent) = match (stalls, &mut players[color]) {
            (_, None) => return Err(crate::store::damaged(game.id, "It has left its puzzle.")),
            (limits::STALLS, _) => {
                (Err(PlayerError::Loses(format!("answered {stalls} times without a move"))), 0)
            }
            (_, Some(player)) => player.answer(&turn).await,
        };
        let player = || game.terms.seats[color].name.clone();
        let answer = match answer {
            Ok(answer) => Ok(answer),
            Err(PlayerError::Loses(deed)) => Err(format!("{color} {deed}.")),
            Err(PlayerError::Arena(error)) => return Err(error),
            Err(PlayerError::Stops) => return Ok(Ended::Stopped),
            Err(PlayerError::Pauses(cause)) => {
                return Ok(Ended::Paused { player: player(), cause });
            }
            Err(PlayerError::Postpones(cause)) => {
                let is_first_turn = !game.have_both_moved();
                return Ok(Ended::Postponed { player: player(), cause, is_first_turn });
            }
        };

        let (id, ply, illegal) = (game.id, game.ply(), game.illegal[color]);
        time = game.time.max(time) + spent;
        let store = move |writer: &mut Writer| store(writer, (id, color, ply), time, answer);
        (game, refusal) = match arena.write(store).await {
            Ok(changed) => (changed, None),
            Err(error) if error.is(ArenaCode::Storage) => return Err(error),
            Err(error) => (arena.game(id).await?, Some(error)),
        };
        if game.ply() != ply {
            (refusal, stalls) = (None, 0);
        } else if game.illegal[color] == illegal {
            stalls += 1;
        }
    }
    let ByColor { white, black } = players;
    let leave = async |player: Option<Player>, color| {
        if let Some(player) = player {
            player.leave(arena.view_of(&game, color)).await;
        }
    };
    tokio::join!(leave(white, Color::White), leave(black, Color::Black));
    Ok(Ended::Finished(game))
}

/// A model's request shares one transaction with its move, so no stop can keep one without the other.
fn store(
    writer: &mut Writer,
    place @ (id, color, _): (GameId, Color, usize),
    time: u64,
    answer: Result<Answer, String>,
) -> Result<Arc<ArenaGame>, ApiError> {
    let verdict = writer.change(id, |game| {
        game.pass_time(time);
        submit(game, color, &answer)
    });
    if let Ok(Answer::Reply { mut request, action }) = answer {
        match (action, &verdict) {
            (_, Err(error)) if error.is(ArenaCode::Storage) => return verdict,
            (Err(_), _) => {}
            (Ok(_), Ok(_)) => request.status = Some(RequestStatus::Accepted),
            (Ok(_), Err(error)) => {
                (request.status, request.refusal) =
                    (Some(RequestStatus::Refused), Some(json!(error)));
            }
        }
        writer.store.put_request(place, &request)?;
    }
    verdict
}

fn submit(
    game: &mut ArenaGame,
    color: Color,
    answer: &Result<Answer, String>,
) -> Result<(), ApiError> {
    match answer {
        Ok(Answer::Actions(actions)) => {
            // A level's offer of a draw would follow a move that may have ended the puzzle.
            let most = if game.terms.puzzle.is_some() { 1 } else { actions.len() };
            actions.iter().take(most).try_for_each(|action| game.act(color, action))
        }
        Ok(Answer::Searched { text, search }) => game.play(color, text, Some(*search)),
        Ok(Answer::NoAction { text, why }) => {
            Err(game.reject(color, text, Refusal::new(RefusalCode::Unreadable, why)))
        }
        Ok(Answer::Reply { action: Ok(action), .. }) => game.act(color, action),
        Ok(Answer::Reply { action: Err(why), .. }) => {
            game.note_format_failure(color)?;
            Err(Refusal::new(RefusalCode::Unreadable, why).into())
        }
        Err(cause) => game.forfeit(color, cause.clone()),
    }
}

async fn find_or_create(
    arena: &Arena,
    tournament: &Tournament,
    pairing @ Pairing { slot, opening, .. }: &Pairing<'_>,
) -> Result<Arc<ArenaGame>, ApiError> {
    let (key, book) = (slot.key.clone(), opening.moves.clone());
    let judge = async || arena.is_fair_start(opening.played()?).await;
    let (puzzle, has_fair_start) = match pairing.puzzle {
        Some(puzzle) => (Some(puzzle.label(arena).await?), false),
        None => (None, *opening.is_fair.get_or_try_init(judge).await?),
    };
    let terms = Terms {
        host: Host::Tournament,
        slot: Some(slot.clone()),
        start: opening.start.clone(),
        book_plies: book.len(),
        has_fair_start,
        clock: tournament.clock,
        clock_waits: false,
        is_rated: puzzle.is_none(),
        seed: None,
        puzzle,
        seats: ByColor::from_fn(|color| pairing.seat(color)),
    };
    let found = arena.write(move |writer| match writer.store.game_in_slot(&key)? {
        Some((id, _)) => writer.game(id),
        None => writer.create(terms, &book),
    });
    found.await
}

//! The limits of one game, which would be slow to reach over HTTP.

use kibitzer_rules::Color::{Black, White};
use kibitzer_rules::Reason;

use super::*;
use crate::json::from_json;
use crate::protocol::NewGame;

/// `settings` are further fields of a new game's JSON, after a comma.
pub fn game(settings: &str) -> ArenaGame {
    let body = format!(r#"{{"white": {{"agent": "A"}}, "black": {{"agent": "B"}}{settings}}}"#);
    let terms = from_json::<NewGame>(&body).unwrap().draft(Host::Server).unwrap().terms;
    ArenaGame::new(GameId(1), Arc::new(terms), 0, 0)
}

fn is_too_many(game: &mut ArenaGame, action: &Action) -> bool {
    game.act(White, action).is_err_and(|error| error.is(ArenaCode::TooMany))
}

#[test]
fn illegal_moves_run_out_but_legal_ones_do_not() {
    let (mut game, illegal) = (game(""), Action::playing("Ke2"));
    assert_eq!((0..3000).position(|_| is_too_many(&mut game, &illegal)), Some(2000));
    game.act(White, &Action::playing("e4")).unwrap();
}

#[test]
fn the_largest_allowance_forfeits_even_once_the_draw_offers_have_run_out() {
    let mut game = game(r#", "maxIllegal": 2000"#);
    let offers = (0..3000).position(|_| {
        is_too_many(&mut game, &Action::of(ActionKind::OfferDraw))
            || game.act(Black, &Action::of(ActionKind::DeclineDraw)).is_err()
    });
    assert_eq!(offers, Some(2000));
    let tolerated = (0..3000)
        .position(|_| game.act(White, &Action::playing("Ke2")).is_err() && game.turn().is_none());
    assert_eq!((tolerated, game.chess.outcome().unwrap().reason), (Some(2000), Reason::Forfeit));
}

#[test]
fn the_latest_illegal_moves_are_kept_in_brief() {
    let mut game = game("");
    for length in 61..=81 {
        game.act(White, &Action::playing("é".repeat(length))).unwrap_err();
    }
    let kept = game.attempts.iter().map(|attempt| attempt.r#move.chars().count());
    assert_eq!(Vec::from_iter(kept), Vec::from_iter((62..=80).chain([80])));
}

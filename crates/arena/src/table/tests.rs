//! The limits of one game, which would be slow to reach over HTTP.

use kibitzer_rules::Color::{Black, White};
use kibitzer_rules::Reason;

use super::*;
use crate::json::from_json;
use crate::protocol::NewGame;

/// `settings` are further fields of a new game's JSON, after a comma.
pub fn table(settings: &str) -> Table {
    let body = format!(r#"{{"white": {{"agent": "A"}}, "black": {{"agent": "B"}}{settings}}}"#);
    let (terms, _) = from_json::<NewGame>(&body).unwrap().terms(Host::Server).unwrap();
    Table::new(GameId(1), Arc::new(terms), 0, 0)
}

fn is_too_many(table: &mut Table, action: &Action) -> bool {
    table.act(White, action).is_err_and(|fault| fault.is(ArenaCode::TooMany))
}

#[test]
fn illegal_moves_run_out_but_legal_ones_do_not() {
    let (mut table, illegal) = (table(""), Action::playing("Ke2"));
    assert_eq!((0..3000).position(|_| is_too_many(&mut table, &illegal)), Some(2000));
    table.act(White, &Action::playing("e4")).unwrap();
}

#[test]
fn the_largest_allowance_forfeits_even_once_the_draw_offers_have_run_out() {
    let mut table = table(r#", "maxIllegal": 2000"#);
    let offers = (0..3000).position(|_| {
        is_too_many(&mut table, &Action::of(ActionKind::OfferDraw))
            || table.act(Black, &Action::of(ActionKind::DeclineDraw)).is_err()
    });
    assert_eq!(offers, Some(2000));
    let tolerated = (0..3000)
        .position(|_| table.act(White, &Action::playing("Ke2")).is_err() && table.turn().is_none());
    assert_eq!((tolerated, table.game.outcome().unwrap().reason), (Some(2000), Reason::Forfeit));
}

#[test]
fn the_latest_illegal_moves_are_kept_in_brief() {
    let mut table = table("");
    for length in 61..=81 {
        table.act(White, &Action::playing("é".repeat(length))).unwrap_err();
    }
    let kept = table.attempts.iter().map(|attempt| attempt.r#move.chars().count());
    assert_eq!(Vec::from_iter(kept), Vec::from_iter((62..=80).chain([80])));
}

//! Naming a game's opening. The list itself is checked in `xtask/tests/openings.rs`.

use kibitzer_rules::pgn::Reader;
use kibitzer_rules::{Openings, Position};

#[test]
fn a_game_has_the_name_of_its_latest_named_position() {
    let label = |pgn: &str| {
        let record = Reader::new(pgn.as_bytes()).next().unwrap().unwrap();
        Openings::built_in().label(&record.positions())
    };
    assert_eq!(label("1. e4 c5").unwrap(), "B20 Sicilian Defense");
    assert_eq!(label("1. e4 c5 (1... e6) 2. Ba6 bxa6").unwrap(), "B20 Sicilian Defense");
    assert_eq!(label("1. c4 e6 2. Nc3 Nf6 3. d4 Bb4").unwrap(), "E20 Nimzo-Indian Defense");
    assert_eq!(label("[Event \"No moves\"] *"), None);
    let shuffled = [Position::chess960(959).unwrap()];
    assert_eq!(Openings::built_in().of(&shuffled), None);
    assert_eq!(Openings::built_in().label(&shuffled).unwrap(), "Chess960, start 959");
}

#[test]
fn only_the_list_is_read_as_one() {
    assert!(Openings::from_list(&Openings::list().replace('\n', "\r\n")).is_some());
    for text in ["", "<!doctype html>", "1\tA00", "1\te4\tB00\tOrphan", "0\te5\tB00\tIllegal"] {
        assert!(Openings::from_list(text).is_none(), "{text}");
    }
}

//! The rules' list of openings is lichess's, as the `esca` crate carries it.
//!
//! The list is generated and committed, since linking `esca` would add a second move generator to
//! every build. `UPDATE_OPENINGS=1` writes it anew.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::{env, fs};

use kibitzer_rules::{Game, Openings, split_moves};
use xshell::{Shell, cmd};

const LIST: &str = "../crates/rules/src/openings/list.tsv";
const HEADING: &str = "\
# Opening names from https://github.com/lichess-org/chess-openings, by its contributors, under CC0.
# Generated from the copy in the esca crate. Each line has the number of half-moves that it shares
# with the line before it, its further moves, its code and its name.
";

/// The code, name and moves of each opening.
fn source() -> Vec<[String; 3]> {
    let (sh, cargo) = (Shell::new().unwrap(), env!("CARGO"));
    let metadata = cmd!(sh, "{cargo} metadata --locked --format-version 1");
    let metadata = metadata.args(["--filter-platform", "host-tuple"]).read().unwrap();
    let metadata: serde_json::Value = serde_json::from_str(&metadata).unwrap();
    let esca = metadata["packages"].as_array().unwrap().iter().find(|it| it["name"] == "esca");
    let manifest = PathBuf::from(esca.unwrap()["manifest_path"].as_str().unwrap());
    let volumes = ('a'..='e').map(|it| manifest.with_file_name(format!("data/openings/{it}.tsv")));
    let rows = volumes.flat_map(|path| {
        let text = fs::read_to_string(path).unwrap();
        let fields = |row: &str| Vec::from_iter(row.split('\t').map(String::from)).try_into();
        Vec::from_iter(text.lines().skip(1).map(|row| fields(row).unwrap()))
    });
    rows.collect()
}

#[test]
fn the_list_is_current_and_names_each_position_as_esca_does() {
    let (mut lines, mut games) = (BTreeMap::new(), Vec::new());
    for [eco, name, moves] in source() {
        let mut game = Game::default();
        split_moves(&moves).for_each(|text| drop(game.play(text).unwrap()));
        let sans = Vec::from_iter(game.state().moves.iter().map(|mv| mv.san.clone()));
        lines.entry(game.position().key()).or_insert((sans, eco, name));
        games.push(game);
    }
    let (mut list, mut last) = (HEADING.to_owned(), Vec::new());
    for (moves, eco, name) in BTreeSet::from_iter(lines.into_values()) {
        let shared = moves.iter().zip(&last).take_while(|(a, b)| a == b).count();
        list += &format!("{shared}\t{}\t{eco}\t{name}\n", moves[shared..].join(" "));
        last = moves;
    }
    if env::var_os("UPDATE_OPENINGS").is_some() {
        return fs::write(LIST, list).unwrap();
    }
    assert!(Openings::list().lines().eq(list.lines()), "run this test with UPDATE_OPENINGS=1");

    // One more move leaves the named position, or transposes into another.
    let mut rng = fastrand::Rng::with_seed(1);
    for mut game in games {
        assert!(game.positions().iter().all(|it| Openings::built_in().entry(it).is_some()));
        let further = rng.choice(game.position().legal_moves());
        further.into_iter().for_each(|mv| game.play_move(mv).unwrap());
        let mut theirs = esca::Game::new(esca::classic());
        game.state().moves.iter().for_each(|mv| theirs.play_san(&mv.san).unwrap());
        let ours = Openings::built_in().of(game.positions()).unwrap();
        assert_eq!(ours.to_string(), theirs.opening().unwrap().to_string());
    }
}

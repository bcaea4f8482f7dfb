use kibitzer_coach::{Judgement, Review};
use kibitzer_rules::pgn::{Reader, Record};

use crate::{coach, limits, texts};

const SCHOLARS: &str = "1. e4 {Mine} e5 2. Bc4 (2. Nf3) Nc6 3. Qh5 Nf6 4. Qxf7# 1-0";

fn read(pgn: &str) -> Record {
    Reader::new(pgn.as_bytes()).next().unwrap().unwrap()
}

fn review(record: &Record) -> Review {
    coach().review(record, limits(), |_, _| {})
}

#[test]
fn the_move_that_lost_is_the_turning_point() {
    let mut heard = Vec::new();
    let review =
        coach().review(&read(SCHOLARS), limits(), |place, it| heard.push((place, it.san.clone())));
    assert_eq!(
        (review.moves[5].judgement, &review.turning_points[..]),
        (Judgement::Blunder, &[5][..])
    );
    assert!(review.accuracy.white.unwrap() > 85.0 && review.accuracy.black.unwrap() < 45.0);
    assert_eq!((heard.len(), &heard[0], &heard[6]), (7, &(6, "Qxf7#".into()), &(0, "e4".into())));
}

#[test]
fn annotating_keeps_what_the_game_had_and_adds_nothing_twice() {
    let record = read(SCHOLARS);
    let annotated = review(&record).annotate(&record).unwrap();
    let text = annotated.to_string().replace('\n', " ");
    for part in [
        "Mine",
        "2. Nf3",
        "Nf6 $4",
        "[%eval #1] Blunder, and a turning point. Nf6 allows Qxf7#.",
        "[Annotator \"Kibitzer\"]",
    ] {
        assert!(text.contains(part), "{part}: {text}");
    }
    let again = read(&annotated.to_string());
    assert_eq!(review(&again).annotate(&again).unwrap(), annotated);
}

#[test]
fn empty_games_null_moves_and_play_past_a_draw_are_reviewed() {
    let empty = review(&read("[Event \"?\"] *"));
    assert_eq!((empty.moves.len(), empty.accuracy.white), (0, None));
    let passing = review(&read("1. e4 -- 2. d4 e5 *"));
    assert_eq!(Vec::from_iter(passing.moves.iter().map(|it| it.san.as_str())), ["e4", "d4", "e5"]);
    let repeating = review(&read("1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. e4 *"));
    assert_eq!(repeating.moves.len(), 9);
}

/// What a reader sees. After a change to the engine, read the differences with `cargo insta review`.
#[test]
fn the_wording_of_a_masters_and_a_beginners_game() {
    for (name, pgn) in [
        (
            "morphy_at_the_opera",
            "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 \
             O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#",
        ),
        (
            "beginners_traps",
            "e4 e5 Qh5 Nc6 Bc4 g6 Qf3 Nf6 g4 Nd4 Qe3 Nxc2+ Kd1 Nxe3+ fxe3 Nxg4 Nf3 Nf2+ Ke2 Nxh1 Nxe5 Qh4 \
             Bxf7+ Ke7 d3 Qf2+ Kd1 Bg7 Nc4 Kxf7",
        ),
    ] {
        let told = review(&read(pgn)).moves.into_iter().map(|it| {
            format!(
                "{}{} {}\n    {}\n    {}\n",
                it.san,
                it.judgement.sign(),
                it.judgement,
                texts(&it.reasons),
                it.logic
            )
        });
        insta::assert_snapshot!(name, String::from_iter(told));
    }
}

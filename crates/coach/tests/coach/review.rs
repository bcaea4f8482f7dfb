use kibitzer_coach::{Judgement, Review, ReviewJob, ReviewPart};
use kibitzer_engine::Limits;
use kibitzer_rules::pgn::{Reader, Record};

use crate::{coach, limits, texts};

const SCHOLARS: &str = "1. e4 {Mine} e5 2. Bc4 (2. Nf3) Nc6 3. Qh5 Nf6 4. Qxf7# 1-0";
const TRAPS: &str = "e4 e5 Qh5 Nc6 Bc4 g6 Qf3 Nf6 g4 Nd4 Qe3 Nxc2+ Kd1 Nxe3+ fxe3 Nxg4 Nf3 Nf2+ Ke2 Nxh1 \
    Nxe5 Qh4 Bxf7+ Ke7 d3 Qf2+ Kd1 Bg7 Nc4 Kxf7";

fn read(pgn: &str) -> Record {
    Reader::new(pgn.as_bytes()).next().unwrap().unwrap()
}

/// Four parts, with `mv` in the last of them.
fn long_game(mv: &str) -> String {
    "Nf3 Nf6 Ng1 Ng8 ".repeat(12) + &TRAPS.replace("Bg7", mv)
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
        "[%eval #1] Blunder, and a turning point. Nf6 allows Qxf7#",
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

#[test]
fn workers_and_their_order_change_nothing() {
    let (record, limits) = (read(&long_game("--")), Limits::default().nodes(3000));
    let (job, alone) = (ReviewJob::new(&record), coach().review(&record, limits, |_, _| {}));
    assert_eq!(job.parts(), 4);
    let mut random = fastrand::Rng::with_seed(1);
    for workers in 1..=4 {
        let mut coaches = Vec::from_iter((0..workers).map(|_| coach()));
        let mut order = Vec::from_iter(0..job.parts());
        random.shuffle(&mut order);
        let parts = order.into_iter().map(|index| {
            let part =
                job.search(&mut coaches[random.usize(..workers)], index, limits, |_| {}).unwrap();
            serde_json::from_str::<ReviewPart>(&serde_json::to_string(&part).unwrap()).unwrap()
        });
        assert_eq!(job.finish(parts.collect()).unwrap(), alone, "{workers} workers");
    }
}

#[test]
fn parts_that_are_missing_doubled_or_of_another_game_are_refused() {
    let limits = Limits::default().nodes(100);
    let [job, other] = ["Bg7", "Bh6"].map(|mv| ReviewJob::new(&read(&long_game(mv))));
    let search = |job: &ReviewJob, indices: &[usize]| {
        Vec::from_iter(
            indices.iter().map(|&it| job.search(&mut coach(), it, limits, |_| {}).unwrap()),
        )
    };
    for parts in
        [search(&job, &[0, 1, 2]), search(&job, &[0, 1, 2, 2]), search(&other, &[0, 1, 2, 3])]
    {
        assert!(job.finish(parts).unwrap_err().message.contains("not the parts"));
    }
    assert!(job.search(&mut coach(), 4, limits, |_| {}).is_err());
}

#[test]
fn accuracy_can_leave_out_a_books_moves() {
    let review = review(&read(SCHOLARS));
    assert_eq!(review.accuracy_from(0), review.accuracy);
    // Black's one move from there on is the blunder, and White's is the mate.
    let late = review.accuracy_from(5);
    assert!(late.white == Some(100.0) && late.black.unwrap() < 15.0, "{late:?}");
    for (plies, white) in [(6, Some(100.0)), (7, None), (99, None)] {
        let accuracy = review.accuracy_from(plies);
        assert_eq!((accuracy.white, accuracy.black), (white, None), "{plies}");
    }
}

#[test]
fn a_null_move_hides_no_loss_from_the_accuracy() {
    let review = review(&read("1. e4 e5 2. Bc4 Nc6 3. Qh5 -- 4. a3"));
    assert!(review.accuracy.white.unwrap() < 60.0, "{:?}", review.accuracy);
}

#[test]
fn the_key_moments_are_few_and_hold_each_sides_worst_move() {
    let Review { moves, key_moments, .. } = review(&read(TRAPS));
    let sans = |places: &[usize]| Vec::from_iter(places.iter().map(|&it| moves[it].san.as_str()));
    assert!(sans(&key_moments.game).contains(&"Qe3") && key_moments.game.len() <= 7);
    assert!(sans(&key_moments.by_side.white).contains(&"Qe3"));
    assert!(key_moments.game.is_sorted());
    assert!(key_moments.by_side.black.iter().all(|place| place % 2 == 1));

    // Walking into a mate is no lesson where the game was lost anyway.
    let lost = review(&read("[FEN \"r1r3k1/5ppp/8/8/8/8/5PPP/6K1 w - - 0 1\"] Kh1 Ra1#"));
    assert!(lost.moves[0].judgement.is_fault() && lost.key_moments.game.is_empty());
    assert!(review(&read("1. e4 e5 2. Nf3 Nc6 *")).key_moments.game.is_empty());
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
        ("beginners_traps", TRAPS),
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

//! What the model of human moves adds.

use kibitzer_coach::facts::Habit;
use kibitzer_coach::{Advice, Coach, Fact, Learner, Review};
use kibitzer_engine::Limits;
use kibitzer_rules::pgn::Reader;
use kibitzer_rules::{Game, Start, split_moves};

fn advise(game: &Game, mv: Option<&str>, rating: Option<u16>) -> (Advice, Learner) {
    let mut coach = Coach::default().for_rating(rating);
    let advice = coach.advise(game, mv, None, Limits::default().nodes(60_000)).unwrap();
    let learner = advice.explanation.learner.clone().unwrap();
    (advice, learner)
}

fn opening(moves: &str) -> Game {
    let mut game = Game::default();
    split_moves(moves).for_each(|text| drop(game.play(text).unwrap()));
    game
}

fn pitfalls(game: &Game, mv: Option<&str>, rating: u16) -> String {
    let (_, learner) = advise(game, mv, Some(rating));
    Vec::from_iter(learner.pitfalls.iter().map(|it| it.text.as_str())).join(" ")
}

fn review(pgn: &str) -> Review {
    let record = Reader::new(pgn.as_bytes()).next().unwrap().unwrap();
    Coach::default().review(&record, Limits::default().nodes(30_000), |_, _| {})
}

#[test]
fn a_recapture_is_easy_to_find_and_a_sacrifice_is_hard() {
    let (advice, easy) = advise(&opening("e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nxd4"), None, Some(1200));
    assert!(easy.played > 0.8, "{easy:?}");
    assert!(matches!(easy.statements[0].fact, Fact::Habit(Habit::FoundBy { .. })), "{easy:?}");
    let hint = advice.hint.difficulty;
    assert!(hint.text.contains("at your level") && hint.text.ends_with("this."), "{hint:?}");
    assert!(hint.arrows.is_empty() && hint.squares.is_empty() && hint.line.is_empty());

    let legal = opening("e4 e5 Nf3 Nc6 Bc4 d6 Nc3 Bg4 h3 Bh5");
    let (_, hard) = advise(&legal, Some("Nxe5"), Some(900));
    assert!(hard.played < 0.2, "{hard:?}");
}

#[test]
fn without_a_rating_it_does_not_speak_of_the_learners_level() {
    let (_, learner) = advise(&Game::default(), Some("e4"), None);
    assert!(learner.statements[0].text.contains("rated 1500 play"), "{learner:?}");
}

#[test]
fn a_tempting_capture_is_refuted_unless_it_is_the_move_that_is_explained() {
    let shilling = opening("e4 e5 Nf3 Nc6 Bc4 Nd4 Nxe5 Qg5");
    let text = pitfalls(&shilling, None, 1000);
    assert!(text.contains("Nxf7 is tempting, but it does not work."), "{text}");
    assert!(text.contains("Qxg2"), "{text}");
    assert!(!pitfalls(&shilling, Some("Nxf7"), 1000).contains("Nxf7"));
}

#[test]
fn a_trap_is_told_to_those_who_fall_into_it() {
    let englund = opening("d4 e5 dxe5 Nc6 Nf3 Qe7 Bf4 Qb4+ Bd2 Qxb2");
    let text = pitfalls(&englund, None, 1000);
    assert!(
        text.contains("Bc3 looks natural, but it walks into a trap.") && text.contains("Bb4"),
        "{text}"
    );
    assert_eq!(pitfalls(&Game::default(), None, 1000), "");

    let scholars = opening("e4 e5 Bc4 Nc6 Qh5");
    let text = pitfalls(&scholars, None, 900);
    assert!(text.contains("Nf6 looks natural") && text.contains("Qxf7#"), "{text}");
    assert_eq!(pitfalls(&scholars, None, 2200), "");
}

#[test]
fn of_equally_good_moves_the_likelier_is_recommended() {
    // Either promotion mates.
    let game = Game::new(Start::from_fen("6k1/1P3ppp/8/8/8/8/5PPP/6K1 w - - 0 40", false).unwrap());
    let (advice, learner) = advise(&game, Some("b8=R"), Some(1200));
    assert_eq!(advice.explanation.best.san, "b8=R#");
    assert_eq!(learner.recommended.san(), "b8=Q#");
    assert!(matches!(learner.statements[1].fact, Fact::Habit(Habit::EasierMove { .. })));
    assert!(advice.hint.mv.text.contains("b8=Q#"), "{:?}", advice.hint);
}

#[test]
fn a_likely_move_that_is_worse_is_not_recommended() {
    let legal = opening("e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6 Nxe5 Bxd1");
    assert_eq!(advise(&legal, None, Some(600)).1.recommended.san(), "Bxf7+");
}

#[test]
fn a_review_puts_first_the_fault_that_a_stronger_player_avoids() {
    // Black allows a deep combination, and White then leaves the queen to be taken.
    let tags = "[WhiteElo \"1010\"] [BlackElo \"?\"]";
    let review = review(&format!("{tags} 1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nd4 Bxd1 *"));
    assert_eq!(review.avoidable.first(), Some(&8));
    let learner = review.moves[8].learner.as_ref().unwrap();
    assert!(learner.rating == 1010 && learner.avoided > 0.5, "{learner:?}");
    assert!(learner.statements[0].text.contains("rated 1000 plays Nd4"), "{learner:?}");
    assert!(learner.statements[1].text.contains("rated 1300 avoid"), "{learner:?}");
    assert_eq!(review.moves[0].learner, None);
}

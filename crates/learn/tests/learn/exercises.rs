use std::collections::BTreeSet;

use kibitzer_engine::{Engine, ExactResult};
use kibitzer_learn::{Exercise, ExerciseKind, basic_endings, built_in_puzzles};
use kibitzer_rules::Color;

use crate::{imported, record, tutor};

const FORK: &str = "[FEN \"8/1r3k2/6pp/8/2N5/6P1/5PKP/8 w - - 0 1\"] 1. Nd6+ Ke6 2. Nxb7 *";

fn own(pgn: &str, color: Color) -> Vec<Exercise> {
    let mut tutor = tutor();
    let digest = tutor.digest(&record(pgn), color).unwrap();
    tutor.exercises(&digest)
}

#[test]
fn every_move_that_is_as_good_is_accepted() {
    let pgn = "[FEN \"6k1/5ppp/8/8/8/3q4/5PPP/RR4K1 w - - 0 30\"] 30. h3 h6 *";
    assert!(own(pgn, Color::White).iter().all(|it| !it.accepted.contains(&"h2h3".into())));

    let pgn = "[FEN \"6k1/5ppp/8/8/4n2q/4b2b/5PPP/RR4K1 w - - 0 30\"] 30. gxh3 *";
    let exercise = &own(pgn, Color::White)[0];
    let accepted = BTreeSet::from_iter(exercise.accepted.iter().map(String::as_str));
    assert_eq!((accepted, exercise.played.as_deref()), (["a1a8", "b1b8"].into(), Some("g2h3")));
    assert!(exercise.has_theme("mate") && exercise.rating >= 400);
    let mut tutor = tutor();
    assert!(["Ra8+", "Rb8+"].iter().all(|mv| tutor.rule(exercise, &[], mv).unwrap().is_right));
    assert!(tutor.rule(exercise, &[], "gxh3").unwrap().text.contains("from the game"));
}

#[test]
fn a_blunder_that_many_moves_avoid_is_shown_from_the_other_side() {
    let exercises = own("1. e4 e5 2. Nf3 Qh4 *", Color::Black);
    let [exercise] = &exercises[..] else { panic!("{exercises:?}") };
    assert_eq!(
        (exercise.kind, &exercise.accepted[..]),
        (ExerciseKind::Refute, &["f3h4".into()][..])
    );
    let task = exercise.task().unwrap();
    assert!(task.color == Color::White && task.prompt.contains("Qh4"));
}

#[test]
fn a_solution_is_played_move_by_move_and_a_wrong_try_is_refuted() {
    let (exercise, mut tutor) = (imported(FORK), tutor());
    let wrong = tutor.rule(&exercise, &[], "Nb6").unwrap();
    assert_eq!(
        (wrong.is_right, &wrong.refutation[..2]),
        (false, &["Nb6".into(), "Rxb6".into()][..])
    );
    assert!(!wrong.reasons.is_empty() && wrong.reasons.iter().all(|it| !it.text.contains("Nd6")));
    assert!(tutor.rule(&exercise, &[], "Ke3").is_err());

    let mate = imported("[FEN \"2r4k/5ppp/8/8/8/8/4QPPP/4R1K1 w - - 0 1\"] 1. Qe8+ Rxe8 2. Rxe8#");
    let hung = tutor.rule(&mate, &[], "Qe6").unwrap();
    assert!(hung.refutation[1] == "fxe6" && hung.reasons[0].text.contains("queen"), "{hung:?}");

    let first = tutor.rule(&exercise, &[], "Nd6").unwrap();
    assert!(first.is_right && !first.is_done);
    let moves = [first.played.uci, first.reply.unwrap().uci];
    assert!(!tutor.rule(&exercise, &moves, "Ne4").unwrap().is_right);
    assert!(tutor.rule(&exercise, &moves, "Nxb7").unwrap().is_done);
    assert!(tutor.rule(&exercise, &moves[..1], "Ke6").is_err());
    assert!(tutor.rule(&exercise, &["h2h3".into(), "h6h5".into()], "Nd6").is_err());
}

#[test]
fn each_hint_gives_more_away_and_the_solution_says_why() {
    let (mut exercise, mut tutor) = (imported(FORK), tutor());
    let [idea, piece, mv] = &tutor.hints(&exercise, &[]).unwrap()[..] else { panic!() };
    assert!(idea.text.contains("fork") && idea.squares.is_empty());
    assert!(piece.text.contains("c4") && !piece.text.contains("d6") && mv.text.contains("Nd6+"));

    tutor.complete(&mut exercise);
    let solution = tutor.solution(&exercise).unwrap();
    assert_eq!(solution.line, "1. Nd6+ Ke6 2. Nxb7");
    assert!(
        solution.themes.contains(&"Fork".into()) && solution.reasons[0].text.contains("fork"),
        "{solution:?}"
    );
}

#[test]
fn a_won_ending_that_was_thrown_away_is_played_out() {
    let pgn = "[FEN \"7k/8/5K2/8/8/3Q4/8/8 w - - 0 62\"] 62. Qg6 1/2-1/2";
    let (exercise, mut tutor) = (&own(pgn, Color::White)[0], tutor());
    assert_eq!(exercise.kind, ExerciseKind::Win);
    assert!(!tutor.rule(exercise, &[], "Qg6").unwrap().is_right);
    assert!(!tutor.rule(exercise, &[], "Qh7+").unwrap().is_right);
    let mut moves = Vec::new();
    // A slow move keeps the win too. After it, the hints lead to the mate.
    let mut attempt = "Qd1".to_owned();
    loop {
        let ruling = tutor.rule(exercise, &moves, &attempt).unwrap();
        assert!(ruling.is_right && moves.len() < 12, "{}", ruling.text);
        moves.extend([ruling.played].into_iter().chain(ruling.reply).map(|it| it.uci));
        if ruling.is_done {
            break;
        }
        let arrow = tutor.hints(exercise, &moves).unwrap()[2].arrows[0];
        attempt = format!("{}{}", arrow.from, arrow.to);
    }
    assert!(exercise.game(&moves).unwrap().position().is_checkmate());
}

#[test]
fn the_basic_endings_have_names_and_goals_that_the_tables_bear_out() {
    let endings = basic_endings();
    let titles = BTreeSet::from_iter(endings.iter().map(|it| it.task().unwrap().title));
    assert_eq!((endings.len(), titles.len()), (12, 12));
    // Tables of four men take too long for a test.
    for ending in &endings {
        let position = *ending.game(&[]).unwrap().position();
        if position.board().iter().count() == 3 {
            let goal =
                if ending.kind == ExerciseKind::Win { ExactResult::Win } else { ExactResult::Draw };
            assert_eq!(Engine::default().exact_result(&position), Some(goal), "{}", ending.id);
        }
    }
    let opposition = endings.iter().find(|it| it.id == "ending-opposition").unwrap();
    let rulings = ["Kf6", "Kd7"].map(|mv| tutor().rule(opposition, &[], mv).unwrap());
    assert_eq!(rulings.map(|it| (it.is_right, it.is_done)), [(true, false), (false, false)]);
}

#[test]
fn the_built_in_puzzles_cover_themes_and_ratings() {
    let puzzles = built_in_puzzles();
    assert!(BTreeSet::from_iter(puzzles.iter().map(|it| &it.id)).len() >= 3000);
    for theme in
        ["mate", "fork", "pin", "skewer", "discovered_attack", "deflection", "defence", "endgame"]
    {
        assert!(puzzles.iter().filter(|it| it.has_theme(theme)).count() >= 30, "{theme}");
    }
    for band in (800..2000).step_by(200) {
        assert!(
            puzzles.iter().filter(|it| (band..band + 200).contains(&it.rating)).count() >= 50,
            "{band}"
        );
    }
}

#[test]
fn a_quiet_sacrifice_is_rated_above_a_fork_and_that_above_a_plain_mate() {
    let morphy = "[FEN \"kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1\"] 1. Ra6 bxa6 2. b7# *";
    let plain = "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - bm Ra8#;";
    let ratings = [plain, FORK, morphy].map(|text| tutor().estimate_rating(&imported(text)));
    assert!(ratings.is_sorted_by(|a, b| a < b), "{ratings:?}");
}

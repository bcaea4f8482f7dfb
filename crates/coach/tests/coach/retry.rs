use kibitzer_coach::{Coach, Explanation, Grade, Mistake, Ruling};
use kibitzer_engine::Limits;
use kibitzer_rules::pgn::Reader;

use crate::{coach, game, limits, texts};

const LOST: &str = "1k6/1p6/p7/2P2N1r/P1n1Bq2/N1P5/1P1r4/R1Q1K3 w Q - 0 30";
const SCHOLARS: &str = "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3";

/// The first of the moves, as the page's review sees it.
fn reviewed(fen: &str, moves: &str) -> Explanation {
    let record =
        Reader::new(format!("[FEN \"{fen}\"] {moves}").as_bytes()).next().unwrap().unwrap();
    let limits = Limits::default().nodes(Coach::REVIEW_NODES);
    let fault = coach().review(&record, limits, |_, _| {}).moves.remove(0);
    assert!(fault.judgement.is_fault(), "{moves}: {}", fault.judgement);
    fault
}

fn rule(fault: &Explanation, attempt: &str) -> Ruling {
    let ruling = coach().rule_on_retry(&game(&fault.fen, ""), &fault.into(), attempt, limits());
    ruling.unwrap()
}

#[test]
fn no_move_that_allows_the_same_mate_is_right() {
    let (fault, position) = (reviewed(LOST, "Nxc4 Qf2#"), *game(LOST, "").position());
    let ruling = rule(&fault, "c6");
    assert_eq!(ruling.text, "No, c6 is no real improvement on Nxc4.");
    assert!(texts(&ruling.reasons).starts_with("c6 allows Qf2#."));

    let moves = position.legal_moves();
    let sans = moves.iter().map(|&mv| position.san(mv));
    let right = Vec::from_iter(sans.filter(|san| rule(&fault, san).is_right));
    assert_eq!(right, ["Qxd2"]);
    let deep = Limits::default().nodes(Coach::RETRY_NODES);
    let ruling = coach().rule_on_retry(&game(LOST, ""), &(&fault).into(), "Qxd2", deep).unwrap();
    assert_eq!(ruling.text, "Yes, Qxd2 holds out longer, though the game is lost.");
}

#[test]
fn tries_in_level_won_and_mating_positions() {
    use Grade::{Best, Better, Right, Same, Wrong};
    for (fen, moves, tries) in [
        (
            SCHOLARS,
            "Nf6 Qxf7#",
            &[("Nf6", Same), ("a6", Wrong), ("g5", Wrong), ("Qe7", Right), ("d5", Better)][..],
        ),
        // Stalemate, with two mates at hand.
        (
            "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1",
            "Qg6",
            &[("Qg7#", Best), ("Qg8+", Wrong), ("Kf7", Right)],
        ),
        // A missed mate in a game that stays won.
        (
            "6k1/5ppp/8/8/8/8/5PPP/R3K3 w - - 0 1",
            "h3 h6",
            &[("Ra8#", Best), ("g3", Wrong), ("Kd2", Wrong)],
        ),
        // A queen is there for the taking, and a knight is not enough.
        (
            "4k3/pp3ppp/8/n2q4/1P6/2N5/P4PPP/4K2R w - - 0 1",
            "h3",
            &[("Nxd5", Best), ("bxa5", Wrong), ("a3", Wrong)],
        ),
    ] {
        let fault = reviewed(fen, moves);
        for &(attempt, grade) in tries {
            let ruling = rule(&fault, attempt);
            assert_eq!(ruling.grade, grade, "{attempt} for {moves}");
            assert_eq!(ruling.is_right, matches!(grade, Best | Right));
            let words = format!("{} {}", ruling.text, texts(&ruling.reasons));
            assert!(ruling.is_right || !words.contains(&fault.best.san), "{words}");
        }
    }
}

#[test]
fn a_mistake_is_read_from_its_explanation_and_an_illegal_try_is_refused() {
    let fault = reviewed(SCHOLARS, "Nf6 Qxf7#");
    let read: Mistake = serde_json::from_value(serde_json::to_value(&fault).unwrap()).unwrap();
    assert_eq!(read, Mistake::from(&fault));
    assert!(coach().rule_on_retry(&game(SCHOLARS, ""), &read, "f6", limits()).is_err());
}

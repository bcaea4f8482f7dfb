//! Why a move is a fault: its cause, its punishment, and how the better move avoids it.

use kibitzer_coach::facts::{Cause, Fact, Win};
use kibitzer_coach::{Explanation, Topic};
use kibitzer_engine::Limits;

use crate::{INITIAL, coach, explain, game, texts};

fn assert_says(it: &Explanation, cause: Cause, parts: &[&str]) {
    let said = texts(&it.reasons);
    assert_eq!(it.cause, Some(cause), "{said}");
    let mut rest = said.as_str();
    for part in parts {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in: {said}")).1;
    }
}

fn wins_material(it: &Explanation) -> bool {
    it.reasons.iter().any(|it| matches!(it.fact, Fact::Win(Win::WinsMaterial { .. })))
}

#[test]
fn a_fault_is_told_by_its_cause_and_then_its_punishment() {
    for (fen, mv, cause, parts) in [
        (
            "8/2k5/p1p1p1p1/2Pr2Pp/1P6/P1K1Pr2/5P1R/8 b - - 1 42",
            "Rd2",
            Cause::HangingPiece,
            &["Rd2 puts the rook where the king on c3 can", "Kxd2 wins a rook"][..],
        ),
        (
            "r2qk2r/5pp1/p1npb2p/1ppNp3/2B1P3/3PQ1P1/PPP3P1/1K1R3R w kq - 0 15",
            "Rdf1",
            Cause::IgnoredThreat,
            &[
                "the pawn on b5 attacks the bishop on c4",
                "bxc4",
                "Bb3 was better: it gets the bishop out",
            ],
        ),
        (
            "r1bq1rk1/pppp1ppp/2n5/4P3/1bB5/8/PB1N1PPP/R2Q1RK1 w - - 1 11",
            "Qb3",
            Cause::MovedDefender,
            &["the only defender of the knight on d2", "Bxd2"],
        ),
        (
            "r1bqk2r/ppp2ppp/2n1P3/1N1pn3/5Q2/P7/1PP1PPPP/R3KBNR w KQkq - 1 10",
            "Qxf7+",
            Cause::BadCapture,
            &["the knight on e5 guards that square", "Nxf7 wins the queen"],
        ),
        (
            "r1bq1rk1/pppp1ppp/8/n3p3/P3P3/2PP1N2/BP3KPP/RNBQ4 b - - 2 10",
            "c6",
            Cause::TrappedPiece,
            &["the last retreat away from the knight on a5", "b4 traps the knight"],
        ),
        (
            "2r2rk1/1p3pp1/1b1q1n1p/p2p4/3N3B/3Q1P2/PP4PP/2R2R1K b - - 3 24",
            "Qf4",
            Cause::MoveOrder,
            &["Qf4 misses Rxc1", "Qf4 forks", "Rxc1 should come first"],
        ),
        (
            "8/2k5/p1p1p1p1/2P3Pp/1P6/P1K1Pr2/3r1P1R/8 w - - 2 43",
            "Kb3",
            Cause::MissedCapture,
            &["Kb3 misses Kxd2, which takes the undefended rook"],
        ),
    ] {
        assert_says(&explain(fen, "", mv), cause, parts);
    }
}

#[test]
fn a_threat_of_mate_comes_before_the_material_that_it_wins() {
    let it = explain("7k/p5pp/8/q1p2r2/P2PBB2/6P1/1r5P/R2Q2K1 b - - 4 33", "", "Rf8");
    assert_says(&it, Cause::MateThreat, &["Qh5", "threatens mate with Qxh7#"]);
    let it = explain("5r1k/p5pp/8/q1p5/P2PBB2/6P1/1r5P/R2Q2K1 w - - 5 34", "", "Bd6");
    assert!(it.summary.contains("Qh5, which threatens mate with Qxh7#"), "{}", it.summary);
}

#[test]
fn a_lost_pawn_is_told_with_the_checks_that_follow() {
    let game = game("r4rk1/pp4pp/2p5/q2pNb2/P2P1B2/1B4P1/5K1P/R2Q4 b - - 4 26", "");
    let it = coach().explain(&game, Some("c5"), Limits::default().nodes(100_000)).unwrap();
    assert_says(&it, Cause::MovedDefender, &["the pawn on d5", "Bxd5+", "Nf7+"]);
}

#[test]
fn the_better_move_is_said_to_avoid_the_mate() {
    let it = explain("4r1k1/3n1q1p/3Q2pB/2pP4/1p2B3/1P6/r4PPP/4RK2 w - - 0 24", "", "Bg5");
    assert_says(&it, Cause::AllowedMate, &["Bg5 allows Qxf2#", "was better", "avoids the mate"]);
}

#[test]
fn the_obvious_defence_is_shown_to_fail() {
    let it = explain(INITIAL, "e4 e5 Nf3 Nc6 Bc4 Nd4 Nxe5 Qg5", "Nxf7");
    let said = texts(&it.reasons);
    assert!(said.contains("If Rf1, Qxe4+") && said.contains("If Be2, Nf3#"), "{said}");
}

#[test]
fn what_both_moves_lose_is_not_the_reason() {
    let it = explain("r3r1k1/3n1q1p/3Q2pB/2pP4/1p2B3/1P6/P4PPP/4R1K1 w - - 1 23", "", "Kf1");
    let better = it.reasons.iter().find(|it| it.kind == Topic::BetterMove);
    let is_shared = better.is_some_and(|it| it.line.get(1).is_some_and(|it| it == "Rxa2"));
    assert!(!(is_shared && it.summary.contains("pawn on a2")), "{}", it.summary);
}

#[test]
fn material_that_the_loser_chooses_to_give_is_not_won() {
    for (fen, mv) in [
        ("2k4r/ppp3p1/2b1pp1r/3pP1p1/1P1P3P/2N3P1/1PP2P2/R4RK1 b - - 0 20", "fxe5"),
        ("r1b2rk1/ppp2ppp/4pq2/8/5PQP/4b3/P5P1/1R3R1K b - - 0 21", "e5"),
    ] {
        let it = explain(fen, "", mv);
        assert!(!wins_material(&it), "{}", texts(&it.reasons));
    }
    // Black gives the bishop for two pawns to simplify. With Bd4 it would win pawns for nothing.
    let mut it = explain("3r4/5pk1/3P2p1/pPb1P2p/P7/6PP/6K1/8 b - - 1 38", "", "Bxd6");
    it.reasons.retain(|it| it.kind != Topic::BetterMove);
    assert!(!wins_material(&it), "{}", texts(&it.reasons));
}

#[test]
fn the_cause_is_that_of_what_is_told() {
    for (fen, mv, cause, parts) in [
        ("2k5/p1p2R2/7p/5PN1/1P6/3rp3/7P/7K b - - 0 42", "hxg5", Cause::PassedPawn, &["misses e2"]),
        (
            "rn2k1nr/p1pp1ppp/bp3q2/2b1p3/4P3/2PP1N2/PP1NBPPP/R1BQK2R b KQkq - 5 6",
            "Qd6",
            Cause::TrappedPiece,
            &["traps the bishop"],
        ),
        (
            "3r4/3b1Bk1/1p1p2nb/p2R2N1/8/4q1P1/PPP1PP1P/2K4R w - - 0 26",
            "Kb1",
            Cause::MissedCapture,
            &["queen on e3"],
        ),
    ] {
        let it = coach().explain(&game(fen, ""), Some(mv), Limits::default().nodes(100_000));
        assert_says(&it.unwrap(), cause, parts);
    }
}

#[test]
fn the_better_move_is_said_to_meet_the_same_blow() {
    let game = game("r4r1k/ppp2p1p/5p2/2b1p3/2BqP1Q1/2NP3P/PPP3P1/R1B1K3 w Q - 2 16", "");
    let limits = Limits::default().nodes(kibitzer_coach::Coach::REVIEW_NODES);
    let it = coach().explain(&game, Some("Kd1"), limits).unwrap();
    let better = it.reasons.iter().find(|it| it.kind == Topic::BetterMove).unwrap();
    assert!(better.text.contains("Qg1+"), "{}", better.text);
}

#[test]
fn a_good_knight_is_set_against_a_bad_bishop() {
    let it = explain("8/3bkppp/p3p3/Pp1pP3/1P1P1P2/3N4/5KPP/8 w - - 0 1", "", "Nc5");
    assert!(texts(&it.reasons).contains("the bad bishop on d7"), "{}", texts(&it.reasons));
}

#[test]
fn a_piece_is_attacked_only_if_no_order_of_captures_saves_it() {
    let it = explain("4rr1k/ppp3pp/2n5/3P2q1/4Ppb1/2Q2B2/PP1N1PPP/4RRK1 b - - 0 23", "", "Ne5");
    assert!(!texts(&it.reasons).contains("attacking the bishop"), "{}", texts(&it.reasons));
}

#[test]
fn a_skewer_or_a_trap_is_named_where_the_loser_gives_something_else() {
    for (fen, mv, part) in [
        ("3rr1k1/3bnpp1/1q1bpn1p/p2p4/3P4/P1PQ1NP1/N4P1P/RBB2RK1 w - - 0 25", "Nd2", "skewers"),
        ("r4rk1/pb1q1pbp/1pn3pn/1Np1p1N1/3p4/PB1P1P2/1PP3PP/1RBQR1K1 w - - 2 15", "c3", "traps"),
    ] {
        let it =
            coach().explain(&game(fen, ""), Some(mv), Limits::default().nodes(70_000)).unwrap();
        assert!(texts(&it.reasons).contains(part), "{}", texts(&it.reasons));
    }
}

#[test]
fn a_pawn_that_only_a_sacrifice_can_take_does_not_hang() {
    let it = explain("rn1q1rk1/p1p1bppp/3pp3/8/2P5/1P2PN2/PB2QPPP/3R1RK1 b - - 0 1", "", "e5");
    assert_says(&it, Cause::AllowedPin, &["the pin of the pawn on d6"]);
    assert!(!texts(&it.reasons).contains("more attackers"), "{}", texts(&it.reasons));
}

#[test]
fn a_move_that_stops_the_mate_has_not_ignored_it() {
    let it = explain("2rr2k1/pb2bpp1/1pq1p2p/2p1P3/2P5/1P5P/PB1NQPP1/2R2RK1 w - - 1 20", "", "f4");
    let said = texts(&it.reasons);
    assert!(it.cause.is_some() && !said.contains("threat of Qxg2#"), "{said}");
}

#[test]
fn a_lost_piece_gets_no_word_on_the_pawns_beside_it() {
    let fen = "rn2kb1r/1p3p2/pq1ppn1p/2p3p1/1PBP4/2P1PQBP/P2N1PP1/R3K2R b KQkq - 0 11";
    let said = texts(&explain(fen, "", "cxb4").reasons);
    assert!(said.contains("Qxf6") && !said.contains("doubled"), "{said}");
}

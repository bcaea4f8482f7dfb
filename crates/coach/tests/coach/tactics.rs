//! The tactical ideas that a teacher names.

use kibitzer_coach::{Cause, Coach, Explanation, MotifKind};
use kibitzer_engine::Limits;
use serde_json::{Value, json};

use crate::{INITIAL, coach, explain, game, texts};

const FRENCH: &str = "e4 e6 d4 d5 Nc3 Nf6 e5 Nfd7 Nf3 Bb4 Bd3";

/// The first fact of this type that is told, alone or as the means of a win.
fn told(it: &Explanation, kind: &str) -> Value {
    let facts = it.reasons.iter().map(|reason| json!(reason.fact));
    let found = facts.flat_map(|fact| [fact["by"].clone(), fact]).find(|fact| fact["type"] == kind);
    found.unwrap_or_else(|| panic!("no {kind}: {} {:?}", texts(&it.reasons), it.line))
}

#[test]
fn each_motif_is_told_and_listed() {
    for (fen, moves, mv, kind, words) in [
        (
            "r1b2rk1/ppp2ppp/5n2/3N4/8/3Q4/PPB2PPP/6K1 w",
            "",
            "Nxf6+",
            "removing_defender",
            "removes the knight on f6, the defender of h7",
        ),
        (
            "3r2k1/pp3ppp/3q4/8/8/1P4Q1/P4PPP/4R1K1 w",
            "",
            "Qxd6",
            "overloading",
            "overloads the rook on d8, which cannot guard both d6 and e8",
        ),
        (
            INITIAL,
            "d4 d5 c4 e6 Nc3 Nf6 Bg5 Nbd7 cxd5 exd5 Nxd5 Nxd5 Bxd8",
            "Bb4+",
            "intermezzo",
            "in-between move before taking back on d8",
        ),
        (
            "rnb1kb1r/pp3ppp/2p5/4q3/4n3/3Q4/PPPB1PPP/2KR1BNR w kq",
            "",
            "Qd8+",
            "attraction",
            "lures the king on e8 to d8",
        ),
        (
            "rnb1kb1r/pp3ppp/2p5/4q3/4n3/3Q4/PPPB1PPP/2KR1BNR w kq",
            "Qd8+ Kxd8",
            "Bg5+",
            "double_check",
            "double check with the rook on d1 and the bishop on g5",
        ),
        (
            "3qk3/p4ppp/8/1N2P3/8/3b3R/P4PPP/R5K1 w",
            "",
            "Nd6+",
            "interference",
            "cutting it off from",
        ),
        ("kbK5/pp6/1P6/8/8/8/8/R7 w", "", "Ra6", "zugzwang", "puts Black in zugzwang"),
        ("8/8/8/3p4/2kP1K2/8/8/8 w", "", "Ke5", "zugzwang", "puts Black in zugzwang"),
        ("r6k/6pp/7N/8/8/1Q6/6PP/6K1 w", "", "Qg8+", "smothered_mate", "Nf7# is a smothered mate"),
    ] {
        let it = explain(fen, moves, mv);
        told(&it, kind);
        assert!(it.motifs.iter().any(|motif| json!(motif.kind) == kind), "{mv}: {:?}", it.motifs);
        assert!(texts(&it.reasons).contains(words), "{}", texts(&it.reasons));
    }
}

#[test]
fn a_piece_that_cannot_be_taken_is_told_with_what_would_follow() {
    let it = explain("r3k2r/pp3ppp/4pq2/8/1b6/2N5/PPP1QPPP/R3K2R b", "", "Bxc3+");
    assert!(texts(&it.reasons).contains("If bxc3, Qxc3+ forks"), "{}", texts(&it.reasons));
    assert!(it.motifs.iter().all(|motif| motif.line.is_empty() || motif.ply == 0));
}

#[test]
fn each_mate_has_its_name() {
    for (fen, mv, pattern) in [
        ("8/4N1pk/8/8/8/4R3/8/6K1 w", "Rh3#", "anastasia"),
        ("7k/1R6/5N2/8/8/8/8/6K1 w", "Rh7#", "arabian"),
        ("5rk1/1R5R/8/8/8/8/8/6K1 w", "Rbg7#", "blind_swine"),
        ("2kr4/3n4/8/8/5B2/8/4B3/6K1 w", "Ba6#", "boden"),
        ("5rk1/6p1/6P1/7Q/8/8/8/6K1 w", "Qh7#", "damiano"),
        ("7k/7p/8/3B4/8/8/3B4/6K1 w", "Bc3#", "double_bishop"),
        ("8/4p3/3pk3/7Q/6P1/8/8/6K1 w", "Qf5#", "dovetail"),
        ("3rkr2/8/8/8/2Q5/8/8/6K1 w", "Qe6#", "epaulette"),
        ("rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq - 0 2", "Qh4#", "fools"),
        ("R7/4kp2/5N2/4P3/8/8/8/6K1 w", "Re8#", "hook"),
        ("4k3/1R6/8/8/8/8/8/R5K1 w", "Ra8#", "ladder"),
        ("6k1/5p1p/5PpQ/8/8/8/8/6K1 w", "Qg7#", "lolli"),
        ("4k3/5p2/8/6B1/8/8/8/3R2K1 w", "Rd8#", "opera"),
        (
            "r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w KQkq - 4 4",
            "Qxf7#",
            "scholars",
        ),
        ("7k/7p/8/4N3/8/8/8/1K4R1 w", "Nf7#", "corner"),
        ("7k/6p1/8/8/2B5/8/8/1K1R4 w", "Rh1#", "greco"),
        ("4k3/8/5Q2/8/8/8/8/1K1R4 w", "Rd8#", "kill_box"),
        ("rn1q1bnr/ppp1kB1p/3p2p1/4N3/4P3/2N5/PPPP1PPP/R1BbK2R w KQ - 1 7", "Nd5#", "legal"),
        ("7k/7p/8/6B1/8/8/8/1K4R1 w", "Bf6#", "morphy"),
        ("5rk1/5p1p/5B2/8/8/8/8/1K1R4 w", "Rg1#", "pillsbury"),
        ("4k3/R7/3PN3/8/8/8/8/1K6 w", "Re7#", "vukovic"),
        ("3r1r2/4k3/R7/8/2Q5/8/8/6K1 w", "Qe6#", "swallows_tail"),
    ] {
        assert_eq!(told(&explain(fen, "", mv), "named_mate")["pattern"], pattern, "{fen}");
    }
    let plain = explain("7k/8/6K1/8/8/8/8/R7 w", "", "Ra8#");
    assert_eq!(Vec::from_iter(plain.motifs.iter().map(|it| it.kind)), [MotifKind::Mate]);
}

#[test]
fn a_sacrifice_is_called_one_with_what_it_is_for() {
    for (fen, mv, role, purpose) in [
        ("r6k/6pp/7N/8/8/1Q6/6PP/6K1 w", "Qg8+", "q", "mate"),
        ("2r1r3/1p1b1pk1/pq2pnpp/3pNn2/3P3Q/1PPB3P/P2N1PP1/R3R1K1 w", "Qxf6+", "q", "material"),
    ] {
        let fact = told(&explain(fen, "", mv), "sacrifice");
        assert_eq!(
            (&fact["offer"]["role"], &fact["purpose"]["kind"]),
            (&json!(role), &json!(purpose))
        );
    }
    let trade = explain(INITIAL, "e4 e5 Nf3 Nc6 Bb5 a6", "Bxc6");
    assert!(!texts(&trade.reasons).contains("sacrifice"));
    let unsound = explain(INITIAL, "e4 e5 Nf3 Nc6 Bc4 Bc5 d3 d6", "Bxf7+");
    assert_eq!(unsound.cause, Some(Cause::UnsoundSacrifice), "{}", unsound.summary);
}

#[test]
fn the_greek_gift_is_named_where_it_is_played_and_where_it_is_allowed() {
    let played = told(&explain(INITIAL, &format!("{FRENCH} O-O"), "Bxh7+"), "greek_gift");
    assert_eq!(
        (&played["knight"]["san"], &played["queen"]["san"]),
        (&json!("Ng5+"), &json!("Qh5"))
    );
    let usual = Limits::default().nodes(Coach::USUAL_NODES);
    let allowed = coach().explain(&game(INITIAL, FRENCH), Some("O-O"), usual).unwrap();
    assert!(allowed.summary.starts_with("O-O allows the Greek gift"), "{}", allowed.summary);
}

#[test]
fn a_draw_that_is_saved_or_let_slip_is_told() {
    assert_eq!(
        told(&explain("7k/5Q2/8/8/8/7K/8/r7 b", "", "Rh1+"), "stalemate_trick")["role"],
        "r"
    );
    assert_eq!(
        told(&explain("7k/5Q2/8/8/8/8/6K1/r7 b", "", "Rg1+"), "stalemate_trick")["offered"],
        true
    );
    for (fen, moves, mv, cause) in [
        ("7k/8/5K2/8/8/8/8/6Q1 w", "", "Qg6", Cause::Stalemate),
        ("6k1/8/8/8/8/8/Q7/6K1 b", "Kh8 Qa1+ Kg8 Qa2+ Kh8 Qa1+ Kg8", "Qa2+", Cause::Repetition),
    ] {
        let it = explain(fen, moves, mv);
        assert_eq!(it.cause, Some(cause), "{}", it.summary);
    }
    let allowed = explain("6k1/6p1/8/7Q/8/r6P/q5PK/8 b", "", "Rb3");
    assert_eq!(told(&allowed, "forced_draw")["way"], "perpetual_check");
}

#[test]
fn a_move_that_takes_its_own_pieces_last_retreat_is_blamed_for_that() {
    let it = explain("r1bq1rk1/pppp1ppp/8/n3p3/P3P3/2PP1N2/BP3KPP/RNBQ4 b - - 2 10", "", "c6");
    assert_eq!(told(&it, "closes_retreat")["piece"]["square"], "a5");
    assert_eq!(it.cause, Some(Cause::TrappedPiece));
    let it = explain("6k1/pp3ppp/2p1b3/8/8/8/PPP2PPP/2K2B2 b", "", "Bxa2");
    assert_eq!(told(&it, "enters_trap")["piece"]["square"], "a2");
}

use kibitzer_coach::{Features, Forcing, Judgement, MotifKind, Topic};
use kibitzer_engine::Limits;
use kibitzer_rules::RefusalCode;

use crate::{INITIAL, coach, explain, game, limits, texts};

#[test]
fn each_motif_is_named_with_what_it_wins() {
    use MotifKind::*;
    for (fen, mv, kinds, summary) in [
        (
            "6k1/p3qppp/1r6/8/8/2N5/PP3PPP/3Q1RK1 w",
            "Nd5",
            &[Fork][..],
            "Nd5 forks the queen on e7 and the rook on b6, and wins the exchange.",
        ),
        (
            "4k3/pp3ppp/8/4q3/8/8/PP1B1PPP/3R1K2 w",
            "Re1",
            &[Pin],
            "Re1 pins the queen on e5 to the king on e8, and wins the queen for a rook.",
        ),
        (
            "8/p7/8/2k3q1/8/8/1P5P/R6K w",
            "Ra5+",
            &[Skewer],
            "Ra5+ skewers the king on c5 and the queen on g5, and wins the queen.",
        ),
        (
            "r4rk1/pp3ppp/8/8/3q4/3B4/PP3PPP/R2Q1RK1 w",
            "Bxh7+",
            &[DiscoveredAttack],
            "Bxh7+ uncovers an attack by the queen on d1 against the queen on d4, and wins the queen and a pawn for a bishop.",
        ),
        (
            "r5k1/pp3ppp/8/3n4/8/8/PP3PPP/3R2K1 w",
            "Rxd5",
            &[HangingPiece],
            "Rxd5 takes the undefended knight on d5.",
        ),
        (
            "6k1/p4ppp/8/8/8/1P6/b1P2PPP/2K5 w",
            "Kb2",
            &[TrappedPiece],
            "Kb2 traps the bishop on a2, and wins a bishop for a pawn.",
        ),
        (
            "6k1/5ppp/8/8/8/8/5PPP/R5K1 w",
            "Ra8#",
            &[BackRankMate, Mate],
            "Ra8# mates on the back rank.",
        ),
        ("8/p4P1k/1p6/2p5/8/8/P7/K7 w", "f8=Q", &[Promotion], "f8=Q promotes to a queen."),
    ] {
        let it = explain(fen, "", mv);
        assert_eq!(
            Vec::from_iter(it.motifs.iter().map(|motif| motif.kind)),
            kinds,
            "{mv}: {}",
            it.summary
        );
        assert!(it.summary.starts_with(summary), "{}", it.summary);
    }
}

#[test]
fn a_deflection_names_the_guard_and_its_post() {
    let it = explain("3qk1nr/pp2ppbp/2p5/8/2B5/8/PP3PPP/3Q2K1 w", "", "Bxf7+");
    assert!(
        it.summary.starts_with("Bxf7+ deflects the king on e8 from guarding d8"),
        "{}",
        it.summary
    );
    assert_eq!(
        Vec::from_iter(it.motifs[0].squares.iter().map(ToString::to_string)),
        ["f7", "e8", "d8"]
    );
}

#[test]
fn a_pin_that_wins_nothing_is_no_tactic() {
    let it = explain(INITIAL, "d4 d5 c4 e6 Nc3 Nf6", "Bg5");
    assert!(it.motifs.is_empty() && !texts(&it.reasons).contains("wins"), "{it:?}");
    assert!(it.summary.starts_with("Bg5 develops the bishop"));
}

#[test]
fn taking_back_wins_nothing() {
    let it = explain(INITIAL, "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6", "dxc6");
    assert!(it.motifs.is_empty() && it.summary.starts_with("dxc6 takes back on c6"), "{it:?}");
    assert!(texts(&it.reasons).contains("doubled pawns on the c-file"));
}

#[test]
fn a_blunder_leads_with_its_refutation_beside_the_better_move() {
    let it = explain(INITIAL, "e4 e5 Bc4 Nc6 Qh5", "Nf6");
    assert_eq!(it.judgement, Judgement::Blunder);
    assert_eq!(it.summary, "Nf6 allows Qxf7#, which is the scholar's mate.");
    let mate = it.allows.last().unwrap();
    assert_eq!((mate.kind, mate.ply, mate.mate_in), (MotifKind::Mate, 1, Some(1)));
    assert!(it.reasons[1].text.starts_with(&format!("{} was better", it.best.san)));
    assert!(!texts(&it.reasons).contains("threatens"), "a refuted move threatens nothing");
}

#[test]
fn a_quiet_move_has_principles_a_threat_and_logic() {
    let it = explain(INITIAL, "e4 e5 Qh5 Nc6", "Bc4");
    assert_eq!(it.summary, "Bc4 threatens Qxf7#. It develops the bishop.");
    assert_eq!(it.forcing, [Forcing::Threat]);
    assert_eq!(it.reasons[0].threat_line, ["Bc4", "--", "Qxf7#"]);
    assert!(
        it.logic.starts_with("develop(Bc4)") && it.logic.contains("→ threaten(Qxf7#)"),
        "{}",
        it.logic
    );
}

#[test]
fn weaknesses_come_with_a_way_to_look_after_them() {
    for (fen, moves, mv, expected) in [
        (INITIAL, "e4 e5", "Ke2", "gives up the right to castle"),
        (INITIAL, "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O d6", "g4", "loosens the pawns around the king on g1"),
        ("3r2k1/pp3pp1/7p/8/8/1P6/P4PPP/2R3K1 w - - 0 30", "", "Rc7", "would give it air"),
        (INITIAL, "d4 d5 c4 c6 Nc3 Nf6 e3", "Bf5", "leaves the pawn on b7 undefended. Q"),
    ] {
        let it = explain(fen, moves, mv);
        let said = texts(&[it.reasons, it.asides].concat());
        assert!(said.contains(expected), "{said}");
    }
}

#[test]
fn the_only_move_is_forced_and_a_stalemate_is_a_draw() {
    assert_eq!(explain("7k/8/8/8/8/8/6P1/r6K w", "", "Kh2").judgement, Judgement::Forced);
    let it = explain("7k/8/5K2/8/8/8/8/6Q1 w", "", "Qg6");
    assert_eq!((it.judgement, it.summary.as_str()), (Judgement::Blunder, "Qg6 is stalemate."));
}

#[test]
fn a_finished_game_and_an_illegal_move_are_refused() {
    let mated = game(INITIAL, "f3 e5 g4 Qh4#");
    assert_eq!(coach().explain(&mated, None, limits()).unwrap_err().code, RefusalCode::GameOver);
    let refusal = coach().explain(&game(INITIAL, ""), Some("Bc4"), limits()).unwrap_err();
    assert_eq!(refusal.code, RefusalCode::PathBlocked);
}

#[test]
fn an_answer_owes_nothing_to_earlier_questions_and_survives_any_limit() {
    let (mut used, position) = (coach(), game(INITIAL, "e4 c5 Nf3 d6"));
    for tiny in
        [Limits::default().nodes(1), Limits::default().depth(1), Limits::default().movetime_ms(0)]
    {
        assert!(!used.advise(&position, None, None, tiny).unwrap().explanation.summary.is_empty());
    }
    assert_eq!(used.explain(&position, None, limits()), coach().explain(&position, None, limits()));
}

#[test]
fn features_are_normalised_and_king_safety_weighs_most() {
    let position = *game(INITIAL, "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6").position();
    let of = |text| Features::of(&position, position.parse_move(text).unwrap());
    for mv in position.legal_moves() {
        let features = Features::of(&position, mv);
        assert!(
            features.terms().iter().all(|term| term.abs() <= 1.0)
                && features.priority().abs() <= 1.0
        );
    }
    assert!(
        of("Qxf6").bad_exchange > 0.5 && of("Qb3").threat_severity > 0.0 && of("O-O").tempo == 1.0
    );
    assert!(of("Qb3").priority() > of("Qxf6").priority());
    let [tempo, king_safety, others @ ..] = Features::WEIGHTS;
    assert!(others.iter().chain([&tempo]).all(|&weight| weight < king_safety));
}

#[test]
fn a_piece_that_is_hung_in_a_won_game_is_no_sacrifice() {
    let it = explain("1nb1kbn1/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQ - 0 3", "", "Ba6");
    assert!(
        it.summary.starts_with("Ba6 hangs the bishop") && !texts(&it.reasons).contains("sacrifice"),
        "{it:?}"
    );
}

#[test]
fn a_fork_in_a_won_game_still_wins_its_piece() {
    let moves = "e4 e5 Qh5 Nc6 Bc4 g6 Qf3 Nf6 g4 Nd4 Qe3 Nxc2+ Kd1 Nxe3+ fxe3 Nxg4 Nf3";
    for nodes in [20_000, 30_000, 50_000] {
        let it =
            coach().explain(&game(INITIAL, moves), Some("Nf2+"), Limits::default().nodes(nodes));
        let summary = it.unwrap().summary;
        assert!(summary.contains("forks the king on d1 and the rook on h1"), "{summary}");
    }
}

#[test]
fn a_pawn_that_can_be_taken_en_passant_is_not_passed() {
    let it = explain("4k3/8/8/8/1p6/8/P7/4K3 w", "", "a4");
    assert!(it.features.bad_exchange > 0.0 && !texts(&it.reasons).contains("makes a passed pawn"));
}

#[test]
fn draws_by_repetition_and_by_perpetual_check_are_named() {
    let it = explain(INITIAL, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1", "Ng8");
    assert_eq!((it.summary.as_str(), it.line.len()), ("Ng8 draws by repetition.", 1));
    let it = explain("6k1/6p1/8/7Q/8/8/qr6/7K w", "", "Qe8+");
    assert!(it.summary.starts_with("Qe8+ holds a draw by perpetual check"), "{}", it.summary);
}

#[test]
fn material_that_the_opponent_chooses_to_give_is_not_won() {
    let it = explain(INITIAL, "e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5", "Nxd5");
    assert!(
        texts(&it.reasons).contains("takes back") && !texts(&it.reasons).contains("nets"),
        "{it:?}"
    );
    for first in ["d4", "e4", "c4", "Nf3"] {
        assert!(!texts(&explain(INITIAL, "", first).reasons).contains("wins"));
    }
    let it = explain("8/5P1k/5K2/8/8/8/8/8 w", "", "f8=Q");
    assert!(
        it.summary == "f8=Q is stalemate."
            && it.motifs.is_empty()
            && it.forcing == [Forcing::Promotion]
    );
}

#[test]
fn a_move_that_the_search_condemns_gets_no_positional_praise() {
    let praises = |mv: &str| {
        let reasons = explain(INITIAL, "e4 e5 Nf3 Nc6", mv).reasons;
        reasons
            .iter()
            .any(|it| it.kind != Topic::BetterMove && it.text.contains("develops the bishop"))
    };
    assert!(praises("Bb5") && !praises("Ba6"));
}

#[test]
fn a_move_is_not_told_twice_in_other_words() {
    for (fen, last, mv, once) in [
        (
            "r1bk3r/ppNp1ppp/2n5/4p3/3qP1n1/5N2/PPPBB1PP/R2Q3K w - - 0 14",
            "Nxa8",
            "Nf2+",
            "queen on d1",
        ),
        (
            "3r2k1/pb1rbpp1/1pq1p2p/2p1P3/2P2P2/1P3N1P/PB2Q1P1/2R2RK1 w - - 0 22",
            "Nh2",
            "Rd2",
            "queen",
        ),
    ] {
        let said = texts(&explain(fen, last, mv).reasons);
        assert_eq!(said.matches(once).count(), 1, "{said}");
    }
}

#[test]
fn a_side_that_is_mated_hears_nothing_of_its_pawns() {
    let said = texts(&explain("6k1/2q2p1p/4pK2/4Pp2/8/6P1/3bb2P/2r5 w - - 4 49", "", "h4").reasons);
    assert!(said.contains("Qd8#") && !said.contains("pawn"), "{said}");
}

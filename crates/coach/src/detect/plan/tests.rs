use kibitzer_rules::Start;

use super::steps::serves;
use super::structure::strategies;
use crate::facts::Strategy;
use crate::line::Step;

#[test]
fn a_structure_calls_for_its_plan_and_only_some_moves_serve_it() {
    for (kind, fen, step, other) in [
        (
            "minority_attack",
            "r1bqr1k1/1p3ppp/p1pb1nn1/3p2B1/PP1P4/2NBPN2/2Q2PPP/1R3RK1 w - - 1 14",
            "b5",
            "h3",
        ),
        (
            "meet_minority",
            "r1bqr1k1/1p3ppp/p1pb1nn1/3p4/PP1P4/2NBPN2/2Q2PPP/1R2BRK1 b - - 1 14",
            "Ne4",
            "Rb8",
        ),
        (
            "own_isolani",
            "r1bq1rk1/pp2bppp/2n1pn2/8/3P4/2NB1N2/PP3PPP/R1BQ1RK1 w - - 0 11",
            "Ne5",
            "a3",
        ),
        (
            "against_isolani",
            "r1bq1rk1/pp2bppp/2n1pn2/8/3P4/2NB1N2/PP3PPP/R1BQ1RK1 b - - 0 11",
            "Nb4",
            "h6",
        ),
        ("chain", "rnbqkbnr/ppp2ppp/4p3/3pP3/3P4/8/PPP2PPP/RNBQKBNR b KQkq - 0 3", "c5", "h6"),
        (
            "chain",
            "r1bq1rk1/pppnnpbp/3p2p1/3Pp3/2P1P3/2NN4/PP2BPPP/R1BQ1RK1 b - - 0 10",
            "f5",
            "a6",
        ),
        (
            "pawn_storm",
            "r2q1rk1/pp1bppbp/2np1np1/8/3NP3/2N1BP2/PPPQB1PP/2KR3R w - - 0 11",
            "h4",
            "a3",
        ),
        ("majority", "8/pp2kppp/4p3/8/2P5/4K3/PP3PPP/8 w - - 0 30", "b4", "h4"),
        ("passed_pawn", "6k1/5ppp/4pb2/1P6/8/5N2/5PPP/6K1 w - - 0 30", "b6", "h3"),
        ("blockade", "3r2k1/5ppp/4p3/1P6/8/8/5PPP/R5K1 b - - 0 30", "Rb8", "h6"),
        ("king_walk", "6k1/pp3ppp/8/8/8/8/PP3PPP/6K1 w - - 0 30", "Kf1", "Kh1"),
        ("develop", "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2", "Nf3", "Qh5"),
        (
            "outpost",
            "r2q1rk1/pp2bppp/3p1n2/2p1p3/2P1P3/2NPB3/PP3PPP/R2Q1RK1 w - - 0 12",
            "Nd5",
            "a3",
        ),
        ("break", "r2q1rk1/pppbbppp/2np1n2/4p3/4P3/2PP1N2/PPBNQPPP/R1B2RK1 w - - 0 25", "d4", "a3"),
        ("simplify", "3r2k1/pp3ppp/8/8/8/2N5/PP3PPP/R4K2 w - - 0 30", "Rd1", "h3"),
    ] {
        let start = Start::from_fen(fen, false).unwrap();
        let before = start.position();
        let strategy = strategies(before)[0];
        assert_eq!(serde_json::to_value(strategy).unwrap()["kind"], kind, "{fen}");
        let is_step = |text| {
            let mv = before.parse_move(text).unwrap();
            serves(strategy, Step { before, after: &before.after(mv), mv })
        };
        assert!(is_step(step) && !is_step(other), "{fen}");
    }
}

#[test]
fn a_minority_attack_needs_a_rook() {
    let has_attack = |rank: &str| {
        let fen = format!("3r2k1/pp3ppp/2p5/3p4/1P1P4/4P3/P4PPP/{rank} w - - 0 30");
        let found = strategies(Start::from_fen(&fen, false).unwrap().position());
        found.iter().any(|it| matches!(it, Strategy::MinorityAttack { .. }))
    };
    assert_eq!(["2R3K1", "2N3K1"].map(has_attack), [true, false]);
}

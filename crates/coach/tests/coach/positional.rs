use kibitzer_coach::{Cause, Goal, PlanStatus};

use crate::{INITIAL, coach, explain, game, limits, texts};

#[test]
fn a_quiet_fault_is_told_by_what_sets_its_line_apart() {
    for (fen, mv, causes, said) in [
        (
            "r3r1k1/p5b1/1p3ppp/qP2pn2/P1P5/1Q5N/2N2PPP/3RR1K1 b - - 0 24",
            "Rac8",
            &[Cause::AllowedDiscovery, Cause::AllowedPawnBreak, Cause::PassedPawn][..],
            "allows c5+",
        ),
        (
            "rn2k2r/pp3ppp/2p1q3/3nP3/2Q1N3/8/PP3PPP/R1B1R1K1 b kq - 0 15",
            "Nd7",
            &[Cause::LostCastling, Cause::IgnoredThreat],
            "the king on e8 in the centre",
        ),
        (
            "r2qk2r/p1p1bppp/2ppbn2/4p1N1/4P3/P2P4/1PP2PPP/RNBQK2R b KQkq - 0 8",
            "Nd7",
            &[Cause::WeakPawn, Cause::BadTrade, Cause::AllowedAttack, Cause::LostCastling],
            "Nxe6",
        ),
    ] {
        let it = explain(fen, "", mv);
        let told = texts(&it.reasons);
        assert!(it.cause.is_some_and(|it| causes.contains(&it)), "{:?}: {told}", it.cause);
        assert!(told.contains(said) && told.contains(&it.best.san), "{told}");
    }
}

#[test]
fn a_plan_follows_from_the_structure_and_outlasts_a_move() {
    let exchange = "d4 d5 c4 e6 Nc3 Nf6 cxd5 exd5 Bg5 Be7 e3 c6 Bd3 Nbd7 Qc2 O-O Nf3 Re8 O-O Nf8";
    let plan = coach().advise(&game(INITIAL, exchange), None, None, limits()).unwrap().plan;
    assert_eq!(plan.goal, Goal::MinorityAttack, "{}", plan.reason.text);
    assert!(plan.reason.text.contains("push the b-pawn to b5"));

    let later = game(INITIAL, &format!("{exchange} Rab1 a6"));
    let kept = coach().advise(&later, None, Some(&plan.note), limits()).unwrap().plan;
    assert_eq!((kept.status, kept.goal), (PlanStatus::Kept, Goal::MinorityAttack));
}

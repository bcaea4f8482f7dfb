use kibitzer_coach::{Advice, Defence, Goal, PlanNote, PlanStatus};
use kibitzer_rules::Game;

use crate::{INITIAL, coach, game, limits, texts};

fn advise(game: &Game, earlier: Option<&PlanNote>) -> Advice {
    coach().advise(game, None, earlier, limits()).unwrap()
}

#[test]
fn a_threat_gets_the_best_answer_of_each_kind() {
    let advice = advise(&game(INITIAL, "e4 e5 Nf3 Nf6 d4 Nc6 Bd3 d6 d5"), None);
    let threat = advice.threat.unwrap();
    assert!(threat.reason.text.starts_with("White threatens dxc6"), "{}", threat.reason.text);
    assert_eq!(threat.reason.threat_line[..2], ["--", "dxc6"]);
    let kinds = Vec::from_iter(threat.answers.iter().map(|answer| answer.kind));
    assert_eq!(kinds[0], Defence::MoveAway);
    assert!(
        [Defence::Defend, Defence::Exchange, Defence::Counterattack]
            .iter()
            .all(|it| kinds.contains(it))
    );
    assert!(threat.answers[0].reason.text.ends_with("is best."));
    assert!(threat.answers[1..].iter().all(|answer| answer.reason.text.contains("worse")));
}

#[test]
fn a_check_is_a_threat_and_a_quiet_position_has_none() {
    let threat = advise(&game(INITIAL, "d4 e6 c4 Bb4+"), None).threat.unwrap();
    assert_eq!(threat.reason.text, "White is in check from the bishop on b4.");
    assert_eq!(Vec::from_iter(threat.answers.iter().map(|it| it.kind)), [Defence::Defend]);
    assert_eq!(advise(&game(INITIAL, ""), None).threat, None);
}

#[test]
fn candidates_put_forcing_moves_first_and_the_search_chooses() {
    let advice = advise(&game(INITIAL, "e4 e5 Nf3 d6 Bc4 Bg4"), None);
    let candidates = &advice.candidates;
    assert!(
        candidates.is_sorted_by_key(|it| it.forcing.is_empty())
            && !candidates[0].forcing.is_empty()
    );
    assert!(candidates.iter().any(|it| it.san == "Bxf7+" && !it.is_best && it.depth > 3));
    let best = Vec::from_iter(candidates.iter().filter(|it| it.is_best).map(|it| &it.san));
    assert_eq!(best, [&advice.explanation.best.san]);
}

#[test]
fn a_hint_gives_away_a_little_more_at_each_step() {
    let hint = advise(&game("r3k3/pp6/8/3N4/8/8/PP6/4K3 w", ""), None).hint;
    assert_eq!([hint.idea, hint.piece.text], ["Look for a fork.", "Look at the knight on d5."]);
    assert!(hint.piece.arrows.is_empty() && hint.mv.text.starts_with("Play Nc7+: it forks"));
}

#[test]
fn the_plan_rests_on_the_positions_facts() {
    let plan =
        advise(&game("r1b2rk1/pp2qp1p/2n1p3/8/8/2NB1N2/PP1Q1PPP/3R1RK1 b - - 0 14", ""), None).plan;
    let facts = texts(&plan.facts);
    for fact in [
        "Black's king is the more exposed",
        "Black has yet to develop the bishop on c8.",
        "The c- and d-files are open, and the g-file is half-open for Black.",
        "Black's worst-placed piece is the bishop on c8",
    ] {
        assert!(facts.contains(fact), "{facts}");
    }
    assert!(plan.status == PlanStatus::New && !plan.replies.is_empty());
}

#[test]
fn a_plan_is_kept_without_repeating_itself_until_something_changes() {
    let opening = "d4 d5 Bf4 Nf6 e3 e6 c3 Be7";
    let plan = advise(&game(INITIAL, opening), None).plan;
    let after = |reply: &str| {
        let game = game(INITIAL, &format!("{opening} {} {reply}", plan.reason.line[0]));
        advise(&game, Some(&plan.note)).plan
    };

    let kept = after("a6");
    assert_eq!((kept.status, kept.goal), (PlanStatus::Kept, plan.goal), "{kept:?}");
    assert!(kept.facts.is_empty() && kept.reason.text.contains(" stands: next comes "));
    for (reply, change) in [
        ("O-O", "Black has castled"),
        ("c5", "Black has made a pawn break on c5"),
        ("Ba3", "there is a tactic now"),
    ] {
        let changed = after(reply);
        assert_eq!(changed.change.unwrap().text, format!("The plan changes, because {change}."));
        assert!(changed.facts.iter().all(|fact| !plan.facts.contains(fact)));
        assert_eq!(changed.goal == Goal::WinMaterial, reply == "Ba3");
    }
    let elsewhere =
        advise(&game(INITIAL, "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7"), Some(&plan.note));
    assert_eq!(elsewhere.plan.status, PlanStatus::New);
}

#[test]
fn a_piece_that_went_back_home_is_not_undeveloped() {
    let breyer = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8";
    let facts = texts(&advise(&game(INITIAL, breyer), None).plan.facts);
    assert!(facts.contains("Black has yet to develop the bishop on c8."), "{facts}");
}

#[test]
fn the_kings_are_not_called_alike_where_one_is_mated() {
    let facts = |fen| texts(&advise(&game(fen, ""), None).plan.facts);
    assert!(facts("nr4k1/q4ppp/1p6/8/8/1P6/4QPPP/N2R2K1 w").contains("Neither king"));
    assert!(!facts("n5k1/qr3ppp/1p6/8/8/1P6/4QPPP/N2R2K1 w").contains("Neither king"));
}
